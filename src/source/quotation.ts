import { Lines } from './position.js';
import { excerpt, type Span } from './span.js';

/** The text that a trace is told in. */
export interface Telling {
  readonly file: string;
  readonly text: string;
  /** Those of an English document. Otherwise a step is told by its line. */
  readonly sentences?: readonly { readonly span: Span }[];
}

export interface Quotation {
  readonly line: number;
  readonly words: string;
}

export function quoter({ text, sentences }: Telling): (span: Span | undefined) => Quotation | undefined {
  const lines = new Lines(text);
  return (span) => {
    if (!span) return undefined;
    const sentence = sentences?.find((one) => one.span.start <= span.start && span.start < one.span.end)?.span;
    const { line } = lines.positionOf((sentence ?? span).start);
    return { line, words: excerpt(text, sentence ?? lines.spanOf(line)).trim() };
  };
}
