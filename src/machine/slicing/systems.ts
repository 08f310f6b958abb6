// The two ways to search a part. They differ in when an unread input that a move waits on is split into its values.
import type { Effected } from '../concrete/choices.js';
import type { State } from '../concrete/layout.js';
import type { Action, Reduction, System } from '../system.js';
import type { Part, PartMove } from './part.js';
import { stubbornSets } from './stubborn.js';

export interface PartSystem extends System<State> {
  readonly part: Part;
  step(state: State, action: Action): readonly Effected[];
}

/** From an action's id to its place among the part's moves. It is asked at every step, so it is a table. */
function placesOf({ moves, model }: Part): (id: number | undefined) => number {
  const places = new Int32Array(model.moves.length);
  for (const [i, { action }] of moves.entries()) places[action.id as number] = i;
  return (id) => places[id as number] as number;
}

const writersOf = ({ moves }: Part, isSeen: (cell: number, move: PartMove) => boolean): number[] =>
  moves.flatMap((move, i) => ([...move.writes.keys()].some((cell) => isSeen(cell, move)) ? [i] : []));

/** Every state is split until it is known of each move whether it can be taken. So steps and fairness are the model's own. */
export function exact(part: Part): PartSystem {
  const placeOf = placesOf(part);
  const reading = part.moves.filter(({ inputs }) => inputs.length > 0);
  const { inputs } = part.model.layout;

  function* settled(state: State): Generator<State> {
    for (const move of reading) {
      const cell = inputs.surelyFalse(move.holds, state) ? undefined : part.unreadBy(move, state);
      if (cell === undefined) continue;
      for (const one of part.split(state, cell)) yield* settled(one);
      return;
    }
    yield state;
  }

  return {
    ...part.common,
    part,
    *initial() {
      for (const state of part.starts()) yield* settled(state);
    },
    enabled: (state) => part.candidates(state).map((i) => (part.moves[i] as PartMove).action),
    step(state, { id }) {
      const outcomes = (part.moves[placeOf(id)] as PartMove).step(state);
      if (reading.length === 0) return outcomes;
      return outcomes.flatMap((one) => [...settled(one.state)].map((state) => ({ ...one, state: state as number[] })));
    },
  };
}

/**
 * For the `exact` system, a reduction that keeps every property without `next`, under weak fairness. It puts
 * off no move that changes what the property reads, or whether a move of another process can be taken.
 */
export function ampleSets(part: Part): Reduction<State> {
  const testers = new Map<number, Set<number | undefined>>();
  for (const { tests, location } of part.moves)
    for (const cell of tests) testers.set(cell, (testers.get(cell) ?? new Set()).add(location?.cell));
  const watched = new Set(part.watched);
  const isOwn = (cell: number, { location }: PartMove): boolean =>
    [...(testers.get(cell) ?? [])].every((process) => process !== undefined && process === location?.cell);
  const visible = writersOf(part, (cell, move) => watched.has(cell) || !isOwn(cell, move));
  const [stubborn, placeOf] = [stubbornSets(part.moves, [], part.model.layout.inputs), placesOf(part)];
  const isVisible = new Set(visible);
  return (state, enabled) => {
    const some = stubborn(
      state,
      enabled.map(({ id }) => placeOf(id)),
      (i) => isVisible.has(i),
    );
    return some.map((i) => (part.moves[i] as PartMove).action);
  };
}

/** The name of the action that splits an input. It is no step of the model: its arguments are the cell, and the move that waits. */
export const SPLIT = '';

/**
 * Here a split is an action, so that a reduction can put it off like any other: of ten processes that each start with
 * a test, one is split at a time. It keeps deadlocks, violations and which moves can be taken, but not their distances.
 */
export function reduced(part: Part): { system: PartSystem; reduce: Reduction<State> } {
  const placeOf = placesOf(part);
  const actionAt = (state: State, i: number): Action => {
    const move = part.moves[i] as PartMove;
    const cell = part.unreadBy(move, state);
    return cell === undefined ? move.action : { name: SPLIT, args: [cell, i] };
  };
  const constrained = new Set(part.constrained);
  const stubborn = stubbornSets(
    part.moves,
    writersOf(part, (cell) => constrained.has(cell)),
    part.model.layout.inputs,
  );
  return {
    system: {
      ...part.common,
      part,
      initial: () => part.starts(),
      enabled: (state) => part.candidates(state).map((i) => actionAt(state, i)),
      step: (from, { name, args: [cell], id }) =>
        name === SPLIT
          ? part.split(from, cell as number).map((state) => ({ state: state as number[], from: state }))
          : (part.moves[placeOf(id)] as PartMove).step(from),
    },
    reduce(state, enabled) {
      if (enabled.length < 2) return enabled;
      const all = enabled.map(({ id, args }) => (id === undefined ? (args[1] as number) : placeOf(id)));
      const some = stubborn(state, all).map((i) => enabled[all.indexOf(i)] as Action);
      // Splitting an input disables nothing, so the split can be the only action that is tried.
      const split = some.find(({ name }) => name === SPLIT);
      return split ? [split] : some;
    },
  };
}
