// What a deadline counts from: "within an hour of *the report*".

import type { Event, Frame } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionsOf, subjectOf } from '../../english/frames/walk.js';
import { isActivity, means } from '../uses/claims.js';
import { canMatch, matchingSteps } from './matching-steps.js';
import { earlierInSection } from './step-event-index.js';
import { type StepContext, type StepEvent, stepEventsNamedBy } from './step-events.js';

/** "Receiving it" and "its arrival" are one event. */
const isArrival = (verb: string | undefined): boolean => verb === 'receive' || verb === 'arrive';

/** The latest of some steps that the words can mean. */
export function originAmong(
  from: Frame,
  stepEvents: readonly StepEvent[],
  context: StepContext,
): StepEvent | undefined {
  const [event] = mainAtoms(from).filter(isActivity);
  // "After the assessment ends" counts from the assessing.
  const noun =
    from.kind === 'nominal'
      ? membersOf(from.filler)[0]
      : event && means(event, 'completing')
        ? subjectOf(event)
        : undefined;
  const verb = noun ? (noun.verb ?? noun.noun) : event?.verb;
  const things = mentionsOf(from).flatMap((one) => (one === noun ? [] : (context.discourse.thingOf(one) ?? [])));
  const isAlike = (stepEvent: StepEvent): boolean =>
    (stepEvent.event.verb === verb || (isArrival(verb) && isArrival(stepEvent.event.verb))) &&
    canMatch(things, stepEvent.things.flat(), context);
  const told = [
    event ? matchingSteps(event, stepEvents, context) : [],
    stepEvents.filter(isAlike),
    stepEventsNamedBy(noun, stepEvents, context),
  ];
  return told.find(({ length }) => length > 0)?.at(-1);
}

const takesTime = ({ event, duration }: StepEvent): boolean =>
  (duration ?? event.deadline ?? event.delay) !== undefined || means(event, 'waiting');

/**
 * The earlier step that a deadline counts from, if a step between the two takes time. Otherwise the deadline can simply
 * be the step's own duration.
 */
export function distantOrigin(
  event: Event,
  stepEvents: readonly StepEvent[],
  context: StepContext,
): StepEvent | undefined {
  if (!event.deadline?.from) return undefined;
  const earlier = earlierInSection(event, stepEvents);
  const origin = originAmong(event.deadline.from, earlier, context);
  return origin && earlier.slice(earlier.indexOf(origin) + 1).some(takesTime) ? origin : undefined;
}
