import type { Letter } from './model.js';

export interface Visit<State> {
  readonly state: State;
  /** The length of the shortest history that leads here. */
  readonly depth: number;
  readonly last?: { readonly from: Visit<State>; readonly by: Letter };
}

/** Each state once, nearest first, as soon as it is found. There may be no end to them. */
export function* breadthFirst<State>(
  start: State,
  keyOf: (state: State) => string,
  stepsFrom: (state: State) => Iterable<readonly [Letter, State]>,
): Generator<Visit<State>> {
  const first: Visit<State> = { state: start, depth: 0 };
  yield first;
  const visits = new Map([[keyOf(start), first]]);
  for (const from of visits.values()) {
    for (const [by, state] of stepsFrom(from.state)) {
      const key = keyOf(state);
      if (visits.has(key)) continue;
      const visit = { state, depth: from.depth + 1, last: { from, by } };
      visits.set(key, visit);
      yield visit;
    }
  }
}

export function historyTo<State>(visit: Visit<State>): Letter[] {
  const letters: Letter[] = [];
  for (let { last } = visit; last; { last } = last.from) letters.push(last.by);
  return letters.reverse();
}
