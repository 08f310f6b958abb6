// The ways in which a text says what a word means, where that gives no condition that a program could test.

import type { Event, Mention, State } from '../../english/frames/frame.js';
import { isDescribed, mainAtoms, membersOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { GLOSSARIES } from '../../english/lexicon/connectives.js';
import { NOUNS } from '../../english/lexicon/senses.js';
import { isGeneric } from '../discourse/kinds.js';
import { type Claim, means } from './claims.js';
import type { SentencePlace } from './places.js';

/** The text marks it as a word: by quotation marks, by "the term", or by the title of its section. */
function isMarked({ text, modifiers }: Mention, { passage }: Sentence, { section }: SentencePlace): boolean {
  return (
    section.title.some((word) => GLOSSARIES.of(word).length > 0) ||
    [text, text.replace(/^\S+ /, '')].some((words) => passage.text.includes(`"${words}"`)) ||
    modifiers.some(({ word }) => NOUNS.of(word).includes('term'))
  );
}

/** "Night means the time after sunset", "a chip counts as minor", "a node is said to be idle if…". */
function isExplainedBy(event: Event, { links }: Claim, subject: Mention, marked: boolean): boolean {
  const isAny = marked || (isGeneric(subject) && !subject.pronoun);
  const isLikened = roleOf(event, 'as') !== undefined;
  if (!event.passive) {
    const meaning = roleOf(event, ...(marked ? ['object', 'to', 'for'] : ['object']));
    // Whoever counts the coins, or refers a case to someone, defines nothing.
    const isEquated =
      meaning !== undefined &&
      !event.content &&
      !means(event, 'counting') &&
      !(roleOf(event, 'object') && roleOf(event, 'to'));
    return isAny && means(event, 'denoting') && (meaning ? isEquated : isLikened);
  }
  if (means(event, 'defining'))
    return (isAny || links.length === 0) && (isLikened || roleOf(event, 'recipient') !== undefined);
  const isCalled =
    event.result !== undefined || (event.content !== undefined && mainAtoms(event.content.frame)[0]?.kind === 'state');
  return isAny && means(event, 'naming') && (isLikened || isCalled);
}

/** "A lease is the right to a locker", "wet grain is grain with…", "Master: a reference standard for gauges". */
function isDescribedBy(state: State, subject: Mention, marked: boolean, { passage }: Sentence): boolean {
  const [said] = state.predicate === '' && !state.marks.includes('becoming') ? membersOf(state.value) : [];
  if (!said || said.pronoun || subject.pronoun || roleOf(state, 'than')) return false;
  if (marked || (said.noun === subject.noun && subject.modifiers.length > 0 && isGeneric(subject))) return true;
  if (state.marks.includes('entry')) return said.determiner === 'indefinite' || said.determiner === 'any';
  const isOne = subject.determiner === 'indefinite' && !subject.plural && !subject.count && !isDescribed(subject);
  return isOne && subject.span.start === passage.span.start && (isDescribed(said) || state.roles.length > 1);
}

export function explainsTerm(claim: Claim, sentence: Sentence, place: SentencePlace): boolean {
  const { atom } = claim;
  const subject = subjectOf(atom);
  if (!subject || atom.modal || atom.negated || atom.tense !== 'present') return false;
  if (subject.pronoun === 'this' || subject.pronoun === 'it') return false;
  const marked = isMarked(subject, sentence, place);
  if (atom.kind === 'event') return isExplainedBy(atom, claim, subject, marked);
  return atom.kind === 'state' && claim.links.length === 0 && isDescribedBy(atom, subject, marked, sentence);
}
