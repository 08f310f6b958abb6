// Ties the rules of the grammar together over the words of one sentence, and remembers what they found.

import { lookUp } from '../syntax/lexicon.js';
import type { Model } from '../syntax/model.js';
import type { Lexeme } from '../trees/lexeme.js';
import { clausesAt, frontedAt } from './clauses.js';
import { qualitiesAt, wordListAt } from './coordinations.js';
import type { RoleFiller } from './frame.js';
import { subjectAndVerbAt } from './heads.js';
import { nounPhraseAt } from './noun-phrases.js';
import type { Parsed, SentenceReader } from './sentence-reader.js';
import { subordinateAt } from './subordinates.js';

export interface GrammarContext {
  readonly model: Model;
  /** Whether the domain lists a verb, given in the infinitive and with spaces. */
  isListed(verb: string): boolean;
  /** The sentence stands among instructions. */
  readonly expectsOrder: boolean;
}

/** Nested clauses can be tried in very many ways. Past this many tries, the rest of a sentence is left unread. */
const MOST_TRIES = 3000;

function cachedByIndex<Value>(read: (at: number) => Value): (at: number) => Value {
  const known = new Map<number, Value>();
  return (at) => {
    if (!known.has(at)) known.set(at, undefined as Value).set(at, read(at));
    return known.get(at) as Value;
  };
}

export function readerOf(words: readonly Lexeme[], context: GrammarContext): SentenceReader {
  const { model, isListed } = context;
  let tries = 0;
  const phrases = (place: Parameters<SentenceReader['nounPhraseAt']>[1]) =>
    cachedByIndex((at) => nounPhraseAt(line, at, place));
  const byPlace = {
    subject: phrases('subject'),
    plain: phrases('plain'),
    object: phrases('object'),
    inner: phrases('inner'),
  };
  const longer = (a?: Parsed<RoleFiller>, b?: Parsed<RoleFiller>) => ((b?.end ?? 0) > (a?.end ?? 0) ? b : a);
  const line: SentenceReader = {
    words,
    found: new Map(),
    isListed,
    isVerb: (verb) => lookUp(model.lexicon, verb).verb > 0,
    nounPhraseAt: (at, place) => (at < words.length ? byPlace[place](at) : undefined),
    listAt: (at) => longer(longer(line.nounPhraseAt(at, 'subject'), qualitiesAt(line, at)), wordListAt(line, at)),
    clausesAt: (at, opening) => (++tries > MOST_TRIES ? undefined : clausesAt(line, at, opening)),
    frontedAt: (at, opening, before) => frontedAt(line, at, opening, before),
    subordinateAt: (at) => subordinateAt(line, at, true),
    upTo: (end) => readerOf(words.slice(0, end), context),
    startsClause: cachedByIndex((at) => at < words.length && subjectAndVerbAt(line, at) !== undefined),
  };
  return line;
}
