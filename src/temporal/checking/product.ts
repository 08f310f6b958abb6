// The product of a system with an automaton, breadth first, so that the first finite run that it accepts is a shortest.
import { spend } from '../../machine/budget.js';
import { counted } from '../../machine/search/walk.js';
import type { Proposition } from '../../machine/spec.js';
import { type Action, LimitReached } from '../../machine/system.js';
import { type Automaton, bitOf, type Letter, SATISFIED } from '../automaton.js';
import type { Node } from './graph.js';
import type { Space, SpaceEdge, SpaceNode } from './space.js';

/** A state of the system, and what the automaton still owes once it has read it. */
export interface Pair<State> extends Node<SpaceEdge<State>> {
  readonly place: SpaceNode<State>;
  readonly owed: bigint;
}

export interface Product<State> {
  /** Nearest first. */
  readonly pairs: readonly Pair<State>[];
  /** The first at which the automaton accepts: whatever follows, or because the system stops there. */
  readonly accepted?: Pair<State>;
  /** Why the search ended early. */
  readonly limit?: LimitReached;
}

/** What a pair costs, in the units of `spend`. */
const PAIR = 100;

export function productOf<State>(
  space: Space<State>,
  automaton: Automaton,
  propositions: readonly Proposition<State>[],
): Product<State> {
  const pairs: Pair<State>[] = [];
  const known = new Map<bigint, Map<SpaceNode<State>, Pair<State>>>();
  const atoms = propositions.map((isTrue, i) => ({ isTrue, bit: bitOf(i) }));
  let accepted: Pair<State> | undefined;

  const letterOf = ({ state }: SpaceNode<State>, action?: Action): Letter =>
    atoms.reduce((letter, { isTrue, bit }) => (isTrue(state, action) ? letter | bit : letter), 0n);

  function pairOf(place: SpaceNode<State>, owed: bigint, arrival?: Pair<State>['arrival']): Pair<State> {
    const byPlace = known.get(owed) ?? new Map<SpaceNode<State>, Pair<State>>();
    let pair = byPlace.get(place);
    if (pair) return pair;
    spend(PAIR);
    if (pairs.length >= space.most) throw new LimitReached(`the limit of ${counted(space.most)} was reached`);
    pair = { place, owed, arrival, depth: arrival ? arrival.from.depth + 1 : 0, edges: [] };
    known.set(owed, byPlace.set(place, pair));
    pairs.push(pair);
    if (owed === SATISFIED) accepted ??= pair;
    return pair;
  }

  try {
    for (const place of space.initial()) {
      for (const { target } of automaton.transitions(automaton.initial, letterOf(place))) pairOf(place, target);
      if (accepted) break;
    }
    for (const from of pairs) {
      if (accepted && accepted.depth <= from.depth) break;
      const steps = space.stepsFrom(from.place);
      if (steps.length === 0 && automaton.acceptsForever(from.owed, letterOf(from.place))) accepted = from;
      if (accepted) continue;
      from.edges = steps.flatMap((label) =>
        automaton
          .transitions(from.owed, letterOf(label.to, label.action))
          .map(({ target, postponed }) => ({ from, to: pairOf(label.to, target, { from, label }), label, postponed })),
      );
    }
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    if (!accepted) return { pairs, limit: error };
  }
  return { pairs, ...(accepted && { accepted }) };
}
