// Cycles that a Büchi automaton accepts, and that are fair to every action.
import { cyclicComponents, type Edge, type Node, nearest } from './graph.js';

/**
 * `weak`: an action that stays enabled is taken in the end. `strong`: so is one that is enabled again and again.
 * `none`: any action may be put off for ever.
 */
export type Fairness = 'none' | 'weak' | 'strong';

export type ActionKey = number | string;

export interface FairnessDemands<Label> {
  readonly fairness: Fairness;
  /** The action that an edge takes. */
  taken(label: Label): ActionKey;
  /** The actions that are enabled where it starts. */
  enabled(label: Label): readonly ActionKey[];
}

export const NO_DEMANDS: FairnessDemands<unknown> = { fairness: 'none', taken: () => 0, enabled: () => [] };

/** The actions to which it would be unfair to repeat these steps for ever. */
export function starvedActions<Label>(
  steps: readonly Label[],
  { fairness, taken, enabled }: FairnessDemands<Label>,
): Set<ActionKey> {
  const [first] = steps;
  if (fairness === 'none' || first === undefined) return new Set();
  const owed = new Set(
    fairness === 'strong'
      ? steps.flatMap(enabled)
      : enabled(first).filter((key) => steps.every((step) => enabled(step).includes(key))),
  );
  for (const step of steps) owed.delete(taken(step));
  return owed;
}

const alwaysPostponed = (edges: readonly Edge<unknown>[]): bigint =>
  edges.reduce((all, { postponed }) => all & postponed, -1n);

const labelsOf = <Label>(edges: readonly Edge<Label>[]): Label[] => edges.map(({ label }) => label);

/** The largest sets of nodes in which a tour of every edge is accepted and fair. */
export function fairComponents<Label>(
  nodes: ReadonlySet<Node<Label>>,
  duties: FairnessDemands<Label>,
): Set<Node<Label>>[] {
  return cyclicComponents(nodes).flatMap((component) => {
    const edges = [...component].flatMap((node) => node.edges.filter(({ to }) => component.has(to)));
    if (alwaysPostponed(edges) !== 0n) return [];
    const owed = starvedActions(labelsOf(edges), duties);
    if (owed.size === 0) return [component];
    // A smaller cycle may still keep clear of the states in which those actions are enabled.
    const clear = edges.filter(({ label }) => !duties.enabled(label).some((key) => owed.has(key)));
    return fairComponents(new Set(clear.map(({ from }) => from)), duties);
  });
}

/**
 * A fair, accepted cycle through a node of such a component, built by going each time to the nearest edge that meets an
 * open until or fairness demand.
 */
export function fairCycle<Label>(
  start: Node<Label>,
  component: ReadonlySet<Node<Label>>,
  duties: FairnessDemands<Label>,
): Label[] {
  let cycle: Edge<Label>[] = [];
  for (;;) {
    const here = cycle.at(-1)?.to ?? start;
    const waiting = alwaysPostponed(cycle);
    const owed = [...starvedActions(labelsOf(cycle), duties)];
    const isSettled = waiting === 0n && owed.length === 0;
    if (isSettled && here === start) return labelsOf(cycle);
    const pays = ({ postponed, label }: Edge<Label>): boolean =>
      (waiting & postponed) !== waiting ||
      owed.includes(duties.taken(label)) ||
      (duties.fairness === 'weak' && owed.some((key) => !duties.enabled(label).includes(key)));
    cycle = cycle.concat(nearest(here, component, isSettled ? ({ to }) => to === start : pays));
  }
}

/** The node of these components that is nearest to the start, and its component. */
export function entrance<Label>(
  components: readonly ReadonlySet<Node<Label>>[],
): { node: Node<Label>; component: ReadonlySet<Node<Label>> } | undefined {
  let best: ReturnType<typeof entrance<Label>>;
  for (const component of components)
    for (const node of component) if (!best || node.depth < best.node.depth) best = { node, component };
  return best;
}
