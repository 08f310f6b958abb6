// Can the box produce a history that matches a goal? Completeness, disjointness and reachability all ask this.
//
// It starts with every pair allowed at any time. If even that gives no history, there is none. If the shortest one is
// real, it is a shortest one. Otherwise the pairs that it misused get their conditions back, and it asks again. So a
// question pays only for the part of the box that it depends on.
import { IMPOSSIBLE, type Row } from '../box.js';
import type { Letter, Model } from '../model.js';
import type { Term } from '../term.js';
import type { Approximation } from './approximation.js';
import { provesNever } from './invariant.js';
import { Logic } from './logic.js';
import { type Search, search } from './search.js';

export type Method = 'logic' | 'automata' | 'an invariant';

export type Answer =
  /** The rows that answer each stimulus of a shortest history. */
  | { readonly kind: 'found'; readonly history: readonly Row[] }
  | { readonly kind: 'never'; readonly by: Method }
  /** No history of up to `length` stimuli matches. */
  | { readonly kind: 'unknown'; readonly length: number };

/** In the units of `Budget`. A search that is sure to end is given more than one that may not. */
const ALLOWANCE = { logic: 500_000, bounded: 2_000_000, exact: 10_000_000 };
const ROUNDS = [
  { search: 15_000, proof: 3000 },
  { search: 100_000, proof: 500_000 },
];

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

/** Most histories and most proofs are short, so the search for each takes turns with the other. */
function searchOrProve(model: Model, logic: Logic, question: Approximation): Search | { readonly end: 'proved' } {
  const regular = [question.goal, ...question.guards.values()].every((term) => term.regular);
  if (regular) return search(model, question, ALLOWANCE.exact);
  let proved: boolean | undefined;
  for (const round of ROUNDS) {
    const result = search(model, question, round.search);
    if (result.end !== 'limit') return result;
    proved ??= model.budget.attempt(round.proof, () => provesNever(model, logic, question));
    if (proved) return { end: 'proved' };
  }
  return search(model, question, ALLOWANCE.bounded);
}

export function decide(model: Model, goal: Term): Answer {
  const { budget } = model;
  const logic = new Logic(model);
  if (budget.attempt(ALLOWANCE.logic, () => !logic.allows(goal))) return { kind: 'never', by: 'logic' };
  const letters = model.alphabet.filter(({ response }) => response !== IMPOSSIBLE);
  const guards = new Map<Letter, Term>();
  for (let length = 0; ; ) {
    const result = searchOrProve(model, logic, { goal, letters, guards });
    if (result.end === 'proved') return { kind: 'never', by: 'an invariant' };
    if (result.end === 'exhausted') return { kind: 'never', by: 'automata' };
    let suspects: Letter[];
    if (result.end === 'found') {
      const rows = budget.attempt(ALLOWANCE.exact, () => replay(model, result.history));
      if (rows?.every((row) => row !== undefined)) return { kind: 'found', history: rows };
      suspects = rows ? result.history.filter((_, i) => !rows[i]) : [];
      length = Math.max(length, result.history.length - 1);
    } else {
      suspects = [...result.relevant].filter((one) => !guards.has(one) && model.guardOf(one.rows) !== model.terms.any);
      length = Math.max(length, result.length - 1);
    }
    if (suspects.length === 0) return { kind: 'unknown', length };
    for (const letter of suspects) guards.set(letter, model.guardOf(letter.rows));
  }
}
