import { Templates } from './features.js';
import { NO_TRAITS, type Traits } from './traits.js';

export const TAGGER_BITS = 21;
const REACH = 12;

const wordAt = (words: readonly Traits[], at: number): Traits | undefined =>
  at >= 0 && at < words.length ? words[at] : undefined;

/** The likeliest verb between a word and the edge of its clause: a clause with none elsewhere needs this one. */
function verbToward(words: readonly Traits[], at: number, step: number): number {
  let verbal = 0;
  for (let distance = 1; distance <= REACH; distance++) {
    const word = wordAt(words, at + step * distance);
    if (!word || word.boundary) break;
    verbal = Math.max(verbal, word.verbal);
  }
  return verbal;
}

/** The word that opens the clause, with the boundary before it. */
function opening(words: readonly Traits[], at: number): number {
  let start = at;
  while (start > 0 && at - start < REACH && !words[start - 1]?.boundary) start--;
  return (wordAt(words, start - 1)?.word ?? 0) ^ (start === at ? 0 : (words[start]?.kind ?? 0) >> 1);
}

/** `p` counts the words before this one, and `n` those after. */
function atomsOf(words: readonly Traits[], at: number): Record<string, number> {
  const near = (offset: number): Traits => wordAt(words, at + offset) ?? NO_TRAITS;
  const [p2, p1, w, n1, n2] = [near(-2), near(-1), near(0), near(1), near(2)];
  return {
    word: w.word,
    shape: w.shape,
    first: Number(at === 0),
    stem: w.stem,
    prefix: w.prefix,
    suffix1: w.suffix1,
    suffix2: w.suffix2,
    suffix3: w.suffix3,
    suffix4: w.suffix4,
    classes: w.classes,
    leaning: w.leaning,
    topic: w.topic,
    hint: w.hint,
    choice: w.choice,
    p1Word: p1.word,
    p2Word: p2.word,
    n1Word: n1.word,
    n2Word: n2.word,
    p1Suffix3: p1.suffix3,
    n1Suffix3: n1.suffix3,
    p1Shape: p1.shape,
    n1Shape: n1.shape,
    p1Hint: p1.hint,
    n1Hint: n1.hint,
    n2Hint: n2.hint,
    n1Leaning: n1.leaning,
    p1Leaning: p1.leaning,
    p1Topic: p1.topic,
    p1Kind: p1.kind,
    kind: w.kind,
    n1Kind: n1.kind,
    n2Kind: n2.kind,
    p2Kind: p2.kind,
    p3Kind: near(-3).kind,
    verbBefore: verbToward(words, at, -1),
    verbAfter: verbToward(words, at, 1),
    opening: opening(words, at),
    firstKind: near(-at).kind,
  };
}

const templates = new Templates(TAGGER_BITS, 1, atomsOf([], 0), [
  `word, word shape first, stem, prefix, suffix1, suffix2, suffix3, suffix4, shape first, classes shape, leaning,
  topic classes, hint, hint choice classes, p1Word, p2Word, n1Word, n2Word, p1Suffix3, n1Suffix3, p1Word word,
  word n1Word, p1Shape shape n1Shape, p1Hint hint n1Hint, n1Hint n2Hint, word n1Hint, word p1Hint,
  n1Leaning classes, p1Leaning classes, p1Topic classes, p1Kind kind n1Kind, kind n1Kind n2Kind,
  p2Kind p1Kind kind, p3Kind p2Kind, kind verbBefore verbAfter, kind p1Kind verbAfter, kind opening verbBefore,
  classes p1Kind firstKind`,
]);

export const taggerFeatures = (words: readonly Traits[], at: number): Int32Array => templates.rows(atomsOf(words, at));
