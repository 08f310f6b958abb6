// The fully associative data base, as a value: to backtrack is to keep the old one.
import { Map as PersistentMap } from 'immutable';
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

const NOTHING: readonly number[] = [];

function relationSlots(relation: string, template: Template): string[] {
  const whole = `${relation}/${template.length}`;
  const slots = [whole];
  for (const [i, value] of template.entries()) if (value !== undefined) slots.push(`${whole}/${i}=${value}`);
  return slots;
}

const valueSlot = (value: Value): string => `=${value}`;

const slotsOf = ({ relation, args }: Fact): string[] => [...relationSlots(relation, args), ...args.map(valueSlot)];

/**
 * Numbers every fact that a store or any store made from it has held, and lists it under its relation, under each
 * argument in its place, and under each value. It only grows, so they can all share it: each holds its own entries.
 */
class FactIndex {
  readonly numbers = new Map<string, number>();
  private readonly slots = new Map<string, number[]>();

  number(fact: Fact): number {
    const key = keyOf(fact);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    const number = this.numbers.size;
    this.numbers.set(key, number);
    for (const slot of new Set(slotsOf(fact))) if (!this.slots.get(slot)?.push(number)) this.slots.set(slot, [number]);
    return number;
  }

  under(slot: string): readonly number[] {
    return this.slots.get(slot) ?? NOTHING;
  }
}

export class Store<Note> {
  private constructor(
    private readonly entries: PersistentMap<number, Entry<Note>>,
    /** The empty store has none, so that unrelated stores share nothing. */
    private readonly index?: FactIndex,
  ) {}

  static empty<Note>(): Store<Note> {
    return new Store<Note>(PersistentMap());
  }

  get(fact: Fact): Entry<Note> | undefined {
    return this.entries.get(this.numberOf(fact));
  }

  put(entry: Entry<Note>): Store<Note> {
    const index = this.index ?? new FactIndex();
    return new Store(this.entries.set(index.number(entry.fact), entry), index);
  }

  remove(fact: Fact): Store<Note> {
    return new Store(this.entries.delete(this.numberOf(fact)), this.index);
  }

  /** The entries that fit a template, whatever their truth, found through its most selective argument. */
  select(relation: string, template: Template): Entry<Note>[] {
    if (isGround(template)) return this.held([this.numberOf({ relation, args: template })]);
    const narrowest = relationSlots(relation, template)
      .map((slot) => this.index?.under(slot) ?? NOTHING)
      .reduce((best, numbers) => (numbers.length < best.length ? numbers : best));
    return this.held(narrowest).filter(({ fact }) =>
      template.every((value, i) => value === undefined || value === fact.args[i]),
    );
  }

  /** Every entry that has this value as an argument. */
  about(value: Value): Entry<Note>[] {
    return this.held(this.index?.under(valueSlot(value)) ?? NOTHING);
  }

  private numberOf(fact: Fact): number {
    return this.index?.numbers.get(keyOf(fact)) ?? -1;
  }

  private held(numbers: readonly number[]): Entry<Note>[] {
    return numbers.map((number) => this.entries.get(number)).filter((entry) => entry !== undefined);
  }
}
