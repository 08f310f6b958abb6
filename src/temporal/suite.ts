// A test file: one `FORMULA ; TRACE ; true|false` a line.
import { InputError } from '../source/finding.js';
import { Lines } from '../source/position.js';
import type { Span } from '../source/span.js';
import type { Formula } from './formula.js';
import { parseFormula } from './parse.js';
import { namesIn, parseTrace, type Trace } from './trace.js';

export interface Test {
  readonly line: number;
  readonly formula: Formula;
  readonly trace: Trace;
  readonly expected: boolean;
  /** Where the expected value is written. */
  readonly span: Span;
}

const FORM = 'a test is `FORMULA ; TRACE ; true` or `FORMULA ; TRACE ; false`, and `#` starts a comment.';

/** A spreadsheet may quote a field, and pads a row with empty ones. */
function fieldsOf(text: string, line: Span): Span[] {
  const content = text.slice(line.start, line.end).replace(/^"#.*|#.*/s, '');
  let start = line.start;
  const fields = content.split(';').map((field) => {
    const bare = field.trim().replace(/^"(.*)"$/, '$1');
    const at = start + field.indexOf(bare);
    start += field.length + 1;
    return { start: at, end: at + bare.length };
  });
  return fields.slice(0, 1 + fields.findLastIndex(({ start, end }) => start < end));
}

/** The names of the columns, or a title: two words in a row, or a long one alone, are no formula of a test. */
const isHeading = ([first = '', ...rest]: readonly string[]): boolean =>
  rest.length > 0 ? /^formula$/i.test(first) : /\p{L}{3}[\s:,]+[\p{L}\d]{2}|^\p{L}{4,}:?$/u.test(first);

/** Throws an `InputError` at the first malformed line. */
export function parseSuite(text: string): Test[] {
  const lines = new Lines(text);
  const tests: Test[] = [];
  for (let line = 1; line <= lines.count; line++) {
    const fields = fieldsOf(text, lines.spanOf(line));
    const words = fields.map(({ start, end }) => text.slice(start, end));
    const [first, second, span, extra] = fields;
    if (!first || (tests.length === 0 && isHeading(words))) continue;
    if (!second || !span || extra)
      throw new InputError(`expected 3 fields, but found ${fields.length}`, { text, span: extra ?? first }, FORM);
    const value = words[2]?.toLowerCase();
    if (value !== 'true' && value !== 'false')
      throw new InputError(`expected \`true\` or \`false\`, but found \`${words[2]}\``, { text, span }, FORM);
    const trace = parseTrace(text, second);
    const formula = parseFormula(text, { within: first, known: new Set(namesIn(trace)) });
    tests.push({ line, formula, trace, expected: value === 'true', span });
  }
  if (tests.length === 0) throw new InputError('it has no tests', undefined, FORM);
  return tests;
}
