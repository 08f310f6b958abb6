// An entry of a glossary: "Master: a reference standard", "Root cause - the reason for a fault".
import { CAPTIONS, CUES, TABLES } from '../lexicon/connectives.js';
import type { Lexeme } from '../trees/lexeme.js';
import type { Mention, State } from './frame.js';
import { bareMention } from './mentions.js';
import { isEnd, isPunctuationAt, type SentenceReader, wordingOf } from './sentence-reader.js';
import { isDescribed, membersOf, roleFor } from './walk.js';

const MOST_WORDS_IN_A_TERM = 4;

function termBefore(line: SentenceReader, mark: number): Mention | undefined {
  const words = line.words.slice(0, mark);
  const isNoun = ({ pos, asNoun, asAdjective }: Lexeme): boolean =>
    ['NOUN', 'PROPN', 'ADJ', 'X'].includes(pos) || (pos === 'VERB' && asNoun + asAdjective > 0);
  if (!words.every(isNoun) || CAPTIONS.at(words, 0) || TABLES.at(words, 0, 'beside') || CUES.at(line.words, 0))
    return undefined;
  const modifiers = words
    .slice(0, -1)
    .map(({ lower, span }) => ({ word: lower, kind: 'noun', senses: [], span }) as const);
  return { ...bareMention(line, 0, mark - 1, mark), modifiers };
}

/** The entry as "the term is…", if all that follows the mark is one noun phrase that says something of its noun. */
export function entryOf(line: SentenceReader): State | undefined {
  const mark = line.words
    .slice(0, MOST_WORDS_IN_A_TERM + 1)
    .findIndex(
      ({ attached }, at) =>
        at > 0 && (isPunctuationAt(line, at, ':') || (isPunctuationAt(line, at, '-–—') && !attached)),
    );
  const term = mark > 0 ? termBefore(line, mark) : undefined;
  const meaning = term && line.nounPhraseAt(mark + 1, 'subject');
  if (!term || !meaning || line.words.length - meaning.end > Number(isEnd(line, meaning.end))) return undefined;
  if (!membersOf(meaning.value).some(isDescribed)) return undefined;
  return {
    kind: 'state',
    ...wordingOf(line, 0, meaning.end),
    at: meaning.value.span,
    predicate: '',
    senses: [],
    value: meaning.value,
    roles: [roleFor('subject', term)],
    tense: 'present',
    negated: false,
    marks: ['entry'],
    remarks: [],
  };
}
