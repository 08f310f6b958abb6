// "When the door opens, stop the motor" keeps "the motor never runs while the door is open", though the door is open
// for the instant before the motor stops. So a constraint that an outside event breaks is judged once the reactions to
// that event have done all that they do at once. One that a reaction breaks is judged there and then.
import type { Constraint, Effect, Term } from '../machine.js';
import { and, assign, FALSE, implies, not, read } from '../terms.js';
import { control, type Lowering } from './context.js';
import { when } from './facts.js';

export interface Grace {
  /** To follow each move of the environment. */
  readonly begin: readonly Effect[];
  /** To follow each step of a reaction. */
  readonly end: readonly Effect[];
  /** `isReacting`: some reaction can take a step at once. */
  constraints(isReacting: Term): Constraint[];
}

export function graceFor(lowering: Lowering, constraints: readonly Constraint[], hasReactions: boolean): Grace {
  if (!hasReactions) return { begin: [], end: [], constraints: () => [...constraints] };
  const all = constraints.map((constraint, i) => ({ constraint, flag: control(lowering, `grace.${i}`, []) }));
  return {
    begin: all.map(({ constraint, flag }) => assign(flag, [], not(constraint.predicate))),
    end: all.flatMap(({ constraint, flag }) => when(constraint.predicate, [assign(flag, [], FALSE)])),
    constraints: (isReacting) =>
      all.map(({ constraint, flag }) => ({
        ...constraint,
        predicate: implies(not(and([read(flag), isReacting])), constraint.predicate),
      })),
  };
}
