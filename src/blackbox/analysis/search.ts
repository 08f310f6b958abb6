// The shortest history of an approximation that matches its goal, by walking the derivatives.
import type { Letter, Model } from '../model.js';
import { keyOf, type Term } from '../term.js';
import { historyTo, walk } from '../walk.js';
import type { Approximation } from './approximation.js';

export type Search =
  | { readonly end: 'found'; readonly history: readonly Letter[] }
  | { readonly end: 'exhausted' }
  /** No history shorter than `length` matches. `relevant` are the pairs that were seen to change the state. */
  | { readonly end: 'limit'; readonly length: number; readonly relevant: ReadonlySet<Letter> };

/** A state is the derivative of the goal, and then those of the guards. */
const estimate = ([goal]: readonly Term[]): number => goal?.toMatch ?? 0;

export function search({ terms, budget }: Model, { goal, letters, guards }: Approximation, allowance: number): Search {
  const start = [...new Set([goal, ...guards.values()])];
  const moves = letters.map((letter) => ({ letter, guard: start.indexOf(guards.get(letter) as Term) }));
  const relevant = new Set<Letter>();
  let length = 0;

  function* stepsFrom(state: readonly Term[]): Iterable<[Letter, Term[]]> {
    budget.spend(moves.length + 4 * state.length);
    for (const { letter, guard } of moves) {
      if (guard >= 0 && !state[guard]?.matches) continue;
      const next = state.map((term) => terms.after(term, letter));
      if (next.every((term, i) => term === state[i])) continue;
      relevant.add(letter);
      if (estimate(next) < Infinity) yield [letter, next];
    }
  }

  const ended = budget.attempt(allowance, (): Search => {
    for (const visit of walk({ start, keyOf, stepsFrom, estimate })) {
      if (visit.state[0]?.matches) return { end: 'found', history: historyTo(visit) };
      length = visit.depth + estimate(visit.state);
    }
    return { end: 'exhausted' };
  });
  return ended ?? { end: 'limit', length, relevant };
}
