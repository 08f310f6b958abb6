// Logistic regression on signs that are present or absent, by Newton's method on one weight at a time.
import type { Weights } from '../src/planning/linear-model.js';
import { groupBy, sum } from '../src/source/collections.js';

export interface Example {
  readonly signs: readonly string[];
  readonly answer: boolean;
}

const SWEEPS = 60;
/** A rarer sign says more about one text than about the language. */
const LEAST_EXAMPLES = 4;
/** A lighter weight changes no decision that matters, and is left out. */
const LEAST_WEIGHT = 0.08;

/** Shrinkage pulls each weight towards its prior, or else zero, so that a few examples move it little. */
export function fitLogistic(
  examples: readonly Example[],
  shrinkageOf: (sign: string) => number,
  prior: Weights = {},
): Weights {
  const rows = examples.map(({ signs, answer }) => ({
    signs,
    target: Number(answer),
    score: sum(signs.map((sign) => prior[sign] ?? 0)),
  }));
  const columns = [...groupBy(rows, ({ signs }) => signs)]
    .filter(([, own]) => own.length >= LEAST_EXAMPLES)
    .map(([sign, own]) => ({ sign, own, weight: prior[sign] ?? 0 }));
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const column of columns) {
      const shrinkage = shrinkageOf(column.sign);
      const odds = column.own.map(({ score, target }) => ({ p: 1 / (1 + Math.exp(-score)), target }));
      const slope =
        sum(odds.map(({ p, target }) => target - p)) - shrinkage * (column.weight - (prior[column.sign] ?? 0));
      const change = slope / (sum(odds.map(({ p }) => p * (1 - p))) + shrinkage);
      column.weight += change;
      for (const row of column.own) row.score += change;
    }
  const fitted = { ...prior, ...Object.fromEntries(columns.map(({ sign, weight }) => [sign, weight])) };
  const kept = Object.entries(fitted)
    .map(([sign, weight]) => ({ sign, weight }))
    .filter(({ weight }) => Math.abs(weight) >= LEAST_WEIGHT)
    .sort((a, b) => (a.sign < b.sign ? -1 : 1));
  return Object.fromEntries(kept.map(({ sign, weight }) => [sign, Number(weight.toFixed(2))]));
}
