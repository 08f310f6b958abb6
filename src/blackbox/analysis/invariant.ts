// Proofs about counts that grow without bound, by predicate abstraction. A state keeps the regular atoms exactly, and
// of the counts only which comparisons hold. Such states are finitely many, and together they are an invariant.
import type { Letter, Model } from '../model.js';
import { type Comparison, keyOf, type Term } from '../term.js';
import { walk } from '../walk.js';
import type { Approximation } from './approximation.js';
import { contradictory, type Inequality, opposite } from './linear.js';
import { type Assumptions, atomsOf, type Logic } from './logic.js';

interface AbstractState {
  /** The derivative of each regular atom. */
  readonly automata: readonly Term[];
  /** For each counted pattern, what would complete the match that is under way. */
  readonly open: readonly Term[];
  /** The value of each predicate. */
  readonly truths: readonly boolean[];
}

interface Predicate {
  readonly atom: Comparison;
  readonly inequality: Inequality;
}

const countsRegularly = (term: Term): term is Comparison =>
  term.kind === 'atLeast' && term.tallies.every(({ pattern }) => pattern.regular);

const literal = (inequality: Inequality, truth?: boolean): Inequality => (truth ? inequality : opposite(inequality));

/** True if the goal is matched in no state. An atom that has arithmetic inside it may take either value in each. */
export function provesNever(model: Model, logic: Logic, { goal, letters, guards }: Approximation): boolean {
  const { terms, budget } = model;
  const atoms = atomsOf([goal, ...guards.values()]);
  const automata = atoms.filter((atom) => atom.regular && !countsRegularly(atom));
  // A row that lowers x only when x > 0 keeps x >= 0, so the neighbours of each bound are likely invariants.
  const neighbours = atoms
    .filter(countsRegularly)
    .flatMap(({ tallies, bound }) => [bound - 1, bound, bound + 1].map((near) => terms.atLeast(tallies, near)));
  const predicates: Predicate[] = [...new Set(neighbours)]
    .filter(countsRegularly)
    .map((atom) => ({ atom, inequality: logic.inequalityOf(atom) }));
  const counted = [...new Set(predicates.flatMap(({ atom }) => atom.tallies.map(({ pattern }) => pattern)))];

  const assumptionsIn = (state: AbstractState): Assumptions => ({
    atoms: new Map([
      ...automata.map((atom, i) => [atom, state.automata[i]?.matches === true] as const),
      ...predicates.map(({ atom }, i) => [atom, state.truths[i] === true] as const),
    ]),
    inequalities: predicates.map(({ inequality }, i) => literal(inequality, state.truths[i])),
  });

  /** The values that the predicates can have once each of some patterns has been counted again. */
  function truthsAfter(
    { truths }: AbstractState,
    { inequalities }: Assumptions,
    ticks: ReadonlySet<Term>,
  ): boolean[][] {
    let cases = [{ truths: [...truths], inequalities }];
    for (const [i, { atom, inequality }] of predicates.entries()) {
      const change = atom.tallies.reduce((sum, { pattern, weight }) => sum + (ticks.has(pattern) ? weight : 0), 0);
      if (truths[i] ? change >= 0 : change <= 0) continue;
      const shifted = { ...inequality, bound: inequality.bound - change };
      cases = cases
        .flatMap((one) =>
          [false, true].map((truth) => ({
            truths: one.truths.with(i, truth),
            inequalities: [...one.inequalities, literal(shifted, truth)],
          })),
        )
        .filter((one) => !contradictory(one.inequalities, budget));
    }
    return cases.map((one) => one.truths);
  }

  function* stepsFrom(state: AbstractState): Iterable<[Letter, AbstractState]> {
    const assumptions = assumptionsIn(state);
    for (const letter of letters) {
      budget.spend(atoms.length);
      if (!logic.allows(guards.get(letter) ?? terms.any, assumptions)) continue;
      const scans = counted.map((pattern, i) => terms.scan({ pattern, open: state.open[i] ?? terms.never }, letter));
      const ticks = new Set(counted.filter((_, i) => scans[i]?.counted));
      const automata = state.automata.map((term) => terms.after(term, letter));
      for (const truths of truthsAfter(state, assumptions, ticks))
        yield [letter, { automata, open: scans.map(({ open }) => open), truths }];
    }
  }

  const start = { automata, open: counted.map(() => terms.never), truths: predicates.map(({ atom }) => atom.matches) };
  const key = (state: AbstractState): string =>
    `${keyOf(state.automata)} ${keyOf(state.open)} ${state.truths.map(Number)}`;
  for (const { state } of walk<AbstractState>({ start, keyOf: key, stepsFrom }))
    if (logic.allows(goal, assumptionsIn(state))) return false;
  return true;
}
