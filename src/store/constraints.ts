// Constraints are universal, and only the instances that a change touches are looked at again.
import type { Domain } from '../language/domain.js';
import { placemarkersIn } from '../language/scope.js';
import type { Application, Expression } from '../language/tree.js';
import { conjuncts, mapExpression, subexpressions } from '../language/walk.js';
import { matches, truthOf, unify } from './match.js';
import type { Fact } from './store.js';
import { same, type Value } from './values.js';
import { type Bindings, isFunction, read, type World } from './world.js';

/** An instance of a constraint whose premise holds, and whose conclusion is false or, if not certain, unknown. */
export interface Breach {
  readonly bindings: Bindings;
  readonly certain: boolean;
}

interface Obligation {
  readonly premise: Expression;
  readonly conclusion: Expression;
}

function obligationOf(formula: Expression): Obligation {
  const literal = (value: boolean): Expression => ({ kind: 'literal', value, span: formula.span });
  if (formula.kind === 'binary' && formula.operator === 'implies')
    return { premise: formula.left, conclusion: formula.right };
  if (formula.kind === 'unary' && formula.operator === 'not')
    return { premise: formula.operand, conclusion: literal(false) };
  return { premise: literal(true), conclusion: formula };
}

export const atomsIn = (pattern: Expression): Application[] =>
  subexpressions(pattern).filter((part) => part.kind === 'apply');

/** A participle with an actor and more records what happened, which nothing can undo. */
export const isEvent = (domain: Domain, relation: string, arity: number): boolean =>
  arity > 1 && domain.participles.has(relation);

/** The bindings under which one of these atoms, or a function among them, is about this fact. */
export const seedsOf = <Note>(
  world: World<Note>,
  atoms: readonly Application[],
  { relation, args }: Fact,
  bindings?: Bindings,
): Bindings[] =>
  atoms
    .filter(({ name }) => name === relation)
    .filter((atom) => atom.args.length === args.length || isFunction(world.domain, relation, atom.args.length))
    .flatMap((atom) => unify(world, atom.args, args, bindings) ?? []);

function seedsFor<Note>(world: World<Note>, { premise, conclusion }: Obligation, change: Fact): Bindings[] {
  // `sent(_, x) implies signed(x)` is checked when x is sent, and not again if it stops being signed.
  const momentary = atomsIn(premise).some(({ name, args }) => isEvent(world.domain, name, args.length));
  const universal = new Set(subexpressions(premise).flatMap((part) => ('name' in part ? part.name : [])));
  // A placemarker of the premise hides a named object of that name.
  const markers = new Map(placemarkersIn(premise).map((marker) => [marker.name, marker]));
  const hidden = (part: Expression): Expression => (part.kind === 'name' && markers.get(part.name)) || part;
  const watched = [premise, ...(momentary ? [] : [conclusion])].flatMap((one) => atomsIn(mapExpression(one, hidden)));
  return seedsOf(world, watched, change).map((seed) => new Map([...seed].filter(([name]) => universal.has(name))));
}

/** The breaches of a constraint: all of them, or those in which a changed fact takes part. */
export function breachesOf<Note>(world: World<Note>, formula: Expression, change?: Fact): Breach[] {
  return conjuncts(formula)
    .map(obligationOf)
    .flatMap((obligation) =>
      (change ? seedsFor(world, obligation, change) : [undefined])
        .flatMap((seed) => matches(world, obligation.premise, seed))
        .flatMap((bindings) => {
          const met = truthOf(world, obligation.conclusion, bindings);
          // A limit on a number of things is kept until too many are known.
          const isLimit = subexpressions(obligation.conclusion).some(({ kind }) => kind === 'count');
          return (met ?? isLimit) ? [] : [{ bindings, certain: met === false }];
        }),
    );
}

/** The other values that a single-valued relation has where this fact gives it one, and whether they surely differ. */
export function rivalValues<Note>(world: World<Note>, { relation, args }: Fact): { value: Value; differs: boolean }[] {
  const own = args.at(-1);
  if (own === undefined || !isFunction(world.domain, relation, args.length - 1)) return [];
  return read(world, relation, [...args.slice(0, -1), undefined])
    .flatMap(({ fact, truth }) => (truth ? fact.args.slice(-1) : []))
    .filter((value) => value !== own)
    .map((value) => ({ value, differs: same(value, own) === false }));
}
