// A drawing has a node for every node of its flow graph. A diagram wants only the gateways that do something.
import { groupBy, uniqueBy } from '../../source/collections.js';
import { JUNCTION } from './figures.js';
import { type Edge, isGateway, type Node, type Process } from './process.js';

/** Drops the gateways with one way in and one way out, and runs junctions that follow each other into one. */
function withoutIdleGateways({ name, nodes, edges: all }: Process): Process {
  // Two empty options of one choice are one way.
  const edges = uniqueBy(all, ({ from, to, label }) => `${from} ${to} ${label}`);
  const [into, outOf] = [groupBy(edges, ({ to }) => [to]), groupBy(edges, ({ from }) => [from])];
  const onlyWayOut = (i: number): Edge | undefined => (outOf.get(i)?.length === 1 ? outOf.get(i)?.[0] : undefined);
  function isIdle(node: Node, i: number): boolean {
    const next = onlyWayOut(i)?.to;
    if (next === undefined || next === i || !isGateway(node)) return false;
    const joinsNext = node === JUNCTION && nodes[next] === JUNCTION && next > i && into.get(next)?.length !== 1;
    return into.get(i)?.length === 1 || joinsNext;
  }
  const kept = nodes.flatMap((node, i) => (isIdle(node, i) ? [] : i));
  if (kept.length === nodes.length) return { name, nodes, edges };
  const renumbered = new Map(kept.map((old, i) => [old, i]));
  const target = ({ to }: Edge): number => renumbered.get(to) ?? target(onlyWayOut(to) as Edge);
  return withoutIdleGateways({
    name,
    nodes: nodes.filter((_, i) => renumbered.has(i)),
    edges: edges.flatMap((edge) => {
      const from = renumbered.get(edge.from);
      return from === undefined ? [] : { ...edge, from, to: target(edge) };
    }),
  });
}

/** Several ways into a node meet at a junction first, unless the node is there to join them. */
function withJunctions({ name, nodes, edges }: Process): Process {
  const into = groupBy(edges, ({ to }) => [to]);
  const needsOne = (node: Node, i: number): boolean =>
    (into.get(i)?.length ?? 0) > 1 && node !== JUNCTION && (node.shape !== 'parallel' || node.span !== undefined);
  const all: Node[] = [];
  const places = nodes.map((node, i) => ({
    entry: all.length,
    exit: all.push(...(needsOne(node, i) ? [JUNCTION, node] : [node])) - 1,
  }));
  const moved = edges.map((edge) => ({ ...edge, from: places[edge.from]?.exit ?? 0, to: places[edge.to]?.entry ?? 0 }));
  const added = places.flatMap(({ entry, exit }) => (entry === exit ? [] : { from: entry, to: exit }));
  return { name, nodes: all, edges: [...moved, ...added].sort((a, b) => a.from - b.from) };
}

export const simplifyProcess = (process: Process): Process => withoutIdleGateways(withJunctions(process));
