import type { Result } from '../../compiler/result.js';
import { headline, STATUS, TONES } from '../../compiler/wording.js';
import type { Decision } from '../../meta/evaluation.js';
import { inert } from '../../source/inert.js';
import type { Lines } from '../../source/position.js';
import { sentenceAt } from '../../source/sentences.js';
import { excerpt } from '../../source/span.js';
import { placeOf } from './findings.js';
import { snippet } from './snippet.js';
import type { Paint } from './style.js';

/** A decision with one candidate takes one line. */
export function showDecision(file: string, lines: Lines, result: Result, decision: Decision, paint: Paint): string {
  const { span, status, candidates } = decision;
  const title = `${paint('bold', placeOf(file, lines, span))} ${inert(headline(result, decision))}`;
  const head = candidates.length > 0 ? `${title} ${paint('dim', `(${STATUS[status]})`)}` : title;
  if (candidates.length < 2 && status !== 'answered' && candidates[0]?.verdict !== 'rejected') return `${head}\n`;
  const width = candidates.reduce((most, { thing }) => Math.max(most, thing.length), 0);
  const rows = candidates.flatMap(({ thing, verdict, reason, rule, at }, i) => {
    const judged = paint(TONES[verdict], rule ? `${verdict} by ${rule}` : verdict);
    const row = `${String(i + 1).padStart(4)}. ${inert(thing).padEnd(width)}  ${judged}: ${inert(reason)}`;
    if (!at) return row;
    const sentence = `line ${lines.positionOf(at.start).line}: ${inert(excerpt(result.text, sentenceAt(result.sentences, at)))}`;
    return [row, ' '.repeat(width + 8) + paint('dim', sentence)];
  });
  return [head, ...snippet(lines, [{ span, tone: 'note' }], paint), ...rows, '', ''].join('\n');
}
