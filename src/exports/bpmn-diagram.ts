// The part of a BPMN file that says where things are drawn.
import type { Box, Layout, Point } from './flow/layout.js';
import { isGateway, type Node, type Process } from './flow/process.js';
import { type Element, element } from './xml.js';

interface Pool {
  readonly id: string;
  readonly process: Process;
  readonly layout: Layout;
}

/** The strip that holds a pool's name, and the room round a pool. */
const STRIP = 30;
const MARGIN = 40;

export const EVENT = 36;

/** Modellers wrap a label at this width, which holds about this many letters. */
const LABEL = { width: 90, letters: 14, line: 14 };

const widthOf = (label: string): number => Math.min(LABEL.width, label.length * 7);
const heightOf = (label: string): number => Math.ceil(label.length / LABEL.letters) * LABEL.line;

function shapesOf({ id, process, layout }: Pool, top: number): Element[] {
  const moved = ({ x, y }: Point): Point => ({ x: Math.round(x + MARGIN + STRIP), y: Math.round(y + top) });
  const bounds = (box: Box): Element => element('dc:Bounds', { ...moved(box), width: box.width, height: box.height });
  const labelAt = (x: number, bottom: number, label: string): Element => {
    const [width, height] = [widthOf(label), heightOf(label)];
    return element('bpmndi:BPMNLabel', {}, [bounds({ x, y: bottom - height, width, height })]);
  };
  const shape = (of: string, attributes: Element['attributes'], ...content: Element[]): Element =>
    element('bpmndi:BPMNShape', { id: `${of}_di`, bpmnElement: of, ...attributes }, content);
  const { width, height, lanes, boxes, paths } = layout;
  return [
    shape(`${id}_pool`, { isHorizontal: true }, bounds({ x: -STRIP, y: 0, width: width + STRIP, height })),
    ...lanes.map((lane, i) => shape(`${id}_lane${i}`, { isHorizontal: true }, bounds(lane))),
    ...boxes.map((box, i) => {
      const node = process.nodes[i] as Node;
      // Edges leave a gateway by its corners, so its question stands off to the upper left.
      const label =
        isGateway(node) && node.label ? [labelAt(box.x + 10 - widthOf(node.label), box.y + 10, node.label)] : [];
      return shape(
        `${id}_node${i}`,
        { isMarkerVisible: node.shape === 'exclusive' || undefined },
        bounds(box),
        ...label,
      );
    }),
    ...paths.flatMap(({ points, parting: { x, y } }, i) => {
      const { label, isEscape } = process.edges[i] ?? {};
      const [start = { x, y }] = points;
      const isBack = x > (points.at(-1)?.x ?? x);
      const name = label ? [labelAt(isBack ? x - 30 : x + 4, y - 8, label)] : [];
      // An escape starts at an event on the border of its call, which carries the label.
      const event = { x: start.x - EVENT / 2, y: start.y - EVENT / 2, width: EVENT, height: EVENT };
      const waypoints = isEscape ? points.with(0, { x: start.x, y: start.y + EVENT / 2 }) : points;
      return [
        ...(isEscape ? [shape(`${id}_flow${i}_catch`, {}, bounds(event), ...name)] : []),
        element('bpmndi:BPMNEdge', { id: `${id}_flow${i}_di`, bpmnElement: `${id}_flow${i}` }, [
          ...waypoints.map((point) => element('di:waypoint', { ...moved(point) })),
          ...(isEscape ? [] : name),
        ]),
      ];
    }),
  ];
}

export function diagramOf(collaboration: string, pools: readonly Pool[]): Element {
  let top = MARGIN;
  const shapes = pools.flatMap((pool) => {
    const own = shapesOf(pool, top);
    top += pool.layout.height + MARGIN;
    return own;
  });
  return element('bpmndi:BPMNDiagram', { id: 'diagram' }, [
    element('bpmndi:BPMNPlane', { id: 'plane', bpmnElement: collaboration }, shapes),
  ]);
}
