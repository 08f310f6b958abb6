// Breadth first through every pair of states, so that each failure is a shortest one.
import { KeyedStore } from '../../machine/search/store.js';
import { Walk } from '../../machine/search/walk.js';
import { LimitReached } from '../../machine/system.js';
import { memoised } from '../../source/memo.js';
import type { Obligations, StatePair } from '../obligations.js';
import type { Side } from '../side.js';
import type { SearchResults } from './results.js';

export interface Search {
  readonly concrete: Side;
  readonly obligations: Obligations;
  readonly results: SearchResults;
}

export interface Exhaustion {
  readonly states: number;
  /** Why it stopped early. */
  readonly limit?: string;
  /** A shortest run after which the concrete side can do nothing, and `mustGoOn` is true. */
  readonly stuck?: StatePair;
}

export interface Extent {
  readonly states: number;
  readonly seconds: number;
  readonly mustGoOn?: (pair: StatePair) => boolean;
}

/** How many states to visit beyond a failure. They are outside the specification, and there may be no end to them. */
const MOST_AFTER_FAILURE = 200;

export function exhaust({ concrete: { system }, obligations, results }: Search, extent: Extent): Exhaustion {
  const deadline = performance.now() + extent.seconds * 1000;
  const keyOf = memoised((pair: StatePair) => obligations.key(pair));
  const seen = new KeyedStore(keyOf);
  const [sound, afterFailure] = [new Walk(seen, extent.states), new Walk(new KeyedStore(keyOf), MOST_AFTER_FAILURE)];
  let stuck: StatePair | undefined;

  function meet(pair: StatePair): void {
    results.record(pair);
    if (performance.now() > deadline) throw new LimitReached(`the limit of ${extent.seconds} seconds was reached`);
    if (!pair.belief || seen.has(pair)) return;
    if (!pair.culprit) sound.meet(pair);
    else if (afterFailure.size < MOST_AFTER_FAILURE && pair.failures.every(({ of }) => of !== 'invariants'))
      afterFailure.meet(pair);
  }

  function expand(pair: StatePair): void {
    let moved = false;
    for (const action of system.enabled(pair.state))
      for (const next of obligations.steps(pair, action)) {
        moved ||= !next.refused;
        meet(next);
      }
    if (!moved && !pair.culprit && !stuck && extent.mustGoOn?.(pair)) stuck = pair;
  }

  const limit = sound.attempt(() => {
    for (const pair of obligations.starts(() => system.initial())) meet(pair);
    for (let index = 0; index < sound.size; index++) expand(sound.at(index));
  });
  if (limit) return { states: Math.min(sound.size, extent.states), limit: limit.message, stuck };
  // Some actions are reached only through the one that fails, and they should get a verdict too.
  afterFailure.attempt(() => {
    for (let index = 0; index < afterFailure.size; index++)
      if (!seen.has(afterFailure.at(index))) expand(afterFailure.at(index));
  });
  return { states: sound.size, stuck };
}
