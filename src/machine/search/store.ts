// The states that a search has seen, numbered in the order in which it met them.
import type { Packing, System } from '../system.js';

export interface Store<State> {
  readonly size: number;
  /** Gives the state's number, which is the old size if it is new. */
  add(state: State): number;
  get(index: number): State;
}

const PAGE_BITS = 14;
const PAGE = 1 << PAGE_BITS;

/** Rows of 32-bit words. They lie in pages, so that to grow is never to copy. */
export class Rows {
  private readonly pages: Int32Array[] = [];

  constructor(private readonly width: number) {}

  /** Rows must be asked for in order at first. */
  page(row: number): Int32Array {
    const index = row >>> PAGE_BITS;
    if (index === this.pages.length) this.pages.push(new Int32Array(PAGE * this.width));
    return this.pages[index] as Int32Array;
  }

  offset(row: number): number {
    return (row & (PAGE - 1)) * this.width;
  }
}

/** An open-addressed hash table over packed states: each costs its words and at most 32 bytes, all outside the heap. */
class PackedStore<State> implements Store<State> {
  size = 0;
  private readonly rows: Rows;
  /** Pairs: a state's number plus one, and its hash. With the hash at hand, a probe seldom has to fetch a row. */
  private slots = new Int32Array(2048);

  constructor(private readonly packing: Packing<State>) {
    this.rows = new Rows(packing.words);
  }

  add(state: State): number {
    const { rows, slots, size } = this;
    const { words } = this.packing;
    const page = rows.page(size);
    const at = rows.offset(size);
    this.packing.pack(state, page, at);
    let hash = 0x9e3779b9 | 0;
    for (let i = 0; i < words; i++) {
      hash = Math.imul(hash ^ (page[at + i] as number), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0xc2b2ae35);
    hash ^= hash >>> 16;
    const mask = slots.length - 2;
    let slot = (hash << 1) & mask;
    for (; slots[slot] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot + 1] !== hash) continue;
      const index = (slots[slot] as number) - 1;
      // The hash of one word is one to one.
      if (words === 1) return index;
      const other = rows.page(index);
      const from = rows.offset(index);
      let i = 0;
      while (i < words && other[from + i] === page[at + i]) i++;
      if (i === words) return index;
    }
    slots[slot] = ++this.size;
    slots[slot + 1] = hash;
    if (this.size * 4 > slots.length) this.grow();
    return size;
  }

  get(index: number): State {
    return this.packing.unpack(this.rows.page(index), this.rows.offset(index));
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let slot = ((old[from + 1] as number) << 1) & mask;
      while (slots[slot] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from] as number;
      slots[slot + 1] = old[from + 1] as number;
    }
    this.slots = slots;
  }
}

export class KeyedStore<State> implements Store<State> {
  private readonly numbers = new Map<string, number>();
  private readonly states: State[] = [];

  constructor(private readonly keyOf: (state: State) => string) {}

  get size(): number {
    return this.states.length;
  }

  has(state: State): boolean {
    return this.numbers.has(this.keyOf(state));
  }

  add(state: State): number {
    const key = this.keyOf(state);
    if (!this.numbers.has(key)) this.numbers.set(key, this.states.push(state) - 1);
    return this.numbers.get(key) as number;
  }

  get(index: number): State {
    return this.states[index] as State;
  }
}

export const storeFor = <State>(system: System<State>): Store<State> =>
  system.packing ? new PackedStore(system.packing) : new KeyedStore((state) => system.key(state));
