// The trace table: each sentence, with what it became and what was found in it.
import { stringify } from 'csv-stringify/sync';
import type { Compilation } from '../compiler/compile.js';
import { tracedLines } from '../compiler/traced.js';
import { groupBy } from '../source/collections.js';
import { Lines } from '../source/position.js';
import { sentenceIndex } from '../source/sentences.js';
import { excerpt } from '../source/span.js';

const COLUMNS = ['requirement', 'line', 'sentence', 'use', 'formal statement', 'findings'];

export function csvOf({ result: { text, sentences, findings }, program }: Compilation): string {
  const lines = new Lines(text);
  const formal = groupBy(tracedLines(program, sentences), ({ sentence, isComment }) => (isComment ? [] : [sentence]));
  const found = groupBy(findings, ({ span }) => [span.end > 0 ? sentenceIndex(sentences, span) : -1]);
  const told = (own: typeof findings = []): string =>
    own.map(({ severity, code, message }) => `${severity} ${code}: ${message}`).join('\n');
  const rows = sentences.map(({ span, use, requirement }, i) => {
    const statements = (formal.get(i) ?? []).map((line) => line.text.trim()).join('\n');
    return [span.start, requirement, excerpt(text, span), use, statements, told(found.get(i))] as const;
  });
  // A finding on a heading, or on the whole document, has a row of its own.
  const others = (found.get(-1) ?? []).map(
    (one) => [one.span.start, '', excerpt(text, one.span), '', '', told([one])] as const,
  );
  const records = [...rows, ...others]
    .sort(([a], [b]) => a - b)
    .map(([start, requirement, ...rest]) => [requirement, lines.positionOf(start).line, ...rest]);
  // Without the byte-order mark, Excel does not read UTF-8.
  return stringify([COLUMNS, ...records], {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
