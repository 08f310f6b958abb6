// Between places in a text and the words by which an answer names them.
import type { Hole } from '../../language/tree.js';
import { groupBy } from '../../source/collections.js';
import { sentenceAt, sentenceIndex } from '../../source/sentences.js';
import { bySpan, excerpt, type Span } from '../../source/span.js';
import type { Reference, SentenceReference } from './answer.js';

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

/** Near enough to tell that "approves" and `approved` are one word. */
export const stemOf = (word: string): string => word.toLowerCase().replace(/(?<=...)(ie[sd]|e?[sd]|ing|[ey])$/, '');

export const stemsOf = (text: string): string[] => wordsOf(text).split(' ').map(stemOf);

/** Of the places that have an entry's words, those that it is about. */
export const picked = <Place>(all: readonly Place[], { occurrence }: SentenceReference): readonly Place[] =>
  occurrence ? all.slice(occurrence - 1, occurrence) : all;

interface Text {
  readonly text: string;
  readonly sentences: readonly { readonly span: Span }[];
}

/** Names the sentence at a span as an entry does. */
export function sentenceNamer({ text, sentences }: Text): (span: Span) => SentenceReference {
  const namesakes = groupBy(sentences, ({ span }) => [wordsOf(excerpt(text, span))]);
  return (span) => {
    const sentence = excerpt(text, sentenceAt(sentences, span));
    const all = namesakes.get(wordsOf(sentence)) ?? [];
    const occurrence = sentenceIndex(all, span) + 1;
    return all.length > 1 && occurrence > 0 ? { sentence, occurrence } : { sentence };
  };
}

export class Places {
  private readonly namesakes: ReadonlyMap<string, readonly Hole[]>;
  private readonly nameOf: (span: Span) => SentenceReference;

  /** A phrase stands in the text that was `read`, and its sentence goes by the author's words, in `written`. */
  constructor(
    private readonly read: string,
    holes: readonly Hole[],
    private readonly written: Text,
    private readonly toWritten: (span: Span) => Span,
  ) {
    this.nameOf = sentenceNamer(written);
    this.namesakes = groupBy(holes.toSorted(bySpan), (hole) => [keyOf(this.wordsAt(hole))]);
  }

  sentenceAt(span: Span): SentenceReference {
    return this.nameOf(this.toWritten(span));
  }

  hasSentence(sentence: string): boolean {
    const words = wordsOf(sentence);
    return this.written.sentences.some(({ span }) => wordsOf(excerpt(this.written.text, span)) === words);
  }

  referenceTo(hole: Hole): Reference {
    const words = this.wordsAt(hole);
    const all = this.namesakes.get(keyOf(words)) ?? [];
    return all.length > 1 ? { ...words, occurrence: all.indexOf(hole) + 1 } : words;
  }

  holesAt(reference: Reference): readonly Hole[] {
    return picked(this.namesakes.get(keyOf(reference)) ?? [], reference);
  }

  private wordsAt({ span }: Hole): Reference {
    return { sentence: this.sentenceAt(span).sentence, phrase: excerpt(this.read, span) };
  }
}
