// Which step a retry goes back to, and how many attempts the text allows: "tries again, up to twice" is three in all.
import type { Atom, Event, Frame, Link } from '../../english/frames/frame.js';
import {
  allFrames,
  framesIn,
  isAtom,
  linksOf,
  mainAtoms,
  mentionAs,
  mentionsOf,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import {
  attemptAt,
  isAttemptNoun,
  isWordOf,
  ordinalIn,
  originalOf,
  says,
  standsForAttempt,
} from '../setting/attempts.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { isDenied, means } from '../uses/claims.js';
import { tallyOf } from './tallies.js';

export const TEST_MARKERS: readonly Link['marker'][] = ['if', 'when', 'after', 'unless', 'until', 'while', 'only-if'];

const testsIn = (context: TextContext): Atom[] => context.atoms.filter((atom) => !context.uses.has(atom));

const framesOf = ({ stepEvents }: TextContext): Frame[] =>
  [...new Set(stepEvents.map(({ sentence }) => sentence))].flatMap(({ frames }) => allFrames(frames));

/** The count that an event sets for itself: "up to three times", "two more attempts". */
export function boundOf(event: Event) {
  const counted = mentionsOf(event).find((one) => isAttemptNoun(one) && one.count);
  const [bound] = event.times?.bounds ?? counted?.count ?? [];
  return bound && !bound.operator.startsWith('>')
    ? { most: bound.value - Number(bound.operator === '<'), counted, isExact: bound.operator === '=' }
    : undefined;
}

/** How many attempts there may be in all, by the words of a retry. */
export function attemptLimitOf(event: Event): number | undefined {
  const bound = boundOf(event);
  if (!bound) return ordinalIn(event);
  const isFurther = bound.counted
    ? isWordOf(bound.counted.noun, 'retry') || says(bound.counted, 'further')
    : !isWordOf(event.verb, 'attempt') || says(event, 'further');
  return bound.most + Number(isFurther && !says(event, 'total'));
}

/** The step that an event goes back to, if it is a retry. */
export function retried(event: Event, context: TextContext): StepEvent | undefined {
  // "Is sent back to be washed"
  const [purpose] =
    event.content?.kind === 'infinitive' &&
    (event.marks.includes('back') || means(event, 'returning') || event.verb.endsWith(' back'))
      ? mainAtoms(event.content.frame)
      : [];
  if (purpose?.kind === 'event') return originalOf(purpose, context);
  const isAgain =
    event.marks.includes('again') ||
    mentionAs(event, 'object')?.determiner === 'another' ||
    says(event, 'further') ||
    event.verb.startsWith('re');
  const stepEvent =
    standsForAttempt(event) || (means(event, 'persisting') && !roleOf(event, 'object'))
      ? attemptAt(event, context)
      : isAgain || boundOf(event)
        ? originalOf(event, context)
        : undefined;
  return stepEvent && stepEvent.event.at.start < event.at.start && !isDenied(event) ? stepEvent : undefined;
}

/** "If it fails, she tries again. After three failures, she stops": the later sentence sets the limit. */
export const laterLimit = (event: Event, context: TextContext): number | undefined =>
  framesOf(context)
    .flatMap((one) =>
      one.kind === 'link' && TEST_MARKERS.includes(one.marker) && one.subordinate.span.start > event.span.end
        ? (tallyOf(one.subordinate, context) ?? [])
        : [],
    )
    .flatMap(({ bound }) => (bound.operator.startsWith('<') ? [] : [bound.value + Number(bound.operator === '>')]))[0];

export const hasCounter = ({ atoms }: TextContext): boolean => atoms.some((atom) => means(atom, 'adding'));

/** Something before it counts the rounds. */
export function isCounted({ span }: Event, links: readonly Link[], context: TextContext): boolean {
  const before = testsIn(context).filter(
    (atom) => atom.span.start < span.start || links.some(({ subordinate }) => framesIn(subordinate).includes(atom)),
  );
  return before.some(
    (atom) =>
      (atom.kind === 'comparison' && hasCounter(context)) ||
      (tallyOf(atom, context) !== undefined && (!ordinalIn(atom) || subjectOf(atom)?.pronoun === 'this')),
  );
}

/** ", retrying at most twice" and ", making three attempts in all" only set a limit. */
export const limitIn = ({ marker, subordinate }: Link): Event | undefined =>
  marker === 'with' && subordinate.kind === 'event' && standsForAttempt(subordinate) && boundOf(subordinate)
    ? subordinate
    : undefined;

/** "If it stalls, start it again. Retry in this way up to twice." */
export function nextLimit(event: Event, context: TextContext): number | undefined {
  const next = context.stepEvents.find((stepEvent) => stepEvent.event.at.start > event.span.end && !stepEvent.awaited);
  const isAlone = next?.sentence.frames.parts.every(({ frame }) =>
    linksOf(frame).every(({ marker }) => marker !== 'if'),
  );
  return next && isAlone && event.marks.includes('again') && standsForAttempt(next.event) && boundOf(next.event)
    ? attemptLimitOf(next.event)
    : undefined;
}

/** "If it fails again" and "if the retry fails" show that there was just one. */
export const isFollowedUp = ({ span }: Event, context: TextContext): boolean =>
  testsIn(context).some(
    (atom) =>
      atom.span.start > span.end &&
      (atom.marks.includes('again') || atom.marks.includes('still') || isWordOf(subjectOf(atom)?.noun, 'retry')),
  );

/** The condition under which the text tries again. */
export function failureBefore({ span }: Frame, context: TextContext): Frame | undefined {
  const isRetry = (atom: Atom): boolean => atom.kind === 'event' && retried(atom, context) !== undefined;
  const link = framesOf(context).find(
    (one) => one.kind === 'link' && one.marker === 'if' && one.span.end < span.start && mainAtoms(one).some(isRetry),
  );
  return link?.kind === 'link' &&
    !tallyOf(link.subordinate, context) &&
    isAtom(link.subordinate) &&
    link.subordinate.kind !== 'comparison'
    ? { ...link.subordinate, span }
    : undefined;
}
