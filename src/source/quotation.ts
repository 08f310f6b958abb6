import { Lines } from './position.js';
import { excerpt, type Span } from './span.js';

/** The text that a trace is told in. */
export interface QuotedText {
  readonly file: string;
  readonly text: string;
  /** Those of an English document, with their `text` free of markup. Otherwise a step is told by its line. */
  readonly sentences?: readonly { readonly span: Span; readonly text?: string }[];
}

export interface Quotation {
  readonly line: number;
  readonly words: string;
}

export function quoter({ text, sentences }: QuotedText): (span: Span | undefined) => Quotation | undefined {
  const lines = new Lines(text);
  return (span) => {
    if (!span) return undefined;
    const sentence = sentences?.find((one) => one.span.start <= span.start && span.start < one.span.end);
    const { line } = lines.positionOf((sentence?.span ?? span).start);
    return { line, words: sentence?.text ?? excerpt(text, sentence?.span ?? lines.spanOf(line)).trim() };
  };
}

/** The sentences that a span touches, or in a formal text its own words, on one line. */
export function quoteSentences({ text, sentences = [] }: QuotedText, span: Span): string {
  const touched = sentences.filter((one) => one.span.start < span.end && span.start < one.span.end);
  const spans = touched.length > 0 ? touched.map((one) => one.span) : [span];
  return spans.map((one) => excerpt(text, one).trim().replace(/\s+/g, ' ')).join(' ');
}
