// Units of one dimension convert. Any other word, a currency for one, is a dimension of its own.
import type { Quantity } from './tree.js';

const DAY = 86_400;

/** Each unit as a multiple of its dimension's base. A month counts as 30 days, and a year as 365. */
const DIMENSIONS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  time: {
    millisecond: 0.001,
    second: 1,
    minute: 60,
    hour: 3600,
    day: DAY,
    week: 7 * DAY,
    month: 30 * DAY,
    year: 365 * DAY,
  },
  // How long a business day lasts depends on the calendar, so these do not convert to days.
  business_time: { business_day: 1, business_week: 5 },
  mass: { ug: 0.001, mg: 1, g: 1000, kg: 1e6, tonne: 1e9, oz: 28_349.523125, lb: 453_592.37 },
  length: { mm: 1, cm: 10, m: 1000, km: 1e6, inch: 25.4, ft: 304.8, mile: 1_609_344 },
  volume: { ul: 1, ml: 1000, cl: 10_000, litre: 1e6 },
  pressure: { pascal: 1, mbar: 100, kpa: 1000, bar: 1e5, mpa: 1e6, psi: 6894.757 },
  power: { watt: 1, kw: 1000, mw: 1e6 },
  data: { byte: 1, kb: 1000, mb: 1e6, gb: 1e9, tb: 1e12 },
};

const UNITS = new Map(
  Object.entries(DIMENSIONS).flatMap(([dimension, units]) =>
    Object.entries(units).map(([unit, factor]) => [unit, { dimension, factor }] as const),
  ),
);

export interface Measure {
  readonly dimension: string;
  /** In the dimension's base unit. */
  readonly value: number;
}

/** Rounds away the noise of binary fractions, so that 0.8 tonnes is exactly 800 kg. */
const exact = (value: number): number => Number(value.toPrecision(14));

/** A unit may be written in the plural: `1 day`, `5 days`. */
export function measure({ value, unit }: Quantity): Measure {
  if (unit === 'celsius') return { dimension: 'temperature', value };
  if (unit === 'fahrenheit') return { dimension: 'temperature', value: exact(((value - 32) * 5) / 9) };
  const known = UNITS.get(unit) ?? UNITS.get(unit.replace(/s$/, ''));
  return known ? { dimension: known.dimension, value: exact(value * known.factor) } : { dimension: unit, value };
}

/** The reverse of `measure`. */
export function inUnit(value: number, unit: string): number {
  if (unit === 'fahrenheit') return Number(((value * 9) / 5 + 32).toFixed(9));
  return exact(value / measure({ value: 1, unit }).value);
}

export const isTime = (unit: string): boolean =>
  ['time', 'business_time'].includes(measure({ value: 1, unit }).dimension);
