// One side of a refinement: a system, and the names that it uses.
import { systemOf } from '../machine/evaluate.js';
import type { Source } from '../machine/lower.js';
import type { Bounds, Machine } from '../machine/machine.js';
import { withThresholds } from '../machine/samples.js';
import type { Spec } from '../machine/spec.js';
import {
  type Action,
  LimitReached,
  type Observation,
  type Outcome,
  type System,
  showAction,
  type Value,
  type Violation,
} from '../machine/system.js';
import { subterms, termsIn } from '../machine/terms.js';
import type { Span } from '../source/span.js';
import { plainSteps, type Steps, stepsOf } from './steps.js';

/** A call that said it was not enabled still has an outcome, since it may have changed something all the same. */
export type Move<State> = Outcome<State> & {
  readonly refused?: boolean;
  /** It changed no field. */
  readonly isIdle?: boolean;
};

/** A method may leave out arguments of its namesake. `positions` then says which ones it has. */
export type MethodCall = Action & {
  readonly positions?: readonly number[];
  /** The abstract side's inputs that its other arguments give. */
  readonly told?: readonly (readonly [input: string, value: Value])[];
};

export interface Side<State = unknown> extends Steps {
  readonly system: Omit<System<State>, 'step'> & { step(state: State, action: Action): readonly Move<State>[] };
  readonly variables: readonly string[];
  readonly machine?: Machine;
  readonly bounds: Bounds;
  /** Two states with one key may differ, as code can keep state outside its fields. */
  readonly opaque?: boolean;
  /** For code: the abstract action that a method is likely to stand for, though their names differ. */
  readonly likely?: ReadonlyMap<string, string>;
  /** For code: the abstract inputs that its calls give. */
  readonly tells?: MethodCall['told'];
  /** For code: the stand-ins that its constructor was given, in words for the basis. */
  readonly assumptions?: readonly string[];
  /** For a class on the abstract side: the arguments with which it can be built. */
  readonly constants?: readonly Observation[];
  /** The state with the inputs that a call gives. */
  tell?(state: unknown, attempt: MethodCall): unknown;
}

/** `side` says whose text `span` points into. */
export type Reason = Violation & { readonly side?: 'abstract' | 'concrete' };

/** The concrete side threw or hung. `initial`, `sample` and `step` may raise it. */
export class Fault extends Error {
  override readonly name = 'Fault';

  readonly reason: Reason;

  constructor(message: string, span?: Span) {
    super(message);
    this.reason = { message, span, side: 'concrete' };
  }
}

/** The variable in which a black box shows its last response. */
export const RESPONSE = 'response';

const SURVEYED_STATES = 2000;

export function take<T>(items: Iterable<T>, most: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) >= most) break;
  return taken;
}

/** The actions that are enabled somewhere near the start. */
export function actionsNearStart(system: System): Action[] {
  const actions = new Map<string, Action>();
  try {
    const states = new Map(take(system.initial(), SURVEYED_STATES / 4).map((state) => [system.key(state), state]));
    for (const state of states.values())
      for (const action of system.enabled(state)) {
        actions.set(showAction(action), action);
        if (states.size < SURVEYED_STATES)
          for (const next of system.step(state, action)) states.set(system.key(next.state), next.state);
      }
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
  }
  return [...actions.values()];
}

export const literalsOf = (machine: Machine) =>
  termsIn(machine)
    .flatMap(subterms)
    .flatMap((term) => (term.kind === 'literal' ? [term.value] : []));

export const withLandmarks = (machine: Machine, numbers: readonly number[]): Machine => ({
  ...withThresholds(machine, numbers),
  landmarks: [...(machine.landmarks ?? []), ...numbers],
});

/** Open numbers range over the other side's literals too, so that each side meets the other's thresholds. */
export function sideOf(spec: Spec & { readonly source?: Source }, other?: Spec): Side {
  const theirs = other?.machine ? [...literalsOf(other.machine), ...(other.machine.landmarks ?? [])] : [];
  const numbers = theirs.filter((value) => typeof value === 'number');
  const machine = spec.machine && withLandmarks(spec.machine, numbers);
  const system: System = machine ? systemOf(machine, spec.bounds) : spec.system();
  const steps = machine
    ? stepsOf(machine, spec.source?.program)
    : plainSteps([...new Set(actionsNearStart(system).map(({ name }) => name))]);
  const variables = machine
    ? machine.variables.filter(({ role }) => role !== 'control').map(({ name }) => name)
    : take(system.initial(), 1).flatMap((state) => Object.keys(system.observe(state)));
  return { ...steps, system, variables, machine, bounds: spec.bounds };
}
