// Partial-order reduction by stubborn sets (Valmari): steps that cannot affect one another need be tried in one order only.
import type { Action } from '../system.js';
import { test } from './closures.js';
import { cellsOf } from './ground.js';
import type { State } from './layout.js';
import type { Move } from './moves.js';

/** Some of the enabled actions, which no sequence of the other actions can enable, disable or tell apart. */
export type Reduction = (state: State, enabled: readonly Action[]) => readonly Action[];

/** `watched` are the cells that the invariants read. The steps that write them are kept in every order. */
export function stubbornSets(
  moves: readonly Move[],
  watched: ReadonlySet<number>,
  relevant: ReadonlySet<number>,
): Reduction {
  const byCell = (cellsIn: (move: Move) => Iterable<number>): ((cells: Iterable<number>) => number[]) => {
    const index = new Map<number, number[]>();
    for (const [id, move] of moves.entries())
      for (const cell of cellsIn(move)) if (relevant.has(cell) && !index.get(cell)?.push(id)) index.set(cell, [id]);
    return (cells) => [...new Set([...cells].flatMap((cell) => index.get(cell) ?? []))];
  };
  const [writersOf, readersOf] = [byCell(({ writes }) => writes), byCell(({ reads }) => reads)];
  const conflicts = moves.map(({ reads, writes }) => {
    const isVisible = [...writes].some((cell) => watched.has(cell));
    return [...new Set([...writersOf([...reads, ...writes, ...(isVisible ? watched : [])]), ...readersOf(writes)])];
  });
  const guards = moves.map(({ condition }) =>
    (condition.kind === 'and' ? condition.args : [condition]).map((part) => ({
      holds: test(part),
      enablers: writersOf(cellsOf(part)),
    })),
  );

  /** Gives up, with nothing, once it has as many enabled moves as `most`. */
  function closure(state: State, seed: number, most: number): Set<number> | undefined {
    const members = new Set([seed]);
    let enabled = 0;
    for (const id of members) {
      const obstacle = guards[id]?.find(({ holds }) => !holds(state, state));
      if (!obstacle && ++enabled >= most) return undefined;
      for (const other of obstacle?.enablers ?? conflicts[id] ?? []) members.add(other);
    }
    return members;
  }

  return (state, enabled) => {
    let best = enabled;
    for (const seed of enabled) {
      if (best.length === 1) break;
      const members = closure(state, seed.id as number, best.length);
      if (members) best = enabled.filter(({ id }) => members.has(id as number));
    }
    return best;
  };
}
