// Why a predicate is false: the smallest clause that fails, with the objects and values for which it does.
import type { Span } from '../../source/span.js';
import type { Sort, Term } from '../machine.js';
import { showTerm } from '../show.js';
import { mapOperands, not, operandsOf, subterms } from '../terms.js';
import { reader, test } from './closures.js';
import { junction, negate } from './ground.js';
import type { Environment, Grounder } from './grounder.js';
import type { State } from './layout.js';

export interface Blame {
  /** Empty where the clause is the lowering's own, and would mean nothing to a reader. */
  readonly clause: string;
  readonly span?: Span;
}

type Blamer = (now: State, old: State) => Blame;
type Names = ReadonlyMap<string, string>;

/** Most predicates never fail, so nothing is compiled until one does. */
function lazily(make: () => Blamer): Blamer {
  let made: Blamer | undefined;
  return (now, old) => {
    made ??= make();
    return made(now, old);
  };
}

function leaf(grounder: Grounder, whole: Term, environment: Environment, names: Names): Blamer {
  const { variables } = grounder.layout;
  const isControl = (term: Term): boolean =>
    subterms(term).some((one) => one.kind === 'read' && variables.get(one.name)?.role === 'control');
  const withoutControl = (term: Term): Term =>
    term.kind === 'and' && !term.operands.every(isControl)
      ? { ...term, operands: term.operands.filter((one) => !isControl(one)).map(withoutControl) }
      : mapOperands(term, withoutControl);
  const clause = withoutControl(whole);
  const quantities = (term: Term): (readonly [Term, Sort])[] => {
    const sort = term.kind === 'read' ? variables.get(term.name)?.sort : term.kind === 'count' ? 'Int' : undefined;
    if (sort) return sort === 'Bool' ? [] : [[term, sort]];
    return 'binders' in term ? [] : operandsOf(term).flatMap(quantities);
  };
  if (clause.kind === 'literal' || isControl(clause)) return () => ({ clause: '', span: whole.span });
  const values = [
    ...new Map(
      quantities(clause).map(([term, sort]) => [
        term.kind === 'count' ? 'the count' : showTerm(term, names),
        {
          read: reader(grounder.term(term, environment)),
          sort,
          unit: term.kind === 'read' && variables.get(term.name)?.unit,
        },
      ]),
    ),
  ];
  const words =
    clause.kind === 'not'
      ? `\`${showTerm(clause.operand, names)}\` is true`
      : `\`${showTerm(clause, names)}\` is false`;
  return (now, old) => {
    const facts = values.map(
      ([name, { read, sort, unit }]) =>
        `${name} is ${grounder.universe.decode(read(now, old), sort)}${unit ? ` ${unit}` : ''}`,
    );
    return { clause: facts.length > 0 ? `${words}, as ${facts.join(' and ')}` : words, span: whole.span };
  };
}

/** Terms that must all be true for this one to be, each with the environment in which it is read. */
function partsOf(grounder: Grounder, term: Term, environment: Environment, names: Names) {
  const plain = (parts: readonly Term[]) =>
    parts.map((part) => ({ part, environment, names, fails: negate(grounder.term(part, environment)) }));
  if (term.kind === 'and') return plain(term.operands);
  if (term.kind === 'binary' && term.operator === 'implies') return plain([term.right]);
  if (term.kind === 'not' && term.operand.kind === 'or')
    return plain(term.operand.operands.map((one) => ({ ...not(one), span: one.span })));
  const quantified = term.kind === 'not' ? term.operand : term;
  if (!('binders' in quantified) || quantified.kind !== (term.kind === 'not' ? 'exists' : 'forall')) return [];
  const { binders, body } = quantified;
  const part = term.kind === 'not' ? not(body) : body;
  return [...grounder.bindings(binders, environment, part, false)].map(({ environment, values, admitted }) => ({
    part,
    environment,
    names: new Map([
      ...names,
      ...binders.map(
        ({ name, sort }, i) => [name, String(grounder.universe.decode(values[i] as number, sort))] as const,
      ),
    ]),
    fails: junction('and', [admitted, negate(grounder.term(part, environment))]),
  }));
}

/** What it returns is to be called only in a state where the term is false. */
export const blamer = (grounder: Grounder, term: Term, environment: Environment, names: Names = new Map()): Blamer =>
  lazily(() => {
    const whole = lazily(() => leaf(grounder, term, environment, names));
    const parts = partsOf(grounder, term, environment, names).map((one) => ({
      fails: test(one.fails),
      blame: blamer(grounder, one.part, one.environment, one.names),
    }));
    return (now, old) => {
      const blame = (parts.find(({ fails }) => fails(now, old))?.blame ?? whole)(now, old);
      return blame.span ? blame : { ...blame, span: term.span };
    };
  });
