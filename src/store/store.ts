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

type RelationFilter = (relation: string, arity: number) => boolean;

const NOTHING: readonly number[] = [];

/** The facts of one relation and arity that begin with the same arguments. */
interface Prefix {
  number?: number;
  longer?: Map<Value, Prefix>;
}

interface Table {
  readonly relation: string;
  readonly arity: number;
  readonly root: Prefix;
  readonly all: number[];
  /** For each place, the facts under the value that they have there. */
  readonly columns: readonly Map<Value, number[]>[];
}

function enter<Key>(lists: Map<Key, number[]>, key: Key, number: number): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [number]);
  else if (list.at(-1) !== number) list.push(number);
}

/**
 * Numbers every fact that a store or any store made from it has held, and lists it under its relation, under each
 * argument in its place, and under each value. It only grows, so they can all share it: each holds its own entries.
 */
class FactIndex {
  private size = 0;
  /** By relation, and then by arity. */
  private readonly tables = new Map<string, Table[]>();
  private readonly byValue = new Map<Value, Map<Table, number[]>>();

  find({ relation, args }: Fact): number | undefined {
    let prefix = this.tables.get(relation)?.[args.length]?.root;
    for (const arg of args) prefix = prefix?.longer?.get(arg);
    return prefix?.number;
  }

  add({ relation, args }: Fact): number {
    const tables = this.tables.get(relation) ?? [];
    const table: Table = tables[args.length] ?? {
      relation,
      arity: args.length,
      root: {},
      all: [],
      columns: args.map(() => new Map()),
    };
    this.tables.set(relation, tables);
    tables[args.length] = table;
    const number = this.size++;
    let prefix = table.root;
    for (const [i, arg] of args.entries()) {
      const longer: Prefix = prefix.longer?.get(arg) ?? {};
      prefix.longer = (prefix.longer ?? new Map()).set(arg, longer);
      prefix = longer;
      enter(table.columns[i] as Map<Value, number[]>, arg, number);
      const byTable = this.byValue.get(arg) ?? new Map<Table, number[]>();
      this.byValue.set(arg, byTable);
      enter(byTable, table, number);
    }
    prefix.number = number;
    table.all.push(number);
    return number;
  }

  /** The facts that have the template's most selective argument. */
  candidates(relation: string, template: Template): readonly number[] {
    const table = this.tables.get(relation)?.[template.length];
    return template.reduce<readonly number[]>((best, value, i) => {
      const numbers = value === undefined ? best : (table?.columns[i]?.get(value) ?? NOTHING);
      return numbers.length < best.length ? numbers : best;
    }, table?.all ?? NOTHING);
  }

  about(value: Value, isWanted: RelationFilter): readonly number[] {
    const numbers: number[] = [];
    for (const [{ relation, arity }, own] of this.byValue.get(value) ?? [])
      if (isWanted(relation, arity)) for (const number of own) numbers.push(number);
    return numbers.sort((a, b) => a - b);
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
    return new Store(this.entries.set(index.find(entry.fact) ?? index.add(entry.fact), entry), index);
  }

  remove(fact: Fact): Store<Note> {
    return new Store(this.entries.delete(this.numberOf(fact)), this.index);
  }

  /** The entries that fit a template, whatever their truth. */
  select(relation: string, template: Template): Entry<Note>[] {
    if (isGround(template)) return this.held([this.numberOf({ relation, args: template })]);
    return this.held(this.index?.candidates(relation, template) ?? NOTHING).filter(({ fact }) =>
      template.every((value, i) => value === undefined || value === fact.args[i]),
    );
  }

  /** Every entry that has this value as an argument. Relations that are not wanted cost nothing, however large. */
  about(value: Value, isWanted: RelationFilter = () => true): Entry<Note>[] {
    return this.held(this.index?.about(value, isWanted) ?? NOTHING);
  }

  private numberOf(fact: Fact): number {
    return this.index?.find(fact) ?? -1;
  }

  private held(numbers: readonly number[]): Entry<Note>[] {
    return numbers.map((number) => this.entries.get(number)).filter((entry) => entry !== undefined);
  }
}
