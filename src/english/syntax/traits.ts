import { hash } from './features.js';
import { type Hint, hints } from './hints.js';
import { inflectedEntry } from './lemma.js';
import type { Lexicon } from './lexicon.js';

/** What can be seen of a word before it is tagged, as numbers for features to combine. */
export interface Traits {
  readonly word: number;
  /** The word cut short, so that its inflections mostly agree. */
  readonly stem: number;
  readonly prefix: number;
  readonly suffix1: number;
  readonly suffix2: number;
  readonly suffix3: number;
  readonly suffix4: number;
  readonly shape: number;
  /** The WordNet classes that it can have, and its inflection. */
  readonly classes: number;
  /** The same, with how common each class is. */
  readonly leaning: number;
  /** A function word itself, and the classes of any other. */
  readonly kind: number;
  readonly topic: number;
  readonly hint: number;
  readonly choice: number;
  /** Whether it is surely a finite verb (2), might be a verb (1) or is not (0). */
  readonly verbal: number;
  /** Whether a clause may end or begin here. */
  readonly boundary: boolean;
}

const FINITE = /^(is|are|was|were|am|has|have|had|does|do|did|shall|must|will|would|should|may|might|can|could)$/;
const BOUNDARY = /^([,;:.()]|if|when|that|which|who|because|while|unless|until|once|whether|where|and|or|but)$/;
const FUNCTION_WORD =
  /^(\W+|an?|the|th(is|ese|ose)|each|every|all|any|no|its?|the(m|ir|y)|you|your|we|i|s?he|to|of|in|on|at|by|for|from|with|as|not|then|be|been|'s)$/;

const shapeOf = (text: string): string =>
  text
    .replace(/\p{Lu}/gu, 'X')
    .replace(/\p{Ll}/gu, 'x')
    .replace(/\d/g, '0')
    .replace(/(.)\1{2,}/g, '$1$1')
    .replace(/xx/g, 'x');

function traitsOf(lexicon: Lexicon, text: string, hint: Hint): Traits {
  const word = text.toLowerCase().replace(/\d/g, '0');
  const { noun, verb, adjective, adverb, topic } = inflectedEntry(lexicon, word);
  const ending = /(?:[^s](s)|(ed|ing|ly))$/.exec(word);
  const inflection = ending?.[1] ?? ending?.[2] ?? '';
  const classes =
    hash(inflection) ^ (Math.sign(noun) + 2 * Math.sign(verb) + 4 * Math.sign(adjective) + 8 * Math.sign(adverb));
  const top = Math.max(noun, verb, adjective, adverb);
  const share = (count: number): number => (count === 0 ? 0 : count === top ? 3 : count >= top - 2 ? 2 : 1);
  const finite = FINITE.test(word);
  const boundary = BOUNDARY.test(word);
  const closed = finite || boundary || FUNCTION_WORD.test(word);
  const last = word.slice(word.lastIndexOf('-', word.length - 2) + 1);
  return {
    word: hash(word),
    stem: hash(closed ? word : last.replace(/(?<=...)(e?s|ed|ing|e)$/, '').slice(0, 7)),
    prefix: hash(word.slice(0, 3)),
    suffix1: hash(word.slice(-1)),
    suffix2: hash(word.slice(-2)),
    suffix3: hash(word.slice(-3)),
    suffix4: hash(word.slice(-4)),
    shape: hash(shapeOf(text)),
    classes,
    leaning: hash(inflection) ^ (share(noun) + 4 * share(verb) + 16 * share(adjective) + 64 * share(adverb)),
    kind: closed ? hash(word) : classes,
    topic,
    hint: hash(hint.tag),
    choice: hash(hint.choice),
    verbal: finite || (verb > 0 && noun === 0 && inflection === 's') ? 2 : closed ? 0 : Math.sign(verb),
    boundary,
  };
}

const NO_HINT: Hint = { tag: '', choice: '' };

/** What lies beyond either end of a sentence. */
export const NO_TRAITS: Traits = traitsOf(new Map(), '', NO_HINT);

export function observe(lexicon: Lexicon, words: readonly string[]): Traits[] {
  const opinions = hints(words);
  return words.map((word, i) => traitsOf(lexicon, word, opinions[i] ?? NO_HINT));
}
