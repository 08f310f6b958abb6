import type { JSX } from 'preact';
import { sentenceAt } from '../../../source/sentences.js';
import { excerpt, type Span } from '../../../source/span.js';
import { lineOf, placed, type Selection, sentences, text, useSelect } from './model.js';

/** A link to a place in the document. */
export function Place({ span, to = placed(span) }: { span: Span; to?: Selection }): JSX.Element | null {
  const select = useSelect();
  if (span.end === 0) return null;
  return (
    <button type="button" class="place" onClick={() => select(to, true)}>
      line {lineOf(span)}
    </button>
  );
}

/** The sentence round a span, with the span's own words marked. */
export function Quote({ span }: { span: Span }): JSX.Element {
  const whole = sentenceAt(sentences, span);
  const end = Math.min(span.end, whole.end);
  return (
    <blockquote>
      {excerpt(text, { start: whole.start, end: span.start })}
      <b>{excerpt(text, { start: span.start, end })}</b>
      {excerpt(text, { start: end, end: whole.end })}
    </blockquote>
  );
}
