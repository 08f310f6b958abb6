import { Taxonomy } from '../lexicon/kinds.js';
import { LABELLER_SIZE } from './labeller-features.js';
import { inflectedEntry } from './lemma.js';
import { type Lexicon, readLexicon } from './lexicon.js';
import { PARSER_SIZE } from './parser-features.js';
import { TAGGER_SIZE, type Tagger, taggerOf } from './tagger.js';

export interface Model {
  readonly lexicon: Lexicon;
  readonly kinds: Taxonomy;
  readonly tagger: Tagger;
  readonly parser: Int8Array;
  readonly labeller: Int8Array;
}

export type Part = keyof Model;

/** `read` gives the bytes of a part: text for the lexicon and the kinds, and one signed byte a weight for the others. */
export function decodeModel(read: (part: Part) => Uint8Array): Model {
  const weights = (part: Part, size: number): Int8Array => {
    const { buffer, byteOffset, length } = read(part);
    if (length !== size) throw new Error(`the ${part} has ${length} weights where this version needs ${size}`);
    return new Int8Array(buffer, byteOffset, length);
  };
  return {
    lexicon: readLexicon(new TextDecoder().decode(read('lexicon'))),
    kinds: new Taxonomy(new TextDecoder().decode(read('kinds'))),
    tagger: taggerOf(weights('tagger', TAGGER_SIZE)),
    parser: weights('parser', PARSER_SIZE),
    labeller: weights('labeller', LABELLER_SIZE),
  };
}

export interface WordClasses {
  readonly noun: boolean;
  readonly verb: boolean;
  readonly adjective: boolean;
  readonly adverb: boolean;
}

/** What WordNet says that a word can be, in any letter case and inflection. */
export function wordClasses(model: Model, word: string): WordClasses {
  const { noun, verb, adjective, adverb } = inflectedEntry(model.lexicon, word.toLowerCase());
  return { noun: noun > 0, verb: verb > 0, adjective: adjective > 0, adverb: adverb > 0 };
}

/** WordNet's number for the nouns that denote people. */
const PEOPLE = 18;

/** Whether the commonest sense of a noun is a person: a farrier, a verger, but also a monitor. */
export const mayNameSomeone = (model: Model, noun: string): boolean =>
  inflectedEntry(model.lexicon, noun).topic === PEOPLE;
