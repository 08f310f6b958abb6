// Tables that are typed as lines: between bars, with tabs, or lined up with spaces.
import { type Line, TAB, until } from '../lines.js';
import { markerOf, tagOf } from '../markers.js';
import { join, type Piece, pieceAt } from '../passage.js';
import type { Figure, Finder } from '../read-lines.js';
import { isColumnName } from './header.js';
import { tableEntries } from './table.js';

/** The pieces of each cell. */
type TypedRow = Piece[][];

function figureOf(rows: readonly TypedRow[], length: number, indent = 0): Figure {
  const cells = rows.map((row) => row.map((pieces) => ({ words: join(pieces) })));
  return { length, entries: tableEntries(cells, indent) };
}

function split({ pieces }: Line, separator: RegExp): TypedRow {
  const cells: TypedRow = [[]];
  for (const piece of pieces) {
    if (piece.text.length !== piece.end - piece.start) {
      cells.at(-1)?.push(piece);
      continue;
    }
    let at = 0;
    for (const { 0: gap, index } of piece.text.matchAll(separator)) {
      cells.at(-1)?.push({ ...piece, ...pieceAt(piece.text.slice(at, index), piece.start + at) });
      cells.push([]);
      at = index + gap.length;
    }
    cells.at(-1)?.push({ ...piece, ...pieceAt(piece.text.slice(at), piece.start + at) });
  }
  return cells;
}

const isRule = (line?: Line): boolean => !!line && /^[-=:|+\s]+$/.test(line.text) && /[-=]/.test(line.text);

export const pipeTable: Finder = (lines, at) => {
  const head = isRule(lines[at]) && /^[|+]/.test(lines[at]?.text ?? '') ? at + 1 : at;
  const text = lines[head]?.text.slice(0, 1000) ?? '';
  if (!/^\|.*\|$/.test(text) || !/\w/.test(text) || /[-=]{2}>|<[-=]{2}/.test(text)) return undefined;
  const bars = (line?: Line): number => line?.text.split('|').length ?? 0;
  // A row of one cell is a title, or a band across the table.
  const second = isRule(lines[head + 1]) ? lines[head + 2] : lines[head + 1];
  const width = bars(lines[head]) === 3 ? bars(second) : bars(lines[head]);
  const isRow = (line: Line): boolean => bars(line) === width || (bars(line) === 3 && /^\|.*\|$/.test(line.text));
  if (width < 4) return undefined;
  const end = until(lines, head + 1, (line) => line.tight && (isRule(line) || isRow(line)));
  const rows = lines.slice(head, end).filter((line) => !isRule(line));
  if (rows.length < 2) return undefined;
  const cells = rows.map((line) => split(line, /\|/g).slice(1, -1));
  const merged = cells.map((row) =>
    row.map((pieces) => ({ words: join(pieces), columns: row.length === 1 ? width : 1 })),
  );
  return { length: end - at, entries: tableEntries(merged, lines[at]?.indent ?? 0) };
};

/** A tab after a list's marker or a requirement's tag only sets the text off. */
function isTabbedItem(text: string): boolean {
  const length = markerOf(text)?.length ?? tagOf(text.replace('\t', ':\t'))?.length ?? 0;
  return length > 0 && !text.slice(length).includes('\t');
}

export const tabbedTable: Finder = (lines, at) => {
  const first = lines[at];
  if (!first?.text.includes('\t') || isTabbedItem(first.text)) return undefined;
  const titles = first.text.split(/\t+/);
  const width = titles.length;
  const isRow = (line: Line): boolean => line.text.includes('\t') && line.text.split(/\t+/).length <= width;
  const end = until(lines, at + 1, isRow);
  const rows = lines.slice(at, end);
  // Prose with a stray tab, or code, has neither a header nor rows that are alike.
  if (rows.length < 2 || !(titles.some(isColumnName) || rows.every(({ text }) => text.split(/\t+/).length === width)))
    return undefined;
  const cellsOf = (line: Line): TypedRow => {
    // Two tabs are an empty cell, unless the row is too long that way: then they only line the column up.
    const single = split(line, /\t/g);
    const cells = single.length <= width ? single : single.filter((pieces) => pieces.some(({ text }) => text.trim()));
    const skipped = Math.min(Math.floor(Math.max(0, line.indent - first.indent) / TAB), width - cells.length);
    return [...Array.from({ length: Math.max(0, skipped) }, () => []), ...cells];
  };
  return figureOf(rows.map(cellsOf), end - at, first.indent);
};

/** Spaces also line up diagrams and data, so this asks for a header of usual names. A cell may wrap. */
export const alignedTable: Finder = (lines, at) => {
  const cellsIn = (line: Line) =>
    [...line.text.matchAll(/\S(?:\S| (?! ))*/g)].map(({ 0: text, index }) => ({
      column: line.indent + index,
      piece: pieceAt(text, (line.pieces[0]?.start ?? 0) + index),
    }));
  const first = lines[at];
  const titles = first?.text.includes('  ') ? cellsIn(first) : [];
  if (!first || titles.filter(({ piece }) => isColumnName(piece.text)).length < 2) return undefined;
  const columnOf = (column: number): number => titles.findLastIndex((title) => title.column <= column + 1);
  const isAligned = (line: Line): boolean =>
    cellsIn(line).some(({ column }) => titles.slice(1).some((title) => Math.abs(title.column - column) <= 1));
  const end = until(lines, at + 1, (line) => isRule(line) || isAligned(line));
  const rows: TypedRow[] = [];
  for (const line of lines.slice(at, end).filter((one) => !isRule(one))) {
    const cells = cellsIn(line);
    if (columnOf(cells[0]?.column ?? 0) <= 0) rows.push(titles.map(() => []));
    for (const { column, piece } of cells)
      rows.at(-1)?.[Math.max(0, columnOf(column))]?.push(piece, { text: ' ', start: piece.end, end: piece.end });
  }
  return rows.length < 2 ? undefined : figureOf(rows, end - at, first.indent);
};
