// A deadline may be stated as a limit on the time between two events, or on how long a thing may wait.

import type { Amount, Event, Frame, Measure } from '../../english/frames/frame.js';
import {
  framesIn,
  membersOf,
  mentionAs,
  nominalOf,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import { areOpposites, deniedBy } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import { isTime } from '../../language/units.js';
import { eventNamed } from '../logic/events.js';
import { withoutForce } from '../logic/rule-parts.js';
import { claimsIn, isActivity, isDenied, linked, means } from '../uses/claims.js';
import type { Rewrite } from './rewrite.js';
import { wordingFrom } from './rewrite.js';

/** The most that a ban on "more than" so long allows. */
function limitIn({ bounds: [bound] }: Measure, isDenial: boolean): Amount | undefined {
  const isUpper = bound?.operator.startsWith(isDenial ? '>' : '<');
  return isUpper && bound?.unit && isTime(bound.unit) ? { value: bound.value, unit: bound.unit } : undefined;
}

function owed(event: Event, from: Frame, limit: Amount, words: Frame): Event {
  const roles = event.roles.filter(({ name }) => name !== 'actor');
  const deadline = { ...wordingFrom(from), limit, from };
  return {
    ...event,
    ...wordingFrom(words),
    roles,
    passive: roles.length > 0,
    tense: 'present',
    modal: 'must',
    negated: false,
    marks: [],
    duration: undefined,
    deadline,
  };
}

/** "The time from receipt to decision must not exceed 8 days." */
function asSpan(frame: Frame): Frame | undefined {
  if (frame.kind !== 'comparison' || !frame.modal || frame.limit.kind !== 'measure') return undefined;
  const [span, later] = membersOf(subjectRole(frame)?.filler);
  const ends = { roles: span?.attachments ?? [] };
  const between = membersOf(roleOf(ends, 'between')?.filler);
  const [from, to] = [mentionAs(ends, 'from') ?? between[0], mentionAs(ends, 'to') ?? between[1] ?? later];
  const [event, limit] = [to && eventNamed(to), limitIn(frame.limit, frame.negated)];
  return from && event && limit && owed(event, nominalOf(from), limit, frame);
}

/** "No more than 8 days may pass between receiving it and deciding it." */
function asPassing(frame: Frame): Frame | undefined {
  const [claim, second] = claimsIn(frame);
  const length =
    claim && !second && claim.atom.modal && means(claim.atom, 'elapsing')
      ? roleOf(claim.atom, 'actor')?.filler
      : undefined;
  const [from, to] = (['after', 'before'] as const).map((marker) => claim && linked(claim, marker)[0]?.subordinate);
  const limit = length?.kind === 'measure' ? limitIn(length, claim?.atom.negated === true) : undefined;
  if (!limit || from?.kind !== 'event' || to?.kind !== 'event') return undefined;
  const thing = roleOf(from, 'object');
  const roles = to.roles.map((role) => (thing && membersOf(role.filler)[0]?.pronoun === 'it' ? thing : role));
  return owed(
    { ...to, roles },
    { ...from, passive: true, roles: from.roles.filter(({ name }) => name !== 'actor') },
    limit,
    frame,
  );
}

/** "No claim may remain undecided for more than 8 days after it is received." `steps` are those that the text tells. */
function asStaying(frame: Frame, steps: readonly Event[]): Frame | undefined {
  const state = frame.kind === 'link' && frame.marker === 'after' ? frame.main : undefined;
  if (frame.kind !== 'link' || state?.kind !== 'state' || !state.modal || !state.duration || !isDenied(state))
    return undefined;
  const step = steps.find(({ verb }) => deniedBy(state.predicate).includes(participle(verb)));
  const [thing, limit] = [subjectRole(withoutForce(state)), limitIn(state.duration, true)];
  return (
    step &&
    thing &&
    limit &&
    owed({ ...step, at: state.at, remarks: [], roles: [{ ...thing, name: 'object' }] }, frame.subordinate, limit, frame)
  );
}

/** The words for how a step leaves its object: "takes it *offline*", "*closes* it". */
const statesAfter = ({ verb, result, remarks }: Event): string[] => [
  participle(verb),
  ...[result ?? [], remarks].flat().map(({ text }) => text),
];

/** "It must not stay offline for more than an hour" runs from the step that makes it so to the one that undoes that. */
function asSpell(state: Frame, steps: readonly Event[]): Frame | undefined {
  if (state.kind !== 'state' || !state.modal || !state.duration || !isDenied(state)) return undefined;
  const [thing, limit] = [subjectRole(withoutForce(state)), limitIn(state.duration, true)];
  const own = steps.filter((step) => mentionAs(step, 'object')?.noun === subjectOf(state)?.noun);
  const from = own.find((step) => statesAfter(step).includes(state.predicate));
  const to = own.find((step) => statesAfter(step).some((word) => areOpposites(word, state.predicate)));
  return from && to && thing && limit && from.verb !== to.verb && from.at.start < to.at.start
    ? owed(
        { ...to, at: state.at, remarks: [], roles: [{ ...thing, name: 'object' }] },
        {
          ...from,
          ...wordingFrom(state.duration),
          at: state.duration.span,
          roles: [{ ...thing, name: 'object' }],
          passive: true,
          remarks: [],
        },
        limit,
        state,
      )
    : undefined;
}

export function deadlinesIn(textFrames: readonly Frame[]): Rewrite {
  const steps = textFrames.flatMap(framesIn).filter(isActivity);
  return {
    frame: (frame) => asSpan(frame) ?? asPassing(frame) ?? asStaying(frame, steps) ?? asSpell(frame, steps) ?? frame,
  };
}
