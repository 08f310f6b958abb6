// Turns a grid into coordinates for BPMN, with the flow running across the page.
import { groupBy } from '../../source/collections.js';
import { type Cell, gridOf, type Route, type Track } from './grid.js';
import { type Edge, isActivity, isGateway, type Node, type Process } from './process.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Path {
  readonly points: readonly Point[];
  /** Where it has parted from the other edges of its gateway, and so where its label belongs. */
  readonly parting: Point;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly lanes: readonly (Box & { readonly name: string })[];
  /** By the index of the node, and of the edge. */
  readonly boxes: readonly Box[];
  readonly paths: readonly Path[];
}

/** Lengths with the flow and across it. */
type Extent = readonly [along: number, across: number];

export interface Metrics {
  readonly cell: Extent;
  readonly activity: Extent;
  readonly gateway: number;
  readonly event: number;
  readonly gutter: number;
  /** The room for the lanes' names. */
  readonly heading: number;
}

const point = ([x, y]: Extent): Point => ({ x, y });
const box = ([x, y]: Extent, [width, height]: Extent): Box => ({ x, y, width, height });

/** A track that holds only edges. */
const NARROW = 28;
/** Between edges in one gutter. */
const APART = 7;

export function layoutOf(process: Process, metrics: Metrics): Layout {
  const { nodes, edges } = process;
  const { tracks, cells, routes } = gridOf(process);
  const {
    cell: [long, wide],
    gutter,
    heading,
  } = metrics;
  const settled = new Set(cells.map(({ track }) => track));
  const bands = new Map<Track, Extent>();
  let breadth = 0;
  for (const track of tracks) {
    const start = breadth;
    breadth += settled.has(track) ? wide : NARROW;
    bands.set(track, [start, breadth]);
  }
  const band = (track?: Track): Extent => (track && bands.get(track)) ?? [0, 0];
  const middleOf = (track: Track): number => (band(track)[0] + band(track)[1]) / 2;
  const gutterBefore = (rank: number): number => heading + gutter / 2 + rank * (long + gutter);
  const centreOf = ({ rank, track }: Cell): Extent => [gutterBefore(rank) + (gutter + long) / 2, middleOf(track)];
  const sizeOf = (node: Node): Extent => {
    const side = isGateway(node) ? metrics.gateway : metrics.event;
    return isActivity(node) ? metrics.activity : [side, side];
  };

  // Edges of one node share a line in a gutter. Those of different nodes must not, or they would seem to meet.
  const sharing = new Map<number, string[]>();
  function lineIn(rank: number, owner: string): number {
    const owners = sharing.get(rank) ?? [];
    sharing.set(rank, owners.includes(owner) ? owners : [...owners, owner]);
    const turn = (sharing.get(rank) ?? []).indexOf(owner);
    return gutterBefore(rank) + (((turn % 2 ? 1 : -1) * Math.ceil(turn / 2) * APART) % (gutter / 2));
  }

  /** From a node to its edge's track. `way` is 1 where the edge leaves the node, and -1 where it enters. */
  function stub(node: number, track: Track, isAside: boolean, way: 1 | -1): Extent[] {
    const cell = cells[node] as Cell;
    const [[along, across], [length, width], to] = [centreOf(cell), sizeOf(nodes[node] as Node), middleOf(track)];
    if (isAside)
      return [
        [along, across + (Math.sign(to - across) * width) / 2],
        [along, to],
      ];
    const port: Extent = [along + (way * length) / 2, across];
    if (to === across) return [port];
    const line = lineIn(cell.rank + Math.max(0, way), `${node}`);
    return [port, [line, across], [line, to]];
  }
  /** The escapes of a call leave by its side, one behind the other. */
  function escapeStub(edge: Edge, track: Track): Extent[] {
    const cell = cells[edge.from] as Cell;
    const [[along, across], [length, width]] = [centreOf(cell), metrics.activity];
    const siblings = edges.filter(({ from, isEscape }) => from === edge.from && isEscape);
    const turn = siblings.indexOf(edge);
    const start = along + length / 2 - ((turn + 0.5) * length) / Math.max(3, siblings.length);
    const aside = across + width / 2 + ((wide - width) / 2) * (0.7 + (0.25 * turn) / siblings.length);
    const line = lineIn(cell.rank + 1, `${edge.from} ${turn}`);
    return [
      [start, across + width / 2],
      [start, aside],
      [line, aside],
      [line, middleOf(track)],
    ];
  }
  function pathOf(edge: Edge, { track, leavesAside, entersAside }: Route): Path {
    const out = (edge.isEscape ? escapeStub(edge, track) : stub(edge.from, track, leavesAside, 1)).map(point);
    const into = stub(edge.to, track, entersAside, -1).map(point);
    return { points: [...out, ...into.reverse()], parting: out.at(-1) as Point };
  }

  const length = gutterBefore(cells.reduce((most, { rank }) => Math.max(most, rank), 0) + 1) + gutter / 2;
  const { width, height } = box([0, 0], [length, breadth]);
  return {
    width,
    height,
    lanes: [...groupBy(tracks, ({ lane }) => [lane])].map(([name, own]) => {
      const [start, end] = [band(own[0])[0], band(own.at(-1))[1]];
      return { name, ...box([0, start], [length, end - start]) };
    }),
    boxes: nodes.map((node, i) => {
      const [[along, across], size] = [centreOf(cells[i] as Cell), sizeOf(node)];
      return box([along - size[0] / 2, across - size[1] / 2], size);
    }),
    paths: edges.map((edge, i) => pathOf(edge, routes[i] as Route)),
  };
}
