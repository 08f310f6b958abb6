// Every reachable state, breadth first, so that the first way found to anything is a shortest one.

import { OutOfBudget } from '../budget.js';
import {
  type Action,
  actionKey,
  breaks,
  LimitReached,
  type Outcome,
  type Reduction,
  type System,
  type Violation,
} from '../system.js';
import type { Path } from '../verdict.js';
import { Postponed } from './postponed.js';
import { storeFor } from './store.js';
import { Walk } from './walk.js';

export interface Limits {
  readonly states: number;
  /** The search may end once this is true. */
  readonly goal?: (found: Found<unknown>) => boolean;
}

export interface Failure<State> {
  readonly path: Path<State>;
  readonly violations: readonly Violation[];
}

export interface Found<State> {
  /** The first failure of each named constraint, and under `undefined` that of anything at all. */
  readonly failures: ReadonlyMap<string | undefined, Failure<State>>;
  readonly deadlock?: Path<State>;
}

export interface Exploration<State> extends Found<State> {
  readonly states: number;
  /** One of each action that was ever taken. */
  readonly taken: readonly Action[];
  /** Why the search does not cover everything. */
  readonly limit?: string;
  /** A limit that only some step met, so that the search went on without it. */
  readonly bound?: string;
  /** Some orders of steps were not tried, so a path need not be a shortest one. */
  readonly isReduced: boolean;
}

const PATIENCE = 5000;

/** With `reduce`, fewer orders of independent steps are tried. */
export function explore<State>(
  system: System<State>,
  { states: most, goal }: Limits,
  reduce?: Reduction<State>,
): Exploration<State> {
  const walk = new Walk(storeFor(system), most);
  const failures = new Map<string | undefined, Failure<State>>();
  const taken = new Map<number | string, Action>();
  /** Looked at in every step, where a map is slow. */
  const isTaken: boolean[] = [];
  let deadlock: Path<State> | undefined;
  let bound: string | undefined;
  const postponed = new Postponed();

  /** A bound that one step meets leaves the other steps to be tried. */
  function outcomesOf(state: State, action: Action): readonly Outcome<State>[] | undefined {
    try {
      return system.step(state, action);
    } catch (error) {
      if (!(error instanceof LimitReached) || error instanceof OutOfBudget) throw error;
      bound ??= error.message;
      return undefined;
    }
  }

  /** Only parents are kept, so the steps are found by taking them again. The last may be one that breaks something. */
  function pathTo(index: number, last?: { readonly to: number; readonly violation: Violation }): Path<State> {
    const [start, ...states] = [...walk.wayTo(index), ...(last ? [walk.at(last.to)] : [])] as [State, ...State[]];
    const steps = states.map((state, i) => {
      const [from, key] = [states[i - 1] ?? start, system.key(state)];
      const violation = i === states.length - 1 ? last?.violation : undefined;
      const isWanted = (outcome: Outcome<State>): boolean =>
        system.key(outcome.state) === key && breaks(outcome, violation);
      const action = system.enabled(from).find((one) => outcomesOf(from, one)?.some(isWanted));
      if (!action) throw new Error('the system did not repeat a step that it took before');
      return { action, state, ...(violation && { violation }) };
    });
    return { start, steps };
  }

  function record(violations: readonly Violation[], path: (violation: Violation) => Path<State>): void {
    for (const violation of violations) {
      const names = [undefined, violation.name].filter((name) => !failures.has(name));
      if (names.length === 0) continue;
      const failure = { path: path(violation), violations: [violation] };
      for (const name of names) failures.set(name, failure);
    }
  }

  function visit(state: State, parent: number): number {
    const { size } = walk;
    const index = walk.meet(state, parent);
    if (index < size) return index;
    const broken = system.broken?.(state);
    if (broken?.length) record(broken, () => pathTo(index));
    return index;
  }

  /** Gives the states that the actions lead to. A step that meets a bound counts as leading back. */
  function follow(index: number, state: State, actions: readonly Action[]): number[] {
    const successors: number[] = [];
    for (const action of actions) {
      const outcomes = outcomesOf(state, action);
      if (!outcomes) successors.push(index);
      if (!outcomes?.length) continue;
      if (action.id === undefined || !isTaken[action.id]) taken.set(actionKey(action), action);
      if (action.id !== undefined) isTaken[action.id] = true;
      for (const { state: next, violations } of outcomes) {
        const to = visit(next, index);
        successors.push(to);
        if (violations?.length) record(violations, (violation) => pathTo(index, { to, violation }));
      }
    }
    return successors;
  }

  function expand(index: number, choose?: Reduction<State>): void {
    const state = walk.at(index);
    const enabled = system.enabled(state);
    // A reduction that has not once helped so far is not worth its cost.
    const some = ((index < PATIENCE || postponed.isUsed) && choose?.(state, enabled)) || enabled;
    const successors = some.length < enabled.length ? follow(index, state, some) : [];
    if (successors.length > 0) postponed.add(index, successors);
    else if (follow(index, state, enabled).length === 0 && !deadlock && !system.finished?.(state))
      deadlock = pathTo(index);
  }

  const isDone = (): boolean => goal?.({ failures, deadlock }) ?? false;
  const ended = walk.attempt(() => {
    for (const state of system.initial()) {
      visit(state, -1);
      if (isDone()) return;
    }
    for (let index = 0; index < walk.size && !isDone(); ) {
      expand(index++, reduce);
      if (index === walk.size) for (const ignoring of postponed.takeIgnoring()) expand(ignoring);
    }
  });
  return {
    states: walk.size,
    failures,
    deadlock,
    taken: [...taken.values()],
    limit: ended?.message ?? bound,
    bound,
    isReduced: postponed.isUsed,
  };
}
