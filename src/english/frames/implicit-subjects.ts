// Who or what a clause is about, where it does not say.
import type { Atom, Frame, Link, Role } from './frame.js';
import { mainAtoms, mapMainAtoms, membersOf, roleFor, roleOf, subjectRole } from './walk.js';

/** A clause with no subject borrows one: in "before leaving, he writes it" he leaves, and in "if torn, mend it" it is torn. */
export function supplySubject(subordinate: Frame, main: Frame, marker?: Link['marker']): Frame {
  const [host] = mainAtoms(main);
  if (!host) return subordinate;
  return mapMainAtoms(subordinate, (atom): Atom => {
    const isGiven = atom.kind === 'event' && atom.passive && (roleOf(atom, 'object')?.span.start ?? 0) > atom.at.start;
    // "When finished, press Send" is about the work before.
    const isDone =
      atom.kind === 'event'
        ? atom.passive && atom.senses.includes('completing')
        : atom.kind === 'state' && atom.senses.includes('over');
    if (
      (isDone && host.tense === 'order' && marker !== 'until' && marker !== 'if') ||
      (subjectRole(atom) && !(isGiven && !roleOf(atom, 'recipient'))) ||
      (atom.kind === 'state' && (atom.senses.includes('impersonal') || atom.predicate === ''))
    )
      return atom;
    const acts = atom.kind === 'event' && !atom.passive;
    const isMode = atom.kind === 'state' && membersOf(atom.value).some(({ senses }) => senses.includes('state'));
    // In "while on duty, the guard carries a radio", the guard is on duty.
    const isOfMind = atom.kind === 'state' && membersOf(atom.value).some(({ senses }) => senses.includes('plight'));
    const isSituation =
      isOfMind || (marker === 'while' && atom.kind === 'state' && roleOf(host, 'actor') !== undefined);
    const lender =
      atom.tense === 'gerund' && !acts
        ? subjectRole(host)
        : acts || isMode || isSituation
          ? roleOf(host, 'actor', 'subject')
          : (roleOf(host, 'object', 'subject') ??
            (host.kind === 'event' && host.undergone ? roleOf(host, 'actor') : undefined));
    // In "if approved, the office buys the tools", it is something told of before that is approved.
    const isEarlier =
      !acts &&
      atom.span.end < host.span.start &&
      host.kind === 'event' &&
      !host.passive &&
      host.tense !== 'order' &&
      lender?.name === 'object' &&
      !membersOf(lender.filler)[0]?.pronoun &&
      !membersOf(lender.filler)[0]?.possessor &&
      atom.tense === 'participle';
    const name = atom.kind !== 'event' ? 'subject' : acts ? 'actor' : isGiven ? 'recipient' : 'object';
    const roles: Role[] = lender && !isEarlier ? [roleFor(name, lender.filler), ...atom.roles] : [...atom.roles];
    const isAddressed = host.tense === 'order' || host.marks.includes('addressed');
    return { ...atom, roles, marks: isAddressed ? [...atom.marks, 'addressed'] : atom.marks };
  });
}

/** In "it is stored within an hour of being picked", it is picked. */
export const withDeadlineSubject = (atom: Atom): Atom =>
  atom.deadline?.from
    ? { ...atom, deadline: { ...atom.deadline, from: supplySubject(atom.deadline.from, atom) } }
    : atom;
