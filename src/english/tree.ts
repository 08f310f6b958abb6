import type { Span } from '../source/span.js';

/** A word of a sentence, placed in a Universal Dependencies tree. */
export interface Word {
  readonly index: number;
  readonly text: string;
  /** Lower case: a verb's infinitive, a noun's singular, any other word itself. */
  readonly lemma: string;
  /** In the document. */
  readonly span: Span;
  /** The universal tag: `VERB`, `NOUN`, `ADP`. */
  readonly pos: string;
  /** The Penn tag of a verb, auxiliary, noun, pronoun, particle or punctuation mark (`VBZ`, `NNS`); else empty. */
  readonly form: string;
  /** The index of the word that it depends on; -1 for the root. */
  readonly head: number;
  readonly label: string;
}

export interface Tree {
  readonly words: readonly Word[];
  /** How far the parser scored it behind its best tree, which has 0. */
  readonly behind: number;
}
