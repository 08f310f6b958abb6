import { highest, normalise, STEPS, softmax, sumRows, type Weights } from './features.js';
import { TAGGER_BITS, taggerFeatures } from './tagger-features.js';
import { NO_TAG, TAGS, type Tag } from './tags.js';
import type { Traits } from './traits.js';

const COUNT = TAGS.length;
/** After the hashed rows comes a weight for each pair of tags that can stand side by side. */
export const PAIRS_START = 2 ** TAGGER_BITS + COUNT;
export const TAGGER_SIZE = PAIRS_START + COUNT * COUNT;
/** Paths less likely than this are not followed. */
const NEGLIGIBLE = 1e-5;
/** A second tag less likely than this is not offered to the parser. */
const PLAUSIBLE = 0.005;
/** The gap of a word that has no second tag. */
export const NO_SECOND_GAP = 6;

/** A linear-chain conditional random field. */
export interface Tagger {
  readonly weights: Weights;
  /** The exponential of each pair's weight. */
  readonly pairs: Float64Array;
}

export function taggerOf(weights: Weights): Tagger {
  const unit = weights instanceof Int8Array ? 1 / STEPS : 1;
  return { weights, pairs: Float64Array.from(weights.subarray(PAIRS_START), (weight) => Math.exp(weight * unit)) };
}

/** A word's place in the chain. Each array holds a probability for each tag. */
export interface ChainNode {
  /** Given the words so far. */
  readonly forward: Float64Array;
  /** Given the whole sentence. */
  readonly marginal: Float64Array;
  /** Given the tag pairs from the word before, and nothing of this word. */
  readonly expected: Float64Array;
}

/** Forward filtering and backward smoothing over the words' features. */
export function chain({ weights, pairs }: Tagger, length: number, rowsAt: (at: number) => Int32Array): ChainNode[] {
  const memory = new Float64Array(3 * COUNT * length);
  const block = (n: number): Float64Array => memory.subarray(n * COUNT, (n + 1) * COUNT);
  const nodes: ChainNode[] = [];
  for (let at = 0; at < length; at++) {
    const node = { forward: block(3 * at), marginal: block(3 * at + 1), expected: block(3 * at + 2) };
    const { forward, expected } = node;
    const before = nodes.at(-1)?.forward;
    if (!before) expected.fill(1);
    for (let a = 0; before && a < COUNT; a++) {
      const mass = before[a] as number;
      if (mass < NEGLIGIBLE) continue;
      for (let b = 0; b < COUNT; b++) expected[b] = (expected[b] as number) + mass * (pairs[a * COUNT + b] as number);
    }
    sumRows(weights, rowsAt(at), forward);
    softmax(forward);
    for (let b = 0; b < COUNT; b++) forward[b] = (forward[b] as number) * (expected[b] as number);
    normalise(forward);
    nodes.push(node);
  }
  nodes.forEach((_, i) => {
    smooth(pairs, nodes[length - 1 - i] as ChainNode, nodes[length - i]);
  });
  return nodes;
}

function smooth(pairs: Float64Array, { forward, marginal }: ChainNode, next: ChainNode | undefined): void {
  if (!next) marginal.set(forward);
  for (let a = 0; next && a < COUNT; a++) {
    if ((forward[a] as number) < NEGLIGIBLE) continue;
    let onward = 0;
    for (let b = 0; b < COUNT; b++) {
      onward += ((pairs[a * COUNT + b] as number) * (next.marginal[b] as number)) / (next.expected[b] as number);
    }
    marginal[a] = (forward[a] as number) * onward;
  }
}

/** A word with its likeliest tag, and the one that the parser may prefer. */
export interface Tagged {
  readonly traits: Traits;
  readonly first: Tag;
  /** Of another family; `NO_TAG` if none is plausible. */
  readonly second: Tag;
  /** How far the second is behind, in log odds from 0 to 5. */
  readonly gap: number;
}

function shortlist(traits: Traits, marginal: Float64Array): Tagged {
  const takeFamily = (): [Tag, number] => {
    const best = TAGS[highest(marginal)] ?? NO_TAG;
    let mass = 0;
    for (const { id, family } of TAGS) {
      if (family !== best.family) continue;
      mass += marginal[id] as number;
      marginal[id] = 0;
    }
    return [best, mass];
  };
  const [first, most] = takeFamily();
  const [second, less] = takeFamily();
  if (less < PLAUSIBLE) return { traits, first, second: NO_TAG, gap: NO_SECOND_GAP };
  return { traits, first, second, gap: Math.max(0, Math.floor(Math.log(most / less))) };
}

export const tag = (tagger: Tagger, words: readonly Traits[]): Tagged[] =>
  chain(tagger, words.length, (at) => taggerFeatures(words, at)).map(({ marginal }, at) =>
    shortlist(words[at] as Traits, marginal),
  );
