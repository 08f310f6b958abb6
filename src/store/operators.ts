import type { BinaryOperator } from '../language/tree.js';
import { amount, commensurate, negate, quantityOf, same, type Truth, UNKNOWN, type Value } from './values.js';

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

/** Quantities add up in one unit, and scale by a bare number. Anything else is unknown. */
export function calculate(operator: BinaryOperator, a: Value, b: Value): Value {
  const [x, y] = [quantityOf(a), quantityOf(b)];
  if (!x || !y) return UNKNOWN;
  const fits = operator === '+' || operator === '-' ? x.unit === y.unit : !y.unit || (operator === '*' && !x.unit);
  const result = fits ? ARITHMETIC[operator]?.(x.value, y.value) : undefined;
  return result !== undefined && Number.isFinite(result) ? amount(result, x.unit || y.unit) : UNKNOWN;
}

export function compare(operator: BinaryOperator, a: Value, b: Value): Truth {
  if (operator === '=') return same(a, b);
  if (operator === '!=') return negate(same(a, b));
  const pair = commensurate(a, b);
  return pair && ORDER[operator]?.(...pair);
}

/** A comparison of a number that is only known to be at least `least`. */
export function compareAtLeast(operator: BinaryOperator, least: number, other: Value): Truth {
  const settled = compare(operator === '>=' || operator === '<' ? '>=' : '>', least, other);
  return settled ? compare(operator, least, other) : undefined;
}
