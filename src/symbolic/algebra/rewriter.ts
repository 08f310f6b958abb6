// Rebuilding a term from the leaves up, with each node simplified on the way.
import type { Arithmetic, Binder, Comparison, Sort, Term } from '../../machine/machine.js';
import { bound, FALSE, mapOperands, TRUE, truth } from '../../machine/terms.js';
import type { Symbols } from '../symbols.js';
import { freeIn, idOf, isClosed } from './identity.js';
import { arithmetic, comparison } from './linear.js';
import { and, conditional, conjuncts, implies, not, or } from './logic.js';

export type Bindings = ReadonlyMap<string, Term>;

/** What to put for a node whose operands are done, if not the node itself. */
export type Rule = (term: Term) => Term | undefined;

export const bindingsOf = (binders: readonly Binder[], values: readonly Term[]): Bindings =>
  new Map(binders.map(({ name }, i) => [name, values[i] as Term]));

export const variablesOf = (binders: readonly Binder[]): Term[] => binders.map(({ name }) => bound(name));

export const allEqual = (left: readonly Term[], right: readonly Term[]): Term =>
  and(left.map((term, i) => comparison('=', term, right[i] as Term)));

export class Rewriter {
  constructor(private readonly symbols: Symbols) {}

  /** Puts terms for bound variables, renaming any quantifier that would capture one, and applies the rule. */
  rewrite(whole: Term, bindings: Bindings, rule?: Rule): Term {
    const done = new Map<Term, Term>();
    const visit = (term: Term): Term => {
      if (!rule && ![...freeIn(term)].some((name) => bindings.has(name))) return term;
      if (term.kind === 'bound') return bindings.get(term.name) ?? term;
      if (!done.has(term)) {
        const rebuilt = 'binders' in term ? this.under(term, bindings, rule) : mapOperands(term, visit);
        const folded = this.fold(rebuilt);
        done.set(term, rule?.(rebuilt) ?? folded);
      }
      return done.get(term) as Term;
    };
    return visit(whole);
  }

  replace(term: Term, rule: Rule): Term {
    return this.rewrite(term, new Map(), rule);
  }

  /** The term, given that the facts are true. Where one gives a symbol a literal value, that is put in. */
  assuming(term: Term, facts: readonly Term[]): Term {
    const known = new Map<number, Term>();
    for (const fact of facts.flatMap(conjuncts).filter(isClosed)) {
      known.set(idOf(fact), TRUE).set(idOf(not(fact)), FALSE);
      if (fact.kind === 'binary' && fact.operator === '=' && fact.right.kind === 'literal')
        known.set(idOf(fact.left), fact.right);
    }
    return this.replace(term, (part) => known.get(idOf(part)) ?? known.get(idOf(this.fold(part))));
  }

  is(operand: Term, sort: Sort): Term {
    const { sorts } = this.symbols;
    const own =
      operand.kind === 'literal' ? operand.sort : operand.kind === 'read' && this.symbols.get(operand.name)?.sort;
    if (own && sorts.within(own, sort)) return TRUE;
    const [subset] = sorts.subsets(sort);
    if (subset) {
      const predicate = this.rewrite(subset.predicate, bindingsOf([subset.binder], [operand]), () => undefined);
      return and([this.is(operand, subset.binder.sort), predicate]);
    }
    if (operand.kind === 'literal' && typeof operand.value === 'string' && sort !== 'String')
      return truth(sorts.family(sort).some(({ members }) => members.includes(operand.value as string)));
    return sorts.root(sort) === sort ? TRUE : { kind: 'is', operand, sort };
  }

  exists(binders: readonly Binder[], body: Term): Term {
    if (binders.length === 0 || (body.kind === 'literal' && !body.value)) return body;
    if (body.kind === 'or') return or(body.operands.map((operand) => this.exists(binders, operand)));
    for (const binder of binders) {
      const others = binders.filter((other) => other !== binder);
      if (!freeIn(body).has(binder.name) && this.symbols.isInhabited(binder.sort)) return this.exists(others, body);
      const value = conjuncts(body)
        .map((one) => equatedWith(binder, one))
        .find((one) => one !== undefined);
      if (value)
        return this.exists(
          others,
          and([this.is(value, binder.sort), this.rewrite(body, bindingsOf([binder], [value]))]),
        );
    }
    return { kind: 'exists', binders, body };
  }

  forall(binders: readonly Binder[], body: Term): Term {
    return binders.length === 0 ? body : not(this.exists(binders, not(body)));
  }

  private under(term: Extract<Term, { binders: unknown }>, outer: Bindings, rule?: Rule): Term {
    const arriving = [...freeIn(term)].flatMap((name) => [...freeIn(outer.get(name) ?? bound(name))]);
    const taken = new Set([...arriving, ...term.binders.map(({ name }) => name)]);
    const binders = term.binders.map((binder) => {
      if (!arriving.includes(binder.name)) return binder;
      let name = binder.name;
      while (taken.has(name)) name += '_';
      taken.add(name);
      return { ...binder, name };
    });
    const inner = new Map([...outer, ...bindingsOf(term.binders, variablesOf(binders))]);
    for (const [name, value] of inner) if (value.kind === 'bound' && value.name === name) inner.delete(name);
    return { kind: term.kind, binders, body: this.rewrite(term.body, inner, rule) };
  }

  private fold(term: Term): Term {
    switch (term.kind) {
      case 'not':
        return not(term.operand);
      case 'and':
        return and(term.operands);
      case 'or':
        return or(term.operands);
      case 'binary': {
        const { operator, left, right } = term;
        if (operator === 'implies') return implies(left, right);
        return /[=<>]/.test(operator)
          ? comparison(operator as Comparison, left, right)
          : arithmetic(operator as Arithmetic, left, right);
      }
      case 'if':
        return conditional(term.condition, term.body, term.otherwise);
      case 'is':
        return this.is(term.operand, term.sort);
      case 'forall':
        return this.forall(term.binders, term.body);
      case 'exists':
        return this.exists(term.binders, term.body);
      case 'count':
        return term.body.kind === 'literal' && !term.body.value ? { kind: 'literal', value: 0, sort: 'Int' } : term;
      default:
        return term;
    }
  }
}

/** `t`, if the term is `x = t` and `t` does not speak of `x`. */
export function equatedWith({ name }: Binder, term: Term): Term | undefined {
  if (term.kind !== 'binary' || term.operator !== '=') return undefined;
  const { left, right } = term;
  const isIt = (side: Term, other: Term): boolean =>
    side.kind === 'bound' && side.name === name && !freeIn(other).has(name);
  return isIt(left, right) ? right : isIt(right, left) ? left : undefined;
}
