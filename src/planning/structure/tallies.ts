// "After three failures", "fewer than two attempts have been made" and "this is the third call" all ask how often one step
// has been taken.

import type { Atom, Bound, Event, Frame, Mention, Wording } from '../../english/frames/frame.js';
import { isAtom, membersOf, mentionsOf, subjectOf } from '../../english/frames/walk.js';
import {
  attemptAt,
  isAttemptNoun,
  isWordOf,
  ordinalIn,
  says,
  stepCountedBy,
  stepsLimitedByRules,
} from '../setting/attempts.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { isDenied, means } from '../uses/claims.js';

export interface Tally {
  readonly stepEvent: StepEvent;
  /** Of all attempts, the first included. */
  readonly bound: Bound;
  /** It says too that the last of them went wrong. */
  readonly failed: boolean;
}

/** "It has been sent three times", which the reader of conditions knows. */
export function timesDone(
  { stepEvent: { event }, bound }: Pick<Tally, 'stepEvent' | 'bound'>,
  { span, text }: Wording,
): Event {
  const object = event.roles.filter(({ name }) => name === 'object');
  const plain = (one: Mention): Mention => ({ ...one, determiner: 'definite', restrictions: [], sequels: [] });
  const roles = (object.length > 0 ? object : event.roles.slice(0, 1)).map((role) =>
    role.filler.kind === 'mention' ? { ...role, filler: plain(role.filler) } : role,
  );
  const { kind, at, verb, senses } = event;
  const times = { kind: 'measure', span, text, logical: true, bounds: [bound] } as const;
  return {
    kind,
    at,
    verb,
    senses,
    span,
    text,
    logical: true,
    roles,
    passive: object.length > 0,
    tense: 'perfect',
    negated: false,
    marks: [],
    remarks: [],
    times,
  };
}

const withFirst = (bound: Bound, isRetry: boolean): Bound => ({ ...bound, value: bound.value + Number(isRetry) });

/** "Three attempts", "the third wrong code", "a limit of two retries". */
function nounTally(mention: Mention, context: TextContext): Tally | undefined {
  const ordinal = mention.plural ? undefined : ordinalIn(mention);
  const [bound] = mention.count ?? (ordinal && ordinal > 1 ? [{ operator: '=', value: ordinal } as const] : []);
  const isFailed = mention.modifiers.some(({ word }) => isWordOf(word, 'failed')) || isWordOf(mention.noun, 'failure');
  const stepEvent = bound && (isAttemptNoun(mention) ? attemptAt(mention, context) : stepCountedBy(mention, context));
  const isOwn = stepEvent?.fillers
    .flatMap(membersOf)
    .some(({ count, plural, determiner }) => count || plural || determiner === 'each');
  // "More than ten items" counts things, and no steps, unless a rule limits that very step.
  const isOfThings =
    !isAttemptNoun(mention) && stepEvent !== undefined && !stepsLimitedByRules(context).includes(stepEvent);
  if (!bound || !stepEvent || isOwn || isOfThings || mention.partitive) return undefined;
  return {
    stepEvent,
    bound: withFirst(bound, isWordOf(mention.noun, 'retry') || says(mention, 'further')),
    failed: isFailed,
  };
}

function atomTally(atom: Atom, context: TextContext): Tally | undefined {
  const verb = atom.kind === 'event' ? atom.verb : 'be';
  const [times] = atom.times?.bounds ?? [];
  const ordinal = ordinalIn(atom);
  const isFailure = isWordOf(verb, 'failure') || (atom.kind === 'state' && isWordOf(atom.predicate, 'failed'));
  if (atom.kind === 'comparison') {
    // "The number of attempts is below 3", where no step adds to such a number.
    const counted = mentionsOf(atom).find((one) => isAttemptNoun(one) && one.plural);
    const [bound] =
      atom.limit.kind === 'measure' && !context.stepEvents.some(({ event }) => event.senses.includes('adding'))
        ? atom.limit.bounds
        : [];
    return counted && bound && nounTally({ ...counted, count: [bound] }, context);
  }
  const [own] = matchingSteps(
    atom,
    context.stepEvents.filter(({ awaited }) => !awaited),
    context,
  );
  if (times && own && !isFailure && !isWordOf(verb, 'attempt', 'retry'))
    return { stepEvent: own, bound: times, failed: false };
  const isOfHaving = means(atom, 'having') && atom.tense === 'present';
  const noun = mentionsOf(atom).flatMap((one) =>
    isOfHaving && !isAttemptNoun(one) ? [] : (nounTally(one, context) ?? []),
  )[0];
  if (noun) return { ...noun, failed: noun.failed || !(isWordOf(verb, 'making') || own) || isFailure };
  const bound =
    times ??
    (ordinal && ordinal > 1 && says(atom, 'attempt') ? ({ operator: '=', value: ordinal } as const) : undefined);
  const stepEvent = bound && subjectOf(atom) && attemptAt(atom, context);
  return (
    bound &&
    stepEvent && {
      stepEvent,
      bound: withFirst(bound, isWordOf(verb, 'retry')),
      failed: !isWordOf(verb, 'attempt', 'retry'),
    }
  );
}

export function tallyOf(frame: Frame, context: TextContext): Tally | undefined {
  const [mention] = frame.kind === 'nominal' ? membersOf(frame.filler) : [];
  const tally = mention
    ? nounTally(mention, context)
    : isAtom(frame) && !frame.deadline
      ? atomTally(frame, context)
      : undefined;
  const isFewer = tally && isAtom(frame) && isDenied(frame) && tally.bound.operator === '=' && !tally.failed;
  if (isFewer) return { ...tally, bound: { ...tally.bound, operator: '<' } };
  return isAtom(frame) && frame.negated && !tally?.failed ? undefined : tally;
}
