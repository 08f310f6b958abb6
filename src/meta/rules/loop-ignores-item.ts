// General rule 4: the body of a loop must refer to what the loop ranges over.

import { isKindOf } from '../../language/domain.js';
import { THING } from '../../language/tree.js';
import { groupBy } from '../../source/collections.js';
import { isAnonymous, labelOf, typeOf, type Value } from '../../store/values.js';
import type { Visit } from '../simulator/run.js';
import { placeOf } from './evidence.js';
import { type Rule, restingOn, type Simulation, type Violation } from './rule.js';
import { means, notMeaning } from './uses.js';

/** "For each patient, record the pulse": a step on a thing that first comes up in the loop may well concern the item. */
const bringsSomethingNew = (body: readonly Visit[], loop: Visit, { uses }: Simulation): boolean =>
  body.some(({ mentions, step }) => {
    const handled = mentions
      .slice(step ? 1 : 0)
      .flatMap(({ rivals }) => rivals.slice(0, 1))
      .filter((thing) => !isAnonymous(thing));
    const isNew = handled
      .slice(0, 1)
      .some((thing) => (uses.inSteps.get(labelOf(thing))?.[0]?.visit.time ?? 0) > loop.time);
    return isNew || (step !== undefined && handled.length === 0);
  });

/** "For each pupil, give the driver a wristband": what is new goes to someone who was there before, where the item is someone. */
function servesAnother(body: readonly Visit[], loop: Visit, { domain, uses }: Simulation): boolean {
  const isPerson = (thing: Value): boolean => isKindOf(domain, typeOf(domain, thing) ?? THING, 'Person');
  const isEarlier = (thing: Value): boolean =>
    (uses.inSteps.get(labelOf(thing))?.[0]?.visit.time ?? loop.time) < loop.time;
  const serves = ({ step }: Visit): boolean => {
    const recipients = step?.roles.get('recipient')?.rivals ?? [];
    return recipients.length > 0 && recipients.every((one) => isPerson(one) && isEarlier(one));
  };
  return (loop.items ?? []).every(isPerson) && body.every(serves);
}

function ignored(loop: Visit, body: readonly Visit[], simulation: Simulation): Violation[] {
  const items = (loop.items ?? []).map(labelOf);
  const mentions = body.flatMap((visit) => visit.mentions);
  if (items.length === 0 || mentions.some((mention) => items.some((item) => means(mention, item)))) return [];
  // The steps that use the item may lie in an unread sentence, or beyond a jump.
  const unclear = body.some(({ statement }) => statement.unread || ['unknown', 'resume'].includes(statement.kind));
  // Several people may each do the same thing, and a counter may go up for each item.
  const isRole = loop.statement.kind === 'for-all' && loop.statement.parallel;
  const counts = body.some(({ statement }) => statement.kind === 'set');
  const steps = body.slice(0, 3).map(({ statement }) => placeOf(statement));
  const fault = { kind: 'item-ignored', span: loop.statement.span, items, steps } as const;
  const mayConcernIt = bringsSomethingNew(body, loop, simulation) && !servesAnother(body, loop, simulation);
  const grade = unclear || isRole || counts || mayConcernIt ? 'idle' : 'warning';
  const basis = restingOn(
    loop,
    ...mentions.flatMap((mention) => items.map((one) => notMeaning(mention, one))),
    ...body.map(({ after }) => after.basis),
  );
  return [{ statement: loop.statement.id, grade, basis, fault }];
}

export const loopIgnoresItem: Rule = {
  code: 'loop-ignores-item',
  check(simulation) {
    const { visits } = simulation.run;
    const bodies = groupBy(visits, ({ frame }) => frame.loops);
    return visits.flatMap((visit) => ignored(visit, bodies.get(visit.time) ?? [], simulation));
  },
};
