// Turns of phrase whose grammar hides who does what. Each gives the frame that the plain wording would give.
import { ADJECTIVES, VERB_BY_OBJECT, VERB_OF_IDIOM, VERBS } from '../lexicon/senses.js';
import type { Atom, Event, Filler, Frame, Mention, Modal, Role } from './frame.js';
import type { Line } from './line.js';
import { roleFor } from './roles.js';
import { mainAtoms, mapMainAtoms, membersOf, mentionAs, ownerOf, roleOf, subjectOf } from './walk.js';

type Idiom = (atom: Atom, line: Line) => Frame | undefined;

const without = (roles: readonly Role[], ...dropped: (Role | undefined)[]): Role[] =>
  roles.filter((role) => !dropped.includes(role));

const withVerb = (event: Event, verb: string): Event => ({ ...event, verb, senses: VERBS.of(verb) });

/** The clause inside a host, with the host's tense and force. */
function lifted(host: Atom, inner: Frame, modal: Modal | undefined, actor?: Filler, denies = host.negated): Frame {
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
  const isNeeded = atom.kind === 'event' && atom.passive && atom.senses.includes('needing');
  const senses = [
    ...(atom.kind === 'state' ? atom.senses : []),
    ...ADJECTIVES.of(noun?.word ?? ''),
    ...(noun?.modifiers.flatMap((one) => one.senses) ?? []),
  ];
  const force = isAdvised
    ? 'should'
    : isNeeded || noun?.senses.includes('task')
      ? 'must'
      : FORCES.find((one) => senses.includes(one));
  if (!force || (force === 'may' && content.kind === 'that')) return undefined;
  const isHedged = atom.modal === 'may' || atom.modal === 'might';
  const modal = isHedged ? 'may' : force === 'never' ? 'must' : force === 'must' && atom.negated ? 'need' : force;
  const inner = mapMainAtoms(content.frame, (one) => ({
    ...one,
    roles: one.roles.filter(({ filler }) => filler !== subjectOf(atom)),
  }));
  return lifted(atom, inner, modal, noun && ownerOf(noun), atom.negated !== (force === 'never'));
};

/** "We recommend that you sign it." */
const recommendation: Idiom = (atom) => {
  const isOurs = atom.kind === 'event' && atom.senses.includes('recommending') && subjectOf(atom)?.pronoun === 'we';
  if (!isOurs || !atom.content) return undefined;
  const inner = mapMainAtoms(atom.content.frame, (one) => ({
    ...one,
    roles: one.roles.filter(({ filler }) => filler !== subjectOf(atom)),
  }));
  return lifted({ ...atom, tense: 'order' }, inner, 'should');
};

/** "We expect drivers to sign in." */
const demand: Idiom = (atom) => {
  const isOurs = atom.kind === 'event' && atom.senses.includes('demanding') && subjectOf(atom)?.pronoun === 'we';
  const isAsked = atom.content?.kind === 'infinitive' && roleOf(atom, 'object') && !atom.negated;
  return isOurs && isAsked ? lifted(atom, atom.content.frame, 'must') : undefined;
};

/** The step that a noun names: "the delivery of the suit". */
export function eventNamedBy(
  noun: Mention,
  base: Omit<Event, 'kind' | 'at' | 'verb' | 'senses' | 'passive' | 'roles'>,
): Event {
  const patient = noun.verb === undefined ? undefined : noun.attachments.find(({ name }) => name === 'of');
  const verb = patient && noun.verb ? noun.verb : 'perform';
  const others = patient
    ? without(noun.attachments, patient).map((role) => (role.name === 'by' ? { ...role, name: 'actor' } : role))
    : [];
  return {
    ...base,
    kind: 'event',
    at: noun.at,
    verb,
    senses: VERBS.of(verb),
    passive: true,
    roles: [roleFor('object', patient?.filler ?? noun), ...others],
  };
}

/** "The first task is to read the meter", "the next step is a fitting". */
const task: Idiom = (atom) => {
  const subject = subjectOf(atom);
  if (!subject?.senses.includes('task') || subject.determiner !== 'definite') return undefined;
  if (atom.kind === 'event')
    return atom.modal === 'must' && !atom.passive
      ? { ...atom, roles: without(atom.roles, roleOf(atom, 'actor')) }
      : undefined;
  const [noun] = atom.kind === 'state' && atom.predicate === '' ? membersOf(atom.value) : [];
  const isOrdered = subject.modifiers.some(({ senses }) => senses.includes('ordinal'));
  const { span, text, logical, tense, negated, marks, remarks } = atom;
  return noun && isOrdered && !noun.pronoun
    ? eventNamedBy(noun, { span, text, logical, tense, negated, marks, remarks })
    : undefined;
};

/** "Use the portal to upload it", "works with the buyer to order the fish". */
const means: Idiom = (atom) => {
  if (atom.kind !== 'event' || !atom.senses.includes('using') || atom.content?.kind !== 'infinitive' || atom.negated)
    return undefined;
  const tool = roleOf(atom, 'object', 'with');
  if (!tool || (atom.passive && !atom.modal)) return undefined;
  const inner = mapMainAtoms(atom.content.frame, (one) => ({
    ...one,
    roles: [...one.roles.filter(({ filler }) => filler !== tool.filler), { ...tool, name: 'with', senses: [] }],
  }));
  return lifted(atom, inner, atom.modal);
};

/** "Carries out a check of the brakes", "takes care of the repair", "lets her know". */
const lightVerb: Idiom = (atom) => {
  if (atom.kind !== 'event') return undefined;
  const [object, noun] = [roleOf(atom, 'object'), mentionAs(atom, 'object')];
  const inner = atom.content && mainAtoms(atom.content.frame)[0];
  const paired = inner?.kind === 'event' ? VERB_OF_IDIOM.get(`${atom.verb} ${inner.verb}`) : undefined;
  if (paired) return { ...withVerb(atom, paired), ...(inner?.content && { content: inner.content }) };
  const meant = VERB_BY_OBJECT.get(`${atom.verb} ${noun?.noun}`);
  if (meant) return withVerb(atom, meant);
  const verb =
    VERB_OF_IDIOM.get(`${atom.verb} ${noun?.word}`) ?? (atom.senses.includes('light') ? noun?.verb : undefined);
  const patient = noun?.attachments.find(({ name }) => name === 'of');
  if (!verb || !patient || object?.filler !== noun) return undefined;
  return {
    ...withVerb(atom, verb),
    roles: atom.roles.map((role) => (role === object ? roleFor('object', patient.filler) : role)),
  };
};

/** "Puts the key in the safe and the slip in the drawer" is two steps with one verb. */
const gapping: Idiom = (atom) => {
  const [object, first, second] = atom.roles.slice(atom.roles.findIndex(({ name }) => name === 'object'));
  if (atom.kind !== 'event' || object?.name !== 'object' || first?.filler.kind !== 'coordination' || !second)
    return undefined;
  const [place, thing, ...more] = first.filler.members;
  const isParallel =
    first.name === second.name || (first.senses.includes('inside') && second.senses.includes('inside'));
  if (!place || !thing || more.length > 0 || !isParallel || first.filler.conjunction !== 'and') return undefined;
  const rest = without(atom.roles, object, first, second);
  const operands = [
    { ...atom, roles: [...rest, object, { ...first, filler: place }] },
    { ...atom, roles: [...rest, roleFor('object', thing), second] },
  ];
  return { kind: 'and', operands, span: atom.span, text: atom.text, logical: atom.logical };
};

/** Mends a slip such as "confirmes" or "sents", where a listed verb is one letter away. */
const misspelling: Idiom = (atom, { isListed, isVerb }) => {
  if (atom.kind !== 'event' || isListed(atom.verb) || isVerb(atom.verb)) return undefined;
  const meant = [atom.verb.slice(0, -1), `${atom.verb}e`].find(isListed);
  return meant === undefined ? undefined : withVerb(atom, meant);
};

/** "Is issued with a laptop" is being given one. */
const provision: Idiom = (atom) => {
  const [receiver, thing] = [roleOf(atom, 'object'), roleOf(atom, 'with')];
  if (atom.kind !== 'event' || !atom.senses.includes('providing') || !thing || roleOf(atom, 'recipient', 'to'))
    return undefined;
  const roles = [...(receiver ? [roleFor('recipient', receiver.filler)] : []), roleFor('object', thing.filler)];
  return { ...atom, roles: [...without(atom.roles, receiver, thing), ...roles] };
};

const IDIOMS: readonly Idiom[] = [
  provision,
  impersonal,
  recommendation,
  demand,
  task,
  means,
  lightVerb,
  gapping,
  misspelling,
];

export const withoutIdioms = (atom: Atom, line: Line): Frame =>
  IDIOMS.reduce<Frame | undefined>((found, idiom) => found ?? idiom(atom, line), undefined) ?? atom;
