import { groupBy, uniqueBy } from '../../meta/collections.js';
import { type Edge, isGateway, type Process } from './process.js';

/** Drops the gateways with one way in and one way out, such as a label that nothing jumps to. */
export function withoutIdleGateways({ name, nodes, edges: all }: Process): Process {
  // Two empty options of one choice are one way.
  const edges = uniqueBy(all, ({ from, to, condition }) => `${from} ${to} ${condition}`);
  const [into, outOf] = [groupBy(edges, ({ to }) => [to]), groupBy(edges, ({ from }) => [from])];
  const kept = nodes.flatMap((node, i) =>
    isGateway(node) && into.get(i)?.length === 1 && outOf.get(i)?.length === 1 ? [] : i,
  );
  if (kept.length === nodes.length) return { name, nodes, edges };
  const renumbered = new Map(kept.map((old, i) => [old, i]));
  const target = ({ to }: Edge): number => renumbered.get(to) ?? target(outOf.get(to)?.[0] as Edge);
  return withoutIdleGateways({
    name,
    nodes: nodes.filter((_, i) => renumbered.has(i)),
    edges: edges.flatMap((edge) => {
      const from = renumbered.get(edge.from);
      return from === undefined ? [] : { ...edge, from, to: target(edge) };
    }),
  });
}
