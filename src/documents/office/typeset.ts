// An office file has no text to point into. This writes one that a person can read, and gives every word its place.
import { BREAK, LIST_INDENT, type Part, type PlacedWords, textOf, type Words, wordsIn } from '../parts.js';
import { checkTextSize } from '../size.js';

type Table<W> = Extract<Part<W>, { kind: 'table' }>;

const WIDEST_COLUMN = 40;

class Sheet {
  text = '';

  write(text: string): { start: number; end: number } {
    const start = this.text.length;
    this.text += text;
    checkTextSize(this.text.length);
    return { start, end: this.text.length };
  }

  /** `lineBreak` is how a break is written here. What is left out has only a place, or a mark if it stands alone. */
  place(words: readonly Words[], lineBreak: string): PlacedWords[] {
    const mark = textOf(words).trim() ? '' : '[…]';
    // A whole paragraph in a typewriter face is the author's taste, and not code.
    const isMixed = words.some(({ literal, text }) => !literal && text.trim());
    let marked: { start: number; end: number } | undefined;
    const placed = words.map((one) => {
      if (one.omitted && mark && one.text.trim()) marked ??= this.write(mark);
      const span = one.omitted ? (marked ?? this.write('')) : this.write(one.text === BREAK ? lineBreak : one.text);
      return { ...one, ...span, literal: isMixed && one.literal };
    });
    return placed.length > 0 ? placed : [{ text: '', ...this.write('') }];
  }
}

/** Inside a cell, everything is on one line. */
function inline(part: Part<Words>, sheet: Sheet): Part {
  if (part.kind === 'table') return tableOn(part, sheet);
  const label = 'label' in part && part.label ? sheet.write(part.label) : undefined;
  if (label && !textOf(part.words))
    return { ...part, words: [{ text: '', ...label }, ...sheet.place(part.words, ' ')] };
  if (label) sheet.write(' ');
  return { ...part, words: sheet.place(part.words, ' ') };
}

function tableOn(table: Table<Words>, sheet: Sheet): Table<PlacedWords> {
  const widths: number[] = [];
  for (const cells of table.rows) {
    for (const [x, { parts, columns }] of cells.entries()) {
      const length = columns > 1 ? 0 : textOf(parts.flatMap(wordsIn)).length;
      widths[x] = Math.min(Math.max(widths[x] ?? 0, length), WIDEST_COLUMN);
    }
  }
  const rows = table.rows.map((cells) => {
    sheet.write('\n|');
    return cells.map((cell, x) => {
      const start = sheet.text.length;
      const parts = cell.parts.map((part) => {
        sheet.write(' ');
        return inline(part, sheet);
      });
      sheet.write(' |'.padStart((widths[x] ?? 0) + 3 - (sheet.text.length - start)));
      return { ...cell, parts };
    });
  });
  sheet.write('\n');
  return { ...table, rows };
}

function partOn(part: Part<Words>, sheet: Sheet): Part[] {
  if (part.kind === 'table') return [tableOn(part, sheet)];
  const label = (part.kind !== 'code' && part.label) || '';
  if (!label && !part.words.some(({ text }) => text.trim())) return [];
  const indent = ' '.repeat(part.kind === 'heading' ? 0 : part.indent + (part.kind === 'code' ? LIST_INDENT : 0));
  const isItem = part.kind === 'paragraph' && label;
  const lead = indent + (label && `${label} `.padEnd(isItem ? LIST_INDENT : 0));
  sheet.write(isItem ? lead : `\n${lead}`);
  const words = sheet.place(part.words, part.kind === 'heading' ? ' ' : `\n${' '.repeat(lead.length)}`);
  sheet.write('\n');
  if (part.kind === 'heading')
    sheet.write(`${(part.level === 1 ? '=' : '-').repeat(Math.min(lead.length + textOf(words).length, 80))}\n`);
  return [{ ...part, words }];
}

export function typeset(unplaced: readonly Part<Words>[]): { text: string; parts: Part[] } {
  const sheet = new Sheet();
  const parts = unplaced.flatMap((part) => partOn(part, sheet));
  return { text: sheet.text, parts };
}
