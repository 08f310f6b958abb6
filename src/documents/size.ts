import { InputError } from '../source/finding.js';
import { LIMITS } from '../source/limits.js';
import { formatOf } from './formats.js';

const refuse = (what: string, limit: number): InputError =>
  new InputError(`${what} the limit of ${limit / 1024 / 1024} MB`, undefined, 'split the document into smaller ones.');

export function checkTextSize(bytes: number): void {
  if (bytes > LIMITS.textBytes) throw refuse('its text is past', LIMITS.textBytes);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > LIMITS.packedBytes) throw refuse('it unpacks to more than', LIMITS.packedBytes);
}

/** Some thousands of pages. With more, laying the text out takes longer than a refusal should. */
const PARAGRAPHS = 150_000;

export function checkParagraphs(count: number): void {
  if (count <= PARAGRAPHS) return;
  throw new InputError(
    `it is past the limit of ${PARAGRAPHS.toLocaleString('en')} paragraphs, tabs and line breaks`,
    undefined,
    'split the document into smaller ones.',
  );
}

/** Every row is filled out to the widest, so a few bytes could otherwise make millions of cells. */
const TABLE = { columns: 256, cells: 1_000_000 };

export function checkTableSize(columns: number, rows: number): void {
  if (columns <= TABLE.columns && columns * rows <= TABLE.cells) return;
  throw new InputError(
    `a table is past the limit of ${TABLE.columns} columns or a million cells`,
    undefined,
    'split it into smaller ones.',
  );
}

export function checkNesting(depth: number, at?: { readonly text: string; readonly start: number }): void {
  if (depth <= LIMITS.nesting) return;
  const place = at && { text: at.text, span: { start: at.start, end: at.start + 1 } };
  throw new InputError(`the nesting is past the limit of ${LIMITS.nesting} levels`, place);
}

/** Needs only the size, so that a huge file is refused before it is read. */
export function checkFileSize(bytes: number, name: string): void {
  if (bytes <= LIMITS.packedBytes) return;
  if (formatOf(name) !== 'office' && formatOf(name) !== 'pdf') checkTextSize(bytes);
  throw refuse('the file is past', LIMITS.packedBytes);
}
