import type { ListItem, Nodes, Root, RootContent, Table } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Finding } from '../../source/finding.js';
import { entriesOf as entriesOfParts } from '../assemble.js';
import type { Document } from '../document.js';
import { asProse, blockEntry, type Entry, headingEntry } from '../entry.js';
import { settleHeadings } from '../headings.js';
import { htmlParts } from '../html/read.js';
import { linesOf } from '../lines.js';
import type { Marker } from '../markers.js';
import { checkDepth } from '../markup/depth.js';
import { outline } from '../outline.js';
import { omissionsIn } from '../parts.js';
import { join } from '../passage.js';
import { checkNesting } from '../size.js';
import type { Cell } from '../tables/grid.js';
import { tableEntries } from '../tables/table.js';
import { findUnmarkedLists } from '../unmarked.js';
import { type Habits, habitsOf, isStopless } from '../unwrap.js';
import { type Chunk, chunksOf, fenceOf } from './chunks.js';
import { type Source, spanOf, wordsOf } from './inline.js';
import { isAdmonition, mask } from './mask.js';
import { paragraphEntries } from './paragraph.js';

interface Context extends Source {
  readonly original: string;
  readonly habits: Habits;
  readonly indent: number;
  readonly depth: number;
}

const parse = (text: string, disabled: string[] = []): Root =>
  fromMarkdown(text, {
    extensions: [gfmTable(), gfmStrikethrough({ singleTilde: false }), { disable: { null: disabled } }],
    mdastExtensions: [gfmTableFromMarkdown(), gfmStrikethroughFromMarkdown()],
  });

/** Sentences or list items that were indented too far, and so parsed as code. */
const INDENTED_PROSE = /^\s*(?:[-*+] \w|\d+[.)] \w|\p{Lu}\p{Ll}* [^{}=;|]+[.:]\s*$)/u;

const cellsOf = (table: Table, source: Source): Cell[][] =>
  table.children.map((row) =>
    row.children.map((cell) => ({
      words: join(wordsOf(cell.children, source)),
      heads: spanOf(row, source).start === spanOf(table, source).start,
    })),
  );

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
  // To the parser, "2 Print it." goes on with the item above it.
  const isNext = (entry: Entry): boolean =>
    entry.kind === 'prose' &&
    entry.marker?.style === 'decimal' &&
    isStopless(`${entry.marker.number} ${entry.words.text}`, context.habits);
  return [
    { ...first, indent, marker: own },
    ...entries.slice(1).map((entry) => (isNext(entry) ? { ...entry, indent } : entry)),
  ];
}

function entriesOf(node: Nodes, context: Context): Entry[] {
  const { indent, text } = context;
  const span = spanOf(node, context);
  checkNesting(context.depth, { text: context.original, start: span.start });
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
    case 'table':
      return tableEntries(cellsOf(node, context), indent);
    case 'html': {
      const parts = htmlParts({ text, offset: span.start }, span.end, indent);
      for (const finding of omissionsIn(parts)) context.findings.push(finding);
      return entriesOfParts(parts);
    }
    case 'code': {
      const raw = text.slice(span.start, span.end);
      if (!INDENTED_PROSE.test(raw)) return [blockEntry({ kind: 'code', span }, indent)];
      return entriesOf(parse(raw, ['codeIndented']), { ...context, offset: span.start });
    }
    default:
      return [];
  }
}

const blocksIn = (chunk: Chunk, text: string): RootContent[] =>
  parse(chunk.head + text.slice(chunk.start, chunk.end)).children;

export function readMarkdown(original: string): Document {
  const text = mask(original);
  checkDepth(text, fenceOf);
  const habits = { ...habitsOf(linesOf(text)), flowing: true };
  const findings: Finding[] = [];
  const stretches: Entry[][] = [];
  // A table is laid out only when it is whole, since the next chunk may go on with it.
  let rows: Cell[][] = [];
  const endTable = (): void => {
    stretches.push(tableEntries(rows, 0));
    rows = [];
  };
  for (const chunk of chunksOf(text)) {
    const context = { original, text, habits, findings, offset: chunk.start - chunk.head.length, indent: 0, depth: 0 };
    for (const [i, node] of blocksIn(chunk, text).entries()) {
      const goesOn = i === 0 && chunk.head !== '' && node.type === 'table';
      if (!goesOn) endTable();
      if (node.type !== 'table') stretches.push(entriesOf(node, context));
      else rows = rows.concat(cellsOf({ ...node, children: node.children.slice(goesOn ? 1 : 0) }, context));
    }
  }
  endTable();
  return { text: original, blocks: outline(findUnmarkedLists(settleHeadings(stretches.flat())), original), findings };
}
