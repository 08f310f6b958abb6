import { Templates } from './features.js';
import type { Tagged } from './tagger.js';
import { MOVES, type ParserState, START, wordAt } from './transitions.js';

const BITS = 20;
export const PARSER_SIZE = 2 ** BITS * MOVES;

const distance = (words: number): number => (words < 5 ? words : words < 8 ? 5 : words < 13 ? 6 : 7);
const pair = (a: number, b: number): number => a * 64 + b;

/**
 * `s` is the stack from its top and `b` the buffer from its front; `l` and `r` are the outermost dependents;
 * `w` is a word, `t` its tag and `c` its coarse tag.
 */
function atomsOf(words: readonly Tagged[], { stack, front: b0 }: ParserState): Record<string, number> {
  const s0 = stack.top;
  const s1 = stack.rest.top;
  const s2 = stack.rest.rest.top;
  const b1 = wordAt(words, b0.at + 1);
  const b2 = wordAt(words, b0.at + 2);
  return {
    s0w: s0.traits.stem,
    s1w: s1.traits.stem,
    s2w: s2.traits.stem,
    b0w: b0.traits.stem,
    b1w: b1.traits.stem,
    b2w: b2.traits.stem,
    s0t: s0.tag.id,
    s2t: s2.tag.id,
    s1t: s1.tag.id,
    b0t: b0.tag.id,
    b1t: b1.first.id,
    b2t: b2.first.id,
    b3t: wordAt(words, b0.at + 3).first.id,
    s0c: s0.tag.coarse,
    s1c: s1.tag.coarse,
    s2c: s2.tag.coarse,
    s3c: stack.rest.rest.rest.top.tag.coarse,
    b0c: b0.tag.coarse,
    b1c: b1.first.coarse,
    top: pair(s1.tag.id, s0.tag.id),
    across: pair(s0.tag.id, b0.tag.id),
    coarse: pair(pair(s1.tag.coarse, s0.tag.coarse), b0.tag.coarse),
    choice: pair(b1.first.id, b1.second.id),
    ahead: distance(b0.at - s0.at),
    behind: distance(s0.at - s1.at),
    depth: Math.min(stack.depth, 3),
    s0topic: s0.traits.topic,
    s0shape: s0.traits.shape,
    s0lt: s0.left.outer.tag.id,
    s0lw: s0.left.outer.traits.stem,
    s0l2t: s0.left.inner.tag.id,
    s0ltags: s0.left.tags,
    s0rt: s0.right.outer.tag.id,
    s0rw: s0.right.outer.traits.stem,
    s0r2t: s0.right.inner.tag.id,
    s0rtags: s0.right.tags,
    s0rcount: s0.right.count,
    s0rlw: s0.right.outer.left.outer.traits.stem,
    s0first: wordAt(words, s0.start).first.id,
    s0lead: wordAt(words, s0.start - 1).first.id,
    s0prev: wordAt(words, s0.at - 1).first.id,
    s0next: wordAt(words, s0.at + 1).first.id,
    s0gap: wordAt(words, s0.at).gap,
    s1topic: s1.traits.topic,
    s1shape: s1.traits.shape,
    s1lt: s1.left.outer.tag.id,
    s1lw: s1.left.outer.traits.stem,
    s1ltags: s1.left.tags,
    s1rt: s1.right.outer.tag.id,
    s1r2t: s1.right.inner.tag.id,
    s1rtags: s1.right.tags,
    s1rcount: s1.right.count,
    s1rlw: s1.right.outer.left.outer.traits.stem,
    b0topic: b0.traits.topic,
    b0shape: b0.traits.shape,
    b0lt: b0.left.outer.tag.id,
    b0lw: b0.left.outer.traits.stem,
    b0l2t: b0.left.inner.tag.id,
    b0ltags: b0.left.tags,
    b0lcount: b0.left.count,
    b0first: wordAt(words, b0.start).first.id,
    b0lead: wordAt(words, b0.start - 1).first.id,
    b0gap: wordAt(words, b0.at).gap,
    b1gap: b1.gap,
  };
}

const templates = new Templates(BITS, MOVES, atomsOf([], START), [
  // Single items
  `s0w, s0t, s0w s0t, s1w s1t, b0w, b0t, b0w b0t, b1w b1t, b2w b2t`,
  // The two arcs that could be made
  `across, s0w b0w, s0w across, b0w across, top, s1w s0w, s1w top, s0w top, across ahead, top behind, s0w b0c ahead,
  b0w s0c ahead, coarse ahead behind, across s0topic b0topic, top s1topic s0topic, across s0shape b0shape,
  top s1shape s0shape`,
  // Their surroundings
  `top b0t, top b0w, top s2t, top b0t b1t, coarse s2t, coarse s2c s3c, across b1t, across b1w, across b1t b2t,
  b0t b1t b2t b3t, s0t b0w b1t, s0w b0t b1t, b0w b1w, coarse b0w b1t, coarse b0w b1c b2t, top s0lead s0first,
  across b0lead b0first, across s0prev s0next`,
  // Dependents
  `across s0lt, across s0rt, across b0lt, top s0lt, top s0rt, top s1lt, top s1rt, s0t s0lt s0l2t, s0t s0rt s0r2t,
  across b0lt b0l2t, top s1rt s1r2t, across s0lw, across b0lw, top s0lw, top s1lw, s0t s0rw b0t, s0w s0lw,
  s1w s0lw s0c, s2w s0lw s1c, s1c s0lw s0w, s1c s0lw s1topic s0topic, s0w b0lw b0c, s1w b0w s0c, s0w b0w b1t,
  coarse s0lw b0lw, coarse s0lw s1lw, coarse s0lw s2t, top s0lw s1rlw, s0t s0rlw b0w, top s0ltags, top s1rtags,
  top s0ltags s1ltags, across s0ltags, across b0ltags, across s0rtags, s0t s0ltags s0rtags, s0w s0t s0rcount,
  s1w s1rcount s0c, b0w b0t b0lcount, across s0ltags depth`,
  // The choice of a tag
  `b1gap, choice b1gap, choice b0t b2t, choice across, choice b0w, choice b1w, choice coarse, across b0gap,
  top s0gap`,
]);

export const parserFeatures = (words: readonly Tagged[], state: ParserState): Int32Array =>
  templates.rows(atomsOf(words, state));
