// The parts of plain text that are drawn and not written: rules, underlines, diagrams, tables and commands.
import { blockEntry, type Entry, headingEntry } from './entry.js';
import { isClosed, type Line } from './lines.js';
import { markerOf, tagOf } from './markers.js';
import { join, pieceAt, type Run } from './passage.js';

/** What some lines turn out to be, and how many they are. A rule is nothing. */
export interface Figure {
  readonly length: number;
  readonly entry?: Entry;
}

type Finder = (lines: readonly Line[], at: number) => Figure | undefined;

const RULE = /^([-=~_*#^─═]) ?(?:\1 ?){2,400}$/;
const COLUMN_RULES = /^[-=]{2,}(\s+)[-=]{2,}[-=\s]*$/;
const CAPTION = /^(Table|Figure|Fig\.) \d+[:.]/;

const startOf = (line?: Line): number => line?.pieces[0]?.start ?? 0;

function code(lines: readonly Line[], at: number, end: number): Figure {
  const span = { start: startOf(lines[at]), end: lines[end - 1]?.pieces.at(-1)?.end ?? 0 };
  return { length: end - at, entry: blockEntry({ kind: 'code', span }, lines[at]?.indent) };
}

/** The index of the first line from `at` that fails a test. */
function until(lines: readonly Line[], at: number, holds: (line: Line, index: number) => boolean): number {
  let end = at;
  for (let line = lines[end]; line && holds(line, end); line = lines[end]) end++;
  return end;
}

function isDrawn(line: Line | undefined): boolean {
  if (!line) return false;
  const text = line.text.slice(markerOf(line.text)?.length ?? tagOf(line.text)?.length ?? 0, 200);
  const gaps = text.match(/[^\s.!?:,;](\s{3,}|\t)(?=\S)/g)?.length ?? 0;
  return (gaps > 0 && !isClosed(text)) || /[─-╿]|[-=_]{3}[+>|]|[+<|][-=_]{3}|^\|.*\|$|^[|v^/\\+\s]+$/.test(text);
}

const markedHeading: Finder = (lines, at) => {
  const [line, next] = [lines[at], lines[at + 1]];
  if (!line || line.text.length > 120 || RULE.test(line.text)) return undefined;
  const hashes = /^#{1,6}(?= \S)/.exec(line.text)?.[0].length;
  if (hashes) {
    return { length: 1, entry: headingEntry(join([pieceAt(line.text.slice(hashes), startOf(line) + hashes)]), hashes) };
  }
  if (!next?.tight || !RULE.test(next.text) || /[.,;]$/.test(line.text) || isDrawn(line)) return undefined;
  if (line.tight && !isClosed(lines[at - 1]?.text ?? '') && !RULE.test(lines[at - 1]?.text ?? '')) return undefined;
  return { length: 2, entry: headingEntry(join(line.pieces), /^[=#*═]/.test(next.text) ? 1 : 2) };
};

const rule: Finder = (lines, at) => (RULE.test(lines[at]?.text ?? '') ? { length: 1 } : undefined);

const fenced: Finder = (lines, at) => {
  if (!/^```[^`]*$/.test(lines[at]?.text ?? '')) return undefined;
  const end = until(lines, at + 1, ({ text }) => !text.startsWith('```'));
  return end < lines.length ? code(lines, at, end + 1) : { length: 1 };
};

const commands: Finder = (lines, at) => {
  const first = lines[at];
  if (!first || !/^\$ [a-z./]/.test(first.text)) return undefined;
  const isOutput = (line: Line): boolean => line.indent >= first.indent && !isClosed(line.text) && !markerOf(line.text);
  return code(
    lines,
    at,
    until(lines, at + 1, (line) => line.tight && (line.text.startsWith('$ ') || isOutput(line))),
  );
};

const cellsOf = (line: Line): Run[] =>
  [...line.text.matchAll(/(?<=^\||.\||^(?!\|))[^|]+/g)].map((cell) =>
    join([pieceAt(cell[0], startOf(line) + cell.index)]),
  );

const pipeTable: Finder = (lines, at) => {
  const isRow = (line?: Line): boolean => /^\|.*\w.*\|$/.test(line?.text.slice(0, 1000) ?? '');
  const isRule = (line?: Line): boolean => /^[|+][-=:|+ ]+$/.test(line?.text ?? '') && !!line?.text.includes('-');
  const head = isRule(lines[at]) ? at + 1 : at;
  const bars = (line?: Line): number => line?.text.split('|').length ?? 0;
  if (!isRow(lines[head]) || bars(lines[head]) < 4 || /[-=]{2}>|<[-=]{2}/.test(lines[head]?.text ?? ''))
    return undefined;
  const end = until(lines, head + 1, (line) => line.tight && (isRule(line) || bars(line) === bars(lines[head])));
  const rows = lines.slice(head, end).filter((line) => !isRule(line));
  if (rows.length < 2) return undefined;
  return { length: end - at, entry: blockEntry({ kind: 'table', rows: rows.map(cellsOf) }, lines[at]?.indent) };
};

/** A table under ruled column titles goes on, over blank lines too, while its second column stays aligned. */
const ruledTable: Finder = (lines, at) => {
  const rules = lines[at + 1];
  if (!rules?.tight || !COLUMN_RULES.test(rules.text.slice(0, 200))) return undefined;
  const column = rules.indent + rules.text.search(/(?<=\s)\S/);
  const aligned = ({ indent, text }: Line): boolean =>
    indent >= column || text.slice(column - indent - 2, column - indent) === '  ';
  return code(
    lines,
    at,
    until(lines, at + 2, (line) => aligned(line) || (line.tight && isDrawn(line))),
  );
};

const diagram: Finder = (lines, at) => {
  if (!isDrawn(lines[at])) return undefined;
  const within = (line: Line, i: number): boolean =>
    isDrawn(line) || (line.tight && !isClosed(line.text) && !!lines[i + 1]?.tight && isDrawn(lines[i + 1]));
  let end = until(lines, at + 1, (line, i) => within(line, i) || /^[.\s]+$/.test(line.text));
  if (end - at < 2 && !/[─-╿]|--[+>|]/.test(lines[at]?.text ?? '')) return undefined;
  if (CAPTION.test(lines[end]?.text ?? '')) end = until(lines, end + 1, (line) => line.tight && !markerOf(line.text));
  return code(lines, at, end);
};

const FINDERS = [fenced, commands, pipeTable, ruledTable, markedHeading, rule, diagram];

export function figureAt(lines: readonly Line[], at: number): Figure | undefined {
  for (const find of FINDERS) {
    const figure = find(lines, at);
    if (figure) return figure;
  }
  return undefined;
}
