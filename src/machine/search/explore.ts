// Every reachable state, breadth first, so that the first way found to anything is a shortest one.
import { type Action, actionKey, LimitReached, type Outcome, type System, type Violation } from '../system.js';
import type { Path } from '../verdict.js';
import { Rows, storeFor } from './store.js';

export interface Limits {
  readonly states: number;
  /** Called every few thousand states with their number. It may throw `LimitReached`. */
  readonly progress?: (states: number) => void;
}

export interface Failure<State> {
  readonly path: Path<State>;
  readonly violations: readonly Violation[];
}

export interface Exploration<State> {
  readonly states: number;
  /** The first failure of each named constraint, and under `undefined` that of anything at all. */
  readonly failures: ReadonlyMap<string | undefined, Failure<State>>;
  readonly deadlock?: Path<State>;
  /** One of each action that was ever taken. */
  readonly taken: readonly Action[];
  /** Why the search does not cover everything. */
  readonly limit?: string;
}

const PROGRESS_EVERY = 1 << 14;

/** Once something has failed, the other verdicts are not worth a long wait. */
const AFTER_A_FAILURE = 1_000_000;

export function explore<State>(system: System<State>, { states: most, progress }: Limits): Exploration<State> {
  const store = storeFor(system);
  const parents = new Rows(1);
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
      if (!(error instanceof LimitReached)) throw error;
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
    const chain = then === undefined ? [] : [then];
    for (let at = index; at >= 0; at = parents.page(at)[parents.offset(at)] as number) chain.push(at);
    const [first, ...keys] = chain.reverse().map((at) => system.key(store.get(at)));
    let state = store.get(chain[0] as number);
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
    if (!deadlock && failures.size === 0) budget = Math.min(most, store.size + AFTER_A_FAILURE);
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

  function visit(state: State, parent: number): number {
    const { size } = store;
    const index = store.add(state);
    if (index < size) return index;
    parents.page(index)[parents.offset(index)] = parent;
    const broken = system.broken?.(state);
    if (broken?.length) record(broken, () => pathTo(index));
    if (index >= budget)
      throw new LimitReached(
        budget < most
          ? `the search was cut short at ${counted(index)}, since another verdict fails`
          : `the limit of ${counted(index)} was reached`,
      );
    if (index % PROGRESS_EVERY === PROGRESS_EVERY - 1) progress?.(index + 1);
    return index;
  }

  function expand(index: number): void {
    const state = store.get(index);
    let isStuck = true;
    for (const action of system.enabled(state)) {
      const outcomes = outcomesOf(state, action);
      if (outcomes?.length === 0) continue;
      isStuck = false;
      if (action.id === undefined) takenByName.set(actionKey(action), action);
      else takenById[action.id] ??= action;
      for (const { state: next, violations } of outcomes ?? []) {
        const to = visit(next, index);
        if (violations?.length)
          record(violations, ({ message }) =>
            pathTo(index, (outcome) => outcome.violations?.some((one) => one.message === message) ?? false, to),
          );
      }
    }
    if (!isStuck || deadlock || system.finished?.(state)) return;
    failed();
    deadlock = pathTo(index);
  }

  try {
    for (const state of system.initial()) visit(state, -1);
    for (let index = 0; index < store.size; index++) expand(index);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    limit = error.message;
  }
  return {
    states: store.size,
    failures,
    deadlock,
    taken: [...Object.values(takenById), ...takenByName.values()],
    limit,
  };
}

export const counted = (states: number): string =>
  `${states.toLocaleString('en')} ${states === 1 ? 'state' : 'states'}`;
