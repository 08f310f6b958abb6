import { createRequire } from 'node:module';
import type Compromise from 'compromise/two';

// Its CommonJS build is one file, and loads in far less time than its hundreds of modules.
const nlp: typeof Compromise = createRequire(import.meta.url)('compromise/two');

/** compromise's opinion of a word. */
export interface Hint {
  readonly tag: string;
  /** The classes between which it had to choose, such as `Plural|Verb`. */
  readonly choice: string;
}

/** The telling tags, the most specific first. */
const TAGS = `Modal Copula Gerund Participle PastTense Infinitive PresentTense Verb Pronoun Date Person Place
  Organization Acronym Actor Plural Uncountable ProperNoun Noun Comparative Superlative Adjective Adverb Value
  Determiner Preposition Conjunction QuestionWord Expression`.split(/\s+/);
/** Its last pass, of phrase patterns, is left out: that takes more time than all the others together. */
const PASSES = ['normal', 'alias', 'machine', 'index', 'lexicon', 'preTagger'];

export function hints(words: readonly string[]): Hint[] {
  const terms = words.map((text) => ({ text, normal: text, pre: '', post: ' ', tags: new Set<string>(), switch: '' }));
  // compromise holds punctuation as the space after a word.
  const spoken = terms.filter(({ text }, i) => {
    const isWord = /[\p{L}\p{N}]/u.test(text);
    const before = terms[i - 1];
    if (!isWord && before) before.post = `${text} `;
    return isWord;
  });
  // Handing it terms keeps its own tokeniser out, so that they stay one to one with the words.
  if (spoken.length > 0) Object.assign(nlp(''), { document: [spoken] }).compute(PASSES);
  return terms.map((term) => ({ tag: TAGS.find((tag) => term.tags.has(tag)) ?? '', choice: term.switch }));
}
