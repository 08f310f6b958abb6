// All that `run`, `check` and `refine` see of a specification. A machine, a black box and a user's class each give one.
import type { Span } from '../source/span.js';
import { TIME_PASSES, timeInWords } from './time.js';

/** An object or a listed value is its name. */
export type Value = boolean | number | string;

/**
 * A variable as a reader sees it, in JSON. A relation lists what it holds of: values if it has one argument, and
 * tuples if it has more. A function is a table, nested once for each argument.
 */
export type Datum = Value | null | readonly Datum[] | { readonly [argument: string]: Datum };

export type Observation = Readonly<Record<string, Datum>>;

export interface Action {
  readonly name: string;
  readonly args: readonly Value[];
  /** Tells apart the steps of a text that share a name. Without it, the name and arguments do. */
  readonly id?: number;
  /** Who does it, and to whom if it passes something on. */
  readonly parties?: readonly string[];
  /** The words that it came from. */
  readonly span?: Span;
}

/** A constraint or a precondition that is false. */
export interface Violation {
  /** The name of the constraint, if it has one. */
  readonly name?: string;
  /** What is wrong, down to the smallest clause that failed. */
  readonly message: string;
  readonly span?: Span;
}

export interface Outcome<State> {
  readonly state: State;
  /** What the step itself broke: a precondition, or a two-state constraint. */
  readonly violations?: readonly Violation[];
}

/** States are values: no method changes one. Any method may throw `LimitReached`. */
export interface System<State = unknown> {
  /** There may be very many, so take them one at a time. */
  initial(): Iterable<State>;
  enabled(state: State): readonly Action[];
  /** Every way in which an action that `enabled` gave can end. One with no outcome counts as not enabled. */
  step(state: State, action: Action): readonly Outcome<State>[];
  observe(state: State): Observation;
  /** Two states are the same exactly when their keys are. */
  key(state: State): string;
  /** What the numbers of each variable measure, where the text says. */
  readonly units?: Readonly<Record<string, string>>;
  /** The invariants that are false in a state. */
  broken?(state: State): readonly Violation[];
  /** Whether it may rest here. Otherwise a state with no step is a deadlock. */
  finished?(state: State): boolean;
  /** What is being waited for in a state that has no step. */
  waiting?(state: State): readonly Violation[];
  /** Some initial state, without listing them all. `random(n)` gives a whole number below `n`. */
  sample?(random: (below: number) => number): State | undefined;
  /** Some outcome of a step, without listing them all. */
  sampleStep?(state: State, action: Action, random: (below: number) => number): Outcome<State> | undefined;
  /** A faster and smaller stand-in for `key`. */
  readonly packing?: Packing<State>;
}

/** A state as so many 32-bit words, which are equal exactly when the keys are. */
export interface Packing<State> {
  readonly words: number;
  pack(state: State, into: Int32Array, at: number): void;
  unpack(from: Int32Array, at: number): State;
}

/** A bound was met before the answer was, so the verdict is `unknown`. The message names the bound. */
export class LimitReached extends Error {
  override readonly name = 'LimitReached';
}

/** `name` or `name(arguments)`, as a trace lists it. */
export function showAction({ name, args }: Action): string {
  if (TIME_PASSES.includes(name)) return `time passes(${timeInWords(name, Number(args[0]))})`;
  return args.length > 0 ? `${name}(${args.join(', ')})` : name;
}

/** The same for one action in every state: what fairness is owed to. */
export const actionKey = (action: Action): number | string => action.id ?? showAction(action);

/** Those of the enabled actions that a search must try first. It may put the others off, though not for ever. */
export type Reduction<State> = (state: State, enabled: readonly Action[]) => readonly Action[];

/** Whether an outcome breaks what this violation does. With none given, any outcome will do. */
export const breaks = ({ violations = [] }: Outcome<unknown>, violation?: Violation): boolean =>
  !violation || violations.some(({ name }) => name === violation.name);
