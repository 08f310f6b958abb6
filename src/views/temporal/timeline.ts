// A trace as a timeline: a row for each proposition, and a column for each state.
import { stateAt } from '../../temporal/lasso.js';
import type { Trace } from '../../temporal/trace.js';
import type { Paint } from '../terminal/style.js';

export interface Timeline {
  readonly trace: Trace;
  readonly names: readonly string[];
  /** The position to point at. */
  readonly mark?: number;
  /** Whether a position lies in a pattern's scope. */
  readonly inScope?: (position: number) => boolean;
}

const MOST_COLUMNS = 24;

/** Of a long trace, the positions that lead up to the mark. */
export function columnsOf({ trace, mark = 0 }: Timeline): number[] {
  const length = Math.min(trace.states.length, MOST_COLUMNS);
  const first = Math.max(0, Math.min(mark - MOST_COLUMNS + 4, trace.states.length - length));
  return Array.from({ length }, (_, i) => first + i);
}

export function showTimeline(timeline: Timeline, paint: Paint): string[] {
  const { trace, names, mark, inScope } = timeline;
  const columns = columnsOf(timeline);
  const width = String(columns.at(-1)).length + 1;
  const margin = Math.max(...[...names, '(repeats)'].map(({ length }) => length));
  const row = (label: string, cell: (position: number) => string | false): string =>
    `    ${label.padEnd(margin)} ${columns.map((i) => (cell(i) || '').padStart(width)).join('')}`.trimEnd();
  const [first = 0, last = 0] = [columns[0], columns.at(-1)];
  const part = columns.length < trace.states.length ? `  (${first} to ${last} of ${trace.states.length} states)` : '';
  return [
    paint('dim', row('', String) + part),
    ...names.map((name) => row(name, (i) => (stateAt(trace, i).includes(name) ? '●' : '·'))),
    ...(inScope
      ? [
          paint(
            'note',
            row('(scope)', (i) => inScope(i) && '━'),
          ),
        ]
      : []),
    ...(trace.loop <= last
      ? [
          paint(
            'dim',
            row('(repeats)', (i) => i >= trace.loop && '↺'),
          ),
        ]
      : []),
    ...(mark === undefined
      ? []
      : [
          paint(
            'error',
            row('', (i) => i === mark && '^'),
          ),
        ]),
  ];
}
