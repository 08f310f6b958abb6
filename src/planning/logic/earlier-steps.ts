// A clause that only refers to an earlier step, and tells no new one: "after it has been signed".
import type { Atom, Frame, Link } from '../../english/frames/frame.js';
import { framesIn, mainAtoms, membersOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { earlierInSection } from '../setting/step-event-index.js';
import type { StepEvent } from '../setting/step-events.js';
import { stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { means } from '../uses/claims.js';

/** The steps before this event that already do it, so that it only looks back to them. */
export const earlierMatchingSteps = (event: Atom, context: TextContext): StepEvent[] =>
  matchingSteps(event, earlierInSection(event, context.stepEvents), context);

/** The earlier steps that a frame looks back to, by their verb or by a noun: "after it fails", "before the tour begins". */
export function lookedBackTo(frame: Frame, context: TextContext): StepEvent[] {
  const [atom] = mainAtoms(frame);
  const isPhase = atom && means(atom, 'beginning', 'completing') && !roleOf(atom, 'object');
  const noun = frame.kind === 'nominal' ? membersOf(frame.filler)[0] : isPhase ? subjectOf(atom) : undefined;
  return noun
    ? stepEventsNamedBy(
        noun,
        context.stepEvents.filter(({ event }) => event.at.start < frame.span.start),
        context,
      )
    : atom
      ? earlierMatchingSteps(atom, context).filter(({ awaited }) => !awaited)
      : [];
}

/** The step, told earlier, that a sentence says it comes before. */
export const precededBy = (link: Link, context: TextContext): StepEvent | undefined =>
  lookedBackTo(link.subordinate, context)[0];

/** The step is one of several options, or has a condition. */
export function isUncertain({ event, sentence }: StepEvent): boolean {
  const has = (frame: Frame): boolean => mainAtoms(frame).some(({ at }) => at.start === event.at.start);
  const isCase = (frame: Frame): boolean =>
    frame.kind === 'or' || (frame.kind === 'link' && (frame.marker === 'if' || frame.marker === 'unless'));
  const object = roleOf(event, 'object')?.filler;
  return (
    (object?.kind === 'coordination' && object.conjunction === 'or') ||
    sentence.frames.parts.some(({ frame }) => framesIn(frame).some((one) => isCase(one) && has(one)))
  );
}
