// Small constructors and questions for the expressions that planning builds.
import type { Application, BinaryOperator, Expression, Name } from '../language/tree.js';
import { mapExpression } from '../language/walk.js';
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
export function binding(expression: Expression, types: ReadonlyMap<string, string>): Expression {
  const unbound = new Map(types);
  return mapExpression(expression, (part) => {
    const type = part.kind === 'name' ? unbound.get(part.name) : undefined;
    if (part.kind !== 'name' || type === undefined) return part;
    unbound.delete(part.name);
    return { ...part, kind: 'placemarker', type };
  });
}
