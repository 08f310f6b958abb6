import type { Finding } from '../source/finding.js';
import type { Span } from '../source/span.js';

/** A sentence, a heading or a table cell, as a reader sees it: unwrapped, without markup, with straight quotes. */
export interface Passage {
  readonly text: string;
  readonly span: Span;
  /** For each code unit of `text`, where it starts and ends in the document. */
  readonly starts: ArrayLike<number>;
  readonly ends: ArrayLike<number>;
  /** Stretches of `text` that are not English, such as inline code and addresses. Each reads as one name. */
  readonly literals: readonly Span[];
  /** For a table's cell that holds a list, the same text with its nesting. */
  readonly blocks?: readonly Block[];
}

export interface Item {
  /** The marker without its punctuation ("3", "3a", "3a1", "b", "ii"); a bullet has none. */
  readonly number?: string;
  readonly blocks: readonly Block[];
}

export type Block =
  /** Level 1 is the highest. `number` is the "3.1" of "3.1 Returns", and is left out of the title. */
  | { readonly kind: 'heading'; readonly level: number; readonly number?: string; readonly title: Passage }
  /** `tag` is a requirement's identifier ("R3.100", "REQ-12"), and is left out of the first sentence. */
  | { readonly kind: 'paragraph'; readonly tag?: string; readonly sentences: readonly Passage[] }
  | { readonly kind: 'list'; readonly items: readonly Item[] }
  /**
   * The first row is the header, whose passages are empty if the table has none. All rows are equally long.
   * `titles` are the cells that stood above the header.
   */
  | { readonly kind: 'table'; readonly rows: readonly (readonly Passage[])[]; readonly titles?: readonly Passage[] }
  | { readonly kind: 'code'; readonly span: Span };

export interface Document {
  /** The decoded file unchanged or, for Word, ODT and PDF, the text taken from it. Every span points into it. */
  readonly text: string;
  readonly blocks: readonly Block[];
  /** What the file holds and the blocks do not, such as hidden text or a scanned page. */
  readonly findings?: readonly Finding[];
}

/** Where a non-empty stretch of a passage's text stands in the document. */
export const locate = (passage: Passage, { start, end }: Span): Span => ({
  start: passage.starts[start] ?? passage.span.start,
  end: passage.ends[end - 1] ?? passage.span.end,
});
