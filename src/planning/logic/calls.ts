// One event as a call. Every word that gets no place in it is kept: as an annotation, or as unread if it bears on the logic.

import type { Amount, Atom, Event, Frame, Measure, Mention, Role, Wording } from '../../english/frames/frame.js';
import {
  allFrames,
  exactAmountOf,
  isAtom,
  mainAtoms,
  membersOf,
  ownerOf,
  roleOf,
  withInner,
} from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import { isKindOf } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import type { Call, Duration, Expression, Parameter, Quantity } from '../../language/tree.js';
import { anything, literal } from '../expressions.js';
import { assignRoles, isManner, type RoleAssignment } from '../roles.js';
import { distantOrigin } from '../setting/origins.js';
import { earlierInSection, stepEventAt } from '../setting/step-event-index.js';
import { asPassive, isAfterwards, type StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { statement } from '../statements.js';
import { means, participantsOf } from '../uses/claims.js';
import type { Notes } from './notes.js';
import { notesOf, withNotes } from './notes.js';
import { termOf, withoutTrailingBlanks } from './terms.js';

export const quantityOf = ({ value, unit = '' }: Amount): Quantity => ({ value, unit });

export function durationOf({ bounds }: Measure): Duration {
  const least = bounds.find(({ operator }) => operator !== '<' && operator !== '<=');
  const most = bounds.find(({ operator }) => operator !== '>' && operator !== '>=');
  return { ...(least && { least: quantityOf(least) }), ...(most && { most: quantityOf(most) }) };
}

function omittedTerm(
  { type, optional }: Parameter,
  index: number,
  event: Event,
  { discourse, domain }: TextContext,
): Expression {
  if (index === 0) return discourse.omitted(event, 'actor').term;
  const isAgent = isKindOf(domain, type, 'Agent');
  // What is checked or decided may be a whole clause, and what is done in the passive has been named.
  const isSaid =
    event.content !== undefined ||
    (event.passive && event.roles.length > 0) ||
    event.roles.some(({ filler }) => filler.kind === 'measure');
  const isWhole =
    (means(event, 'moving') || (event.tense !== 'order' && REFERENCE_WORDS.of(event.verb).includes('whole'))) &&
    event.roles.some(({ senses, span }) => senses.length > 0 || span.start > event.at.start);
  if (optional || (!isAgent && (isSaid || isWhole))) return anything(event.at);
  return discourse.omitted(event, isAgent ? 'agent' : 'thing').term;
}

/** An owner that the name of a thing does not show: "its size", "the address of each guest". */
function ownersOf({ fillers }: RoleAssignment, { discourse, scoped }: TextContext): Role[] {
  const actor = discourse.thingOf(membersOf(fillers[0])[0]);
  const isLoopItem = (owner: Mention): boolean =>
    [...(scoped ?? [])].some((one) => one.determiner === 'each' && discourse.thingOf(one) === discourse.thingOf(owner));
  const owners = fillers
    .slice(1)
    .flatMap(membersOf)
    .flatMap((mention) => ownerOf(mention) ?? []);
  return owners
    .filter(
      (owner) =>
        discourse.thingOf(owner) !== actor && (owner.pronoun === 'it' || owner.pronoun === 'they' || isLoopItem(owner)),
    )
    .map((filler) => ({ span: filler.span, text: filler.text, logical: false, name: 'of', senses: [], filler }));
}

/** "A refund of $50" sets the amount, where anything tests it. */
function isGivenAmount(frame: Frame, mention: Mention, { quantities }: TextContext): boolean {
  const [bound] = frame.kind === 'comparison' && frame.limit.kind === 'measure' ? frame.limit.bounds : [];
  const quantity = bound?.operator === '=' ? quantities.of(mention, bound.unit) : undefined;
  return quantity !== undefined && quantities.isTested(quantity);
}

/** What is said of an atom's phrases, and that no statement around it has taken up. */
export function descriptionsOf(atom: Atom, context: TextContext): Notes {
  const mentions = participantsOf(atom)
    .flatMap(withInner)
    .filter((one) => !context.scoped?.has(one));
  const isIndefinite = ({ determiner }: Mention): boolean => determiner !== 'definite' && determiner !== 'pointing';
  const described = (one: Mention): Wording[] => [
    ...one.restrictions.filter((frame) => !isAfterwards(frame) && !isGivenAmount(frame, one, context)),
    ...one.attachments.filter(({ name, filler }) => name !== 'of' || filler.kind === 'measure'),
  ];
  const counted = mentions.filter(
    (one) =>
      !context.teams.of(one) &&
      (one.size ??
        (one.count &&
          !(
            one.count[0]?.value === 1 &&
            one.count[0].operator === '=' &&
            !(one.partitive && one.plural && !one.pronoun)
          ))),
  );
  // A definite phrase means its thing however it is described, so its description narrows nothing.
  const quoted = [
    ...mentions.filter((one) => !isIndefinite(one)).flatMap(described),
    ...counted,
    ...mentions.flatMap(({ remarks }) => remarks.filter(({ kind }) => kind !== 'example')),
  ];
  const absent = mentions
    .filter((one) => one.determiner === 'no' || one.determiner === 'not-all')
    .filter(
      (one) =>
        !atom.roles.some(({ name, senses, filler }) => (senses.includes('having') || name === 'at') && filler === one),
    );
  return notesOf(quoted, [...mentions.filter(isIndefinite).flatMap(described), ...absent]);
}

const areAlternatives = ({ frames }: Sentence, ...events: Event[]): boolean =>
  allFrames(frames).some(
    (one) =>
      one.kind === 'or' &&
      events.every(({ at }) => one.operands.some((option) => isAtom(option) && option.at.start === at.start)),
  );

function takesOf(event: Event, context: TextContext): Duration | undefined {
  const isHeld =
    means(event, 'reserving') && event.tense !== 'order' && event.duration && roleOf(event, 'object') && !event.result;
  if (isHeld && !context.hasRules) return undefined;
  // "Allow it to cool for ten minutes" takes that long.
  const [left] =
    means(event, 'permitting', 'causing', 'keeping') && event.tense === 'order' && event.content
      ? mainAtoms(event.content.frame)
      : [];
  const length = stepEventAt(event, context.stepEvents)?.duration ?? event.duration ?? left?.duration;
  // "Is logged and forwarded within two days" has two days for both.
  const isShared = ({ event: other, sentence }: StepEvent): boolean =>
    other.at.start < event.at.start &&
    !areAlternatives(sentence, other, event) &&
    other.deadline?.span.start === event.deadline?.span.start;
  const most =
    event.deadline &&
    !earlierInSection(event, context.stepEvents).some(isShared) &&
    !distantOrigin(event, context.stepEvents, context) &&
    quantityOf(event.deadline.limit);
  return length ? durationOf(length) : most ? { most } : undefined;
}

export function callOf(said: Event, context: TextContext): Call {
  const event = asPassive(said, context);
  const assignment = assignRoles(event, context.domain);
  const { parameters, fillers, rest } = assignment;
  const args = parameters.map((parameter, i) =>
    fillers[i] ? termOf(fillers[i], context) : omittedTerm(parameter, i, event, context),
  );
  const isWords = (role: Role): boolean =>
    !exactAmountOf(role.filler) &&
    (isManner(role, context.domain) || membersOf(role.filler).some(({ determiner }) => determiner === 'no'));
  const extras = [...ownersOf(assignment, context), ...rest.filter((role) => !isWords(role))].flatMap((role) => {
    const amount = exactAmountOf(role.filler);
    const value = amount ? literal(amount, role.filler.span) : termOf(role.filler, context);
    return value.kind === 'anything' ? [] : [{ word: safeName(role.name), value }];
  });
  const method = context.procedures.methods.get(assignment.verb);
  const isWithin =
    method &&
    event.at.start > method.purpose.at.start &&
    context.stepEvents.some(
      (stepEvent) =>
        stepEvent.event === said &&
        method.elements.some((one) => one.kind === 'paragraph' && one.sentences.includes(stepEvent.sentence)),
    );
  const takes = takesOf(event, context);
  const isBounded = ({ filler }: Role): boolean => filler.kind === 'measure';
  const [times, more] = event.times?.bounds ?? [];
  const once = times?.operator === '=' && times.value === 1 && !more;
  const quoted = [
    ...rest.filter((role) => isWords(role) && !isBounded(role)),
    ...(event.modal === 'try'
      ? [{ span: { start: event.span.start, end: event.span.start }, text: 'try', logical: false }]
      : []),
    ...event.remarks.filter(({ kind }) => kind === 'manner'),
    ...[event.content, event.result].filter((one) => one !== undefined),
  ];
  const dropped = [
    ...rest.filter((role) => isWords(role) && isBounded(role)),
    ...event.remarks.filter(({ kind }) => kind === 'stray'),
    ...(once || !event.times ? [] : [{ ...event.times, logical: true }]),
  ];
  const call: Call = statement(event.span, {
    kind: 'call',
    name: method && !isWithin ? method.name : assignment.verb,
    at: event.at,
    args:
      method && !isWithin
        ? [0, 1].map((i) => args[i] ?? anything(event.at))
        : withoutTrailingBlanks(args, parameters.findLastIndex(({ optional }) => !optional) + 1),
    extras,
    again: event.marks.includes('again'),
    ...(takes && { takes }),
    ...notesOf(quoted, dropped),
  });
  return withNotes(call, descriptionsOf(event, context));
}
