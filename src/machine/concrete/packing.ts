// A state in as few 32-bit words as its cells need: a bit for a fact, a few for an object, a word for an integer.

import type { Variable } from '../machine.js';
import { LimitReached, type Packing } from '../system.js';
import { UNREAD } from './inputs.js';
import type { Layout, State } from './layout.js';
import type { Universe } from './universe.js';

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** Only `cells` are kept, and the others come back blank. A cell that `defers` has one more bit, for `UNREAD`. */
export function packingOf(
  { owners, blank }: Layout,
  universe: Universe,
  cells: readonly number[],
  defers: (cell: number) => boolean = () => false,
): Packing<State> {
  const baseOf = (cell: number): string => universe.base((owners[cell] as Variable).sort);
  const integers = Int32Array.from(cells.filter((cell) => baseOf(cell) === 'Int'));
  const decimals = Int32Array.from(cells.filter((cell) => baseOf(cell) === 'Decimal'));
  const small = Int32Array.from(cells.filter((cell) => !universe.isNumeric(baseOf(cell))));
  const widths = small.map(
    (cell) => (baseOf(cell) === 'Bool' ? 1 : 32 - Math.clz32(universe.size)) + Number(defers(cell)),
  );
  const masks = widths.map((width) => (1 << width) - 1);
  const deferred = Int32Array.from([...small.keys()].filter((i) => defers(small[i] as number)));
  const shifts = new Int32Array(small.length);
  /** Where the cells of each word end. */
  const ends: number[] = [];
  widths.reduce((used, width, i) => {
    const shift = used + width > 32 ? 0 : used;
    if (shift === 0) ends.push(0);
    shifts[i] = shift;
    ends[ends.length - 1] = i + 1;
    return shift + width;
  }, 0);

  return {
    words: ends.length + integers.length + 2 * decimals.length,
    pack(state, into, start) {
      let at = start;
      for (let word = 0, i = 0; word < ends.length; word++) {
        let bits = 0;
        for (const end = ends[word] as number; i < end; i++)
          bits |= ((state[small[i] as number] as number) & (masks[i] as number)) << (shifts[i] as number);
        into[at++] = bits;
      }
      for (let i = 0; i < integers.length; i++) {
        const value = state[integers[i] as number] as number;
        if (value !== (value | 0)) throw new LimitReached(`\`${owners[integers[i] as number]?.name}\` outgrew 32 bits`);
        into[at++] = value;
      }
      for (let i = 0; i < decimals.length; i++, at += 2) {
        double[0] = state[decimals[i] as number] as number;
        into.set(halves, at);
      }
    },
    unpack(from, start) {
      const state = blank.slice();
      let at = start;
      for (let word = 0, i = 0; word < ends.length; word++) {
        const bits = from[at++] as number;
        for (const end = ends[word] as number; i < end; i++)
          state[small[i] as number] = (bits >>> (shifts[i] as number)) & (masks[i] as number);
      }
      for (const i of deferred) if (state[small[i] as number] === masks[i]) state[small[i] as number] = UNREAD;
      for (let i = 0; i < integers.length; i++) state[integers[i] as number] = from[at++] as number;
      for (let i = 0; i < decimals.length; i++, at += 2) {
        halves.set(from.subarray(at, at + 2));
        state[decimals[i] as number] = double[0] as number;
      }
      return state;
    },
  };
}
