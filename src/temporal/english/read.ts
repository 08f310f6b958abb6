// An English sentence as LTL. It is read into the frames of a procedure, and those into a formula.
import { CUES, MARKERS } from '../../english/lexicon/connectives.js';
import { DETERMINERS, GRAMMAR, MODALS } from '../../english/lexicon/function-words.js';
import { PROPOSITIONS } from '../../english/lexicon/temporal.js';
import type { Model } from '../../english/syntax/model.js';
import { InputError } from '../../source/finding.js';
import { LIMITS } from '../../source/limits.js';
import { always, and, type Formula, implies, not, or, subformulas } from '../formula.js';
import { inOrder } from './adverbials.js';
import { type Meaning, withNames, withoutPronouns } from './claim.js';
import { readFrames } from './framed.js';
import { meaningOf } from './meaning.js';
import { Unread, unread } from './reading.js';
import type { Word } from './word.js';
import { wordsOf } from './words.js';

/** ", and if …" and "and every …, …" start a statement of their own. */
function startsStatement(words: readonly Word[], at: number): boolean {
  const start = words.findIndex(({ shown }, i) => i >= at && shown);
  const isConditional = MARKERS.at(words, start, 'if', 'when', 'whenever', 'while', 'after') !== undefined;
  const hasMain = words.slice(start).some(({ lower }) => lower === ',' || lower === 'then');
  return (
    (isConditional && hasMain) ||
    DETERMINERS.at(words, start, 'each') !== undefined ||
    words[at]?.adverbial?.isWide === true
  );
}

const trimmed = (words: readonly Word[]): readonly Word[] =>
  [',', ';'].includes(words.at(-1)?.lower ?? '') || GRAMMAR.at(words, words.length - 1, 'and')
    ? trimmed(words.slice(0, -1))
    : words;

/** The grammar reads one statement at a time, so a sentence of several is cut first. */
function statementsMeaning(words: readonly Word[], model: Model): Meaning {
  const read = (start: number, end?: number): Meaning => statementsMeaning(trimmed(words.slice(start, end)), model);
  const find = (test: (at: number) => unknown): number => words.findIndex((_, at) => at > 0 && test(at));
  const wide = words.findIndex(({ adverbial }) => !adverbial?.isWide);
  const otherwise = find((at) => GRAMMAR.at(words, at, 'else') && words[at - 1]?.lower !== 'or');
  const stop = find((at) => words[at]?.lower === ';' && (otherwise < at || otherwise > at + 2));
  if (stop > 0) return and(read(0, stop), read(CUES.at(words, stop + 1, 'filler')?.end ?? stop + 1));
  const joint = find((at) => GRAMMAR.at(words, at, 'and', 'or', 'but') && startsStatement(words, at + 1));
  if (joint > 0 && (otherwise < 0 || otherwise < joint))
    return (GRAMMAR.at(words, joint, 'or') ? or : and)(read(0, joint), read(joint + 1));
  if (otherwise > 0 && wide > 0)
    return inOrder(
      words.slice(0, wide).flatMap(({ adverbial }) => adverbial ?? []),
      read(wide),
    );
  if (otherwise > 0) {
    const first = read(0, otherwise);
    const second = read(otherwise + (words[otherwise + 1]?.lower === ',' ? 2 : 1));
    return first.kind === 'implies' ? and(first, implies(not(first.left), second)) : unread();
  }
  const sentence = readFrames(words, model) ?? unread();
  return meaningOf(sentence, sentence.frame, { start: 0, end: sentence.words.length });
}

const isMomentary = (meaning: Meaning): boolean =>
  subformulas(meaning).every(({ kind }) => !['always', 'eventually', 'until', 'unless', 'release'].includes(kind));

/** A requirement speaks of every moment: "if a holds, b holds next" is not about the first one alone. */
function applyToEveryMoment(meaning: Meaning, isDuty: boolean): Meaning {
  if (meaning.kind === 'implies' || meaning.kind === 'iff')
    return isMomentary(meaning.left) ? always(meaning) : meaning;
  if (isDuty && isMomentary(meaning) && !subformulas(meaning).some(({ kind }) => kind === 'next'))
    return always(meaning);
  return meaning.kind === 'and' ? and(...meaning.operands.map((part) => applyToEveryMoment(part, false))) : meaning;
}

const statesDuty = (words: readonly Word[]): boolean =>
  (DETERMINERS.at(words, 0, 'no')?.end === 1 && words[0]?.lower === 'no') ||
  words.some(
    (_, at) =>
      MODALS.at(words, at, 'must', 'shall', 'should', 'need') ??
      (MODALS.at(words, at, 'may', 'can', 'will') && words[at + 1]?.adverbial?.name === 'not'),
  );

const HINT = 'say when each thing must hold, as in "Whenever the door opens, the alarm eventually rings."';

export const unreadable = (text: string, why: string, hint = HINT): InputError =>
  new InputError(why, { text, span: { start: 0, end: text.length } }, hint);

function meaningOfAll(text: string, words: readonly Word[], model: Model): Meaning {
  try {
    return /[^\p{L}\p{M}\p{N}\s,;:.!"“”`'’_-]/u.test(text) || words.length === 0
      ? unread()
      : statementsMeaning(words, model);
  } catch (error) {
    throw error instanceof Unread ? unreadable(text, 'this could not be read as a temporal property') : error;
  }
}

/** Throws an `InputError` rather than guess at words that nothing accounts for. */
export function readClaims(text: string, model: Model): Meaning {
  if (text.trim().split(/\s+/).length > LIMITS.sentenceWords)
    throw unreadable(text, `it is past the limit of ${LIMITS.sentenceWords} words`);
  const words = wordsOf(text);
  const meaning = meaningOfAll(text, words, model);
  const sentence = words.map(({ shown }) => shown).join(' ');
  if (words.some(({ adverbial }) => adverbial?.name === 'at-start')) return withoutPronouns(meaning, sentence);
  const whole = applyToEveryMoment(meaning, statesDuty(words));
  if (whole.kind === 'atom' && !PROPOSITIONS.at(words, words.length - 1, 'holds'))
    throw unreadable(text, 'this does not say when anything holds');
  return withoutPronouns(whole, sentence);
}

/** With a name for each claim. */
export const readEnglish = (text: string, model: Model): Formula => withNames(readClaims(text, model));
