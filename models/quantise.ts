import { STEPS } from '../src/english/syntax/features.js';

/**
 * One byte a weight, after multiplying by `scale`. All but the `kept` largest become 0, and those are rounded to a
 * multiple of `grain`, both of which compress well.
 */
export function quantise(weights: Float32Array, kept: number, scale = 1, grain = 1): Int8Array {
  const least = weights.map(Math.abs).sort().at(-kept) ?? 0;
  const rounded = (weight: number): number => grain * Math.round((weight * scale * STEPS) / grain);
  return Int8Array.from(weights, (weight) =>
    Math.abs(weight) < least ? 0 : Math.max(-127, Math.min(127, rounded(weight))),
  );
}
