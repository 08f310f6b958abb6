// Which values of one quantity each of several conditions claims. A value on each side of each bound stands for all.
import type { Domain } from '../../language/domain.js';
import { printExpression } from '../../language/print.js';
import type { BinaryOperator, Expression } from '../../language/tree.js';
import { measure } from '../../language/units.js';
import { subexpressions } from '../../language/walk.js';
import { groupBy, uniqueBy } from '../../source/collections.js';
import { mirror } from '../../source/comparisons.js';
import { compare } from '../../store/operators.js';
import { allOf, negate, type Truth, type Value } from '../../store/values.js';

/** A number as the text writes it, and in the base unit of its dimension. */
export interface Bound {
  readonly written: number;
  readonly unit?: string | undefined;
  readonly value: number;
}

export interface Sample {
  readonly value: Value;
  /** The bounds of the open interval that a number stands for. For a bound itself, both are that bound. */
  readonly low?: Bound | undefined;
  readonly high?: Bound | undefined;
}

/** `amount(claim) < 5 kg`, with the constant on the right. */
interface Test {
  readonly quantity: string;
  readonly operator: BinaryOperator;
  readonly constant: Bound | string;
  readonly dimension?: string | undefined;
  readonly isWhole: boolean;
}

const enumerationOf = (value: string, { enumerations }: Domain): readonly string[] | undefined =>
  [...enumerations.values()].findLast((values) => values.includes(value));

function constantOf(term: Expression, domain: Domain, sign = 1): Pick<Test, 'constant' | 'dimension'> | undefined {
  if (term.kind === 'name') return enumerationOf(term.name, domain) && { constant: term.name };
  if (term.kind === 'unary' && term.operator === '-') return constantOf(term.operand, domain, -sign);
  if (term.kind !== 'literal' || typeof term.value !== 'number') return undefined;
  const [written, { unit }] = [sign * term.value, term];
  const measured = unit === undefined ? undefined : measure({ value: written, unit });
  return { constant: { written, unit, value: measured?.value ?? written }, dimension: measured?.dimension };
}

const isWholeNumber = (term: Expression, { relations }: Domain): boolean =>
  term.kind === 'count' ||
  (term.kind === 'unary' && term.operator === 'times') ||
  ('name' in term && relations.get(term.name)?.types.at(-1) === 'Int');

function testIn(part: Expression, domain: Domain): Test | undefined {
  const mirrored = part.kind === 'binary' && mirror(part.operator);
  if (!mirrored) return undefined;
  const of = (term: Expression, operator: BinaryOperator, other: Expression): Test | undefined => {
    const constant = constantOf(other, domain);
    return constant && { quantity: printExpression(term), operator, isWhole: isWholeNumber(term, domain), ...constant };
  };
  return of(part.left, part.operator, part.right) ?? of(part.right, mirrored, part.left);
}

function numericSamples(all: readonly Bound[], isWhole: boolean): Sample[] {
  const bounds = uniqueBy(all, ({ value }) => value).sort((a, b) => a.value - b.value);
  return [...bounds, undefined].flatMap((high, i): Sample[] => {
    const low = bounds[i - 1];
    const [from, to] = [low?.value ?? -Infinity, high?.value ?? Infinity];
    const value = low && high ? (from + to) / 2 : high ? to - 1 : from + 1;
    const isEmpty = isWhole && Math.floor(from) + 1 >= to;
    return [...(isEmpty ? [] : [{ value, low, high }]), ...(high ? [{ value: to, low: high, high }] : [])];
  });
}

/** The values worth trying for each quantity that these conditions compare with constants of one dimension. */
export function samplesFor(conditions: readonly Expression[], domain: Domain): Map<string, Sample[]> {
  const all = conditions.flatMap(subexpressions).flatMap((part) => testIn(part, domain) ?? []);
  return new Map(
    [...groupBy(all, ({ quantity }) => [quantity])].flatMap(([quantity, tests]) => {
      if (new Set(tests.flatMap(({ dimension }) => dimension ?? [])).size > 1) return [];
      const [{ constant, isWhole }] = tests as [Test];
      const bounds = tests.flatMap((test) => (typeof test.constant === 'string' ? [] : test.constant));
      const listed = typeof constant === 'string' ? enumerationOf(constant, domain) : undefined;
      return [[quantity, listed?.map((value) => ({ value })) ?? numericSamples(bounds, isWhole)]];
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
  if (test?.quantity !== quantity) return undefined;
  return compare(test.operator, value, typeof test.constant === 'string' ? test.constant : test.constant.value);
}

/** Whether one of the conditions surely holds, whatever the value of some quantity. */
export const coverEveryValue = (conditions: readonly Expression[], domain: Domain): boolean =>
  [...samplesFor(conditions, domain)].some(([quantity, samples]) =>
    samples.every(({ value }) => conditions.some((one) => holdsAt(one, quantity, value, domain))),
  );

/** "1 to 5" and "6 to 10" leave no gap for a reader, nor do 9.99 and 10, and nobody means less than nothing. */
export function isNegligible({ low, high }: Sample): boolean {
  if (!high || low === high) return false;
  if (!low) return high.written === 0 || high.written === 1;
  const grain = Number.isInteger(low.written) && Number.isInteger(high.written) ? 1 : 0.011;
  return low.unit === high.unit && high.written - low.written <= grain;
}

/** Listed values, or an unbroken stretch of numbers with one of them as a witness. */
export type ValueRange =
  | { readonly listed: readonly string[] }
  | {
      readonly from?: (Bound & { readonly inclusive: boolean }) | undefined;
      readonly to?: (Bound & { readonly inclusive: boolean }) | undefined;
      readonly witness: Omit<Bound, 'value'>;
    };

/** A round number inside an interval, in the unit of one of its bounds. */
function witnessOf({ value, low, high }: Sample): Omit<Bound, 'value'> {
  const { unit, written } = (low ?? high) as Bound;
  if (!low || !high) return { unit, written: written + (low ? 1 : -1) };
  if (low === high) return low;
  const base = (number: number): number => (unit ? measure({ value: number, unit }).value : number);
  const middle = written + (Number(value) - low.value) / (base(written + 1) - low.value);
  const rounded = Array.from({ length: 15 }, (_, i) => Number(middle.toPrecision(i + 1)));
  return { unit, written: rounded.find((one) => low.value < base(one) && base(one) < high.value) ?? middle };
}

/** The first unbroken stretch of some of the samples. Listed values are all named. */
export function stretchOf(some: readonly Sample[], all: readonly Sample[]): ValueRange {
  const [first] = some;
  if (typeof first?.value !== 'number') return { listed: some.map(({ value }) => String(value)) };
  const last = some.findLast((sample, i) => all[all.indexOf(first) + i] === sample) ?? first;
  return {
    from: first.low && { ...first.low, inclusive: first.low === first.high },
    to: last.high && { ...last.high, inclusive: last.low === last.high },
    witness: witnessOf(some.find((one, i) => one.low !== one.high && i <= some.indexOf(last)) ?? first),
  };
}
