// The cells of Word, ODT and HTML hold whole paragraphs, and some of their tables are only there for the layout.
import { brokenLines, isClosed } from '../lines.js';
import { BULLET, isBold, isRead, type Part, type PartCell, type PlacedWords, textOf, wordsIn } from '../parts.js';
import { join, type Piece } from '../passage.js';
import type { Cell } from './grid.js';
import { isColumnName } from './header.js';

type PlacedCell = PartCell<PlacedWords>;

const after = (words: readonly Piece[], text: string): Piece => {
  const end = words.at(-1)?.end ?? 0;
  return { text, start: end, end };
};

/** A cell is one passage, so a line that ends a sentence with no stop is given one. */
function piecesOf(parts: readonly Part[]): Piece[] {
  const lines = parts.flatMap((part) => {
    const words = wordsIn(part).filter(isRead);
    return brokenLines(part.kind === 'code' ? words.map((one) => ({ ...one, literal: true })) : words, 0);
  });
  return lines.flatMap(({ text, pieces }, i) => {
    const ends = /^\p{Lu}\S* /u.test(lines[i + 1]?.text ?? '') && / .*[^,;]$/.test(text.slice(-60)) && !isClosed(text);
    return [...pieces, after(pieces, ends ? '. ' : ' ')];
  });
}

export function cellOf({ parts, columns, rows, heads }: PlacedCell): Cell {
  const [first] = parts;
  const pieces = piecesOf(parts);
  const words = parts.flatMap(wordsIn);
  // A column of step numbers is often a list of empty items.
  const label = pieces.length === 0 && first?.kind === 'paragraph' && first.label !== BULLET && first.label;
  const place = { start: words[0]?.start ?? 0, end: words[0]?.end ?? 0 };
  const shown = pieces.length > 0 ? pieces : [{ ...place, text: label || '' }];
  return { words: join(shown), columns, rows, heads: heads || isBold(words) };
}

const FIELD =
  /^(use case|(primary |secondary )?actors?|(pre|post)-? ?conditions?|(main|basic|normal|alternate|alternative) (success )?(flow|scenario|course|path)s?|flow of events|extensions?|exceptions?|procedure|steps)\b/i;

const textIn = (cell?: PlacedCell): string => textOf(cell?.parts.flatMap(wordsIn) ?? []).trim();

/** "Precondition | The rider has paid." reads as "Precondition: The rider has paid.", and a list as a list. */
function fieldParts([name, value, ...rest]: readonly PlacedCell[], indent: number): readonly Part[] {
  if (!name || !value) return name?.parts ?? [];
  const plain = name.parts.flatMap(wordsIn).map((words) => ({ ...words, bold: false }));
  const words = [...plain, after(plain, textIn(name).endsWith(':') ? ' ' : ': ')];
  const [first, ...others] = [value, ...rest].flatMap((cell) => cell.parts);
  if (first?.kind !== 'paragraph' || first.label || others.length > 0)
    return [{ kind: 'paragraph', indent, words }, ...(first ? [first] : []), ...others];
  return [{ ...first, indent, words: [...words, ...first.words] }];
}

/** A table of one column, or around headings and other tables, is a frame. So is a use case's form of fields. */
export function unframed(part: Part): readonly Part[] {
  if (part.kind !== 'table') return [part];
  const { rows, indent } = part;
  const inner = rows.flat().flatMap((cell) => cell.parts);
  const hasList = inner.some((one) => one.kind === 'paragraph' && one.label && textOf(one.words));
  const fields = rows.filter(([name]) => FIELD.test(textIn(name))).length;
  const hasHeader = rows
    .slice(0, 2)
    .some(([, second]) => isColumnName(textIn(second)) && !/^(desc|detail)/i.test(textIn(second)));
  if (rows.every((cells) => cells.length <= 2) && !hasHeader && fields >= (hasList ? 1 : 2))
    return rows.flatMap((cells) => fieldParts(cells, indent)).flatMap(unframed);
  const isFrame =
    rows.every(
      (cells) =>
        cells.filter((cell) => textIn(cell) || cell.parts.some((one) => 'label' in one && one.label)).length < 2,
    ) ||
    inner.some((one) => one.kind === 'table') ||
    (rows.length === 1 && (hasList || inner.some((one) => one.kind === 'heading')));
  return isFrame ? inner.flatMap(unframed) : [part];
}
