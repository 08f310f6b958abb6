// How a machine's sorts relate to one another.
import type { Sort, SortDeclaration } from '../machine/machine.js';
import type { Value } from '../machine/system.js';

export type Objects = Extract<SortDeclaration, { kind: 'objects' }>;
export type Subset = Extract<SortDeclaration, { kind: 'subset' }>;

export class Sorts {
  private readonly declared: ReadonlyMap<Sort, SortDeclaration>;

  constructor(readonly declarations: readonly SortDeclaration[]) {
    this.declared = new Map(declarations.map((sort) => [sort.name, sort]));
  }

  /** The sort, and then each that contains it. */
  ancestry(sort: Sort): Sort[] {
    const declared = this.declared.get(sort);
    const wider = declared?.kind === 'subset' ? declared.binder.sort : declared?.parent;
    return wider === undefined ? [sort] : [sort, ...this.ancestry(wider)];
  }

  /** The subsets that narrow a sort, itself first. */
  subsets(sort: Sort): Subset[] {
    return this.ancestry(sort).flatMap((name) => {
      const declared = this.declared.get(name);
      return declared?.kind === 'subset' ? [declared] : [];
    });
  }

  /** What a sort is a subset of, in the end. */
  base(sort: Sort): Sort {
    return this.subsets(sort).at(-1)?.binder.sort ?? sort;
  }

  root(sort: Sort): Sort {
    return this.ancestry(sort).at(-1) ?? sort;
  }

  within(narrow: Sort, wide: Sort): boolean {
    return this.ancestry(narrow).includes(wide);
  }

  isNumeric(sort: Sort): boolean {
    return ['Int', 'Decimal'].includes(this.root(sort));
  }

  /** The sorts of objects that lie within the base of this one. */
  family(sort: Sort): Objects[] {
    const base = this.base(sort);
    return this.declarations.filter((one): one is Objects => one.kind === 'objects' && this.within(one.name, base));
  }

  /** Every value of its base, if there are finitely many. */
  values(sort: Sort): readonly Value[] | undefined {
    if (this.root(sort) === 'Bool') return [false, true];
    const family = this.family(sort);
    return family.length > 0 && family.every(({ open }) => !open)
      ? family.flatMap(({ members }) => members)
      : undefined;
  }
}
