// Sorts and terms in Quint. An object is a string, a relation a set, and a function a map.
import { Universe } from '../../machine/concrete/universe.js';
import type { Binder, Bounds, Definition, Machine, Sort, Term, Variable } from '../../machine/machine.js';
import { samplesIn } from '../../machine/samples.js';
import type { Value } from '../../machine/system.js';
import { subterms, termsIn } from '../../machine/terms.js';
import { Identifiers, quoted } from './identifiers.js';

/** Quint has no fractions, so where they can arise a `Decimal` is held in thousandths. */
export const SCALE = 1000;

export interface Context {
  /** The expressions for the state now and for the state before the step. */
  readonly now: string;
  readonly old: string;
  readonly bound: ReadonlyMap<string, { readonly code: string; readonly sort: Sort }>;
  readonly names: Identifiers;
  /** Inside a recursive definition: the record of what is known so far, and whose tuples it holds. */
  readonly known?: { readonly code: string; readonly cycle: readonly string[] };
}

export const tuple = (parts: readonly string[]): string =>
  parts.length === 1 ? (parts[0] as string) : `(${parts.join(', ')})`;

const OPERATORS: Readonly<Record<string, string>> = { '=': '==' };

export class Translator {
  readonly names = new Identifiers();
  private readonly fields = new Identifiers();
  readonly universe: Universe;
  readonly isScaled: boolean;
  /** The sorts whose ranges were asked for. */
  readonly ranged = new Set<Sort>();
  readonly variables: ReadonlyMap<string, Variable>;
  private readonly definitions: ReadonlyMap<string, Definition>;
  divides = false;

  constructor(machine: Machine, bounds: Bounds) {
    this.universe = new Universe(machine, bounds);
    this.variables = new Map(machine.variables.map((variable) => [variable.name, variable]));
    this.definitions = new Map(machine.definitions.map((definition) => [definition.name, definition]));
    const isFraction = (term: Term): boolean =>
      term.kind === 'binary' ? term.operator === '/' : term.kind === 'literal' && term.sort === 'Decimal';
    this.isScaled = termsIn(machine).flatMap(subterms).some(isFraction) || !samplesIn(machine).every(Number.isInteger);
    // Definitions and ranges are named first, so that no local name can take theirs.
    for (const { name } of machine.definitions) this.definition(name);
    for (const name of ['Int', 'Decimal', 'String', ...machine.sorts.map((sort) => sort.name)]) this.rangeName(name);
  }

  context(now = 's', old = now): Context {
    return { now, old, bound: new Map(), names: this.names.nested() };
  }

  field(name: string): string {
    return this.fields.of(name);
  }

  definition(name: string): string {
    return this.names.of(`definition ${name}`, name);
  }

  rangeName(sort: Sort): string {
    return this.names.of(`sort ${sort}`, sort.replace(/(?<=\p{Ll})\p{Lu}/gu, '_$&').toUpperCase());
  }

  type(sort: Sort): string {
    return this.universe.isNumeric(sort) ? 'int' : this.universe.base(sort) === 'Bool' ? 'bool' : 'str';
  }

  value(value: Value, sort: Sort): string {
    if (typeof value !== 'number') return typeof value === 'string' ? quoted(value) : String(value);
    const whole = BigInt(Math.round(this.inThousandths(sort) ? value * SCALE : value));
    return whole < 0 ? `(${whole})` : String(whole);
  }

  range(sort: Sort, context: Context): string {
    const [subset] = this.universe.subsets(sort);
    if (subset && !subset.samples) return this.filtered([subset.binder], subset.predicate, context);
    if (sort === 'Bool') return 'Bool';
    this.ranged.add(sort);
    return this.rangeName(sort);
  }

  /** The set of tuples over some sorts. */
  domain(sorts: readonly Sort[], context: Context): string {
    const ranges = sorts.map((sort) => this.range(sort, context));
    return ranges.length === 1 ? (ranges[0] as string) : `tuples(${ranges.join(', ')})`;
  }

  /** Names the binders, and gives the pattern that takes a tuple of them apart. */
  bind(binders: readonly Binder[], context: Context): { inner: Context; codes: string[]; pattern: string } {
    const codes = binders.map(({ name }) =>
      context.names.fresh(name.replace(/^.*\.(?=.)/, '').replace(/^(any|_.*)$/, 'x')),
    );
    const bound = new Map([
      ...context.bound,
      ...binders.map(({ name, sort }, i) => [name, { code: codes[i] as string, sort }] as const),
    ]);
    return { inner: { ...context, bound }, codes, pattern: codes.length === 1 ? tuple(codes) : `(${tuple(codes)})` };
  }

  filtered(binders: readonly Binder[], where: Term, context: Context): string {
    const domain = this.domain(
      binders.map(({ sort }) => sort),
      context,
    );
    if (where.kind === 'literal' && where.value) return domain;
    const { inner, pattern } = this.bind(binders, context);
    return `${domain}.filter(${pattern} => ${this.term(where, inner)})`;
  }

  /** A term as a value of the sort that is wanted. */
  as(sort: Sort, term: Term, context: Context): string {
    if (term.kind === 'literal') return this.value(term.value, sort);
    const needsScaling = this.inThousandths(sort) && !this.inThousandths(this.sortOf(term, context));
    return needsScaling ? `${this.operand(term, context)} * SCALE` : this.term(term, context);
  }

  key(sorts: readonly Sort[], args: readonly Term[], context: Context): string {
    return tuple(args.map((arg, i) => this.as(sorts[i] as Sort, arg, context)));
  }

  term(term: Term, context: Context): string {
    switch (term.kind) {
      case 'literal':
        return this.value(term.value, term.sort);
      case 'bound':
        return context.bound.get(term.name)?.code as string;
      case 'read': {
        const { args, sort } = this.variables.get(term.name) as Variable;
        const whole = `${term.old ? context.old : context.now}.${this.field(term.name)}`;
        return args.length === 0
          ? whole
          : `${whole}.${sort === 'Bool' ? 'contains' : 'get'}(${this.key(args, term.args, context)})`;
      }
      case 'call':
        return this.call(term, context);
      case 'not':
        return `not(${this.term(term.operand, context)})`;
      case 'and':
      case 'or':
        return (
          term.operands
            .map((one) =>
              one.kind === 'binary' && one.operator !== 'implies'
                ? this.term(one, context)
                : this.operand(one, context),
            )
            .join(` ${term.kind} `) || String(term.kind === 'and')
        );
      case 'binary':
        return this.binary(term, context);
      case 'if': {
        const sort = this.sortOf(term, context);
        return `if (${this.term(term.condition, context)}) ${this.as(sort, term.body, context)} else ${this.as(sort, term.otherwise, context)}`;
      }
      case 'is':
        return this.membership(term.operand, term.sort, context);
      case 'count':
        return term.binders.length > 0
          ? `${this.filtered(term.binders, term.body, context)}.size()`
          : `(if (${this.term(term.body, context)}) 1 else 0)`;
      default: {
        const { inner, codes } = this.bind(term.binders, context);
        const quantify = (body: string, { sort }: Binder, i: number): string =>
          `${this.range(sort, context)}.${term.kind}(${codes[i]} => ${body})`;
        return term.binders.reduceRight(quantify, this.term(term.body, inner));
      }
    }
  }

  /** A number need not lie in the integer range to be of its sort. */
  private membership(operand: Term, sort: Sort, context: Context): string {
    const code = this.operand(operand, context);
    const base = this.universe.base(sort);
    const predicates = this.universe.subsets(sort).map(({ binder, predicate }) => {
      const bound = new Map([[binder.name, { code, sort: this.sortOf(operand, context) }]]);
      return this.operand(predicate, { ...context, bound });
    });
    const parts = [
      ...(this.universe.isNumeric(base) ? [] : [`${this.range(base, context)}.contains(${code})`]),
      ...predicates,
    ];
    return parts.length > 1 ? `(${parts.join(' and ')})` : (parts[0] ?? 'true');
  }

  private operand(term: Term, context: Context): string {
    const code = this.term(term, context);
    return ['and', 'or', 'binary', 'if'].includes(term.kind) ? `(${code})` : code;
  }

  private call({ name, args, old }: Extract<Term, { args: unknown }>, context: Context): string {
    const sorts = (this.definitions.get(name) as Definition).parameters.map(({ sort }) => sort);
    if (context.known?.cycle.includes(name))
      return `${context.known.code}.${this.definition(name)}.contains(${args.length > 0 ? this.key(sorts, args, context) : 0})`;
    return `${this.definition(name)}(${[old ? context.old : context.now, ...args.map((arg, i) => this.as(sorts[i] as Sort, arg, context))].join(', ')})`;
  }

  private binary(term: Extract<Term, { kind: 'binary' }>, context: Context): string {
    const { operator } = term;
    const isScaled =
      operator === '/' || [term.left, term.right].some((side) => this.inThousandths(this.sortOf(side, context)));
    const [left, right] = [term.left, term.right].map((side) => {
      const code = this.operand(side, context);
      if (!isScaled || this.inThousandths(this.sortOf(side, context))) return code;
      return side.kind === 'literal' ? this.value(side.value, 'Decimal') : `(${code} * SCALE)`;
    });
    if (operator === '*' && isScaled) return `${left} * ${right} / SCALE`;
    if (operator !== '/' && operator !== 'div' && operator !== 'mod')
      return `${left} ${OPERATORS[operator] ?? operator} ${right}`;
    this.divides = true;
    return `${operator === 'mod' ? 'remainder' : 'quotient'}(${left}${operator === '/' ? ' * SCALE' : ''}, ${right})`;
  }

  private inThousandths(sort: Sort): boolean {
    return this.isScaled && this.universe.base(sort) === 'Decimal';
  }

  /** The sort of a term. It is only used to tell `Int` from `Decimal`, and may be wrong otherwise. */
  private sortOf(term: Term, context: Context): Sort {
    const wider = (...parts: Term[]): Sort =>
      parts.map((part) => this.sortOf(part, context)).reduce((a, b) => (this.inThousandths(b) ? b : a));
    if (term.kind === 'literal') return term.sort;
    if (term.kind === 'bound') return context.bound.get(term.name)?.sort as Sort;
    if (term.kind === 'read' || term.kind === 'call')
      return (this.variables.get(term.name) ?? this.definitions.get(term.name))?.sort as Sort;
    if (term.kind === 'if') return wider(term.body, term.otherwise);
    if (term.kind !== 'binary') return term.kind === 'count' ? 'Int' : 'Bool';
    return term.operator === '/'
      ? 'Decimal'
      : /^([-+*]|div|mod)$/.test(term.operator)
        ? wider(term.left, term.right)
        : 'Bool';
  }
}
