// What the terms of a statement stand for, under one reading and under its rivals.
import type { Map as PersistentMap } from 'immutable';
import type { Domain } from '../../language/domain.js';
import { type Expression, type Hole, SOMEONE, THING } from '../../language/tree.js';
import { operandsOf } from '../../language/walk.js';
import { isAnonymous, labelOf, literalValue, symbolic, type Value } from '../../store/values.js';
import { type Basis, UNCONDITIONAL, union } from '../basis.js';
import type { State } from './state.js';

export interface Referent {
  /** One thing, or the members of a group. */
  readonly values: readonly Value[];
  /** All that it stands for under any reading, `values` among them. */
  readonly rivals: readonly Value[];
  readonly basis: Basis;
}

/** The placemarkers that are bound. */
export type Scope = PersistentMap<string, Referent>;

/** A reading, as the simulator sees it. */
export interface Interpretation {
  meaningOf(hole: Hole): { readonly term: Expression; readonly basis: Basis };
  rivalsOf(hole: Hole): readonly Expression[];
}

/** Where a term is evaluated. */
export interface Site {
  readonly domain: Domain;
  readonly interpretation: Interpretation;
  /** The symbolic objects that turned out to be something else. */
  readonly identities: ReadonlyMap<Value, Value>;
  readonly scope: Scope;
  readonly state: State;
  /** Tells apart the anonymous objects of different statements. */
  readonly tag: number;
}

export const exactly = (value: Value, basis = UNCONDITIONAL): Referent => ({ values: [value], rivals: [value], basis });

export const anonymous = (tag: string | number): Referent => exactly(symbolic(SOMEONE, tag));

/** Nothing is ever known about `someone`, so a condition on it has no instance. */
export const identified = (referent: Referent): Referent => ({
  ...referent,
  values: referent.values.filter((value) => !isAnonymous(value)),
});

/** A new symbolic object, unless its identity has been discovered. */
export function invent({ identities }: Site, label: string, tag: string | number, type: string): Value {
  let value = symbolic(label, tag, type);
  for (let known = identities.get(value); known !== undefined; known = identities.get(value)) value = known;
  return value;
}

function applied(site: Site, relation: string, args: readonly Referent[]): Referent {
  const given = args.flatMap(({ values }) => values.slice(0, 1));
  const beliefs = site.state.store.select(relation, [...given, undefined]);
  const type = site.domain.relations.get(relation)?.types.at(-1) ?? THING;
  const value =
    beliefs.find(({ truth }) => truth)?.fact.args.at(-1) ??
    invent(site, `${relation}(${given.map(labelOf).join(', ')})`, '', type);
  return exactly(value, union([...args.map(({ basis }) => basis), ...beliefs.map(({ note }) => note.basis)]));
}

export function referentOf(term: Expression, site: Site): Referent {
  const all = (terms: readonly Expression[]): Referent[] => terms.map((one) => referentOf(one, site));
  switch (term.kind) {
    case 'name':
    case 'placemarker':
      return site.scope.get(term.name) ?? (term.name === SOMEONE ? anonymous(site.tag) : exactly(term.name));
    case 'literal':
      return exactly(literalValue(term.value));
    case 'apply':
      return applied(site, term.name, all(term.args));
    case 'group': {
      const members = all(term.members);
      return {
        values: [...new Set(members.flatMap(({ values }) => values))],
        rivals: [...new Set(members.flatMap(({ rivals }) => rivals))],
        basis: union(members.map(({ basis }) => basis)),
      };
    }
    case 'hole': {
      const meaning = site.interpretation.meaningOf(term);
      const chosen = referentOf(meaning.term, site);
      if (meaning.basis.length === 0) return chosen;
      const rivals = [chosen, ...all(site.interpretation.rivalsOf(term))].flatMap((rival) => rival.rivals);
      return { values: chosen.values, rivals: [...new Set(rivals)], basis: union([meaning.basis, chosen.basis]) };
    }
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
