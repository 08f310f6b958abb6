import type { Finding, InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import { Lines } from '../../source/position.js';
import type { Span } from '../../source/span.js';
import { snippet } from './snippet.js';
import type { Paint } from './style.js';

export function placeOf(file: string, lines: Lines, span: Span): string {
  const { line, column } = lines.positionOf(span.start);
  return `${inert(file)}:${line}:${column}`;
}

const hintOf = (hint?: string): string[] => (hint ? [`  hint: ${inert(hint)}`] : []);

export function showFinding(file: string, lines: Lines, finding: Finding, paint: Paint): string {
  const { span, severity, code, message, label, related = [], hint } = finding;
  const marks = [
    { span, label, tone: severity },
    ...related.map((other) => ({ span: other.span, label: other.message })),
  ];
  return [
    `${paint('bold', placeOf(file, lines, span))} ${paint(severity, `${severity} ${code}`)}: ${inert(message)}`,
    ...snippet(lines, marks, paint),
    ...hintOf(hint),
    '',
  ].join('\n');
}

export function showInputError(file: string, { message, place, hint }: InputError, paint: Paint): string {
  const lines = new Lines(place?.text ?? '');
  return [
    `${paint('bold', place ? placeOf(file, lines, place.span) : `${inert(file)}:`)} ${paint('error', 'error')}: ${inert(message)}`,
    ...(place ? snippet(lines, [{ span: place.span, tone: 'error' }], paint) : []),
    ...hintOf(hint),
    '',
  ].join('\n');
}
