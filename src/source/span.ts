/** A stretch of a source text, in UTF-16 offsets; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The smallest span that holds all of these. */
export const cover = (first: Span, ...rest: readonly Span[]): Span =>
  rest.reduce((all, span) => ({ start: Math.min(all.start, span.start), end: Math.max(all.end, span.end) }), first);

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const sameSpan = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;

export const bySpan = (a: { readonly span: Span }, b: { readonly span: Span }): number =>
  a.span.start - b.span.start || a.span.end - b.span.end;

/** The words at a span, on one line. */
export const excerpt = (text: string, span: Span): string => text.slice(span.start, span.end).replace(/\s+/g, ' ');
