// BPMN 2.0: a pool for each process, and a lane for each actor.
import { groupBy } from '../source/collections.js';
import { diagramOf, EVENT } from './bpmn-diagram.js';
import { type Box, type Layout, layoutOf, type Metrics } from './flow/layout.js';
import { type Edge, isActivity, type Node, type Process, type Shape } from './flow/process.js';
import { type Element, element, xml } from './xml.js';

const METRICS: Metrics = {
  cell: [130, 150],
  activity: [130, 80],
  gateway: 50,
  event: EVENT,
  gutter: 50,
  heading: 20,
};

const TAGS: Readonly<Record<Shape, string>> = {
  start: 'startEvent',
  trigger: 'startEvent',
  wait: 'intermediateCatchEvent',
  timer: 'intermediateCatchEvent',
  milestone: 'intermediateThrowEvent',
  end: 'endEvent',
  abort: 'endEvent',
  escape: 'endEvent',
  task: 'task',
  call: 'callActivity',
  unknown: 'task',
  exclusive: 'exclusiveGateway',
  race: 'eventBasedGateway',
  parallel: 'parallelGateway',
};

const NAMESPACES = {
  xmlns: 'http://www.omg.org/spec/BPMN/20100524/MODEL',
  'xmlns:bpmndi': 'http://www.omg.org/spec/BPMN/20100524/DI',
  'xmlns:dc': 'http://www.omg.org/spec/DD/20100524/DC',
  'xmlns:di': 'http://www.omg.org/spec/DD/20100524/DI',
  'xmlns:xsi': 'http://www.w3.org/2001/XMLSchema-instance',
};

const expression = (tag: string, text: string): Element => element(tag, { 'xsi:type': 'tFormalExpression' }, text);

const processId = (index: number): string => `process${index + 1}`;

/** An escape is thrown and caught as an error, which is how BPMN cancels all that runs in a called process. */
type ErrorOf = (label: string) => Element;

function definitionsOf({ shape, label, formal = '', callee }: Node, errorOf: ErrorOf): Element[] {
  if (shape === 'abort') return [element('terminateEventDefinition')];
  if (shape === 'escape') return [errorOf(label)];
  if (shape === 'timer') return [element('timerEventDefinition', {}, [expression('timeDuration', formal)])];
  if (callee?.forEach) return [element('multiInstanceLoopCharacteristics')];
  if (shape !== 'trigger' && shape !== 'wait') return [];
  return [element('conditionalEventDefinition', {}, [expression('condition', formal)])];
}

const isWithin = ({ y }: Box, lane: Box): boolean => lane.y <= y && y < lane.y + lane.height;

/** Ids are the process's own, then `_node`, `_flow` or `_lane` and an index. The diagram refers to them. */
function processOf(id: string, { name, nodes, edges }: Process, { lanes, boxes }: Layout, errorOf: ErrorOf): Element {
  const flows = edges.map((edge, i): Edge & { id: string } => ({ ...edge, id: `${id}_flow${i}` }));
  const [incoming, outgoing] = [
    groupBy(flows, ({ to }) => [to]),
    groupBy(flows, ({ from, isEscape }) => (isEscape ? [] : [from])),
  ];
  const laneElements = lanes.map((lane, i) =>
    element(
      'lane',
      { id: `${id}_lane${i}`, name: lane.name },
      boxes.flatMap((box, node) => (isWithin(box, lane) ? element('flowNodeRef', {}, `${id}_node${node}`) : [])),
    ),
  );
  const nodeElements = nodes.map((node, i) => {
    const otherwise = outgoing.get(i)?.find(({ label, condition }) => label && !condition);
    return element(
      TAGS[node.shape],
      {
        id: `${id}_node${i}`,
        name: node.label,
        default: otherwise?.id,
        calledElement: node.callee && processId(node.callee.process),
      },
      [
        ...(isActivity(node) && node.formal ? [element('documentation', {}, node.formal)] : []),
        ...(incoming.get(i) ?? []).map((flow) => element('incoming', {}, flow.id)),
        ...(outgoing.get(i) ?? []).map((flow) => element('outgoing', {}, flow.id)),
        ...definitionsOf(node, errorOf),
      ],
    );
  });
  const flowElements = flows.map((flow) =>
    element(
      'sequenceFlow',
      {
        id: flow.id,
        name: flow.isEscape ? undefined : flow.label,
        sourceRef: flow.isEscape ? `${flow.id}_catch` : `${id}_node${flow.from}`,
        targetRef: `${id}_node${flow.to}`,
      },
      flow.condition ? [expression('conditionExpression', flow.condition)] : [],
    ),
  );
  const boundaryElements = flows.flatMap((flow) =>
    flow.isEscape
      ? element(
          'boundaryEvent',
          { id: `${flow.id}_catch`, name: flow.label, attachedToRef: `${id}_node${flow.from}` },
          [element('outgoing', {}, flow.id), errorOf(flow.label ?? '')],
        )
      : [],
  );
  return element('process', { id, name, isExecutable: false }, [
    element('laneSet', { id: `${id}_lanes` }, laneElements),
    ...nodeElements,
    ...boundaryElements,
    ...flowElements,
  ]);
}

export function bpmnOf(processes: readonly Process[]): string {
  const pools = processes.map((process, i) => ({ id: processId(i), process, layout: layoutOf(process, METRICS) }));
  const participants = pools.map(({ id, process }) =>
    element('participant', { id: `${id}_pool`, name: process.name, processRef: id }),
  );
  const escapes = [
    ...new Set(
      processes.flatMap(({ nodes }) => nodes.flatMap(({ shape, label }) => (shape === 'escape' ? label : []))),
    ),
  ];
  const errorOf: ErrorOf = (label) => element('errorEventDefinition', { errorRef: `error${escapes.indexOf(label)}` });
  return xml(
    element(
      'definitions',
      { ...NAMESPACES, id: 'definitions', targetNamespace: 'urn:plainspec', exporter: 'plainspec' },
      [
        ...escapes.map((name, i) => element('error', { id: `error${i}`, name, errorCode: `error${i}` })),
        element('collaboration', { id: 'collaboration' }, participants),
        ...pools.map(({ id, process, layout }) => processOf(id, process, layout, errorOf)),
        diagramOf('collaboration', pools),
      ],
    ),
  );
}
