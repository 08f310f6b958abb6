// The text of a `.box` file into a box whose names all resolve.
import { InputError } from '../source/finding.js';
import { Lines } from '../source/position.js';
import type { Span } from '../source/span.js';
import { NAME } from '../temporal/tokens.js';
import type { Box, Macro, Name, Row } from './box.js';
import { checkNames } from './syntax/names.js';
import { outlineOf } from './syntax/outline.js';
import { parsePattern, responseName } from './syntax/pattern.js';
import { type Cells, readTable } from './syntax/table.js';

const PLAIN_NAME = new RegExp(`^${NAME.source}$`, 'u');

function nameAt(text: string, span: Span): Name {
  const name = text.slice(span.start, span.end).normalize('NFKC');
  if (PLAIN_NAME.test(name)) return { name, span };
  const hint = 'a name is one word of letters, digits and `_` that starts with a letter, such as `InsertCard`.';
  throw new InputError(`\`${name}\` is not a name`, { text, span }, hint);
}

function macroAt(text: string, span: Span): Macro {
  const [head, keyword = '', name = ''] = /^(\s*let\s+)([^\s=]+)\s*=/i.exec(text.slice(span.start, span.end)) ?? [];
  if (!head)
    throw new InputError('this macro needs a name and then `=`', { text, span }, 'write `let NAME = PATTERN`.');
  const start = span.start + keyword.length;
  return {
    ...nameAt(text, { start, end: start + name.length }),
    pattern: parsePattern(text, { start: span.start + head.length, end: span.end }),
  };
}

const rowAt = (text: string, cells: Cells, line: number): Row => ({
  line,
  history: parsePattern(text, cells.history),
  stimulus: nameAt(text, cells.stimulus),
  response: { name: responseName(nameAt(text, cells.response).name), span: cells.response },
  span: cells.row,
});

/** A text that is no box throws an `InputError`. */
export function readBox(text: string): Box {
  const lines = new Lines(text);
  const outline = outlineOf(lines);
  const macros = outline.macros.map((span) => macroAt(text, span));
  const rows = readTable(text, outline.table).map((cells) =>
    rowAt(text, cells, lines.positionOf(cells.row.start).line),
  );
  if (rows.length === 0) {
    const hint = 'write rows such as `| any | Enter | Admit |`, or paste them from a spreadsheet with their tabs.';
    throw new InputError('it has no table with rows of a history, a stimulus and a response', undefined, hint);
  }
  const box = { text, macros, rows };
  checkNames(box);
  return box;
}
