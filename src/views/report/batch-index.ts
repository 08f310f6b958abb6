import { COLUMNS, cellsOf, type Row } from '../summary.js';
import { type Html, html, page } from './page.js';

function rowOf({ path, name, outcome }: Row): Html {
  if (typeof outcome === 'string') {
    return html`<tr><td>${path}</td><td colspan="${COLUMNS.length}" class="error">not compiled: ${outcome}</td></tr>\n`;
  }
  const link = `${name.split('/').map(encodeURIComponent).join('/')}.html`;
  return html`<tr><td><a href="${link}">${path}</a></td>${cellsOf(outcome).map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
}

export const renderIndex = (rows: readonly Row[]): string =>
  page(
    'Documents',
    html`<table>\n<tr>${['Document', ...COLUMNS].map((column) => html`<th>${column}</th>`)}</tr>\n${rows.map(rowOf)}</table>`,
  );
