// A process drawn downwards, with a column for each actor.
import type { JSX } from 'preact';
import { type Box, layoutOf, type Metrics, type Path } from '../../../exports/flow/layout.js';
import { isActivity, isGateway, type Node, type Process } from '../../../exports/flow/process.js';
import { placed } from './model.js';

const METRICS: Metrics = {
  runs: 'down',
  cell: [50, 150],
  activity: [50, 132],
  gateway: 26,
  event: 20,
  gutter: 26,
  heading: 0,
};

function Label({ text, kind, ...box }: Box & { text: string; kind: string }): JSX.Element {
  return (
    <foreignObject {...box}>
      <div class={`label ${kind}`}>
        <span>{text}</span>
      </div>
    </foreignObject>
  );
}

function Figure({ node, box }: { node: Node; box: Box }): JSX.Element {
  const { x, y, width, height } = box;
  const [cx, cy, r] = [x + width / 2, y + height / 2, width / 2];
  if (isActivity(node))
    return (
      <>
        <rect {...box} rx={7} />
        <Label {...box} text={node.label} kind="inside" />
      </>
    );
  const sign = node.shape === 'parallel' ? `M${cx - 6} ${cy}h12m-6 -6v12` : `M${cx - 4} ${cy - 4}l8 8m0 -8l-8 8`;
  return (
    <>
      {isGateway(node) ? (
        <path d={`M${cx} ${y}l${r} ${r}l${-r} ${r}l${-r} ${-r}z${sign}`} />
      ) : (
        <circle cx={cx} cy={cy} r={r} />
      )}
      {(node.shape === 'wait' || node.shape === 'milestone') && <circle cx={cx} cy={cy} r={r - 3} />}
      {node.label && <Label x={cx - 74} y={y - 32} width={148} height={30} text={node.label} kind="above" />}
    </>
  );
}

function Way({ points, parting, label }: Path & { label: string | undefined }): JSX.Element {
  return (
    <g class="way">
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} marker-end="url(#arrow)" />
      {label && <Label x={parting.x + 3} y={parting.y + 1} width={110} height={28} text={label} kind="beside" />}
    </g>
  );
}

export function Diagram({ process }: { process: Process }): JSX.Element {
  const { width, height, lanes, boxes, paths } = layoutOf(process, METRICS);
  const top = 16;
  return (
    <div class="diagram" style={{ '--width': `${width}px` }}>
      <div class="lanes">
        {lanes.map((lane) => (
          <b key={lane.name} style={{ flex: lane.width }}>
            {lane.name}
          </b>
        ))}
      </div>
      <svg viewBox={`0 ${-top} ${width} ${height + top}`} role="img" aria-label={`The flow of ${process.name}`}>
        <marker id="arrow" viewBox="0 0 8 8" refX={8} refY={4} markerWidth={6} markerHeight={6} orient="auto">
          <path d="M0 0L8 4L0 8z" />
        </marker>
        {lanes.slice(1).map(({ x }) => (
          <line key={x} x1={x} x2={x} y1={-top} y2={height} />
        ))}
        {paths.map((path, i) => (
          <Way key={i} {...path} label={process.edges[i]?.label} />
        ))}
        {process.nodes.map((node, i) => (
          <g key={i} class={`node ${node.shape}`} data-step={node.span && placed(node.span).sentence}>
            <title>{[node.label, node.formal].join('\n').trim()}</title>
            <Figure node={node} box={boxes[i] as Box} />
          </g>
        ))}
      </svg>
    </div>
  );
}
