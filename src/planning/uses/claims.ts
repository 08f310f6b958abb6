// A claim is one thing that a sentence asserts, with the links over it. "If it is torn, she mends and files it" has
// two, each under the "if".
import type { Atom, Event, Frame, Link, Marker, Mention, VerbSense } from '../../english/frames/frame.js';
import { isAtom, membersOf, mentionAs, roleOf, subjectOf } from '../../english/frames/walk.js';

export interface Claim {
  readonly atom: Atom;
  readonly links: readonly Link[];
}

export function claimsIn(frame: Frame, links: readonly Link[] = []): Claim[] {
  if (frame.kind === 'link') return claimsIn(frame.main, [...links, frame]);
  if ('operands' in frame) return frame.operands.flatMap((one) => claimsIn(one, links));
  return isAtom(frame) ? [{ atom: frame, links }] : [];
}

export const linked = ({ links }: Claim, ...markers: Marker[]): Link[] =>
  links.filter(({ marker }) => markers.includes(marker));

/** Whether a frame is an event whose verb is in one of these classes of `english/lexicon/senses.ts`. */
export const means = (frame: Frame | undefined, ...senses: VerbSense[]): boolean =>
  frame?.kind === 'event' && frame.senses.some((sense) => senses.includes(sense));

/** The mentions that fill its own roles. */
export function participantsOf({ roles }: Atom): Mention[] {
  const mentions: Mention[] = [];
  for (const { filler } of roles) mentions.push(...membersOf(filler));
  return mentions;
}

export const isAbsent = ({ determiner, pronoun }: Mention): boolean =>
  determiner === 'no' || pronoun === 'nobody' || pronoun === 'nothing';

/** "It is not paid" and "no invoice is paid" both deny. */
export const isDenied = (atom: Atom): boolean =>
  atom.negated !==
  atom.roles.some(
    ({ senses, filler }) =>
      senses.length === 0 &&
      (membersOf(filler).some(isAbsent) ||
        (filler.kind === 'coordination' && filler.conjunction === 'nor' && !atom.negated)),
  );

/** It says how things are, and is no action. "Include the date" and "it must be included" ask for an action all the same. */
export function isStative(atom: Atom): boolean {
  if (atom.kind !== 'event') return true;
  const isYours = atom.senses.includes('doable') && subjectOf(atom)?.pronoun === 'reader';
  const isAskedFor = atom.tense === 'order' || ((atom.passive || isYours) && atom.modal !== undefined);
  return atom.senses.includes('stative') && !(isAskedFor && !atom.senses.includes('pointing'));
}

export const isActivity = (frame: Frame): frame is Event => frame.kind === 'event' && !isStative(frame);

export const isProcess = (mention: Mention | undefined): boolean =>
  mention?.senses.includes('process') === true && !mention.pronoun;

export const isAboutProcess = (atom: Atom): boolean => isProcess(subjectOf(atom));

/** "The sample passes" says how a test came out, and tells no step. */
export const isOutcome = (atom: Atom): boolean =>
  means(atom, 'passing', 'failing') &&
  atom.roles.length === 1 &&
  subjectOf(atom) !== undefined &&
  roleOf(atom, 'actor') !== undefined;

/** "Some accounts are frozen" says how things may be. */
export function isOfSome(atom: Atom): boolean {
  const subject = subjectOf(atom);
  return (
    subject?.plural === true &&
    subject.determiner === 'indefinite' &&
    !subject.count &&
    subject.restrictions.length === 0
  );
}

/** "It must do so within 10 ms" is a limit on the step before. */
export function timesEarlierStep(frame: Frame): boolean {
  if (frame.kind !== 'event' || !frame.deadline || frame.deadline.from || frame.negated) return false;
  const object = mentionAs(frame, 'object');
  return means(frame, 'happening')
    ? subjectOf(frame)?.pronoun !== undefined
    : means(frame, 'light') && (!object || object.pronoun === 'this');
}
