import type { BinaryOperator } from '../language/tree.js';
import { negate, same, type Truth, UNKNOWN, type Value } from './values.js';

type Table<Result> = Partial<Record<BinaryOperator, (a: number, b: number) => Result>>;

const ARITHMETIC: Table<number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

const ORDER: Table<boolean> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export function calculate(operator: BinaryOperator, a: Value, b: Value): Value {
  const result = typeof a === 'number' && typeof b === 'number' ? ARITHMETIC[operator]?.(a, b) : undefined;
  return result !== undefined && Number.isFinite(result) ? result : UNKNOWN;
}

export function compare(operator: BinaryOperator, a: Value, b: Value): Truth {
  if (operator === '=') return same(a, b);
  if (operator === '!=') return negate(same(a, b));
  return typeof a === 'number' && typeof b === 'number' ? ORDER[operator]?.(a, b) : undefined;
}
