// "Some values of these choices make it true", as a first-order term.
import { bindersFor } from '../../aslan/check.js';
import type { Binder, Term, Variable } from '../../machine/machine.js';
import { bound, read } from '../../machine/terms.js';
import { idOf, isClosed, mentions, partsOf, same } from '../algebra/identity.js';
import { comparison } from '../algebra/linear.js';
import { and, conjuncts, implies } from '../algebra/logic.js';
import { allEqual, bindingsOf, type Rewriter, variablesOf } from '../algebra/rewriter.js';
import { at, placesOf } from '../execution/state.js';
import type { Prover } from './prover.js';

interface Projection {
  readonly term: Term;
  /** Scalar symbols that are yet to be bound. */
  readonly scalars: readonly Binder[];
}

/** `FORALL x (… f(x) …)` as a claim about the places of `f` and the value there, if `f` stands at no other arguments. */
function pointwise(rewriter: Rewriter, claim: Term, symbol: Variable, value: Term): Term | undefined {
  const [first, ...others] = partsOf([claim]).filter((part) => part.kind === 'read' && part.name === symbol.name);
  if (claim.kind !== 'forall' || first?.kind !== 'read' || others.length > 0) return undefined;
  const binders = first.args.flatMap((arg) => claim.binders.filter(({ name }) => same(arg, bound(name))));
  const shadows = partsOf([claim.body]).some(
    (part) => 'binders' in part && part.binders.some(({ name }) => binders.some((one) => one.name === name)),
  );
  if (new Set(binders).size < first.args.length || shadows) return undefined;
  const typed = and(binders.map(({ name, sort }) => rewriter.is(bound(name), sort)));
  const body = rewriter.replace(claim.body, (part) => (same(part, first) ? value : undefined));
  const closed = rewriter.forall(
    claim.binders.filter((binder) => !binders.includes(binder)),
    implies(typed, body),
  );
  return rewriter.rewrite(closed, bindingsOf(binders, placesOf(symbol)));
}

/** Ackermann's reduction: a scalar for each place that is named, and a value for each other place, one at a time. */
function withoutFunction(rewriter: Rewriter, { term, scalars }: Projection, symbol: Variable): Projection | undefined {
  const points = new Map<number, { readonly args: readonly Term[]; readonly name: string }>();
  const named = rewriter.replace(term, (part) => {
    if (part.kind !== 'read' || part.name !== symbol.name || !isClosed(part)) return undefined;
    const point = points.get(idOf(part)) ?? { args: part.args, name: `${symbol.name}.${points.size}` };
    points.set(idOf(part), point);
    return read(point.name);
  });
  const value = { name: `${symbol.name}.value`, sort: symbol.sort };
  const general = conjuncts(named).filter((claim) => mentions(claim, [symbol.name]));
  const claims = general.flatMap((claim) => pointwise(rewriter, claim, symbol, bound(value.name)) ?? []);
  if (claims.length < general.length) return undefined;
  const all = [...points.values()];
  return {
    scalars: [...scalars, ...all.map(({ name }) => ({ name, sort: symbol.sort }))],
    term: and([
      ...conjuncts(named).filter((claim) => !general.includes(claim)),
      ...(claims.length > 0 ? [rewriter.forall(bindersFor(symbol), rewriter.exists([value], and(claims)))] : []),
      ...all.map(({ args, name }) =>
        rewriter.rewrite(at(rewriter, and(claims), args), bindingsOf([value], [read(name)])),
      ),
      ...all.flatMap((a, i) =>
        all.slice(0, i).map((b) => implies(allEqual(a.args, b.args), comparison('=', read(a.name), read(b.name)))),
      ),
    ]),
  };
}

/** There is none if a chosen function is used in a way that only second-order logic can quantify over. */
export function project(prover: Prover, choices: readonly string[], term: Term): Term | undefined {
  const { rewriter, symbols } = prover.evaluator;
  if ([...prover.closure([term])].some((name) => symbols.meaningOf(name).some((axiom) => mentions(axiom, choices))))
    return undefined;
  const chosen = choices.map((name) => symbols.get(name) as Variable);
  const projection = chosen
    .filter(({ name, args }) => args.length > 0 && mentions(term, [name]))
    .reduce<Projection | undefined>((so, symbol) => so && withoutFunction(rewriter, so, symbol), {
      term,
      scalars: chosen.filter(({ args }) => args.length === 0).map(({ name, sort }) => ({ name, sort })),
    });
  if (!projection) return undefined;
  const scalars = projection.scalars.filter(({ name }) => mentions(projection.term, [name]));
  const variables = bindingsOf(scalars, variablesOf(scalars));
  return rewriter.exists(
    scalars,
    rewriter.replace(projection.term, (part) => (part.kind === 'read' ? variables.get(part.name) : undefined)),
  );
}
