/** An infinite sequence: `states`, and then those from `loop` on, again and again. */
export interface Lasso<State> {
  readonly states: readonly State[];
  readonly loop: number;
}

/** The state at any position of the infinite sequence. */
export const stateAt = <State>({ states, loop }: Lasso<State>, position: number): State =>
  states[position < loop ? position : loop + ((position - loop) % (states.length - loop))] as State;

export const successor = ({ states, loop }: Lasso<unknown>, position: number): number =>
  position + 1 < states.length ? position + 1 : loop;

/** The same infinite sequence, with the shortest cycle and then the shortest stem. */
export function shortestLasso<State>(lasso: Lasso<State>, same: (a: State, b: State) => boolean): Lasso<State> {
  const agree = (i: number, j: number): boolean => same(stateAt(lasso, i), stateAt(lasso, j));
  let { loop } = lasso;
  const cycle = lasso.states.slice(loop);
  const repeatsAfter = (n: number): boolean =>
    cycle.length % n === 0 && cycle.every((_, i) => agree(loop + i, loop + i + n));
  const period = 1 + cycle.findIndex((_, i) => repeatsAfter(i + 1));
  while (loop > 0 && agree(loop - 1, loop - 1 + period)) loop--;
  return { states: lasso.states.slice(0, loop + period), loop };
}
