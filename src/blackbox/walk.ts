import type { Letter } from './model.js';

export interface Visit<State> {
  readonly state: State;
  readonly key: string;
  /** The length of the shortest history that leads here. */
  readonly depth: number;
  readonly last?: { readonly from: Visit<State>; readonly by: Letter };
}

export interface Graph<State> {
  readonly start: State;
  keyOf(state: State): string;
  stepsFrom(state: State): Iterable<readonly [Letter, State]>;
  /** The fewest steps that could lead to a goal. One step may lower it by one at most. */
  estimate?(state: State): number;
}

/** Each state once, by its depth plus its estimate: A*, or breadth first without an estimate. It may never end. */
export function* walk<State>({ start, keyOf, stepsFrom, estimate }: Graph<State>): Generator<Visit<State>> {
  const lengthOf = ({ depth, state }: Visit<State>): number => depth + (estimate?.(state) ?? 0);
  const first: Visit<State> = { state: start, key: keyOf(start), depth: 0 };
  const best = new Map([[first.key, first]]);
  const waiting = new Map([[lengthOf(first), [first]]]);
  while (waiting.size > 0) {
    const length = [...waiting.keys()].reduce((a, b) => Math.min(a, b));
    const stack = waiting.get(length)?.reverse() ?? [];
    waiting.delete(length);
    for (let from = stack.pop(); from; from = stack.pop()) {
      if (best.get(from.key) !== from) continue;
      yield from;
      // A step that brings the goal nearer is followed at once.
      const onward: Visit<State>[] = [];
      for (const [by, state] of stepsFrom(from.state)) {
        const key = keyOf(state);
        if ((best.get(key)?.depth ?? Infinity) <= from.depth + 1) continue;
        const visit = { state, key, depth: from.depth + 1, last: { from, by } };
        best.set(key, visit);
        const queue = lengthOf(visit) === length ? onward : waiting.get(lengthOf(visit));
        if (queue) queue.push(visit);
        else waiting.set(lengthOf(visit), [visit]);
      }
      stack.push(...onward.reverse());
    }
  }
}

export function historyTo<State>(visit: Visit<State>): Letter[] {
  const letters: Letter[] = [];
  for (let { last } = visit; last; { last } = last.from) letters.push(last.by);
  return letters.reverse();
}
