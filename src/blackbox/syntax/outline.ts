// Sorts the lines of a file into macros and lines of a table. The rest is commentary.
import { InputError } from '../../source/finding.js';
import type { Lines } from '../../source/position.js';
import { cover, type Span } from '../../source/span.js';

export interface Outline {
  /** Each from its `let` to the end of its last line. */
  readonly macros: readonly Span[];
  readonly table: readonly Span[];
}

const COMMENT = /^ *(#(?! *[\t|])|\/\/|```|~~~|<!--)/;
const MACRO = /^\s*(let\s|[Ll][Ee][Tt]\s+\S+\s*=)/;
const MACRO_WITHOUT_LET = /^\s*[\p{L}\p{N}_]+\s*:?=/u;
const STARTS_WITH_OPERATOR = /^\s*((and|or)\b|[:+<=>≤≥)]|-\s*count\b)/i;
const ENDS_WITH_OPERATOR = /(\b(and|or|not|count|includes)|[:+<=>≤≥(-])$/i;

const indentOf = (line: string): number => line.search(/\S/);

const continues = (macro: string, line: string): boolean =>
  indentOf(line) > indentOf(macro) ||
  STARTS_WITH_OPERATOR.test(line) ||
  ENDS_WITH_OPERATOR.test(macro.trimEnd().slice(-10));

export function outlineOf(lines: Lines): Outline {
  const { text } = lines;
  const [macros, table]: [Span[], Span[]] = [[], []];
  let within: 'macro' | 'table' | undefined;
  for (let number = 1; number <= lines.count; number++) {
    const span = lines.spanOf(number);
    const line = text.slice(span.start, span.end);
    const macro = within === 'macro' && macros.at(-1);
    if (COMMENT.test(line)) continue;
    if (!line.trim()) within = undefined;
    else if (MACRO.test(line)) {
      macros.push(span);
      within = 'macro';
    } else if (/[|\t]/.test(line.trim())) {
      table.push(span);
      within = 'table';
    } else if (macro && continues(text.slice(macro.start, macro.end), line)) macros.splice(-1, 1, cover(macro, span));
    else if (MACRO_WITHOUT_LET.test(line))
      throw new InputError('a macro starts with `let`', { text, span }, 'write `let NAME = PATTERN`.');
    // Text that touches a table is taken for a row that lost its separators, rather than passed over.
    else if (within === 'table') table.push(span);
    else within = undefined;
  }
  return { macros, table };
}
