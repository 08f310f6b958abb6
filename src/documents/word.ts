// Writes a Word file out as text that a person can read, and gives blocks that point into that text.
import type { Document } from './document.js';
import { blockEntry, type Entry, headingEntry, IN_BOLD, isBoldTitle } from './entry.js';
import { settleHeadings } from './headings.js';
import { markerOf } from './markers.js';
import { outline } from './outline.js';
import { Numbering } from './packed/numbering.js';
import { type Element, openWordFile } from './packed/word-file.js';
import { join, type Piece, pieceAt, type Run } from './passage.js';
import { checkTextSize } from './size.js';
import { findUnmarkedLists } from './unmarked.js';
import { proseOf } from './unwrap.js';

interface Words {
  readonly text: string;
  readonly bold?: boolean;
  readonly literal?: boolean;
}

const CODE_STYLE = /code|verbatim|preformatted/i;
const CODE_FONT = /courier|consolas|mono|menlo/i;
const TWIPS_A_COLUMN = 180;

function wordsIn(element: Element, run?: Element): Words[] {
  if (element.isStrikethrough) return [];
  const text = element.type === 'tab' ? '\t' : element.type === 'break' ? '\n' : element.value;
  if (text)
    return [
      { text, bold: run?.isBold, literal: CODE_STYLE.test(run?.styleName ?? '') || CODE_FONT.test(run?.font ?? '') },
    ];
  const inner = (element.children ?? []).flatMap((child) => wordsIn(child, element.type === 'run' ? element : run));
  return element.type === 'paragraph' ? [...inner, { text: '\n' }] : inner;
}

const textOf = (words: readonly Words[]): string => words.map(({ text }) => text).join('');

function linesIn(paragraph: Element): Words[][] {
  const lines: Words[][] = [[]];
  for (const words of wordsIn(paragraph)) {
    if (words.text === '\n') lines.push([]);
    else lines.at(-1)?.push(words);
  }
  return lines.filter((line) => textOf(line).trim());
}

/** The text so far. */
class Sheet {
  text = '';

  write(text: string): Piece {
    const piece = pieceAt(text, this.text.length);
    this.text += text;
    checkTextSize(this.text.length);
    return piece;
  }

  /** A whole line in a typewriter face is the author's taste, and not code. */
  writeWords(line: readonly Words[]): Piece[] {
    const mixed = line.some(({ literal, text }) => !literal && text.trim());
    return line.map(({ text, literal }) => ({ ...this.write(text.replace('\n', ' ')), literal: mixed && literal }));
  }
}

function tableEntries(table: Element, sheet: Sheet, numbering: Numbering): Entry[] {
  const rows = (table.children ?? []).map((row) => row.children ?? []);
  // A table of one column is a frame around paragraphs.
  if (rows.every((cells) => cells.length < 2))
    return entriesOf(
      rows.flat().flatMap((cell) => cell.children ?? []),
      sheet,
      numbering,
    );
  const cells = rows.map((row) =>
    row.flatMap((cell) => [wordsIn(cell), ...Array<Words[]>(Math.min(cell.colSpan ?? 1, 64) - 1).fill([])]),
  );
  const widths = (cells[0] ?? []).map((_, i) =>
    cells.reduce((most, row) => Math.max(most, textOf(row[i] ?? []).length), 0),
  );
  const written = cells.map((row): Run[] => {
    sheet.write('\n|');
    return row.map((cell, i) => {
      sheet.write(' ');
      const words = join(sheet.writeWords(cell));
      sheet.write('|'.padStart(Math.min(widths[i] ?? 0, 40) - textOf(cell).length + 1));
      return words;
    });
  });
  sheet.write('\n');
  return [blockEntry({ kind: 'table', rows: written })];
}

function headingLevel({ styleName }: Element, lines: readonly Words[][]): number | undefined {
  const styled = /^(?:heading (\d)|title|subtitle)$/i.exec(styleName ?? '');
  if (styled) return Number(styled[1] ?? 1);
  const bold = lines.length === 1 && lines.flat().every(({ bold, text }) => bold || !text.trim());
  return bold && isBoldTitle(textOf(lines.flat()).trim()) ? IN_BOLD : undefined;
}

function paragraphEntries(paragraph: Element, sheet: Sheet, numbering: Numbering): Entry[] {
  const lines = linesIn(paragraph);
  const style = paragraph.styleName ?? '';
  if (lines.length === 0 || /^toc \d/i.test(style)) return [];
  const level = headingLevel(paragraph, lines);
  const list = paragraph.numbering;
  if (level !== undefined && !(list && level === IN_BOLD)) {
    numbering.restart();
    sheet.write('\n');
    const words = join(sheet.writeWords(lines.flatMap((line, i) => (i ? [{ text: ' ' }, ...line] : line))));
    sheet.write(`\n${(level === 1 ? '=' : '-').repeat(Math.min(words.text.length, 80))}\n`);
    return [headingEntry(words, level)];
  }
  if (CODE_STYLE.test(style)) {
    const { start, end } = sheet.write(`\n${lines.map((line) => `    ${textOf(line)}\n`).join('')}`);
    return [blockEntry({ kind: 'code', span: { start: start + 5, end: end - 1 } })];
  }
  const marker = list ? numbering.next(list) : undefined;
  // "List Number 2" is a list of its own, which only its name puts on the second level.
  const depth = Math.max(Number(list?.level ?? 0), Number(/^List \w+ (\d)$/.exec(style)?.[1] ?? 1) - 1);
  const set = Math.min(80, Math.max(0, Math.round(Number(paragraph.indent?.start) / TWIPS_A_COLUMN) || 0));
  const indent = list ? depth * 4 : Math.max(set, /^List (Paragraph|Continue)/.test(style) ? 4 : 0);
  if (!list) sheet.write('\n');
  if (!list && indent === 0 && textOf(lines.flat()).trimEnd().endsWith(':')) numbering.restart();
  return lines.map((line, i) => {
    const label = marker && i === 0 ? (marker.number ? `${marker.number}. ` : '• ') : '';
    sheet.write(' '.repeat(indent) + label.padEnd(marker ? 4 : 0));
    const text = textOf(line).trim();
    const prose = proseOf(
      [{ indent, text, pieces: sheet.writeWords(line), tight: i > 0 }],
      marker?.number && i === 0 ? undefined : markerOf(text),
    );
    sheet.write('\n');
    if (!marker) return prose;
    return i === 0 ? { ...prose, marker: prose.marker ?? marker } : { ...prose, indent: indent + 4 };
  });
}

const entriesOf = (elements: readonly Element[], sheet: Sheet, numbering: Numbering): Entry[] =>
  elements.flatMap((element) =>
    (element.type === 'table' ? tableEntries : paragraphEntries)(element, sheet, numbering),
  );

export async function readWord(file: Buffer): Promise<Document> {
  const sheet = new Sheet();
  const entries = entriesOf(await openWordFile(file), sheet, new Numbering());
  return { text: sheet.text, blocks: outline(findUnmarkedLists(settleHeadings(entries)), sheet.text) };
}
