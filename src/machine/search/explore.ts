// Every reachable state, breadth first, so that the first way found to anything is a shortest one.

import { OutOfBudget } from '../budget.js';
import { type Action, actionKey, LimitReached, type Outcome, type System, type Violation } from '../system.js';
import type { Path } from '../verdict.js';
import { storeFor } from './store.js';
import { counted, Walk } from './walk.js';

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
}

/** Once something has failed, the other verdicts are not worth a long wait. */
const AFTER_A_FAILURE = 500_000;

/** With `reduce`, fewer orders of independent steps are tried, and a path need not be a shortest one. */
export function explore<State>(
  system: System<State>,
  { states: most, goal }: Limits,
  reduce?: (state: State, enabled: readonly Action[]) => readonly Action[],
): Exploration<State> {
  const walk = new Walk(storeFor(system), most);
  const failures = new Map<string | undefined, Failure<State>>();
  const takenById: Action[] = [];
  const takenByName = new Map<number | string, Action>();
  let deadlock: Path<State> | undefined;
  let limit: string | undefined;
  let budget = most;

  /** A bound that one step meets leaves the other steps to be tried. */
  function outcomesOf(state: State, action: Action): readonly Outcome<State>[] | undefined {
    try {
      return system.step(state, action);
    } catch (error) {
      if (!(error instanceof LimitReached) || error instanceof OutOfBudget) throw error;
      limit ??= error.message;
      return undefined;
    }
  }

  /** Only parents are kept, so the steps are found by taking them again. */
  function pathTo(
    index: number,
    isLast: (outcome: Outcome<State>) => boolean = () => true,
    then?: number,
  ): Path<State> {
    const way = [...walk.wayTo(index), ...(then === undefined ? [] : [walk.at(then)])];
    const [first, ...keys] = way.map((one) => system.key(one));
    let state = way[0] as State;
    for (state of system.initial()) if (system.key(state) === first) break;
    const start = state;
    const steps = keys.map((key, i) => {
      const ways = system
        .enabled(state)
        .flatMap((action) => (outcomesOf(state, action) ?? []).map((outcome) => ({ action, outcome })));
      const way = ways.find(
        ({ outcome }) => system.key(outcome.state) === key && (i < keys.length - 1 || isLast(outcome)),
      );
      if (!way) throw new Error('the system did not repeat a step that it took before');
      state = way.outcome.state;
      return { action: way.action, state };
    });
    return { start, steps };
  }

  function failed(): void {
    if (!deadlock && failures.size === 0) budget = Math.min(most, walk.size + AFTER_A_FAILURE);
  }

  function record(violations: readonly Violation[], path: (violation: Violation) => Path<State>): void {
    for (const violation of violations) {
      const names = [undefined, violation.name].filter((name) => !failures.has(name));
      if (names.length === 0) continue;
      failed();
      const failure = { path: path(violation), violations: [violation] };
      for (const name of names) failures.set(name, failure);
    }
  }

  function recordState(violations: readonly Violation[], index: number): void {
    record(violations, () => pathTo(index));
  }

  function visit(state: State, parent: number): number {
    const { size } = walk;
    const index = walk.meet(state, parent);
    if (index < size) return index;
    const broken = system.broken?.(state);
    if (broken?.length) recordState(broken, index);
    if (index >= budget)
      throw new LimitReached(`the search was cut short at ${counted(index)}, since another verdict fails`);
    return index;
  }

  /** Gives the highest number among the states that the actions lead to, or -1 if they lead nowhere. */
  function follow(index: number, state: State, actions: readonly Action[]): number {
    let highest = -1;
    for (const action of actions) {
      const outcomes = outcomesOf(state, action);
      if (!outcomes) highest = Math.max(highest, 0);
      if (!outcomes?.length) continue;
      if (action.id === undefined) takenByName.set(actionKey(action), action);
      else takenById[action.id] ??= action;
      for (const { state: next, violations } of outcomes) {
        const to = visit(next, index);
        if (to > highest) highest = to;
        if (violations?.length) recordStep(violations, index, to);
      }
    }
    return highest;
  }

  function recordStep(violations: readonly Violation[], from: number, to: number): void {
    record(violations, ({ message }) =>
      pathTo(from, (outcome) => outcome.violations?.some((one) => one.message === message) ?? false, to),
    );
  }

  function expand(index: number): void {
    const state = walk.at(index);
    const enabled = system.enabled(state);
    // Some of the actions will do only if they lead to a state still in the queue, or the others could be put off for ever.
    const some = reduce?.(state, enabled) ?? enabled;
    if (some.length < enabled.length && follow(index, state, some) > index) return;
    if (follow(index, state, enabled) >= 0 || deadlock || system.finished?.(state)) return;
    failed();
    deadlock = pathTo(index);
  }

  const ended = walk.attempt(() => {
    for (const state of system.initial()) visit(state, -1);
    for (let index = 0; index < walk.size && !goal?.({ failures, deadlock }); index++) expand(index);
  });
  return {
    states: walk.size,
    failures,
    deadlock,
    taken: [...Object.values(takenById), ...takenByName.values()],
    limit: ended ?? limit,
  };
}
