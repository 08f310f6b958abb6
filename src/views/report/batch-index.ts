import { type Html, html } from '../page/html.js';
import { masthead, page } from '../page/page.js';
import { COLUMNS, cellsOf, type Row } from '../summary.js';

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

export function renderIndex(rows: readonly Row[]): string {
  const head = html`<tr><th>Document</th>${COLUMNS.map((column) => html`<th class="number">${column}</th>`)}</tr>`;
  const body = html`${masthead('Documents')}\n<main class="sheet"><table>\n${head}\n${rows.map(rowOf)}</table></main>`;
  return page({ title: 'Documents', body });
}
