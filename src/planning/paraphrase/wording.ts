// Rewrites of one clause that need nothing from the rest of the text.

import type { Atom, Comparison, Event, Frame, Mention, Role, RoleFiller, State } from '../../english/frames/frame.js';
import {
  assertedAtoms,
  fillersOf,
  isAtom,
  membersOf,
  mentionAs,
  roleFor,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { GRAMMAR } from '../../english/lexicon/function-words.js';
import { INTERACTION_NOUNS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { scaleOf } from '../../english/lexicon/opposites.js';
import { ADJECTIVES, VERBS } from '../../english/lexicon/senses.js';
import { participle } from '../../english/participle.js';
import { exceptedFrom, hasQuality } from '../people/separation-wording.js';
import { isAbsent, means, participantsOf } from '../uses/claims.js';
import { plainlyLinked, withAllMeans } from './link-wording.js';
import { possibly } from './possibilities.js';
import { junctionOf, rewritten, standInFor, stateFrame, wordingFrom } from './rewrite.js';

/** "The screen shows Free" says that it is free. */
function rewriteShows(event: Event): Frame | undefined {
  const [subject, word] = event.passive
    ? [roleOf(event, 'object'), mentionAs(event, 'as')]
    : [roleOf(event, 'actor'), mentionAs(event, 'object')];
  const isState =
    word?.determiner === 'bare' &&
    word.modifiers.length === 0 &&
    (event.passive || word.proper || word.adjectival === true || scaleOf(word.word) !== undefined);
  return subject && word && isState && (means(event, 'linking') || event.verb === 'say') && event.roles.length === 2
    ? {
        ...stateFrame(subject.filler, word.word, event),
        negated: event.negated,
        tense: event.tense,
        marks: event.marks,
      }
    : undefined;
}

/** "If it was free at step 2" asks what that step found. */
function asSeen(atom: Atom): Atom {
  const isStep = ({ name, filler }: Role): boolean =>
    name !== 'subject' && membersOf(filler).some(({ senses, suffix }) => senses.includes('step') && suffix.length > 0);
  return atom.tense === 'past' ? { ...atom, roles: atom.roles.filter((role) => !isStep(role)) } : atom;
}

/** "The stand must never have two aircraft assigned to it" forbids assigning two, and "must have her pass copied" asks for copying it. */
function rewriteHaveDone(event: Event): Frame | undefined {
  const [holder, held] = [mentionAs(event, 'actor'), mentionAs(event, 'object')];
  const [done, second] = held?.restrictions ?? [];
  if (
    !means(event, 'having') ||
    !event.modal ||
    !(held?.count ?? (holder?.restrictions.length === 0 && held?.possessor?.pronoun)) ||
    !held ||
    !holder ||
    second ||
    done?.kind !== 'event' ||
    done.tense !== 'participle'
  )
    return undefined;
  const roles = done.roles.map((role) => {
    const [one] = membersOf(role.filler);
    return one?.antecedent
      ? { ...role, filler: { ...held, restrictions: [] } }
      : one?.pronoun === 'it'
        ? { ...role, filler: holder }
        : role;
  });
  return { ...event, verb: done.verb, senses: done.senses, at: done.at, passive: true, roles };
}

/** "A clerk who found it taken" is one for whom it was taken, when she looked. */
function rewriteFound(event: Event): Frame | undefined {
  const [object, state] = [roleOf(event, 'object'), membersOf(event.result)[0]];
  return means(event, 'finding') &&
    (event.tense === 'past' || subjectOf(event)?.antecedent) &&
    object &&
    state?.adjectival
    ? { ...stateFrame(object.filler, state.word, event), tense: 'past', negated: event.negated, logical: true }
    : undefined;
}

/** "At a temperature below 1 °C or above 5 °C" is one temperature, in either range. */
function withRanges(event: Event): Frame {
  const joined = (filler: RoleFiller): RoleFiller => {
    const [first, ...rest] = filler.kind === 'coordination' && filler.conjunction !== 'nor' ? filler.members : [];
    const [bound, other] = first?.kind === 'mention' ? first.restrictions : [];
    const limits = rest.filter((one) => one.kind === 'measure');
    if (
      filler.kind !== 'coordination' ||
      first?.kind !== 'mention' ||
      bound?.kind !== 'comparison' ||
      other ||
      limits.length < rest.length
    )
      return filler;
    const ranges = [bound, ...limits.map((limit) => ({ ...bound, ...wordingFrom(limit), at: limit.span, limit }))];
    return { ...first, restrictions: [junctionOf(filler.conjunction === 'or' ? 'or' : 'and', ranges, filler)] };
  };
  return event.roles.some(({ filler }) => joined(filler) !== filler)
    ? { ...event, roles: event.roles.map((role) => ({ ...role, filler: joined(role.filler) })) }
    : event;
}

/** "There must never be two drivers in the tunnel" says where they must not be. */
function existenceAsPlace(atom: State | Comparison): State | Comparison {
  const subject = subjectOf(atom);
  const place =
    subject?.count && atom.modal
      ? roleOf({ roles: [...atom.roles, ...subject.attachments] }, 'in', 'inside')
      : undefined;
  if (atom.kind !== 'state' || atom.predicate || atom.value || !subject || !place) return atom;
  const roles = [
    roleFor('subject', { ...subject, attachments: subject.attachments.filter((one) => one !== place) }),
    ...atom.roles.filter((one) => one !== place && one.name !== 'subject'),
  ];
  return { ...atom, predicate: 'in', value: place.filler, marks: [...atom.marks, 'inside'], roles };
}

/** In "is leaking or expired", the second verb has been given the voice of the first. */
function asParticiple(event: Event): Frame | undefined {
  const isDone =
    event.tense === 'progressive' &&
    !event.passive &&
    event.roles.length === 1 &&
    event.text.endsWith(participle(event.verb));
  return isDone
    ? { ...event, tense: 'present', passive: true, roles: event.roles.map((role) => ({ ...role, name: 'object' })) }
    : undefined;
}

/** "It stops for no reason other than that" says only that the steps are all that happens. */
function noOtherReasonAsCommentary(event: Event): Frame | undefined {
  const reason = participantsOf(event).find(
    (one) => isAbsent(one) && INTERACTION_NOUNS.of(one.noun).includes('reason'),
  );
  const isBounded = reason && (exceptedFrom(reason).length > 0 || hasQuality(reason, 'other'));
  return isBounded ? possibly(reason, event) : undefined;
}

/** In "by a member other than the author, *who* signs it", it is the member who signs. */
export function withSequelOfHost(mention: Mention): Mention {
  const [excepted] = membersOf(roleOf({ roles: mention.attachments }, 'except')?.filler);
  if (!excepted?.sequels.length) return mention;
  const ofHost = (one: Mention): Mention =>
    one.antecedent?.start === excepted.at.start
      ? { ...standInFor(mention), ...wordingFrom(one), at: one.at, senses: one.senses }
      : one;
  return {
    ...mention,
    attachments: mention.attachments.map((role) =>
      role.filler === excepted ? { ...role, filler: { ...excepted, sequels: [] } } : role,
    ),
    sequels: [...mention.sequels, ...excepted.sequels.map((one) => rewritten(one, { mention: ofHost }))],
  };
}

/** "It is free of mould" is "it lacks mould". */
function freeOfAsLacking(atom: State | Comparison): Frame | undefined {
  const [subject, lacked] = [subjectRole(atom), roleOf(atom, 'of')];
  if (atom.kind !== 'state' || !scaleOf(atom.predicate)?.words.includes('free') || !subject || !lacked)
    return undefined;
  const roles = [roleFor('actor', subject.filler), roleFor('object', lacked.filler)];
  return { ...atom, kind: 'event', verb: 'lack', senses: VERBS.of('lack'), passive: false, roles };
}

/** The grammar leaves over the "either" of "reports either normal or high", and the "different" of "must be different from". */
function withoutStrays(atom: Atom): Atom {
  const isChoice = fillersOf(atom).some((one) => one.kind === 'coordination' && one.conjunction === 'or');
  const strays = atom.remarks.filter(({ kind }) => kind === 'stray');
  const either = isChoice && strays.find(({ text }) => GRAMMAR.of(text).includes('either'));
  const different =
    atom.kind === 'state' &&
    !atom.predicate &&
    !atom.value &&
    strays.find(({ text }) => ADJECTIVES.of(text).includes('different'));
  const remarks = atom.remarks.filter((one) => one !== either && one !== different);
  return different
    ? { ...atom, predicate: different.text, senses: ADJECTIVES.of(different.text), remarks }
    : either
      ? { ...atom, remarks }
      : atom;
}

/** A balance that is "negative" is below zero. */
function belowZero(atom: State | Comparison): Frame | undefined {
  const isOfNumber = subjectOf(atom)?.senses.some((sense) => sense === 'quantity' || sense === 'attribute');
  if (atom.kind !== 'state' || !isOfNumber || !INTERACTION_WORDS.of(atom.predicate).includes('negative'))
    return undefined;
  return {
    ...atom,
    kind: 'comparison',
    limit: { ...wordingFrom(atom), kind: 'measure', bounds: [{ operator: '<', value: 0 }] },
  };
}

/** "Marks it Reserved" gives it nothing. The last word is the state that it is left in. */
function asMark(event: Event): Frame | undefined {
  const [thing, word] = [roleOf(event, 'recipient'), mentionAs(event, 'object')];
  const isState = word?.determiner === 'bare' && word.modifiers.length === 0 && /^\p{Lu}.*ed$/u.test(word.text);
  if (!means(event, 'classifying') || !thing || !isState) return undefined;
  const roles = event.roles
    .filter(({ name }) => name !== 'object')
    .map((role) => (role === thing ? { ...role, name: 'object' } : role));
  return { ...event, roles, result: { ...word, adjectival: true } };
}

/** In "let it cool and add the water", it is the reader who adds it. */
function withOrdersAfterLet(event: Event): Frame | undefined {
  const { content } = event;
  const [first, ...rest] =
    content?.frame.kind === 'and' && event.tense === 'order' && event.verb === 'let' ? content.frame.operands : [];
  const isOrder = (one: Frame): one is Event => one.kind === 'event' && roleOf(one, 'object') !== undefined;
  if (!content || first?.kind !== 'event' || !rest.every(isOrder)) return undefined;
  const orders = rest.map(
    (one): Event => ({ ...one, tense: 'order', roles: one.roles.filter(({ name }) => name !== 'actor') }),
  );
  const left = { ...first, roles: first.roles.filter(({ span }) => span.start < (rest[0]?.at.start ?? 0)) };
  return junctionOf(
    'and',
    [{ ...event, content: { ...content, ...wordingFrom(first), frame: left } }, ...orders],
    event,
  );
}

export function plainlyWorded(said: Frame): Frame {
  const frame = isAtom(said) ? withoutStrays(said) : said;
  if (frame.kind === 'link') return plainlyLinked(frame);
  if (frame.kind === 'and') return withAllMeans(frame);
  if (frame.kind === 'state' || frame.kind === 'comparison')
    return belowZero(frame) ?? freeOfAsLacking(frame) ?? asSeen(existenceAsPlace(frame));
  return frame.kind === 'event'
    ? (asParticiple(frame) ??
        asMark(frame) ??
        withOrdersAfterLet(frame) ??
        noOtherReasonAsCommentary(frame) ??
        rewriteShows(frame) ??
        rewriteHaveDone(frame) ??
        rewriteFound(frame) ??
        withRanges(frame))
    : frame;
}

/** In "Two clerks follow these steps at once:", it is the clerks who are at work together, and not the steps. */
export function withStepsInTurn(sentence: Sentence): Sentence {
  const { frames } = sentence;
  const doers = assertedAtoms(frames).flatMap((atom) => (means(atom, 'calling') && mentionAs(atom, 'actor')) || []);
  return frames.leadIn === 'concurrent' &&
    doers.some((one) => one.pronoun === 'they' || (one.plural && !one.pronoun && one.determiner !== 'definite'))
    ? { ...sentence, frames: { ...frames, leadIn: 'ahead' } }
    : sentence;
}
