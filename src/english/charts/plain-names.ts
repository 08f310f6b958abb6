// Names of states that have no capital: "a *pending* permit becomes *active*". Only their places show what they are.

import { participle } from '../participle.js';
import type { Lexeme } from '../trees/lexeme.js';
import { skipBack } from './phrases.js';
import { type ChartVocabulary, isInClass } from './slots.js';

type Words = readonly Lexeme[];

const isDescribing = (word: Lexeme | undefined): boolean =>
  word !== undefined &&
  !isInClass(word, 'idle', 'as', 'state', 'article', 'initial', 'final', 'be', 'placing', 'moving') &&
  (word.pos === 'ADJ' || word.form === 'VBN' || /\p{L}{2}(ed|ing)$/u.test(word.lower));

/** The noun of "a rejected lot" or "an active or frozen card", if this is one of its describing words. */
function describedAt(words: Words, at: number): string | undefined {
  const noun = words[at + (isInClass(words[at + 1], 'or') ? 3 : 1)];
  const isOpened =
    isInClass(words[at - 1], 'article') || (isInClass(words[at - 1], 'or') && isDescribing(words[at - 2]));
  return isOpened && isDescribing(words[at]) && noun && !isInClass(noun, 'or', 'and') && /^\p{L}/u.test(noun.text)
    ? noun.lemma
    : undefined;
}

/** Whether the words before it say that the bearer starts so, is so, or goes there. */
function isGoalAt(words: Words, at: number, bearer: string): boolean {
  const lead = skipBack(words, at, 'as', 'idle') - 1;
  const isBearer = (i: number): boolean => words[i]?.lemma === bearer || words[i]?.lower === 'it';
  if (!isDescribing(words[at]) || (words[at + 1]?.pos === 'NOUN' && !isInClass(words[at + 1], 'state'))) return false;
  // "…becomes released if it passes, and *rejected* if it fails"
  if (isInClass(words[lead], 'or', 'and') && words[lead - 1]?.text === ',')
    return words.some((word, i) => i < lead && word.lemma === 'become');
  if (isInClass(words[lead], 'or')) return isGoalAt(words, lead - 1, bearer);
  // "When it is tapped" tells of a cause, and of no state.
  const subject = skipBack(words, lead, 'may', 'have', 'which') - 1;
  const isCause = words[subject]?.lower === 'it' && ['when', 'if'].includes(words[subject - 1]?.lower ?? '');
  if (isInClass(words[lead], 'be')) return isBearer(subject) && !isCause && !isInClass(words[at + 1], 'article');
  return (
    isInClass(words[lead], 'to', 'from', 'starting') ||
    words[lead]?.lemma === 'become' ||
    (lead === at - 1 && isBearer(lead) && isInClass(words[lead - 1], 'placing'))
  );
}

/** Where one noun keeps being described so, and three sentences say where it goes, all those words are names. */
export function plainNamesIn(sentences: readonly Words[]): ChartVocabulary['nameEnd'] {
  const nouns = sentences.flatMap((words) => words.flatMap((_, at) => describedAt(words, at) ?? []));
  const bearer = nouns.find((noun) => nouns.filter((other) => other === noun).length > 1);
  // "Suspends a valid licence" says where it goes, if there is "a suspended licence" too.
  const described = sentences.flatMap((words) =>
    words.filter((_, at) => describedAt(words, at) === bearer).map(({ lower }) => lower),
  );
  const isMove = (words: Words, at: number): boolean =>
    describedAt(words, at + 2) === bearer && described.includes(participle(words[at]?.lemma ?? ''));
  const goals = bearer
    ? sentences.filter((words) => words.some((_, at) => isGoalAt(words, at, bearer) || isMove(words, at)))
    : [];
  // Nothing ever becomes "shipping", so that word of "a shipping label" is part of the thing's name.
  const isState = (word: string): boolean =>
    !word.endsWith('ing') ||
    goals.some((words) => words.some(({ lower }, at) => lower === word && isGoalAt(words, at, bearer ?? '')));
  return (words, at) =>
    bearer &&
    goals.length > 2 &&
    ((describedAt(words, at) === bearer && isState(words[at]?.lower ?? '')) || isGoalAt(words, at, bearer))
      ? at + 1
      : undefined;
}
