// All that an editor shows of a text, as plain data with spans, so that it can come from another thread.
import type { Answer } from '../compiler/answers/answer.js';
import type { Finding } from '../source/finding.js';
import type { Span } from '../source/span.js';

/** What hovering over a span shows. */
export interface Note {
  readonly span: Span;
  readonly language: 'text' | 'pspec';
  readonly lines: readonly string[];
}

/** From a reference to its antecedents, or from a name to its declaration. */
export interface Link {
  readonly span: Span;
  readonly targets: readonly Span[];
}

/** It puts other words in the place of its span, or saves an answer. */
export type Fix = { readonly span: Span; readonly title: string } & (
  | { readonly words: string }
  | { readonly answer: Answer }
);

export interface Annotations {
  readonly text: string;
  readonly findings: readonly Finding[];
  readonly notes: readonly Note[];
  readonly links: readonly Link[];
  readonly fixes: readonly Fix[];
}
