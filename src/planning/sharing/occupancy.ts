// "No more than two may be in the bay at once", "Two migrations must never run at the same time": a limit on how many are
// between two of their steps.

import type { Atom, Mention } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionAs, mentionsOf, roleOf, subjectRole } from '../../english/frames/walk.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { gerund } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { asPassive, type StepContext, type StepEvent } from '../setting/step-events.js';
import { isDenied, means, participantsOf } from '../uses/claims.js';
import { isAtOnce } from './crowd.js';

export interface Occupancy {
  readonly rule: Atom;
  /** It holds of each who is in there, or at it. */
  readonly relation: string;
  readonly most: number;
  /** It begins as one of the first steps does, and ends as one of the second does. */
  readonly entries: readonly StepEvent[];
  readonly exits: readonly StepEvent[];
}

/** How many the rule allows. */
function mostIn(rule: Atom): number | undefined {
  const several = participantsOf(rule).find(({ count, determiner }) => count ?? determiner === 'both');
  const [bound] = several?.count ?? [];
  if (bound) return bound.value - Number(isDenied(rule) ? bound.operator !== '>' : bound.operator === '<');
  const named = membersOf(subjectRole(rule)?.filler).length;
  return isDenied(rule) && (several || named > 1) ? Math.max(1, named - 1) : undefined;
}

const isOf = (verbs: 'entering' | 'leaving', { event }: StepEvent): boolean =>
  INTERACTION_VERBS.of(event.verb).includes(verbs);

function inPlace(
  place: Mention,
  stepEvents: readonly StepEvent[],
  { discourse }: StepContext,
): Pick<Occupancy, 'entries' | 'exits'> {
  const isPlace = (one: Mention | undefined): boolean =>
    one !== undefined && discourse.thingOf(one)?.noun === place.noun;
  const isElsewhere = ({ event }: StepEvent): boolean =>
    roleOf(event, 'object') !== undefined && !event.verb.includes(' ') && !mentionsOf(event).some(isPlace);
  const goes = (stepEvent: StepEvent, ...names: string[]): boolean => isPlace(mentionAs(stepEvent.event, ...names));
  return {
    entries: stepEvents.filter(
      (stepEvent) =>
        (isOf('entering', stepEvent) && !isElsewhere(stepEvent)) || goes(stepEvent, 'into', 'onto', 'inside'),
    ),
    exits: stepEvents.filter(
      (stepEvent) => (isOf('leaving', stepEvent) && !isElsewhere(stepEvent)) || goes(stepEvent, 'out of', 'off'),
    ),
  };
}

/** The step itself, or else the steps that start and end it. */
function atWork(
  rule: Atom,
  stepEvents: readonly StepEvent[],
  context: StepContext,
): Pick<Occupancy, 'entries' | 'exits'> {
  const nouns = participantsOf(rule).map((one) => context.discourse.thingOf(one)?.noun);
  const handling = stepEvents.filter(({ things }) => things[1]?.some(({ noun }) => nouns.includes(noun)));
  const verb = rule.kind === 'event' ? asPassive(rule, context).verb : 'use';
  const told = [...matchingSteps(rule, stepEvents, context), ...handling.filter(({ event }) => event.verb === verb)];
  // "…starts migrating it, and later finishes migrating it"
  const ends = stepEvents.filter(
    ({ event }) =>
      event.verb.endsWith(` ${gerund(verb)}`) ||
      (means(event, 'ending') &&
        mainAtoms(event.content?.frame ?? event).some((one) => one.kind === 'event' && one.verb === verb)),
  );
  if (told.length > 0) return { entries: told, exits: ends.length > 0 ? ends : told };
  const [entries, exits] = (['beginning', 'ending'] as const).map((sense) =>
    handling.filter(({ event }) => means(event, sense)),
  );
  return { entries: entries ?? [], exits: exits ?? [] };
}

export function occupancyOf(rule: Atom, stepEvents: readonly StepEvent[], context: StepContext): Occupancy | undefined {
  const most = mostIn(rule);
  const inside = rule.kind === 'state' && rule.marks.includes('inside') ? membersOf(rule.value)[0] : undefined;
  const isUse = rule.kind === 'state' && (rule.senses.includes('ongoing') || inside?.noun === 'use');
  const entered =
    rule.kind === 'event' && INTERACTION_VERBS.of(rule.verb).includes('entering') && isAtOnce(rule)
      ? mentionAs(rule, 'object')
      : undefined;
  const holder = means(rule, 'holding') && !mentionAs(rule, 'actor')?.count ? mentionAs(rule, 'actor') : undefined;
  const place = isUse ? undefined : (inside ?? entered ?? holder);
  const isForSeveral =
    rule.kind === 'event' &&
    !place &&
    rule.roles.some(({ senses, filler }) => senses.length > 0 && membersOf(filler).some(({ count }) => count));
  if (
    most === undefined ||
    rule.times ||
    isForSeveral ||
    !(place || isUse || (rule.kind === 'event' && (isAtOnce(rule) || rule.tense === 'progressive')))
  )
    return undefined;
  const own = stepEvents.filter(({ awaited }) => !awaited);
  const { entries, exits } = place ? inPlace(place, own, context) : atWork(rule, own, context);
  const words = place ? `in ${context.discourse.thingOf(place)?.name}` : gerund(entries[0]?.verb.split('_')[0] ?? '');
  return entries.length > 0 && exits.length > 0
    ? { rule, relation: safeName(place ? words : `now ${words}`), most, entries, exits }
    : undefined;
}
