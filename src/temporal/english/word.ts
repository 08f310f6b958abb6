import { GRAMMAR, MODALS } from '../../english/lexicon/function-words.js';
import { type CHOICES, PROPOSITIONS, type TEMPORAL_MARKERS } from '../../english/lexicon/temporal.js';
import type { ClassOf, Spelled } from '../../english/lexicon/word-classes.js';
import type { TimeAdverbial } from './adverbials.js';

export interface Word extends Spelled {
  /** What the grammar is shown. It is empty for a word that is lifted out. */
  readonly shown: string;
  readonly isLetter?: boolean;
  readonly count?: number;
  readonly adverbial?: TimeAdverbial;
  readonly marker?: ClassOf<typeof TEMPORAL_MARKERS>;
  readonly choice?: ClassOf<typeof CHOICES>;
  readonly isOpenEnd?: boolean;
}

/** Enough of a lemma for the lexicon to find "has to" and "is required to". */
const lemmaOf = (text: string): string =>
  GRAMMAR.of(text).find((name) => name === 'be' || name === 'have') ??
  (MODALS.of(text.slice(0, -1)).includes('need') ? 'need' : text);

export const plain = (text: string): Word => ({ lower: text, lemma: lemmaOf(text), shown: text });
export const LIFTED = plain('');

/** Gives each match of a rule in place of its words, from left to right. */
export function rewriteWords(
  words: readonly Word[],
  rule: (at: number) => { readonly end: number; readonly words: readonly Word[] } | undefined,
): Word[] {
  const all: Word[] = [];
  for (let at = 0; at < words.length; ) {
    const found = rule(at) ?? { end: at + 1, words: [words[at] as Word] };
    all.push(...found.words);
    at = found.end;
  }
  return all;
}

export const startsPredicate = (words: readonly Word[], at: number): boolean =>
  (PROPOSITIONS.at(words, at, 'holds', 'lasting', 'becoming', 'takes-place', 'stops') ??
    GRAMMAR.at(words, at, 'be', 'have', 'do', 'get') ??
    MODALS.at(words, at, 'must', 'shall', 'will', 'should', 'may', 'can', 'might')) !== undefined;
