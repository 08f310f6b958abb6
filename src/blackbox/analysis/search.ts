// The shortest history of an approximation that matches its goal, by walking the derivatives.
import type { Letter, Model } from '../model.js';
import { keyOf, type Term } from '../terms.js';
import { breadthFirst, historyTo } from '../walk.js';
import type { Approximation } from './approximation.js';

export type Search =
  | { readonly end: 'found'; readonly history: readonly Letter[] }
  | { readonly end: 'exhausted' }
  /** No history shorter than `depth` matches. `relevant` are the pairs that were seen to change the state. */
  | { readonly end: 'limit'; readonly depth: number; readonly relevant: ReadonlySet<Letter> };

export function search({ terms, budget }: Model, { goal, letters, guards }: Approximation, allowance: number): Search {
  const start = [...new Set([goal, ...guards.values()])];
  const moves = letters.map((letter) => ({ letter, guard: start.indexOf(guards.get(letter) as Term) }));
  const relevant = new Set<Letter>();
  let depth = 0;

  function* stepsFrom(state: readonly Term[]): Iterable<[Letter, Term[]]> {
    budget.spend(moves.length + 4 * state.length);
    for (const { letter, guard } of moves) {
      if (guard >= 0 && !state[guard]?.matches) continue;
      const next = state.map((term) => terms.after(term, letter));
      if (next.every((term, i) => term === state[i])) continue;
      relevant.add(letter);
      if (next[0] !== terms.never) yield [letter, next];
    }
  }

  const ended = budget.attempt(allowance, (): Search => {
    for (const visit of breadthFirst(start, keyOf, stepsFrom)) {
      if (visit.state[0]?.matches) return { end: 'found', history: historyTo(visit) };
      depth = visit.depth;
    }
    return { end: 'exhausted' };
  });
  return ended ?? { end: 'limit', depth, relevant };
}
