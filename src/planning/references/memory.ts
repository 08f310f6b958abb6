// What a reader remembers of a text so far: its things, where each was mentioned, and what each phrase meant.
import { lower, type Phrase } from '../../english/clauses/clause.js';
import type { Expression, Hole } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { grouped, named } from '../expressions.js';
import type { Vocabulary } from '../vocabulary.js';
import { nounsOf, widerNouns } from './nouns.js';
import type { Occurrence } from './occurrences.js';
import { type Mention, type Thing, Things } from './things.js';

export interface Meaning {
  readonly term: Expression;
  /** What it may mean, the likeliest first. */
  readonly things: readonly Thing[];
}

export const plainly = (thing: Thing, span: Span): Meaning => ({ term: named(thing.name, span), things: [thing] });

// Both bounds keep the time for a long text linear.
const MOST_NAMESAKES = 40;
const MOST_MENTIONS = 200;

export class Memory {
  readonly things: Things;
  readonly holes: Hole[] = [];
  /** Every noun phrase, as its term, which has its span. */
  readonly terms: Expression[] = [];
  /** What each short name has been used for, where there was no doubt. */
  readonly shortNames = new Map<string, Thing>();
  now = { sentence: 0, section: 0, hypothetical: false, contrary: false };
  private readonly mentions: Mention[] = [];
  private readonly byNoun = new Map<string, Map<Thing, Mention>>();
  private readonly wider: Map<string, string[]>;
  /** By where each phrase's head starts. */
  private readonly meanings = new Map<number, Meaning>();

  constructor(readonly vocabulary: Vocabulary) {
    this.things = new Things(vocabulary);
    this.wider = widerNouns(vocabulary);
  }

  /** In text order. */
  recent(count = MOST_MENTIONS): Mention[] {
    return this.mentions.slice(-count);
  }

  /** The latest mention of each thing that answers to a noun, the oldest first. */
  namesakes(noun: string): ReadonlyMap<Thing, Mention> {
    return this.byNoun.get(noun) ?? new Map();
  }

  meaningAt(head: Phrase['head'] | undefined): Meaning | undefined {
    return head && this.meanings.get(head.span.start);
  }

  hole(fields: Omit<Hole, 'kind' | 'id'>): Hole {
    const hole: Hole = { kind: 'hole', id: this.holes.length, ...fields };
    this.holes.push(hole);
    return hole;
  }

  remember({ phrase, position, clause, acts }: Occurrence, meaning: Meaning): void {
    this.meanings.set(phrase.head.span.start, meaning);
    this.terms.push(meaning.term);
    const [thing, ...rivals] = meaning.things;
    if (!thing) return;
    if (acts && !phrase.pronoun) this.things.sawActing(thing);
    // A hole with one candidate is as good as that candidate, and later holes need not wait for it.
    const settled = meaning.term.kind === 'hole' && rivals.length === 0;
    const term = settled ? named(thing.name, phrase.span) : meaning.term;
    const word = lower(phrase.head);
    const plural = phrase.pronoun ? thing.plural || meaning.term.kind === 'group' || word === 'both' : phrase.plural;
    const distributive = phrase.determiner === 'each';
    const supposed = this.now.hypothetical && phrase.determiner === 'indefinite' && clause.marker === '';
    const mention = {
      ...this.now,
      supposed,
      word,
      term,
      things: meaning.things,
      plural,
      position,
      clause,
      distributive,
    };
    if (phrase.determiner !== 'no' && !/^(some|any|no)thing$/.test(word)) this.mentions.push(mention);
    if (!phrase.pronoun || settled) this.index(thing, mention);
  }

  /** Phrases that a plural pronoun can mean together. */
  rememberGroup(phrases: readonly Phrase[], { position, clause }: Occurrence): void {
    const members = phrases.flatMap(({ head }) => this.meaningAt(head) ?? []);
    const [first, ...rest] = members.map(({ term }) => term);
    const things = members.flatMap((member) => member.things.slice(0, 1));
    if (first)
      this.mentions.push({
        ...this.now,
        term: grouped(first, ...rest),
        things,
        plural: true,
        position,
        clause,
        distributive: false,
      });
  }

  private index(thing: Thing, mention: Mention): void {
    for (const noun of nounsOf(thing, this.vocabulary, this.wider)) {
      const namesakes = this.byNoun.get(noun) ?? new Map<Thing, Mention>();
      namesakes.delete(thing);
      this.byNoun.set(noun, namesakes.set(thing, mention));
      if (namesakes.size > MOST_NAMESAKES) namesakes.delete(namesakes.keys().next().value ?? thing);
    }
  }
}
