// The ways in which a text says how things are, and so sets the scene for its steps.

import type { Atom } from '../../english/frames/frame.js';
import { membersOf, mentionAs, mentionsIn, roleOf, subjectOf } from '../../english/frames/walk.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { isGeneric, relationshipsIn } from '../discourse/kinds.js';
import { isStateNoun, startOf } from '../setting/changes.js';
import { type Claim, isAboutProcess, isAbsent, isDenied, linked, means, participantsOf } from './claims.js';

export type DeclarationForm =
  /** "A guest is a person." */
  | 'kind'
  /** "The priority is routine, urgent or flash." */
  | 'values'
  /** "A loan is risky if the borrower is bankrupt." */
  | 'definition'
  /** "The controller starts in Idle mode." */
  | 'start'
  /** "The review takes three days." */
  | 'duration'
  /** "It handles one event at a time": what holds of every program anyway. */
  | 'assumption';

function isDefinition(claim: Claim): boolean {
  const { atom } = claim;
  const subject = subjectOf(atom);
  if (!subject || atom.modal || atom.tense !== 'present' || subject.pronoun || !isGeneric(subject)) return false;
  if (atom.kind === 'event')
    return means(atom, 'defining') && atom.passive && (roleOf(atom, 'as') ?? atom.result ?? atom.content) !== undefined;
  if (atom.kind !== 'state' || atom.marks.includes('becoming')) return false;
  const isSpelledOut =
    atom.predicate === '' &&
    membersOf(atom.value).some(
      (one) => one.restrictions.length > 0 && (one.noun === subject.noun || one.senses.includes('substitute')),
    );
  return (
    (linked(claim, 'if', 'when', 'only-if').length > 0 && atom.predicate !== '' && !atom.value && !atom.content) ||
    (isSpelledOut && subject.modifiers.length > 0)
  );
}

function isAssumption(claim: Claim): boolean {
  const { atom } = claim;
  const mentions = [...participantsOf(atom), ...(atom.kind === 'state' ? membersOf(atom.value) : [])];
  const isOneState = mentions.some(({ senses, count }) => senses.includes('state') && count?.[0]?.value === 1);
  const isInTurn = atom.marks.includes('at-once') || linked(claim, 'before').length > 0;
  const ofEvents =
    mentions.some(({ senses }) => senses.includes('event')) ||
    (atom.content !== undefined && means(atom, 'completing'));
  const isClosed =
    (isDenied(atom) || atom.marks.includes('only')) &&
    mentions.some(
      (one) =>
        (one.senses.includes('state') && !isStateNoun(one) && one.modifiers.length === 0) ||
        one.senses.includes('transition'),
    ) &&
    !atom.modal;
  const isOpenTime = means(atom, 'lasting') && atom.duration?.bounds.length === 0 && atom.content !== undefined;
  const actor = mentionAs(atom, 'actor');
  const isBetweenSteps = mentionAs(atom, 'between')?.senses.includes('task') === true && isDenied(atom);
  const isSeamless = isBetweenSteps || (actor?.senses.includes('step') === true && actor.determiner === 'each');
  const isOneEvent =
    means(atom, 'handling') &&
    mentionsIn(atom).some(({ senses, count }) => senses.includes('event') && count?.[0]?.value === 1);
  // "An alarm may be sounding" says what the world can do, as it can anyway.
  const isPossible =
    (atom.modal === 'may' || atom.modal === 'can') &&
    ((atom.tense === 'progressive' && !subjectOf(atom)?.count) || subjectOf(atom)?.senses.includes('kind') === true) &&
    !isDenied(atom);
  const isAll =
    !atom.modal &&
    claim.links.length === 0 &&
    mentions.some(
      (one) =>
        isAbsent(one) &&
        one.text
          .split(' ')
          .concat(
            one.modifiers.map(({ word }) => word),
            atom.remarks.map(({ text }) => text),
          )
          .some((word) => INTERACTION_WORDS.of(word).includes('further')),
    );
  return (
    isAll ||
    isOneState ||
    isOneEvent ||
    isPossible ||
    (means(atom, 'handling') && isInTurn && ofEvents) ||
    isClosed ||
    isOpenTime ||
    isSeamless
  );
}

export const isLasting = (atom: Atom): boolean =>
  atom.kind === 'event' &&
  means(atom, 'lasting') &&
  atom.duration !== undefined &&
  !roleOf(atom, 'object') &&
  atom.tense !== 'order' &&
  !atom.passive;

/** `listsValues` says whether an atom is among those from which an enumeration was read. */
export function declarationFormOf(claim: Claim, listsValues: (atom: Atom) => boolean): DeclarationForm | undefined {
  const { atom } = claim;
  if (atom.tense === 'order') return isDenied(atom) && isAssumption(claim) ? 'assumption' : undefined;
  if (!isAboutProcess(atom) && startOf(claim)) return 'start';
  if (isAssumption(claim)) return 'assumption';
  if (isLasting(atom)) return 'duration';
  if (listsValues(atom)) return 'values';
  if (isDefinition(claim)) return 'definition';
  return claim.links.length === 0 && relationshipsIn(atom).length > 0 ? 'kind' : undefined;
}
