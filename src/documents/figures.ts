// The parts of plain text that are drawn and not written: rules, underlines, diagrams, tables and commands.
import { blockEntry, headingEntry } from './entry.js';
import { isClosed, type Line, until } from './lines.js';
import { markerOf, tagOf } from './markers.js';
import { join, pieceAt } from './passage.js';
import type { Figure, Finder } from './read-lines.js';
import { alignedTable, pipeTable, tabbedTable } from './tables/typed.js';

const RULE = /^([-=~_*#^─═]) ?(?:\1 ?){2,400}$/;
const COLUMN_RULES = /^[-=]{2,}(\s+)[-=]{2,}[-=\s]*$/;
const CAPTION = /^(Table|Figure|Fig\.) \d+[:.]/;

const startOf = (line?: Line): number => line?.pieces[0]?.start ?? 0;

function code(lines: readonly Line[], at: number, end: number): Figure {
  const span = { start: startOf(lines[at]), end: lines[end - 1]?.pieces.at(-1)?.end ?? 0 };
  return { length: end - at, entries: [blockEntry({ kind: 'code', span }, lines[at]?.indent)] };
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
    return {
      length: 1,
      entries: [headingEntry(join([pieceAt(line.text.slice(hashes), startOf(line) + hashes)]), hashes)],
    };
  }
  if (!next?.tight || !RULE.test(next.text) || /[.,;]$/.test(line.text) || isDrawn(line)) return undefined;
  if (line.tight && !isClosed(lines[at - 1]?.text ?? '') && !RULE.test(lines[at - 1]?.text ?? '')) return undefined;
  return { length: 2, entries: [headingEntry(join(line.pieces), /^[=#*═]/.test(next.text) ? 1 : 2)] };
};

const rule: Finder = (lines, at) => (RULE.test(lines[at]?.text ?? '') ? { length: 1, entries: [] } : undefined);

export const isFencedOrCommand = (code: string): boolean => /^(```|\$ )/.test(code);

const fenced: Finder = (lines, at) => {
  if (!/^```[^`]*$/.test(lines[at]?.text ?? '')) return undefined;
  const end = until(lines, at + 1, ({ text }) => !text.startsWith('```'));
  return end < lines.length ? code(lines, at, end + 1) : { length: 1, entries: [] };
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

const FINDERS = [fenced, commands, pipeTable, tabbedTable, alignedTable, ruledTable, markedHeading, rule, diagram];

export function figureAt(lines: readonly Line[], at: number): Figure | undefined {
  for (const find of FINDERS) {
    const figure = find(lines, at);
    if (figure) return figure;
  }
  return undefined;
}
