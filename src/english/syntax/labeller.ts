import { Features, highest, sumRows, type Weights } from './features.js';
import { LABELS, NO_TAG } from './tags.js';
import { NO_TRAITS, type Traits } from './traits.js';
import type { Skeleton } from './transitions.js';

const BITS = 20;
export const LABELLER_SIZE = 2 ** BITS + LABELS.length;
const ROOT = LABELS.indexOf('root');
const CORE = new Set(['nsubj', 'nsubj:pass', 'obj', 'iobj', 'expl', 'cop', 'aux:pass'].map((l) => LABELS.indexOf(l)));
const MARKERS = new Set(['ADP', 'SCONJ', 'PART', 'CCONJ']);
const features = new Features(BITS, 1);

/** A word as its neighbours in the tree see it. */
interface Node {
  readonly traits: Traits;
  readonly tag: number;
  readonly coarse: number;
  readonly dependents: number[];
  /** One bit for each coarse tag among its dependents on that side. */
  left: number;
  right: number;
  /** Its first preposition, conjunction or "to", and its last auxiliary. */
  marker: number;
  auxiliary: number;
}

const nodeOf = (traits: Traits, { id, coarse } = NO_TAG): Node => ({
  traits,
  tag: id,
  coarse,
  dependents: [],
  left: 0,
  right: 0,
  marker: 0,
  auxiliary: 0,
});
const NOTHING = nodeOf(NO_TRAITS);

function nodesOf(words: readonly Traits[], { heads, tags }: Skeleton): Node[] {
  const nodes = words.map((traits, at) => nodeOf(traits, tags[at]));
  nodes.forEach(({ traits, coarse }, at) => {
    const headAt = heads[at] ?? -1;
    const head = nodes[headAt];
    if (!head) return;
    const pos = tags[at]?.pos ?? '';
    head.dependents.push(at);
    head[at < headAt ? 'left' : 'right'] |= 1 << coarse;
    if (MARKERS.has(pos)) head.marker ||= traits.word;
    if (pos === 'AUX') head.auxiliary = traits.word;
  });
  return nodes;
}

/** Goes through each word's dependents from left to right, and asks `decide` for the number of each one's label. */
export function labelArcs(
  words: readonly Traits[],
  skeleton: Skeleton,
  decide: (rows: Int32Array, at: number) => number,
): number[] {
  const nodes = nodesOf(words, skeleton);
  const node = (at = -1): Node => (at < 0 ? NOTHING : (nodes[at] ?? NOTHING));
  const labels = words.map(() => ROOT);
  nodes.forEach((head, headAt) => {
    let previous = ROOT;
    let core = 0;
    head.dependents.forEach((at, place) => {
      const word = node(at);
      const next = node(head.dependents[place + 1]);
      const side = Number(at < headAt);
      const arc = (word.tag * 64 + head.tag) * 2 + side;
      const rough = (word.coarse * 64 + head.coarse) * 2 + side;
      const [w, h] = [word.traits, head.traits];
      const f = features;
      f.count = 0;
      f.add(arc);
      f.add(word.tag, side);
      f.add(w.word, side);
      f.add(w.word, rough);
      f.add(h.stem, rough);
      f.add(w.stem, h.stem, side);
      f.add(w.suffix3, rough);
      f.add(arc, w.shape, h.shape);
      f.add(rough, w.topic, word.marker);
      f.add(rough, w.topic, h.topic);
      f.add(arc, Math.min(Math.abs(at - headAt), 6));
      f.add(arc, word.marker);
      f.add(rough, word.marker, h.stem);
      f.add(rough, word.marker, w.stem);
      f.add(rough, word.left);
      f.add(rough, word.left, word.right);
      f.add(arc, word.left, word.auxiliary);
      f.add(arc, head.auxiliary);
      f.add(rough, head.left, head.marker);
      f.add(rough, head.right);
      f.add(rough, node(word.dependents[0]).traits.word);
      f.add(rough, node(word.dependents[0]).tag, node(word.dependents[1]).tag);
      f.add(rough, node(word.dependents.at(-1)).traits.word);
      f.add(rough, previous);
      f.add(arc, core);
      f.add(rough, next.tag, next.marker);
      f.add(rough, h.stem, next.coarse);
      f.add(rough, next.traits.word);
      f.add(arc, node(skeleton.heads[headAt]).tag);
      f.add(rough, node(at - 1).tag, node(at + 1).tag);
      f.add(rough, node(at - 1).traits.word);
      f.add(rough, node(at + 1).traits.word);
      previous = decide(f.list(), at);
      labels[at] = previous;
      if (CORE.has(previous)) core |= 1 << previous;
    });
  });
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
