// Goes through a text's noun phrases in order, and gives each a term: a new thing, or a hole with its candidates.

import { type Clause, lower, membersOf, type Phrase } from '../../english/clauses/clause.js';
import { isNominal } from '../../english/clauses/node.js';
import { type Expression, type Hole, SOMEONE, THING } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { anything, applied, binary, grouped, joined, named } from '../expressions.js';
import type { Vocabulary } from '../vocabulary.js';
import { kindOf, type Naming, namingOf } from './naming.js';
import { type Antecedent, antecedentsOf, nounsOf, widerNouns } from './nouns.js';
import { type Occurrence, occurrencesIn } from './occurrences.js';
import { agreementOf, agreementOfOmitted, SPEAKERS } from './pronouns.js';
import { type Ranking, rank } from './salience.js';
import { type Mention, type Thing, Things } from './things.js';

/** How the phrases of a clause become terms: in a step by what the text has said so far, in a rule as kinds. */
export interface Terms {
  /** One member of a coordination, or a phrase that has none. */
  of(phrase: Phrase): Expression;
  omitted(clause: Clause, role: 'actor' | 'agent' | 'thing'): Expression;
}

interface Meaning {
  readonly term: Expression;
  readonly things: readonly Thing[];
}

const SUBSTITUTE = /^(one|other|latter|former)$/;

export class Discourse implements Terms {
  readonly things: Things;
  readonly holes: Hole[] = [];
  /** Every noun phrase, as its term, which has its span. */
  readonly terms: Expression[] = [];
  private readonly mentions: Mention[] = [];
  private readonly byNoun = new Map<string, Map<Thing, Mention>>();
  private readonly wider: Map<string, string[]>;
  /** The meaning of each phrase, by where its head starts. */
  private readonly meanings = new Map<number, Meaning>();
  private now = { sentence: 0, section: 0 };
  private addressee = { role: 'reader', inTable: false };
  private hypothetical = false;
  /** What each short name has been used for, where there was no doubt. */
  private readonly shortNames = new Map<string, Thing>();

  constructor(private readonly vocabulary: Vocabulary) {
    this.things = new Things(vocabulary);
    this.wider = widerNouns(vocabulary);
  }

  beginSection(): void {
    this.now = { ...this.now, section: this.now.section + 1 };
  }

  beginSentence(): void {
    this.now = { ...this.now, sentence: this.now.sentence + 1 };
  }

  /** Reads orders that are given to someone in particular, as in a table with a column of roles. */
  addressing<T>(role: string | undefined, read: () => T): T {
    const before = this.addressee;
    this.addressee = { role: role?.toLowerCase().replace(/^the /, '') || before.role, inTable: role === undefined };
    const result = read();
    this.addressee = before;
    return result;
  }

  /** Takes in every phrase of a clause and of the clauses inside it. */
  read(clause: Clause): void {
    const occurrences = occurrencesIn(clause);
    const open: Occurrence[] = [];
    this.hypothetical = this.addressee.inTable || clause.adverbials.some(({ marker }) => marker === 'if');
    for (const occurrence of occurrences) {
      if (this.meanings.has(occurrence.phrase.head.span.start)) continue;
      this.remember(occurrence, this.meaningOf(occurrence));
      if (occurrence.phrase.conjuncts.length > 0 && !occurrence.phrase.disjunctive) open.push(occurrence);
      const closed = open.find(({ phrase }) => phrase.conjuncts.at(-1)?.head === occurrence.phrase.head);
      if (closed) this.rememberGroup(membersOf(closed.phrase), closed);
      const { object, obliques } = occurrence.clause;
      // "Compare the label with the form. If they differ, …"
      const paired = obliques.some(
        ({ preposition, phrase }) => phrase === occurrence.phrase && /^(with|against)$/.test(preposition),
      );
      if (object && paired) this.rememberGroup([object, occurrence.phrase], { ...occurrence, position: 'indirect' });
    }
  }

  of(phrase: Phrase): Expression {
    return this.meanings.get(phrase.head.span.start)?.term ?? anything(phrase.span);
  }

  /** The thing that a phrase of the current sentence most likely means. */
  thingOf(phrase: Phrase): Thing | undefined {
    return this.meanings.get(phrase.head.span.start)?.things[0];
  }

  /** Whether a phrase of the current sentence means the "each X" of a loop in it. */
  isLoopItem(phrase: Phrase): boolean {
    const thing = this.thingOf(phrase);
    return this.mentions.slice(-20).some(({ distributive, things }) => distributive && things[0] === thing);
  }

  /** The thing of this noun that was mentioned last. */
  latest(noun: string): Thing | undefined {
    return [...(this.byNoun.get(noun)?.keys() ?? [])].at(-1);
  }

  omitted(clause: Clause, role: 'actor' | 'agent' | 'thing'): Expression {
    const { span } = clause.head;
    if (role === 'actor' && (clause.form === 'imperative' || clause.addressed) && !clause.passive)
      return named(this.reader().name, span);
    const before = this.mentions.findLastIndex(
      ({ term, clause: own }) => term.span.start < span.start && own !== clause,
    );
    const position = role === 'actor' ? 'subject' : role === 'agent' ? 'indirect' : 'object';
    const reference = { ...agreementOfOmitted(role !== 'thing'), ...this.now, position, clause, siblings: [] } as const;
    const visible = this.mentions
      .slice(-200)
      .filter((mention) => mention.clause === clause || mention.term.span.start < span.start);
    const ranking = rank(reference, before < 0 ? [] : visible, this.things);
    if (ranking.candidates.length === 0) return role === 'thing' ? anything(span) : named(SOMEONE, span);
    const fallback = role === 'thing' ? (ranking.candidates[0]?.mention.things[0]?.name ?? SOMEONE) : SOMEONE;
    return this.hole({ form: 'omitted', span, type: THING, fallback, ...candidatesOf(ranking) });
  }

  /** The thing that has a phrase's name, without counting the phrase as a mention of it. */
  introduce(phrase: Phrase, distinct = false): Thing {
    return this.things.introduce(namingOf(phrase), this.vocabulary.typeOf(kindOf(phrase)), phrase.plural, distinct);
  }

  private reader(): Thing {
    const { role } = this.addressee;
    return this.things.implied(role, role === 'reader' ? 'Person' : this.vocabulary.typeOf(role.split(' ')));
  }

  private hole(fields: Omit<Hole, 'kind' | 'id'>): Hole {
    const hole: Hole = { kind: 'hole', id: this.holes.length, ...fields };
    this.holes.push(hole);
    return hole;
  }

  private meaningOf(occurrence: Occurrence): Meaning {
    const { phrase } = occurrence;
    const antecedent = phrase.antecedent && this.meanings.get(phrase.antecedent.span.start);
    if (antecedent) return { ...antecedent, term: this.echo(antecedent, phrase.span) };
    const last = /^(who|whom|which)$/.test(lower(phrase.head)) ? this.mentions.at(-1) : undefined;
    if (last) return { things: last.things, term: this.echo(last, phrase.span) };
    if (phrase.pronoun) return this.pronoun(occurrence);
    if (!isNominal(phrase.head) && phrase.determiner === 'bare' && phrase.head.form !== 'VBG')
      return { term: anything(phrase.span), things: [] };
    if (SUBSTITUTE.test(phrase.head.lemma)) return this.substitute(occurrence);
    return this.noun(occurrence);
  }

  /** A second phrase that means whatever the first does. */
  private echo({ term, things: [thing] }: Meaning, span: Span): Expression {
    if (term.kind !== 'hole') return { ...term, span };
    const fallback = thing?.name ?? term.fallback;
    return this.hole({
      form: 'pronoun',
      span,
      type: THING,
      fallback,
      candidates: [{ term, distance: 0 }],
      implausible: [],
    });
  }

  private pronoun({ phrase, position, clause, siblings }: Occurrence): Meaning {
    const word = lower(phrase.head);
    const speaker = SPEAKERS.find(([pattern]) => pattern.test(word))?.[1];
    if (speaker) return plainly(this.things.implied(speaker, 'Person'), phrase.span);
    const subject = clause.subject && this.meanings.get(clause.subject.head.span.start);
    if (/sel(f|ves)$/.test(word) && subject) return { ...subject, term: this.echo(subject, phrase.span) };
    const reference = { ...agreementOf(word, position, clause), ...this.now, position, clause, siblings, word };
    const ranking = rank(reference, this.mentions.slice(-200), this.things);
    const things = ranking.candidates.flatMap(({ mention }) => mention.things);
    // "This" and "that" often stand for a whole step, so one without a source is no fault in the text.
    if (things.length === 0 && !/^(it|they|them|he|him|she|her)$/.test(word))
      return { term: anything(phrase.span), things };
    const fallback = things[0] ?? this.things.implied(word, THING);
    const term = this.hole({
      form: 'pronoun',
      span: phrase.span,
      type: THING,
      fallback: fallback.name,
      ...candidatesOf(ranking),
    });
    return { term, things };
  }

  /** "The signed one", "the other": a noun is understood, that of a recent mention. */
  private substitute(occurrence: Occurrence): Meaning {
    const { phrase } = occurrence;
    const recent = this.mentions.slice(-40).reverse();
    const nouns = recent.flatMap(({ things: [thing] }) => (thing && !this.things.isAgent(thing) ? [thing.noun] : []));
    const paired = nouns.find((noun) => (this.byNoun.get(noun)?.size ?? 0) > 1);
    // "Minor defects are mended, and major ones are reported."
    const contrasted = recent
      .slice(0, 6)
      .find(({ things: [thing] }) => thing?.qualifiers.length && thing.plural === phrase.plural)?.things[0]?.noun;
    const noun =
      (phrase.determiner === 'definite' ? paired : undefined) ??
      (phrase.modifiers.length > 0 ? contrasted : undefined) ??
      nouns[0];
    if (noun === undefined) return this.noun(occurrence);
    const own = namingOf(phrase);
    const naming = { ...own, noun, words: [...own.qualifiers, noun].join(' ') };
    const rival = phrase.head.lemma === 'other' ? recent.find(({ things }) => things[0]?.noun === noun) : undefined;
    return this.noun(occurrence, naming, rival?.term);
  }

  private noun(occurrence: Occurrence, naming: Naming = namingOf(occurrence.phrase), rival?: Expression): Meaning {
    const { phrase, clause, position } = occurrence;
    const { span, plural, determiner } = phrase;
    const adjectives = phrase.modifiers.filter(({ pos }) => pos === 'ADJ').map(lower);
    const namesakes = this.byNoun.get(naming.noun) ?? new Map<Thing, Mention>();
    const antecedents = antecedentsOf(
      { naming, plural, adjectives, usual: this.shortNames.get(naming.words) },
      namesakes,
      this.now,
      this.things,
    );
    if (antecedents.length === 1 && antecedents[0] && determiner === 'definite')
      this.shortNames.set(naming.words, antecedents[0].thing);
    const proper = phrase.head.pos === 'PROPN' && naming.qualifiers.length > 0;
    const refers = determiner === 'definite' || determiner === 'both' || determiner === 'all' || proper;
    const members = refers && plural && antecedents.length === 0 ? this.members(naming, namesakes) : undefined;
    if (members) return { term: { ...members.term, span }, things: members.things };
    const type = this.vocabulary.typeOf([...kindOf(phrase).slice(0, -1), naming.noun]);
    const namesake = this.things.get(antecedents.find(({ thing }) => thing.words === naming.words)?.thing.name ?? '');
    const another =
      determiner === 'indefinite' &&
      !plural &&
      clause.marker === '' &&
      position === 'object' &&
      namesake !== undefined &&
      !this.things.isAgent(namesake) &&
      namesakes.get(namesake)?.section === this.now.section;
    if (refers && antecedents.length > 0) return this.reference(occurrence, naming, type, antecedents, rival);
    const thing = namesake && !another ? namesake : this.things.introduce(naming, type, plural, another);
    if (determiner !== 'definite' || position === 'inner') return plainly(thing, span);
    return {
      term: this.hole({ form: 'typed', span, type, fallback: thing.name, candidates: [], implausible: [] }),
      things: [thing],
    };
  }

  /** "Both crates", "the documents": the things of that noun, where no one plural has it. */
  private members(naming: Naming, namesakes: ReadonlyMap<Thing, Mention>): Meaning | undefined {
    const singles = [...namesakes].filter(([thing, { section }]) => !thing.plural && section === this.now.section);
    const [first, ...rest] = singles.map(([thing, { term }]) => named(thing.name, term.span));
    if (!first || rest.length === 0 || naming.qualifiers.length > 0) return undefined;
    return { term: grouped(first, ...rest), things: singles.map(([thing]) => thing) };
  }

  private reference(
    { phrase }: Occurrence,
    naming: Naming,
    type: string,
    antecedents: readonly Antecedent[],
    rival?: Expression,
  ): Meaning {
    const { span } = phrase;
    const things = antecedents.map(({ thing }) => thing);
    const self = named('self', span);
    const unnamed = naming.participles.filter((word) =>
      things.every(({ qualifiers }) => !qualifiers.includes(lower(word))),
    );
    const done = [
      ...unnamed.map(lower),
      ...phrase.relatives.filter(({ passive }) => passive).map(({ head }) => lower(head)),
    ];
    const states =
      things.length > 1 ? done.map((state) => applied(this.vocabulary.relation(state, [THING]), [self], span)) : [];
    const [condition, ...more] = rival ? [binary('!=', self, rival), ...states] : states;
    const term = this.hole({
      form: condition ? 'description' : 'typed',
      span,
      type: things.length === 1 ? (things[0]?.type ?? type) : type,
      fallback: things[0]?.name ?? SOMEONE,
      candidates: antecedents.map(({ thing, mention, distance }) => ({
        term: named(thing.name, mention.term.span),
        distance,
      })),
      implausible: [],
      ...(condition && { description: joined('and', condition, ...more) }),
    });
    return { term, things };
  }

  private remember({ phrase, position, clause, acts }: Occurrence, meaning: Meaning): void {
    this.meanings.set(phrase.head.span.start, meaning);
    this.terms.push(meaning.term);
    const [thing, ...rivals] = meaning.things;
    if (!thing) return;
    if (acts && !phrase.pronoun) this.things.sawActing(thing);
    // A hole with one candidate is as good as that candidate, and later holes need not wait for it.
    const settled = meaning.term.kind === 'hole' && rivals.length === 0;
    const term = settled ? named(thing.name, phrase.span) : meaning.term;
    const plural = phrase.pronoun
      ? thing.plural || meaning.term.kind === 'group' || lower(phrase.head) === 'both'
      : phrase.plural;
    const mention = {
      ...this.now,
      word: lower(phrase.head),
      hypothetical: this.hypothetical,
      term,
      things: meaning.things,
      plural,
      position,
      clause,
      distributive: phrase.determiner === 'each',
    };
    if (phrase.determiner !== 'no') this.mentions.push(mention);
    if (phrase.pronoun && !settled) return;
    for (const noun of nounsOf(thing, this.vocabulary, this.wider)) {
      const namesakes = this.byNoun.get(noun) ?? new Map<Thing, Mention>();
      namesakes.delete(thing);
      this.byNoun.set(noun, namesakes.set(thing, mention));
      if (namesakes.size > MOST_NAMESAKES) namesakes.delete(namesakes.keys().next().value ?? thing);
    }
  }

  private rememberGroup(phrases: readonly Phrase[], { position, clause }: Occurrence): void {
    const members = phrases.flatMap((member) => this.meanings.get(member.head.span.start) ?? []);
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
}

const MOST_NAMESAKES = 40;

const plainly = (thing: Thing, span: Span): Meaning => ({ term: named(thing.name, span), things: [thing] });

const candidatesOf = ({ candidates, implausible }: Ranking): Pick<Hole, 'candidates' | 'implausible'> => ({
  candidates: candidates.map(({ term, distance }) => ({ term, distance })),
  implausible,
});
