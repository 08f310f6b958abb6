import { Features } from './features.js';
import { NO_TRAITS, type Traits } from './traits.js';

export const TAGGER_BITS = 21;
const REACH = 12;
const features = new Features(TAGGER_BITS, 1);

/** The likeliest verb between a word and the edge of its clause: a clause with none elsewhere needs this one. */
function verbToward(words: readonly Traits[], at: number, step: number): number {
  let verbal = 0;
  for (let distance = 1; distance <= REACH; distance++) {
    const word = words[at + step * distance];
    if (!word || word.boundary) break;
    verbal = Math.max(verbal, word.verbal);
  }
  return verbal;
}

/** The word that opens the clause, with the boundary before it. */
function opening(words: readonly Traits[], at: number): number {
  let start = at;
  while (start > 0 && at - start < REACH && !words[start - 1]?.boundary) start--;
  return (words[start - 1]?.word ?? 0) ^ (start === at ? 0 : (words[start]?.kind ?? 0) >> 1);
}

/** The result is overwritten by the next call. */
export function taggerFeatures(words: readonly Traits[], at: number): Int32Array {
  const near = (offset: number): Traits => (at + offset < 0 ? NO_TRAITS : (words[at + offset] ?? NO_TRAITS));
  const [p2, p1, w, n1, n2] = [near(-2), near(-1), near(0), near(1), near(2)];
  const [verbBefore, verbAfter] = [verbToward(words, at, -1), verbToward(words, at, 1)];
  const first = Number(at === 0);
  const f = features;
  f.count = 0;

  f.add(w.word);
  f.add(w.word, w.shape, first);
  f.add(w.stem);
  f.add(w.prefix);
  f.add(w.suffix1);
  f.add(w.suffix2);
  f.add(w.suffix3);
  f.add(w.suffix4);
  f.add(w.shape, first);
  f.add(w.classes, w.shape);
  f.add(w.leaning);
  f.add(w.topic, w.classes);
  f.add(w.hint);
  f.add(w.hint, w.choice, w.classes);

  f.add(p1.word);
  f.add(p2.word);
  f.add(n1.word);
  f.add(n2.word);
  f.add(p1.suffix3);
  f.add(n1.suffix3);
  f.add(p1.word, w.word);
  f.add(w.word, n1.word);
  f.add(p1.shape, w.shape, n1.shape);
  f.add(p1.hint, w.hint, n1.hint);
  f.add(n1.hint, n2.hint);
  f.add(w.word, n1.hint);
  f.add(w.word, p1.hint);
  f.add(n1.leaning, w.classes);
  f.add(p1.leaning, w.classes);
  f.add(p1.topic, w.classes);
  f.add(p1.kind, w.kind, n1.kind);
  f.add(w.kind, n1.kind, n2.kind);
  f.add(p2.kind, p1.kind, w.kind);
  f.add(near(-3).kind, p2.kind);

  f.add(w.kind, verbBefore, verbAfter);
  f.add(w.kind, p1.kind, verbAfter);
  f.add(w.kind, opening(words, at), verbBefore);
  f.add(w.classes, p1.kind, words[0]?.kind);
  return f.list();
}
