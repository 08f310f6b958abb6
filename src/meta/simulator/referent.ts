// What the terms of a statement stand for, under one reading and under its rivals.

import type { Map as PersistentMap } from 'immutable';
import type { Domain } from '../../language/domain.js';
import { type Expression, type Hole, SOMEONE, THING } from '../../language/tree.js';
import { operandsOf } from '../../language/walk.js';
import { concatenated, product } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import { isAnonymous, labelOf, literalValue, symbolic, type Value } from '../../store/values.js';
import { type Basis, picking, UNCONDITIONAL, union } from '../basis.js';
import type { SimulatedState } from './state.js';

export interface Referent {
  /** One thing, or the members of a group. */
  readonly values: readonly Value[];
  /** All that it stands for under any reading, `values` among them. */
  readonly rivals: readonly Value[];
  readonly basis: Basis;
  /**
   * The picks under which it does not stand for this rival. With three candidates there are two, where `basis` allows
   * only one.
   */
  readonly excluding?: (thing: Value) => Basis;
}

/** The picks under which a referent does not stand for a thing. */
export const excluding = (referent: Referent, thing: Value): Basis => referent.excluding?.(thing) ?? referent.basis;

/** The placemarkers that are bound. */
export type Scope = PersistentMap<string, Referent>;

/** A reading, as the simulator sees it. */
export interface Interpretation {
  meaningOf(hole: Hole): { readonly term: Expression; readonly place: number };
  /** The terms of all its hypotheses, the chosen one included. */
  rivalsOf(hole: Hole): readonly Expression[];
}

/** Where a term is evaluated. */
export interface Site {
  readonly domain: Domain;
  readonly interpretation: Interpretation;
  /** The symbolic objects that turned out to be something else. */
  readonly identities: ReadonlyMap<Value, Value>;
  readonly scope: Scope;
  readonly state: SimulatedState;
  /** Tells apart the anonymous objects of different statements. */
  readonly tag: number;
}

export const exactly = (value: Value, basis = UNCONDITIONAL): Referent => ({ values: [value], rivals: [value], basis });

export const anonymous = (tag: string | number): Referent => exactly(symbolic(SOMEONE, tag));

/** Without `someone`, about whom nothing is ever known. */
export const identified = (referent: Referent): Referent => ({
  ...referent,
  values: referent.values.filter((value) => !isAnonymous(value)),
  rivals: referent.rivals.filter((value) => !isAnonymous(value)),
});

const together = (members: readonly Referent[]): Referent => ({
  values: [...new Set(members.flatMap(({ values }) => values))],
  rivals: [...new Set(members.flatMap(({ rivals }) => rivals))],
  basis: union(members.map(({ basis }) => basis)),
  excluding: (thing) => union(members.map((member) => excluding(member, thing))),
});

/** A new symbolic object, unless its identity has been discovered. */
export function invent({ identities }: Site, label: string, tag: string | number, type: string): Value {
  let value = symbolic(label, tag, type);
  for (let known = identities.get(value); known !== undefined; known = identities.get(value)) value = known;
  return value;
}

function valueFor(site: Site, relation: string, given: readonly Value[]): Referent {
  const beliefs = site.state.store.select(relation, [...given, undefined]);
  const type = site.domain.relations.get(relation)?.types.at(-1) ?? THING;
  const value =
    beliefs.find(({ truth }) => truth)?.fact.args.at(-1) ??
    invent(site, `${relation}(${given.map(labelOf).join(', ')})`, '', type);
  const rivals = [...new Set([value, ...beliefs.flatMap(({ fact }) => fact.args.slice(-1))])];
  return { values: [value], rivals, basis: union(beliefs.map(({ note }) => note.basis)) };
}

function applied(site: Site, relation: string, args: readonly Referent[]): Referent {
  const under = (side: 'values' | 'rivals'): Referent =>
    together(product(args.map((arg) => arg[side])).map((given) => valueFor(site, relation, given)));
  const { values, basis } = under('values');
  return { values, rivals: under('rivals').rivals, basis: union([basis, ...args.map((arg) => arg.basis)]) };
}

const pickedAt = memoised((_: Site) => new Map<number, Referent>());

function pickedAmong(hole: Hole, site: Site): Referent {
  const { term, place } = site.interpretation.meaningOf(hole);
  const all = site.interpretation.rivalsOf(hole).map((rival) => referentOf(rival, site));
  const chosen = all[place] ?? referentOf(term, site);
  if (all.length < 2) return chosen;
  return {
    values: chosen.values,
    rivals: [...new Set(concatenated(all.map(({ rivals }) => rivals)))],
    basis: union([picking(hole.id, [place]), chosen.basis]),
    excluding(thing) {
      const safe = all.map((_, i) => i).filter((i) => i === place || !all[i]?.rivals.includes(thing));
      const own = safe.length < all.length ? picking(hole.id, safe) : UNCONDITIONAL;
      return union([own, excluding(chosen, thing)]);
    },
  };
}

/** Holes have earlier holes among their candidates, so without a memo a chain of them would take exponential time. */
function picked(hole: Hole, site: Site): Referent {
  const rivals = site.interpretation.rivalsOf(hole);
  if (rivals.length === 1 && rivals[0]?.kind === 'name')
    return referentOf(site.interpretation.meaningOf(hole).term, site);
  const known = pickedAt(site);
  const referent = known.get(hole.id) ?? pickedAmong(hole, site);
  known.set(hole.id, referent);
  return referent;
}

export function referentOf(term: Expression, site: Site): Referent {
  const all = (terms: readonly Expression[]): Referent[] => terms.map((one) => referentOf(one, site));
  switch (term.kind) {
    case 'name':
    case 'placemarker':
      return site.scope.get(term.name) ?? (term.name === SOMEONE ? anonymous(site.tag) : exactly(term.name));
    case 'literal':
      return exactly(literalValue(term));
    case 'apply':
      return applied(site, term.name, all(term.args));
    case 'group':
      return together(all(term.members));
    case 'hole':
      return picked(term, site);
    default:
      return anonymous(site.tag);
  }
}

/** The things that an expression speaks of, at any depth. */
export function mentionsIn(expression: Expression, site: Site): Referent[] {
  const within = (parts: readonly Expression[]): Referent[] => parts.flatMap((part) => mentionsIn(part, site));
  if (expression.kind === 'name' || expression.kind === 'placemarker') return [referentOf(expression, site)];
  if (expression.kind !== 'hole') return within(operandsOf(expression));
  const { term } = site.interpretation.meaningOf(expression);
  return [referentOf(expression, site), ...(term.kind === 'apply' ? within(term.args) : [])];
}
