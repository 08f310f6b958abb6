import type { ListItem, Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Document } from './document.js';
import { asProse, blockEntry, type Entry, headingEntry } from './entry.js';
import { settleHeadings } from './headings.js';
import { linesOf } from './lines.js';
import type { Marker } from './markers.js';
import { chunksOf } from './markup/chunks.js';
import { htmlEntries } from './markup/html.js';
import { type Source, spanOf, wordsOf } from './markup/inline.js';
import { isAdmonition, mask } from './markup/mask.js';
import { paragraphEntries } from './markup/paragraph.js';
import { checkNesting, outline } from './outline.js';
import { join } from './passage.js';
import { findUnmarkedLists } from './unmarked.js';
import { type Habits, habitsOf } from './unwrap.js';

interface Context extends Source {
  readonly original: string;
  readonly habits: Habits;
  readonly indent: number;
  readonly depth: number;
}

const parse = (text: string, disabled: string[] = []): Nodes =>
  fromMarkdown(text, {
    extensions: [gfmTable(), gfmStrikethrough({ singleTilde: false }), { disable: { null: disabled } }],
    mdastExtensions: [gfmTableFromMarkdown(), gfmStrikethroughFromMarkdown()],
  });

/** Sentences or list items that were indented too far, and so parsed as code. */
const INDENTED_PROSE = /^\s*(?:[-*+] \w|\d+[.)] \w|\p{Lu}\p{Ll}* [^{}=;|]+[.:]\s*$)/u;

function itemEntries(item: ListItem, context: Context): Entry[] {
  const { start } = spanOf(item, context);
  if (isAdmonition(context.original, start)) return item.children.flatMap((child) => entriesOf(child, context));
  // A sublist indented too little is a list of its own to the parser, but its column shows what was meant.
  const indent = context.depth === 1 ? (item.position?.start.column ?? 1) - 1 : context.indent;
  const entries = item.children.flatMap((child) => entriesOf(child, { ...context, indent: indent + 4 }));
  const number = /^\d+/.exec(context.text.slice(start, start + 9))?.[0];
  const marker: Marker = number ? { style: 'decimal', number, length: 4 } : { style: 'bullet', length: 4 };
  const first = item.children[0]?.type === 'list' ? undefined : asProse(entries[0]);
  if (!first) return [{ kind: 'prose', indent, tight: false, marker, words: join([]) }, ...entries];
  const own = !number && first.marker ? { ...first.marker, length: 4 } : marker;
  return [{ ...first, indent, marker: own }, ...entries.slice(1)];
}

function entriesOf(node: Nodes, context: Context): Entry[] {
  const { indent, text } = context;
  const span = spanOf(node, context);
  checkNesting(context.depth, context.original, span);
  switch (node.type) {
    case 'root':
      return node.children.flatMap((child) => entriesOf(child, context));
    case 'blockquote':
    case 'list':
      return node.children.flatMap((child) => entriesOf(child, { ...context, depth: context.depth + 1 }));
    case 'listItem':
      return itemEntries(node, context);
    case 'paragraph':
      return paragraphEntries(node, context, indent, context.habits);
    case 'heading': {
      const words = join(wordsOf(node.children, context));
      // Sentences directly above a rule are not a title.
      const prose = text[span.start] !== '#' && words.text.endsWith('.');
      return [prose ? { kind: 'prose', indent, tight: false, words } : headingEntry(words, node.depth)];
    }
    case 'table': {
      const rows = node.children.map((row) => row.children.map((cell) => join(wordsOf(cell.children, context))));
      return [blockEntry({ kind: 'table', rows }, indent)];
    }
    case 'html':
      return htmlEntries(text, span, indent);
    case 'code': {
      const raw = text.slice(span.start, span.end);
      if (!INDENTED_PROSE.test(raw)) return [blockEntry({ kind: 'code', span }, indent)];
      return entriesOf(parse(raw, ['codeIndented']), { ...context, offset: span.start });
    }
    default:
      return [];
  }
}

const rowsOf = (entry?: Entry) =>
  entry?.kind === 'block' && entry.block.kind === 'table' ? entry.block.rows : undefined;

export function readMarkdown(original: string): Document {
  const text = mask(original);
  const habits = { ...habitsOf(linesOf(text)), flowing: true };
  const entries: Entry[] = [];
  for (const { start, end, head } of chunksOf(text)) {
    const context = { original, text, habits, offset: start - head.length, indent: 0, depth: 0 };
    const found = entriesOf(parse(head + text.slice(start, end)), context);
    const [earlier, later] = [rowsOf(entries.at(-1)), rowsOf(found[0])];
    if (head && earlier && later) {
      entries.pop();
      found[0] = blockEntry({ kind: 'table', rows: earlier.concat(later.slice(1)) });
    }
    for (const entry of found) entries.push(entry);
  }
  return { text: original, blocks: outline(findUnmarkedLists(settleHeadings(entries)), original) };
}
