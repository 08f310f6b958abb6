import { type ChainNode, chain, PAIRS_START, TAGGER_SIZE, taggerOf } from '../src/english/syntax/tagger.js';
import { taggerFeatures } from '../src/english/syntax/tagger-features.js';
import { TAGS } from '../src/english/syntax/tags.js';
import { Adagrad } from './adagrad.js';
import type { Example } from './examples.js';
import type { Random } from './random.js';

const COUNT = TAGS.length;
const RARE = 1e-3;

/** Moves the weights of tag pairs from what the chain expected of two neighbours towards the `right` pair. */
function learnPairs(model: Adagrad, pairs: Float64Array, from: ChainNode, to: ChainNode, right: number): void {
  const nudge = (pair: number, error: number): void => {
    model.nudge(PAIRS_START + pair, error);
    pairs[pair] = Math.exp(model.weights[PAIRS_START + pair] as number);
  };
  let owed = 1;
  for (let a = 0; a < COUNT; a++) {
    if ((from.marginal[a] as number) < RARE) continue;
    for (let b = 0; b < COUNT; b++) {
      if ((to.marginal[b] as number) < RARE) continue;
      const pair = a * COUNT + b;
      const share = ((from.forward[a] as number) * (pairs[pair] as number)) / (to.expected[b] as number);
      const probability = share * (to.marginal[b] as number);
      if (pair === right) owed -= probability;
      else nudge(pair, -probability);
    }
  }
  nudge(right, owed);
}

export function trainTagger(examples: readonly Example[], passes: number, random: Random): Float32Array {
  const model = new Adagrad(TAGGER_SIZE, 0.12);
  const tagger = taggerOf(model.weights);
  for (let pass = 0; pass < passes; pass++) {
    for (const { traits, tags } of random.shuffled(examples)) {
      const rowsAt = (at: number): Int32Array => taggerFeatures(traits, at);
      const links = chain(tagger, traits.length, rowsAt);
      links.forEach((link, at) => {
        const [right, previous] = [tags[at]?.id ?? 0, links[at - 1]];
        model.learn(rowsAt(at), link.marginal, right);
        if (previous) learnPairs(model, tagger.pairs, previous, link, (tags[at - 1]?.id ?? 0) * COUNT + right);
      });
    }
  }
  return model.weights;
}
