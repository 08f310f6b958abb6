// The part of a model that one question rests on, as a system of its own. Its runs are the model's runs with the moves
// that cannot affect the answer left out, its states have only the cells that are live, and its inputs are unread.
import { look, spend } from '../budget.js';
import { type Effected, Odometer, outcomesOf } from '../concrete/choices.js';
import { type Test, test } from '../concrete/closures.js';
import { cellsOf, constant, type Ground } from '../concrete/ground.js';
import { FRESH, UNREAD } from '../concrete/inputs.js';
import type { State } from '../concrete/layout.js';
import { checker, initialiser, type Model, stepper } from '../concrete/model.js';
import type { Move } from '../concrete/moves.js';
import { observer } from '../concrete/observe.js';
import { packingOf } from '../concrete/packing.js';
import type { Action, System } from '../system.js';
import { type Cone, type Focus, sliceOf } from './cone.js';
import { type Footprint, footprintOf } from './footprint.js';
import { deadCellBlanker } from './liveness.js';

export interface Question extends Focus {
  /** Where the part may rest. Without it, anywhere. Its cells must be among the focus's. */
  readonly finished?: Ground;
}

export interface PartMove extends Footprint {
  /** Its arguments are left out, since the cells that give them may be dead. */
  readonly action: Action;
  readonly holds: Test;
  readonly step: (from: State) => Effected[];
  /** The inputs that it reads. */
  readonly inputs: readonly number[];
}

export class Part {
  readonly moves: readonly PartMove[];
  readonly cells: readonly number[];
  /** The cells that its invariants read. */
  readonly constrained: readonly number[];
  /** Those, and the cells that the question looks at. They are never forgotten or left unread. */
  readonly watched: readonly number[];
  /** All of a system but its steps. */
  readonly common: Omit<System<State>, 'initial' | 'enabled' | 'step'>;
  /** Blanks the dead cells, in place. */
  readonly forget: (state: number[]) => void;
  readonly defers: (cell: number) => boolean;
  private readonly deferred: readonly number[];

  constructor(
    readonly model: Model,
    private readonly question: Question,
    private readonly cone: Cone,
  ) {
    look();
    const { layout, universe } = model;
    const invariants = model.invariants.filter((one) => question.checks?.has(one));
    const finished = test(question.finished ?? constant(1));
    this.cells = [...cone.cells].sort((a, b) => a - b);
    this.constrained = invariants.flatMap(({ condition }) => cellsOf(condition));
    this.watched = [...(question.cells ?? []), ...this.constrained];
    const watched = new Set(this.watched);
    const deferred = new Set(this.cells.filter((cell) => model.defers(cell) && !watched.has(cell)));
    this.deferred = [...deferred];
    // A choice for a cell outside the cone is never read.
    this.defers = (cell) => deferred.has(cell) || !cone.cells.has(cell);
    this.moves = [...cone.moves].sort((a, b) => a - b).map((id) => this.moveOf(id));
    this.forget = deadCellBlanker(this.moves, this.cells, this.watched, layout.blank);
    this.common = {
      observe: observer(layout, universe),
      key: (state) => this.cells.map((cell) => state[cell]).join(),
      packing: packingOf(layout, universe, this.cells, this.defers),
      broken: checker(invariants),
      finished: (state) => finished(state, state),
    };
  }

  /** Each may have unread inputs. */
  *starts(): Generator<State> {
    const { layout, constants, initial } = this.model;
    const run = initialiser({ constants, initial: sliceOf(initial, this.cone.cells) });
    for (const { state } of outcomesOf(run, layout.blank, layout.inputs, new Odometer(this.defers)))
      yield this.tidy(state);
  }

  /** The places of the moves that are enabled, or that would be for some values of the unread inputs. */
  candidates(state: State): number[] {
    const { moves, model } = this;
    spend(moves.length + state.length);
    const found: number[] = [];
    for (let i = 0; i < moves.length; i++) {
      const { holds, inputs } = moves[i] as PartMove;
      if (inputs.length === 0 ? holds(state, state) : !model.layout.inputs.surelyFalse(holds, state)) found.push(i);
    }
    return found;
  }

  /** An unread input on which it depends whether a candidate can be taken. */
  unreadBy({ holds, step, blocks, inputs: cells }: PartMove, state: State): number | undefined {
    if (cells.length === 0 || !cells.some((cell) => state[cell] === UNREAD)) return undefined;
    const { inputs } = this.model.layout;
    return inputs.neededBy(() => holds(state, state)) ?? (blocks ? inputs.neededBy(() => step(state)) : undefined);
  }

  /** The state once for each value of an unread input. */
  split(state: State, cell: number): State[] {
    return this.model.layout.inputs.valuesOf(cell).map((value) => state.with(cell, value));
  }

  private moveOf(id: number): PartMove {
    const { layout, moves } = this.model;
    const { transition, guard, commands: all } = moves[id] as Move;
    const commands = sliceOf(all, this.cone.cells, this.question.checks);
    const footprint = footprintOf(guard, commands, layout);
    const isInput = (cell: number): boolean => layout.inputs.has(cell) && this.defers(cell);
    const inputs = [...footprint.reads].filter(isInput);
    const touchesInputs = inputs.length > 0 || [...footprint.writes.keys()].some(isInput);
    const run = stepper(commands, layout, touchesInputs ? this.defers : undefined);
    const step = (from: State): Effected[] => {
      const outcomes = run(from);
      for (const { state } of outcomes) this.tidy(state);
      return outcomes;
    };
    return { ...footprint, action: { name: transition.name, args: [], id }, holds: test(guard), step, inputs };
  }

  private tidy(state: number[]): State {
    for (const cell of this.deferred) if (state[cell] === FRESH) state[cell] = UNREAD;
    this.forget(state);
    return state;
  }
}
