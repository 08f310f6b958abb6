// Partial-order reduction by stubborn sets (Valmari): steps that cannot affect one another need be tried in one order only.
import { spend } from '../budget.js';
import { test } from '../concrete/closures.js';
import { asLiteral, cellsOf, conjunctsOf } from '../concrete/ground.js';
import type { Inputs } from '../concrete/inputs.js';
import type { State } from '../concrete/layout.js';
import { addTo } from './cone.js';
import { type Footprint, mayWrite, type Written } from './footprint.js';

/** Some of the moves that may be enabled, which no sequence of the other moves can enable, disable or tell apart. If no such set is free of barred moves, all of them. */
export type Stubborn = (
  state: State,
  enabled: readonly number[],
  isBarred?: (move: number) => boolean,
) => readonly number[];

/** Two moves that can only put one same value in a cell may do so in either order. */
const agree = (one?: Written, other?: Written): boolean =>
  one !== 'any' && other !== 'any' && new Set([...(one ?? []), ...(other ?? [])]).size === 1;

/** Two moves at different locations of one process are never enabled together. */
const exclude = ({ location: one }: Footprint, { location: other }: Footprint): boolean =>
  one !== undefined && one.cell === other?.cell && one.value !== other.value;

/** Moves are known by their places in `moves`. The `visible` ones are kept in every order among themselves. */
export function stubbornSets(moves: readonly Footprint[], visible: readonly number[], inputs: Inputs): Stubborn {
  const [readers, writers] = [new Map<number, number[]>(), new Map<number, number[]>()];
  for (const [i, { reads, writes }] of moves.entries()) {
    for (const cell of reads) addTo(readers, cell, i);
    for (const cell of writes.keys()) addTo(writers, cell, i);
  }
  const moveAt = (i: number): Footprint => moves[i] as Footprint;
  const writersOf = (cell: number): readonly number[] => writers.get(cell) ?? [];

  function conflictsOf(i: number): number[] {
    const move = moveAt(i);
    const all = new Set([
      ...[...move.reads].flatMap(writersOf),
      ...[...move.writes].flatMap(([cell, written]) => [
        ...(readers.get(cell) ?? []),
        ...writersOf(cell).filter((other) => !agree(written, moveAt(other).writes.get(cell))),
      ]),
      ...(visible.includes(i) ? visible : []),
    ]);
    return [...all].filter((other) => !exclude(move, moveAt(other)));
  }

  /** The parts of a guard, each with the moves that can make it true. */
  const partsOf = (i: number) =>
    conjunctsOf(moveAt(i).guard).map((part) => {
      const literal = asLiteral(part);
      const enablers = literal?.equal
        ? writersOf(literal.cell).filter((other) => mayWrite(moveAt(other).writes.get(literal.cell), literal.value))
        : [...new Set(cellsOf(part).flatMap(writersOf))];
      return { holds: test(part), enablers };
    });

  const conflicts: number[][] = [];
  const parts: ReturnType<typeof partsOf>[] = [];

  /** What must happen before a disabled move can: some part of its guard is false whatever the unread inputs are. */
  function enablersOf(i: number, state: State): readonly number[] {
    parts[i] ??= partsOf(i);
    const obstacle = parts[i].find(({ holds }) => inputs.surelyFalse(holds, state));
    return obstacle?.enablers ?? [];
  }

  const [enabledIn, memberOf] = [new Float64Array(moves.length), new Float64Array(moves.length)];
  let stamp = 0;

  /** The enabled moves of the set that grows from a seed, or nothing once there are `most` of them. */
  function closure(
    state: State,
    seed: number,
    most: number,
    now: number,
    isBarred?: (move: number) => boolean,
  ): number[] | undefined {
    const [members, enabled]: [number[], number[]] = [[seed], []];
    memberOf[seed] = ++stamp;
    for (const i of members) {
      if (enabledIn[i] === now && (enabled.push(i) >= most || isBarred?.(i))) return undefined;
      if (enabledIn[i] === now) conflicts[i] ??= conflictsOf(i);
      const others = enabledIn[i] === now ? (conflicts[i] as number[]) : enablersOf(i, state);
      spend(others.length);
      for (const other of others) {
        if (memberOf[other] !== stamp) members.push(other);
        memberOf[other] = stamp;
      }
    }
    return enabled.sort((a, b) => a - b);
  }

  return (state, enabled, isBarred) => {
    const now = ++stamp;
    for (const i of enabled) enabledIn[i] = now;
    let best = enabled;
    for (const seed of enabled) if (best.length > 1) best = closure(state, seed, best.length, now, isBarred) ?? best;
    return best;
  };
}
