// The one interface behind which every rule of well-formedness stands.
import type { Domain } from '../../language/domain.js';
import type { Program } from '../../language/tree.js';
import type { Finding } from '../../source/finding.js';
import { type Basis, union } from '../basis.js';
import type { Problem } from '../evaluation.js';
import type { Run, Visit } from '../simulator/run.js';
import type { Gravity } from '../weights.js';
import type { Uses } from './uses.js';

export type Remark = Omit<Finding, 'code' | 'severity'>;

export interface Violation {
  /** The id of the statement at fault. */
  readonly statement: number;
  /** Tells apart the faults that one rule finds in one statement. */
  readonly aspect?: string;
  readonly gravity: Gravity;
  /** Every reading that agrees on these holes has this violation too. The search relies on it. */
  readonly basis: Basis;
  /** The ids of the other statements that it rests on. */
  readonly grounds?: readonly number[];
  /** Put into words only when it is reported. */
  readonly tell: () => Remark;
}

export interface Draft {
  readonly problem: Problem;
  readonly program: Program;
  readonly domain: Domain;
}

/** A program, and its simulation under one reading. */
export interface Inquest extends Draft {
  readonly run: Run;
  readonly uses: Uses;
}

export interface Revision {
  readonly program: Program;
  readonly remarks: readonly Remark[];
}

export interface Rule {
  /** The code of its findings. */
  readonly code: string;
  /** Of the remarks that it makes outside the search. They are notes by default. */
  readonly severity?: Finding['severity'];
  /** Repairs the partial program before the search, and may add holes. */
  readonly prepare?: (draft: Draft, freshId: () => number) => Revision;
  /** Judges each reading that the search tries. */
  readonly check?: (inquest: Inquest) => Violation[];
  /** Repairs or reviews the winning program, which has no holes. */
  readonly conclude?: (inquest: Inquest) => Revision;
}

/** The holes that decide whether a visit happens as it does, with those that a judgement of it consulted. */
export const restingOn = ({ frame, site }: Visit, ...consulted: readonly Basis[]): Basis =>
  union([frame.basis, site.state.basis, ...consulted]);

export const findingsOf = ({ code, severity = 'note' }: Rule, revision: Revision | undefined): Finding[] =>
  revision?.remarks.map((remark) => ({ code, severity, ...remark })) ?? [];
