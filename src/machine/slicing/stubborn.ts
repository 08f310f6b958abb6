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

  // Each mark is the number of the state or the closure in which it was made, so that none need be cleared.
  const [enabledIn, seededIn, memberOf] = [0, 1, 2].map(() => new Float64Array(moves.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  let [now, closures] = [0, 0];

  /** The enabled moves of the set that grows from a seed, or nothing once it is known to have `most` of them. */
  function closure(
    state: State,
    seed: number,
    most: number,
    isBarred?: (move: number) => boolean,
  ): number[] | undefined {
    const [members, enabled]: [number[], number[]] = [[seed], []];
    memberOf[seed] = ++closures;
    for (const i of members) {
      const isEnabled = enabledIn[i] === now;
      // A set that holds an earlier seed holds all of that seed's set, and so is no better.
      if (isEnabled && (seededIn[i] === now || enabled.push(i) >= most || isBarred?.(i))) return undefined;
      if (isEnabled) conflicts[i] ??= conflictsOf(i);
      const others = isEnabled ? (conflicts[i] as number[]) : enablersOf(i, state);
      spend(others.length);
      for (const other of others) {
        if (memberOf[other] !== closures) members.push(other);
        memberOf[other] = closures;
      }
    }
    return enabled.sort((a, b) => a - b);
  }

  return (state, enabled, isBarred) => {
    now++;
    for (const i of enabled) enabledIn[i] = now;
    let best = enabled;
    for (const seed of enabled) {
      if (best.length > 1) best = closure(state, seed, best.length, isBarred) ?? best;
      seededIn[seed] = now;
    }
    return best;
  };
}
