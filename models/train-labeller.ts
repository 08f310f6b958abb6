import { softmax, sumRows } from '../src/english/syntax/features.js';
import { labelArcs } from '../src/english/syntax/labeller.js';
import { LABELLER_SIZE } from '../src/english/syntax/labeller-features.js';
import { LABELS } from '../src/english/syntax/tags.js';
import { Adagrad } from './adagrad.js';
import type { Random } from './random.js';
import type { TaggedExample } from './train-parser.js';

/** Sees the tagger's own tags half of the time, so that it learns to survive their slips. */
export function trainLabeller(examples: readonly TaggedExample[], passes: number, random: Random): Float32Array {
  const model = new Adagrad(LABELLER_SIZE, 0.1);
  const scores = new Float64Array(LABELS.length);
  for (let pass = 0; pass < passes; pass++) {
    for (const { traits, heads, tags, labels, tagged } of random.shuffled(examples)) {
      const seen = random.chance(0.5) ? tags : tagged.map(({ first }) => first);
      labelArcs(traits, { heads, tags: seen }, (rows, at) => {
        const right = labels[at] ?? 0;
        sumRows(model.weights, rows, scores);
        softmax(scores);
        model.learn(rows, scores, right);
        return right;
      });
    }
  }
  return model.weights;
}
