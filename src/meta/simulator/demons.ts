// A demon is raised by the statement that makes its pattern true.
import type { Domain } from '../../language/domain.js';
import type { Application, Demon } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { uniqueBy } from '../../source/collections.js';
import { atomsIn, seedsOf } from '../../store/constraints.js';
import { matches } from '../../store/match.js';
import type { Bindings } from '../../store/world.js';
import { type Basis, union } from '../basis.js';
import { type BoundPattern, basisOf, claimOf, instancesOf, lookUp } from './claim.js';
import type { Scope, Site } from './referent.js';
import type { Belief, SimulatedState } from './state.js';

/** A demon on the watch, in the scope where it was set. */
export interface Watch {
  readonly demon: Demon;
  readonly scope: Scope;
  readonly trigger: BoundPattern;
  readonly atoms: readonly Application[];
}

export function watchFor(demon: Demon, site: Site): Watch {
  const trigger = claimOf(demon.pattern, site);
  const flags = subexpressions(trigger.pattern).flatMap((part): Application[] =>
    part.kind === 'name' && site.domain.relations.has(part.name)
      ? [{ ...part, kind: 'apply', at: part.span, args: [] }]
      : [],
  );
  return { demon, scope: site.scope, trigger, atoms: [...atomsIn(trigger.pattern), ...flags] };
}

/** The matches of a trigger that a statement's changes complete, and the holes that decide whether there are any. */
export function triggersOf(
  domain: Domain,
  state: SimulatedState,
  { trigger, atoms }: Watch,
  changes: readonly Belief[],
  time: number,
): { readonly matches: readonly Bindings[]; readonly basis: Basis } {
  const touching: Basis[] = [];
  const { answer, basis } = lookUp(domain, state, (world) =>
    changes.flatMap(({ fact, note }) => {
      const seeds = instancesOf(trigger).flatMap((bindings) => seedsOf(world, atoms, fact, bindings));
      if (seeds.length > 0) touching.push(note.basis);
      const isNews = note.origin?.time === time && (note.origin.how === 'done' || note.origin.how === 'awaited');
      return isNews ? seeds.flatMap((seed) => matches(world, trigger.pattern, seed)) : [];
    }),
  );
  return {
    matches: uniqueBy(answer, (bindings) => [...bindings].sort().join()),
    basis: union([basis, basisOf(trigger), ...touching]),
  };
}
