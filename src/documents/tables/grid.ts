// Undoes merged cells, so that every row has a passage in every column.
import { type Run, slice } from '../passage.js';
import { checkTableSize } from '../size.js';

export interface Cell {
  readonly words: Run;
  /** How many columns and rows it is merged over. */
  readonly columns?: number;
  readonly rows?: number;
  /** Whether the file marks it as a header, or sets it in bold. */
  readonly heads?: boolean;
}

export interface Row {
  readonly cells: readonly Run[];
  /** Which cells are copies of a merged cell above. */
  readonly copied: readonly boolean[];
  readonly heads: boolean;
  /** Whether its only text is in a cell that is merged across the table. */
  readonly across: boolean;
}

/** A span may be false, or mean "all the rest". Word's own limit is 63 columns. */
const WIDEST_SPAN = 64;

export const emptied = (run: Run): Run => slice(run, 0, 0);

const hasText = ({ words }: Cell): boolean => words.text !== '';

/** The cell that covers each place. */
function cover(rows: readonly (readonly Cell[])[]): (Cell | undefined)[][] {
  const above: { cell: Cell; until: number }[] = [];
  const spanned = (cells: readonly Cell[]): number =>
    cells.length > 1 ? cells.reduce((sum, { columns = 1 }) => sum + Math.min(columns, WIDEST_SPAN), 0) : 2;
  const widest = rows.reduce((most, cells) => Math.max(most, spanned(cells)), 0);
  let width = 0;
  return rows.map((cells, y) => {
    const places = Array.from(above, (held) => (held && held.until > y ? held.cell : undefined));
    let x = 0;
    for (const cell of cells) {
      while (places[x]) x++;
      for (const end = x + Math.max(1, Math.min(cell.columns ?? 1, WIDEST_SPAN, widest - x)); x < end; x++) {
        places[x] = cell;
        above[x] = { cell, until: y + (cell.rows ?? 1) };
      }
    }
    width = Math.max(width, places.length);
    checkTableSize(width, rows.length);
    return places;
  });
}

/** Rows and columns with no text are left out. A cell that is merged across stands in its first column. */
export function gridOf(rows: readonly (readonly Cell[])[]): Row[] {
  const covered = cover(rows);
  const used = new Set<number>();
  for (const places of covered)
    for (const [x, cell] of places.entries()) if (cell && cell !== places[x - 1] && hasText(cell)) used.add(x);
  const columns = [...used].sort((a, b) => a - b);
  return covered.flatMap((places, y) => {
    const own = rows[y]?.filter(hasText) ?? [];
    const [first] = own;
    if (!first) return [];
    const cells = columns.map((x) => {
      const cell = places[x];
      return cell && cell !== places[x - 1] ? cell.words : emptied((cell ?? first).words);
    });
    return {
      cells,
      copied: columns.map((x) => places[x] !== undefined && places[x] === covered[y - 1]?.[x]),
      heads: own.every(({ heads }) => heads),
      across: own.length === 1 && (first.columns ?? 1) > 1 && columns.every((x) => (places[x] ?? first) === first),
    };
  });
}
