// Live cells: those that some move may yet read before they are overwritten. The rest are blanked, so that the answer
// to a test stops telling states apart once the last step that depends on it is past.
//
// A move can be taken only where its process stands at its location. So a future read is reached from a location that
// holds now, or from a move that has none, along a chain of moves each of which sets the next one's location.
import { spend } from '../budget.js';
import type { State } from '../concrete/layout.js';
import { addTo } from './cone.js';
import { type Footprint, mayWrite } from './footprint.js';

/** A set of cells, as one bit for each. */
type Bits = Uint32Array;

interface Location {
  readonly value: number;
  readonly live: Bits;
}

/** Adds `from`, less `except`, and tells whether that added anything. */
function absorb(into: Bits, from: Bits, except?: Bits): boolean {
  let grew = 0;
  for (let i = 0; i < into.length; i++) {
    const added = (from[i] as number) & ~(except?.[i] ?? 0) & ~(into[i] as number);
    into[i] = (into[i] as number) | added;
    grew |= added;
  }
  return grew !== 0;
}

/** Gives a function that blanks the dead ones among `cells`, in place. `watched` cells never die. */
export function deadCellBlanker(
  moves: readonly Footprint[],
  cells: readonly number[],
  watched: readonly number[],
  blank: State,
): (state: number[]) => void {
  const places = new Map(cells.map((cell, i) => [cell, i]));
  const bitsOf = (some: Iterable<number>): Bits => {
    const bits = new Uint32Array(Math.ceil(cells.length / 32));
    for (const i of [...some].flatMap((cell) => places.get(cell) ?? []))
      bits[i >>> 5] = (bits[i >>> 5] as number) | (1 << i);
    return bits;
  };
  const always = bitsOf([...watched, ...moves.flatMap(({ location }) => location?.cell ?? [])]);
  const locations = new Map<number, Location[]>();
  const liveAt = (cell: number, value: number): Bits | undefined =>
    locations.get(cell)?.find((one) => one.value === value)?.live;
  for (const { location: at } of moves)
    if (at && !liveAt(at.cell, at.value)) addTo(locations, at.cell, { value: at.value, live: bitsOf([]) });

  const flows = moves
    .map(({ location, reads, writes, kills }) => {
      const before = (location && liveAt(location.cell, location.value)) ?? always;
      absorb(before, bitsOf(reads));
      const after = [...writes].flatMap(
        ([cell, written]) => locations.get(cell)?.filter(({ value }) => mayWrite(written, value)) ?? [],
      );
      return { before, after, kills: bitsOf(kills) };
    })
    .reverse();
  for (let grew = true; grew; ) {
    grew = false;
    spend(flows.length * always.length);
    for (const { before, after, kills } of flows)
      for (const { live } of after) grew = absorb(before, live, kills) || grew;
  }

  const mortal = [...cells.keys()].filter((i) => ((always[i >>> 5] as number) & (1 << i)) === 0);
  if (mortal.length === 0) return () => undefined;
  const counters = [...locations].map(([cell, all]) => ({
    cell,
    lives: new Map(all.map(({ value, live }) => [value, live])),
  }));
  const live = bitsOf([]);
  return (state) => {
    live.fill(0);
    for (const { cell, lives } of counters) {
      const here = lives.get(state[cell] as number);
      if (here) for (let i = 0; i < live.length; i++) live[i] = (live[i] as number) | (here[i] as number);
    }
    for (const i of mortal) {
      const cell = cells[i] as number;
      if (((live[i >>> 5] as number) & (1 << i)) === 0) state[cell] = blank[cell] as number;
    }
  };
}
