// Breadth first through every pair of states, so that each failure is a shortest one.
import { LimitReached } from '../../machine/system.js';
import type { Obligations, Pair } from '../obligations.js';
import type { Side } from '../side.js';
import type { Ledger } from './ledger.js';

export interface Search {
  readonly concrete: Side;
  readonly obligations: Obligations;
  readonly ledger: Ledger;
}

export interface Exhaustion {
  readonly states: number;
  /** Why it stopped early. */
  readonly limit?: string;
  /** A shortest run after which the concrete side can do nothing, and `mustGoOn` is true. */
  readonly stuck?: Pair;
}

export interface Extent {
  readonly states: number;
  readonly seconds: number;
  readonly mustGoOn?: (pair: Pair) => boolean;
}

/** After a failure the states are no longer the specification's, and there may be no end to them. */
const MOST_AFTER_FAILURE = 200;

export function exhaust({ concrete: { system }, obligations, ledger }: Search, extent: Extent): Exhaustion {
  const deadline = performance.now() + extent.seconds * 1000;
  const sound = new Map<string, Pair>();
  const afterFailure = new Map<string, Pair>();
  let stuck: Pair | undefined;

  function meet(pair: Pair): void {
    ledger.record(pair);
    if (performance.now() > deadline) throw new LimitReached(`the limit of ${extent.seconds} seconds was reached`);
    const key = pair.belief && obligations.key(pair);
    if (key === undefined || sound.has(key)) return;
    if (!pair.culprit) {
      if (sound.size >= extent.states)
        throw new LimitReached(`the limit of ${extent.states.toLocaleString('en')} states was reached`);
      sound.set(key, pair);
    } else if (afterFailure.size < MOST_AFTER_FAILURE && pair.failures.every(({ of }) => of !== 'invariants')) {
      if (!afterFailure.has(key)) afterFailure.set(key, pair);
    }
  }

  function expand(pair: Pair): void {
    let moved = false;
    for (const action of system.enabled(pair.state))
      for (const next of obligations.steps(pair, action)) {
        moved ||= !next.refused;
        meet(next);
      }
    if (!moved && !pair.culprit && !stuck && extent.mustGoOn?.(pair)) stuck = pair;
  }

  let complete = false;
  try {
    for (const pair of obligations.starts(() => system.initial())) meet(pair);
    for (const pair of sound.values()) expand(pair);
    complete = true;
    // Some actions are reached only through the one that fails, and they should get a verdict too.
    for (const [key, pair] of afterFailure) if (!sound.has(key)) expand(pair);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    if (!complete) return { states: sound.size, limit: error.message, stuck };
  }
  return { states: sound.size, stuck };
}
