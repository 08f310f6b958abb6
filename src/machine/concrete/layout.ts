// Where each variable lies in a state. A relation has a cell only for the tuples that some effect can change, which
// for a procedure over thirty objects is a few out of thousands.

import { spend } from '../budget.js';
import type { Binder, Effect, Machine, Term, Variable } from '../machine.js';
import { LimitReached } from '../system.js';
import { effectsIn } from '../terms.js';
import { freeChoiceIn, Inputs } from './inputs.js';
import type { Universe } from './universe.js';

/** A value for each cell. */
export type State = readonly number[];

const MOST_CELLS = 200_000;

type Trie = Map<number, Trie | number>;

/** Tuples of arguments, each with a place in an array. */
export class Table {
  readonly rows: { readonly args: readonly number[]; readonly cell: number }[] = [];
  private readonly root: Trie = new Map();

  constructor(
    readonly name: string,
    /** The value wherever there is no cell. Without one, to read there is to leave the bounds. */
    readonly blank: number | undefined,
    /** It is there if some effect gives the variable any value, so that its cells may be unread. */
    readonly inputs?: Inputs,
  ) {}

  cellAt(args: readonly number[]): number | undefined {
    let node = this.root.get(0);
    for (const arg of args) node = (node as Trie | undefined)?.get(arg);
    return node as number | undefined;
  }

  add(args: readonly number[], cell: number): void {
    let [node, key] = [this.root, 0];
    for (const arg of args) {
      if (!node.has(key)) node.set(key, new Map());
      [node, key] = [node.get(key) as Trie, arg];
    }
    node.set(key, cell);
    this.rows.push({ args, cell });
  }

  outOfBounds(): never {
    throw new LimitReached(`an argument of \`${this.name}\` is outside the integer range`);
  }
}

export interface Layout {
  readonly variables: ReadonlyMap<string, Variable & { readonly table: Table }>;
  /** The variable of each cell. */
  readonly owners: readonly Variable[];
  readonly blank: State;
  readonly inputs: Inputs;
}

export function* tuples<T>(columns: readonly (readonly T[])[], prefix: readonly T[] = []): Generator<readonly T[]> {
  const column = columns[prefix.length];
  if (!column) yield prefix;
  else for (const item of column) yield* tuples(columns, [...prefix, item]);
}

type Assignment = Extract<Effect, { kind: 'assign' | 'such-that' }> & { readonly binders: readonly Binder[] };

const assignmentsIn = (effects: readonly Effect[], binders: readonly Binder[]): Assignment[] =>
  effects.flatMap((effect): Assignment[] => {
    if (effect.kind === 'require') return [];
    if (effect.kind === 'if') return assignmentsIn([...effect.body, ...effect.otherwise], binders);
    return 'body' in effect ? assignmentsIn(effect.body, [...binders, ...effect.binders]) : [{ ...effect, binders }];
  });

export function layoutOf(machine: Machine, universe: Universe): Layout {
  const assignments = [
    ...assignmentsIn(machine.initial, []),
    ...machine.transitions.flatMap(({ effects, parameters }) => assignmentsIn(effects, parameters)),
  ];
  const solved = new Set(assignments.flatMap((one) => (one.kind === 'such-that' ? one.changes : [])));
  const isWhole = ({ name, role, args }: Variable): boolean => role === 'constant' || solved.has(name) || !args.length;
  const inputs = new Inputs();
  const free = new Set(effectsIn(machine).map((effect) => freeChoiceIn(effect)?.name));
  const variables = new Map(
    machine.variables.map((variable) => {
      const blank = isWhole(variable) ? undefined : universe.blank(variable.sort);
      return [
        variable.name,
        { ...variable, table: new Table(variable.name, blank, free.has(variable.name) ? inputs : undefined) },
      ] as const;
    }),
  );
  const owners: Variable[] = [];

  function allocate(variable: Variable & { table: Table }, columns: readonly (readonly number[])[]): void {
    for (const args of tuples(columns)) {
      spend(10);
      if (variable.table.cellAt(args) === undefined) variable.table.add(args, owners.push(variable) - 1);
      if (owners.length > MOST_CELLS) throw new LimitReached(`a state has more than ${MOST_CELLS} parts`);
    }
  }

  function possible(arg: Term, binders: readonly Binder[], declared: string): readonly number[] {
    if (arg.kind === 'literal') return [universe.encode(arg.value)];
    if (arg.kind === 'bound')
      return universe.range(binders.findLast(({ name }) => name === arg.name)?.sort ?? declared);
    return universe.range((arg.kind === 'read' && variables.get(arg.name)?.sort) || declared);
  }

  for (const variable of variables.values())
    if (isWhole(variable))
      allocate(
        variable,
        variable.args.map((sort) => universe.range(sort)),
      );
  for (const one of assignments) {
    const variable = one.kind === 'assign' && variables.get(one.name);
    if (!variable || (one.value.kind === 'literal' && universe.encode(one.value.value) === variable.table.blank))
      continue;
    allocate(
      variable,
      one.args.map((arg, i) => possible(arg, one.binders, variable.args[i] as string)),
    );
  }
  return { variables, owners, inputs, blank: owners.map(({ sort }) => universe.blank(sort)) };
}
