// Lines of a text with marks under the words that matter.

import { inert } from '../../source/inert.js';
import type { Lines } from '../../source/position.js';
import { bySpan, type Span } from '../../source/span.js';
import type { Paint, Tone } from './style.js';

export interface Mark {
  readonly span: Span;
  readonly label?: string;
  /** The main mark has a tone; the others are drawn lighter. */
  readonly tone?: Tone;
}

const WIDTH = 100;
const LEAD = 40;

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;
const widthOf = (text: string): number => text.replace(/[\p{M}\p{Cf}]/gu, '').replace(WIDE, '  ').length;

/** A whole paragraph may be one line, so a long one is cut to the part around the mark. */
function windowOf(text: string, line: Span, span: Span): Span {
  if (span.end - line.start <= WIDTH && line.end - line.start <= WIDTH) return line;
  const from = Math.min(span.end, span.start + LEAD) - line.start <= WIDTH - 10 ? line.start : span.start - LEAD;
  const start = from === line.start ? from : from + text.slice(from, span.start).indexOf(' ') + 1;
  if (line.end - start <= WIDTH) return { start, end: line.end };
  const space = text.slice(start, start + WIDTH).lastIndexOf(' ');
  return { start, end: start + space > span.start ? start + space : start + WIDTH };
}

export function snippet(lines: Lines, marks: readonly Mark[], paint: Paint): string[] {
  const { text } = lines;
  const placed = marks.toSorted(bySpan).map((mark) => ({ ...mark, line: lines.positionOf(mark.span.start).line }));
  const gutter = Math.max(4, ...placed.map(({ line }) => String(line).length + 1));
  const row = (number: string, content: string): string => `${paint('dim', `${number.padStart(gutter)} │`)} ${content}`;
  const rows: string[] = [];
  let shown: Span | undefined;
  for (const { span, label, tone, line } of placed) {
    const whole = lines.spanOf(line);
    if (!shown || span.start > shown.end || Math.min(span.end, whole.end) > shown.end) {
      shown = windowOf(text, whole, span);
      const [before, after] = [shown.start > whole.start ? '…' : '', shown.end < whole.end ? '…' : ''];
      rows.push(row(String(line), before + inert(text.slice(shown.start, shown.end)).trimEnd() + after));
    }
    const offset = widthOf(text.slice(shown.start, span.start)) + (shown.start > whole.start ? 1 : 0);
    const length = Math.max(1, widthOf(text.slice(span.start, Math.min(span.end, shown.end))));
    const mark = (tone ? '^' : '─').repeat(length) + (label ? ` ${inert(label)}` : '');
    rows.push(row('', ' '.repeat(offset) + paint(tone ?? 'dim', mark)));
  }
  return rows;
}
