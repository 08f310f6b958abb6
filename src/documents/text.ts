import type { Document } from './document.js';
import type { Entry } from './entry.js';
import { figureAt, isFencedOrCommand } from './figures.js';
import { findHeadings } from './headings.js';
import { linesOf } from './lines.js';
import { omitted } from './omissions.js';
import { outline } from './outline.js';
import { readLines } from './read-lines.js';
import { findUnmarkedLists } from './unmarked.js';
import { habitsOf } from './unwrap.js';

/** The author marks code, but a drawing is a guess of ours, and so is reported. */
function drawingsIn(entries: readonly Entry[], text: string): Required<Document>['findings'] {
  return entries.flatMap((entry) => {
    if (entry.kind !== 'block' || entry.block.kind !== 'code') return [];
    const { span } = entry.block;
    const drawn = text.slice(span.start, span.end);
    if (isFencedOrCommand(drawn) || !/\p{L}{2}/u.test(drawn)) return [];
    return [omitted('drawing', drawn.replace(/[^\p{L}\d.,]+/gu, ' '), span)];
  });
}

/** Reads plain text, in which only the layout tells headings, lists and figures from paragraphs. */
export function readText(text: string): Required<Document> {
  const lines = linesOf(text);
  const entries = readLines(lines, habitsOf(lines), figureAt);
  return { text, blocks: outline(findUnmarkedLists(findHeadings(entries)), text), findings: drawingsIn(entries, text) };
}
