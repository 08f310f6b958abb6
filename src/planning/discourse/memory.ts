// What has been mentioned so far, as the text is read in order. References look their antecedents up here.
import type { Mention, Modifier, Pronoun } from '../../english/frames/frame.js';
import { ownerOf } from '../../english/frames/walk.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import type { Expression, Hole } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { grouped, named } from '../expressions.js';
import { statesSetBy } from './descriptions.js';
import { OPTIONAL_PLURAL } from './naming.js';
import type { MentionClause, Occurrence, Place } from './occurrences.js';
import { isTrait } from './possessives.js';
import type { Thing, Things } from './things.js';

export interface MentionMeaning {
  readonly term: Expression;
  /** What it may mean, the likeliest first. A group has all its members. */
  readonly things: readonly Thing[];
  /** The words before its noun that are no part of the name, but say which state it is in: "a *cancelled* order". */
  readonly states?: readonly Modifier[];
  /** The text has spoken of its thing before. */
  readonly known?: boolean;
  /** A reader could well take it otherwise, so its sentence is not sure. */
  readonly guessed?: boolean;
}

/** Where the reading stands. */
export interface ReadingPosition {
  /** Both are counted through the document. */
  readonly sentence: number;
  readonly section: number;
  /** It is in a branch that may not be taken. */
  readonly hypothetical: boolean;
  /** It is in an "otherwise". */
  readonly contrary: boolean;
  /** It is in a rule, whose things are any things of their kind. */
  readonly general: boolean;
  /** It is in a requirement or a rule, which is read alone and to the letter. */
  readonly inRequirement: boolean;
  /** It says that a step is done to one more thing: "she locks it too". */
  readonly additive: boolean;
  /** It goes on with someone: "she then signs it". */
  readonly sequel: boolean;
}

/** A mention that a later reference can pick up. */
export interface Antecedent extends MentionMeaning, ReadingPosition {
  /** Where its head starts. A group has none. */
  readonly at?: number;
  readonly plural: boolean;
  /** Its number is open, as in "the form(s)", "the data" and "the family". */
  readonly unnumbered?: boolean;
  /** It is singular and has no article, as "eligibility" and "water" are. */
  readonly uncountable?: boolean;
  /** How many steps before it have worked on its thing. */
  readonly handled?: number;
  /** It is something about another thing: "its weight", "the length of the rope". */
  readonly aspect?: boolean;
  /** It is that other thing. */
  readonly aspectOwner?: boolean;
  readonly possessive?: boolean | undefined;
  /** It has a number: "one copy". */
  readonly counted?: boolean;
  readonly pronoun?: Pronoun | undefined;
  readonly coordinated?: boolean | undefined;
  /** It is new in a branch, and so does not exist in the other. */
  readonly supposed?: boolean;
  readonly place: Place;
  readonly clause: MentionClause;
  /** It is the "each X" of a loop. */
  readonly distributive: boolean;
}

export const meaningOfThing = (thing: Thing, span: Span): MentionMeaning => ({
  term: named(thing.name, span),
  things: [thing],
});

// Both bounds keep the time for a long text linear.
const MOST_NAMESAKES = 40;
const MOST_MENTIONS = 200;

/** The last letter of "the CMS" makes no plural. */
const ACRONYM = /\p{Ll}.*\p{L}S$/u;

const isUnnumbered = ({ text, word, noun, senses }: Mention): boolean =>
  OPTIONAL_PLURAL.test(text) ||
  (word !== `${noun}s` && (senses.includes('mass') || REFERENCE_WORDS.of(noun).includes('collective')));

/** The types that are too wide for their words to stand for the things below them. */
const WIDEST = ['Agent', 'Person', 'Organisation', 'System', 'Time', 'Process'];

export class Memory {
  topics: ReadonlySet<string> = new Set();
  /** The nouns that any rule has. */
  ruledNouns: ReadonlySet<string> = new Set();
  /** The nouns of which the text names several sorts: "the gate system" and "the customs system". */
  varied: ReadonlySet<string> = new Set();
  /** The nouns that the text shows acting, anywhere and more than once. */
  doers: ReadonlySet<string> = new Set();
  /** How many steps have worked on each thing. */
  private readonly handlings = new Map<Thing, number>();
  readonly holes: Hole[] = [];
  /** By a name in brackets, in lower case. */
  readonly abbreviations = new Map<string, Thing>();
  /** What each short name has been used for, where there was no doubt. */
  readonly shortNames = new Map<string, Thing>();
  /** The adjectives that later phrases have added to a thing's name: "a truck", then "the red truck". */
  readonly elaborations = new Map<Thing, readonly string[]>();
  /** The states that the steps so far bring about or undo. */
  readonly settledStates = new Set<string>();
  /** By where each phrase's head starts. */
  readonly meanings = new Map<number, MentionMeaning>();
  now: ReadingPosition = {
    sentence: 0,
    section: 0,
    hypothetical: false,
    contrary: false,
    general: false,
    inRequirement: false,
    additive: false,
    sequel: false,
  };
  private readonly antecedents: Antecedent[] = [];
  private readonly byNoun = new Map<string, Map<Thing, Antecedent>>();
  /** For each library type that has subtypes, its words. */
  private readonly wider = new Map<string, string[]>();

  constructor(readonly things: Things) {
    const { nouns, types } = things.kinds.domain;
    const wide = new Set(types.filterNodes((type) => !WIDEST.includes(type) && types.inDegree(type) > 0));
    for (const [noun, type] of nouns) if (wide.has(type)) this.wider.set(type, [...(this.wider.get(type) ?? []), noun]);
  }

  /** In text order. */
  recent(count = MOST_MENTIONS): Antecedent[] {
    return this.antecedents.slice(-count);
  }

  /** The latest mention of each thing that answers to a noun, the oldest first. */
  namesakes(noun: string): ReadonlyMap<Thing, Antecedent> {
    const own = this.now.general
      ? this.recent(30).filter(
          ({ general, sentence, things }) => general && sentence === this.now.sentence && things[0]?.noun === noun,
        )
      : [];
    return own.length > 0
      ? new Map(own.map((one) => [one.things[0] as Thing, one]))
      : (this.byNoun.get(noun) ?? new Map());
  }

  /** "A message" in a rule is no message of the steps, so a later "the message" or "it" does not look back to it. Its doer stays. */
  forgetRule(): void {
    const from = this.antecedents.findLastIndex(({ general }) => !general) + 1;
    const doers = this.antecedents
      .slice(from)
      .filter(
        ({ known, place, clause, things: [thing] }) =>
          known && place === 'subject' && !clause.inert && thing && this.things.isAgent(thing),
      );
    this.antecedents.length = from;
    this.antecedents.push(...doers.map((one) => ({ ...one, general: false })));
  }

  hole(fields: Omit<Hole, 'kind' | 'id'>): Hole {
    const hole: Hole = { kind: 'hole', id: this.holes.length, ...fields };
    this.holes.push(hole);
    return hole;
  }

  remember(
    { mention, place, clause, acts, hosts, coordinated, possessive }: Occurrence,
    meaning: MentionMeaning,
  ): void {
    this.meanings.set(mention.at.start, meaning);
    const [thing, ...rivals] = meaning.things;
    if (!thing) return;
    const { pronoun, determiner } = mention;
    for (const state of statesSetBy(clause.atom, this.things.kinds.domain)) this.settledStates.add(state);
    // "If the design breaks the rules" does not make someone of the design.
    const isSupposed = clause.marker === 'if' || clause.marker === 'content';
    if (acts && !pronoun && (!isSupposed || this.things.animacy(thing) !== 'thing' || this.doers.has(thing.noun)))
      this.things.sawActing(thing);
    if (place === 'subject' && !pronoun && isSupposed && this.doers.has(thing.noun)) this.things.sawActing(thing);
    if ((pronoun === 'he' || pronoun === 'she') && !this.things.genders.has(thing))
      this.things.genders.set(thing, pronoun);
    const handled = this.handlings.get(thing) ?? 0;
    if (!pronoun && (place === 'object' || (place === 'subject' && !acts))) this.handlings.set(thing, handled + 1);
    // A hole with one candidate is as good as that candidate, and later holes need not wait for it.
    const settled = meaning.term.kind === 'hole' && rivals.length === 0;
    const antecedent: Antecedent = {
      term: settled ? named(thing.name, mention.span) : meaning.term,
      // Not first: Node 20 gives each object that starts with a spread and adds to it a hidden class of its own.
      ...this.now,
      things: meaning.things,
      known: meaning.known === true,
      plural:
        determiner === 'each' || mention.count?.[0]?.value === 1
          ? false
          : pronoun
            ? thing.plural || meaning.term.kind === 'group' || pronoun === 'both'
            : (mention.plural && !ACRONYM.test(mention.text)) || (mention.count?.[0]?.value ?? 0) > 1,
      at: mention.at.start,
      unnumbered: isUnnumbered(mention),
      uncountable: determiner === 'bare' && !mention.plural && !pronoun && !mention.proper,
      handled,
      aspect: mention.possessor?.pronoun === 'it' || (isTrait(mention) && ownerOf(mention) !== undefined),
      aspectOwner: hosts?.length === 1 && hosts.every(isTrait),
      possessive,
      counted: mention.count !== undefined,
      pronoun,
      coordinated,
      supposed: this.now.hypothetical && determiner === 'indefinite' && clause.marker === undefined,
      place,
      clause,
      distributive: determiner === 'each',
    };
    const { atom } = clause;
    // "If no reply comes" says that there is none.
    const isMissing =
      atom?.kind === 'state' &&
      atom.negated &&
      !pronoun &&
      atom.predicate === '' &&
      !atom.value &&
      place === 'subject' &&
      determiner === 'indefinite';
    const isAbsent =
      isMissing ||
      (determiner === 'no' && !this.now.general) ||
      (pronoun === 'anything' && clause.marker !== 'if') ||
      pronoun === 'nothing';
    // "The form is a contract" names one thing twice, and the first name stands for it.
    const isPredicate =
      atom?.kind === 'state' &&
      atom.predicate === '' &&
      atom.value === mention &&
      clause.subject !== undefined &&
      determiner !== 'definite';
    // "Each type of equipment" is one thing.
    const isSorted = hosts?.at(-1)?.senses.includes('kind') && ownerOf(hosts.at(-1) ?? mention) === mention;
    if (!isAbsent && !isPredicate && !isSorted) this.antecedents.push(antecedent);
    // "On receipt of the form" is a moment, and no receipt.
    const isMoment = !atom && place === 'oblique' && antecedent.uncountable && ownerOf(mention) !== undefined;
    if ((!pronoun || settled) && !this.now.general && !isMoment) this.index(thing, antecedent);
  }

  /** Phrases that a plural pronoun can mean together. */
  rememberGroup(mentions: readonly Mention[], place: Place, clause: MentionClause): void {
    if (mentions.length === 0) return;
    const members = mentions.flatMap(({ at }) => this.meanings.get(at.start) ?? []);
    const [first, ...rest] = members.map(({ term }) => term);
    const things = members.flatMap((member) => member.things.slice(0, 1));
    if (first)
      this.antecedents.push({
        term: grouped(first, ...rest),
        ...this.now,
        things,
        plural: true,
        place,
        clause,
        distributive: false,
      });
  }

  /** A thing answers to its own noun, and to those that the library gives to the kinds above it. */
  private index(thing: Thing, antecedent: Antecedent): void {
    const { kinds } = this.things;
    // "Paper" and "paperwork" are both wide words, and neither is above the other.
    const own = kinds.domain.nouns.get(thing.noun);
    const above = kinds.ancestry(thing.type).flatMap((type) => (type === own ? [] : (this.wider.get(type) ?? [])));
    for (const noun of new Set([thing.noun, ...above])) {
      const namesakes = this.byNoun.get(noun) ?? new Map<Thing, Antecedent>();
      namesakes.delete(thing);
      this.byNoun.set(noun, namesakes.set(thing, antecedent));
      if (namesakes.size > MOST_NAMESAKES) namesakes.delete(namesakes.keys().next().value ?? thing);
    }
  }
}
