// The objects that a program speaks of, and the sorts that hold them.
import { ancestry, type Domain, isKindOf, VALUE_TYPES } from '../../language/domain.js';
import { namedObjects } from '../../language/scope.js';
import { type Program, SOMEONE, THING } from '../../language/tree.js';
import { unnamedMember } from '../concrete/universe.js';
import type { Sort, SortDeclaration } from '../machine.js';
import { literal } from '../terms.js';
import type { Operand } from './operand.js';
import { wantedTypes } from './wanted.js';

export class Objects {
  private readonly types = new Map<string, Sort>();
  /** Whether the environment brings objects of a sort, or the program only ranges over them. */
  private readonly needs = new Map<Sort, 'brought' | 'ranged'>();
  private readonly unborn = new Map<Sort, readonly string[]>();
  private readonly mentioned = new Set<Sort>();
  /** The types that are declared with `only`. */
  private readonly closed: ReadonlySet<Sort>;
  private readonly controls = new Map<Sort, readonly string[]>();

  /** `programs` begins with the library. An object takes the narrowest type that the others' declarations want of it. */
  constructor(
    private readonly domain: Domain,
    programs: readonly Program[],
    private readonly scope: number,
  ) {
    const declarations = programs.slice(1).flatMap((program) => program.declarations);
    this.closed = new Set(declarations.flatMap((one) => (one.kind === 'object' && one.only ? [one.type] : [])));
    const constants = new Set(declarations.flatMap((one) => (one.kind === 'constant' ? [one.name] : [])));
    for (const name of namedObjects(programs.slice(1), domain))
      if (!constants.has(name)) this.types.set(name, domain.objects.get(name) ?? THING);
    for (const [name, type] of wantedTypes(domain, declarations)) {
      const known = this.types.get(name);
      if (known && name !== SOMEONE && !this.isClosed(type) && isKindOf(domain, type, known))
        this.types.set(name, type);
    }
  }

  has(name: string): boolean {
    return this.types.has(name);
  }

  named(name: string): Operand {
    if (!this.types.has(name)) this.types.set(name, THING);
    const sort = this.types.get(name) as Sort;
    return { term: literal(name, sort), sort };
  }

  isObject(sort: Sort): boolean {
    return isKindOf(this.domain, sort, THING);
  }

  /** Notes that the machine has a sort, and gives it back. */
  sort(sort: Sort, need?: 'brought' | 'ranged'): Sort {
    this.mentioned.add(sort);
    if (need && this.needs.get(sort) !== 'brought') this.needs.set(sort, need);
    return sort;
  }

  /** The objects of a sort that do not exist until they are created. */
  pool(sort: Sort, size: number): Operand[] {
    if (!this.unborn.has(sort)) this.unborn.set(sort, this.unnamed(`New${sort}`, size));
    return (this.unborn.get(sort) ?? []).map((name) => ({ term: literal(name, sort), sort }));
  }

  get pools(): Operand[][] {
    return [...this.unborn.keys()].map((sort) => this.pool(sort, 0));
  }

  /** An enumeration of the lowering's own, whose list may still grow. */
  enumeration(name: Sort, members: readonly string[]): Sort {
    this.controls.set(name, members);
    return name;
  }

  declarations(): SortDeclaration[] {
    const used = [THING, ...this.types.values(), ...this.mentioned, ...this.unborn.keys()];
    const sorts = new Set(used.flatMap((sort) => ancestry(this.domain, sort).toReversed()));
    const declare = (name: Sort): SortDeclaration => {
      const listed = this.domain.enumerations.get(name);
      if (listed) return { kind: 'objects', name, members: listed, open: false };
      const [, parent] = ancestry(this.domain, name);
      const named = [...this.types].flatMap(([object, type]) => (type === name ? [object] : []));
      const pool = this.unborn.get(name) ?? [];
      const need = this.needs.get(name);
      const wanting = !this.isClosed(name) && (need === 'brought' || (need === 'ranged' && pool.length === 0));
      // Named objects count towards the scope, so a user's own facts are not joined by strangers.
      const counted = named.filter((object) => object !== SOMEONE).length;
      const open = wanting && counted === 0;
      const more = wanting && !open ? this.unnamed(name, this.scope - counted) : [];
      return { kind: 'objects', name, members: [...named, ...more, ...pool], open, ...(parent && { parent }) };
    };
    return [
      ...[...sorts].filter((sort) => !VALUE_TYPES.includes(sort)).map(declare),
      ...[...this.controls].map(
        ([name, members]): SortDeclaration => ({ kind: 'objects', name, members, open: false }),
      ),
    ];
  }

  private isClosed(sort: Sort): boolean {
    return ancestry(this.domain, sort).some((type) => this.closed.has(type));
  }

  private unnamed(sort: Sort, count: number): string[] {
    const names: string[] = [];
    for (let i = 0; names.length < count; i++)
      if (!this.has(unnamedMember(sort, i))) names.push(unnamedMember(sort, i));
    return names;
  }
}
