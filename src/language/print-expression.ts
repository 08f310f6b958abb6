import type { BinaryOperator, Duration, Expression, Quantity, UnaryOperator } from './tree.js';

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
  since: 5,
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
const RIGHTWARD: readonly BinaryOperator[] = ['implies', 'until', 'unless', 'since'];
const TERM_PREFIXES: readonly UnaryOperator[] = ['-', 'ever', 'being', 'times', 'elapsed'];

function binding(expression: Expression): number {
  if (expression.kind === 'binary') return BINDING[expression.operator];
  if (expression.kind === 'is') return COMPARISON;
  return expression.kind === 'unary' && !TERM_PREFIXES.includes(expression.operator) ? PREFIX : TERM;
}

const parenthesised = (expression: Expression): string => `(${printExpression(expression)})`;

const operand = (expression: Expression, tightness: number): string =>
  binding(expression) < tightness ? parenthesised(expression) : printExpression(expression);

const list = (expressions: readonly Expression[]): string => expressions.map(printExpression).join(', ');

/** What follows `count` and the words like it. */
const counted = (pattern: Expression): string =>
  pattern.kind === 'apply' ? printExpression(pattern) : parenthesised(pattern);

export const printQuantity = ({ value, unit }: Quantity): string => `${JSON.stringify(value)} ${unit}`;

export function printDuration({ least, most }: Duration): string {
  if (!least) return most ? `up to ${printQuantity(most)}` : 'some time';
  if (!most) return `at least ${printQuantity(least)}`;
  return [...new Set([least, most].map(printQuantity))].join(' to ');
}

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
      return JSON.stringify(expression.value) + (expression.unit ? ` ${expression.unit}` : '');
    case 'opaque':
      return `unknown ${JSON.stringify(expression.text)}`;
    case 'every':
    case 'some':
      return `${expression.kind} ${printExpression(expression.binder)} ${parenthesised(expression.body)}`;
    case 'group':
      return `[${list(expression.members)}]`;
    case 'is':
      return `${operand(expression.subject, COMPARISON + 1)} is ${expression.type}`;
    case 'count':
      return `count ${counted(expression.pattern)}`;
    case 'unary': {
      const { operator, operand: inner } = expression;
      if (!TERM_PREFIXES.includes(operator)) return `${operator} ${operand(inner, PREFIX)}`;
      if (operator !== '-') return `${operator} ${counted(inner)}`;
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
