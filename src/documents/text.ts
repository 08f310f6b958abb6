import type { Document } from './document.js';
import type { Entry } from './entry.js';
import { figureAt } from './figures.js';
import { findHeadings } from './headings.js';
import { linesOf } from './lines.js';
import { outline } from './outline.js';
import { findUnmarkedLists } from './unmarked.js';
import { habitsOf, unwrap } from './unwrap.js';

/** Reads plain text, in which only the layout tells headings, lists and figures from paragraphs. */
export function readText(text: string): Document {
  const lines = linesOf(text);
  const habits = habitsOf(lines);
  const parts: Entry[][] = [];
  let written = 0;
  for (let at = 0; at < lines.length; ) {
    const figure = figureAt(lines, at);
    if (figure) {
      parts.push(unwrap(lines.slice(written, at), habits), figure.entry ? [figure.entry] : []);
      written = at + figure.length;
    }
    at += figure?.length ?? 1;
  }
  parts.push(unwrap(lines.slice(written), habits));
  return { text, blocks: outline(findUnmarkedLists(findHeadings(parts.flat())), text) };
}
