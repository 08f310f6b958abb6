// Can the box produce a history that matches a goal? Completeness, disjointness and reachability all ask this.
//
// It starts with every pair allowed at any time. If even that gives no history, there is none. If the shortest one is
// real, it is a shortest one. Otherwise the pairs that it misused get their conditions back, and it asks again. So a
// question pays only for the part of the box that it depends on.
import { IMPOSSIBLE, type Row } from '../box.js';
import type { Letter, Model } from '../model.js';
import type { Term } from '../terms.js';
import { provesNever } from './invariant.js';
import { Logic } from './logic.js';
import { search } from './search.js';

export type Method = 'logic' | 'automata' | 'an invariant';

export type Answer =
  /** The rows that answer each stimulus of a shortest history. */
  | { readonly kind: 'found'; readonly history: readonly Row[] }
  | { readonly kind: 'never'; readonly by: Method }
  /** No history of up to `length` stimuli matches. */
  | { readonly kind: 'unknown'; readonly length: number };

/** In the units of `Budget`. A search that is sure to end is given more than one that may not. */
const ALLOWANCE = { proof: 500_000, bounded: 2_000_000, exact: 10_000_000 };

/** The row that gives each pair of a history, where there is one. */
function replay(model: Model, history: readonly Letter[]): (Row | undefined)[] {
  const rows = [...new Set(history)].flatMap((letter) => letter.rows);
  let state = rows.map((row) => model.termOf(row.history));
  return history.map((letter) => {
    const row = letter.rows.find((one) => state[rows.indexOf(one)]?.matches);
    state = state.map((term) => model.terms.after(term, letter));
    return row;
  });
}

export function decide(model: Model, goal: Term): Answer {
  const { budget } = model;
  const logic = new Logic(model);
  if (budget.attempt(ALLOWANCE.proof, () => !logic.allows(goal))) return { kind: 'never', by: 'logic' };
  const letters = model.alphabet.filter(({ response }) => response !== IMPOSSIBLE);
  const guards = new Map<Letter, Term>();
  const approximation = { goal, letters, guards };
  for (let length = 0; ; ) {
    const regular = [goal, ...guards.values()].every((term) => term.regular);
    if (!regular && budget.attempt(ALLOWANCE.proof, () => provesNever(model, logic, approximation)))
      return { kind: 'never', by: 'an invariant' };
    const result = search(model, approximation, regular ? ALLOWANCE.exact : ALLOWANCE.bounded);
    if (result.end === 'exhausted') return { kind: 'never', by: 'automata' };
    let suspects: Letter[];
    if (result.end === 'found') {
      const rows = budget.attempt(ALLOWANCE.exact, () => replay(model, result.history));
      if (rows?.every((row) => row !== undefined)) return { kind: 'found', history: rows };
      suspects = rows ? result.history.filter((_, i) => !rows[i]) : [];
      length = Math.max(length, result.history.length - 1);
    } else {
      suspects = [...result.relevant].filter((one) => !guards.has(one) && model.guardOf(one.rows) !== model.terms.any);
      length = Math.max(length, result.depth - 1);
    }
    if (suspects.length === 0) return { kind: 'unknown', length };
    for (const letter of suspects) guards.set(letter, model.guardOf(letter.rows));
  }
}
