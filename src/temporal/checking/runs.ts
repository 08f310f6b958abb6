// Searches a system for a shortest fair run that meets a formula.
import type { Proposition } from '../../machine/spec.js';
import { type Action, actionKey, type LimitReached } from '../../machine/system.js';
import { Automaton, SATISFIED } from '../automaton.js';
import { evaluator } from '../evaluate.js';
import { atomsOf, type Formula, mapAtoms } from '../formula.js';
import { type Lasso, shortestLasso } from '../lasso.js';
import { entrance, type Fairness, type FairnessDemands, fairComponents, fairCycle, starvedActions } from './cycles.js';
import { type Node, pathTo } from './graph.js';
import { type Pair, productOf } from './product.js';
import type { Space, SpaceEdge, SpaceNode } from './space.js';

export interface Run<State> {
  readonly start: SpaceNode<State>;
  readonly steps: readonly SpaceEdge<State>[];
  /** The steps from this index on repeat; at their length, the system has stopped. Without it, anything may follow. */
  readonly loop?: number;
}

/** What a run passes through: each state, with the action that led to it. */
export function positionsOf<State>({ start, steps, loop }: Run<State>): Lasso<{ state: State; action?: Action }> {
  const states = [{ state: start.state }, ...steps.map(({ to, action }) => ({ state: to.state, action }))];
  if (loop !== undefined && loop < steps.length) return { states, loop: loop + 1 };
  return { states: [...states, { state: (steps.at(-1)?.to ?? start).state }], loop: states.length };
}

export const valuesAlong = <State>(run: Run<State>): ((formula: Formula<Proposition<State>>) => readonly boolean[]) =>
  evaluator(positionsOf(run), ({ state, action }, isTrue: Proposition<State>) => isTrue(state, action));

function runTo<State>(node: Node<SpaceEdge<State>>, cycle?: readonly SpaceEdge<State>[]): Run<State> {
  const { start, labels } = pathTo(node);
  const { place } = start as Pair<State>;
  if (!cycle?.length) return { start: place, steps: labels, ...(cycle && { loop: labels.length }) };
  const { states, loop } = shortestLasso({ states: labels.concat(cycle), loop: labels.length }, Object.is);
  return { start: place, steps: states, loop };
}

/** Finding the very shortest fair lasso is NP-hard, so the search for a shorter one takes only this many steps. */
const SHORTENING_STEPS = 100_000;

/** Tries the cycles of the system among some places, from the nearest pairs on, for a lasso shorter than the one found. */
function shortenLasso<State>(
  found: Run<State>,
  starts: readonly Pair<State>[],
  among: ReadonlySet<SpaceNode<State>>,
  isWanted: (run: Run<State>) => boolean,
): Run<State> {
  let [best, budget] = [found, SHORTENING_STEPS];
  for (const start of starts.filter(({ place }) => among.has(place))) {
    const paths: (readonly SpaceEdge<State>[])[] = [[]];
    for (const path of paths) {
      for (const step of (path.at(-1)?.to ?? start.place).steps ?? []) {
        if (start.depth + path.length + 1 >= best.steps.length || !among.has(step.to)) continue;
        budget -= path.length + 1;
        if (budget < 0) return best;
        const longer = [...path, step];
        const run = step.to === start.place ? runTo(start, longer) : undefined;
        budget -= run?.steps.length ?? 0;
        if (run && isWanted(run)) best = run;
        paths.push(longer);
      }
    }
  }
  return best;
}

/** A run that is settled after finitely many steps comes before one that loops. */
export function findRun<State>(
  space: Space<State>,
  formula: Formula<Proposition<State>>,
  fairness: Fairness,
): { run?: Run<State>; limit?: LimitReached } {
  const atoms = atomsOf(formula);
  const automaton = new Automaton(mapAtoms(formula, (one) => atoms.indexOf(one)));
  const { pairs, accepted, limit } = productOf(space, automaton, atoms);
  if (accepted) return { run: runTo(accepted, accepted.owed === SATISFIED ? undefined : []) };
  const duties: FairnessDemands<SpaceEdge<State>> = {
    fairness,
    taken: ({ action }) => actionKey(action),
    enabled: ({ enabled }) => enabled,
  };
  const components = fairComponents(new Set(pairs), duties);
  const door = entrance(components);
  if (!door) return limit ? { limit } : {};
  const among = new Set(components.flatMap((all) => [...all].map((pair) => (pair as Pair<State>).place)));
  const isWanted = (run: Run<State>): boolean =>
    starvedActions(run.steps.slice(run.loop), duties).size === 0 && valuesAlong(run)(formula)[0] === true;
  return { run: shortenLasso(runTo(door.node, fairCycle(door.node, door.component, duties)), pairs, among, isWanted) };
}
