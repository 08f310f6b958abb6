// A machine within bounds, with nothing left but cells, and moves that read and write them.

import type { Bounds, Machine } from '../machine.js';
import type { Violation } from '../system.js';
import { LimitReached } from '../system.js';
import { and } from '../terms.js';
import { type Attempt, type Effected, Odometer, outcomesOf, type Run } from './choices.js';
import { test } from './closures.js';
import { type Check, type Command, chooses, groundConstraint, groundEffects } from './commands.js';
import { compile } from './effects.js';
import { constant, type Ground } from './ground.js';
import { Grounder } from './grounder.js';
import { type Layout, layoutOf, type State } from './layout.js';
import { type Move, movesOf } from './moves.js';
import { Universe } from './universe.js';

export interface Model {
  readonly universe: Universe;
  readonly layout: Layout;
  readonly grounder: Grounder;
  /** Gives the constants their values. */
  readonly constants: readonly Command[];
  readonly initial: readonly Command[];
  readonly moves: readonly Move[];
  readonly invariants: readonly Check[];
  readonly finished: Ground;
  /** Whether a cell is an input that may be left unread. */
  readonly defers: (cell: number) => boolean;
}

/** Throws `LimitReached` if the machine is too large for its bounds. */
export function modelOf(machine: Machine, bounds: Bounds): Model {
  const universe = new Universe(machine, bounds);
  const layout = layoutOf(machine, universe);
  const grounder = new Grounder(machine, universe, layout);
  const changes = machine.variables.filter(({ role }) => role === 'constant').map(({ name }) => name);
  return {
    universe,
    layout,
    grounder,
    constants: groundEffects(grounder, [{ kind: 'such-that', changes, predicate: and(machine.axioms) }], new Map()),
    initial: groundEffects(grounder, machine.initial, new Map()),
    moves: movesOf(machine, grounder),
    invariants: machine.invariants.map((invariant) => groundConstraint(grounder, invariant)),
    finished: machine.finished ? grounder.term(machine.finished) : constant(0),
    // A fixpoint is worked out once for a state, so it must not make choices.
    defers: (cell) => layout.inputs.has(cell) && !grounder.derivesFrom(cell),
  };
}

/** From the blank state to an initial one. To the initial commands, the constants are old already. */
export function initialiser({ constants, initial }: Pick<Model, 'constants' | 'initial'>): Run {
  const [fixConstants, start] = [compile(constants), compile(initial)];
  return (now, old, attempt) => fixConstants(now, old, attempt) && start(now, now.slice(), attempt);
}

/** Each outcome of a step holds two whole states, so one step that reads many inputs could fill the memory by itself. */
const MOST_CELLS_OF_OUTCOMES = 16_000_000;

function listed(outcomes: Iterable<Effected>): Effected[] {
  const all: Effected[] = [];
  for (const outcome of outcomes)
    if (all.push(outcome) * outcome.state.length > MOST_CELLS_OF_OUTCOMES)
      throw new LimitReached(`one step has more than ${all.length - 1} outcomes`);
  return all;
}

/** Gives the outcomes of some commands. Most have just one, and then need no odometer. */
export function stepper(
  commands: readonly Command[],
  { inputs }: Layout,
  defers?: Attempt['defers'],
): (from: State) => Effected[] {
  const run = compile(commands);
  if (defers || chooses(commands)) return (from) => listed(outcomesOf(run, from, inputs, new Odometer(defers)));
  const attempt: Attempt = { choose: () => 0 };
  return (from) => {
    const state = from.slice();
    attempt.violations = undefined;
    run(state, from, attempt);
    return [{ state, from, violations: attempt.violations }];
  };
}

const NONE: readonly Violation[] = [];

/** Gives the invariants that are false in a state. */
export function checker(invariants: readonly Check[]): (state: State) => readonly Violation[] {
  const tests = invariants.map((check) => ({ check, holds: test(check.condition) }));
  return (state) => {
    let violations = NONE;
    for (const { check, holds } of tests)
      if (!holds(state, state)) violations = [...violations, check.violation(state, state)];
    return violations;
  };
}
