// The words of a block of HTML inside Markdown. Only headings, lists, tables and code keep their meaning.
import type { Span } from '../../source/span.js';
import { blockEntry, type Entry, headingEntry } from '../entry.js';
import type { Marker } from '../markers.js';
import { join, type Piece, type Run } from '../passage.js';
import { CODE_TAG, decode } from './inline.js';

const TAG = /<(pre|script|style|svg)\b[\s\S]*?(?:<\/\1>|$)|<(\/?)([a-z!?][\w-]*)[^<>]*>/gi;
const BLOCK = /^(h[1-6]|p|div|li|[ou]l|d[dlt]|table|tr|t[dh]|details|summary|blockquote|section|hr)$/;

export function htmlEntries(text: string, span: Span, indent: number): Entry[] {
  const entries: Entry[] = [];
  const lists: { readonly ordered: boolean; count: number }[] = [];
  let pieces: Piece[] = [];
  let rows: Run[][] | undefined;
  let marker: Marker | undefined;
  let [at, literal] = [span.start, false];

  const take = (end: number): void => {
    for (const piece of decode(text, { start: at, end })) pieces.push({ ...piece, literal });
  };
  const flush = (closed: string): void => {
    const words = join(pieces);
    pieces = [];
    if (rows && /^t[dh]$/.test(closed)) rows.at(-1)?.push(words);
    else if (/^h\d$/.test(closed)) entries.push(headingEntry(words, Number(closed[1])));
    else if (words.text) {
      const depth = lists.length - (marker ? 1 : 0);
      entries.push({ kind: 'prose', indent: indent + 4 * depth, tight: false, marker, words });
      marker = undefined;
    }
  };
  const open = (name: string): void => {
    const list = lists.at(-1);
    if (name === 'ol' || name === 'ul') lists.push({ ordered: name === 'ol', count: 0 });
    if (name === 'li' && list) {
      marker = list.ordered
        ? { style: 'decimal', number: String(++list.count), length: 0 }
        : { style: 'bullet', length: 0 };
    }
    if (name !== 'tr') return;
    if (!rows) {
      rows = [];
      entries.push(blockEntry({ kind: 'table', rows }, indent));
    }
    rows.push([]);
  };

  for (const { 0: tag, 1: opaque, 2: closing, 3: element = '', index } of text
    .slice(span.start, span.end)
    .matchAll(TAG)) {
    const [name, start] = [element.toLowerCase(), span.start + index];
    take(start);
    at = start + tag.length;
    if (CODE_TAG.test(tag)) literal = !closing;
    if (opaque) {
      flush('');
      entries.push(blockEntry({ kind: 'code', span: { start, end: at } }, indent));
    } else if (name === 'br' || (rows && BLOCK.test(name) && !name.startsWith('t'))) {
      pieces.push({ text: ' ', start, end: at });
    } else if (BLOCK.test(name)) {
      flush(closing ? name : '');
      if (!closing) open(name);
      else if (name === 'table') rows = undefined;
      else if (name === 'ol' || name === 'ul') lists.pop();
    }
  }
  take(span.end);
  flush('');
  return entries;
}
