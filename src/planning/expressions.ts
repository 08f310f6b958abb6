// Small constructors and questions for the expressions that planning builds.

import { safeName } from '../language/names.js';
import { printExpression } from '../language/print-expression.js';
import type { Application, BinaryOperator, Expression, Name, Placemarker, UnaryOperator } from '../language/tree.js';
import { mapExpression, subexpressions } from '../language/walk.js';
import { uniqueBy } from '../source/collections.js';
import { cover, type Span } from '../source/span.js';

export const named = (name: string, span: Span): Name => ({ kind: 'name', name, span });

export const anything = (span: Span): Expression => ({ kind: 'anything', span });

export const applied = (name: string, args: readonly Expression[], at: Span, span: Span = at): Application => ({
  kind: 'apply',
  name,
  args,
  at,
  span,
});

export const binary = (operator: BinaryOperator, left: Expression, right: Expression): Expression => ({
  kind: 'binary',
  operator,
  left,
  right,
  span: cover(left.span, right.span),
});

export const not = (operand: Expression): Expression =>
  operand.kind === 'unary' && operand.operator === 'not'
    ? operand.operand
    : { kind: 'unary', operator: 'not', operand, span: operand.span };

export const joined = (operator: 'and' | 'or', first: Expression, ...rest: readonly Expression[]): Expression =>
  rest.reduce((left, right) => binary(operator, left, right), first);

export const grouped = (first: Expression, ...rest: readonly Expression[]): Expression =>
  rest.length === 0
    ? first
    : { kind: 'group', members: [first, ...rest], span: cover(first.span, ...rest.map(({ span }) => span)) };

/** The expression with each hole taken at its most salient, for where no simulation will settle it. */
export const likeliest = (expression: Expression): Expression =>
  mapExpression(expression, (part) => {
    if (part.kind !== 'hole') return part;
    const [first] = part.candidates;
    return { ...(first ? likeliest(first.term) : named(part.fallback, part.span)), span: part.span };
  });

/** Turns the first mention of each of these things into the placemarker that binds it. */
export function bindFirstMentions(expression: Expression, types: ReadonlyMap<string, string>): Expression {
  const unbound = new Map(types);
  return mapExpression(expression, (part) => {
    const type = part.kind === 'name' ? unbound.get(part.name) : undefined;
    if (part.kind !== 'name' || type === undefined) return part;
    unbound.delete(part.name);
    return { ...part, kind: 'placemarker', type };
  });
}

export const literal = ({ value, unit }: { value: number; unit?: string }, span: Span): Expression => ({
  kind: 'literal',
  value,
  ...(unit && { unit: /^[A-Z]{3}$/.test(unit) ? unit : safeName(unit) }),
  span,
});

export const opaque = ({ text, span }: { text: string; span: Span }): Expression => ({ kind: 'opaque', text, span });

export const prefixed = (operator: UnaryOperator, operand: Expression): Expression => ({
  kind: 'unary',
  operator,
  operand,
  span: operand.span,
});

export const placemarker = (name: string, type: string, span: Span): Placemarker => ({
  kind: 'placemarker',
  name,
  type,
  span,
});

const hasHoles = (expression: Expression): boolean => subexpressions(expression).some(({ kind }) => kind === 'hole');

/** The conjunction or disjunction of some conditions, if there are any. */
export function junction(
  operator: 'and' | 'or',
  operands: readonly (Expression | undefined)[],
): Expression | undefined {
  const given = operands.filter((one) => one !== undefined);
  const [first, ...rest] = given.length > 1 ? uniqueBy(given, (one) => (hasHoles(one) ? one : keyOf(one))) : given;
  return first && joined(operator, first, ...rest);
}

/** Two expressions with one key are the same, whatever their holes turn out to mean. */
export const keyOf = (expression: Expression): string => printExpression(likeliest(expression));

export const namesIn = (expression: Expression): string[] =>
  subexpressions(likeliest(expression)).flatMap((part) =>
    part.kind === 'name' || part.kind === 'placemarker' ? [part.name] : [],
  );

/** The same condition, said by the words at another span. */
export function withSpan(condition: Expression, span: Span): Expression {
  if (condition.kind === 'unary') return { ...condition, operand: withSpan(condition.operand, span), span };
  if (condition.kind !== 'binary' || (condition.operator !== 'and' && condition.operator !== 'or'))
    return { ...condition, span };
  return { ...condition, left: withSpan(condition.left, span), right: withSpan(condition.right, span), span };
}

/** The relation of a fact or of its denial: `open` for `not open(door)`. */
export const relationOf = (fact: Expression): string | undefined =>
  fact.kind === 'unary' ? relationOf(fact.operand) : fact.kind === 'apply' ? fact.name : undefined;
