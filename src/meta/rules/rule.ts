// The one interface behind which every rule of well-formedness stands.
import type { Domain } from '../../language/domain.js';
import type { Program, Prohibition } from '../../language/tree.js';
import type { Severity } from '../../source/finding.js';
import { type Basis, union } from '../basis.js';
import type { Fault } from '../faults.js';
import type { Run, Visit } from '../simulator/run.js';
import type { Grade } from '../weights.js';
import type { Uses } from './uses.js';

/** A fault of one reading. */
export interface Violation {
  readonly fault: Fault;
  /** The id of the statement at fault. */
  readonly statement: number;
  /** Tells apart the faults that one rule finds in one statement. */
  readonly aspect?: string;
  readonly grade: Grade;
  /** Every reading that agrees on these holes has this violation too. The search relies on it. */
  readonly basis: Basis;
  /** The ids of the other statements that it rests on. */
  readonly grounds?: readonly number[];
}

export interface Draft {
  readonly program: Program;
  readonly domain: Domain;
}

/** The rules of the text and of the domain files, without holes. */
export interface Rulebook {
  readonly prohibitions: readonly Prohibition[];
  /** The constraints and prohibitions that the text itself states. */
  readonly stated: ReadonlySet<object>;
}

/** One independent part of a program, simulated under one reading. */
export interface Simulation extends Draft, Rulebook {
  readonly run: Run;
  readonly uses: Uses;
}

/** A fault that no reading can avoid, with the id of the statement that it rests on, if any. */
export type Remark = Fault & { readonly statement?: number };

export interface Revision {
  readonly program: Program;
  readonly remarks: readonly Remark[];
}

/** Its stages are listed in the order in which they run. */
export interface Rule {
  /** The code of its findings. */
  readonly code: string;
  /** Of the remarks that it makes outside the search. They are notes by default. */
  readonly severity?: Severity;
  /** Rewrites the partial program before the search, and may add holes. */
  readonly prepare?: (draft: Draft, freshHoleId: () => number) => Revision;
  /** Judges each reading that the search tries. */
  readonly check?: (simulation: Simulation) => Violation[];
  /** Rewrites a part, now without holes, in the light of its winning simulation. */
  readonly repair?: (simulation: Simulation, freshStatementId: () => number) => Revision;
  /** Looks over the finished program, and may rewrite it. */
  readonly review?: (draft: Draft) => Revision;
}

/** The holes that decide whether a visit happens as it does, with those that a judgement of it consulted. */
export const restingOn = ({ frame, site }: Visit, ...consulted: readonly Basis[]): Basis =>
  union([frame.basis, site.state.basis, ...consulted]);
