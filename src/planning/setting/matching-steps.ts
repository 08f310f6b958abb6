// Which steps a rule or a condition speaks of: "must not be paid" matches "the clerk pays the invoice".

import type { Atom } from '../../english/frames/frame.js';
import { ADJECTIVES } from '../../english/lexicon/senses.js';
import type { Domain } from '../../language/domain.js';
import { groupBy } from '../../source/collections.js';
import { index, memoised } from '../../source/memo.js';
import { areCompatible } from '../discourse/naming.js';
import type { Thing } from '../discourse/things.js';
import { assignRoles } from '../roles.js';
import type { StepContext, StepEvent } from './step-events.js';
import { asPassive, thingsOf } from './step-events.js';

/** What "anyone", "anything" and an order's doer are called. */
const OPEN_NAMES: readonly string[] = ['person', 'thing', 'reader'];

/** Whether two phrases in one role can be the same thing. One that is unsaid can be anything. */
export function canMatch(wanted: readonly Thing[], given: readonly Thing[], { discourse }: StepContext): boolean {
  const isAlike = (a: Thing, b: Thing): boolean =>
    areCompatible(a, b) ||
    (a.noun === b.noun &&
      b.qualifiers.join() === 'new' &&
      !a.qualifiers.some((word) => ADJECTIVES.of(word).includes('contrastive'))) ||
    OPEN_NAMES.includes(a.name) ||
    OPEN_NAMES.includes(b.name) ||
    discourse.ancestry(b.type).includes(a.type);
  return wanted.length === 0 || given.length === 0 || wanted.some((a) => given.some((b) => isAlike(a, b)));
}

const byStem = memoised((stepEvents: readonly StepEvent[]) => groupBy(stepEvents, ({ verb }) => [verb.split('_')[0]]));

const byRoutine = memoised(({ verbs }: Domain) => index(({ verb }: StepEvent) => [verbs.get(verb)]));

/** The steps whose verbs begin with the same word as this one: `operate` and `operate_on`. */
const withStemOf = (verb: string, stepEvents: readonly StepEvent[]): readonly StepEvent[] =>
  byStem(stepEvents).get(verb.split('_')[0]) ?? [];

/**
 * The steps that an event can speak of. Those with its very verb come before those with a synonym.
 * `stepEvents` is indexed once, so narrowing it by `counts` is quicker than passing a part of it.
 */
export function matchingSteps(
  atom: Atom,
  stepEvents: readonly StepEvent[],
  context: StepContext,
  counts: (stepEvent: StepEvent) => boolean = () => true,
): StepEvent[] {
  if (atom.kind !== 'event') return [];
  const event = asPassive(atom, context);
  const assignment = assignRoles(event, context.domain);
  const stated = thingsOf(event, assignment, context).map((things, i) => (assignment.fillers[i] ? things : []));
  const routine = context.domain.verbs.get(assignment.verb);
  const fits = (stepEvent: StepEvent): boolean =>
    counts(stepEvent) && stated.every((wanted, i) => canMatch(wanted, stepEvent.things[i] ?? [], context));
  const related = withStemOf(assignment.verb, stepEvents);
  const same = related.filter((stepEvent) => stepEvent.verb === assignment.verb && fits(stepEvent));
  if (same.length > 0) return same;
  const mayHaveSynonym = routine?.ensures !== undefined && stated.some((one, i) => i > 0 && one.length > 0);
  const synonyms = mayHaveSynonym ? byRoutine(context.domain)(stepEvents, routine).filter(fits) : [];
  // "Operates" and "operates on it" are one step, and so are "helps her in" and "helps her into it".
  const isAkin = ({ event: other }: StepEvent): boolean =>
    other.verb === event.verb || event.roles.some(({ name }) => name.startsWith(other.verb.split(' ')[1] ?? '-'));
  return synonyms.length > 0 ? synonyms : related.filter((stepEvent) => isAkin(stepEvent) && fits(stepEvent));
}
