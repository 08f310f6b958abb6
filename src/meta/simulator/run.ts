// The record of a simulation. The rules read it, and the simulator knows nothing of them.
import type { Demon, Expression, Procedure, Statement } from '../../language/tree.js';
import type { Value } from '../../store/values.js';
import type { Basis } from '../basis.js';
import type { BoundPattern } from './claim.js';
import type { Referent, Scope, Site } from './referent.js';
import type { Belief, SimulatedState } from './state.js';
import type { RoutineCall } from './step.js';

/**
 * Some statements are simulated once more, only to look for errors: a loop's body on its second round, and an arm of
 * a `parallel` after the other arms. Nothing that follows sees what a retrial changes.
 */
export interface Retrial {
  readonly kind: 'round' | 'race';
  /** When the loop or the `parallel` began. */
  readonly since: number;
}

/** How control came to a statement. */
export interface ControlFrame {
  /** What was known before this time need not hold on another pass through the loop, or on another call. */
  readonly since: number;
  /** When the innermost branch was entered. */
  readonly branchedAt: number;
  /** The times at which the `for all` loops under way began their current pass. */
  readonly loops: readonly number[];
  /** The procedures and demons under way, the outermost first. */
  readonly active: readonly (Procedure | Demon)[];
  /** The holes in the conditions that lead here. */
  readonly basis: Basis;
  readonly retrial?: Retrial;
}

/** A point of execution. */
export interface Point {
  readonly state: SimulatedState;
  readonly scope: Scope;
  readonly frame: ControlFrame;
}

/** One statement, simulated once. */
export interface Visit {
  readonly statement: Statement;
  /** Its place in `Run.timeline`. */
  readonly time: number;
  /** Its place in `Run.endings`. */
  readonly entry: number;
  readonly frame: ControlFrame;
  /** The scope and the state just before it. */
  readonly site: Site;
  /** The state after its own effect, before any body or demon runs. */
  readonly after: SimulatedState;
  /** What it wrote, and what another reading would have written. */
  readonly changes: readonly Belief[];
  readonly mentions: readonly Referent[];
  /** For a call of a routine. */
  readonly step?: RoutineCall;
  /** For `if` and `case`. */
  readonly tests?: readonly { readonly condition: Expression; readonly claim: BoundPattern }[];
  /** For `for all`: what its placemarkers are bound to. */
  readonly items?: readonly Value[];
}

export interface Run {
  /** Every visit, in the order of their times. */
  readonly timeline: readonly Visit[];
  /** Those that are no part of a retrial. */
  readonly visits: readonly Visit[];
  /** The last state of each entry point or demon that was simulated from an empty store. */
  readonly endings: readonly SimulatedState[];
  /** The procedures that were called, and the demons that a step raised. */
  readonly invoked: ReadonlySet<Procedure | Demon>;
  /** Every demon, with the holes that decide whether it is raised. */
  readonly demons: ReadonlyMap<Demon, Basis>;
}
