// The cells of a table, in Markdown or pasted from a spreadsheet.
import { counted } from '../../source/counted.js';
import { InputError } from '../../source/finding.js';
import type { Span } from '../../source/span.js';

const HEADINGS = {
  history: /^histor(y|ies)( sets?| patterns?)?$/i,
  stimulus: /^(current )?stimul(us|i)$/i,
  response: /^responses?$/i,
};

type Column = keyof typeof HEADINGS;
const COLUMNS = Object.keys(HEADINGS) as Column[];

export type Cells = Readonly<Record<Column | 'row', Span>>;

interface Cell {
  readonly words: string;
  readonly span: Span;
}

interface TableLine {
  readonly cells: readonly Cell[];
  readonly tabbed: boolean;
  readonly span: Span;
}

/** For each cell of a line, the column that it is, if it is one of the three. */
interface Header {
  readonly columns: readonly (Column | undefined)[];
  /** The same without its empty cells. */
  readonly packed: readonly (Column | undefined)[];
}

const PLAIN: Header = { columns: COLUMNS, packed: COLUMNS };

/** Without the spaces, quotes, backticks or stars around it. */
function cellAt(raw: string, start: number): Cell {
  const trimmed = raw.trim();
  const words = /^(\*\*|[`"*])(.+)\1$/s.exec(trimmed)?.[2]?.trim() ?? trimmed;
  const at = start + raw.indexOf(words);
  return { words, span: { start: at, end: at + words.length } };
}

function lineAt(text: string, { start, end }: Span): TableLine {
  const line = text.slice(start, end);
  const tabbed = !line.includes('|');
  let at = start;
  const cells = line.split(tabbed ? '\t' : /(?<!\\)\|/).map((raw) => {
    at += raw.length + 1;
    return cellAt(raw, at - raw.length - 1);
  });
  if (!tabbed && !cells[0]?.words) cells.shift();
  if (!tabbed && !cells.at(-1)?.words) cells.pop();
  return { cells, tabbed, span: { start: start + line.search(/\S/), end: start + line.trimEnd().length } };
}

const filled = ({ cells }: TableLine): Cell[] => cells.filter(({ words }) => words);

const isDivider = (line?: TableLine): boolean =>
  !!line && filled(line).length > 0 && filled(line).every(({ words }) => /^[-:=+–—]+$/.test(words));

function headerOf(line: TableLine): Header | undefined {
  const columnOf = ({ words }: Cell): Column | undefined => COLUMNS.find((column) => HEADINGS[column].test(words));
  const packed = filled(line).map(columnOf);
  return COLUMNS.every((column) => packed.includes(column)) ? { columns: line.cells.map(columnOf), packed } : undefined;
}

function cellsOf(text: string, line: TableLine, header: Header): Cells {
  // Tabs that only line the columns up leave empty cells between them.
  const [cells, columns] =
    line.tabbed && filled(line).length >= header.packed.length
      ? [filled(line), header.packed]
      : [line.cells, header.columns];
  const ragged = (): InputError =>
    new InputError(
      `this row has ${counted(cells.length, 'cell')}, but the table has ${columns.length} columns`,
      { text, span: line.span },
      'a row is a history pattern, a stimulus and a response, with `|` or a tab between them.',
    );
  if (line.tabbed ? filled(line).length > header.packed.length : cells.length !== columns.length) throw ragged();
  const spanOf = (column: Column): Span => {
    const cell = cells[columns.indexOf(column)];
    if (!cell) throw ragged();
    const hint = column === 'history' ? 'write `any` for every history.' : undefined;
    if (!cell.words) throw new InputError(`this row has no ${column}`, { text, span: line.span }, hint);
    return cell.span;
  };
  return { row: line.span, history: spanOf('history'), stimulus: spanOf('stimulus'), response: spanOf('response') };
}

/** The rows under every header. Columns are found by their headings, or else stand in the usual order. */
export function readTable(text: string, spans: readonly Span[]): Cells[] {
  const lines = spans.map((span) => lineAt(text, span)).filter((line) => filled(line).length > 0);
  const firstHeader = lines.findIndex(headerOf);
  let header = PLAIN;
  return lines.flatMap((line, i) => {
    const isTitle = i < firstHeader && filled(line).length < COLUMNS.length;
    const named = headerOf(line) ?? (i === 0 && isDivider(lines[1]) && filled(line).length === 3 ? PLAIN : undefined);
    header = named ?? header;
    return named || isTitle || isDivider(line) ? [] : cellsOf(text, line, header);
  });
}
