// What names mean. As in Aslan, letter case does not matter unless it tells two names apart.
import { didYouMean } from '../language/checks/problem.js';
import type { Binder, Machine, Sort, Variable } from '../machine/machine.js';
import { Sorts } from '../solver/sorts.js';
import type { InputError } from '../source/finding.js';
import { fault } from './fault.js';
import type { Name } from './tree.js';

export type NameMeaning =
  | { readonly kind: 'bound'; readonly binder: Binder }
  | { readonly kind: 'member'; readonly name: string; readonly sort: Sort }
  | ({ readonly kind: 'read' | 'call' } & Variable);

export type Declarations = Pick<Machine, 'sorts' | 'variables' | 'definitions'>;

export const BUILT_IN: ReadonlyMap<string, Sort> = new Map([
  ['BOOLEAN', 'Bool'],
  ['INTEGER', 'Int'],
]);

/** A sort as Aslan calls it. */
export const typeName = (sort: Sort): string => [...BUILT_IN].find(([, one]) => one === sort)?.[0] ?? sort;

/** Names, and the table of the scope around them. */
export class NameTable<Item> {
  private readonly exact = new Map<string, Item>();
  private readonly folded = new Map<string, Item>();

  constructor(
    entries: Iterable<readonly [string, Item]> = [],
    private readonly outer?: NameTable<Item>,
  ) {
    for (const [name, item] of entries) this.set(name, item);
  }

  set(name: string, item: Item): void {
    this.exact.set(name, item);
    this.folded.set(name.toLowerCase(), item);
  }

  get(name: string): Item | undefined {
    return this.find((table) => table.exact.get(name)) ?? this.find((table) => table.folded.get(name.toLowerCase()));
  }

  /** Whether a name is written just as it was declared. */
  spells(name: string): boolean {
    return this.find((table) => table.exact.get(name)) !== undefined;
  }

  names(): string[] {
    return [...this.exact.keys(), ...(this.outer?.names() ?? [])];
  }

  unknown(text: string, name: Name, what: string, hint?: string): InputError {
    return fault(text, name.span, `there is no ${what} \`${name.text}\``, didYouMean(name.text, this.names()) ?? hint);
  }

  private find(look: (table: NameTable<Item>) => Item | undefined): Item | undefined {
    return look(this) ?? this.outer?.find(look);
  }
}

export interface Scope {
  readonly sorts: Sorts;
  readonly types: NameTable<Sort>;
  readonly names: NameTable<NameMeaning>;
  readonly variables: readonly Variable[];
}

export const scopeOf = ({ sorts, variables, definitions }: Declarations): Scope => ({
  sorts: new Sorts(sorts),
  variables,
  types: new NameTable([
    ...BUILT_IN,
    ...['Bool', 'Int', 'Decimal', 'String', ...sorts.map(({ name }) => name)].map((name) => [name, name] as const),
  ]),
  names: new NameTable<NameMeaning>([
    ...sorts.flatMap((sort) =>
      sort.kind === 'objects'
        ? sort.members.map((name) => [name, { kind: 'member', name, sort: sort.name }] as const)
        : [],
    ),
    ...definitions.map(
      ({ name, parameters, sort }) =>
        [name, { kind: 'call', name, args: parameters.map((one) => one.sort), sort, role: 'state' }] as const,
    ),
    ...variables.map((variable) => [variable.name, { kind: 'read', ...variable }] as const),
  ]),
});
