// From the parts of a page to a document's blocks.
import type { Document } from './document.js';
import { asProse, blockEntry, type Entry, headingEntry, IN_BOLD, isBoldTitle } from './entry.js';
import { settleHeadings } from './headings.js';
import { brokenLines, type Line } from './lines.js';
import { labelMarker, tagOf } from './markers.js';
import { outline } from './outline.js';
import { BULLET, isBold, isRead, LIST_INDENT, omissionsIn, type Part, type PlacedWords, textOf } from './parts.js';
import { join } from './passage.js';
import { readLines } from './read-lines.js';
import { cellOf, unframed } from './tables/cells.js';
import type { Cell } from './tables/grid.js';
import { tableEntries } from './tables/table.js';
import { tabbedTable } from './tables/typed.js';
import { findUnmarkedLists } from './unmarked.js';
import { type Habits, habitsOf, proseOf, unwrap } from './unwrap.js';

type Paragraph = Extract<Part, { kind: 'paragraph' }>;

const linesIn = ({ words, indent }: Paragraph): Line[] => brokenLines(words.filter(isRead), indent);

function itemEntries(item: Paragraph, label: string, habits: Habits): Entry[] {
  const { indent, words } = item;
  const start = words[0]?.start ?? 0;
  // An automatic number such as "REQ-4" names a requirement, and is no step of a list.
  const tag = `${label.replace(/[:.]$/, '')}: `;
  if (tagOf(tag)) return unwrap(linesIn({ ...item, words: [{ text: tag, start, end: start }, ...words] }), habits);
  const marker = labelMarker(label);
  const lines = linesIn({ ...item, indent: indent + LIST_INDENT });
  const [first, ...rest] = unwrap(lines, habits);
  if (!first) return [{ kind: 'prose', indent, tight: false, marker, words: join([{ text: '', start, end: start }]) }];
  // A number that is typed after a bullet is the marker. After an automatic number it is part of the sentence.
  if (!marker.number || !first.marker) return [{ ...first, indent, marker: first.marker ?? marker }, ...rest];
  return lines.map((line, i) => (i === 0 ? { ...proseOf([line]), indent, marker } : proseOf([line])));
}

function headingOf(words: readonly PlacedWords[], level: number, label?: string): Entry[] {
  const title = join(words.filter(isRead));
  return title.text ? [headingEntry(title, level, label && labelMarker(label).number)] : [];
}

/** A table's steps go by the numbers of its rows, so a list in a cell is given none. */
function withBlocks(cell: Cell, parts: readonly Part[], habits: Habits): Cell {
  const isItem = (part: Part): boolean => part.kind === 'paragraph' && !!part.label && !!textOf(part.words).trim();
  if (!parts.some(isItem)) return cell;
  const entries = parts.flatMap((part) =>
    partEntries(part.kind === 'paragraph' && part.label ? { ...part, label: BULLET } : part, habits),
  );
  return { ...cell, words: { ...cell.words, blocks: outline(entries) } };
}

function partEntries(part: Part, habits: Habits): Entry[] {
  switch (part.kind) {
    case 'heading': {
      const { level, label, words } = part;
      // Contracts and quality manuals number their clauses with heading styles.
      const isClause = label && /\p{L}{2}\.$/u.test(textOf(words).trim());
      if (!isClause) return headingOf(words, level, label);
      return itemEntries({ kind: 'paragraph', indent: (level - 1) * LIST_INDENT, words }, label, habits);
    }
    case 'code': {
      const [first, last] = [part.words[0], part.words.at(-1)];
      const span = first && last && { start: first.start, end: last.end };
      return span ? [blockEntry({ kind: 'code', span }, part.indent)] : [];
    }
    case 'table':
      return tableEntries(
        part.rows.map((cells) => cells.map((cell) => withBlocks(cellOf(cell), cell.parts, habits))),
        part.indent,
      );
    case 'paragraph': {
      if (part.label) return itemEntries(part, part.label, habits);
      const lines = linesIn(part);
      const [only] = lines.length === 1 && part.indent === 0 ? lines : [];
      if (only && isBold(part.words) && isBoldTitle(only.text)) return headingOf(part.words, IN_BOLD);
      return unwrap(lines, habits);
    }
  }
}

const isTabbed = (part?: Part): part is Paragraph =>
  part?.kind === 'paragraph' && !part.label && textOf(part.words).trim().includes('\t');

export function entriesOf(framed: readonly Part[]): Entry[] {
  const parts = framed.flatMap(unframed);
  // These formats wrap their own lines, so no break is there only because a line was full.
  const lines = parts.flatMap((part) => (part.kind === 'paragraph' ? linesIn(part) : []));
  const habits = { ...habitsOf(lines), margin: Infinity };
  // Paragraphs with tabs are read together, since they may be the rows of a table.
  let tabbed: Paragraph[] = [];
  return parts.flatMap((part, i) => {
    if (!isTabbed(part)) return partEntries(part, habits);
    tabbed.push(part);
    if (isTabbed(parts[i + 1])) return [];
    const entries = readLines(tabbed.flatMap(linesIn), habits, tabbedTable);
    const apart = entries.every(asProse) && tabbed.flatMap((one) => partEntries(one, habits));
    tabbed = [];
    return apart || entries;
  });
}

export const assemble = (text: string, parts: readonly Part[]): Required<Document> => ({
  text,
  blocks: outline(findUnmarkedLists(settleHeadings(entriesOf(parts))), text),
  findings: omissionsIn(parts),
});
