// The first stage: a sentence as the parser's tree.

import { locate, type Passage } from '../../documents/document.js';
import type { Span } from '../../source/span.js';
import { GRAMMAR, MODALS } from '../lexicon/function-words.js';
import { ADJECTIVES, NOUNS } from '../lexicon/senses.js';
import { inflectedEntry, lemma } from '../syntax/lemma.js';
import { lookUp } from '../syntax/lexicon.js';
import { type Model, parseTokens } from '../syntax/parse.js';
import { tagOf } from '../syntax/tags.js';
import type { Token } from '../syntax/tokenise.js';
import type { Lexeme } from './lexeme.js';
import { tokensOf } from './tokens.js';

export interface SentenceTree {
  readonly words: readonly Lexeme[];
  /** How far the parser scored its second tree behind this one. */
  readonly margin: number;
  /** What stood in brackets, which the parser did not see. */
  readonly asides: readonly { readonly span: Span; readonly words: readonly string[] }[];
}

/** The margin of a tree that has no rival. */
const UNRIVALLED = 20;

/** The same word in another class. */
export function retagged(word: Lexeme, pos: string, form: string, { lexicon }: Model): Lexeme {
  return { ...word, pos, form, lemma: lemma(lexicon, word.lower, tagOf(pos, form)) };
}

/** In the middle of a sentence, a capital marks a name whatever the word is: "moves it to Assigned", "is On Hold". */
function withNames(words: readonly Lexeme[], { lexicon }: Model): Lexeme[] {
  const capitals = words.filter(({ text }) => /^\p{Lu}/u.test(text)).length;
  if (words.length > 3 && capitals > 0.6 * words.length) return [...words];
  return words.map((word, i) => {
    const isNumbered = NOUNS.at(words, i, 'step') && /^\d/.test(words[i + 1]?.text ?? '');
    if (isNumbered && word.pos === 'VERB') return { ...word, pos: 'NOUN', form: 'NN' };
    const describes =
      ADJECTIVES.at(words, i, 'attributive') && ['NOUN', 'PROPN', 'ADJ'].includes(words[i + 1]?.pos ?? '');
    if (describes && word.form === 'VBG' && words[i - 1]?.pos !== 'AUX')
      return { ...word, pos: 'ADJ', form: 'JJ', lemma: word.lower };
    // Nobody "unsigns" a card.
    if (
      word.form === 'VBN' &&
      /^un/.test(word.lower) &&
      lookUp(lexicon, word.lemma).verb === 0 &&
      lookUp(lexicon, word.lemma.slice(2)).verb > 0
    )
      return { ...word, pos: 'ADJ', form: 'JJ', lemma: word.lower };
    // "Closed is a final state."
    if (i === 0 && /^VB[ND]$/.test(word.form) && words[1]?.form === 'VBZ' && words[1].pos === 'AUX')
      return { ...word, pos: 'PROPN', form: 'NNP', lemma: word.lower };
    if (GRAMMAR.at(words, i, 'whoever')) return { ...word, pos: 'PRON', form: 'WP' };
    if (GRAMMAR.at(words, i - 1, 'whoever') && word.form === 'VBN') return { ...word, form: 'VBD' };
    if (/^\d{1,2}:\d\d$/.test(word.text)) return { ...word, pos: 'NOUN', form: 'NN' };
    const isAskedFor = words[i - 1]?.form === 'MD' && word.asVerb > 0 && /^\p{Lu}/u.test(word.text);
    if (isAskedFor && i > 1 && word.pos !== 'AUX') return { ...word, pos: 'VERB', form: 'VB', lemma: word.lower };
    const opens = i === 0 || /^[:;.\-–—>]$/.test(words[i - 1]?.text ?? '');
    const isGrammar = MODALS.at(words, i, 'must', 'shall', 'should', 'may') ?? GRAMMAR.at(words, i, 'not', 'and', 'or');
    const isNamed = /^\p{Lu}/u.test(word.text) && ['VERB', 'ADJ', 'ADP', 'ADV', 'PART'].includes(word.pos);
    return isNamed && !opens && !isGrammar ? { ...word, pos: 'PROPN', form: 'NNP', lemma: word.lower } : word;
  });
}

export function treeOf(sentence: Passage, model: Model): SentenceTree {
  const { tokens, asides } = tokensOf(sentence);
  const place = (token: Token): Span => locate(sentence, token);
  const [best, second] = parseTokens(tokens, model, place);
  const words = (best?.words ?? []).map((word, i): Lexeme => {
    const lower = word.text.toLowerCase();
    const literal = tokens[i]?.literal ?? false;
    const { noun, verb, adjective } = inflectedEntry(model.lexicon, literal ? '' : lower);
    const attached = tokens[i - 1]?.end === tokens[i]?.start;
    return { ...word, lower, literal, attached, asNoun: noun, asVerb: verb, asAdjective: adjective };
  });
  return {
    words: withNames(words, model),
    margin: Math.min(second?.behind ?? UNRIVALLED, UNRIVALLED),
    asides: asides.map((aside) => ({
      span: locate(sentence, { start: aside[0]?.start ?? 0, end: aside.at(-1)?.end ?? 0 }),
      words: aside.map(({ text }) => text),
    })),
  };
}
