// The Markdown parser is quadratic in the items of a list, the rows of a table and the marks in a paragraph,
// so it is given a document in chunks.
import type { Span } from '../../source/span.js';
import { checkTableSize } from '../size.js';

export interface Chunk extends Span {
  /** The head of a table that the chunk continues, to be parsed before it. */
  readonly head: string;
}

/** Past each size a worse place will do: between blocks, between lines, inside a nested list. */
const SIZES = { block: 2_000, line: 8_000, nested: 100_000 };

const FENCE = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+)?(`{3,}(?=[^`]*$)|~{3,})/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|: \t]+$/;
/** A line, or for a very long one as much as ends with a sentence or a word. */
const LINE = /[^\r\n]{0,8000}(?:\r\n|[\r\n]|$)|[^\r\n]{1,8000}\. |[^\r\n]{1,8000} |[^\r\n]{1,8000}/g;

export const fenceOf = (line: string): string | undefined => FENCE.exec(line)?.[1];

export function chunksOf(text: string): Chunk[] {
  const chunks: Chunk[] = [];
  let [start, head, table, fence, previous] = [0, '', '', '', ''];
  for (const { 0: raw, index } of text.matchAll(LINE)) {
    const line = raw.trimEnd();
    const opensBlock = /^(?:[-*+#]|\d+[.)]) /.test(line) || (previous === '' && /^[^\s<]/.test(line));
    const size = opensBlock ? SIZES.block : /^ {0,3}\S/.test(line) ? SIZES.line : SIZES.nested;
    if (!line.includes('|')) table = '';
    if (!fence && index - start >= size && (table || !TABLE_RULE.test(line))) {
      chunks.push({ start, end: index, head });
      [start, head] = [index, table];
    }
    const marks = fenceOf(line);
    if (marks && !fence) fence = marks;
    else if (marks?.startsWith(fence) && line.endsWith(marks)) fence = '';
    if (!table && TABLE_RULE.test(line)) {
      if (!fence) checkTableSize(line.match(/-+/g)?.length ?? 0, 1);
      table = `${previous}\n${line}\n`;
    }
    previous = line;
  }
  return [...chunks, { start, end: text.length, head }];
}
