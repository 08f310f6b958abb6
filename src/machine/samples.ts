// The values that an input is tried at.
import type { Machine, Sort } from './machine.js';

/** The name of the sort that holds an input's samples. */
export const samplesOf = (variable: string): Sort => `${variable}.Value`;

/** Each threshold, with `perGap` numbers between each two and beyond both ends. They are whole where there is room. */
export function samplesAround(thresholds: Iterable<number>, areWhole: boolean, perGap = 1): number[] {
  const points = [...new Set(thresholds)].sort((a, b) => a - b);
  const steps = Array.from({ length: perGap }, (_, i) => i + 1);
  const [lowest] = points;
  if (lowest === undefined) return steps;
  const between = (low: number, high: number): number[] =>
    areWhole || Math.floor(low) + perGap < high
      ? steps.map((step) => Math.floor(low) + step).filter((n) => n < high)
      : steps.map((step) => Number((low + ((high - low) * step) / (perGap + 1)).toPrecision(12)));
  return [
    ...steps.map((step) => Math.ceil(lowest) - step).reverse(),
    ...points.flatMap((point, i) => [
      ...(areWhole && !Number.isInteger(point) ? [] : [point]),
      ...between(point, points[i + 1] ?? Number.POSITIVE_INFINITY),
    ]),
  ];
}

/** The machine with these numbers among the thresholds of every input. */
export const withThresholds = (machine: Machine, numbers: readonly number[]): Machine => ({
  ...machine,
  sorts: machine.sorts.map((sort) => {
    if (sort.kind !== 'subset' || !sort.samples || numbers.length === 0) return sort;
    return { ...sort, samples: samplesAround([...sort.samples, ...numbers], sort.binder.sort === 'Int') };
  }),
});

export const samplesIn = ({ sorts }: Machine): number[] =>
  sorts.flatMap((sort) => (sort.kind === 'subset' && sort.samples) || []);
