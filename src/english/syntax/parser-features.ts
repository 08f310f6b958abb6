import { Features } from './features.js';
import type { Tagged } from './tagger.js';
import { MOVES, type State, wordAt } from './transitions.js';

const BITS = 20;
export const PARSER_SIZE = 2 ** BITS * MOVES;
const features = new Features(BITS, MOVES);

const distance = (words: number): number => (words < 5 ? words : words < 8 ? 5 : words < 13 ? 6 : 7);
const pair = (a: number, b: number): number => a * 64 + b;

/**
 * `s` is the stack from its top and `b` the buffer from its front; `w` is a word and `t` its tag; `l` and `r` are
 * the outermost dependents. The result is overwritten by the next call.
 */
export function parserFeatures(words: readonly Tagged[], { stack, front: b0 }: State): Features {
  const s0 = stack.top;
  const s1 = stack.rest.top;
  const s2 = stack.rest.rest.top;
  const b1 = wordAt(words, b0.at + 1);
  const b2 = wordAt(words, b0.at + 2);
  const s0w = s0.traits.stem;
  const s1w = s1.traits.stem;
  const b0w = b0.traits.stem;
  const b1w = b1.traits.stem;
  const s0t = s0.tag.id;
  const s1t = s1.tag.id;
  const s2t = s2.tag.id;
  const b0t = b0.tag.id;
  const b1t = b1.first.id;
  const b2t = b2.first.id;
  const s0l = s0.left.outer;
  const s0r = s0.right.outer;
  const s1l = s1.left.outer;
  const s1r = s1.right.outer;
  const b0l = b0.left.outer;
  const s0lw = s0l.traits.stem;
  const b0lw = b0l.traits.stem;
  const ahead = distance(b0.at - s0.at);
  const behind = distance(s0.at - s1.at);
  const top = pair(s1t, s0t);
  const across = pair(s0t, b0t);
  const coarse = pair(pair(s1.tag.coarse, s0.tag.coarse), b0.tag.coarse);
  const choice = pair(b1t, b1.second.id);
  const f = features;
  f.count = 0;

  // Single items
  f.add(s0w);
  f.add(s0t);
  f.add(s0w, s0t);
  f.add(s1w, s1t);
  f.add(b0w);
  f.add(b0t);
  f.add(b0w, b0t);
  f.add(b1w, b1t);
  f.add(b2.traits.stem, b2t);

  // The two arcs that could be made
  f.add(across);
  f.add(s0w, b0w);
  f.add(s0w, across);
  f.add(b0w, across);
  f.add(top);
  f.add(s1w, s0w);
  f.add(s1w, top);
  f.add(s0w, top);
  f.add(across, ahead);
  f.add(top, behind);
  f.add(s0w, b0.tag.coarse, ahead);
  f.add(b0w, s0.tag.coarse, ahead);
  f.add(coarse, ahead, behind);
  f.add(across, s0.traits.topic, b0.traits.topic);
  f.add(top, s1.traits.topic, s0.traits.topic);
  f.add(across, s0.traits.shape, b0.traits.shape);
  f.add(top, s1.traits.shape, s0.traits.shape);

  // Their surroundings
  f.add(top, b0t);
  f.add(top, b0w);
  f.add(top, s2t);
  f.add(top, b0t, b1t);
  f.add(coarse, s2t);
  f.add(coarse, s2.tag.coarse, stack.rest.rest.rest.top.tag.coarse);
  f.add(across, b1t);
  f.add(across, b1w);
  f.add(across, b1t, b2t);
  f.add(b0t, b1t, b2t, wordAt(words, b0.at + 3).first.id);
  f.add(s0t, b0w, b1t);
  f.add(s0w, b0t, b1t);
  f.add(b0w, b1w);
  f.add(coarse, b0w, b1t);
  f.add(coarse, b0w, b1.first.coarse, b2t);
  f.add(top, wordAt(words, s0.start - 1).first.id, wordAt(words, s0.start).first.id);
  f.add(across, wordAt(words, b0.start - 1).first.id, wordAt(words, b0.start).first.id);
  f.add(across, wordAt(words, s0.at - 1).first.id, wordAt(words, s0.at + 1).first.id);

  // Dependents
  f.add(across, s0l.tag.id);
  f.add(across, s0r.tag.id);
  f.add(across, b0l.tag.id);
  f.add(top, s0l.tag.id);
  f.add(top, s0r.tag.id);
  f.add(top, s1l.tag.id);
  f.add(top, s1r.tag.id);
  f.add(s0t, s0l.tag.id, s0.left.inner.tag.id);
  f.add(s0t, s0r.tag.id, s0.right.inner.tag.id);
  f.add(across, b0l.tag.id, b0.left.inner.tag.id);
  f.add(top, s1r.tag.id, s1.right.inner.tag.id);
  f.add(across, s0lw);
  f.add(across, b0lw);
  f.add(top, s0lw);
  f.add(top, s1l.traits.stem);
  f.add(s0t, s0r.traits.stem, b0t);
  f.add(s0w, s0lw);
  f.add(s1w, s0lw, s0.tag.coarse);
  f.add(s2.traits.stem, s0lw, s1.tag.coarse);
  f.add(s1.tag.coarse, s0lw, s0w);
  f.add(s1.tag.coarse, s0lw, s1.traits.topic, s0.traits.topic);
  f.add(s0w, b0lw, b0.tag.coarse);
  f.add(s1w, b0w, s0.tag.coarse);
  f.add(s0w, b0w, b1t);
  f.add(coarse, s0lw, b0lw);
  f.add(coarse, s0lw, s1l.traits.stem);
  f.add(coarse, s0lw, s2t);
  f.add(top, s0lw, s1r.left.outer.traits.stem);
  f.add(s0t, s0r.left.outer.traits.stem, b0w);
  f.add(top, s0.left.tags);
  f.add(top, s1.right.tags);
  f.add(top, s0.left.tags, s1.left.tags);
  f.add(across, s0.left.tags);
  f.add(across, b0.left.tags);
  f.add(across, s0.right.tags);
  f.add(s0t, s0.left.tags, s0.right.tags);
  f.add(s0w, s0t, s0.right.count);
  f.add(s1w, s1.right.count, s0.tag.coarse);
  f.add(b0w, b0t, b0.left.count);
  f.add(across, s0.left.tags, Math.min(stack.depth, 3));

  // The choice of a tag
  f.add(b1.gap);
  f.add(choice, b1.gap);
  f.add(choice, b0t, b2t);
  f.add(choice, across);
  f.add(choice, b0w);
  f.add(choice, b1w);
  f.add(choice, coarse);
  f.add(across, wordAt(words, b0.at).gap);
  f.add(top, wordAt(words, s0.at).gap);
  return f;
}
