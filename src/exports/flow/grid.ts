// Places a process on a grid of swimlanes. Ranks run with the flow, and each lane has as many tracks as it needs.
// An edge runs only through cells that it has reserved and the gutters between ranks, so it never crosses a node.
import { groupBy } from '../../source/collections.js';
import { type Edge, isActivity, isGateway, type Node, type Process } from './process.js';

export interface Track {
  readonly lane: string;
  /** The ranks that are taken. */
  readonly taken: Set<number>;
}

export interface Cell {
  readonly rank: number;
  readonly track: Track;
}

export interface Route {
  /** Where it runs along the flow. */
  readonly track: Track;
  /** It leaves or enters a gateway by the side, and so needs no gutter there. */
  readonly leavesAside: boolean;
  readonly entersAside: boolean;
}

export interface Grid {
  /** From one side of the diagram to the other. */
  readonly tracks: readonly Track[];
  readonly cells: readonly Cell[];
  readonly routes: readonly Route[];
}

export const UNSTATED = 'Actor not stated';

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);

function tracksFor(lanes: readonly string[]): {
  all: Track[];
  free(lane: string, ranks: readonly number[], liked?: readonly Track[]): Track;
} {
  const all: Track[] = lanes.map((lane) => ({ lane, taken: new Set() }));
  return {
    all,
    free(lane, ranks, liked = []) {
      const own = all.filter((track) => track.lane === lane);
      const found = [...liked, ...own].find(({ taken }) => ranks.every((rank) => !taken.has(rank)));
      const track = found ?? { lane, taken: new Set() };
      if (!found) all.splice(all.findLastIndex((one) => one.lane === lane) + 1, 0, track);
      for (const rank of ranks) track.taken.add(rank);
      return track;
    },
  };
}

const laneOf = (node: Node): string | undefined => node.actor ?? (isActivity(node) ? UNSTATED : undefined);

export function gridOf({ nodes, edges }: Process): Grid {
  const lanes = [...new Set(nodes.flatMap((node) => laneOf(node) ?? []))];
  const tracks = tracksFor(lanes.length > 0 ? lanes : [UNSTATED]);
  const before = groupBy(edges, ({ from, to }) => (from < to ? [to] : []));
  const cells: Cell[] = [];
  const cellAt = (node: number): Cell => cells[node] as Cell;

  nodes.forEach((node, i) => {
    const earlier = (before.get(i) ?? []).map(({ from }) => cellAt(from)).sort((a, b) => b.rank - a.rank);
    const rank = (earlier[0]?.rank ?? -1) + 1;
    // An event or gateway stays with the step before it, and a start with the step after it.
    const lane =
      laneOf(node) ?? earlier[0]?.track.lane ?? nodes.slice(i).map(laneOf).find(Boolean) ?? lanes[0] ?? UNSTATED;
    const liked = isGateway(node) && earlier.length > 1 ? [] : earlier.map(({ track }) => track);
    cells.push({
      rank,
      track: tracks.free(
        lane,
        [rank],
        liked.filter((track) => track.lane === lane),
      ),
    });
  });

  const alongside = edges.map(({ from, to }) => {
    const [source, target] = [cellAt(from), cellAt(to)];
    if (source.rank >= target.rank) return tracks.free(source.track.lane, range(target.rank, source.rank));
    const isFork = isGateway(nodes[from] as Node) && (before.get(to)?.length ?? 0) < 2;
    const liked = isFork ? [target.track, source.track] : [source.track, target.track];
    return tracks.free(source.track.lane, range(source.rank + 1, target.rank - 1), liked);
  });

  const occupied = groupBy(cells, ({ rank }) => [rank]);
  /** Only a gateway's corners are free for edges, and only if no node stands in the way. */
  function isOpenAside(node: number, track: Track, isBack: boolean): boolean {
    const cell = cellAt(node);
    const [own, other] = [tracks.all.indexOf(cell.track), tracks.all.indexOf(track)];
    const isBetween = (one: Cell): boolean =>
      (tracks.all.indexOf(one.track) - own) * (other - tracks.all.indexOf(one.track)) > 0;
    const isClear = (isBack || !track.taken.has(cell.rank)) && !occupied.get(cell.rank)?.some(isBetween);
    return isGateway(nodes[node] as Node) && own !== other && isClear;
  }
  // A fork's corners are for the ways out and a join's for the ways in, so that no line carries both.
  const after = groupBy(edges, ({ from }) => [from]);
  const routes = edges.map(({ from, to }: Edge, i): Route => {
    const [track, isBack] = [alongside[i] as Track, cellAt(from).rank >= cellAt(to).rank];
    const [leavesAside, entersAside] = [
      (after.get(from)?.length ?? 0) > 1 && isOpenAside(from, track, isBack),
      after.get(to)?.length === 1 && isOpenAside(to, track, isBack),
    ];
    if (leavesAside) track.taken.add(cellAt(from).rank);
    if (entersAside) track.taken.add(cellAt(to).rank);
    return { track, leavesAside, entersAside };
  });
  return { tracks: tracks.all, cells, routes };
}
