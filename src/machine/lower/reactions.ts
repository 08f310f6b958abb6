// Reactions. An event queues each one whose guard holds, and they run one at a time, in the order of the text.
import type { Situation, Term, Transition } from '../machine.js';
import { showTerm } from '../show.js';
import { and, not, or, read, TRUE } from '../terms.js';
import { awaiting } from './conditions.js';
import { type Lowering, Names } from './context.js';
import { byEvent, type Watch } from './demons.js';
import { termsOf } from './operand.js';
import type { Use } from './survey.js';
import type { Trigger } from './trigger.js';

/**
 * The outside events, which can come any number of times. One that no reaction accepts is left out, unless it starts a
 * duty: "while the order is open, when it is cancelled" says when it can be cancelled.
 */
export function raisings(reactions: readonly Watch[], duties: readonly Trigger[]): Transition[] {
  return byEvent(reactions).flatMap((group) => {
    const [first] = group;
    const { binders, bound, guard, event, around } = awaiting(
      { ...first.place, names: new Names() },
      first.demon.pattern,
      true,
    );
    if (!event) return [];
    const verbsOf = ({ atoms }: Trigger): string[] => atoms.map(({ relation }) => relation.verb?.name ?? relation.key);
    const startsDuty = duties.flatMap(verbsOf).some((verb) => verbsOf(first.trigger).includes(verb));
    return {
      ...event,
      parameters: [...first.captured, ...binders],
      guard: and([guard, startsDuty ? TRUE : or(group.map(({ trigger }) => trigger.accepts(bound)))]),
      effects: around(group.flatMap(({ trigger }) => trigger.raisedWith(bound))),
      ...first.source,
    };
  });
}

export const areResting = (reactions: readonly Watch[]): Term => and(reactions.map(({ runs }) => runs.process.resting));

export const turns = (reactions: readonly Watch[]): Transition[] =>
  reactions.flatMap((watch, i) =>
    watch.finish(and([areResting(reactions), ...reactions.slice(0, i).map(({ isDue }) => not(isDue))])),
  );

/** What a reaction leaves true or false whichever way its tests go, under the words for each fact. */
function outcomeOf({ uses }: Lowering, { name }: Watch): Map<string, string> {
  const isSure = ({ site, mode, args, value }: Use): boolean =>
    site.process === name &&
    site.arms.length === 0 &&
    (mode === 'add' || mode === 'remove') &&
    value?.kind === 'literal' &&
    args.every(({ term }) => term.kind === 'literal');
  return new Map(
    uses
      .filter(isSure)
      .map(({ relation, args, value = TRUE }) => [showTerm(read(relation.key, termsOf(args))), showTerm(value)]),
  );
}

/** Pairs that undo each other's work. The text is at fault if one event can queue both. */
export function conflicts(lowering: Lowering, reactions: readonly Watch[]): Situation[] {
  const outcomes = reactions.map((watch) => ({ watch, outcome: outcomeOf(lowering, watch) }));
  return outcomes.flatMap((later, i) =>
    outcomes.slice(0, i).flatMap((earlier) => {
      const [fact, value] = [...later.outcome].find(([one, is]) => (earlier.outcome.get(one) ?? is) !== is) ?? [];
      if (fact === undefined) return [];
      return {
        name: 'reactions-agree',
        when: and([earlier.watch.isDue, later.watch.isDue]),
        message: `one event starts two reactions: an earlier one makes \`${fact}\` ${earlier.outcome.get(fact)}, and this one makes it ${value}`,
        span: later.watch.source.span,
      };
    }),
  );
}
