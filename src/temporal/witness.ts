// Traces that meet a formula, found as accepted lassos of its automaton.

import { counted } from '../machine/search/walk.js';
import { LimitReached } from '../machine/system.js';
import { Automaton, hasBit, type Letter } from './automaton.js';
import { entrance, fairComponents, fairCycle, NO_DEMANDS } from './checking/cycles.js';
import { type Node, pathTo } from './checking/graph.js';
import { holds } from './evaluate.js';
import { always, and, atom, atomsOf, eventually, type Formula, mapAtoms, not } from './formula.js';
import { shortestLasso } from './lasso.js';
import type { Trace } from './trace.js';
import { triggersOf } from './triggers.js';

const MOST_STATES = 20_000;

function nodesOf(automaton: Automaton): Set<Node<Letter>> {
  const nodes = new Map<bigint, Node<Letter>>([[automaton.initial, { edges: [], arrival: undefined, depth: 0 }]]);
  for (const [state, from] of nodes) {
    if (nodes.size >= MOST_STATES) throw new LimitReached(`the limit of ${counted(MOST_STATES)} was reached`);
    from.edges = automaton.transitions(state).map(({ asserted: label, target, postponed }) => {
      const to = nodes.get(target) ?? { edges: [], arrival: { from, label }, depth: from.depth + 1 };
      nodes.set(target, to);
      return { from, to, label, postponed };
    });
  }
  return new Set(nodes.values());
}

/** The traces that have one state fewer, or one proposition fewer in some state. */
function* smaller({ states, loop }: Trace): Iterable<Trace> {
  for (const i of states.keys())
    if (i < loop || loop < states.length - 1) yield { states: states.toSpliced(i, 1), loop: loop - Number(i < loop) };
  for (const [i, names] of states.entries())
    for (const j of names.keys()) yield { states: states.with(i, names.toSpliced(j, 1)), loop };
}

function shrink(trace: Trace, formula: Formula): Trace {
  for (const one of smaller(trace)) if (holds(formula, one)) return shrink(one, formula);
  return shortestLasso(trace, (a, b) => `${a}` === `${b}`);
}

/** A small trace that meets the formula, if any does. Throws `LimitReached` if the formula is too large to tell. */
export function witnessOf(formula: Formula): Trace | undefined {
  const names = atomsOf(formula);
  const automaton = new Automaton(mapAtoms(formula, (name) => names.indexOf(name)));
  const door = entrance(fairComponents<Letter>(nodesOf(automaton), NO_DEMANDS));
  if (!door) return undefined;
  const stem = pathTo(door.node).labels;
  const letters = stem.concat(fairCycle<Letter>(door.node, door.component, NO_DEMANDS));
  const states = letters.map((letter) => names.filter((_, i) => hasBit(letter, i)));
  return shrink({ states, loop: stem.length }, formula);
}

/** A trace on which two formulas differ, unless they are equivalent. */
export const differenceOf = (a: Formula, b: Formula): Trace | undefined =>
  witnessOf(and(a, not(b))) ?? witnessOf(and(b, not(a)));

/** With more atoms, the preferences below make the automaton too large. */
const FEW_ATOMS = 5;

/** What makes an example easy to read: every proposition occurs, one at a time, and in the end none does. */
function preferencesFor(formula: Formula): Formula[] {
  const atoms = atomsOf(formula).map(atom);
  if (atoms.length > FEW_ATOMS) return [];
  return [
    and(...atoms.map(eventually)),
    always(and(...atoms.flatMap((a, i) => atoms.slice(0, i).map((b) => not(and(a, b)))))),
    eventually(always(and(...atoms.map(not)))),
  ];
}

function clearestWitness(formula: Formula, wishes: readonly Formula[]): Trace | undefined {
  let [wanted, best] = [formula, witnessOf(formula)];
  for (const wish of best ? wishes : []) {
    const better = witnessOf(and(wanted, wish));
    if (better) [wanted, best] = [and(wanted, wish), better];
  }
  return best;
}

export interface Examples {
  /** Undefined if the formula is a contradiction. */
  readonly meets: Trace | undefined;
  /** Undefined if it is a tautology. */
  readonly breaks: Trace | undefined;
}

export const examplesOf = (formula: Formula): Examples => ({
  meets: clearestWitness(formula, [...triggersOf(formula).map(({ idle }) => not(idle)), ...preferencesFor(formula)]),
  breaks: clearestWitness(not(formula), preferencesFor(formula)),
});
