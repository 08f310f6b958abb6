// Which values of one quantity each of several conditions claims. A value on each side of each bound stands for all.
import type { Domain } from '../../language/domain.js';
import { printExpression } from '../../language/print.js';
import type { Expression } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { compare } from '../../store/operators.js';
import { allOf, negate, type Truth, type Value } from '../../store/values.js';
import { spoken } from '../words.js';

export interface Sample {
  readonly value: Value;
  /** The bounds of the open interval that a number stands for. A bound stands for itself. */
  readonly between?: readonly [number, number];
}

const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='];

const enumerationOf = (value: Value, { enumerations }: Domain): readonly string[] | undefined =>
  [...enumerations.values()].findLast((values) => values.some((one) => one === value));

function constantOf(term: Expression, domain: Domain): Value | undefined {
  if (term.kind === 'literal' && typeof term.value === 'number') return term.value;
  return term.kind === 'name' && enumerationOf(term.name, domain) ? term.name : undefined;
}

function testIn(part: Expression, domain: Domain): { quantity: string; constant: Value } | undefined {
  if (part.kind !== 'binary' || !COMPARISONS.includes(part.operator)) return undefined;
  const constant = constantOf(part.right, domain);
  return constant === undefined ? undefined : { quantity: printExpression(part.left), constant };
}

function numericSamples(numbers: readonly number[]): Sample[] {
  const bounds = [...new Set(numbers)].sort((a, b) => a - b);
  return [...bounds, Infinity].flatMap((high, i): Sample[] => {
    const low = bounds[i - 1] ?? -Infinity;
    const value = low === -Infinity ? high - 1 : high === Infinity ? low + 1 : (low + high) / 2;
    // "1 to 5" and "6 to 10" leave no gap, nor do 9.99 and 10, and nobody means less than nothing.
    const grain = Number.isInteger(low) && Number.isInteger(high) ? 1 : 0.011;
    const isEmpty = high - low <= grain || (low === -Infinity && (high === 0 || high === 1));
    return [
      ...(isEmpty ? [] : [{ value, between: [low, high] as const }]),
      ...(high === Infinity ? [] : [{ value: high }]),
    ];
  });
}

/** The values worth trying for each quantity that these conditions compare with a constant. */
export function samplesFor(conditions: readonly Expression[], domain: Domain): Map<string, Sample[]> {
  const tests = conditions.flatMap(subexpressions).flatMap((part) => testIn(part, domain) ?? []);
  return new Map(
    tests.map(({ quantity, constant }) => {
      const constants = tests.filter((test) => test.quantity === quantity).map((test) => test.constant);
      const listed = enumerationOf(constant, domain);
      return [
        quantity,
        listed?.map((value) => ({ value })) ?? numericSamples(constants.filter((one) => typeof one === 'number')),
      ];
    }),
  );
}

/** Whether a condition holds when a quantity has this value. It is unknown if that depends on anything else. */
export function holdsAt(condition: Expression, quantity: string, value: Value, domain: Domain): Truth {
  const at = (part: Expression): Truth => holdsAt(part, quantity, value, domain);
  if (condition.kind === 'unary' && condition.operator === 'not') return negate(at(condition.operand));
  if (condition.kind !== 'binary') return undefined;
  const { operator, left, right } = condition;
  if (operator === 'and') return allOf([at(left), at(right)]);
  if (operator === 'or') return negate(allOf([negate(at(left)), negate(at(right))]));
  const test = testIn(condition, domain);
  return test?.quantity === quantity ? compare(operator, value, test.constant) : undefined;
}

/** The first unbroken stretch of some of the samples, in words. Listed values are all named. */
export function stretchWords(some: readonly Sample[], all: readonly Sample[]): string {
  const [first] = some;
  if (typeof first?.value !== 'number') return some.map(({ value }) => `"${spoken(String(value))}"`).join(' or ');
  const last = some.findLast((sample, i) => all[all.indexOf(first) + i] === sample) ?? first;
  if (first === last && !first.between) return `exactly ${first.value}`;
  const [low, high] = [first.between?.[0] ?? first.value, last.between?.[1] ?? last.value];
  const from = low === -Infinity ? [] : [`${first.between ? 'above' : 'at least'} ${low}`];
  const to = high === Infinity ? [] : [`${last.between ? 'below' : 'at most'} ${high}`];
  return `a value that is ${[...from, ...to].join(' and ')}`;
}
