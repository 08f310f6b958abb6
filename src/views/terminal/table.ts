import { inert } from '../../source/inert.js';
import { COLUMNS, cellsOf, type Row } from '../summary.js';
import type { Paint } from './style.js';

export function showTable(rows: readonly Row[], paint: Paint): string {
  const width = rows.reduce((most, { path }) => Math.max(most, path.length), 'Document'.length);
  const line = (first: string, cells: readonly string[]): string =>
    [inert(first).padEnd(width), ...cells.map((cell, i) => cell.padStart(COLUMNS[i]?.length ?? 0))].join('  ');
  const body = rows.map(({ path, outcome }) => {
    if (typeof outcome === 'string') return paint('error', line(path, [`not compiled: ${inert(outcome)}`]));
    return outcome.errors ? paint('error', line(path, cellsOf(outcome))) : line(path, cellsOf(outcome));
  });
  return [paint('bold', line('Document', COLUMNS)), ...body, ''].join('\n');
}
