// The simulated data base. Each fact remembers the statement that made it and the holes that it depends on.
import { type List, Map as PersistentMap } from 'immutable';
import type { Statement } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { type Entry, type Fact, Store } from '../../store/store.js';
import type { Truth, Value } from '../../store/values.js';
import { type Basis, UNCONDITIONAL, union } from '../basis.js';

/** The simulator's own relations, under names that no program can spell. */
export const MADE = '$made';
export const DESTROYED = '$destroyed';

export interface Origin {
  readonly statement: Statement;
  readonly time: number;
  /**
   * Only what was `done` is the program's own work. A fact is `missed` when it became unknown: a sentence was not
   * understood, or time passed.
   */
  readonly how: 'done' | 'suggested' | 'assumed' | 'tested' | 'awaited' | 'missed';
}

/** What sets a branch apart. Guards with one key test the same thing. */
export interface Guard {
  readonly key: string;
  /** The key of the guard that holds exactly when this one does not. */
  readonly opposite?: string;
  readonly span: Span;
  readonly holds: boolean;
}

/** What a fact is on one branch, when the branches disagree. */
export interface BranchValue {
  readonly guard: Guard;
  readonly truth: boolean;
  readonly origin: Origin;
}

export interface Provenance {
  /** Absent when only another reading would have touched the fact. */
  readonly origin?: Origin;
  readonly basis: Basis;
  readonly cases: readonly BranchValue[];
}

export type Belief = Entry<Provenance>;

type Journal = { readonly size: number } & (
  | { readonly fact: Fact; readonly earlier: Journal }
  | { readonly earlier?: never }
);

export interface SimulatedState {
  readonly store: Store<Provenance>;
  /** Every fact written, the latest first, so that a branch's changes are found without a scan. */
  readonly journal: Journal;
  /** The facts that have a case under each guard. */
  readonly guarded: PersistentMap<string, List<Fact>>;
  /** The holes that could have changed which statements ran so far. */
  readonly basis: Basis;
  /** Whether nothing will ever ask about such facts. They are kept only where they are true, for the replay. */
  readonly isUntested: (relation: string, arity: number) => boolean;
  /** False where no way leads: after `stop` or `resume`. */
  readonly live: boolean;
}

export const EMPTY: SimulatedState = {
  store: Store.empty(),
  journal: { size: 0 },
  guarded: PersistentMap(),
  basis: UNCONDITIONAL,
  isUntested: () => false,
  live: true,
};

/** Why a fact is being written. */
export interface Cause {
  readonly origin: Origin;
  readonly basis: Basis;
}

export const causedBy = (how: Origin['how'], { origin, basis }: Cause): Cause => ({
  origin: { ...origin, how },
  basis,
});

// Spelled out, since a spread is several times slower and this runs for every fact.
export const record = (
  { store, journal, guarded, basis, isUntested, live }: SimulatedState,
  belief: Belief,
): SimulatedState => ({
  store: store.put(belief),
  journal: { size: journal.size + 1, fact: belief.fact, earlier: journal },
  guarded,
  basis,
  isUntested,
  live,
});

/** Notes that another reading of these holes could have changed the fact. */
export function markAsDependent(state: SimulatedState, fact: Fact, basis: Basis): SimulatedState {
  if (basis.length === 0) return state;
  const { truth, note } = state.store.get(fact) ?? { note: { basis, cases: [] } };
  return record(state, { fact, truth, note: { ...note, basis: union([note.basis, basis]) } });
}

export function believe(state: SimulatedState, fact: Fact, truth: Truth, { origin, basis }: Cause): SimulatedState {
  if (origin.how !== 'assumed' && origin.how !== 'tested')
    return record(state, { fact, truth, note: { origin, basis, cases: [] } });
  // To suppose what is already known adds nothing, so the outcome depends on what was there.
  const known = state.store.get(fact);
  if (known?.truth === truth) return markAsDependent(state, fact, basis);
  const note = { origin, basis: union([basis, known?.note.basis ?? UNCONDITIONAL]), cases: [] };
  return record(state, { fact, truth, note });
}

/** What a later state believes about the facts written since an earlier one, in the order of writing. */
export function changesSince(earlier: SimulatedState, later: SimulatedState): Belief[] {
  if (later.journal === earlier.journal) return [];
  const written: Fact[] = [];
  for (let last = later.journal; last.earlier && last.size > earlier.journal.size; last = last.earlier)
    written.push(last.fact);
  return [...new Set(written.reverse().map((fact) => later.store.get(fact) as Belief))];
}

/** Whether the program makes a thing on some of the branches that lead here, but not on all. */
export const isMadeOnSomeBranches = ({ store }: SimulatedState, thing: Value): boolean =>
  store.get({ relation: MADE, args: [thing] })?.note.cases.some(({ truth }) => truth) ?? false;
