// The concrete evaluator: a machine, within bounds, as a system.
import { memoised } from '../source/memo.js';
import { spend } from './budget.js';
import { Odometer, outcomesOf, type Run } from './concrete/choices.js';
import { reader, test } from './concrete/closures.js';
import { chooses, subcommands } from './concrete/commands.js';
import { compile } from './concrete/effects.js';
import { constant } from './concrete/ground.js';
import { isUnread } from './concrete/inputs.js';
import type { State } from './concrete/layout.js';
import { checker, initialiser, type Model, modelOf, stepper } from './concrete/model.js';
import type { Move } from './concrete/moves.js';
import { observer } from './concrete/observe.js';
import { packingOf } from './concrete/packing.js';
import { type Bounds, DEFAULT_BOUNDS, type Machine, type Sort, type Term, type Transition } from './machine.js';
import type { Action, Outcome, System, Value } from './system.js';

export type { State };

export interface MachineSystem extends System<State> {
  readonly model: Model;
  /** Compiles a term of a known sort, given its free variables. `old` is the state before, for a term that reads it. */
  evaluator(term: Term, sort: Sort, bindings?: ReadonlyMap<string, Value>): (state: State, old?: State) => Value;
  /** A sort's values within the bounds. A subset has those of its base. */
  range(sort: Sort): readonly Value[];
  transitionOf(action: Action): Transition;
}

function* distinct(all: Iterable<Outcome<State>>): Generator<Outcome<State>> {
  const seen = new Set<string>();
  for (const outcome of all) {
    const key = `${outcome.state} ${outcome.violations?.length}`;
    if (seen.size < seen.add(key).size) yield outcome;
  }
}

/** Of an input with very many facts, a random run draws only a few. A trace with thousands would tell nobody anything. */
const [LARGE, FEW] = [500, 20];

/** Throws `LimitReached` if the machine is too large for its bounds. */
export function systemOf(machine: Machine, bounds: Bounds = DEFAULT_BOUNDS): MachineSystem {
  const model = modelOf(machine, bounds);
  const { universe, layout, grounder, moves } = model;
  const { inputs } = layout;
  const guards = moves.map(({ guard, action }) => ({ holds: test(guard), action }));
  const moveOf = ({ id }: Action): Move => moves[id as number] as Move;
  const steppers: ReturnType<typeof stepper>[] = [];
  const runOf = memoised(({ commands }: Move) => compile(commands));
  const [initialise, finished] = [initialiser(model), test(model.finished)];
  const sizes = new Map<string | undefined, number>(
    [...layout.variables].map(([name, { table }]) => [name, table.rows.length]),
  );
  const solves = machine.axioms.length > 0 || subcommands(model.initial).some(({ kind }) => kind === 'solve');

  /** Inputs are chosen as they are read, so that a test on a hundred of them is met without a hundred lucky guesses. */
  function someOutcome(run: Run, from: State, random: (below: number) => number): Outcome<State> | undefined {
    const [outcome] = outcomesOf(run, from, inputs, new Odometer(model.defers, random));
    function fill(cell: number): number {
      const [values, size] = [inputs.valuesOf(cell), sizes.get(layout.owners[cell]?.name) ?? 0];
      return values[size > LARGE && random(size) >= FEW ? 0 : random(values.length)] as number;
    }
    return outcome && { ...outcome, state: outcome.state.map((value, cell) => (isUnread(value) ? fill(cell) : value)) };
  }

  return {
    model,
    *initial() {
      const all = outcomesOf(initialise, layout.blank, inputs, new Odometer());
      for (const { state } of solves ? distinct(all) : all) yield state;
    },
    sample: (random) => someOutcome(initialise, layout.blank, random)?.state,
    enabled(state) {
      spend(moves.length + state.length);
      const actions: Action[] = [];
      for (const { holds, action } of guards) if (holds(state, state)) actions.push(action(state));
      return actions;
    },
    step(from, action) {
      const id = action.id as number;
      steppers[id] ??= stepper(moveOf(action).commands, layout);
      const outcomes = steppers[id](from);
      return outcomes.length > 1 ? [...distinct(outcomes)] : outcomes;
    },
    sampleStep(from, action, random) {
      const move = moveOf(action);
      return chooses(move.commands) ? someOutcome(runOf(move), from, random) : this.step(from, action)[0];
    },
    observe: observer(layout, universe),
    units: Object.fromEntries(machine.variables.flatMap(({ name, unit }) => (unit ? [[name, unit]] : []))),
    key: (state) => state.join(),
    packing: packingOf(layout, universe, [...layout.owners.keys()]),
    broken: checker(model.invariants),
    finished: (state) => finished(state, state),
    waiting: (state) =>
      machine.transitions
        .filter(({ pending }) => pending && test(grounder.term(pending))(state, state))
        .map(({ name, span }) => ({ message: `\`${name}\` waits for ever`, span })),
    evaluator(term, sort, bindings = new Map()) {
      const environment = new Map([...bindings].map(([name, value]) => [name, constant(universe.encode(value))]));
      const read = reader(grounder.term(term, environment));
      return (state, old = state) => universe.decode(read(state, old), sort);
    },
    range: (sort) => universe.values(sort),
    transitionOf: (action) => moveOf(action).transition,
  };
}
