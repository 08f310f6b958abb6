// A theory's sorts, objects and variables in Z3. Each family of objects is one sort there, and so are strings.
import type { Z3_ast, Z3_context, Z3_func_decl, Z3_sort } from 'z3-solver';
import type { Sort, SortDeclaration, Variable } from '../machine/machine.js';
import { Sorts } from './sorts.js';
import type { Z3 } from './z3.js';

/** The unknowns of a problem. Each takes only values of its sort. */
export interface Theory {
  readonly sorts?: readonly SortDeclaration[];
  readonly variables: readonly Pick<Variable, 'name' | 'args' | 'sort'>[];
}

/** A context refuses a second enumeration of one name, so they are kept with it. */
export interface Context {
  readonly z3: Z3;
  readonly pointer: Z3_context;
  readonly enumerations: Map<string, { readonly rv: Z3_sort; readonly enum_consts: readonly Z3_func_decl[] }>;
}

export class Vocabulary {
  readonly sorts: Sorts;
  /** For each root, its named objects; or the strings met so far. */
  readonly named = new Map<Sort, Map<string, Z3_ast>>();
  private readonly carriers = new Map<Sort, Z3_sort>();
  private readonly functions = new Map<string, Z3_func_decl>();
  private readonly z3: Z3;
  private readonly c: Z3_context;

  constructor(
    readonly context: Context,
    readonly theory: Theory,
  ) {
    [this.z3, this.c] = [context.z3, context.pointer];
    this.sorts = new Sorts(theory.sorts ?? []);
    for (const { name, args, sort } of theory.variables) this.functions.set(name, this.declare(name, args, sort));
  }

  carrier(sort: Sort): Z3_sort {
    const root = this.sorts.root(sort);
    if (!this.carriers.has(root)) this.carriers.set(root, this.newCarrier(root));
    return this.carriers.get(root) as Z3_sort;
  }

  /** An object or a string. */
  name(name: string, sort: Sort): Z3_ast {
    const [root, carrier] = [this.sorts.root(sort), this.carrier(sort)];
    const named = this.named.get(root) ?? new Map<string, Z3_ast>();
    if (!named.has(name)) named.set(name, this.z3.mk_const(this.c, this.symbol(`"${name}`), carrier));
    return named.get(name) as Z3_ast;
  }

  variable(name: string): Z3_func_decl {
    const declaration = this.functions.get(name);
    if (!declaration) throw new Error(`the theory has no variable \`${name}\``);
    return declaration;
  }

  /** The place, in its root's family, of the narrowest sort that an object belongs to. */
  kindOf(object: Z3_ast, root: Sort): Z3_ast {
    return this.z3.mk_app(this.c, this.declare('!kind', [root], 'Int'), [object]);
  }

  private declare(name: string, args: readonly Sort[], sort: Sort): Z3_func_decl {
    const domain = args.map((arg) => this.carrier(arg));
    return this.z3.mk_func_decl(this.c, this.symbol(name), domain, this.carrier(sort));
  }

  private newCarrier(root: Sort): Z3_sort {
    const { z3, c } = this;
    if (root === 'Bool') return z3.mk_bool_sort(c);
    if (root === 'Int') return z3.mk_int_sort(c);
    if (root === 'Decimal') return z3.mk_real_sort(c);
    const members = this.sorts.family(root).flatMap((sort) => sort.members);
    const closed = this.sorts.values(root)?.length ? this.enumeration(root, members) : undefined;
    const carrier = closed?.rv ?? z3.mk_uninterpreted_sort(c, this.symbol(`!${root}`));
    const constant = (member: string, i: number): Z3_ast =>
      closed
        ? z3.mk_app(c, closed.enum_consts[i] as Z3_func_decl, [])
        : z3.mk_const(c, this.symbol(`"${member}`), carrier);
    this.named.set(root, new Map(members.map((member, i) => [member, constant(member, i)])));
    return carrier;
  }

  private enumeration(root: Sort, members: readonly string[]) {
    const { enumerations } = this.context;
    const key = JSON.stringify([root, members]);
    const names = members.map((member) => this.symbol(`"${member}`));
    if (!enumerations.has(key)) enumerations.set(key, this.z3.mk_enumeration_sort(this.c, this.symbol(key), names));
    return enumerations.get(key);
  }

  private symbol(name: string) {
    return this.z3.mk_string_symbol(this.c, name);
  }
}
