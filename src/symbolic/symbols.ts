// The unknowns of an execution. A constant is its own symbol. `x$0` is the value of `x` at the start, and `x$2` a value
// that the second step was free to choose.
import type { Machine, Sort, Term, Variable } from '../machine/machine.js';
import { Sorts } from '../solver/sorts.js';

export class Symbols {
  readonly sorts: Sorts;
  private readonly declared = new Map<string, Variable>();
  /** What defines a symbol that stands for a count, or for a recursive relation. */
  private readonly meanings = new Map<string, readonly Term[]>();

  constructor({ sorts, variables }: Machine) {
    this.sorts = new Sorts(sorts);
    for (const variable of variables) if (variable.role === 'constant') this.declare(variable);
  }

  get(name: string): Variable | undefined {
    return this.declared.get(name);
  }

  get all(): Variable[] {
    return [...this.declared.values()];
  }

  declare(symbol: Variable): string {
    this.declared.set(symbol.name, symbol);
    return symbol.name;
  }

  /** A symbol named after a variable and a step, and none of `taken`. Paths that have parted may share one. */
  fresh(like: Variable, step: number, taken: readonly string[]): string {
    const signature = ({ args, sort, role }: Variable): string => JSON.stringify([args, sort, role]);
    for (let i = 1; ; i++) {
      const name = `${like.name}$${step}${i > 1 ? `_${i}` : ''}`;
      if (!taken.includes(name) && signature(this.get(name) ?? like) === signature(like))
        return this.declare({ ...like, name });
    }
  }

  define(name: string, axioms: readonly Term[]): void {
    this.meanings.set(name, axioms);
  }

  meaningOf(name: string): readonly Term[] {
    return this.meanings.get(name) ?? [];
  }

  isInhabited(sort: Sort): boolean {
    const { sorts } = this;
    if (sorts.subsets(sort).length > 0) return false;
    const family = sorts.family(sort);
    return (
      family.length === 0 ||
      family.some(({ name, members, open }) => members.length > 0 || (open && sorts.root(name) === name))
    );
  }
}
