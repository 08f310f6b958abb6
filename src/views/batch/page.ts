// The index of a batch: one row a document, with the figures of its report.
import * as bundle from '../../../dist/views/batch/bundle.js';
import { counted } from '../../source/counted.js';
import { type Html, html } from '../page/html.js';
import { dataIn, masthead, page } from '../page/page.js';
import { COLUMNS, cellsOf, type Row, totalOf } from '../summary.js';

const TONES: Readonly<Record<string, string>> = { Questions: 'warning', Errors: 'error', Warnings: 'warning' };

function cellOf(cell: string, column: number): Html {
  const tone = TONES[COLUMNS[column] ?? ''];
  if (cell === '0') return html`<td class="number faint">0</td>`;
  return html`<td class="number">${tone ? html`<span class="chip ${tone}">${cell}</span>` : cell}</td>`;
}

function rowOf({ path, name, outcome }: Row): Html {
  if (typeof outcome === 'string') {
    return html`<tr><td>${path}</td><td colspan="${COLUMNS.length}" class="error">not compiled: ${outcome}</td></tr>\n`;
  }
  const link = `${name.split('/').map(encodeURIComponent).join('/')}.html`;
  return html`<tr><td><a href="${link}">${path}</a></td>${cellsOf(outcome).map(cellOf)}</tr>\n`;
}

const headOf = (column: string, i: number): Html =>
  html`<th class="${i > 0 ? 'number' : ''}"><button type="button">${column}</button></th>`;

export function renderIndex(rows: readonly Row[]): string {
  const summaries = rows.flatMap(({ outcome }) => (typeof outcome === 'string' ? [] : outcome));
  const compiled = `${summaries.length} of ${counted(rows.length, 'document')}`;
  const body = html`${masthead('Documents')}
<main class="scrolls"><table class="sheet">
<thead><tr>${['Document', ...COLUMNS].map(headOf)}</tr></thead>
<tbody>\n${rows.map(rowOf)}</tbody>
<tfoot><tr><td>Total, ${compiled}</td>${cellsOf(totalOf(summaries)).map(cellOf)}</tr></tfoot>
</table></main>`;
  const data: Row[] = rows.map(({ path, name, outcome }) => ({ path, name, outcome }));
  return page({ title: 'Documents', body: html`<div class="window">${body}</div>`, bundle, data });
}

/** The rows that an index was made from, so that one of them can be brought up to date. */
export const rowsIn = (index: string): readonly Row[] => dataIn<Row[]>(index) ?? [];
