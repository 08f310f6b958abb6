// The explored part of a product or an automaton, and the paths through it.
import { spend } from '../../machine/budget.js';

export interface Edge<Label> {
  readonly from: Node<Label>;
  readonly to: Node<Label>;
  readonly label: Label;
  /** The untils that it puts off. */
  readonly postponed: bigint;
}

export interface Node<Label> {
  /** Empty until it is expanded. */
  edges: readonly Edge<Label>[];
  /** The last edge of a shortest path to it. */
  readonly arrival: { readonly from: Node<Label>; readonly label: Label } | undefined;
  readonly depth: number;
}

/** The labels of a shortest path to a node, and where that starts. */
export function pathTo<Label>(node: Node<Label>): { start: Node<Label>; labels: Label[] } {
  const labels: Label[] = [];
  let start = node;
  for (; start.arrival; start = start.arrival.from) labels.push(start.arrival.label);
  return { start, labels: labels.reverse() };
}

/** The strongly connected components among these nodes that hold a cycle, by Tarjan's algorithm without recursion. */
export function cyclicComponents<Label>(nodes: ReadonlySet<Node<Label>>): Set<Node<Label>>[] {
  const components: Set<Node<Label>>[] = [];
  /** A node's place on `open`, or infinity once its component is closed. */
  const places = new Map<Node<Label>, number>();
  const open: Node<Label>[] = [];
  const calls: { readonly node: Node<Label>; readonly place: number; edge: number; lowest: number }[] = [];
  const enter = (node: Node<Label>): void => {
    spend(20);
    places.set(node, open.length);
    calls.push({ node, place: open.length, edge: 0, lowest: open.length });
    open.push(node);
  };
  for (const root of nodes) {
    if (!places.has(root)) enter(root);
    for (let call = calls.at(-1); call; call = calls.at(-1)) {
      const { node, place, lowest } = call;
      const to = node.edges[call.edge++]?.to;
      if (to) {
        const seen = places.get(to);
        if (seen !== undefined) call.lowest = Math.min(lowest, seen);
        else if (nodes.has(to)) enter(to);
        continue;
      }
      calls.pop();
      const caller = calls.at(-1);
      if (caller) caller.lowest = Math.min(caller.lowest, lowest);
      if (lowest < place) continue;
      const members = open.splice(place);
      for (const member of members) places.set(member, Number.POSITIVE_INFINITY);
      if (members.length > 1 || node.edges.some((edge) => edge.to === node)) components.push(new Set(members));
    }
  }
  return components;
}

/** A shortest path within some nodes that ends with a wanted edge. There must be one. */
export function nearest<Label>(
  start: Node<Label>,
  within: ReadonlySet<Node<Label>>,
  isWanted: (edge: Edge<Label>) => boolean,
): Edge<Label>[] {
  const arrivals = new Map<Node<Label>, Edge<Label> | undefined>([[start, undefined]]);
  for (const node of arrivals.keys()) {
    for (const edge of node.edges.filter(({ to }) => within.has(to))) {
      if (!arrivals.has(edge.to)) arrivals.set(edge.to, edge);
      if (!isWanted(edge)) continue;
      const path = [edge];
      for (let back = arrivals.get(node); back; back = arrivals.get(back.from)) path.push(back);
      return path.reverse();
    }
  }
  throw new Error('a component lacks the edge that made it accepting');
}
