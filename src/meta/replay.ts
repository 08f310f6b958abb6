// The winning simulation, a statement at a time, for a reader to step through.
import { printExpression } from '../language/print.js';
import { groupBy } from '../source/collections.js';
import type { Fact } from '../store/store.js';
import { isAnonymous, labelOf } from '../store/values.js';
import type { Choice } from './decisions.js';
import type { Moment } from './evaluation.js';
import type { Fault } from './faults.js';
import type { Run, Visit } from './simulator/run.js';
import { type Belief, DESTROYED, MADE } from './simulator/state.js';

const written = ({ relation, args }: Fact): string =>
  `${relation === DESTROYED ? 'destroyed' : relation}(${args.map(labelOf).join(', ')})`;

/** An event is on record at every length. Only the longest that ends in a known thing is shown. */
function isShown({ fact }: Belief, all: readonly Belief[]): boolean {
  const isNamed = (one: Fact): boolean => one.args.slice(-1).every((arg) => !isAnonymous(arg));
  const longer = (one: Fact): boolean => one.relation === fact.relation && one.args.length > fact.args.length;
  const abridged = fact.args.length > 1 && all.some((other) => longer(other.fact) && isNamed(other.fact));
  return fact.relation !== MADE && isNamed(fact) && !abridged;
}

function factsOf({ changes, site, time }: Visit): Pick<Moment, 'added' | 'removed' | 'assumed'> {
  const own = changes.filter((belief) => belief.note.origin?.time === time && isShown(belief, changes));
  const held = ({ fact }: Belief): boolean => site.state.store.get(fact)?.truth === true;
  const facts = (keep: (belief: Belief) => boolean | undefined): string[] =>
    own.filter(keep).map(({ fact }) => written(fact));
  return {
    added: facts((belief) => belief.truth && !held(belief) && belief.note.origin?.how !== 'assumed'),
    removed: facts((belief) => !belief.truth && held(belief)),
    assumed: facts((belief) => belief.truth && belief.note.origin?.how === 'assumed'),
  };
}

export type Change = Omit<Moment, 'backtracks'>;

export const changesIn = ({ visits }: Run): Change[] =>
  visits.map((visit) => ({ statement: visit.statement.id, span: visit.statement.span, ...factsOf(visit) }));

export function replayOf(changes: readonly Change[], choices: readonly Choice[]): Moment<Fault>[] {
  const backtracks = choices.flatMap(({ question: { hole }, alternatives }) =>
    alternatives.flatMap(({ term, earlier, objection }) => (earlier && objection ? [{ hole, term, objection }] : [])),
  );
  const byStatement = groupBy(backtracks, ({ objection }) => [objection.statement]);
  return changes.map((change) => ({
    ...change,
    backtracks: (byStatement.get(change.statement) ?? []).map(({ hole, term, objection }) => ({
      reference: hole.span,
      thing: printExpression(term),
      reason: objection.fault,
    })),
  }));
}
