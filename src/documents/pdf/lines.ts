// Puts a PDF's fragments in tables and lines, and tells which column of its page each line is in.
import type { Glue } from './hyphens.js';
import { type Fragment, isOnLine, type Page, quantile } from './page.js';
import { type Table, tableAt } from './tables.js';

export interface Line extends Fragment {
  /** The edges of its column. */
  readonly margins: { readonly left: number; readonly right: number };
}

export type Piece = Line | (Table & { readonly page: number });

export const isLine = (piece: Piece | undefined): piece is Line => !!piece && 'text' in piece;

function gathered(
  fragments: readonly Fragment[],
  pages: readonly Page[],
  glue: Glue,
): (Fragment | Exclude<Piece, Line>)[] {
  const pieces: ReturnType<typeof gathered> = [];
  for (let at = 0, next = fragments[0]; next; next = fragments[at]) {
    const last = pieces.at(-1);
    const goesOn = last && 'text' in last && isOnLine(last, next) && next.x > last.x;
    const table = goesOn ? undefined : tableAt(fragments, at, pages, glue);
    if (goesOn)
      pieces[pieces.length - 1] = {
        ...last,
        size: next.size,
        isFixedWidth: last.isFixedWidth && next.isFixedWidth,
        right: next.right,
        text: `${last.text.trim()} ${next.text}`,
      };
    else pieces.push(table ? { ...table, page: next.page } : next);
    at = table?.end ?? at + 1;
  }
  return pieces;
}

/** A new column starts where the text goes back up, well to the right. Counts from 0 on each page. */
function columnsOf(lines: readonly Fragment[]): number[] {
  let starts: number[] = [];
  return lines.map((line, i) => {
    const last = lines[i - 1];
    if (last?.page !== line.page) starts = [];
    else if (line.y > last.y + line.size && line.x > last.x + line.size * 8) starts.push(line.x);
    else starts = starts.filter((x) => line.x > x - line.size * 8);
    return starts.length;
  });
}

export function piecesOf(fragments: readonly Fragment[], pages: readonly Page[], glue: Glue): Piece[] {
  const pieces = gathered(fragments, pages, glue);
  const lines = pieces.filter((piece) => 'text' in piece);
  const columns = columnsOf(lines);
  const divided = new Set(lines.filter((_, i) => columns[i]).map(({ page }) => page));
  // Lines have the same margins if their pages are alike and they are in the same column.
  const keys = lines.map(({ page }, i) => `${Math.round(pages[page]?.top ?? 0)} ${divided.has(page)} ${columns[i]}`);
  const margins = new Map(
    [...new Set(keys)].map((key) => {
      const alike = lines.filter((_, i) => keys[i] === key);
      const right =
        quantile(
          alike.map((line) => line.right),
          key.includes('true') ? 0.8 : 0.97,
        ) ?? 0;
      return [
        key,
        {
          left:
            quantile(
              alike.map(({ x }) => x),
              0,
            ) ?? 0,
          right,
        },
      ];
    }),
  );
  let index = 0;
  return pieces.map((piece) =>
    'text' in piece
      ? { ...piece, text: piece.text.trim(), margins: margins.get(keys[index++] ?? '') ?? { left: 0, right: 0 } }
      : piece,
  );
}
