// "When", "once" and "after": whether such a clause is a moment to wait for, and the pattern that it waits for.

import type { Atom, Event, Frame, Link, State } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  mainAtoms,
  mainFrames,
  membersOf,
  mentionsIn,
  ownerOf,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { PREPOSITIONS } from '../../english/lexicon/function-words.js';
import { INTERACTION_NOUNS, INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { participle } from '../../english/participle.js';
import type { Expression } from '../../language/tree.js';
import { selection } from '../../source/memo.js';
import { applied, bindFirstMentions, junction, not, relationOf, withSpan } from '../expressions.js';
import { asPassive, isMeanwhile, stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { isActivity, isDenied, isProcess, means, participantsOf } from '../uses/claims.js';
import { conditionOf, nominalFact, restrictionOf, subordinateCondition } from './conditions.js';
import { isSteps } from './control.js';
import { earlierMatchingSteps, isUncertain, lookedBackTo } from './earlier-steps.js';
import { eventFact, eventNamed, isBackground, stepFact } from './events.js';
import { expandCoordination } from './quantifiers.js';
import { isScaled, stateFact } from './states.js';
import { termFor, termOf } from './terms.js';

export const isHappening = (frame: Frame): frame is Event =>
  isActivity(frame) &&
  !isDenied(frame) &&
  !frame.modal &&
  !isProcess(subjectOf(frame)) &&
  frame.tense !== 'progressive';

/** "When it is on board", "when there is enough of it" */
const isInPlace = (state: State): boolean =>
  state.value
    ? PREPOSITIONS.of(state.predicate).includes('place') &&
      subjectOf(state)?.determiner === 'definite' &&
      membersOf(state.value).every(
        ({ determiner, proper, senses }) => determiner === 'bare' && !proper && !senses.includes('state'),
      ) &&
      state.predicate !== 'in'
    : (subjectOf(state)?.modifiers.some(({ word }) => isFlowWord(word, 'sufficient')) ?? false);

/** Whether a link marks a moment that will come, rather than a case that may arise. */
export function isMoment(link: Link): boolean {
  const { marker, subordinate } = link;
  const frames = mainFrames(subordinate);
  if (isMeanwhile(link)) return false;
  // "If both teams have finished, …" waits for them, and is no choice.
  if (marker === 'if')
    return frames.some(
      (one) =>
        one.kind === 'event' &&
        one.tense === 'perfect' &&
        !one.negated &&
        means(one, 'completing') &&
        !roleOf(one, 'object'),
    );
  if (marker !== 'when') return marker === 'after' || marker === 'whenever';
  const comes = (one: Frame): boolean =>
    isHappening(one) ||
    (isAtom(one) &&
      !isDenied(one) &&
      (one.marks.includes('becoming') ||
        (one.kind === 'state' &&
          (one.senses.includes('ready') ||
            isInPlace(one) ||
            isFlowWord(one.predicate, 'settled') ||
            one.senses.includes('over')))));
  return frames.some((one) => comes(one) || one.kind === 'nominal');
}

/** "Once it is approved", where it may have been rejected, is a case. As a wait, it would never end. */
export function uncertainOutcome(frame: Frame, context: TextContext): Expression | undefined {
  const stepEvents =
    context.hasRules && frame.kind !== 'or' && !joinIn(frame, context) ? lookedBackTo(frame, context) : [];
  const [stepEvent] = stepEvents;
  if (!stepEvent || stepEvents.length > 1 || !isUncertain(stepEvent)) return undefined;
  return frame.kind === 'nominal' ? stepFact(stepEvent, frame.span, context) : conditionOf(frame, context);
}

/** "When the wait is over" follows a wait that has just ended, so it adds no wait of its own. */
const endsWait = (frame: Frame): boolean =>
  isAtom(frame) &&
  (subjectOf(frame)?.senses.includes('wait') === true ||
    (means(frame, 'elapsing') && INTERACTION_NOUNS.of(subjectOf(frame)?.noun ?? '').includes('allowance')) ||
    (!subjectOf(frame) && (means(frame, 'completing') || (frame.kind === 'state' && frame.senses.includes('over')))));

/** "When she has finished" looks back to the step before. */
const endsOwnStep = (frame: Frame, context: TextContext): boolean =>
  frame.kind === 'event' &&
  means(frame, 'completing') &&
  !frame.passive &&
  !roleOf(frame, 'object') &&
  !frame.content &&
  context.stepEvents.some(
    ({ things, event }) =>
      event.at.start < frame.at.start && things[0]?.includes(context.discourse.thingOf(subjectOf(frame)) as never),
  ) &&
  stepEventsNamedBy(subjectOf(frame), context.stepEvents, context).length === 0;

/** "She drives to the site. On arrival, …" has nothing more to wait for. */
function endsJourney(frame: Frame, { stepEvents, discourse }: TextContext): boolean {
  const [noun] = frame.kind === 'nominal' ? membersOf(frame.filler) : [];
  const isArrival = noun ? noun.verb === 'arrive' && !ownerOf(noun) : means(frame, 'arriving');
  const last = isArrival ? stepEvents.findLast(({ event }) => event.at.start < frame.span.start) : undefined;
  if (!last || last.awaited || !INTERACTION_VERBS.of(last.event.verb).includes('journeying')) return false;
  return !isAtom(frame) || last.things[0]?.[0] === discourse.thingOf(subjectOf(frame));
}

/** That each activity which was started before some words is over. */
const backgroundEnds = ({ span }: Frame, context: TextContext): Expression | undefined =>
  junction(
    'and',
    context.stepEvents
      .filter((one) => one.sentence.passage.span.end <= span.start && !one.awaited && one.duration && isBackground(one))
      .flatMap(({ things }) => things[1] ?? [])
      .map((thing) => applied('finished', [termFor(thing, span, context)], span)),
  );

const timedFromEvents = selection<Atom>(({ deadline }) => deadline?.from);

function eventPattern(event: Event, context: TextContext): Expression {
  const several = expandCoordination(event, (filler) => filler.kind === 'coordination' && filler.conjunction === 'or');
  if (several)
    return (
      junction(
        'or',
        several.atoms.map((one) => eventPattern(one, context)),
      ) ?? conditionOf(event, context)
    );
  const plain = asPassive(event, context);
  // A deadline counts from a moment, so what starts its clock must be an event, and no state that can come and go.
  const startsClock =
    timedFromEvents(context.atoms).length > 0 &&
    means(event, 'beginning', 'stopping') &&
    (event.passive || !roleOf(event, 'object')) &&
    earlierMatchingSteps(event, context).length === 0 &&
    stepEventsNamedBy(subjectOf(event), context.stepEvents, context).length === 0;
  if (startsClock) return eventFact(event, context, true);
  const isAlone =
    !event.passive &&
    event.roles.length === 1 &&
    isScaled(participle(event.verb)) &&
    !means(event, 'completing', 'passing', 'failing', 'elapsing') &&
    !means(event, 'booting');
  if (isAlone && earlierMatchingSteps(event, context).length === 0)
    return withSpan(
      stateFact(participle(event.verb), termOf(event.roles[0]?.filler, context), event.at, context),
      event.span,
    );
  const state = plain.passive && plain !== event ? conditionOf(event, context) : undefined;
  const isPhase = means(event, 'completing', 'beginning') && (event.passive || !roleOf(event, 'object'));
  // "When it has gone well", "after 400 litres have been used": the bare event would come too soon.
  const saysHow =
    event.roles.some(({ filler }) => filler.kind === 'measure' || (filler.kind === 'mention' && filler.size)) ||
    event.result !== undefined ||
    (!event.passive &&
      event.roles.length === 1 &&
      event.remarks.some(({ kind }) => kind === 'manner') &&
      means(event, 'travelling'));
  const isQuantified =
    participantsOf(event).some((one) => context.teams.of(one) || (one.count && one.count[0]?.value !== 1)) ||
    event.times !== undefined;
  if (
    isPhase ||
    isQuantified ||
    saysHow ||
    earlierMatchingSteps(event, context).length > 0 ||
    (state && isScaled(relationOf(state) ?? ''))
  )
    return conditionOf(event, context);
  const narrowed = participantsOf(event)
    .filter((one) => one.determiner !== 'definite' && !context.scoped?.has(one))
    .map((one) => restrictionOf(one, context));
  return junction('and', [eventFact(event, context, true), ...narrowed]) ?? conditionOf(event, context);
}

/** The wait of "as soon as either is done". `structure/concurrency.ts` knows which steps that means. */
export const FIRST_DONE = 'first_done';

/** Which of the steps before it a frame waits for: "when both jobs are finished", "as soon as one of them is done". */
function joinIn(frame: Frame, context: TextContext): 'all' | 'first' | undefined {
  const isOver = frame.kind === 'state' ? frame.senses.includes('over') : means(frame, 'completing');
  const steps = isAtom(frame) && isOver && !frame.negated && frame.roles.length === 1 ? subjectOf(frame) : undefined;
  const thing = context.discourse.thingOf(steps);
  const isPicked = steps?.partitive || steps?.pronoun === 'both' || steps?.word === 'first';
  const isOwn =
    steps &&
    (steps.pronoun || steps.word === 'first'
      ? isPicked &&
        !(
          context.teams.of(steps) &&
          !isSteps({ ...steps, noun: thing?.noun ?? '' }) &&
          context.stepEvents.some(
            ({ things }) => things[0]?.some(({ noun }) => noun === thing?.noun) && things[1]?.length,
          )
        )
      : isSteps(steps) && steps.modifiers.length === 0);
  if (!steps || !isOwn) return undefined;
  const isOne = steps.determiner === 'any' || steps.count?.[0]?.value === 1 || steps.word === 'first';
  return isOne ? 'first' : steps.plural || steps.pronoun ? 'all' : undefined;
}

/** The pattern that a trigger completes. */
export function triggerOf(frame: Frame, context: TextContext): Expression | undefined {
  if ('operands' in frame)
    return frame.kind === 'or' && frame.operands.some(endsWait) && context.stepEvents.length > 0
      ? undefined
      : junction(
          frame.kind,
          frame.operands.map((one) => triggerOf(one, context)),
        );
  const join = joinIn(frame, context);
  if (join === 'first') return applied(FIRST_DONE, [], frame.span);
  const ends = join ? backgroundEnds(frame, context) : undefined;
  if (ends) return ends;
  // "Once assigned, the judge opens it" looks back to the assigning.
  const isLookingBack =
    frame.kind === 'event' &&
    frame.tense === 'participle' &&
    earlierMatchingSteps({ ...frame, roles: [] }, context).some((stepEvent) => !isUncertain(stepEvent));
  if (
    join ||
    (context.hasRules && isLookingBack) ||
    (endsWait(frame) && context.stepEvents.length > 0) ||
    endsOwnStep(frame, context) ||
    endsJourney(frame, context)
  )
    return undefined;
  if (frame.kind === 'link') {
    const isGuard = ['while', 'if', 'unless', 'without', 'before'].includes(frame.marker);
    const guard = isGuard ? subordinateCondition(frame, context) : undefined;
    return junction('and', [
      triggerOf(frame.main, context),
      guard && (frame.marker === 'while' || frame.marker === 'if' ? guard : not(guard)),
    ]);
  }
  if (frame.kind !== 'nominal') return isHappening(frame) ? eventPattern(frame, context) : conditionOf(frame, context);
  const [mention] = membersOf(frame.filler);
  const event = mention && frame.filler === mention && mention.verb !== mention.noun ? eventNamed(mention) : undefined;
  // As an event with no roles, "a power failure" would be any failure.
  const isBare = event?.roles.length === 0 && mention?.modifiers.some(({ kind }) => kind === 'noun');
  const isTold =
    mention &&
    ((mention.count?.[0]?.value ?? 1) > 1 ||
      stepEventsNamedBy(mention, context.stepEvents, context).length > 0 ||
      !event ||
      isBare);
  return withSpan(
    isTold || !event ? nominalFact(frame.filler, context, undefined, 'over') : eventPattern(event, context),
    frame.span,
  );
}

/** A demon's pattern, in which "a customer" is any customer. */
export function withIndefinitesBound(pattern: Expression, frame: Frame, context: TextContext): Expression {
  const alone = framesIn(frame).flatMap((one) => (isAtom(one) ? one.roles.map(({ filler }) => filler) : []));
  const indefinite = mentionsIn(frame).filter(
    (one) =>
      ['indefinite', 'each', 'any'].includes(one.determiner) &&
      !one.pronoun &&
      (alone.includes(one) || frame.kind === 'nominal'),
  );
  const types = indefinite
    .flatMap((one) => context.discourse.thingOf(one) ?? [])
    .map(({ name, type }) => [name, type] as const);
  return pattern.kind === 'binary' && pattern.operator === 'or' ? pattern : bindFirstMentions(pattern, new Map(types));
}

/** "On receipt of a request, the server checks it": it is the server that receives it. */
export function withReceiver(frame: Frame): Frame {
  if (frame.kind !== 'link') return frame;
  const { subordinate } = frame;
  const main = withReceiver(frame.main);
  const receipt =
    subordinate.kind === 'nominal' && subordinate.filler.kind === 'mention' ? subordinate.filler : undefined;
  const [atom] = mainAtoms(main);
  const doer = atom?.kind === 'event' && !atom.passive ? roleOf(atom, 'actor') : undefined;
  if (
    subordinate.kind !== 'nominal' ||
    receipt?.verb !== 'receive' ||
    receipt.possessor ||
    !doer ||
    roleOf({ roles: receipt.attachments }, 'by')
  )
    return main === frame.main ? frame : { ...frame, main };
  const filler = { ...receipt, attachments: [{ ...doer, name: 'by' }, ...receipt.attachments] };
  return { ...frame, main, subordinate: { ...subordinate, filler } };
}
