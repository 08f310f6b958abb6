// First-order logic cannot count the members of an open sort. A count is put as a symbol of its own, after taking out
// the objects that it names, so that one before a step and one after differ by a visible amount. A proof that uses
// these symbols is sound, but values found for them need not be those of any count.
import type { Binder, Term } from '../../machine/machine.js';
import { LimitReached } from '../../machine/system.js';
import { binary, bound, FALSE, mapOperands, number, read, TRUE } from '../../machine/terms.js';
import { freeIn, idOf, partsOf, same } from '../algebra/identity.js';
import { arithmetic } from '../algebra/linear.js';
import { and, conditional, implies, not } from '../algebra/logic.js';
import { bindingsOf, equatedWith, variablesOf } from '../algebra/rewriter.js';
import type { Evaluator } from '../execution/state.js';

export const COUNT = 'count$$';
const MOST_NAMED = 8;

function countAsSymbol(
  { symbols, rewriter }: Evaluator,
  binders: readonly Binder[],
  body: Term,
  scope: readonly Binder[],
): Term {
  const own = binders.map(({ sort }, i) => ({ name: `${COUNT}x${i}`, sort }));
  const args: Term[] = [];
  const parameters: Binder[] = [];
  // What does not vary within the count is an argument, so `count borrowed(m, _)` is one function of `m`.
  const generalise = (term: Term, inner: readonly Binder[]): Term => {
    const named =
      term.kind === 'bound'
        ? scope.findLast(({ name }) => name === term.name)
        : term.kind === 'read'
          ? symbols.get(term.name)
          : undefined;
    const sort = term.kind === 'literal' ? term.sort : named?.sort;
    if (sort === undefined || inner.some(({ name }) => freeIn(term).has(name)))
      return mapOperands(term, (operand) =>
        generalise(operand, 'binders' in term ? [...inner, ...term.binders] : inner),
      );
    parameters.push({ name: `${COUNT}p${args.push(term)}`, sort: symbols.sorts.root(sort) });
    return bound((parameters.at(-1) as Binder).name);
  };
  const pattern = generalise(rewriter.rewrite(body, bindingsOf(binders, variablesOf(own))), own);
  const name = `${COUNT}${idOf({ kind: 'count', binders: [...parameters, ...own], body: pattern })}`;
  const count = read(name, variablesOf(parameters));
  symbols.declare({ name, args: parameters.map(({ sort }) => sort), sort: 'Int', role: 'state' });
  const some: Term = { kind: 'exists', binders: own, body: pattern };
  const bounds = [
    binary('>=', count, number(0)),
    implies(some, binary('>', count, number(0))),
    implies(not(some), binary('=', count, number(0))),
  ];
  symbols.define(name, [rewriter.forall(parameters, and(bounds))]);
  return read(name, args);
}

function expandCount(
  evaluator: Evaluator,
  binders: readonly Binder[],
  body: Term,
  scope: readonly Binder[],
  depth = 0,
): Term {
  const { rewriter } = evaluator;
  if (binders.length === 0 || same(body, FALSE)) return conditional(body, number(1), number(0));
  if (depth > MOST_NAMED) throw new LimitReached('a count has too many cases');
  const again = (over: readonly Binder[], term: Term): Term => expandCount(evaluator, over, term, scope, depth + 1);
  const isOuter = (term: Term): boolean =>
    [...freeIn(term)].every(
      (free) => scope.some(({ name }) => name === free) && binders.every(({ name }) => name !== free),
    );
  const fixing = (atom: Term, value: Term): Term =>
    rewriter.replace(body, (part) => (same(part, atom) ? value : same(part, not(atom)) ? not(value) : undefined));
  for (const part of partsOf([body]))
    for (const binder of binders) {
      const atom = part.kind === 'binary' && part.operator === '!=' ? not(part) : part;
      const object = equatedWith(binder, atom);
      if (!object || !isOuter(object)) continue;
      const [others, elsewhere] = [binders.filter((one) => one !== binder), fixing(atom, FALSE)];
      const there = (term: Term): Term =>
        again(others, and([rewriter.is(object, binder.sort), rewriter.rewrite(term, bindingsOf([binder], [object]))]));
      return arithmetic('-', arithmetic('+', again(binders, elsewhere), there(body)), there(elsewhere));
    }
  const test = partsOf([body])
    .flatMap((part) => ('operands' in part ? part.operands : part.kind === 'if' ? [part.condition] : []))
    .find((one) => isOuter(one) && !('operands' in one));
  if (test) return conditional(test, again(binders, fixing(test, TRUE)), again(binders, fixing(test, FALSE)));
  return countAsSymbol(evaluator, binders, body, scope);
}

export function withoutOpenCounts(evaluator: Evaluator, whole: Term): Term {
  const isOpen = (term: Term): boolean =>
    term.kind === 'count' && term.binders.some(({ sort }) => !evaluator.symbols.sorts.values(sort));
  const visit = (term: Term, scope: readonly Binder[]): Term => {
    if (!partsOf([term]).some(isOpen)) return term;
    const inner = mapOperands(term, (operand) =>
      visit(operand, 'binders' in term ? [...scope, ...term.binders] : scope),
    );
    return inner.kind === 'count' && isOpen(inner) ? expandCount(evaluator, inner.binders, inner.body, scope) : inner;
  };
  return visit(whole, []);
}
