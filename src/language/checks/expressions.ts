// The type check of terms, patterns and formulas.
import { participle } from '../../english/participle.js';
import type { Finding } from '../../source/finding.js';
import { type Domain, isKindOf } from '../domain.js';
import { printExpression } from '../print-expression.js';
import { bind, type Scope } from '../scope.js';
import { type Application, type Expression, type Name, SOMEONE, THING } from '../tree.js';
import { argumentCounts, didYouMean, problem } from './problem.js';
import type { Signature, Signatures } from './signatures.js';
import { ANY, checkTypeName, fits, isValueType } from './types.js';

export interface Context {
  readonly domain: Domain;
  readonly signatures: Signatures;
  readonly scope: Scope;
  /** In a routine, a name must be a parameter or declared. Elsewhere an unknown name is a named object. */
  readonly closed?: boolean;
  readonly temporal?: boolean;
}

const TEMPORAL: readonly string[] = ['always', 'eventually', 'next', 'until', 'unless'];
const ARITHMETIC: readonly string[] = ['+', '-', '*', '/'];
const OF_CALLS: readonly string[] = ['being', 'times', 'elapsed', 'since'];
const ORDER: readonly string[] = ['<', '<=', '>', '>='];

const argumentsOf = (use: Name | Application): readonly Expression[] => (use.kind === 'apply' ? use.args : []);

const quoted = (expression: Expression): string => `\`${printExpression(expression)}\``;

/** The signature of the single-valued relation that this applies, less its last argument. */
export function functionOf({ domain }: Context, use: Name | Application): Signature | undefined {
  const relation = domain.relations.get(use.name);
  return relation?.single && relation.types.length === argumentsOf(use).length + 1 ? relation.types : undefined;
}

function literalType(value: number | string | boolean): string {
  if (typeof value === 'number') return Number.isInteger(value) ? 'Int' : 'Decimal';
  return typeof value === 'string' ? 'String' : 'Bool';
}

const declaredType = (context: Context, use: Name): string | undefined =>
  context.scope.get(use.name) ?? context.domain.objects.get(use.name) ?? functionOf(context, use)?.at(-1);

function typeOf(context: Context, term: Expression): string {
  switch (term.kind) {
    case 'name':
      return declaredType(context, term) ?? THING;
    case 'placemarker':
    case 'hole':
      return term.type;
    case 'apply':
      return functionOf(context, term)?.at(-1) ?? ANY;
    case 'literal':
      return literalType(term.value);
    case 'count':
      return 'Int';
    case 'is':
    case 'opaque':
    case 'every':
    case 'some':
      return 'Bool';
    case 'unary':
      if (term.operator === 'times') return 'Int';
      if (term.operator === 'elapsed') return 'Decimal';
      if (term.operator !== '-') return 'Bool';
      return typeOf(context, term.operand) === 'Decimal' ? 'Decimal' : 'Int';
    case 'binary': {
      if (!ARITHMETIC.includes(term.operator)) return 'Bool';
      const operands = [term.left, term.right].map((operand) => typeOf(context, operand));
      return term.operator === '/' || operands.includes('Decimal') ? 'Decimal' : 'Int';
    }
    default:
      return ANY;
  }
}

function unknownRelation(context: Context, use: Name | Application): Finding {
  const types = argumentsOf(use).map((arg) => typeOf(context, arg).replace(/^_$/, THING));
  const declaration = `relation ${use.name}${types.length > 0 ? `(${types.join(', ')})` : ''}`;
  const hint =
    use.name === 'count'
      ? 'to count matches, leave a space after `count`.'
      : (didYouMean(use.name, context.signatures.keys()) ?? `declare it with \`${declaration}\`.`);
  return problem('unknown-relation', 'at' in use ? use.at : use.span, `there is no relation \`${use.name}\``, hint);
}

const checkArguments = (context: Context, use: Name | Application, signature: Signature): Finding[] =>
  argumentsOf(use).flatMap((arg, i) => checkTerm(context, arg, signature[i] ?? ANY));

export function checkFunction(context: Context, use: Name | Application): Finding[] {
  const signature = functionOf(context, use);
  if (signature) return checkArguments(context, use, signature);
  if (!context.signatures.get(use.name)) return [unknownRelation(context, use)];
  const hint = 'only a `single` relation, written without its last argument, has a value.';
  return [problem('not-a-function', use.span, `${quoted(use)} has no value`, hint)];
}

function checkFact(context: Context, use: Name | Application): Finding[] {
  const count = argumentsOf(use).length;
  const signatures = context.signatures.get(use.name);
  const signature = signatures?.find(({ length }) => length === count);
  if (signature) return checkArguments(context, use, signature);
  const hasValue = use.kind === 'name' ? declaredType(context, use) : functionOf(context, use);
  if (hasValue) return checkTerm(context, use, 'Bool');
  if (!signatures) return [unknownRelation(context, use)];
  const wanted = argumentCounts(signatures.map(({ length }) => length));
  return [problem('wrong-arity', use.span, `\`${use.name}\` takes ${wanted}, but has ${count} here`)];
}

/** What is wrong inside a term, whatever it is wanted for. */
function checkParts(context: Context, term: Expression): Finding[] {
  switch (term.kind) {
    case 'name': {
      if (!context.closed || term.name === SOMEONE || declaredType(context, term)) return [];
      const hint = didYouMean(term.name, context.scope.keys()) ?? 'add it to the parameters, or declare it.';
      return [problem('unknown-name', term.span, `${quoted(term)} is not a parameter of this routine`, hint)];
    }
    case 'placemarker':
      return checkTypeName(context.domain, term.type, term.span);
    case 'apply':
      return checkFunction(context, term);
    case 'count':
      return checkPattern(context, term.pattern);
    case 'every':
    case 'some': {
      const inner = { ...context, scope: bind(context.scope, [term.binder, term.body]) };
      return [...checkParts(context, term.binder), ...checkPattern(inner, term.body)];
    }
    case 'is':
      return [...checkTerm(context, term.subject, ANY), ...checkTypeName(context.domain, term.type, term.span)];
    case 'unary':
    case 'binary':
      return checkOperation(context, term);
    default:
      return [];
  }
}

function checkEquality(context: Context, left: Expression, right: Expression): Finding[] {
  const against = (term: Expression, other: Expression): Finding[] => {
    const type = typeOf(context, other);
    // Any two objects can be compared, and any two numbers.
    const widest = isKindOf(context.domain, type, THING) ? THING : type.replace(/^Int$/, 'Decimal');
    return checkTerm(context, term, widest);
  };
  // A bare name is the likelier to be misspelt, and a listed value may belong to several types.
  const swap = left.kind === 'name' && (right.kind !== 'name' || !isValueType(context.domain, typeOf(context, left)));
  const [model, judged] = swap ? [right, left] : [left, right];
  return [...checkTerm(context, model, ANY), ...against(judged, model)];
}

/** `times` and the words like it speak of calls, so they need the fact that a call records. */
function checkRecorded({ domain }: Context, operator: string, fact: Expression): Finding[] {
  const isRecorded = (name: string): boolean =>
    domain.participles.has(name) || [...domain.procedures.keys()].some((verb) => participle(verb) === name);
  if (fact.kind === 'apply' && isRecorded(fact.name)) return [];
  const message = `\`${operator}\` needs a fact that a call records, and ${quoted(fact)} is none`;
  return [problem('type-mismatch', fact.span, message, 'write a past participle, as in `sent(_, reminder)`.')];
}

function checkOperation(context: Context, operation: Extract<Expression, { kind: 'unary' | 'binary' }>): Finding[] {
  const { operator, span } = operation;
  if (operation.kind === 'binary' && (operator === '=' || operator === '!='))
    return checkEquality(context, operation.left, operation.right);
  const operands = operation.kind === 'unary' ? [operation.operand] : [operation.left, operation.right];
  if (ARITHMETIC.includes(operator) || ORDER.includes(operator))
    return operands.flatMap((operand) => checkTerm(context, operand, 'Decimal'));
  const inner = operands.flatMap((operand) => checkPattern(context, operand));
  if (OF_CALLS.includes(operator))
    return [...inner, ...operands.flatMap((one) => checkRecorded(context, operator, one))];
  if (context.temporal || !TEMPORAL.includes(operator)) return inner;
  const message = `\`${operator}\` speaks of a whole run, so it can stand only in a \`property\``;
  return [problem('temporal-outside-property', span, message), ...inner];
}

const TYPE_WORDS: Readonly<Record<string, string>> = { Bool: 'a condition', Decimal: 'a number', Thing: 'an object' };

/** A term where a value of one type is wanted. A group fits if its members do. */
export function checkTerm(context: Context, term: Expression, wanted: string): Finding[] {
  if (term.kind === 'group') return term.members.flatMap((member) => checkTerm(context, member, wanted));
  const inner = checkParts(context, term);
  const actual = typeOf(context, term);
  const values = context.domain.enumerations.get(wanted);
  const isListed = term.kind === 'name' && !context.scope.has(term.name) && values?.includes(term.name);
  if (inner.length > 0 || isListed || fits(context.domain, actual, wanted)) return inner;
  const needed = Object.hasOwn(TYPE_WORDS, wanted) ? TYPE_WORDS[wanted] : `type ${wanted}`;
  const message = `${quoted(term)} has type ${actual}, but ${needed} is needed here`;
  const hint = values && (didYouMean(printExpression(term), values) ?? `write one of: ${values.join(', ')}.`);
  return [problem('type-mismatch', term.span, message, hint)];
}

/** An expression that must be true or false. A placemarker alone matches any object of its type. */
export function checkPattern(context: Context, pattern: Expression): Finding[] {
  if (pattern.kind === 'name' || pattern.kind === 'apply') return checkFact(context, pattern);
  return checkTerm(context, pattern, pattern.kind === 'placemarker' ? ANY : 'Bool');
}
