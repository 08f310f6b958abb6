// A sentence as who does what to what, and when: the grammar that planning needs, without the tree's details.
import type { Span } from '../../source/span.js';
import type { Word } from '../tree.js';

export type Determiner = 'definite' | 'indefinite' | 'bare' | 'each' | 'all' | 'both' | 'no';

export interface Phrase {
  readonly head: Word;
  /** From its determiner to its head, without what follows. */
  readonly span: Span;
  /** With everything that hangs on it. */
  readonly words: readonly Word[];
  readonly determiner: Determiner;
  /** The nouns, adjectives and participles before its head. */
  readonly modifiers: readonly Word[];
  /** What follows its head as part of the name: the "4" of "step 4". */
  readonly suffix: readonly Word[];
  readonly plural: boolean;
  readonly pronoun: boolean;
  /** For "who", "which" and "that": the head of the phrase that it stands for. */
  readonly antecedent?: Word;
  readonly possessor?: Phrase;
  readonly attachments: readonly Oblique[];
  readonly relatives: readonly Clause[];
  /** The other members of a coordination that it begins. */
  readonly conjuncts: readonly Phrase[];
  readonly disjunctive: boolean;
}

export interface Oblique {
  /** One or more words: "to", "out of". A bare "every night" has none. */
  readonly preposition: string;
  readonly phrase: Phrase;
}

export type Form = 'present' | 'past' | 'imperative' | 'infinitive' | 'gerund' | 'participle' | 'fragment';

export interface Clause {
  /** The main verb, or what a copula says of its subject. */
  readonly head: Word;
  /** Its own words, without its conjuncts and adverbial clauses. */
  readonly words: readonly Word[];
  readonly span: Span;
  /** With its conjuncts and adverbial clauses. */
  readonly extent: Span;
  /** Every word of the sentence that it stands in. */
  readonly sentence: readonly Word[];
  /** The infinitive; "be" for a copula. */
  readonly verb: string;
  readonly particle?: string;
  readonly form: Form;
  readonly passive: boolean;
  readonly perfect: boolean;
  readonly negated: boolean;
  readonly modal?: string;
  /** It stands inside an imperative, so its unsaid subject is the reader. */
  readonly addressed?: boolean;
  /** What makes it subordinate: "if", "after", "so that", "to". Empty for a main clause. */
  readonly marker: string;
  /** What joins it to the conjunct before it: "and", "or", "but", or nothing. */
  readonly link: string;
  /** A subject or object that two verbs share is one and the same phrase in both. */
  readonly subject?: Phrase;
  readonly object?: Phrase;
  readonly indirect?: Phrase;
  /** A copula's noun: "is a member", "is in the safe". */
  readonly predicate?: Oblique;
  readonly obliques: readonly Oblique[];
  readonly adverbs: readonly string[];
  /** "checks *whether it is signed*", "starts *to unload it*", "marks it *as ready*". */
  readonly complement?: Clause;
  readonly adverbials: readonly Clause[];
  readonly conjuncts: readonly Clause[];
}

export const lower = (word: Word): string => word.text.toLowerCase();

export const wording = (words: readonly Word[]): string => words.map(lower).join(' ');

export const membersOf = (phrase: Phrase): Phrase[] => [phrase, ...phrase.conjuncts];

/** A clause and its conjuncts, in order. */
export const chainOf = (clause: Clause): Clause[] => [clause, ...clause.conjuncts];

/** The phrases that a clause itself governs. */
export const argumentsOf = (clause: Clause): Phrase[] =>
  [
    clause.subject,
    clause.indirect,
    clause.object,
    clause.predicate?.phrase,
    ...clause.obliques.map(({ phrase }) => phrase),
  ].filter((phrase) => phrase !== undefined);

/** A phrase, and the phrases inside it. */
export const phrasesIn = (phrase: Phrase): Phrase[] => [
  phrase,
  ...[
    ...(phrase.possessor ? [phrase.possessor] : []),
    ...phrase.attachments.map((attachment) => attachment.phrase),
    ...phrase.conjuncts,
  ].flatMap(phrasesIn),
];

/** A clause, and every clause inside it or joined to it. */
export function clausesIn(clause: Clause): Clause[] {
  const seen = new Set([clause]);
  for (const one of seen) {
    const relatives = argumentsOf(one)
      .flatMap(phrasesIn)
      .flatMap((phrase) => phrase.relatives);
    for (const inner of [...one.adverbials, ...relatives, ...one.conjuncts]) seen.add(inner);
    if (one.complement) seen.add(one.complement);
  }
  return [...seen];
}
