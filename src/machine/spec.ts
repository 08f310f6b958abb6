// A specification in any notation, as the commands see it.
import { systemOf } from './evaluate.js';
import type { Bounds, Machine } from './machine.js';
import type { Action, System } from './system.js';
import type { Verdict } from './verdict.js';

/** True or false of a state, and of the action that led to it; an initial state has none. */
export type Proposition<State> = (state: State, action?: Action) => boolean;

export interface Spec<State = unknown> {
  /** The text that its spans point into. */
  readonly text: string;
  readonly bounds: Bounds;
  /** Every notation that lowers to a machine gives it. */
  readonly machine?: Machine;
  /** Compiles it, so a command that needs only the machine does not pay for this. */
  system(): System<State>;
  /** What a name in an LTL formula means. It is for a notation that has no machine. */
  proposition?(name: string): Proposition<State> | undefined;
  /** The notation's own verdicts, which `check` gives in place of those on constraints, deadlock and steps. */
  verdicts?(): readonly Verdict[];
}

export const specOf = (text: string, machine: Machine, bounds: Bounds): Spec => ({
  text,
  bounds,
  machine,
  system: () => systemOf(machine, bounds),
});
