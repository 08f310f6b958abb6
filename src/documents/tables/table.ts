// Hands every table over in one shape, however it was laid out: a header, then rows of the same length.
import { blockEntry, type Entry, headingEntry, IN_BOLD, isOrder } from '../entry.js';
import { isClosed } from '../lines.js';
import type { Run } from '../passage.js';
import { type Cell, emptied, gridOf, type Row } from './grid.js';
import { findHeader, isAlone, isStepNumber } from './header.js';

const prose = (words: Run, indent: number): Entry => ({ kind: 'prose', indent, tight: false, words });

/** A title may be a warning or a condition, which has to be read. */
const saysSomething = ({ text }: Run): boolean =>
  (isClosed(text) && text.includes(' ')) ||
  isOrder(text) ||
  /^(if|when|unless)\b|\b(must|shall|should|never|always)\b/i.test(text);

const ownCells = ({ cells, copied }: Row): Run[] => cells.filter(({ text }, x) => text && !copied[x]);

function wordiestColumn(rows: readonly Row[]): number {
  const lengths = rows[0]?.cells.map((_, x) => rows.reduce((sum, row) => sum + (row.cells[x]?.text.length ?? 0), 0));
  return lengths?.indexOf(lengths.reduce((a, b) => Math.max(a, b), 0)) ?? 0;
}

/**
 * A cell that is merged down holds for each of its rows, as an actor or a condition does. But a step's number names
 * one row, and an action is done again only under a new condition to its left.
 */
function unmerged({ cells, copied }: Row, action: number): Run[] {
  const hasNewCase = cells.some(({ text }, x) => x < action && text && !copied[x]);
  const isRepeat = (cell: Run, x: number): boolean => (x === action ? !hasNewCase : x === 0 && isStepNumber(cell.text));
  return cells.map((cell, x) => (copied[x] && isRepeat(cell, x) ? emptied(cell) : cell));
}

export function tableEntries(cells: readonly (readonly Cell[])[], indent: number): Entry[] {
  const grid = gridOf(cells);
  const { at, found } = findHeader(grid);
  const first = grid[at];
  if (!first) return [];
  const header = found ? first.cells : first.cells.map(emptied);
  const above = grid.slice(0, at).flatMap((row) => ownCells(row).filter((cell) => !header.includes(cell)));
  const titles = above.filter((title) => !saysSomething(title));
  // The header comes again on each page of a long table.
  const body = grid
    .slice(found ? at + 1 : at)
    .filter((row) => row.cells.some(({ text }, x) => text !== header[x]?.text));
  const action = wordiestColumn(body);
  const isNumbered =
    !body.every(isAlone) && body.every((row) => isAlone(row) || /^$|\d/.test(row.cells[0]?.text ?? ''));
  const isBand = (row: Row): boolean =>
    row.across || (isNumbered && action > 0 && isAlone(row) && /^\D+$/.test(row.cells[0]?.text ?? ''));

  const entries = above.filter(saysSomething).map((title) => prose(title, indent));
  let rows: (readonly Run[])[] | undefined;
  const begin = (): (readonly Run[])[] => {
    const begun = [header];
    entries.push(blockEntry({ kind: 'table', rows: begun, ...(titles.length > 0 && { titles }) }, indent));
    return begun;
  };
  for (const row of body) {
    const [band] = isBand(row) ? ownCells(row) : [];
    // A row across the table parts it in two, as a heading or a remark between two tables would.
    if (band) entries.push(saysSomething(band) || indent > 0 ? prose(band, indent) : headingEntry(band, IN_BOLD));
    rows = band ? undefined : (rows ?? begin());
    rows?.push(unmerged(row, action));
  }
  if (body.every(isBand)) begin();
  return entries;
}
