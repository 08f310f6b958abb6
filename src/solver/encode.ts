// A machine's terms as Z3's.
import type { Z3_ast, Z3_context, Z3_sort } from 'z3-solver';
import { tuples } from '../machine/concrete/layout.js';
import type { Binder, Sort, Term } from '../machine/machine.js';
import { LimitReached, type Value } from '../machine/system.js';
import { bound, forall, number, read } from '../machine/terms.js';
import type { Vocabulary } from './vocabulary.js';
import type { Z3 } from './z3.js';

/** What each bound variable stands for. Terms share their parts, so each is encoded once in a scope. */
interface Scope {
  readonly bound: ReadonlyMap<string, Z3_ast>;
  readonly done: Map<Term, Z3_ast>;
}

/** A quantifier with more cases than this is left to Z3. */
const MOST_CASES = 4096;

const scopeOf = (bound: Iterable<readonly [string, Z3_ast]>): Scope => ({ bound: new Map(bound), done: new Map() });

export class Encoder {
  private readonly z3: Z3;
  private readonly c: Z3_context;
  private readonly outermost = scopeOf([]);

  constructor(
    private readonly vocabulary: Vocabulary,
    /** In a model every sort is finite. */
    private readonly universe?: (sort: Sort) => readonly Z3_ast[],
  ) {
    [this.z3, this.c] = [vocabulary.context.z3, vocabulary.context.pointer];
  }

  term(term: Term, scope = this.outermost): Z3_ast {
    const ast = scope.done.get(term) ?? this.encode(term, scope);
    if (!ast) throw new Error(`Z3 refused a term: ${this.z3.get_error_msg(this.c, this.z3.get_error_code(this.c))}`);
    scope.done.set(term, ast);
    return ast;
  }

  /**
   * The axioms of the sorts: each variable is of its sort, and named objects differ. Call it last, once every string
   * has been encoded.
   */
  background(): Z3_ast[] {
    const { z3, c, vocabulary } = this;
    const { sorts } = vocabulary;
    const typings = vocabulary.theory.variables
      .filter(({ sort }) => sorts.root(sort) !== sort)
      .map(({ name, args, sort }) => {
        const binders = args.map((arg, i) => ({ name: `x${i}`, sort: sorts.root(arg) }));
        const operand = read(
          name,
          binders.map(({ name }) => bound(name)),
        );
        return this.term(forall(binders, { kind: 'is', operand, sort }));
      });
    const families = [...vocabulary.named].flatMap(([root, named]) => {
      if (sorts.values(root)) return [];
      const family = sorts.family(root);
      const distinct = named.size > 1 ? [z3.mk_distinct(c, [...named.values()])] : [];
      if (family.length <= 1) return distinct;
      const kinds = family.flatMap(({ members }, i) =>
        members.map((one) => this.hasKind(vocabulary.name(one, root), root, i)),
      );
      if (family.some(({ name, open }) => name === root && open)) return [...distinct, ...kinds];
      const any = z3.mk_fresh_const(c, 'x', vocabulary.carrier(root));
      return [...distinct, ...kinds, z3.mk_forall_const(c, 0, [z3.to_app(c, any)], [], this.inFamily(any, root))];
    });
    return [...typings, ...families];
  }

  private encode(term: Term, scope: Scope): Z3_ast {
    const { z3, c } = this;
    const inner = (operand: Term): Z3_ast => this.term(operand, scope);
    switch (term.kind) {
      case 'literal':
        return this.literal(term.value, term.sort);
      case 'bound':
        return scope.bound.get(term.name) as Z3_ast;
      case 'read':
      case 'call': {
        const declaration = this.vocabulary.variable(term.name);
        const args = term.args.map((arg, i) => this.toSort(inner(arg), z3.get_domain(c, declaration, i)));
        return z3.mk_app(c, declaration, args);
      }
      case 'not':
        return z3.mk_not(c, inner(term.operand));
      case 'and':
        return z3.mk_and(c, term.operands.map(inner));
      case 'or':
        return z3.mk_or(c, term.operands.map(inner));
      case 'binary':
        return this.operation(term.operator, ...this.toCommonSort(inner(term.left), inner(term.right)));
      case 'if':
        return z3.mk_ite(c, inner(term.condition), ...this.toCommonSort(inner(term.body), inner(term.otherwise)));
      case 'is':
        return this.isOf(inner(term.operand), term.sort);
      default:
        return this.quantifier(term, scope);
    }
  }

  private literal(value: Value, sort: Sort): Z3_ast {
    const { z3, c, vocabulary } = this;
    if (typeof value === 'boolean') return value ? z3.mk_true(c) : z3.mk_false(c);
    if (typeof value === 'string') return vocabulary.name(value, sort);
    const digits = value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 21 });
    return z3.mk_numeral(c, digits, vocabulary.carrier(Number.isInteger(value) ? 'Int' : 'Decimal'));
  }

  private operation(operator: Extract<Term, { kind: 'binary' }>['operator'], left: Z3_ast, right: Z3_ast): Z3_ast {
    const { z3, c } = this;
    const unlessByZero = (operation: Z3['mk_div'], sort: Sort): Z3_ast => {
      const [zero, dividend, divisor] = [this.term(number(0)), left, right].map((one) =>
        this.toSort(one, this.vocabulary.carrier(sort)),
      ) as [Z3_ast, Z3_ast, Z3_ast];
      return z3.mk_ite(c, z3.mk_eq(c, divisor, zero), zero, operation(c, dividend, divisor));
    };
    switch (operator) {
      case 'implies':
        return z3.mk_implies(c, left, right);
      case '=':
        return z3.get_sort(c, left) === z3.get_sort(c, right) ? z3.mk_eq(c, left, right) : z3.mk_false(c);
      case '!=':
        return z3.mk_not(c, this.operation('=', left, right));
      case '+':
      case '-':
      case '*':
        return { '+': z3.mk_add, '-': z3.mk_sub, '*': z3.mk_mul }[operator](c, [left, right]);
      case '/':
        return unlessByZero(z3.mk_div, 'Decimal');
      case 'div':
        return unlessByZero(z3.mk_div, 'Int');
      case 'mod':
        return unlessByZero(z3.mk_mod, 'Int');
      default:
        return { '<': z3.mk_lt, '<=': z3.mk_le, '>': z3.mk_gt, '>=': z3.mk_ge }[operator](c, left, right);
    }
  }

  private toSort(ast: Z3_ast, sort: Z3_sort): Z3_ast {
    const { z3, c, vocabulary } = this;
    const [from, whole, real] = [z3.get_sort(c, ast), vocabulary.carrier('Int'), vocabulary.carrier('Decimal')];
    if (from === whole && sort === real) return z3.mk_int2real(c, ast);
    return from === real && sort === whole ? z3.mk_real2int(c, ast) : ast;
  }

  /** A whole number beside a decimal one is taken as decimal. */
  private toCommonSort(left: Z3_ast, right: Z3_ast): [Z3_ast, Z3_ast] {
    const real = this.vocabulary.carrier('Decimal');
    const decimal = [left, right].some((one) => this.z3.get_sort(this.c, one) === real);
    return decimal ? [this.toSort(left, real), this.toSort(right, real)] : [left, right];
  }

  private isOf(ast: Z3_ast, sort: Sort): Z3_ast {
    const { z3, c, vocabulary } = this;
    const { sorts } = vocabulary;
    if (!sorts.isNumeric(sort) && z3.get_sort(c, ast) !== vocabulary.carrier(sort)) return z3.mk_false(c);
    const predicates = sorts
      .subsets(sort)
      .map(({ binder, predicate }) => this.term(predicate, scopeOf([[binder.name, ast]])));
    const isWholeFamily = sorts.base(sort) === sorts.root(sort);
    return z3.mk_and(c, isWholeFamily ? predicates : [this.inFamily(ast, sort), ...predicates]);
  }

  private inFamily(object: Z3_ast, sort: Sort): Z3_ast {
    const { z3, c, vocabulary } = this;
    const root = vocabulary.sorts.root(sort);
    const everyKind = vocabulary.sorts.family(root);
    const cases = vocabulary.sorts
      .family(sort)
      .flatMap((kind) =>
        kind.open
          ? [this.hasKind(object, root, everyKind.indexOf(kind))]
          : kind.members.map((member) => z3.mk_eq(c, object, vocabulary.name(member, root))),
      );
    return z3.mk_or(c, cases);
  }

  private hasKind(object: Z3_ast, root: Sort, kind: number): Z3_ast {
    return this.z3.mk_eq(this.c, this.vocabulary.kindOf(object, root), this.term(number(kind)));
  }

  private quantifier({ kind, binders, body }: Extract<Term, { binders: unknown }>, outer: Scope): Z3_ast {
    const { z3, c, vocabulary } = this;
    const columns = this.columns(binders);
    const free = binders.filter((_, i) => !columns[i]);
    if (kind === 'count' && free[0]) throw new LimitReached(`a count ranges over all of \`${free[0].sort}\``);
    const constants = free.map(({ name, sort }) => z3.mk_fresh_const(c, name, vocabulary.carrier(sort)));
    const ranges = binders.map((binder, i) => columns[i] ?? [constants[free.indexOf(binder)] as Z3_ast]);
    const cases = [...tuples(ranges)].map((values) => {
      const admitted = z3.mk_and(
        c,
        binders.map(({ sort }, i) => this.isOf(values[i] as Z3_ast, sort)),
      );
      const scope = scopeOf([...outer.bound, ...binders.map(({ name }, i) => [name, values[i] as Z3_ast] as const)]);
      const holds = this.term(body, scope);
      return kind === 'forall' ? z3.mk_implies(c, admitted, holds) : z3.mk_and(c, [admitted, holds]);
    });
    const [zero, one] = [this.term(number(0)), this.term(number(1))];
    if (kind === 'count') return z3.mk_add(c, [zero, ...cases.map((holds) => z3.mk_ite(c, holds, one, zero))]);
    const [join, quantify] = kind === 'forall' ? [z3.mk_and, z3.mk_forall_const] : [z3.mk_or, z3.mk_exists_const];
    const apps = constants.map((constant) => z3.to_app(c, constant));
    return apps.length > 0 ? quantify(c, 0, apps, [], join(c, cases)) : join(c, cases);
  }

  /** For each binder that is spelled out case by case, its values. */
  private columns(binders: readonly Binder[]): (readonly Z3_ast[] | undefined)[] {
    let cases = 1;
    return binders.map(({ sort }) => {
      if (this.universe) return this.universe(sort);
      const values = this.vocabulary.sorts.values(sort);
      if (!values || cases * values.length > MOST_CASES) return undefined;
      cases *= values.length;
      return values.map((value) => this.literal(value, sort));
    });
  }
}
