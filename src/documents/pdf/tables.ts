// Finds the tables of a PDF, and puts each cell in its column.
import { markerOf, tagOf } from '../markers.js';
import { isColumnName, isStepNumber } from '../tables/header.js';
import type { Glue } from './hyphens.js';
import { type Fragment, type Page, textOf } from './page.js';
import { boxOf, type DrawnRow, rowAt } from './rows.js';

/** How far a cell's last space may reach into the next column. */
const OVERHANG = 4;

interface Column {
  readonly x: number;
  readonly right: number;
}

export interface Table {
  /** A row of one cell goes across the table. */
  readonly rows: readonly (readonly string[])[];
  readonly end: number;
}

/** A list's marker or a requirement's tag stands apart from its text too. */
const isLabel = (text: string): boolean =>
  markerOf(`${text} A`)?.length === text.length + 1 || tagOf(`${text}: `)?.tag === text;

const firstText = ({ boxes }: DrawnRow): string => textOf(boxes[0].lines);

const isItem = (row: DrawnRow): boolean => row.boxes.length === 2 && isLabel(firstText(row));

const isHeader = ({ boxes }: DrawnRow): boolean => boxes.filter(({ lines }) => isColumnName(textOf(lines))).length >= 2;

const bottomOf = ({ boxes }: DrawnRow): number => Math.min(...boxes.map(({ bottom }) => bottom));

const topOf = ({ boxes }: DrawnRow): number => Math.max(...boxes.map(({ top }) => top));

/** Whether a line is a row whose cells are so full that they came as one string. */
function isRunTogether(line: Fragment, rows: readonly DrawnRow[]): boolean {
  const { columns } = columnsOf(rows.slice(-3));
  return Math.abs(line.x - (columns[0]?.x ?? 0)) < 1 && cutAtColumns(line, columns).length > 1;
}

/** The rows that follow one another from a fragment. A single line between two of them is a row too. */
function rowsFrom(fragments: readonly Fragment[], at: number): DrawnRow[] {
  const [first, size = 0] = [rowAt(fragments, at), fragments[at]?.size];
  if (!first || isItem(first)) return [];
  const rows = [first];
  const follows = (row: DrawnRow, last: DrawnRow): boolean =>
    (row.page === last.page ? Math.abs(bottomOf(last) - topOf(row)) < size * 4 : row.page === last.page + 1) &&
    (!isHeader(row) || firstText(row) === firstText(first)) &&
    !(isItem(row) && (first.boxes.length > 2 || !isStepNumber(firstText(row))));
  for (let last = first, line = fragments[last.end]; line; line = fragments[last.end]) {
    const row = rowAt(fragments, last.end);
    const single: DrawnRow = { boxes: [boxOf(line)], page: line.page, end: last.end + 1 };
    const after = row ? undefined : rowAt(fragments, single.end);
    if (row && follows(row, last)) rows.push(row);
    else if (!row && follows(single, last) && isRunTogether(line, rows)) rows.push(single);
    else if (after && line.size < size * 1.08 && follows(single, last) && follows(after, single))
      rows.push(single, after);
    else break;
    last = rows.at(-1) ?? last;
  }
  return rows;
}

/** The columns of the rows that have every cell, and how many rows keep to them. */
function columnsOf(rows: readonly DrawnRow[]): { columns: Column[]; kept: number } {
  const width = Math.max(...rows.slice(0, 3).map(({ boxes }) => boxes.length));
  let columns: Column[] = [];
  for (const [kept, { boxes }] of rows.entries()) {
    if (boxes.length !== width) continue;
    const wider = boxes.map(({ x, right }, i) => ({
      x: Math.min(x, columns[i]?.x ?? x),
      right: Math.max(right, columns[i]?.right ?? right),
    }));
    if (wider.some(({ x }, i) => x < (wider[i - 1]?.right ?? -Infinity) - OVERHANG)) return { columns, kept };
    columns = wider;
  }
  return { columns, kept: rows.length };
}

/** Text that fills its cell may run into the next cell's as one string. It is cut where that column starts. */
function cutAtColumns(line: Fragment, columns: readonly Column[]): Fragment[] {
  const { text, x, right, size } = line;
  const column = columns.find((one) => one.x > x + size / 2 && one.x < right);
  const placeOf = (index: number): number => x + ((right - x) * index) / text.length;
  if (!column) return [line];
  // A header's names are often centred, so they are known by their words.
  const isCut = ({ index }: RegExpExecArray): boolean =>
    Math.abs(placeOf(index) - column.x) < size * 1.2 ||
    (isColumnName(text.slice(0, index - 1)) && isColumnName(text.slice(index)));
  const cut = [...text.matchAll(/(?<= )[\p{Lu}\d]/gu)].find(isCut);
  if (!cut) return [line];
  return [
    { ...line, text: text.slice(0, cut.index) },
    ...cutAtColumns({ ...line, x: column.x, text: text.slice(cut.index) }, columns),
  ];
}

function nearest({ x }: Fragment, columns: readonly Column[]): number {
  const distances = columns.map((column) => Math.max(column.x - x, x + OVERHANG - column.right, 0));
  return distances.indexOf(Math.min(...distances));
}

/** Whether the border between two rows stops short of a column, as it does where a cell is merged down. */
function isMerged(column: Column, upper: DrawnRow, lower: DrawnRow, { rules }: Page): boolean {
  const between = rules.filter(({ y, x, right }) => y < topOf(upper) && y > topOf(lower) && right - x > 10);
  const middle = (column.x + column.right) / 2;
  return (
    upper.page === lower.page && between.length > 0 && !between.some(({ x, right }) => x < middle && middle < right)
  );
}

function cellsOf(
  rows: readonly DrawnRow[],
  columns: readonly Column[],
  pages: readonly Page[],
  glue: Glue,
): string[][] {
  const table: string[][] = [];
  const joined = (texts: readonly string[]): string =>
    texts.filter(Boolean).reduce((all, text) => (all ? glue(all, text) : text), '');
  for (const [y, row] of rows.entries()) {
    const { boxes } = row;
    const isFull = boxes.length === columns.length;
    const lines = boxes.flatMap((box) => box.lines.flatMap((line) => (isFull ? [] : cutAtColumns(line, columns))));
    const linesIn = (x: number) =>
      isFull ? (boxes[x]?.lines ?? []) : lines.filter((line) => nearest(line, columns) === x);
    const cells = columns.map((_, x) => joined(linesIn(x).map(({ text }) => text.trim())));
    const [above, upper, page] = [table.at(-1), rows[y - 1], pages[row.page]];
    if (above?.length === cells.length && !cells[0] && cells.some((cell) => /^\p{Ll}/u.test(cell))) {
      // The rest of a row, on the next page or drawn line by line.
      table[table.length - 1] = above.map((cell, x) => joined([cell, cells[x] ?? '']));
    } else if (lines.length === 1 && cells[0]) {
      table.push([cells[0]]);
    } else {
      const carried = (column: Column, x: number): string => {
        const text = above?.[x] ?? '';
        return upper && page && !isStepNumber(text) && !text.endsWith('.') && isMerged(column, upper, row, page)
          ? text
          : '';
      };
      table.push(columns.map((column, x) => cells[x] || carried(column, x)));
    }
  }
  return table;
}

export function tableAt(
  fragments: readonly Fragment[],
  at: number,
  pages: readonly Page[],
  glue: Glue,
): Table | undefined {
  const all = rowsFrom(fragments, at);
  const { columns, kept } = columnsOf(all);
  const rows = all.slice(0, kept);
  // The two columns of a page are drawn as one row is, so a table needs two rows on some page.
  const isTable = rows.some(({ page }, y) => rows[y + 1]?.page === page);
  const isOutline = rows.slice(1).every(isItem) && rows.slice(0, 1).every((row) => isStepNumber(firstText(row)));
  if (!isTable || isOutline) return undefined;
  return { rows: cellsOf(rows, columns, pages, glue), end: rows.at(-1)?.end ?? at };
}
