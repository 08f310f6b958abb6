// A process drawn downwards. Each step carries the name and the colour of its actor.
import type { JSX } from 'preact';
import type { Box, Point } from '../../../exports/flow/layout.js';
import type { Edge, Node, Process, Shape } from '../../../exports/flow/process.js';
import { arrange, type Caption } from './arrange.js';
import { placed } from './model.js';

const LEADS: Partial<Record<Shape, string>> = { trigger: 'When', wait: 'Wait until', milestone: 'So that' };

const captionOf = ({ shape, label, actor }: Node): Caption => ({
  className: `caption ${shape} ${label ? '' : 'bare'}`,
  lead: actor ?? LEADS[shape],
  text: label || (shape === 'parallel' ? '+' : ''),
});

const labelOf = ({ label }: Edge): Caption | undefined =>
  label ? { className: 'caption on-way', text: label } : undefined;

function Words({ className, lead, text, box }: Caption & { box: Box }): JSX.Element {
  return (
    <foreignObject {...box}>
      <div class={className}>
        {lead && <b>{lead}</b>}
        <span>{text}</span>
      </div>
    </foreignObject>
  );
}

/** A line through the points, with its corners rounded. */
function curve(points: readonly Point[]): string {
  const commands = points.map(({ x, y }, i) => {
    const [before, after] = [points[i - 1], points[i + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${x} ${y}`;
    return `L${(before.x + x) / 2} ${(before.y + y) / 2}Q${x} ${y} ${(x + after.x) / 2} ${(y + after.y) / 2}`;
  });
  return commands.join('');
}

/** Red and amber are left out, since they mark faults and decisions. */
const HUES = [220, 150, 280, 185, 320, 85];

export function Diagram({ process }: { process: Process }): JSX.Element {
  const { name, nodes, edges } = process;
  const [captions, labels] = [nodes.map(captionOf), edges.map(labelOf)];
  const { frame, boxes, paths } = arrange(process, captions, labels);
  const actors = [...new Set(nodes.flatMap(({ actor }) => actor ?? []))];
  return (
    <div class="diagram" style={{ '--width': `${frame.width}px` }}>
      <svg
        viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
        role="img"
        aria-label={`The flow of ${name}`}
      >
        <marker id="arrow" viewBox="0 0 8 8" refX={8} refY={4} markerWidth={6} markerHeight={6} orient="auto">
          <path d="M0 0L8 4L0 8z" />
        </marker>
        {paths.map(({ points }, i) => (
          <path key={i} class={edges[i]?.isEscape ? 'way escape' : 'way'} d={curve(points)} marker-end="url(#arrow)" />
        ))}
        {paths.map(({ label }, i) => label && labels[i] && <Words key={i} {...labels[i]} box={label} />)}
        {nodes.map(({ actor, label, formal, span }, i) => (
          <g
            key={i}
            class={actor ? 'node owned' : 'node'}
            style={actor && { '--hue': HUES[actors.indexOf(actor) % HUES.length] }}
            data-step={span && placed(span).sentence}
          >
            <title>{[label, formal].join('\n').trim()}</title>
            <Words {...(captions[i] as Caption)} box={boxes[i] as Box} />
          </g>
        ))}
      </svg>
    </div>
  );
}
