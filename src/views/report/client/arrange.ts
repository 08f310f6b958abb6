// Where the parts of a diagram go. The browser measures every label, and dagre makes room for it.
import { Graph, layout } from '@dagrejs/dagre';
import type { Box, Point } from '../../../exports/flow/layout.js';
import type { Process } from '../../../exports/flow/process.js';

/** Some words, as the class of their element and its lines: a step has its actor above its label. */
export interface Caption {
  readonly className: string;
  readonly lead?: string;
  readonly text: string;
}

interface Path {
  readonly points: readonly Point[];
  readonly label?: Box;
}

export interface Arrangement {
  readonly frame: Box;
  /** By the index of the node, and of the edge. */
  readonly boxes: readonly Box[];
  readonly paths: readonly Path[];
}

type Size = Pick<Box, 'width' | 'height'>;

/** Text that is scaled may come out a little wider than it was measured. */
const SLACK = 3;

function sizesOf(captions: readonly (Caption | undefined)[]): Size[] {
  const element = (tag: string, textContent = '', className = ''): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent, className });
  const ruler = document.body.appendChild(element('div', '', 'ruler'));
  const elements = captions.map((caption) => {
    if (!caption) return undefined;
    const box = ruler.appendChild(element('div', '', caption.className));
    box.append(...(caption.lead ? [element('b', caption.lead)] : []), element('span', caption.text));
    return box;
  });
  const sizes = elements.map((one) => ({
    width: one ? one.offsetWidth + SLACK : 0,
    height: one ? one.offsetHeight + SLACK : 0,
  }));
  ruler.remove();
  return sizes;
}

/** dagre slows down badly on thousands of nodes, so a long process is laid out in chunks of at least this many. */
const CHUNK_NODES = 60;
const GAP = 24;
const MARGIN = 12;

/** The first node of each chunk. A chunk begins only where a single plain edge joins it to the one before. */
function chunkStarts({ nodes, edges }: Process): number[] {
  const spanned = nodes.map(() => false);
  for (const { from, to, label } of edges)
    if (label || to !== from + 1) spanned.fill(true, Math.min(from, to) + 1, Math.max(from, to) + 1);
  const starts = [0];
  for (const [i, isSpanned] of spanned.entries())
    if (!isSpanned && i - (starts.at(-1) ?? 0) >= CHUNK_NODES) starts.push(i);
  return starts;
}

export function arrange(
  process: Process,
  ofNodes: readonly Caption[],
  ofEdges: readonly (Caption | undefined)[],
): Arrangement {
  const [sizes, labels, starts] = [sizesOf(ofNodes), sizesOf(ofEdges), chunkStarts(process)];
  const boxes: Box[] = [];
  const routes = new Map<number, Path>();
  const centreOf = ({ x, width }: Box): number => x + width / 2;
  let [top, left, right] = [MARGIN, 0, 0];
  for (const [n, start] of starts.entries()) {
    const own = sizes.slice(start, starts[n + 1]);
    const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 22, edgesep: 12, ranksep: GAP });
    for (const [i, size] of own.entries()) graph.setNode(`${start + i}`, size);
    // An edge that leads back goes in reversed, so that the steps run down the page in the order of the text.
    for (const [i, { from, to }] of process.edges.entries())
      if (graph.hasNode(`${from}`) && graph.hasNode(`${to}`))
        graph.setEdge(`${Math.min(from, to)}`, `${Math.max(from, to)}`, { ...labels[i], labelpos: 'c' }, `${i}`);
    layout(graph);

    // A chunk hangs from the last node of the one before.
    const last = boxes.at(-1);
    const shift = last ? centreOf(last) - graph.node(`${start}`).x : 0;
    const moved = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x: x + shift, y: y + top });
    const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box => ({
      ...moved({ x: x - width / 2, y: y - height / 2 }),
      width,
      height,
    });
    boxes.push(...own.map((_, i) => boxOf(graph.node(`${start + i}`))));
    for (const key of graph.edges()) {
      const { points = [], ...label } = graph.edge(key);
      const isBack = `${process.edges[Number(key.name)]?.from}` !== key.v;
      routes.set(Number(key.name), { points: (isBack ? points.toReversed() : points).map(moved), label: boxOf(label) });
    }
    const { width = 0, height = 0 } = graph.graph();
    [top, left, right] = [top + height + GAP, Math.min(left, shift), Math.max(right, shift + width)];
  }
  const straight = (from: Box, to: Box): Path => ({
    points: [
      { x: centreOf(from), y: from.y + from.height },
      { x: centreOf(to), y: to.y },
    ],
  });
  return {
    frame: { x: left - MARGIN, y: 0, width: right - left + 2 * MARGIN, height: top },
    boxes,
    paths: process.edges.map(({ from, to }, i) => routes.get(i) ?? straight(boxes[from] as Box, boxes[to] as Box)),
  };
}
