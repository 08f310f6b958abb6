// A pattern whose terms have been given their referents, and what a state says about it.

import type { Domain } from '../../language/domain.js';
import { type Expression, SOMEONE } from '../../language/tree.js';
import { mapExpression, subexpressions } from '../../language/walk.js';
import { product } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import { truthOf } from '../../store/match.js';
import type { Template } from '../../store/store.js';
import { allOf, type Truth } from '../../store/values.js';
import type { Bindings, World } from '../../store/world.js';
import { type Basis, union } from '../basis.js';
import { type Referent, referentOf, type Scope, type Site } from './referent.js';
import { type Belief, MADE, type Provenance, type SimulatedState } from './state.js';

export interface BoundPattern {
  /** It has a name in place of each hole and group. */
  readonly pattern: Expression;
  readonly roles: ReadonlyMap<string, Referent>;
}

const freeNames = memoised((pattern: Expression): string[] => {
  const parts = subexpressions(pattern);
  const rebound = new Set(parts.flatMap((part) => (part.kind === 'placemarker' ? part.name : [])));
  return parts.flatMap((part) => (part.kind === 'name' && !rebound.has(part.name) ? part.name : []));
});

/** A pattern without holes, such as a routine's condition, about the things in a scope. */
export function claimAbout(pattern: Expression, scope: Scope): BoundPattern {
  const roles = new Map<string, Referent>();
  for (const name of freeNames(pattern)) {
    const referent = scope.get(name);
    if (referent) roles.set(name, referent);
  }
  return { pattern, roles };
}

export function claimOf(pattern: Expression, site: Site): BoundPattern {
  let { scope } = site;
  const named = mapExpression(pattern, (part) => {
    if (part.kind !== 'hole' && part.kind !== 'group' && !(part.kind === 'name' && part.name === SOMEONE)) return part;
    const name = `?${scope.size}`;
    scope = scope.set(name, referentOf(part, { ...site, scope }));
    return { kind: 'name', name, span: part.span };
  });
  return claimAbout(named, scope);
}

/** A claim about a group is a claim about each member. */
export const instancesOf = ({ roles }: BoundPattern): Bindings[] =>
  product([...roles].map(([name, { values }]) => values.map((value) => [name, value] as const))).map(
    (pairs) => new Map(pairs),
  );

export const basisOf = ({ roles }: BoundPattern): Basis => union([...roles.values()].map(({ basis }) => basis));

/** The answer to a question about a state, and the beliefs that were consulted for it. */
export interface Lookup<Answer> {
  readonly answer: Answer;
  readonly evidence: readonly Belief[];
  readonly basis: Basis;
}

/**
 * @param closedOnMade Whether a thing that the program made is in no state that the program did not put it in: a letter
 * that was just written is not signed. That is fair to hold against a requirement, but not against a test, since
 * texts leave steps out.
 */
export function lookUp<Answer>(
  domain: Domain,
  { store }: SimulatedState,
  ask: (world: World<Provenance>) => Answer,
  closedOnMade = false,
): Lookup<Answer> {
  const evidence: Belief[] = [];
  const isUntouched = (relation: string, [thing, ...rest]: Template): boolean => {
    if (thing === undefined || rest.length > 0 || !domain.participles.has(relation)) return false;
    if (domain.relations.get(relation)?.input) return false;
    const made = store.get({ relation: MADE, args: [thing] });
    if (made) evidence.push(made);
    return made?.truth === true && !store.get({ relation, args: [thing] })?.note.cases.length;
  };
  const closed = closedOnMade ? isUntouched : () => false;
  const answer = ask({ store, domain, closed, onRead: (belief) => evidence.push(belief) });
  return { answer, evidence, basis: union(evidence.map(({ note }) => note.basis)) };
}

/** Whether a claim holds. One that is only about `someone` does. */
export function truthIn(
  domain: Domain,
  state: SimulatedState,
  claim: BoundPattern,
  closedOnMade = false,
): Lookup<Truth> {
  const ask = (world: World<Provenance>): Truth =>
    allOf(instancesOf(claim).map((bindings) => truthOf(world, claim.pattern, bindings)));
  const lookup = lookUp(domain, state, ask, closedOnMade);
  return { ...lookup, basis: union([lookup.basis, basisOf(claim)]) };
}
