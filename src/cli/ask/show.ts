// An unsure sentence for the terminal, and each kind of question for a program.
import type { Unsure } from '../../compiler/answers/unsure.js';
import type { Question } from '../../compiler/questions.js';
import { inert } from '../../source/inert.js';
import type { Lines } from '../../source/position.js';
import { excerpt } from '../../source/span.js';
import { placeOf } from '../../views/terminal/findings.js';
import type { Paint } from '../../views/terminal/style.js';

export function showStatements({ use, statements }: Pick<Unsure, 'use' | 'statements'>, paint: Paint): string {
  const none = use === 'commentary' ? '(commentary: it asks for nothing)' : '(no statement of its own)';
  return (statements.length > 0 ? statements : [none]).map((line) => `    ${paint('dim', inert(line))}\n`).join('');
}

const MOST_RULES = 3;

export function showUnsure(file: string, lines: Lines, unsure: Unsure, paint: Paint): string {
  const { reference, span, use, rules } = unsure;
  const trouble = use === 'not-understood' ? 'was not understood' : 'may be misread';
  const resting = rules
    .filter(({ start }) => start !== span.start)
    .slice(0, MOST_RULES)
    .map((rule) => `  line ${lines.positionOf(rule.start).line} rests on it: ${inert(excerpt(lines.text, rule))}\n`);
  const head = `${paint('bold', placeOf(file, lines, span))} this sentence ${trouble}\n  ${inert(reference.sentence)}\n`;
  return head + showStatements(unsure, paint) + resting.join('');
}

export const questionJson = (file: string, lines: Lines, { reference, span, options }: Question): object => ({
  kind: 'reference',
  file,
  line: lines.positionOf(span.start).line,
  ...reference,
  span,
  options,
});

export const unsureJson = (
  file: string,
  lines: Lines,
  { reference, span, use, statements, rules }: Unsure,
): object => ({
  kind: 'sentence',
  file,
  line: lines.positionOf(span.start).line,
  ...reference,
  span,
  use,
  statements,
  rules: rules.map((rule) => excerpt(lines.text, rule)),
  options: [],
});
