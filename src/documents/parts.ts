// What the readers of Word, ODT, HTML, AsciiDoc and reStructuredText give: a flat series of parts, as a page shows them.
import type { Finding } from '../source/finding.js';
import type { Span } from '../source/span.js';
import { type Omission, omitted } from './omissions.js';

export interface Words {
  /** A line break is words of its own, `BREAK`. */
  readonly text: string;
  readonly bold?: boolean;
  readonly literal?: boolean;
  /** Why they are not read. */
  readonly omitted?: Omission;
}

export type PlacedWords = Words & Span;

export const BREAK = '\n';

/** How far a list's text is indented from its marker, in columns. */
export const LIST_INDENT = 4;

export interface PartCell<W> {
  readonly parts: readonly Part<W>[];
  /** How many columns and rows it is merged over. */
  readonly columns: number;
  readonly rows: number;
  /** Whether the file marks it as a header. */
  readonly heads: boolean;
}

/** `label` is an automatic number or bullet, as it is shown: "3.", "(b)", "Step 2:", "•". */
export type Part<W = PlacedWords> =
  | { readonly kind: 'paragraph'; readonly indent: number; readonly label?: string; readonly words: readonly W[] }
  | { readonly kind: 'heading'; readonly level: number; readonly label?: string; readonly words: readonly W[] }
  | { readonly kind: 'code'; readonly indent: number; readonly words: readonly W[] }
  | { readonly kind: 'table'; readonly indent: number; readonly rows: readonly (readonly PartCell<W>[])[] };

export const BULLET = '•';

/** A table's caption is its title, as a row across it is. */
export const captionRow = (parts: readonly Part[]): PartCell<PlacedWords>[] => [
  { parts, columns: Infinity, rows: 1, heads: false },
];

export const isRead = (words: Words): boolean => !words.omitted;

export const textOf = (words: readonly Words[]): string =>
  words.reduce((all, { text, omitted }) => (omitted ? all : all + text), '');

export const isBold = (words: readonly Words[]): boolean =>
  words.every(({ bold, text, omitted }) => bold || omitted || !text.trim());

export const wordsIn = <W>(part: Part<W>): readonly W[] =>
  part.kind === 'table' ? part.rows.flat().flatMap((cell) => cell.parts.flatMap(wordsIn)) : part.words;

/** Without its position, the 3 of 10³ would make 103. */
export const raised = (text: string): string =>
  /^[-−]?\d+$/.test(text) ? text.replace(/./g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)] ?? '⁻') : text;

/** Puts a list's label on the first of an item's parts, and gives it a line of its own if that is no paragraph. */
export function asItem<W>(parts: readonly Part<W>[], label: string, indent: number): Part<W>[] {
  const [first, ...rest] = parts;
  if (first?.kind === 'heading') return [{ ...first, label }, ...rest];
  return first?.kind === 'paragraph' && !first.label
    ? [{ ...first, indent, label }, ...rest]
    : [{ kind: 'paragraph', indent, label, words: [] }, ...parts];
}

/** One finding for each stretch that is left out, though it be many paragraphs. */
export function omissionsIn(parts: readonly Part[]): Finding[] {
  const stretches: (PlacedWords & { readonly omitted: Omission })[] = [];
  let previous: Omission | undefined;
  for (const part of parts) {
    for (const [i, words] of wordsIn(part).entries()) {
      const last = words.omitted && words.omitted === previous ? stretches.pop() : undefined;
      if (last) stretches.push({ ...last, text: last.text + (i === 0 ? ' ' : '') + words.text, end: words.end });
      else if (words.omitted) stretches.push({ ...words, omitted: words.omitted });
      previous = words.omitted;
    }
  }
  return stretches.filter(({ text }) => text.trim()).map((words) => omitted(words.omitted, words.text, words));
}
