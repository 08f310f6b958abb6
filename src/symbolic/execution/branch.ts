// One way through a transition's effects.
import type { Binder, Term, Variable } from '../../machine/machine.js';
import type { Span } from '../../source/span.js';
import { conjuncts, implies } from '../algebra/logic.js';
import type { Bindings } from '../algebra/rewriter.js';
import type { Evaluator, SymbolicState } from './state.js';

/** A precondition, which ought to be true. With `limit`, it is a bound of the lowering, and with `name` a rule. */
export interface Obligation {
  readonly condition: Term;
  /** The branch's conditions by then. */
  readonly before: readonly Term[];
  readonly message: string;
  readonly span?: Span;
  readonly limit?: boolean;
  readonly name?: string;
}

export interface Branch {
  readonly state: SymbolicState;
  /** What must be true of the symbols for it to be taken, from the start on. */
  readonly conditions: readonly Term[];
  /** The symbols whose values a step chose, and that the start does not fix. */
  readonly choices: readonly string[];
  readonly obligations: readonly Obligation[];
}

/** What surrounds an effect. */
export interface EffectContext {
  readonly evaluator: Evaluator;
  readonly old: SymbolicState;
  readonly bindings: Bindings;
  /** Counts from 1; the start is 0. */
  readonly step: number;
  /** Whether an `if` makes two branches, or one with conditional values. */
  readonly forks: boolean;
  /** The effect happens for each value of these that meets the guard, and all in one branch. */
  readonly enclosing: readonly Binder[];
  readonly guard: Term;
}

/** Past this many branches of one step, conditions go into the values. */
export const MOST_FORKS = 32;

export const valueIn = ({ state }: Branch, { evaluator, old, bindings }: EffectContext, term: Term): Term =>
  evaluator.evaluate(term, state, old, bindings);

/** That something is true whenever the effect happens. */
export const underGuard = ({ evaluator, enclosing, guard }: EffectContext, term: Term): Term =>
  evaluator.rewriter.forall(enclosing, implies(guard, term));

export const addCondition = (branch: Branch, condition: Term): Branch => ({
  ...branch,
  conditions: [...branch.conditions, ...conjuncts(condition)],
});

/** New symbols, one like each of the variables. */
export function freshChoices(
  branch: Branch,
  { evaluator, step }: EffectContext,
  variables: readonly Variable[],
): [Branch, string[]] {
  const choices = [...branch.choices];
  for (const variable of variables) choices.push(evaluator.symbols.fresh(variable, step, choices));
  return [{ ...branch, choices }, choices.slice(branch.choices.length)];
}
