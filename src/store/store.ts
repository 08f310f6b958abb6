// The fully associative data base, as a value: to backtrack is to keep the old one.
import { Map as PersistentMap, Set as PersistentSet } from 'immutable';
import type { Truth, Value } from './values.js';

export interface Fact {
  readonly relation: string;
  readonly args: readonly Value[];
}

/** What is known of a fact, with whatever its owner wants to remember about it. */
export interface Entry<Note> {
  readonly fact: Fact;
  readonly truth: Truth;
  readonly note: Note;
}

/** A fact's arguments, with `undefined` where any value will do. */
export type Template = readonly (Value | undefined)[];

export const keyOf = ({ relation, args }: Fact): string => `${relation}(${args.join(', ')})`;

export const isGround = (template: Template): template is readonly Value[] => !template.includes(undefined);

const NOTHING = PersistentSet<string>();

const relationSlots = (relation: string, template: Template): string[] => [
  `${relation}/${template.length}`,
  ...template.flatMap((value, i) => (value === undefined ? [] : `${relation}/${template.length}/${i}=${value}`)),
];

const valueSlot = (value: Value): string => `=${value}`;

const slotsOf = ({ relation, args }: Fact): string[] => [...relationSlots(relation, args), ...args.map(valueSlot)];

export class Store<Note> {
  private constructor(
    private readonly entries: PersistentMap<string, Entry<Note>>,
    /** The keys of the entries, under their relation, under each argument in its place, and under each value. */
    private readonly index: PersistentMap<string, PersistentSet<string>>,
  ) {}

  static empty<Note>(): Store<Note> {
    return new Store<Note>(PersistentMap(), PersistentMap());
  }

  get(fact: Fact): Entry<Note> | undefined {
    return this.entries.get(keyOf(fact));
  }

  put(entry: Entry<Note>): Store<Note> {
    const key = keyOf(entry.fact);
    const index = this.entries.has(key) ? this.index : this.reindex(entry.fact, (keys) => keys.add(key));
    return new Store(this.entries.set(key, entry), index);
  }

  remove(fact: Fact): Store<Note> {
    const key = keyOf(fact);
    return new Store(
      this.entries.delete(key),
      this.reindex(fact, (keys) => keys.delete(key)),
    );
  }

  /** The entries that fit a template, whatever their truth, found through its most selective argument. */
  select(relation: string, template: Template): Entry<Note>[] {
    if (isGround(template)) return this.under([keyOf({ relation, args: template })]);
    const narrowest = relationSlots(relation, template)
      .map((slot) => this.index.get(slot, NOTHING))
      .reduce((best, keys) => (keys.size < best.size ? keys : best));
    return this.under(narrowest).filter(({ fact }) =>
      template.every((value, i) => value === undefined || value === fact.args[i]),
    );
  }

  /** Every entry that has this value as an argument. */
  about(value: Value): Entry<Note>[] {
    return this.under(this.index.get(valueSlot(value), NOTHING));
  }

  private under(keys: Iterable<string>): Entry<Note>[] {
    return [...keys].flatMap((key) => this.entries.get(key) ?? []);
  }

  private reindex(fact: Fact, change: (keys: PersistentSet<string>) => PersistentSet<string>): Store<Note>['index'] {
    return this.index.withMutations((index) => {
      for (const slot of slotsOf(fact)) index.set(slot, change(index.get(slot, NOTHING)));
    });
  }
}
