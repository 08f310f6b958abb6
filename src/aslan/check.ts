// The type check, which turns an expression into a machine's term.
import type { Binder, Sort, Term, Variable } from '../machine/machine.js';
import {
  and,
  binary,
  bound,
  equal,
  exists,
  forall,
  literal,
  number,
  operandsOf,
  read,
  TRUE,
  truth,
} from '../machine/terms.js';
import { excerpt, type Span } from '../source/span.js';
import { fault } from './fault.js';
import { type NameMeaning, NameTable, type Scope, typeName } from './scope.js';
import type { Application, Expression, Name, Typed } from './tree.js';

/** Where an expression stands, and so what it may say. */
export interface ExpressionContext {
  /** For messages: "an ENTRY". */
  readonly place: string;
  /** How many states it may read: none in an AXIOM, the present one in an ENTRY, and the one before too in an EXIT. */
  readonly states: 0 | 1 | 2;
  /** Aslan has its own names for types, and its `/` gives a whole number. */
  readonly aslan: boolean;
  /** Given this, a name that is not declared is a new constant, typed by its use. */
  readonly declare?: (constant: Variable) => void;
  /** Accepts `a = b` for now where both names are new, since a later use may give them a type. */
  readonly lenient?: boolean;
}

export interface TypedTerm {
  readonly term: Term;
  readonly sort: Sort;
}

export const bindersFor = ({ args }: Pick<Variable, 'args'>): Binder[] =>
  args.map((sort, i) => ({ name: `_p${i + 1}`, sort }));

/** `f(args) = f'(args)` */
export const unchangedAt = (name: string, args: readonly Term[]): Term =>
  equal(read(name, args), { kind: 'read', name, args, old: true });

export class Checker {
  constructor(
    readonly text: string,
    readonly scope: Scope,
    private readonly setting: ExpressionContext,
    /** Every binder so far. Each gets a name of its own, so that a term can be moved under another's quantifier. */
    private readonly taken = new Map<string, number>(),
  ) {}

  predicate(expression: Expression): Term {
    return this.as(expression, 'Bool');
  }

  as(expression: Expression, wanted: Sort): Term {
    const { term, sort } = this.check(expression, wanted);
    if (!this.fits(sort, wanted)) this.mismatch(expression, sort, `${this.typeWord(wanted)} is needed`);
    return term;
  }

  /** `wanted` only types a new constant. */
  check(expression: Expression, wanted?: Sort): TypedTerm {
    const { term, sort } = this.infer(expression, wanted);
    return { term: { ...term, span: expression.span }, sort };
  }

  type(name: Name): Sort {
    const sort = this.scope.types.get(name.text);
    if (sort === undefined) throw this.scope.types.unknown(this.text, name, 'type', 'declare it under TYPE.');
    return sort;
  }

  /** The checker for the inside of a quantifier or a transition. */
  bind(typed: readonly Typed[], setting = this.setting): { readonly binders: Binder[]; readonly inner: Checker } {
    const names = new NameTable<NameMeaning>([], this.scope.names);
    const binders = typed.map(({ name, type }, i) => {
      if (typed.slice(0, i).some((other) => other.name.text === name.text))
        this.fail(name.span, `\`${name.text}\` is declared twice`);
      const uses = (this.taken.get(name.text) ?? 0) + 1;
      this.taken.set(name.text, uses);
      const binder = { name: uses > 1 ? `${name.text}__${uses}` : name.text, sort: this.type(type) };
      names.set(name.text, { kind: 'bound', binder });
      return binder;
    });
    return { binders, inner: new Checker(this.text, { ...this.scope, names }, setting, this.taken) };
  }

  /** The state variable that BECOMES or NOCHANGE speaks of. */
  target({ name, primed, span }: Application): Variable {
    const meaning = this.meaning(name);
    if (meaning.kind !== 'read' || meaning.role === 'constant')
      this.fail(name.span, `\`${name.text}\` is not a variable, so it cannot change`);
    if (primed) this.fail(span, 'a primed variable is an old value, which cannot change', 'leave the prime out.');
    return meaning;
  }

  fail(span: Span, message: string, hint?: string): never {
    throw fault(this.text, span, message, hint);
  }

  private infer(expression: Expression, wanted?: Sort): TypedTerm {
    const proposition = (term: Term): TypedTerm => ({ term, sort: 'Bool' });
    switch (expression.kind) {
      case 'literal': {
        const { value } = expression;
        if (typeof value === 'string') return { term: literal(value, 'String'), sort: 'String' };
        if (typeof value === 'boolean') return proposition(truth(value));
        return { term: number(value), sort: Number.isInteger(value) ? 'Int' : 'Decimal' };
      }
      case 'application':
        return this.application(expression, wanted);
      case 'not':
        return proposition({ kind: 'not', operand: this.predicate(expression.operand) });
      case 'minus': {
        const { term, sort } = this.numeric(expression.operand);
        return { term: term.kind === 'literal' ? number(0 - Number(term.value)) : binary('-', number(0), term), sort };
      }
      case 'and':
      case 'or':
        return proposition({ kind: expression.kind, operands: expression.operands.map((one) => this.predicate(one)) });
      case 'binary':
        return this.operation(expression);
      case 'is': {
        const sort = this.type(expression.type);
        return proposition({ kind: 'is', operand: this.as(expression.operand, this.scope.sorts.root(sort)), sort });
      }
      case 'if': {
        const condition = this.predicate(expression.condition);
        if (expression.otherwise) {
          const [body, otherwise, sort] = this.checkAlike(expression.body, expression.otherwise, wanted);
          return { term: { kind: 'if', condition, body, otherwise }, sort };
        }
        const { term, sort } = this.check(expression.body, wanted);
        if (!this.fits(sort, 'Bool')) this.fail(expression.span, 'an IF that gives a value needs an ELSE');
        return proposition(binary('implies', condition, term));
      }
      case 'becomes':
        return this.fail(
          expression.span,
          'BECOMES cannot stand here',
          'it belongs in an EXIT, outside any negation or test; elsewhere write `=`.',
        );
      case 'nochange':
        return proposition(this.unchanged(expression));
      default: {
        const { binders, inner } = this.bind(expression.binders);
        const body = inner.predicate(expression.body);
        // `count borrowed(m, _)` counts over the blanks.
        const term =
          binders.length === 0 && body.kind === 'exists'
            ? { ...body, kind: expression.kind }
            : { kind: expression.kind, binders, body };
        return { term, sort: expression.kind === 'count' ? 'Int' : 'Bool' };
      }
    }
  }

  private unchanged({ targets, span }: Extract<Expression, { kind: 'nochange' }>): Term {
    if (this.setting.states < 2)
      this.fail(span, `NOCHANGE compares two states, and ${this.setting.place} has no state before it`);
    const whole = (variable: Variable): Term => {
      const binders = bindersFor(variable);
      return forall(
        binders,
        unchangedAt(
          variable.name,
          binders.map(({ name }) => bound(name)),
        ),
      );
    };
    if (targets.length === 0) return and(this.scope.variables.filter(({ role }) => role === 'state').map(whole));
    return and(
      targets.map((target) => {
        const variable = this.target(target);
        return target.args.length > 0
          ? unchangedAt(variable.name, this.arguments(target, variable.args))
          : whole(variable);
      }),
    );
  }

  private operation({ operator, left, right }: Extract<Expression, { kind: 'binary' }>): TypedTerm {
    if (operator === 'implies' || operator === 'iff')
      return {
        term: binary(operator === 'iff' ? '=' : operator, this.predicate(left), this.predicate(right)),
        sort: 'Bool',
      };
    if (operator === '=' || operator === '!=') {
      if (this.setting.lenient && this.isNew(left) && this.isNew(right)) return { term: TRUE, sort: 'Bool' };
      const [a, b] = this.checkAlike(left, right);
      return { term: this.requireDefined(binary(operator, a, b)), sort: 'Bool' };
    }
    const [a, b] = this.checkKnownFirst(left, right, (one, other) => this.numeric(one, other));
    const whole = a.sort === 'Int' && b.sort === 'Int';
    const actual = operator === '/' && whole && this.setting.aslan ? 'div' : operator;
    const term = binary(actual, a.term, b.term);
    if (/[<>]/.test(operator)) return { term: this.requireDefined(term), sort: 'Bool' };
    return { term, sort: whole && actual !== '/' ? 'Int' : 'Decimal' };
  }

  /** Checks a new constant after the other operand, whose type it takes. */
  private checkKnownFirst(
    left: Expression,
    right: Expression,
    check: (one: Expression, other?: Sort) => TypedTerm,
  ): [TypedTerm, TypedTerm] {
    const swapped = this.isNew(left) && !this.isNew(right);
    const first = check(swapped ? right : left);
    const second = check(swapped ? left : right, this.scope.sorts.base(first.sort));
    return swapped ? [second, first] : [first, second];
  }

  private checkAlike(left: Expression, right: Expression, wanted?: Sort): [Term, Term, Sort] {
    const { sorts } = this.scope;
    const [a, b] = this.checkKnownFirst(left, right, (one, other = wanted) => this.check(one, other));
    if (!this.fits(a.sort, b.sort) && !this.fits(b.sort, a.sort))
      this.mismatch(right, b.sort, `\`${excerpt(this.text, left.span)}\` is ${this.typeWord(a.sort)}`);
    return [a.term, b.term, sorts.ancestry(a.sort).find((sort) => sorts.within(b.sort, sort)) ?? 'Decimal'];
  }

  private numeric(expression: Expression, wanted: Sort = 'Int'): TypedTerm {
    const { term, sort } = this.check(expression, wanted);
    if (!this.scope.sorts.isNumeric(sort)) this.mismatch(expression, sort, 'a number is needed');
    return { term, sort: this.scope.sorts.root(sort) };
  }

  private application(application: Application, wanted?: Sort): TypedTerm {
    const { name, primed, args, span } = application;
    if (this.isNew(application)) {
      if (wanted === undefined)
        this.fail(
          span,
          `nothing here tells the type of the new constant \`${name.text}\``,
          'compare it with something whose type is known.',
        );
      const constant = { name: name.text, args: [], sort: wanted, role: 'constant' } as const;
      this.setting.declare?.(constant);
    }
    // An event of `.pspec` is kept once for each number of arguments.
    const meaning = this.scope.names.get(`${name.text}/${args.length}`) ?? this.meaning(name);
    if (meaning.kind === 'bound' || meaning.kind === 'member') {
      if (primed) this.fail(span, `\`${name.text}\` is not a variable, so it has no old value`, 'leave the prime out.');
      this.arguments(application, []);
      if (meaning.kind === 'member') return { term: literal(meaning.name, meaning.sort), sort: meaning.sort };
      return { term: bound(meaning.binder.name), sort: meaning.binder.sort };
    }
    const { place, states } = this.setting;
    if (meaning.role !== 'constant' && states === 0)
      this.fail(name.span, `\`${name.text}\` is a variable, and ${place} speaks only of constants`);
    if (primed && states < 2)
      this.fail(span, `a prime marks an old value, and ${place} speaks of one state only`, 'leave the prime out.');
    const at = (args: readonly Term[]): Term => ({
      kind: meaning.kind,
      name: meaning.name,
      args,
      ...(primed && meaning.role !== 'constant' && { old: true }),
    });
    // `.pspec` also writes a function as a relation, whose last argument is the value.
    const asRelation = !this.setting.aslan && meaning.sort !== 'Bool' && args.length === meaning.args.length + 1;
    if (!asRelation && meaning.sort !== 'Bool')
      return { term: at(this.arguments(application, meaning.args)), sort: meaning.sort };
    const sorts = asRelation ? [...meaning.args, meaning.sort] : meaning.args;
    const blanks: Binder[] = [];
    const terms = this.arguments(application, sorts, (sort) => {
      blanks.push({ name: `_${this.taken.size}`, sort });
      this.taken.set(`_${this.taken.size}`, 1);
      return bound((blanks.at(-1) as Binder).name);
    });
    const fact = asRelation ? equal(at(terms.slice(0, -1)), terms.at(-1) as Term) : at(terms);
    return { term: exists(blanks, this.requireDefined(fact)), sort: 'Bool' };
  }

  /** A claim about a partial function is false where it has no value. */
  private requireDefined(atom: Term): Term {
    const presences = (term: Term): Term[] => {
      if ('binders' in term || term.kind === 'if') return [];
      const meaning = term.kind === 'read' ? this.scope.names.get(term.name) : undefined;
      const own =
        term.kind === 'read' && meaning?.kind === 'read' && meaning.presence
          ? [{ ...term, name: meaning.presence }]
          : [];
      return [...own, ...operandsOf(term).flatMap(presences)];
    };
    return and([...presences(atom), atom]);
  }

  arguments({ name, args, span }: Application, sorts: readonly Sort[], blank?: (sort: Sort) => Term): Term[] {
    if (args.length !== sorts.length) {
      const takes =
        sorts.length > 0 ? `takes (${sorts.map((sort) => this.typeWord(sort)).join(', ')})` : 'takes no arguments';
      this.fail(span, `\`${name.text}\` ${takes}, but is given ${args.length === 0 ? 'none' : args.length}`);
    }
    return args.map((arg, i) => (blank && isBlank(arg) ? blank(sorts[i] as Sort) : this.as(arg, sorts[i] as Sort)));
  }

  private meaning(name: Name): NameMeaning {
    const meaning = this.scope.names.get(name.text);
    if (!meaning) throw this.scope.names.unknown(this.text, name, 'variable or constant');
    return meaning;
  }

  private isNew(expression: Expression): boolean {
    if (!this.setting.declare || expression.kind !== 'application' || /^_$|\$/.test(expression.name.text)) return false;
    return expression.args.length === 0 && !expression.primed && !this.isKnown(expression.name.text);
  }

  /** Only in Aslan is `Active` the variable `active`. A single capital beside a small letter, as in `n = N`, is always meant apart. */
  private isKnown(name: string): boolean {
    const { names } = this.scope;
    return names.spells(name) || (this.setting.aslan && name.length > 1 && names.get(name) !== undefined);
  }

  /** That a value lies in a subset is for a proof to show, and not for the type check. */
  private fits(sort: Sort, wanted: Sort): boolean {
    const { sorts } = this.scope;
    const [given, needed] = [sorts.base(sort), sorts.base(wanted)];
    return sorts.within(given, needed) || sorts.within(needed, given) || (given === 'Int' && needed === 'Decimal');
  }

  private typeWord(sort: Sort): string {
    return this.setting.aslan ? typeName(sort) : sort;
  }

  private mismatch({ span }: Expression, sort: Sort, need: string): never {
    this.fail(span, `\`${excerpt(this.text, span).slice(0, 60)}\` is of type ${this.typeWord(sort)}, but ${need}`);
  }
}

const isBlank = (expression: Expression): boolean => expression.kind === 'application' && expression.name.text === '_';
