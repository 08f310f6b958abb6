import type { Expression } from '../language/tree.js';
import { THING } from '../language/tree.js';
import type { Plan } from '../planning/plan.js';
import type { Span } from '../source/span.js';
import type { Step, Thing } from './result.js';

/** Each thing that is mentioned or takes part in a step or a rule, with the phrases that were found to mean it. */
export function thingsOf(
  { things, mentions }: Pick<Plan, 'things' | 'mentions'>,
  meanings: ReadonlyMap<number, Expression>,
  events: readonly Partial<Pick<Step, 'args'>>[],
): Thing[] {
  const spans = new Map<string, Span[]>();
  const of = (name: string): Span[] => spans.get(name) ?? spans.set(name, []).get(name) ?? [];
  for (const mention of mentions) {
    const meaning = mention.kind === 'hole' ? meanings.get(mention.id) : mention;
    if (meaning?.kind === 'name') of(meaning.name).push(mention.span);
  }
  for (const { thing } of events.flatMap(({ args = [] }) => args)) of(thing);
  const known = new Map(things.map((thing) => [thing.name, thing]));
  return [...spans].map(([id, own]) => ({
    id,
    name: known.get(id)?.words ?? id,
    type: known.get(id)?.type ?? THING,
    mentions: own,
  }));
}
