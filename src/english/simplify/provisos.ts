// Finds the clauses that only say what holds of every program: ", which is accurate", "; nothing else changes it".

import { GRAMMAR } from '../lexicon/function-words.js';
import { BINDING_WORDS, OPEN_QUESTIONS, PROVISOS } from '../lexicon/provisos.js';
import type { Lexeme } from '../trees/lexeme.js';
import { hasMatch, type Stretch } from './patterns.js';

type Words = readonly Lexeme[];

/** It takes in the comma and the "and" before it. Its own words start at `start`. */
interface Clause extends Stretch {
  readonly start: number;
}

const isTensed = (word: Lexeme | undefined): boolean => /^(VB[ZPD]|MD)$/.test(word?.form ?? '');
const isJoint = (word: Lexeme | undefined): boolean =>
  word !== undefined &&
  (word.pos === 'CCONJ' ? !GRAMMAR.of(word.lower).includes('or') : GRAMMAR.of(word.lower).includes('so'));

/** Each place where a clause could start. */
function startsIn(words: Words): Omit<Clause, 'to'>[] {
  return words.flatMap((word, from) => {
    if (from === 0) return [{ from, start: from }];
    if (word.text === ';' || word.text === ',') return [{ from, start: from + 1 + Number(isJoint(words[from + 1])) }];
    return isJoint(word) && words[from - 1]?.pos !== 'PUNCT' && isTensed(words[from + 1])
      ? [{ from, start: from + 1 }]
      : [];
  });
}

const wordsOf = (words: Words, { start, to }: Clause): Words => words.slice(start, to);

/** Words with no verb, such as the members of a list, go with the clause before them. */
function clausesIn(words: Words): Clause[] {
  const end = words.length - Number(words.at(-1)?.pos === 'PUNCT');
  const pieces = startsIn(words).map((one, i, all) => ({ ...one, to: all[i + 1]?.from ?? end }));
  const isClause = (piece: Clause): boolean =>
    piece.from === 0 ||
    words[piece.from]?.text === ';' ||
    wordsOf(words, piece).some(({ pos, form }) => pos === 'AUX' || (pos === 'VERB' && form !== 'VBN')) ||
    hasMatch(PROVISOS, wordsOf(words, piece));
  return pieces.filter(isClause).map((one, i, all) => ({ ...one, to: all[i + 1]?.from ?? end }));
}

/** In "the list is accurate and names each guest", the first clause holds the subject of the second. */
const leansBack = (words: Words, { start }: Clause): boolean =>
  isTensed(words[start]) || words[start]?.form === 'VBG' || GRAMMAR.at(words, start, 'relative') !== undefined;

export function provisosIn(words: Words): Stretch[] {
  const clauses = clausesIn(words);
  const isBinding = (clause: Clause): boolean =>
    hasMatch(BINDING_WORDS, wordsOf(words, clause)) && !hasMatch(OPEN_QUESTIONS, wordsOf(words, clause));
  const isRelative = ({ start }: Clause): boolean => GRAMMAR.at(words, start, 'relative') !== undefined;
  function isIdle(clause: Clause, i: number): boolean {
    const next = clauses[i + 1];
    const turn = clauses.slice(0, i + 1).findLastIndex(({ from }) => from === 0 || words[from]?.text === ';');
    // In "if it is torn, the price does not change", the clause is one case of a decision.
    const isFree = isRelative(clause) ? !isBinding(clause) : !clauses.slice(turn, i + 1).some(isBinding);
    const isNeeded = next !== undefined && !leansBack(words, clause) && leansBack(words, next) && !isIdle(next, i + 1);
    return isFree && hasMatch(PROVISOS, wordsOf(words, clause)) && !isNeeded;
  }
  const idle = clauses.filter(isIdle);
  if (idle.length === clauses.length) return [{ from: 0, to: words.length }];
  // What is left must not open with the "and" that tied it to a proviso.
  const first = clauses.find((one) => !idle.includes(one));
  return [
    ...(first && first.from > 0 ? [{ from: 0, to: first.start }] : []),
    ...idle.filter(({ from }) => from > (first?.from ?? 0)),
  ];
}
