// From a path through a part back to a run of the whole model, with every fact and every input in its place.
import { withoutBudget } from '../budget.js';
import { type Effected, Odometer, outcomesOf, type Run } from '../concrete/choices.js';
import { compile } from '../concrete/effects.js';
import { isUnread } from '../concrete/inputs.js';
import type { State } from '../concrete/layout.js';
import { initialiser } from '../concrete/model.js';
import type { Move } from '../concrete/moves.js';
import { type Action, breaks, type Outcome, type Violation } from '../system.js';
import type { Path } from '../verdict.js';
import type { Part } from './part.js';
import { type PartSystem, SPLIT } from './systems.js';

/** The path without its splits, and with each input set from the start to the value at which it is later read. */
function withInputs(system: PartSystem, { start, steps }: Path<State>): Path<State> {
  const { inputs } = system.part.model.layout;
  const filled: Path<State>['steps'][number][] = [];
  const fill = (state: State, later: State): State =>
    state.map((value, cell) => {
      if (!isUnread(value)) return value;
      const values = inputs.valuesOf(cell);
      // If the step overwrote the cell unread, then any value will do.
      return values.includes(later[cell] as number) ? (later[cell] as number) : (values[0] as number);
    });
  let after = fill(steps.at(-1)?.state ?? start, []);
  for (const [i, { action, state, violation }] of [...steps.entries()].reverse()) {
    const isTaken = (one: Effected): boolean => system.key(one.state) === system.key(state) && breaks(one, violation);
    const { from } = system.step(steps[i - 1]?.state ?? start, action).find(isTaken) as Effected;
    if (action.name !== SPLIT) filled.push({ action, state: after, violation });
    after = fill(from, after);
  }
  return { start: after, steps: filled.reverse() };
}

/** An outcome in the whole model that agrees with a state of the part on every live cell. */
function agreeing(part: Part, run: Run, from: State, wanted: State, violation?: Violation): Outcome<State> {
  const { layout, defers } = part.model;
  const inCone = new Set(part.cells);
  for (const outcome of outcomesOf(run, from, layout.inputs, new Odometer(defers))) {
    const state = outcome.state.map((value, cell) => {
      if (!isUnread(value)) return value;
      const values = layout.inputs.valuesOf(cell);
      return inCone.has(cell) && values.includes(wanted[cell] as number)
        ? (wanted[cell] as number)
        : (values[0] as number);
    });
    const live = state.slice();
    part.forget(live);
    if (part.cells.every((cell) => live[cell] === wanted[cell]) && breaks(outcome, violation))
      return { ...outcome, state };
  }
  throw new Error('the whole model did not repeat a step of its part');
}

function replay(system: PartSystem, path: Path<State>): Path<State> {
  const { part } = system;
  const { moves, layout } = part.model;
  const { start: first, steps } = withInputs(system, path);
  const start = agreeing(part, initialiser(part.model), layout.blank, first).state;
  let state = start;
  const real = steps.map(({ action: { id }, state: wanted, violation }) => {
    const { commands, action: actionIn } = moves[id as number] as Move;
    const action: Action = actionIn(state);
    const outcome = agreeing(part, compile(commands), state, wanted, violation);
    state = outcome.state;
    return { action, state, violation: violation && outcome.violations?.find(({ name }) => name === violation.name) };
  });
  return { start, steps: real };
}

export const realise = (system: PartSystem, path: Path<State>): Path<State> =>
  withoutBudget(() => replay(system, path));
