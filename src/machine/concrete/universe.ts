// The finite range of each sort. Every value is held as a number: a truth value as 0 or 1, and a name by its place in a table.
import type { Bounds, Machine, Sort, SortDeclaration } from '../machine.js';
import { LimitReached, type Value } from '../system.js';
import { subterms, termsIn } from '../terms.js';

const LONGEST_RANGE = 1_000_000;

/** `Book` gives `book_1`, `book_2` and so on. */
export const unnamedMember = (sort: Sort, index: number): string =>
  `${sort.replace(/(?<=[\p{Ll}\p{N}])\p{Lu}/gu, '_$&').toLowerCase()}_${index + 1}`;

function wholeNumbers([low, high]: Bounds['integers']): number[] {
  if (high - low >= LONGEST_RANGE) throw new LimitReached(`the integer range has more than ${LONGEST_RANGE} values`);
  return Array.from({ length: high - low + 1 }, (_, i) => low + i);
}

export class Universe {
  private readonly names: string[] = [];
  private readonly codes = new Map<string, number>();
  private readonly declared: ReadonlyMap<Sort, SortDeclaration>;
  private readonly ranges = new Map<Sort, number[]>();

  constructor(machine: Machine, { scope, integers }: Bounds) {
    this.declared = new Map(machine.sorts.map((sort) => [sort.name, sort]));
    const literals = termsIn(machine)
      .flatMap(subterms)
      .filter((term) => term.kind === 'literal');
    const written = literals.flatMap(({ value }) => (typeof value === 'number' ? [value] : []));
    const numbers = [...new Set([...wholeNumbers(integers), ...written, ...(machine.landmarks ?? [])])];
    const strings = new Set(['', ...literals.filter(({ sort }) => sort === 'String').map(({ value }) => value)]);
    this.ranges.set('Bool', [0, 1]);
    this.ranges.set(
      'Decimal',
      numbers.sort((a, b) => a - b),
    );
    this.ranges.set('Int', numbers.filter(Number.isInteger));
    this.ranges.set(
      'String',
      [...strings].map((text) => this.encode(text)),
    );

    const objects = machine.sorts.filter((sort) => sort.kind === 'objects');
    const taken = new Set(objects.flatMap(({ members }) => members));
    for (const { name } of objects) this.ranges.set(name, []);
    for (const { name, members, open } of objects) {
      const own = [...members];
      for (let i = 0; open && own.length < members.length + scope; i++)
        if (!taken.has(unnamedMember(name, i))) own.push(unnamedMember(name, i));
      for (const sort of this.ancestry(name)) this.ranges.get(sort)?.push(...own.map((one) => this.encode(one)));
    }
  }

  private ancestry(sort: Sort | undefined): Sort[] {
    const declared = sort === undefined ? undefined : this.declared.get(sort);
    return declared?.kind === 'objects' ? [declared.name, ...this.ancestry(declared.parent)] : [];
  }

  /** The subsets that narrow a sort, itself first. */
  subsets(sort: Sort): Extract<SortDeclaration, { kind: 'subset' }>[] {
    const declared = this.declared.get(sort);
    return declared?.kind === 'subset' ? [declared, ...this.subsets(declared.binder.sort)] : [];
  }

  /** What a sort is a subset of, in the end. */
  base(sort: Sort): Sort {
    return this.subsets(sort).at(-1)?.binder.sort ?? sort;
  }

  isNumeric(sort: Sort): boolean {
    return ['Int', 'Decimal'].includes(this.base(sort));
  }

  /** A subset has the range of its base, since its predicate may depend on constants, unless it has samples. */
  range(sort: Sort): readonly number[] {
    return this.subsets(sort)[0]?.samples ?? this.ranges.get(this.base(sort)) ?? [];
  }

  /** The range, as a reader sees its values. */
  values(sort: Sort): Value[] {
    return this.range(sort).map((code) => this.decode(code, sort));
  }

  blank(sort: Sort): number {
    return this.isNumeric(sort) ? 0 : (this.range(sort)[0] ?? 0);
  }

  /** How many names there are. */
  get size(): number {
    return this.names.length;
  }

  encode(value: Value): number {
    if (typeof value !== 'string') return Number(value);
    if (!this.codes.has(value)) this.codes.set(value, this.names.push(value) - 1);
    return this.codes.get(value) as number;
  }

  decode(code: number, sort: Sort): Value {
    if (this.isNumeric(sort)) return code;
    return this.base(sort) === 'Bool' ? code === 1 : (this.names[code] ?? '');
  }
}
