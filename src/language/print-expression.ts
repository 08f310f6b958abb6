import type { BinaryOperator, Expression } from './tree.js';

/** How tightly each form binds, as in the grammar. */
const PREFIX = 6;
const COMPARISON = 7;
const TERM = 10;
const BINDING: Readonly<Record<BinaryOperator, number>> = {
  iff: 1,
  implies: 2,
  or: 3,
  and: 4,
  until: 5,
  unless: 5,
  '=': COMPARISON,
  '!=': COMPARISON,
  '<': COMPARISON,
  '<=': COMPARISON,
  '>': COMPARISON,
  '>=': COMPARISON,
  '+': 8,
  '-': 8,
  '*': 9,
  '/': 9,
};
const RIGHTWARD: readonly BinaryOperator[] = ['implies', 'until', 'unless'];

function binding(expression: Expression): number {
  if (expression.kind === 'binary') return BINDING[expression.operator];
  if (expression.kind === 'is') return COMPARISON;
  return expression.kind === 'unary' && expression.operator !== '-' ? PREFIX : TERM;
}

const parenthesised = (expression: Expression): string => `(${printExpression(expression)})`;

const operand = (expression: Expression, tightness: number): string =>
  binding(expression) < tightness ? parenthesised(expression) : printExpression(expression);

const list = (expressions: readonly Expression[]): string => expressions.map(printExpression).join(', ');

/** With the fewest parentheses that read back as the same tree. A hole is `?` and its fallback's name. */
export function printExpression(expression: Expression): string {
  switch (expression.kind) {
    case 'name':
      return expression.name;
    case 'placemarker':
      return `${expression.name}: ${expression.type}`;
    case 'apply':
      return `${expression.name}(${list(expression.args)})`;
    case 'hole':
      return `?${expression.fallback}`;
    case 'anything':
      return '_';
    case 'literal':
      return JSON.stringify(expression.value);
    case 'group':
      return `[${list(expression.members)}]`;
    case 'is':
      return `${operand(expression.subject, COMPARISON + 1)} is ${expression.type}`;
    case 'count': {
      const { pattern } = expression;
      return `count ${pattern.kind === 'apply' ? printExpression(pattern) : parenthesised(pattern)}`;
    }
    case 'unary': {
      const { operator, operand: inner } = expression;
      if (operator !== '-') return `${operator} ${operand(inner, PREFIX)}`;
      return `-${inner.kind === 'literal' ? parenthesised(inner) : operand(inner, TERM)}`;
    }
    case 'binary': {
      const { operator, left, right } = expression;
      const own = BINDING[operator];
      const rightward = RIGHTWARD.includes(operator);
      const first = operand(left, rightward || own === COMPARISON ? own + 1 : own);
      return `${first} ${operator} ${operand(right, rightward ? own : own + 1)}`;
    }
  }
}
