// Between the formulas of the specification language and LTL, whose atoms are then the language's patterns.
import { printExpression } from '../language/print-expression.js';
import type { BinaryOperator, Expression, UnaryOperator } from '../language/tree.js';
import { cover } from '../source/span.js';
import { atom, type Formula, not } from './formula.js';

const isLogical = (operator: UnaryOperator): operator is 'not' | 'always' | 'eventually' | 'next' =>
  ['not', 'always', 'eventually', 'next'].includes(operator);

/** Patterns that are written alike are one atom. */
export function formulaOf(whole: Expression): Formula<Expression> {
  const patterns = new Map<string, Expression>();
  function convert(expression: Expression): Formula<Expression> {
    if (expression.kind === 'unary' && isLogical(expression.operator))
      return { kind: expression.operator, operand: convert(expression.operand) };
    if (expression.kind === 'binary') {
      const { operator: kind, left, right } = expression;
      if (kind === 'and' || kind === 'or') return { kind, operands: [convert(left), convert(right)] };
      if (kind === 'implies' || kind === 'iff' || kind === 'until' || kind === 'unless')
        return { kind, left: convert(left), right: convert(right) };
    }
    const text = printExpression(expression);
    if (!patterns.has(text)) patterns.set(text, expression);
    return atom(patterns.get(text) ?? expression);
  }
  return convert(whole);
}

const binary = (operator: BinaryOperator, left: Expression, right: Expression): Expression => ({
  kind: 'binary',
  operator,
  left,
  right,
  span: cover(left.span, right.span),
});

export function expressionOf(formula: Formula<Expression>): Expression {
  if (formula.kind === 'atom') return formula.atom;
  if ('operands' in formula) {
    const [first, ...rest] = formula.operands.map(expressionOf);
    if (!first) return { kind: 'literal', value: formula.kind === 'and', span: { start: 0, end: 0 } };
    return rest.reduce((left, right) => binary(formula.kind, left, right), first);
  }
  if ('operand' in formula) {
    const operand = expressionOf(formula.operand);
    return { kind: 'unary', operator: formula.kind, operand, span: operand.span };
  }
  const { kind, left, right } = formula;
  // The language has no release.
  if (kind === 'release') return expressionOf(not({ kind: 'until', left: not(left), right: not(right) }));
  return binary(kind, expressionOf(left), expressionOf(right));
}

/** In the syntax of `.pspec`. */
export const printProperty = (formula: Formula<Expression>): string => printExpression(expressionOf(formula));
