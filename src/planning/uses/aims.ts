// The ways in which a text says what its steps are for.
import type { Atom, Frame } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, membersOf, mentionAs, roleOf, subjectOf } from '../../english/frames/walk.js';
import { AIM_WORDS } from '../../english/lexicon/references.js';
import { type Claim, isDenied, linked, means } from './claims.js';

/** The state that an event is to bring about: "ensure that it is locked", "have the door locked". */
export function stateSoughtBy(frame: Frame): Frame | undefined {
  if (frame.kind !== 'event' || isDenied(frame)) return undefined;
  if (means(frame, 'ensuring')) return frame.content?.kind === 'that' ? frame.content.frame : undefined;
  const [result] = membersOf(frame.result);
  const object = roleOf(frame, 'object');
  if (result?.adjectival && object && AIM_WORDS.of(frame.verb).includes('achieving')) {
    const roles = [{ ...object, name: 'subject' }];
    return { ...frame, kind: 'state', predicate: result.word, senses: [], modal: undefined, roles };
  }
  const [state] = AIM_WORDS.of(frame.verb).includes('achieving')
    ? (mentionAs(frame, 'object')?.restrictions ?? [])
    : [];
  return state && mainAtoms(state).every(({ tense }) => tense === 'participle' || tense === 'gerund')
    ? state
    : undefined;
}

const hasSubject = (atom: Atom, name: 'aim' | 'means'): boolean =>
  AIM_WORDS.of(subjectOf(atom)?.noun ?? '').includes(name);

/** "The aim is that it is locked", "This routine ensures that it is locked." */
export function aimStatedBy(atom: Atom): Frame | undefined {
  const isAim = hasSubject(atom, 'aim');
  if (isAim && atom.kind === 'state' && atom.content?.kind === 'that' && !atom.negated) return atom.content.frame;
  const subject = subjectOf(atom);
  const isTheSteps = subject?.pronoun === 'this' || (hasSubject(atom, 'means') && subject?.modifiers.length === 0);
  return isAim || isTheSteps ? stateSoughtBy(atom) : undefined;
}

/** It states an aim and asks for no step. "This is done so that it is locked" has its aim in a link. */
export const statesAim = (claim: Claim): boolean =>
  aimStatedBy(claim.atom) !== undefined ||
  (linked(claim, 'goal').length > 0 &&
    means(claim.atom, 'light') &&
    (mentionAs(claim.atom, 'object')?.pronoun === 'this' || hasSubject(claim.atom, 'means')));

/** The aim that hangs on a step: "To ensure that it is locked, …", "…to make sure that it is locked". */
export function aimAttachedTo(frame: Frame): Frame | undefined {
  if (frame.kind === 'link')
    return frame.marker === 'purpose' || frame.marker === 'with' ? stateSoughtBy(frame.subordinate) : undefined;
  return isAtom(frame) && frame.content?.kind === 'infinitive' ? stateSoughtBy(frame.content.frame) : undefined;
}
