// Word writes a merged cell once for each row that it covers, and old files once for each column too.
import { integerIn } from '../../numerals.js';
import type { Part, Words } from '../../parts.js';
import { child, descendants, type Element } from '../../xml.js';
import { isOn, setting } from './styles.js';

interface OpenCell {
  parts: Part<Words>[];
  columns: number;
  rows: number;
  readonly heads: boolean;
}

const continues = (cell: Element, merge: string): boolean =>
  !!child(cell, 'tcPr', merge) && setting(cell, 'tcPr', merge) !== 'restart';

export function rowsOf(table: Element, partsOf: (cell: Element) => Part<Words>[]): OpenCell[][] {
  let above = new Map<number, OpenCell>();
  return descendants(table, 'tr').map((row) => {
    const heads = isOn(child(row, 'trPr', 'tblHeader'));
    const held = new Map<number, OpenCell>();
    let x = integerIn(setting(row, 'trPr', 'gridBefore')) ?? 0;
    const cells: OpenCell[] = x > 0 ? [{ parts: [], columns: x, rows: 1, heads }] : [];
    for (const element of descendants(row, 'tc')) {
      const columns = integerIn(setting(element, 'tcPr', 'gridSpan')) ?? 1;
      const upper = continues(element, 'vMerge') ? above.get(x) : undefined;
      const left = continues(element, 'hMerge') ? cells.at(-1) : undefined;
      const cell = upper ?? left ?? { parts: [], columns, rows: 1, heads };
      if (upper) upper.rows++;
      else if (left) left.columns += columns;
      else cells.push(cell);
      // A covered cell is not shown, so its empty paragraph must not take a number.
      if (!(upper ?? left) || descendants(element, 't').length > 0) cell.parts = cell.parts.concat(partsOf(element));
      held.set(x, cell);
      x += columns;
    }
    above = held;
    return cells;
  });
}
