// A "this" that stands for a step or a fact, and for no thing: "An operator who drops a gauge reports this."

import type { Atom } from '../../english/frames/frame.js';
import { roleOf, subjectOf } from '../../english/frames/walk.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import { THING } from '../../language/tree.js';
import { anything } from '../expressions.js';
import type { MentionMeaning } from './memory.js';
import { type Memory, meaningOfThing } from './memory.js';
import type { Occurrence } from './occurrences.js';

/** A longer clause would make too long a name. */
const MOST_WORDS = 8;

export function isAboutStep({ mention, possessive, clause: { atom } }: Occurrence): boolean {
  if (mention.pronoun !== 'this' || possessive || atom?.kind !== 'event') return false;
  const isCause =
    roleOf(atom, 'actor')?.filler === mention &&
    !atom.senses.includes('travelling') &&
    !atom.senses.includes('stative');
  return (
    isCause ||
    atom.senses.includes('light') ||
    atom.senses.includes('happening') ||
    REFERENCE_WORDS.of(atom.verb).includes('factual')
  );
}

/** The clause's words, with the noun in place of a "who". */
function wordsOfFact(atom: Atom, memory: Memory): string[] {
  const subject = subjectOf(atom);
  const [thing] = memory.meanings.get(subject?.at.start ?? -1)?.things ?? [];
  const words = atom.text.split(' ');
  return subject?.pronoun && thing ? [thing.words, ...words.slice(Number(words[0] === subject.text))] : words;
}

/** What a condition or a relative clause of its own sentence has just said is named by its words. Any other is left open. */
export function stepMeaning({ mention: { span }, place, clause }: Occurrence, memory: Memory): MentionMeaning {
  const before = memory
    .recent(12)
    .flatMap((one) => (one.sentence === memory.now.sentence && one.clause.atom !== clause.atom ? [one.clause] : []));
  const said =
    before.findLast(({ marker }) => marker === 'if' || marker === 'when') ??
    before.findLast(({ marker }) => marker === 'relative');
  const atom = place === 'subject' ? undefined : said?.atom;
  const words = atom ? wordsOfFact(atom, memory) : [];
  return words.length > 0 && words.length <= MOST_WORDS
    ? meaningOfThing(memory.things.implied(['fact that', ...words].join(' ').toLowerCase(), THING), span)
    : { term: anything(span), things: [], guessed: place !== 'subject' };
}
