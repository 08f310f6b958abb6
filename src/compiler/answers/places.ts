// Between places in a text and the words by which an answer names them.
import type { Hole } from '../../language/tree.js';
import type { Plan } from '../../planning/plan.js';
import { groupBy } from '../../source/collections.js';
import { sentenceAt } from '../../source/sentences.js';
import { bySpan, excerpt, type Span } from '../../source/span.js';
import type { Reference } from './answer.js';

/** Case, wrapping, punctuation and emphasis make no difference. */
export const wordsOf = (text: string): string =>
  (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join(' ');

export const withoutArticle = (words: string): string => words.replace(/^(the|an?)\s+/i, '');

const keyOf = ({ sentence, phrase }: Reference): string => `${wordsOf(sentence)}: ${withoutArticle(wordsOf(phrase))}`;

export class Places {
  private readonly namesakes: ReadonlyMap<string, readonly Hole[]>;

  constructor(
    private readonly text: string,
    private readonly sentences: Plan['sentences'],
    holes: readonly Hole[],
  ) {
    this.namesakes = groupBy(holes.toSorted(bySpan), (hole) => [keyOf(this.wordsAt(hole))]);
  }

  sentenceAt(span: Span): string {
    return excerpt(this.text, sentenceAt(this.sentences, span));
  }

  hasSentence(sentence: string): boolean {
    const words = wordsOf(sentence);
    return this.sentences.some(({ span }) => wordsOf(excerpt(this.text, span)) === words);
  }

  referenceTo(hole: Hole): Reference {
    const words = this.wordsAt(hole);
    const all = this.namesakes.get(keyOf(words)) ?? [];
    return all.length > 1 ? { ...words, occurrence: all.indexOf(hole) + 1 } : words;
  }

  holesAt(reference: Reference): readonly Hole[] {
    const all = this.namesakes.get(keyOf(reference)) ?? [];
    return reference.occurrence ? all.slice(reference.occurrence - 1, reference.occurrence) : all;
  }

  private wordsAt({ span }: Hole): Reference {
    return { sentence: this.sentenceAt(span), phrase: excerpt(this.text, span) };
  }
}
