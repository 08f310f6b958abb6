// The concrete evaluator: a machine, within bounds, as a system.
import { spend } from './budget.js';
import { blamer } from './concrete/blame.js';
import { type Attempt, Odometer, type Run } from './concrete/choices.js';
import { reader, test } from './concrete/closures.js';
import { compileEffects } from './concrete/effects.js';
import { constant } from './concrete/ground.js';
import { Grounder } from './concrete/grounder.js';
import { layoutOf, type State } from './concrete/layout.js';
import { type Move, movesOf } from './concrete/moves.js';
import { observer } from './concrete/observe.js';
import { packingOf } from './concrete/packing.js';
import { type Reduction, stubbornSets } from './concrete/reduction.js';
import { Universe } from './concrete/universe.js';
import {
  type Bounds,
  type Constraint,
  DEFAULT_BOUNDS,
  type Machine,
  type Sort,
  type Term,
  type Transition,
} from './machine.js';
import type { Action, Outcome, System, Value, Violation } from './system.js';
import { and, cycleOf, effectsIn, subeffects } from './terms.js';

export type { State };

export interface MachineSystem extends System<State> {
  /** Compiles a term of a known sort, given its free variables. `old` is the state before, for a term that reads it. */
  evaluator(term: Term, sort: Sort, bindings?: ReadonlyMap<string, Value>): (state: State, old?: State) => Value;
  /** A sort's values within the bounds. A subset has those of its base. */
  range(sort: Sort): readonly Value[];
  transitionOf(action: Action): Transition;
  /** For a machine with processes, whose steps are mostly independent. It keeps deadlocks, violations and which steps can be taken. */
  reduction(): Reduction | undefined;
}

export interface Options {
  /** Closed terms. If they are given, two states that differ only in cells that neither they nor the machine read are one. */
  readonly watched?: readonly Term[];
}

const NONE: readonly Violation[] = [];

function checker(
  grounder: Grounder,
  constraints: readonly Constraint[],
): (now: State, old: State) => readonly Violation[] {
  const checks = constraints.map((constraint) => ({
    ...constraint,
    holds: test(grounder.term(constraint.predicate)),
    blame: blamer(grounder, constraint.predicate, new Map()),
  }));
  return (now, old) => {
    let violations = NONE;
    for (const check of checks) {
      if (check.holds(now, old)) continue;
      const { clause, span = check.span } = check.blame(now, old);
      violations = [...violations, { name: check.name, message: check.message ?? (clause || 'it is false'), span }];
    }
    return violations;
  };
}

function* outcomes(run: Run, from: State, odometer: Odometer): Generator<Outcome<State>> {
  for (let more = true; more; ) {
    spend(from.length);
    const state = from.slice();
    const succeeded = run(state, from, odometer);
    if (succeeded) yield { state, violations: odometer.violations };
    more = odometer.advance(succeeded);
  }
}

function* distinct(all: Iterable<Outcome<State>>): Generator<Outcome<State>> {
  const seen = new Set<string>();
  for (const outcome of all) {
    const key = `${outcome.state} ${outcome.violations?.length}`;
    if (seen.size < seen.add(key).size) yield outcome;
  }
}

/** The footprint of a move leaves out what a fixpoint, a `such-that` or a two-state constraint touches. */
const isReducible = (machine: Machine): boolean =>
  machine.transitions.some(({ statements }) => statements) &&
  machine.constraints.length === 0 &&
  effectsIn(machine).every(({ kind }) => kind !== 'such-that') &&
  machine.definitions.every(({ name }) => cycleOf(machine.definitions, name).length === 0);

/** Throws `LimitReached` if the machine is too large for its bounds. */
export function systemOf(machine: Machine, bounds: Bounds = DEFAULT_BOUNDS, { watched }: Options = {}): MachineSystem {
  const universe = new Universe(machine, bounds);
  const layout = layoutOf(machine, universe);
  const grounder = new Grounder(machine, universe, layout);
  const moves = movesOf(machine, grounder);
  const { result: invariants, reads: constrained } = grounder.traced(() => checker(grounder, machine.invariants));
  const constraints = checker(grounder, machine.constraints);
  const finished = machine.finished && test(grounder.term(machine.finished));
  for (const term of watched ?? []) grounder.term(term);
  const cells = watched ? [...grounder.cellsRead].sort((a, b) => a - b) : [...layout.owners.keys()];

  const changes = machine.variables.filter(({ role }) => role === 'constant').map(({ name }) => name);
  const setUp = [{ kind: 'such-that', changes, predicate: and(machine.axioms) } as const, ...machine.initial];
  const [fixConstants, start] = [setUp.slice(0, 1), setUp.slice(1)].map((effects) =>
    compileEffects(grounder, effects, new Map()),
  ) as [Run, Run];
  // To the initial effects, the constants are old already.
  const initialise: Run = (now, old, attempt) => fixConstants(now, old, attempt) && start(now, now.slice(), attempt);
  const solves = subeffects(machine.initial).some(({ kind }) => kind === 'such-that') || machine.axioms.length > 0;

  const noChoices: Attempt = { choose: () => 0 };
  function step(from: State, action: Action): readonly Outcome<State>[] {
    const { run, determined } = moves[action.id as number] as Move;
    if (!determined) return [...distinct(outcomes(run, from, new Odometer()))].map((outcome) => judged(outcome, from));
    const state = from.slice();
    noChoices.violations = undefined;
    run(state, from, noChoices);
    return [judged({ state, violations: noChoices.violations }, from)];
  }

  function judged(outcome: Outcome<State>, from: State): Outcome<State> {
    const broken = constraints(outcome.state, from);
    return broken === NONE ? outcome : { state: outcome.state, violations: [...(outcome.violations ?? []), ...broken] };
  }

  return {
    *initial() {
      const all = outcomes(initialise, layout.blank, new Odometer());
      for (const { state } of solves ? distinct(all) : all) yield state;
    },
    sample: (random) => outcomes(initialise, layout.blank, new Odometer(random)).next().value?.state,
    enabled(state) {
      spend(moves.length + state.length);
      const actions: Action[] = [];
      for (const { guard, action } of moves) if (guard(state, state)) actions.push(action(state));
      return actions;
    },
    step,
    observe: observer(layout, universe),
    key: (state) => cells.map((cell) => state[cell]).join(),
    forgets: cells.length < layout.owners.length,
    packing: packingOf(layout, universe, cells),
    broken: (state) => invariants(state, state),
    finished: (state) => finished?.(state, state) ?? false,
    waiting: (state) =>
      machine.transitions
        .filter(({ pending }) => pending && test(grounder.term(pending))(state, state))
        .map(({ name, span }) => ({ message: `\`${name}\` waits for ever`, span })),
    evaluator(term, sort, bindings = new Map()) {
      const environment = new Map([...bindings].map(([name, value]) => [name, constant(universe.encode(value))]));
      const read = reader(grounder.term(term, environment));
      return (state, old = state) => universe.decode(read(state, old), sort);
    },
    range: (sort) => universe.range(sort).map((code) => universe.decode(code, sort)),
    reduction: () => (isReducible(machine) ? stubbornSets(moves, constrained, new Set(cells)) : undefined),
    transitionOf: (action) => (moves[action.id as number] as Move).transition,
  };
}
