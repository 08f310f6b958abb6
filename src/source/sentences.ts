import type { Span } from './span.js';

/** The index of the sentence in which a span starts, or -1. Sentences are in the order of the text. */
export function sentenceIndex(sentences: readonly { readonly span: Span }[], { start }: Span): number {
  let [low, high] = [0, sentences.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sentences[middle]?.span.start ?? 0) <= start) low = middle + 1;
    else high = middle;
  }
  return low > 0 && start < (sentences[low - 1]?.span.end ?? 0) ? low - 1 : -1;
}

/** Words outside any sentence, such as a heading, stand for themselves. */
export const sentenceAt = (sentences: readonly { readonly span: Span }[], at: Span): Span =>
  sentences[sentenceIndex(sentences, at)]?.span ?? at;
