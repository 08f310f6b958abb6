import { countBefore } from './collections.js';
import type { Span } from './span.js';

/** The index of the sentence in which a span starts, or -1. Sentences are in the order of the text. */
export function sentenceIndex(sentences: readonly { readonly span: Span }[], { start }: Span): number {
  const count = countBefore(sentences, ({ span }) => span.start <= start);
  return count > 0 && start < (sentences[count - 1]?.span.end ?? 0) ? count - 1 : -1;
}

/** Words outside any sentence, such as a heading, stand for themselves. */
export const sentenceAt = (sentences: readonly { readonly span: Span }[], at: Span): Span =>
  sentences[sentenceIndex(sentences, at)]?.span ?? at;
