import { Templates } from './features.js';
import { LABELS, NO_TAG } from './tags.js';
import { NO_TRAITS, type Traits } from './traits.js';
import type { Skeleton } from './transitions.js';

const BITS = 20;
export const LABELLER_SIZE = 2 ** BITS + LABELS.length;
const MARKERS = new Set(['ADP', 'SCONJ', 'PART', 'CCONJ']);

/** A word as its neighbours in the tree see it. */
export interface Node {
  readonly head: number;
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

const nodeOf = (traits: Traits, head = -1, { id, coarse } = NO_TAG): Node => ({
  head,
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

export function nodesOf(words: readonly Traits[], { heads, tags }: Skeleton): Node[] {
  const nodes = words.map((traits, at) => nodeOf(traits, heads[at], tags[at]));
  nodes.forEach(({ traits, coarse, head: headAt }, at) => {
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

/** The arc to a word from its head. */
export interface Arc {
  readonly at: number;
  /** The head's next dependent. */
  readonly sibling: number | undefined;
  /** The label of its dependent before, and a bit for each core label that it has so far. */
  readonly previous: number;
  readonly core: number;
}

function atomsOf(nodes: readonly Node[], { at, sibling, previous, core }: Arc): Record<string, number> {
  const node = (place = -1): Node => (place < 0 ? NOTHING : (nodes[place] ?? NOTHING));
  const word = node(at);
  const [head, next] = [node(word.head), node(sibling)];
  const [w, h] = [word.traits, head.traits];
  const side = Number(at < word.head);
  return {
    arc: (word.tag * 64 + head.tag) * 2 + side,
    tag: word.tag,
    side,
    word: w.word,
    rough: (word.coarse * 64 + head.coarse) * 2 + side,
    headStem: h.stem,
    stem: w.stem,
    suffix3: w.suffix3,
    shape: w.shape,
    headShape: h.shape,
    topic: w.topic,
    marker: word.marker,
    headTopic: h.topic,
    distance: Math.min(Math.abs(at - word.head), 6),
    left: word.left,
    right: word.right,
    auxiliary: word.auxiliary,
    headAuxiliary: head.auxiliary,
    headLeft: head.left,
    headMarker: head.marker,
    headRight: head.right,
    firstWord: node(word.dependents[0]).traits.word,
    firstTag: node(word.dependents[0]).tag,
    secondTag: node(word.dependents[1]).tag,
    lastWord: node(word.dependents.at(-1)).traits.word,
    previous,
    core,
    nextTag: next.tag,
    nextMarker: next.marker,
    nextCoarse: next.coarse,
    nextWord: next.traits.word,
    grandTag: node(head.head).tag,
    tagBefore: node(at - 1).tag,
    tagAfter: node(at + 1).tag,
    wordBefore: node(at - 1).traits.word,
    wordAfter: node(at + 1).traits.word,
  };
}

const templates = new Templates(BITS, 1, atomsOf([], { at: 0, sibling: 0, previous: 0, core: 0 }), [
  `arc, tag side, word side, word rough, headStem rough, stem headStem side, suffix3 rough, arc shape headShape,
  rough topic marker, rough topic headTopic, arc distance, arc marker, rough marker headStem, rough marker stem,
  rough left, rough left right, arc left auxiliary, arc headAuxiliary, rough headLeft headMarker, rough headRight,
  rough firstWord, rough firstTag secondTag, rough lastWord, rough previous, arc core, rough nextTag nextMarker,
  rough headStem nextCoarse, rough nextWord, arc grandTag, rough tagBefore tagAfter, rough wordBefore,
  rough wordAfter`,
]);

export const labellerFeatures = (nodes: readonly Node[], arc: Arc): Int32Array => templates.rows(atomsOf(nodes, arc));
