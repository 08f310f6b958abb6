import type { Option, Question } from '../../compiler/questions.js';
import { counted } from '../../source/counted.js';
import { inert } from '../../source/inert.js';
import type { Lines } from '../../source/position.js';
import { placeOf } from './findings.js';
import type { Paint } from './style.js';

const MOST_STATEMENTS = 3;

/** The whole sentence, since no one can answer from half of it, and under it what each answer would make of the text. */
export function showQuestion(
  file: string,
  lines: Lines,
  { reference, span, sentence, options }: Question,
  paint: Paint,
): string {
  const words = (start: number, end: number): string => inert(lines.text.slice(start, end).replace(/\s+/g, ' '));
  const marked = paint('warning', `[${words(span.start, span.end)}]`);
  const named = ({ means, mention }: Option): string =>
    inert(mention ? `${means} (line ${lines.positionOf(mention.start).line})` : means);
  const width = Math.max(...options.map((option) => named(option).length));
  const rows = options.flatMap((option) => {
    const { current, statements } = option;
    const more = statements.length - MOST_STATEMENTS;
    const shown = [
      ...statements.slice(0, MOST_STATEMENTS),
      ...(more > 0 ? [`and ${counted(more, 'more statement')}`] : []),
    ];
    const [first = 'no statement changes', ...rest] = shown.map(inert);
    return [
      `  ${current ? '*' : '-'} ${named(option).padEnd(width)}  ${paint('dim', first)}`,
      ...rest.map((line) => ' '.repeat(width + 6) + paint('dim', line)),
    ];
  });
  return [
    `${paint('bold', placeOf(file, lines, span))} what does "${inert(reference.phrase)}" mean?`,
    `  ${words(sentence.start, span.start)}${marked}${words(span.end, sentence.end)}`,
    ...rows,
    '',
  ].join('\n');
}
