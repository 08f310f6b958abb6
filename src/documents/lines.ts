// Lines as they stand in a file, without the headers and footers of its pages.
import { BREAK } from './parts.js';
import { type Piece, pieceAt } from './passage.js';

export interface Line {
  readonly indent: number;
  /** Without the indentation and trailing space. */
  readonly text: string;
  readonly pieces: readonly Piece[];
  /** Whether it follows the line before with no blank between. */
  readonly tight: boolean;
}

export const TAB = 8;
const FOOTER = /\[Page \d+\]$|^Page \d+( of \d+)?$|^- \d+ -$/i;
const HEADER = /^(RFC \d+|Internet-Draft)\s{2}|\S\s{4,}\S.*\b\d{4}$/;

export const columns = (space: string): number =>
  [...space].reduce((column, character) => (character === '\t' ? column + TAB - (column % TAB) : column + 1), 0);

export const widthOf = (line: Line): number => line.indent + line.text.length;

/** Whether text ends as a sentence or a lead-in does. */
export const isClosed = (text: string): boolean => /[.!?:…]["'”’)\]]*$/.test(text.slice(-6));

/** The index of the first line from `at` that fails a test. */
export function until(lines: readonly Line[], at: number, holds: (line: Line, index: number) => boolean): number {
  let end = at;
  for (let line = lines[end]; line && holds(line, end); line = lines[end]) end++;
  return end;
}

/** The lines of a paragraph whose markup has been read. */
export function brokenLines(pieces: readonly Piece[], indent: number): Line[] {
  const groups: Piece[][] = [[]];
  for (const piece of pieces) {
    if (piece.text === BREAK) groups.push([]);
    else groups.at(-1)?.push(piece);
  }
  const textIn = (group: readonly Piece[]): string => group.map(({ text }) => text).join('');
  return groups
    .map((group) => ({ pieces: group, text: textIn(group).replaceAll('\u200b', '').trim() }))
    .filter(({ text }) => text)
    .map((line, i) => ({ ...line, indent, tight: i > 0 }));
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let [blank, newPage] = [true, false];
  for (const { 1: raw = '', index } of text.matchAll(/([^\r\n\u2028\u2029]*)(?:\r{0,2}\n|[\r\u2028\u2029]|$)/g)) {
    const content = raw.trim();
    const furniture = FOOTER.test(content.slice(-40)) || (newPage && HEADER.test(content.slice(0, 100)));
    newPage ||= furniture || raw.includes('\f');
    if (!content || furniture) {
      blank = true;
      continue;
    }
    const space = raw.slice(0, raw.length - raw.trimStart().length);
    const previous = lines.at(-1)?.text ?? '';
    const carried = newPage && !isClosed(previous) && (previous.length > 50 || /^\p{Ll}/u.test(content));
    lines.push({
      indent: columns(space.replace(/[\f\ufeff]/g, '')),
      text: content,
      pieces: [pieceAt(content, index + space.length)],
      tight: lines.length > 0 && (!blank || carried),
    });
    [blank, newPage] = [false, false];
  }
  return lines;
}
