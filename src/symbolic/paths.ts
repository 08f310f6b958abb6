// What a symbolic execution is made of.
import type { Term, Transition, Variable } from '../machine/machine.js';
import type { Branch } from './execution/branch.js';
import type { SymbolicState } from './execution/state.js';

/** A transition's name, and its arguments as terms of the state in which it is taken. Without them, any will do. */
export interface Call {
  readonly name: string;
  readonly args?: readonly Term[];
}

export type PathEvent =
  | { readonly kind: 'start' | 'assumption' }
  | { readonly kind: 'step'; readonly transition: Transition; readonly args: readonly Term[] };

/** One case of the start, followed through one case of each step. Paths that have parted share their beginning. */
export interface Path extends Branch {
  readonly parent?: Path;
  readonly event: PathEvent;
  /** The conditions that the event added. */
  readonly added: readonly Term[];
  /** That the variables start within their types. These are assumed, and not shown. */
  readonly typings: readonly Term[];
}

/** Where a path cannot go on: under these conditions the transition has no outcome. */
export interface DeadEnd {
  readonly parent: Path;
  readonly call: Call;
  readonly added: readonly Term[];
  /** Set where it is a bound of the lowering that stops it, and not the specification. */
  readonly limit?: string;
}

/** All the paths so far. It is a value, so to save it is to keep it. */
export interface Run {
  readonly paths: readonly Path[];
  readonly deadEnds: readonly DeadEnd[];
  /** The paths that were passed over when the user picked another. */
  readonly setAside: readonly Path[];
  /** The names that the user brought in. */
  readonly constants: readonly Variable[];
  /** What the user would rather read in place of a term. */
  readonly reductions: readonly (readonly [from: Term, to: Term])[];
}

export const factsOf = ({ typings, conditions }: Path): Term[] => [...typings, ...conditions];

/** From its start to itself. */
export const ancestryOf = (path: Path): Path[] => [...(path.parent ? ancestryOf(path.parent) : []), path];

export const startOf = (path: Path): SymbolicState => (ancestryOf(path)[0] as Path).state;

export const stepsOf = (path: Path): (Path & { readonly event: { readonly kind: 'step' } })[] =>
  ancestryOf(path).filter((one): one is Path & { event: { kind: 'step' } } => one.event.kind === 'step');
