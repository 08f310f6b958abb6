// What a move reads and writes, and where in its process it stands.
import { type Command, mayBlock, subcommands, targetsOf } from '../concrete/commands.js';
import { asLiteral, cellsOf, conjunctsOf, type Ground, type Literal, oldCellsOf } from '../concrete/ground.js';
import type { Layout } from '../concrete/layout.js';

/** The values that a move may put in a cell: these, or any. */
export type Written = ReadonlySet<number> | 'any';

export interface Footprint {
  readonly guard: Ground;
  /** A control cell, and the value that it must have for the move to be enabled. An action has none. */
  readonly location?: Literal;
  /** The cells whose values from before the move it may read. */
  readonly reads: ReadonlySet<number>;
  /** Those of them that may decide whether it can be taken. */
  readonly tests: ReadonlySet<number>;
  readonly writes: ReadonlyMap<number, Written>;
  /** The cells that it always overwrites. */
  readonly kills: ReadonlySet<number>;
  /** It may have no outcome though its guard holds. */
  readonly blocks: boolean;
}

export function locationOf(guard: Ground, { owners }: Layout): Literal | undefined {
  const literals = conjunctsOf(guard)
    .flatMap((part) => asLiteral(part) ?? [])
    .filter(({ cell, equal }) => equal && owners[cell]?.role === 'control');
  return literals.find(({ cell }) => owners[cell]?.sort !== 'Bool') ?? literals[0];
}

/** The terms of a command, but not those of its bodies. */
function groundsOf(command: Command): readonly Ground[] {
  if (command.kind === 'solve') return [];
  if ('cases' in command) return command.cases.map(({ where }) => where);
  if ('condition' in command) return [command.condition];
  return [
    ...(command.place.kind === 'lookup' ? command.place.args : []),
    ...('value' in command ? [command.value] : []),
  ];
}

function writesOf(commands: readonly Command[]): Map<number, Written> {
  const writes = new Map<number, Written>();
  for (const command of commands) {
    const value = command.kind === 'assign' && command.value.kind === 'value' ? command.value.value : undefined;
    for (const cell of command.kind === 'solve' ? command.writes : 'place' in command ? targetsOf(command.place) : []) {
      const earlier = writes.get(cell) ?? [];
      writes.set(cell, value === undefined || earlier === 'any' ? 'any' : new Set([...earlier, value]));
    }
  }
  return writes;
}

export function footprintOf(guard: Ground, commands: readonly Command[], layout: Layout): Footprint {
  const [reads, kills] = [new Set(cellsOf(guard)), new Set<number>()];
  for (const command of commands) {
    for (const inner of subcommands([command])) {
      const grounds = groundsOf(inner);
      for (const cell of grounds.flatMap(cellsOf)) if (!kills.has(cell)) reads.add(cell);
      for (const cell of inner.kind === 'solve' ? inner.reads : grounds.flatMap(oldCellsOf)) reads.add(cell);
    }
    if ('place' in command && command.place.kind === 'cell') kills.add(command.place.cell);
  }
  const all = subcommands(commands);
  const blocks = all.some(mayBlock);
  const tests = blocks ? reads : new Set(cellsOf(guard));
  return { guard, location: locationOf(guard, layout), reads, tests, writes: writesOf(all), kills, blocks };
}

export const mayWrite = (written: Written | undefined, value: number): boolean =>
  written === 'any' || (written?.has(value) ?? false);
