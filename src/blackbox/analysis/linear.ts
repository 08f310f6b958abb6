// Linear inequalities over counts, by Fourier–Motzkin elimination with rounding to whole numbers. A proof asks
// thousands of questions of a few inequalities each, which this answers in less time than a solver takes to start.
import type { Budget } from '../budget.js';

/** The sum of each variable times its weight is at least `bound`. Variables are whole numbers from zero up. */
export interface Inequality {
  readonly weights: ReadonlyMap<number, number>;
  readonly bound: number;
}

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** Each inequality times its factor, added up. */
export function weightedSum(...parts: readonly (readonly [factor: number, Inequality])[]): Inequality {
  const weights = new Map<number, number>();
  for (const [factor, part] of parts)
    for (const [variable, weight] of part.weights)
      weights.set(variable, (weights.get(variable) ?? 0) + factor * weight);
  return {
    weights: new Map([...weights].filter(([, weight]) => weight !== 0).sort(([a], [b]) => a - b)),
    bound: parts.reduce((sum, [factor, { bound }]) => sum + factor * bound, 0),
  };
}

export const opposite = ({ weights, bound }: Inequality): Inequality =>
  weightedSum([-1, { weights, bound: bound - 1 }]);

/** Products of numbers up to this stay exact. Dropping an inequality with a larger one can only lose a proof. */
const LARGEST_WEIGHT = 2 ** 12;
const LARGEST_BOUND = 2 ** 39;

/** In lowest terms, and only the strongest of those with the same weights. */
function normalise(inequalities: readonly Inequality[]): Inequality[] {
  const strongest = new Map<string, Inequality>();
  for (const inequality of inequalities) {
    const divisor = [...inequality.weights.values()].reduce(gcd, 0) || 1;
    const weights = [...inequality.weights].map(([variable, weight]) => [variable, weight / divisor] as const);
    const bound = Math.ceil(inequality.bound / divisor);
    if (Math.abs(bound) > LARGEST_BOUND || weights.some(([, weight]) => Math.abs(weight) > LARGEST_WEIGHT)) continue;
    const key = weights.join(' ');
    if (bound > (strongest.get(key)?.bound ?? -Infinity)) strongest.set(key, { weights: new Map(weights), bound });
  }
  return [...strongest.values()];
}

function eliminate(variable: number, inequalities: readonly Inequality[], budget: Budget): Inequality[] {
  const weightIn = ({ weights }: Inequality): number => weights.get(variable) ?? 0;
  const lower = [{ weights: new Map([[variable, 1]]), bound: 0 }, ...inequalities.filter((one) => weightIn(one) > 0)];
  const upper = inequalities.filter((one) => weightIn(one) < 0);
  budget.spend(4 * (inequalities.length + lower.length * upper.length));
  return [
    ...inequalities.filter((one) => weightIn(one) === 0),
    ...lower.flatMap((low) => upper.map((high) => weightedSum([-weightIn(high), low], [weightIn(low), high]))),
  ];
}

/** True only when there is no solution. */
export function contradictory(inequalities: readonly Inequality[], budget: Budget): boolean {
  for (let rest = normalise(inequalities); ; ) {
    if (rest.some(({ weights, bound }) => weights.size === 0 && bound > 0)) return true;
    const [variable] = rest.find(({ weights }) => weights.size > 0)?.weights.keys() ?? [];
    if (variable === undefined) return false;
    rest = normalise(eliminate(variable, rest, budget));
  }
}
