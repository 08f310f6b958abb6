// General rule 4: the body of a loop must refer to what the loop ranges over.
import { isAnonymous, labelOf } from '../../store/values.js';
import { groupBy } from '../collections.js';
import type { Visit } from '../simulator/run.js';
import { listed, placeOf, spoken } from '../words.js';
import { type Inquest, type Rule, restingOn, type Violation } from './rule.js';
import { means, notMeaning } from './uses.js';

/** "For each patient, record the pulse": a step on a thing that first comes up in the loop may well concern the item. */
const bringsSomethingNew = (body: readonly Visit[], loop: Visit, { uses }: Inquest): boolean =>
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

function ignored(loop: Visit, body: readonly Visit[], inquest: Inquest): Violation[] {
  const items = (loop.items ?? []).map(labelOf);
  const mentions = body.flatMap((visit) => visit.mentions);
  if (items.length === 0 || mentions.some((mention) => items.some((item) => means(mention, item)))) return [];
  // The steps that use the item may lie in an unread sentence, or beyond a jump.
  const unclear = body.some(({ statement }) => ['unknown', 'resume'].includes(statement.kind));
  const item = listed(items.map(spoken));
  const tell = () => ({
    message: `these steps are done for each ${item}, but none of them involves the ${item}, so the same thing is done over and over`,
    span: loop.statement.span,
    related: body
      .slice(0, 3)
      .map(({ statement }) => ({ span: placeOf(statement), message: `this does not mention the ${item}` })),
    hint: `say what is done to the ${item}, or take the steps out of the repetition.`,
  });
  const gravity = unclear || bringsSomethingNew(body, loop, inquest) ? 'idle' : 'warning';
  const basis = restingOn(
    loop,
    ...mentions.flatMap((mention) => items.map((one) => notMeaning(mention, one))),
    ...body.map(({ after }) => after.basis),
  );
  return [{ statement: loop.statement.id, gravity, basis, tell }];
}

export const loopIgnoresItem: Rule = {
  code: 'loop-ignores-item',
  check(inquest) {
    const { visits } = inquest.run;
    const bodies = groupBy(visits, ({ frame }) => frame.loops);
    return visits.flatMap((visit) => ignored(visit, bodies.get(visit.time) ?? [], inquest));
  },
};
