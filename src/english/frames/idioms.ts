// Turns of phrase whose grammar hides who does what. Each gives the frame that the plain wording would give.

import { VERB_BY_OBJECT, VERB_OF_IDIOM } from '../lexicon/derivations.js';
import { VERBS } from '../lexicon/senses.js';
import { gerund } from '../participle.js';
import type { Atom, Event, Frame, Mention, Role } from './frame.js';
import { gappedGiving, gapping } from './gapping.js';
import { type Idiom, LIFTINGS, withoutRoles } from './liftings.js';
import { bareMention } from './mentions.js';
import type { SentenceReader } from './sentence-reader.js';
import { assumingAsAction, includingAsAction, pricingAsAction, requiredProperty, stativePassive } from './statives.js';
import { mainAtoms, mapMainAtoms, membersOf, mentionAs, nominalOf, roleFor, roleOf, subjectOf } from './walk.js';

const withVerb = (event: Event, verb: string): Event => ({ ...event, verb, senses: VERBS.of(verb) });

/** The step that a noun names: "the delivery of the suit". */
export function eventNamedBy(
  noun: Mention,
  base: Omit<Event, 'kind' | 'at' | 'verb' | 'senses' | 'passive' | 'roles'>,
): Event {
  const patient = noun.verb === undefined ? undefined : noun.attachments.find(({ name }) => name === 'of');
  const verb = patient && noun.verb ? noun.verb : 'perform';
  const others = patient
    ? withoutRoles(noun.attachments, patient).map((role) => (role.name === 'by' ? { ...role, name: 'actor' } : role))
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
      ? {
          ...atom,
          roles: [
            ...(subject.possessor ? [roleFor('actor', subject.possessor)] : []),
            ...withoutRoles(atom.roles, roleOf(atom, 'actor')),
          ],
        }
      : undefined;
  const [noun] = atom.kind === 'state' && atom.predicate === '' ? membersOf(atom.value) : [];
  const isOrdered = subject.modifiers.some(({ senses }) => senses.includes('ordinal'));
  const { span, text, logical, tense, negated, marks, remarks } = atom;
  const doer = roleOf(atom, 'by');
  return noun && isOrdered && !noun.pronoun
    ? eventNamedBy(doer ? { ...noun, attachments: [...noun.attachments, doer] } : noun, {
        span,
        text,
        logical,
        tense,
        negated,
        marks,
        remarks,
      })
    : undefined;
};

/** "Carries out a check of the brakes", "takes care of the repair", "lets her know". */
const lightVerb: Idiom = (atom) => {
  if (atom.kind !== 'event') return undefined;
  const [object, noun] = [roleOf(atom, 'object'), mentionAs(atom, 'object')];
  const inner = atom.content && mainAtoms(atom.content.frame)[0];
  const paired = inner?.kind === 'event' ? VERB_OF_IDIOM.get(`${atom.verb} ${inner.verb}`) : undefined;
  const { content: _, ...outer } = atom;
  if (paired) return { ...withVerb(outer, paired), ...(inner?.content && { content: inner.content }) };
  const meant = VERB_BY_OBJECT.get(`${atom.verb} ${noun?.noun}`);
  // "Takes a look at it" has nothing left for its noun to do.
  if (meant)
    return { ...withVerb(atom, meant), roles: meant === noun?.noun ? withoutRoles(atom.roles, object) : atom.roles };
  const verb =
    VERB_OF_IDIOM.get(`${atom.verb} ${noun?.word}`) ?? (atom.senses.includes('light') ? noun?.verb : undefined);
  const patient = noun?.attachments.find(({ name }) => name === 'of');
  if (!verb || !patient || object?.filler !== noun) return undefined;
  return {
    ...withVerb(atom, verb),
    ...(atom.senses.includes('light') && noun && { at: noun.at }),
    roles: atom.roles.map((role) => (role === object ? roleFor('object', patient.filler) : role)),
  };
};

/** Mends a slip such as "confirmes", "sents" or "login", where a listed verb is one letter away. */
const misspelling: Idiom = (atom, { isListed, isVerb }) => {
  if (atom.kind !== 'event' || isListed(atom.verb) || isVerb(atom.verb)) return undefined;
  const apart = [2, 3, 4].map((length) => `${atom.verb.slice(0, -length)} ${atom.verb.slice(-length)}`);
  const meant = [atom.verb.slice(0, -1), `${atom.verb}e`, ...apart].find(isListed);
  return meant === undefined ? undefined : withVerb(atom, meant);
};

/** "Is issued with a laptop" is being given one. */
const issuedWith: Idiom = (atom) => {
  const [receiver, thing] = [roleOf(atom, 'object'), roleOf(atom, 'with')];
  // "With its pressure low" says how it is, and gives it nothing.
  if (
    membersOf(thing?.filler).some(
      ({ possessor, restrictions }) => possessor?.pronoun === 'it' && restrictions.length > 0,
    )
  )
    return undefined;
  if (atom.kind !== 'event' || !atom.senses.includes('providing') || !thing || roleOf(atom, 'recipient', 'to'))
    return undefined;
  const roles = [...(receiver ? [roleFor('recipient', receiver.filler)] : []), roleFor('object', thing.filler)];
  return { ...atom, roles: [...withoutRoles(atom.roles, receiver, thing), ...roles] };
};

/** "Approving a Draft order moves it to Approved" is "when it is approved, it is moved". */
const causingGerund: Idiom = (atom) => {
  const [actor, target] = [roleOf(atom, 'actor'), mentionAs(atom, 'to')];
  const clause = membersOf(actor?.filler)[0]?.clause;
  if (!clause || atom.kind !== 'event' || atom.modal || atom.senses.includes('stative')) return undefined;
  const presses = mainAtoms(clause).some((one) => one.kind === 'event' && one.senses.includes('pressing'));
  if (!presses && !(atom.senses.includes('changing') && target?.proper)) return undefined;
  const main = { ...atom, passive: true, roles: withoutRoles(atom.roles, actor) };
  const subordinate = mapMainAtoms(clause, (one) =>
    one.kind === 'event' ? { ...one, tense: 'present', passive: true } : one,
  );
  return {
    kind: 'link',
    marker: 'when',
    fronted: true,
    main,
    subordinate,
    span: atom.span,
    text: atom.text,
    logical: true,
  };
};

/** "It takes the fitter an hour to mend it" is "the fitter takes an hour to mend it". */
const timeTaken: Idiom = (atom) => {
  const [dummy, doer] = [roleOf(atom, 'actor'), roleOf(atom, 'object')];
  const { content } = atom;
  if (
    atom.kind !== 'event' ||
    !atom.senses.includes('lasting') ||
    !atom.duration ||
    !doer ||
    content?.kind !== 'infinitive' ||
    subjectOf(atom)?.pronoun !== 'it'
  )
    return undefined;
  const recast = (roles: readonly Role[]): Role[] => [
    roleFor('actor', doer.filler),
    ...roles.filter((one) => one !== doer && one.filler !== dummy?.filler),
  ];
  return {
    ...atom,
    roles: recast(atom.roles),
    content: { ...content, frame: mapMainAtoms(content.frame, (one) => ({ ...one, roles: recast(one.roles) })) },
  };
};

/** In "keeps the brake applied", the participle is the state that it is kept in, and does not say which brake. */
const keptState: Idiom = (atom, line) => {
  const object =
    atom.kind === 'event' &&
    (atom.senses.includes('keeping') || atom.senses.includes('finding')) &&
    !atom.passive &&
    !atom.result
      ? mentionAs(atom, 'object')
      : undefined;
  const state = object?.restrictions.at(-1);
  const isKept = atom.kind === 'event' && atom.senses.includes('keeping');
  if (
    !object ||
    state?.kind !== 'event' ||
    !state.passive ||
    state.span.start !== state.at.start ||
    (state.span.end !== state.at.end && (!isKept || atom.roles.length > 2 || roleOf(state, 'actor'))) ||
    roleOf(atom, 'object')?.filler !== object
  )
    return undefined;
  const at = line.words.findIndex(({ span }) => span.start === state.at.start);
  const roles = atom.roles.map((role) =>
    role.filler === object ? roleFor('object', { ...object, restrictions: object.restrictions.slice(0, -1) }) : role,
  );
  const [, ...particles] = state.verb.split(' ');
  const places = withoutRoles(state.roles, roleOf(state, 'object'));
  return {
    ...atom,
    roles: [...roles, ...places],
    result: {
      ...bareMention(line, at, at, at + 1 + particles.length),
      word: [line.words[at]?.lower, ...particles].join(' '),
      adjectival: true,
    },
  } as Event;
};

/** "No truck is allowed in the bay" is "may be in the bay". */
const allowedIn: Idiom = (atom) => {
  const [subject, place] = [
    roleOf(atom, 'object'),
    atom.roles.find(({ senses, span }) => senses.includes('inside') && span.start > atom.at.start),
  ];
  if (
    atom.kind !== 'event' ||
    !atom.passive ||
    !atom.senses.includes('permitting') ||
    atom.content ||
    !subject ||
    !place ||
    membersOf(place.filler)[0]?.senses.includes('state')
  )
    return undefined;
  const roles = [roleFor('subject', subject.filler), ...withoutRoles(atom.roles, subject, place)];
  return {
    ...atom,
    kind: 'state',
    modal: 'may',
    marks: [...atom.marks, 'inside'],
    predicate: place.name,
    senses: [],
    value: place.filler,
    roles,
  };
};

/** "The mastering of the files takes place" is "the files are mastered". */
const occurrence: Idiom = (atom) => {
  const noun = mentionAs(atom, 'actor');
  if (atom.kind !== 'event' || !noun?.verb || noun.verb === noun.noun || noun.determiner === 'no') return undefined;
  if (atom.undergone !== 'perform' || !noun.attachments.some(({ name }) => name === 'of')) return undefined;
  const { undergone: _, ...rest } = atom;
  const named = eventNamedBy(noun, rest);
  return {
    ...named,
    roles: [...named.roles, ...withoutRoles(atom.roles, roleOf(atom, 'actor'), roleOf(atom, 'object'))],
  };
};

/** "Is responsible for the filing of the forms" is "must file the forms". */
const responsibility: Idiom = (atom) => {
  const [doer, task] = [roleOf(atom, 'subject'), roleOf(atom, 'for')];
  const noun = task?.filler;
  if (
    atom.kind !== 'state' ||
    !atom.senses.includes('responsible') ||
    atom.negated ||
    !doer ||
    noun?.kind !== 'mention'
  )
    return undefined;
  if (!noun.verb || noun.verb === noun.noun || !noun.attachments.some(({ name }) => name === 'of')) return undefined;
  const { span, text, logical, tense, negated, marks, remarks } = atom;
  const named = eventNamedBy(noun, { span, text, logical, tense, negated, marks, remarks, modal: 'must' });
  return {
    ...named,
    passive: false,
    roles: [roleFor('actor', doer.filler), ...named.roles, ...withoutRoles(atom.roles, doer, task)],
  };
};

/** "Stops using the key" acts on the key, and stops nothing else. */
const cessation: Idiom = (atom) => {
  const { content, ...rest } = atom;
  const inner =
    content?.kind === 'gerund' && content.span.start === content.frame.span.start ? content.frame : undefined;
  if (
    rest.kind !== 'event' ||
    !rest.senses.includes('ceasing') ||
    inner?.kind !== 'event' ||
    !roleOf(inner, 'object') ||
    inner.content ||
    roleOf(atom, 'object')
  )
    return undefined;
  const [verb = '', ...particles] = inner.verb.split(' ');
  return {
    ...rest,
    verb: [rest.verb, gerund(verb), ...particles].join(' '),
    senses: [],
    roles: [...rest.roles, ...withoutRoles(inner.roles, roleOf(inner, 'actor'))],
    remarks: [...rest.remarks, ...inner.remarks],
  };
};

/** "A second failure means that the load is dumped" is "in case of a second failure, it is dumped". */
const consequence: Idiom = (atom) => {
  const [cause, { content, span, text }] = [roleOf(atom, 'actor'), atom];
  const isAction = (one: Atom): boolean =>
    one.kind === 'event' && one.tense === 'present' && !one.senses.includes('stative') && !one.negated && !one.modal;
  const isCase = ['indefinite', 'another', 'no', 'any'].includes(subjectOf(atom)?.determiner ?? '');
  if (
    atom.kind !== 'event' ||
    !atom.senses.includes('denoting') ||
    atom.negated ||
    !cause ||
    !isCase ||
    content?.kind !== 'that' ||
    !mainAtoms(content.frame).every(isAction)
  )
    return undefined;
  const subordinate = nominalOf(cause.filler, cause);
  return { kind: 'link', marker: 'if', fronted: true, span, text, logical: true, subordinate, main: content.frame };
};

/** The "it" of "it all starts when…" is the process. */
const wholeProcess: Idiom = (atom) => {
  const [role, subject] = [roleOf(atom, 'actor'), mentionAs(atom, 'actor')];
  if (
    atom.kind !== 'event' ||
    !atom.senses.includes('beginning') ||
    subject?.pronoun !== 'it' ||
    !(atom.marks.includes('each') || (atom.marks.includes('usually') && roleOf(atom, 'with')))
  )
    return undefined;
  const { pronoun: _, ...rest } = subject;
  const process: Mention = { ...rest, noun: 'process', word: 'process', senses: ['process'], determiner: 'definite' };
  return { ...atom, roles: [roleFor('actor', process), ...withoutRoles(atom.roles, role)] };
};

/** A deadline that "has passed" has run out, and passed no test. */
const lapse: Idiom = (atom) => {
  const subject = subjectOf(atom);
  const isTime = subject?.senses.some((sense) => sense === 'occasion' || sense === 'interval') && !subject.count;
  if (atom.kind !== 'event' || !atom.senses.includes('passing') || atom.roles.length > 1 || !isTime) return undefined;
  const { undergone: _, ...event } = atom;
  return withVerb(event, 'expire');
};

/** The "together" of "puts a plan together" is its verb's, and says nothing of time. */
const assembling: Idiom = (atom) =>
  atom.kind === 'event' && atom.senses.includes('assembling') && atom.marks.includes('together')
    ? { ...atom, verb: `${atom.verb} together`, senses: [], marks: atom.marks.filter((mark) => mark !== 'together') }
    : undefined;

const IDIOMS: readonly Idiom[] = [
  wholeProcess,
  lapse,
  assembling,
  issuedWith,
  task,
  ...LIFTINGS,
  causingGerund,
  timeTaken,
  keptState,
  allowedIn,
  stativePassive,
  occurrence,
  responsibility,
  includingAsAction,
  requiredProperty,
  pricingAsAction,
  assumingAsAction,
  consequence,
  cessation,
  lightVerb,
  gapping,
  gappedGiving,
  misspelling,
];

export const withoutIdioms = (atom: Atom, line: SentenceReader): Frame =>
  IDIOMS.reduce<Frame | undefined>((found, idiom) => found ?? idiom(atom, line), undefined) ?? atom;
