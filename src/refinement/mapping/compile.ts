// A rule's expression as a function of what the concrete side shows. Code has no types, so they are checked as it runs.
import type { Application, BinaryOperator, Expression } from '../../language/tree.js';
import type { Datum, Observation } from '../../machine/system.js';
import { InputError } from '../../source/finding.js';
import { excerpt } from '../../source/span.js';
import { isList, isTable, keyOf, rowsOf, sameArgument, showDatum } from '../data.js';
import { listed, namesake } from '../names.js';
import { pathOf, type Rule } from './parse.js';

/** `args` are the values of the rule's parameters. */
export type Reader<T = Datum> = (concrete: Observation, args: readonly Datum[]) => T;

export interface Vocabulary {
  readonly variables: readonly string[];
  /** The objects and listed values of both sides. */
  readonly symbols: readonly string[];
}

const ON_NUMBERS: Partial<Record<BinaryOperator, (a: number, b: number) => Datum>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : a / b),
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** The right side is read only if it matters, so `a and b` can guard `b`. */
const ON_TRUTHS: Partial<Record<BinaryOperator, (a: boolean, b: () => boolean) => boolean>> = {
  and: (a, b) => a && b(),
  or: (a, b) => a || b(),
  implies: (a, b) => !a || b(),
  iff: (a, b) => a === b(),
};

function field(datum: Datum, name: string): Datum {
  if (isTable(datum) && Object.hasOwn(datum, name)) return datum[name] ?? null;
  if (name === 'length' || name === 'size') return datum === null ? null : Object.keys(datum).length;
  return isList(datum) ? (datum[Number(name)] ?? null) : null;
}

/** `undefined` in a pattern is `_`. */
type Pattern = readonly (Datum | undefined)[];

const matching = (datum: Datum, pattern: Pattern) =>
  rowsOf(datum).filter((row) => pattern.every((arg, i) => arg === undefined || sameArgument(arg, row[i] ?? null)));

/** A function's value, or else whether a relation holds. A function given its value too is a relation. */
function applied(datum: Datum, pattern: Pattern): Datum {
  const [first, ...rest] = pattern;
  if (pattern.length === 0) return datum;
  if (isTable(datum) && first !== undefined) return applied(field(datum, String(first)), rest);
  return datum === null ? null : matching(datum, pattern).length > 0;
}

export function compileRule(rule: Rule, { variables, symbols }: Vocabulary): Reader {
  const { text, parameters, conditionals } = rule;

  function refuse({ span }: Expression, complaint: string, hint?: string): never {
    throw new InputError(`\`${excerpt(text, span)}\` ${complaint}`, { text, span }, hint);
  }

  function number(expression: Expression): Reader<number> {
    const read = value(expression);
    return (...given) => {
      const found = read(...given);
      return typeof found === 'number' ? found : refuse(expression, `is ${showDatum(found)}, and not a number`);
    };
  }

  function truth(expression: Expression): Reader<boolean> {
    const read = value(expression);
    return (...given) => {
      const found = read(...given) ?? false;
      return typeof found === 'boolean' ? found : refuse(expression, `is ${showDatum(found)}, and not true or false`);
    };
  }

  function named(expression: Expression & { name: string }): Reader {
    const [first = '', ...fields] = pathOf(expression.name);
    const parameter = parameters.indexOf(expression.name);
    if (parameter >= 0) return (_, args) => args[parameter] ?? null;
    if (!variables.includes(first) && symbols.includes(expression.name)) return () => expression.name;
    const variable = namesake(first, variables);
    if (variable) return (concrete) => fields.reduce(field, concrete[variable] ?? null);
    const hint = `its variables are ${listed(variables)}. A text is written in double quotes.`;
    return refuse(expression, 'is no variable of the concrete side', hint);
  }

  function application(expression: Application): [Reader, Reader<Pattern>] {
    const args = expression.args.map((arg) =>
      arg.kind === 'anything' || arg.kind === 'placemarker' ? undefined : value(arg),
    );
    return [named({ ...expression, span: expression.at }), (...given) => args.map((read) => read?.(...given))];
  }

  function binary(expression: Extract<Expression, { kind: 'binary' }>): Reader {
    const { operator, left, right } = expression;
    const [onNumbers, onTruths] = [ON_NUMBERS[operator], ON_TRUTHS[operator]];
    if (onNumbers) {
      const [a, b] = [number(left), number(right)];
      return (...given) => onNumbers(a(...given), b(...given));
    }
    if (onTruths) {
      const [a, b] = [truth(left), truth(right)];
      return (...given) => onTruths(a(...given), () => b(...given));
    }
    if (operator !== '=' && operator !== '!=') return refuse(expression, 'speaks of more than one state');
    const [a, b] = [value(left), value(right)];
    return (...given) => (keyOf(a(...given)) === keyOf(b(...given))) === (operator === '=');
  }

  function value(expression: Expression): Reader {
    if (expression.kind === 'literal') return () => expression.value;
    if (expression.kind === 'binary') return binary(expression);
    if (expression.kind === 'name') {
      const conditional = conditionals.get(expression.name);
      if (!conditional) return named(expression);
      const [test, a, b] = [truth(conditional.condition), value(conditional.body), value(conditional.otherwise)];
      return (...given) => (test(...given) ? a : b)(...given);
    }
    if (expression.kind === 'apply') {
      const [datum, pattern] = application(expression);
      return (...given) => applied(datum(...given), pattern(...given));
    }
    if (expression.kind === 'count' && expression.pattern.kind === 'apply') {
      const [datum, pattern] = application(expression.pattern);
      return (...given) => matching(datum(...given), pattern(...given)).filter((row) => row.at(-1) !== false).length;
    }
    if (expression.kind === 'unary' && expression.operator === 'not') {
      const operand = truth(expression.operand);
      return (...given) => !operand(...given);
    }
    if (expression.kind === 'unary' && expression.operator === '-') {
      const operand = number(expression.operand);
      return (...given) => -operand(...given);
    }
    return refuse(expression, 'cannot be used in a mapping', 'use arithmetic, logic, `if`, and `count relation(_)`.');
  }

  return value(rule.value);
}
