// The rows of a `csv-table` directive, which the parser of reStructuredText leaves as text.
import { parse } from 'csv-parse/sync';
import type { RstNodeSource } from 'rst-compiler';
import type { PartCell, PlacedWords } from '../../parts.js';
import type { Tracer } from '../tracer.js';

const OPTION = /^\s*:([\w-]+):(.*)/;

/** A row that does not parse is passed over here, and reported with all other lines that gave no words. */
export function csvRows({ startLineIdx, endLineIdx }: RstNodeSource, tracer: Tracer): PartCell<PlacedWords>[][] {
  const first = startLineIdx + 2;
  const lines = Array.from({ length: endLineIdx - first + 1 }, (_, i) =>
    tracer.line(first + i).replace(OPTION, (_, name, value) => (name === 'header' ? value : '')),
  );
  const rows: PartCell<PlacedWords>[][] = [];
  const addRow = (cells: string[], last: number): null => {
    const line = first + last - cells.join('').split('\n').length;
    rows.push(
      cells.map((text) => ({
        parts: [{ kind: 'paragraph', indent: 0, words: tracer.place([{ text }], line, first + last - 1) }],
        columns: 1,
        rows: 1,
        heads: false,
      })),
    );
    return null;
  };
  parse(lines.join('\n'), {
    trim: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
    on_record: (cells, { lines: last }) => addRow(cells, last),
  });
  return rows;
}
