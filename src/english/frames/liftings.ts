// Turns of phrase whose real step is the clause inside them: "it is necessary to *sign*". Each lifts that clause out.

import { MARKERS } from '../lexicon/connectives.js';
import { isFlowWord } from '../lexicon/flow.js';
import { ADJECTIVES, VERBS } from '../lexicon/senses.js';
import { participle } from '../participle.js';
import type { Atom, Frame, Modal, Role, RoleFiller } from './frame.js';
import type { SentenceReader } from './sentence-reader.js';
import { wordsIn } from './sentence-reader.js';
import {
  mainAtoms,
  mainFrames,
  mapMainAtoms,
  membersOf,
  mentionAs,
  nominalOf,
  ownerOf,
  roleFor,
  roleOf,
  subjectOf,
} from './walk.js';

export type Idiom = (atom: Atom, line: SentenceReader) => Frame | undefined;

export const withoutRoles = (roles: readonly Role[], ...dropped: (Role | undefined)[]): Role[] =>
  roles.filter((role) => !dropped.includes(role));

/** The clause inside a host, with the host's tense and force. */
function liftClause(
  host: Atom,
  inner: Frame,
  modal: Modal | undefined,
  actor?: RoleFiller,
  denies = host.negated,
): Frame {
  return mapMainAtoms(inner, (atom) => {
    const doer =
      actor && atom.kind === 'event' && !atom.passive && !roleOf(atom, 'actor') ? [roleFor('actor', actor)] : [];
    const fronted = host.roles.filter(({ span, senses }) => span.end < host.at.start && senses.length > 0);
    const tense = host.tense === 'order' || (atom.tense === 'order' && doer.length === 0) ? 'order' : 'present';
    const force = modal ?? atom.modal;
    return {
      ...atom,
      ...(atom === inner && { span: host.span, text: host.text }),
      tense,
      ...(force && { modal: force }),
      negated: atom.negated !== denies,
      marks: [...host.marks, ...atom.marks],
      roles: [...doer, ...atom.roles, ...fronted],
      remarks: [...host.remarks, ...atom.remarks],
    };
  });
}

const FORCES = ['never', 'must', 'should', 'may'] as const;

/** "It is necessary to sign", "it is the duty of the guard to lock it", "it is recommended that you sign". */
const impersonal: Idiom = (atom) => {
  const { content } = atom;
  if (!content || subjectOf(atom)?.pronoun !== 'it' || content.kind === 'whether' || content.kind === 'wh')
    return undefined;
  const [noun] = atom.kind === 'state' ? membersOf(atom.value) : [];
  const isAdvised = atom.kind === 'event' && atom.passive && atom.senses.includes('recommending');
  const isNeeded =
    atom.kind === 'event' && atom.passive && (atom.senses.includes('needing') || atom.senses.includes('demanding'));
  const isOwed = atom.kind === 'state' && atom.senses.includes('owed');
  const senses = [
    ...(atom.kind === 'state'
      ? atom.senses
      : atom.kind === 'event' && atom.passive
        ? ADJECTIVES.of(participle(atom.verb))
        : []),
    ...ADJECTIVES.of(noun?.word ?? ''),
    ...(noun?.modifiers.flatMap((one) => one.senses) ?? []),
  ];
  const force = isAdvised
    ? 'should'
    : isNeeded ||
        isOwed ||
        noun?.senses.includes('task') ||
        (noun?.senses.includes('policy') && !noun.modifiers.some((one) => one.senses.includes('should')))
      ? 'must'
      : FORCES.find((one) => senses.includes(one));
  if (!force || (force === 'may' && content.kind === 'that')) return undefined;
  const isHedged = atom.modal === 'may' || atom.modal === 'might';
  const modal = isHedged ? 'may' : force === 'never' ? 'must' : force === 'must' && atom.negated ? 'need' : force;
  const inner = mapMainAtoms(content.frame, (one) => ({
    ...one,
    roles: one.roles.filter(({ filler }) => filler !== subjectOf(atom)),
  }));
  // "It is a rule that guests *may* smoke."
  const hasOwn = noun?.senses.includes('policy') && mainAtoms(inner).every((one) => one.modal);
  return liftClause(
    atom,
    inner,
    hasOwn ? undefined : modal,
    isOwed ? atom.value : noun && ownerOf(noun),
    atom.negated !== (force === 'never'),
  );
};

/** "We recommend that you sign it." */
const recommendation: Idiom = (atom) => {
  const isOurs = atom.kind === 'event' && atom.senses.includes('recommending') && subjectOf(atom)?.pronoun === 'we';
  if (!isOurs || !atom.content) return undefined;
  const inner = mapMainAtoms(atom.content.frame, (one) => ({
    ...one,
    roles: one.roles.filter(({ filler }) => filler !== subjectOf(atom)),
  }));
  return liftClause({ ...atom, tense: 'order' }, inner, 'should');
};

/** "Make sure you lock it" asks for the locking, where "make sure it is locked" asks for a check. */
const reminder: Idiom = (atom) => {
  const isUrged = atom.kind === 'event' && atom.senses.includes('ensuring') && atom.tense === 'order' && !atom.negated;
  const inner = isUrged && atom.content?.kind === 'that' ? atom.content.frame : undefined;
  const isAction = (one: Frame): boolean =>
    one.kind === 'event' &&
    one.tense === 'present' &&
    !one.passive &&
    !one.modal &&
    !one.senses.includes('stative') &&
    subjectOf(one)?.pronoun === 'reader';
  return inner && mainFrames(inner).every(isAction) ? liftClause(atom, inner, atom.modal) : undefined;
};

/** "We expect drivers to sign in." */
const demand: Idiom = (atom) => {
  const isOurs = atom.kind === 'event' && atom.senses.includes('demanding') && subjectOf(atom)?.pronoun === 'we';
  const isAsked = atom.content?.kind === 'infinitive' && roleOf(atom, 'object') && !atom.negated;
  return isOurs && isAsked ? liftClause(atom, atom.content.frame, 'must') : undefined;
};

/** "Use the portal to upload it", "works with the buyer to order the fish". */
const instrument: Idiom = (atom) => {
  if (atom.kind !== 'event' || !atom.senses.includes('using') || atom.content?.kind !== 'infinitive' || atom.negated)
    return undefined;
  const tool = roleOf(atom, 'object', 'with');
  if (!tool || (atom.passive && !atom.modal)) return undefined;
  const inner = mapMainAtoms(atom.content.frame, (one) => ({
    ...one,
    roles: [...one.roles.filter(({ filler }) => filler !== tool.filler), { ...tool, name: 'with', senses: [] }],
  }));
  return liftClause(atom, inner, atom.modal);
};

/** "It must never be the case that both are open", "it must not happen that…" */
const beTheCase: Idiom = (atom) => {
  const isSo =
    atom.kind === 'state' ? atom.senses.includes('so') : atom.kind === 'event' && atom.senses.includes('happening');
  const inner = atom.content?.kind === 'that' ? atom.content.frame : undefined;
  const isBinding = atom.modal === 'must' || atom.modal === 'shall' || (atom.modal !== undefined && atom.negated);
  return isSo && isBinding && inner && subjectOf(atom)?.pronoun === 'it' && mainAtoms(inner).length === 1
    ? liftClause(atom, inner, atom.modal)
    : undefined;
};

/** "Opening the door is forbidden", "signing it is optional". */
const forbiddenGerund: Idiom = (atom) => {
  const clause = subjectOf(atom)?.clause;
  const word =
    atom.kind === 'event' && atom.passive ? participle(atom.verb) : atom.kind === 'state' ? atom.predicate : '';
  const senses = ADJECTIVES.of(word);
  const isBarred = senses.includes('never') ? !atom.negated : senses.includes('allowed') && atom.negated;
  return clause && isBarred
    ? liftClause({ ...atom, tense: 'order', roles: [] }, clause, 'must', undefined, true)
    : undefined;
};

/** "Have the deed signed" and "have each member vote" ask for the signing and the voting. */
const causative: Idiom = (atom) => {
  if (atom.kind !== 'event' || atom.verb !== 'have' || atom.negated || !['order', 'present'].includes(atom.tense))
    return undefined;
  const { content } = atom;
  // With a "to", it is a purpose: "have a talk to settle it".
  if (content)
    return content.kind === 'infinitive' && content.span.start === mainAtoms(content.frame)[0]?.at.start
      ? liftClause(atom, content.frame, atom.modal)
      : undefined;
  const object = mentionAs(atom, 'object');
  const [done, ...more] = object?.restrictions ?? [];
  if (!object || done?.kind !== 'event' || done.tense !== 'participle' || more.length > 0) return undefined;
  const roles = done.roles.map((role) =>
    role.name === 'object' ? roleFor('object', { ...object, restrictions: [] }) : role,
  );
  // "Has a form signed by a parent" only has it.
  const isCaused =
    atom.tense === 'order' ||
    (object.determiner === 'definite' &&
      done.roles.every(({ name, senses }) => name === 'object' || name === 'actor' || senses.includes('recipient')) &&
      !atom.modal);
  return !isCaused ? undefined : liftClause(atom, { ...done, roles }, undefined);
};

/** "Get it reviewed" asks for the review. */
const getPassive: Idiom = (atom, { words }) => {
  const [done] =
    atom.kind === 'event' && atom.senses.includes('procuring') && !atom.negated ? membersOf(atom.result) : [];
  const [word] = done ? wordsIn(words, done) : [];
  if (
    atom.kind !== 'event' ||
    word?.form !== 'VBN' ||
    !roleOf(atom, 'object') ||
    (atom.tense !== 'order' && (atom.tense !== 'present' || !mentionAs(atom, 'object')?.pronoun)) ||
    atom.result !== done
  )
    return undefined;
  const { result: _, ...rest } = atom;
  const roles = atom.roles
    .filter(({ name }) => name !== 'actor')
    .map((role) => (role.name === 'by' ? { ...role, name: 'actor' } : role));
  return { ...rest, at: word.span, verb: word.lemma, senses: VERBS.of(word.lemma), passive: true, roles };
};

const forceOfAllowed = (frame: Frame): Modal =>
  mainAtoms(frame).every((one) => one.kind === 'event' && isFlowWord(one.verb, 'recourse')) ? 'may' : 'must';

/** "She has three days from the order to answer" is a deadline, as is "she is given three days". */
const timeAllowed: Idiom = (atom) => {
  const { duration, content } = atom;
  const [limit, ...more] = duration?.bounds ?? [];
  if (
    atom.kind !== 'event' ||
    !(atom.verb === 'have' || (atom.passive && atom.senses.includes('giving') && atom.roles.length === 1)) ||
    content?.kind !== 'infinitive' ||
    !duration ||
    !limit ||
    more.length > 0 ||
    limit.operator.startsWith('>') ||
    atom.negated
  )
    return undefined;
  const origin = roleOf(atom, 'from');
  const { span, text, logical } = duration;
  const from = origin && nominalOf(origin.filler, origin);
  const deadline = {
    span,
    text,
    logical,
    limit: { value: limit.value, unit: limit.unit ?? '' },
    ...(from && { from }),
  };
  return liftClause(
    atom,
    mapMainAtoms(content.frame, (one) => ({ ...one, deadline })),
    forceOfAllowed(content.frame),
  );
};

/** "She has until Friday to answer" */
const dateAllowed: Idiom = (atom, { words }) => {
  const isDated = atom.remarks.some((one) => MARKERS.at(wordsIn(words, one), 0, 'until'));
  return atom.kind === 'event' &&
    atom.verb === 'have' &&
    isDated &&
    atom.content?.kind === 'infinitive' &&
    !atom.negated
    ? liftClause(atom, atom.content.frame, forceOfAllowed(atom.content.frame))
    : undefined;
};

/** "She needs the manager's approval to pay it" is "must not pay it without the approval". */
const prerequisite: Idiom = (atom) => {
  const [needed, { content, span, text }] = [mentionAs(atom, 'object'), atom];
  const isLeave =
    needed?.verb !== undefined && (isFlowWord(needed.verb, 'accepting') || isFlowWord(needed.verb, 'consenting'));
  if (
    atom.kind !== 'event' ||
    !atom.senses.includes('needing') ||
    atom.passive ||
    atom.negated ||
    !isLeave ||
    content?.kind !== 'infinitive'
  )
    return undefined;
  const subordinate = nominalOf(needed);
  const inner = mapMainAtoms(content.frame, (one) => ({
    ...one,
    roles: one.roles.filter(({ filler }) => filler !== needed),
  }));
  const main = liftClause(atom, inner, 'must', roleOf(atom, 'actor')?.filler, true);
  return { kind: 'link', marker: 'without', fronted: false, span, text, logical: true, subordinate, main };
};

/** "Must not allow a paper to be scheduled" forbids the scheduling. */
const refusedLeave: Idiom = (atom) => {
  const isLeave =
    atom.kind === 'event' && !atom.passive && atom.senses.includes('permitting') && roleOf(atom, 'object');
  const isBarred = atom.negated && (atom.modal === 'must' || atom.modal === 'shall');
  const inner = isLeave && isBarred && atom.content?.kind === 'infinitive' ? atom.content.frame : undefined;
  return inner && mainAtoms(inner).every((one) => one.kind === 'event' && !one.senses.includes('stative'))
    ? liftClause(atom, inner, atom.modal)
    : undefined;
};

export const LIFTINGS: readonly Idiom[] = [
  refusedLeave,
  impersonal,
  beTheCase,
  forbiddenGerund,
  recommendation,
  reminder,
  demand,
  causative,
  getPassive,
  timeAllowed,
  dateAllowed,
  prerequisite,
  instrument,
];
