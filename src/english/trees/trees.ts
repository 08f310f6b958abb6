// The first stage: a sentence as the parser's tree.

import { locate, type Passage } from '../../documents/document.js';
import type { Span } from '../../source/span.js';
import { inflectedEntry, lemma } from '../syntax/lemma.js';
import { type Model, parseTokens } from '../syntax/parse.js';
import { tagOf } from '../syntax/tags.js';
import type { Token } from '../syntax/tokenise.js';
import type { Lexeme } from './lexeme.js';
import { correctTags } from './tag-corrections.js';
import { tokensOf } from './tokens.js';

export interface SentenceTree {
  readonly words: readonly Lexeme[];
  /** How far the parser scored its second tree behind this one. */
  readonly margin: number;
  /** What the parser did not see: what stood in brackets, and the provisos of `simplify/`. */
  readonly asides: readonly { readonly span: Span; readonly words: readonly string[]; readonly isProviso?: boolean }[];
}

/** The margin of a tree that has no rival. */
const MARGIN_WITHOUT_RIVAL = 20;

/** The same word in another class. */
export function retagged(word: Lexeme, pos: string, form: string, { lexicon }: Model): Lexeme {
  return { ...word, pos, form, lemma: lemma(lexicon, word.lower, tagOf(pos, form)) };
}

export function treeOf(sentence: Passage, model: Model): SentenceTree {
  const { tokens, asides } = tokensOf(sentence);
  const place = (token: Token): Span => locate(sentence, token);
  const [best, second] = parseTokens(tokens, model, place);
  const words = (best?.words ?? []).map(({ text, lemma, span, pos, form, head, label }, i): Lexeme => {
    const lower = text.toLowerCase();
    const literal = tokens[i]?.literal ?? false;
    const {
      noun: asNoun,
      verb: asVerb,
      adjective: asAdjective,
      topic,
    } = inflectedEntry(model.lexicon, literal ? '' : lower);
    const attached = tokens[i - 1]?.end === tokens[i]?.start;
    // Not spread from the word: see "What Node 20 runs slowly" in docs/speed.md.
    return {
      index: i,
      text,
      lemma,
      span,
      pos,
      form,
      head,
      label,
      lower,
      literal,
      attached,
      asNoun,
      asVerb,
      asAdjective,
      topic,
    };
  });
  return {
    words: correctTags(words, model),
    margin: Math.min(second?.behind ?? MARGIN_WITHOUT_RIVAL, MARGIN_WITHOUT_RIVAL),
    asides: asides.map((aside) => ({
      span: locate(sentence, { start: aside[0]?.start ?? 0, end: aside.at(-1)?.end ?? 0 }),
      words: aside.map(({ text }) => text),
    })),
  };
}
