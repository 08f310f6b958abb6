// A loop over any number of objects is one step, if its turns cannot disturb one another.
import type { Effect, Term, Variable } from '../../machine/machine.js';
import { literal, subeffects, subterms, termsOf } from '../../machine/terms.js';
import { same } from '../algebra/identity.js';
import { comparison } from '../algebra/linear.js';
import { and, conditional } from '../algebra/logic.js';
import { bindingsOf, variablesOf } from '../algebra/rewriter.js';
import { type Branch, type EffectContext, valueIn } from './branch.js';
import { type Evaluator, placesOf } from './state.js';

type Loop = Extract<Effect, { kind: 'each' }>;
type Literal = Extract<Term, { kind: 'literal' }>;

/** Either each turn has places of its own, told by the arguments at these positions, or all write one value and none reads. */
type Independence = { readonly positions: readonly number[] } | { readonly value: Literal };

export function independence(evaluator: Evaluator, { binders, body }: Loop): Map<string, Independence> | undefined {
  const effects = subeffects(body);
  const parts = effects.flatMap(termsOf).flatMap(subterms);
  const rebinds = [...effects, ...parts].some(
    (one) => 'binders' in one && one.binders.some(({ name }) => binders.some((own) => own.name === name)),
  );
  if (rebinds || effects.some(({ kind }) => kind === 'such-that')) return undefined;
  const assignments = effects.filter((effect) => effect.kind === 'assign');
  const derived = new Set(
    parts.flatMap((part) => (part.kind === 'call' && !part.old ? [...evaluator.dependencies(part)] : [])),
  );
  const found = new Map<string, Independence>();
  for (const { name, args, value } of assignments) {
    const writes = assignments.filter((one) => one.name === name);
    const reads = parts.flatMap((part) => (part.kind === 'read' && part.name === name && !part.old ? [part] : []));
    const positions = variablesOf(binders).map((binder) =>
      args.findIndex((_, i) => [...writes, ...reads].every((use) => same(use.args[i] as Term, binder))),
    );
    if (derived.has(name)) return undefined;
    if (!positions.includes(-1)) found.set(name, { positions });
    else if (value.kind === 'literal' && reads.length === 0 && writes.every((one) => same(one.value, value)))
      found.set(name, { value });
    else return undefined;
  }
  return found;
}

const differentLiteral = ({ value, sort }: Literal): Term =>
  literal(typeof value === 'boolean' ? !value : typeof value === 'number' ? value + 1 : `${value}?`, sort);

/** Runs the body once, for unknown values of the binders, and then says of each place which turn wrote it. */
export function runLoopAtOnce(
  before: Branch,
  around: EffectContext,
  loop: Loop,
  written: ReadonlyMap<string, Independence>,
  run: (branch: Branch, around: EffectContext) => Branch,
): Branch {
  const { rewriter, variables } = around.evaluator;
  const binders = loop.binders.map(({ name, sort }) => ({ name: `${name}$${around.enclosing.length}`, sort }));
  const bindings = new Map([...around.bindings, ...bindingsOf(loop.binders, variablesOf(binders))]);
  const where = valueIn(before, { ...around, bindings }, loop.where);
  // A variable that all turns give one value starts from another, so that the written places stand out.
  const marked = [...written].flatMap(([name, how]) =>
    'value' in how ? [[name, differentLiteral(how.value)] as const] : [],
  );
  const turn = run(
    { ...before, state: new Map([...before.state, ...marked]) },
    {
      ...around,
      bindings,
      forks: false,
      enclosing: [...around.enclosing, ...binders],
      guard: and([around.guard, where]),
    },
  );
  const values = [...written].map(([name, how]) => {
    const [was, after] = [before.state.get(name) as Term, turn.state.get(name) as Term];
    if ('value' in how)
      return [
        name,
        conditional(rewriter.exists(binders, and([where, comparison('=', after, how.value)])), how.value, was),
      ] as const;
    const places = how.positions.map((position) => placesOf(variables.get(name) as Variable)[position] as Term);
    const own = (term: Term): Term => rewriter.rewrite(term, bindingsOf(binders, places));
    const typed = binders.map(({ sort }, i) => rewriter.is(places[i] as Term, sort));
    return [name, conditional(and([...typed, own(where)]), own(after), was)] as const;
  });
  return { ...turn, state: new Map([...before.state, ...values]) };
}
