// Retries in words. Each becomes a jump back to the step that is tried, taken only while attempts are left:
//
//     send; if failed and times sent < 3 then resume at send

import type { Atom, Event, Frame, Link, Part } from '../../english/frames/frame.js';
import {
  allFrames,
  isAtom,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsOf,
  roleFor,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { sentencesIn } from '../../english/layout/layout.js';
import { groupBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import { cover } from '../../source/span.js';
import { junctionOf, linkOf, stateFrame, withoutDescription, wordingFrom } from '../paraphrase/rewrite.js';
import { isAttemptNoun, isWordOf, says, standsForAttempt } from '../setting/attempts.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { claimsIn, isActivity, isDenied, means } from '../uses/claims.js';
import { isLimitOnOthers } from './attempt-rules.js';
import {
  attemptLimitOf,
  boundOf,
  failureBefore,
  hasCounter,
  isCounted,
  isFollowedUp,
  laterLimit,
  limitIn,
  nextLimit,
  retried,
  TEST_MARKERS,
} from './retry-limits.js';
import { type Tally, tallyOf, timesDone } from './tallies.js';

/** Where the counter is raised before the step, the next round starts there. */
function roundOf(stepEvent: StepEvent, { at }: Event, { stepEvents }: TextContext): StepEvent {
  const raises = stepEvents.filter(({ event }) => means(event, 'adding') && event.at.start < at.start);
  const [first] = raises;
  return first && raises.every(({ event }) => event.at.start < stepEvent.event.at.start) ? first : stepEvent;
}

/** `logic/control.ts` makes this a jump to the step in its content. */
function goingBack(event: Event, stepEvent: StepEvent, context: TextContext): Event {
  const content = { ...wordingFrom(event), kind: 'that', frame: roundOf(stepEvent, event, context).event } as const;
  const roles = event.roles.filter(({ filler }) => filler.kind === 'mention' && filler.senses.includes('step'));
  return { ...event, verb: 'repeat', senses: ['redoing', 'continuing'], roles, content, times: undefined, remarks: [] };
}

const fewerThan = (value: number, stepEvent: StepEvent, words: Event): Event =>
  timesDone({ stepEvent, bound: { operator: '<', value } }, words);

/** "Writes a tally of 0" sets it. */
function asSetting(event: Event, context: TextContext): Event | undefined {
  const role = roleOf(event, 'object');
  const [counter] = membersOf(role?.filler);
  const [value] = counter?.restrictions ?? [];
  if (
    !role ||
    !counter ||
    !hasCounter(context) ||
    value?.kind !== 'comparison' ||
    value.limit.kind !== 'measure' ||
    value.limit.bounds[0]?.operator !== '=' ||
    value.limit.bounds[0].unit
  )
    return undefined;
  return {
    ...event,
    senses: ['setting'],
    roles: [
      ...event.roles.map((one) => (one === role ? { ...role, filler: withoutDescription(counter) } : one)),
      roleFor('to', value.limit),
    ],
  };
}

/** "Calls up to three times, until she answers" has no earlier step to go back to, and is a loop of its own. */
function ownLoop(
  event: Event,
  limit: number | undefined,
  ends: readonly Frame[],
  context: TextContext,
): Frame | undefined {
  const stepEvent = context.stepEvents.find((one) => one.event.at.start === event.at.start);
  if (!stepEvent || !limit || isLimitOnOthers(event, context)) return undefined;
  const enough: Frame = {
    ...stateFrame({ ...wordingFrom(event), kind: 'measure', bounds: [] }, 'enough', event),
    roles: [],
    senses: ['impersonal'],
  };
  const spent = timesDone({ stepEvent, bound: { operator: '>=', value: limit } }, event);
  const roles = event.roles.filter(
    ({ filler }) => filler !== boundOf(event)?.counted || roleOf(event, 'object')?.filler === filler,
  );
  return linkOf('until', junctionOf('or', [...(ends.length > 0 ? ends : [enough]), spent], event), {
    ...event,
    roles,
    times: undefined,
  });
}

/** What ends a loop: "until she answers", ", stopping as soon as she answers". */
function endIn({ marker, subordinate }: Link): Frame | undefined {
  const isStop =
    marker === 'with' && subordinate.kind === 'link' && mainAtoms(subordinate).every((one) => means(one, 'stopping'));
  return marker === 'until' ? subordinate : isStop ? subordinate.subordinate : undefined;
}

/** An event as a loop, with its limit and its end taken from `links`, which are those around it. */
function loopOf(event: Event, links: readonly Link[], context: TextContext): Frame | undefined {
  const ends = links.flatMap((link) => endIn(link) ?? []).map((end) => normaliseCounts(end, context));
  const stated = links.map(limitIn).find(Boolean);
  // "Repeat steps 4 and 5" says itself where it goes back to.
  if (membersOf(roleOf(event, 'object')?.filler).some(({ senses, plural }) => senses.includes('step') && plural))
    return undefined;
  const stepEvent = retried(event, context);
  const bound = boundOf(event);
  if (!stepEvent)
    return ownLoop(
      event,
      stated
        ? attemptLimitOf(stated)
        : bound && !bound.isExact
          ? bound.most + Number(isWordOf(bound.counted?.noun, 'retry'))
          : undefined,
      ends,
      context,
    );
  const isLikewise = mentionsOf(event).some(({ sequels }) => sequels.some((one) => says(one, 'likewise')));
  const isOwnWord = standsForAttempt(event);
  // "Invert it ten times" is one step, and does not go back to where it was last inverted.
  const isOneGo =
    event.times && bound?.isExact && !isOwnWord && !event.marks.includes('again') && !says(event, 'further');
  if (isOneGo && links.length === 0 && !context.hasRules) return undefined;
  const isOpen = ends.length > 0 || isLikewise || isCounted(event, links, context);
  const isSingle = !isOwnWord && !stated && (!bound || (bound.isExact && bound.most === 1));
  const limit = stated ? attemptLimitOf(stated) : isSingle ? nextLimit(event, context) : attemptLimitOf(event);
  const most =
    limit ??
    (isOpen || (isSingle && !event.marks.includes('again'))
      ? undefined
      : (laterLimit(event, context) ?? (isOwnWord && isFollowedUp(event, context) ? 2 : undefined)));
  if (!most && !isOpen) return undefined;
  // A rule may count the retries themselves.
  const told =
    event.verb === 'retry'
      ? [{ ...event, times: undefined, roles: event.roles.filter(({ name }) => name === 'actor' || name === 'object') }]
      : [];
  const back = junctionOf(
    'and',
    [
      ...told,
      goingBack({ ...event, ...(stated && { span: { ...event.span, end: stated.span.end } }) }, stepEvent, context),
    ],
    event,
  );
  const limited = most ? linkOf('if', fewerThan(most, stepEvent, event), back) : back;
  const failure = links.length === 0 ? failureBefore(event, context) : undefined;
  return ends.reduce<Frame>(
    (inner, end) => linkOf('unless', end, inner),
    failure ? linkOf('if', failure, limited) : limited,
  );
}

const asked = (tally: Tally, frame: Frame, context: TextContext): Frame =>
  junctionOf(
    'and',
    [
      timesDone(tally, frame),
      ...(tally.failed && !tally.bound.operator.startsWith('<') ? [failureBefore(frame, context) ?? []].flat() : []),
    ],
    frame,
  );

/** A condition, with each count of attempts in the one form. "If the last retry fails" is the first failure over again. */
export function normaliseCounts(frame: Frame, context: TextContext): Frame {
  if ('operands' in frame) return { ...frame, operands: frame.operands.map((one) => normaliseCounts(one, context)) };
  const tally = tallyOf(frame, context);
  const subject = isAtom(frame) ? subjectOf(frame) : undefined;
  const isLast = subject && isAttemptNoun(subject) && says(subject, 'last') && !means(frame, 'passing');
  return tally ? asked(tally, frame, context) : (isLast && failureBefore(frame, context)) || frame;
}

/** "Retries it, and keeps doing so until…" is one retry. */
function mergeRetryClauses(frame: Frame): Frame {
  // "Prompts again, retrying up to twice after the first attempt" says how often.
  const [retry] = frame.kind === 'link' && frame.marker === 'with' ? mainAtoms(frame.subordinate) : [];
  const isAgain = frame.kind === 'link' && frame.main.kind === 'event' && frame.main.marks.includes('again');
  if (isAgain && retry?.kind === 'event' && retry.times && standsForAttempt(retry))
    return { ...(frame.main as Event), times: retry.times };
  // ", making up to three retries and stopping as soon as it starts" is two asides.
  if (
    frame.kind === 'link' &&
    frame.marker === 'with' &&
    frame.subordinate.kind === 'and' &&
    mainAtoms(frame.subordinate).some((one) => one.kind === 'event' && standsForAttempt(one))
  )
    return frame.subordinate.operands.reduce<Frame>(
      (main, subordinate) => ({ ...frame, main, subordinate }),
      frame.main,
    );
  const [first, second, third] = frame.kind === 'and' ? frame.operands : [];
  // "Takes another, but retries only once"
  if (
    first?.kind === 'event' &&
    second?.kind === 'event' &&
    second.verb === 'retry' &&
    second.times &&
    !third &&
    (first.marks.includes('again') || mentionAs(first, 'object')?.determiner === 'another')
  )
    return { ...first, times: second.times, marks: [...first.marks, 'again'] };
  const goesOn =
    second?.kind === 'link' &&
    second.marker === 'until' &&
    mainAtoms(second).every((one) => means(one, 'persisting') && !roleOf(one, 'object'));
  return first && goesOn && !third ? { ...second, main: first } : frame;
}

/** "As often as she likes" is left to `withOpenLoops`. "Again on Tuesday, again on Wednesday" is some number of times. */
function withPlainTimes(event: Event): Event {
  const value = event.marks.filter((mark) => mark === 'again').length;
  if (value > 1)
    return {
      ...event,
      times: { ...wordingFrom(event), kind: 'measure', logical: true, bounds: [{ operator: '>=', value }] },
    };
  return event.times?.bounds.length === 0 ? { ...event, times: undefined } : event;
}

function rewritten(said: Frame, links: readonly Link[], context: TextContext): Frame {
  const frame = mergeRetryClauses(said);
  if ('operands' in frame)
    return {
      ...frame,
      operands: frame.operands.map((one) =>
        rewritten(
          one,
          links.filter((link) => !endIn(link) && !limitIn(link)),
          context,
        ),
      ),
    };
  if (frame.kind === 'event')
    return (
      (isActivity(frame) || standsForAttempt(frame) ? loopOf(frame, links, context) : undefined) ??
      asSetting(frame, context) ??
      withPlainTimes(frame)
    );
  if (frame.kind !== 'link') return frame;
  const main = rewritten(frame.main, [...links, frame], context);
  const [core] = claimsIn(frame.main);
  const isTakenUp =
    (endIn(frame) ?? limitIn(frame)) &&
    core &&
    !('operands' in mergeRetryClauses(frame.main)) &&
    !mainAtoms(main).includes(core.atom) &&
    core.atom.times?.bounds.length !== 0;
  if (isTakenUp) return main;
  const subordinate = TEST_MARKERS.includes(frame.marker)
    ? normaliseCounts(frame.subordinate, context)
    : frame.subordinate;
  // "While the counter is below 3, add one to it and ring"
  if (
    frame.marker === 'while' &&
    subordinate.kind === 'comparison' &&
    mainAtoms(main).some((one) => means(one, 'adding', 'subtracting'))
  )
    return linkOf('if', subordinate, linkOf('until', { ...subordinate, negated: !subordinate.negated }, main));
  // Nothing but the steps can raise a count, so there is nothing to wait for.
  const isCount =
    subordinate.kind === 'comparison' && hasCounter(context) && mainAtoms(main).every(({ modal }) => modal !== 'shall');
  const isCase =
    (frame.marker === 'after' || frame.marker === 'when') && (isCount || tallyOf(frame.subordinate, context));
  return { ...frame, marker: isCase ? 'if' : frame.marker, main, subordinate };
}

const countsAttempts = (atoms: readonly Atom[]): boolean =>
  atoms.some(
    (atom) =>
      atom.times ||
      mentionsOf(atom).some((one) => one.count && (isAttemptNoun(one) || one.count[0]?.operator !== '=')) ||
      (atom.kind === 'event' && atom.verb === 'retry'),
  );

/** A retry stays within its section, and is looked for only if that section or a rule counts something. */
const countingSections = memoised(({ stepEvents, uses }: TextContext) => {
  const isLimited = countsAttempts([...uses].flatMap(([atom, { kind }]) => (kind === 'rule' ? [atom] : [])));
  return [...groupBy(stepEvents, ({ section }) => [section])].flatMap(([{ elements }, own]) => {
    const sentences = sentencesIn(elements);
    const said = sentences.flatMap(({ frames }) => allFrames(frames)).filter(isAtom);
    const spans = sentences.map(({ passage }) => passage.span);
    const span = spans.reduce((all, one) => cover(all, one));
    return isLimited || countsAttempts(said) ? [{ span, stepEvents: own, atoms: said }] : [];
  });
});

const isRule = ({ frame }: Part, context: TextContext): boolean =>
  mainAtoms(frame).some(
    (atom) =>
      context.uses.get(atom)?.kind === 'rule' &&
      (isDenied(atom) || atom.kind !== 'event' || atom.passive || !standsForAttempt(atom) || !retried(atom, context)),
  );

/** A part with its retries as loops, and its counts of attempts as plain conditions. */
export function withRetries(part: Part, whole: TextContext): Part {
  const { start } = part.frame.span;
  const own = countingSections(whole).find(({ span }) => span.start <= start && start < span.end);
  const context = own && { ...whole, stepEvents: own.stepEvents, atoms: own.atoms };
  return context && !isRule(part, context) ? { ...part, frame: rewritten(part.frame, [], context) } : part;
}
