// Names each arc of a finished tree with its Universal Dependencies label, such as `nsubj` or `obj`.
import { highest, sumRows, type Weights } from './features.js';
import { labellerFeatures, nodesOf } from './labeller-features.js';
import { LABELS } from './tags.js';
import type { Traits } from './traits.js';
import type { Skeleton } from './transitions.js';

const ROOT = LABELS.indexOf('root');
const CORE = new Set(['nsubj', 'nsubj:pass', 'obj', 'iobj', 'expl', 'cop', 'aux:pass'].map((l) => LABELS.indexOf(l)));

/** Goes through each word's dependents from left to right, and asks `decide` for the number of each one's label. */
export function labelArcs(
  words: readonly Traits[],
  skeleton: Skeleton,
  decide: (rows: Int32Array, at: number) => number,
): number[] {
  const nodes = nodesOf(words, skeleton);
  const labels = words.map(() => ROOT);
  for (const { dependents } of nodes) {
    let previous = ROOT;
    let core = 0;
    dependents.forEach((at, place) => {
      previous = decide(labellerFeatures(nodes, { at, sibling: dependents[place + 1], previous, core }), at);
      labels[at] = previous;
      if (CORE.has(previous)) core |= 1 << previous;
    });
  }
  return labels;
}

export function label(weights: Weights, words: readonly Traits[], skeleton: Skeleton): string[] {
  const scores = new Float64Array(LABELS.length);
  const best = (rows: Int32Array): number => {
    sumRows(weights, rows, scores);
    scores[ROOT] = Number.NEGATIVE_INFINITY;
    return highest(scores);
  };
  return labelArcs(words, skeleton, best).map((id) => LABELS[id] ?? 'dep');
}
