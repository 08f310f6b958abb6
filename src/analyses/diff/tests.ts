// Conditions as propositional formulas over questions, so that two are compared by their answers and not their shape.
// All comparisons of one quantity with numbers are one question, whose answers lie at and between the thresholds.
import { printExpression } from '../../language/print-expression.js';
import type { Application, Comparison, Expression } from '../../language/tree.js';
import { inUnit } from '../../language/units.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { spend } from '../../machine/budget.js';
import { OPERATIONS } from '../../machine/concrete/ground.js';
import { samplesAround } from '../../machine/samples.js';
import type { Value } from '../../machine/system.js';
import { memoised } from '../../source/memo.js';
import { alternativesTo, type Bindings, bindingsIn, canonical, type Version } from './canonical.js';

/** How long an answer stands: to the end, until the world may move on, or until the next step. */
export type Lifetime = 'run' | 'input' | 'step';

export interface Question {
  readonly text: string;
  readonly lifetime: Lifetime;
  /** Without them it is about a number. */
  readonly answers?: readonly Value[];
  readonly isWhole?: boolean;
  /** Its words were not understood. */
  readonly isOpaque?: boolean;
}

export type Test =
  | { readonly kind: 'ask'; readonly question: Question; readonly operator: Comparison; readonly value: Value }
  | { readonly kind: 'not'; readonly operand: Test }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Test[] };

type Ask = Extract<Test, { kind: 'ask' }>;

export const not = (operand: Test): Test => ({ kind: 'not', operand });
export const and = (operands: readonly Test[]): Test => ({ kind: 'and', operands });
export const or = (operands: readonly Test[]): Test => ({ kind: 'or', operands });

/** The relations that some step may change. */
const writtenIn = memoised(({ declarations, domain }: Version): Set<string> => {
  const changes = statementsIn({ declarations }).flatMap((one) => {
    if (one.kind === 'call') return domain.verbs.get(one.name)?.ensures ?? [];
    return ['assert', 'delete', 'set'].includes(one.kind) ? expressionsOf(one) : [];
  });
  return new Set(changes.flatMap(subexpressions).flatMap((one) => ('name' in one ? [one.name] : [])));
});

function lifetimeOf(version: Version, subject: Expression): Lifetime {
  const { relations, participles } = version.domain;
  const lifetimes = subexpressions(subject).flatMap((one): Lifetime[] => {
    if (one.kind === 'opaque') return ['input'];
    if (one.kind === 'unary' && !['not', '-'].includes(one.operator)) return ['step'];
    if (one.kind !== 'apply' && !(one.kind === 'name' && relations.has(one.name))) return [];
    const input = !writtenIn(version).has(one.name) && !participles.has(one.name) && relations.get(one.name)?.input;
    return [input ? (input === 'fixed' ? 'run' : 'input') : 'step'];
  });
  return lifetimes.length === 0 || lifetimes.includes('step') ? 'step' : lifetimes.includes('input') ? 'input' : 'run';
}

/** `mode(pump, idle)` is `mode(pump) = idle`. */
function asEquation({ domain }: Version, atom: Expression): Expression {
  const relation = atom.kind === 'apply' ? domain.relations.get(atom.name) : undefined;
  if (atom.kind !== 'apply' || !relation?.single || relation.types.length !== atom.args.length) return atom;
  const [args, right] = [atom.args.slice(0, -1), atom.args.at(-1) as Expression];
  const left: Expression = args.length > 0 ? { ...atom, args } : { kind: 'name', name: atom.name, span: atom.span };
  return { kind: 'binary', operator: '=', left, right, span: atom.span };
}

function askOf(version: Version, whole: Expression): Test {
  const atom = asEquation(version, whole);
  const about = (subject: Expression): Question => ({
    text: printExpression(subject),
    lifetime: lifetimeOf(version, subject),
  });
  if (atom.kind === 'binary' && /^[!<>=]/.test(atom.operator)) {
    const { left, right } = atom;
    const operator = atom.operator as Comparison;
    const answers = alternativesTo(version.domain, right);
    if (answers) return { kind: 'ask', question: { ...about(left), answers }, operator, value: printExpression(right) };
    if (right.kind === 'literal' && typeof right.value === 'number') {
      const { text, lifetime } = about(left);
      const type = 'name' in left ? version.domain.relations.get(left.name)?.types.at(-1) : undefined;
      const unit = right.unit && version.units.get(right.unit);
      // An `Int` is whole in base units: there are seconds between five hours and six.
      const isInt = type === 'Int' && (!unit || inUnit(1, unit) === 1);
      const isWhole = isInt || left.kind === 'count' || (left.kind === 'unary' && left.operator === 'times');
      // Lengths in two dimensions, or sums in two currencies, say nothing about each other.
      const value = unit ? inUnit(right.value, unit) : right.value;
      const question = { text: right.unit ? `${text} in ${unit ?? right.unit}` : text, lifetime, isWhole };
      return { kind: 'ask', question, operator, value };
    }
    if (operator === '!=') return not(askOf(version, { ...atom, operator: '=' }));
  }
  const question = { ...about(atom), answers: [false, true], isOpaque: atom.kind === 'opaque' };
  return { kind: 'ask', question, operator: '=', value: true };
}

/** `expanding` are the definitions that are being written out, which a recursive one is not again. */
export function testOf(
  version: Version,
  pattern: Expression,
  bindings: Bindings,
  expanding: readonly string[] = [],
): Test {
  spend(10);
  const inner = (part: Expression): Test => testOf(version, part, bindings, expanding);
  const atom = (): Test => askOf(version, canonical(version, pattern, bindings));
  if (pattern.kind === 'literal') return pattern.value ? and([]) : or([]);
  if (pattern.kind === 'unary' && pattern.operator === 'not') return not(inner(pattern.operand));
  if (pattern.kind === 'apply' && !expanding.includes(pattern.name))
    return definitionOf(version, pattern, bindings, expanding) ?? atom();
  if (pattern.kind !== 'binary') return atom();
  if (!['and', 'or', 'implies', 'iff'].includes(pattern.operator)) return atom();
  const [left, right] = [inner(pattern.left), inner(pattern.right)];
  if (pattern.operator === 'iff') return or([and([left, right]), and([not(left), not(right)])]);
  return pattern.operator === 'and' ? and([left, right]) : or([pattern.operator === 'or' ? left : not(left), right]);
}

function definitionOf(
  version: Version,
  { name, args }: Application,
  outer: Bindings,
  expanding: readonly string[],
): Test | undefined {
  const cases = version.domain.derivations.filter(({ head }) => head.name === name && head.args.length === args.length);
  if (cases.length === 0) return undefined;
  const given = args.map((arg) => canonical(version, arg, outer));
  return or(
    cases.map(({ head, condition }) => {
      const parameters = head.args.flatMap((arg, i) =>
        'name' in arg ? [[arg.name, given[i] as Expression] as const] : [],
      );
      return testOf(version, condition, bindingsIn([], [condition], new Map(parameters)), [...expanding, name]);
    }),
  );
}

export const asksIn = (test: Test): Ask[] =>
  test.kind === 'ask' ? [test] : test.kind === 'not' ? asksIn(test.operand) : test.operands.flatMap(asksIn);

/** The answers worth trying to each question that some tests ask. */
export function answersFor(tests: readonly Test[]): Map<string, readonly Value[]> {
  const asks = tests.flatMap(asksIn);
  return new Map(
    [...new Set(asks.map(({ question }) => question.text))].map((text) => {
      const own = asks.filter(({ question }) => question.text === text);
      const thresholds = own.flatMap(({ question, value }) => (question.answers ? [] : [Number(value)]));
      const numbers =
        thresholds.length > 0
          ? samplesAround(
              thresholds,
              own.every(({ question }) => question.isWhole),
            )
          : [];
      return [text, [...new Set([...own.flatMap(({ question }) => question.answers ?? []), ...numbers])]];
    }),
  );
}

/** Whether a test is met, or else the first question that it needs and that has no answer yet. */
export function evaluate(test: Test, answerTo: (question: Question) => Value | undefined): boolean | Question {
  if (test.kind === 'ask') {
    const answer = answerTo(test.question);
    if (answer === undefined) return test.question;
    if (typeof answer !== 'number') return (answer === test.value) === (test.operator === '=');
    return OPERATIONS[test.operator](answer, Number(test.value)) === 1;
  }
  if (test.kind === 'not') {
    const result = evaluate(test.operand, answerTo);
    return typeof result === 'boolean' ? !result : result;
  }
  for (const operand of test.operands) {
    const result = evaluate(operand, answerTo);
    if (result !== (test.kind === 'and')) return result;
  }
  return test.kind === 'and';
}

export function areEquivalent(one: Test, other: Test): boolean {
  const answers = answersFor([one, other]);
  function agree(known: ReadonlyMap<string, Value>): boolean {
    spend(50);
    const results = [one, other].map((test) => evaluate(test, ({ text }) => known.get(text)));
    const open = results.find((result) => typeof result !== 'boolean');
    if (!open) return results[0] === results[1];
    return (answers.get(open.text) ?? []).every((value) => agree(new Map(known).set(open.text, value)));
  }
  return agree(new Map());
}
