// Timelines as one SVG picture, in the manner of a timing diagram.
import { stateAt } from '../../temporal/lasso.js';
import { type Html, html } from '../page/html.js';
import { columnsOf, type Timeline } from './timeline.js';

export interface Panel extends Timeline {
  readonly caption: string;
  readonly good: boolean;
}

const [COLUMN, ROW, PULSE, CHARACTER, EDGE] = [32, 26, 14, 8, 16];
const COLOURS = { ink: '#1f2328', faint: '#6e7781', scope: '#ddf4ff', good: '#1a7f37', bad: '#cf222e' };

const heightOf = ({ names }: Panel): number => (names.length + 4) * ROW;

function drawPanel(panel: Panel, left: number, top: number): Html {
  const { trace, names, mark, inScope, caption, good } = panel;
  const columns = columnsOf(panel);
  const x = (position: number): number => left + (position - (columns[0] ?? 0)) * COLUMN;
  const [first = 0, last = 0] = [columns[0], columns.at(-1)];
  const bottom = (names.length + 2) * ROW;
  const band = (position: number, fill: string, stroke: string): Html =>
    html`<rect x="${x(position)}" y="${ROW + 8}" width="${COLUMN}" height="${bottom - ROW}" fill="${fill}" stroke="${stroke}"/>`;
  const signal = (name: string, row: number): Html => {
    const base = (row + 3) * ROW;
    const level = (i: number): number => base - (stateAt(trace, i).includes(name) ? PULSE : 0);
    const points = columns.map((i) => `${x(i)},${level(i)} ${x(i + 1)},${level(i)}`).join(' ');
    return html`<text x="${left - 10}" y="${base - 2}" text-anchor="end">${name}</text>
<polyline points="${points}" fill="none" stroke="${COLOURS.ink}" stroke-width="1.5"/>`;
  };
  const cycle = html`<path d="M${x(Math.max(first, trace.loop)) + 2} ${bottom + 12}v6H${x(last + 1) - 2}v-6" fill="none" stroke="${COLOURS.faint}"/>
<text x="${x(last + 1) + 6}" y="${bottom + 21}" fill="${COLOURS.faint}">repeats</text>`;
  return html`<g transform="translate(0 ${top})">
<text x="${EDGE}" y="${ROW}" font-weight="bold" fill="${good ? COLOURS.good : COLOURS.bad}">${caption}</text>
${columns.filter((i) => inScope?.(i)).map((i) => band(i, COLOURS.scope, 'none'))}
${mark === undefined ? '' : band(mark, 'none', COLOURS.bad)}
${columns.map((i) => html`<text x="${x(i) + COLUMN / 2}" y="${2 * ROW}" text-anchor="middle" fill="${COLOURS.faint}">${i}</text>`)}
${names.map(signal)}
${trace.loop <= last ? cycle : ''}
</g>`;
}

export function drawTimelines(title: string, panels: readonly Panel[]): string {
  const left = 2 * EDGE + CHARACTER * Math.max(0, ...panels.flatMap(({ names }) => names.map(({ length }) => length)));
  const widths = [
    ...[title, ...panels.map(({ caption }) => caption)].map(({ length }) => EDGE + length * CHARACTER),
    ...panels.map((panel) => left + (columnsOf(panel).length + 2) * COLUMN),
  ];
  const topOf = (i: number): number => panels.slice(0, i).reduce((sum, panel) => sum + heightOf(panel), ROW + 8);
  const [width, height] = [Math.max(...widths) + EDGE, topOf(panels.length)];
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="monospace" font-size="13" fill="${COLOURS.ink}">
<title>${title}</title>
<rect width="100%" height="100%" fill="white"/>
<text x="${EDGE}" y="${ROW}">${title}</text>
${panels.map((panel, i) => drawPanel(panel, left, topOf(i)))}
</svg>
`.markup;
}
