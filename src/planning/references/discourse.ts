// Goes through a text's noun phrases in order, and gives each a term: a new thing, or a hole with its candidates.
import { type Clause, membersOf, type Phrase } from '../../english/clauses/clause.js';
import { isNominal } from '../../english/clauses/node.js';
import type { Expression } from '../../language/tree.js';
import { anything, named } from '../expressions.js';
import { echo, type Omission, omittedTerm, pronounMeaning } from './anaphors.js';
import { type Meaning, Memory } from './memory.js';
import { kindOf, namingOf } from './naming.js';
import { nounMeaning, SUBSTITUTE, substituteMeaning } from './noun-phrases.js';
import { type Occurrence, occurrencesIn } from './occurrences.js';
import type { Thing } from './things.js';

/** How the phrases of a clause become terms: in a step by what the text has said so far, in a rule as kinds. */
export interface Terms {
  /** One member of a coordination, or a phrase that has none. */
  of(phrase: Phrase): Expression;
  omitted(clause: Clause, role: Omission): Expression;
}

function meaningOf(occurrence: Occurrence, memory: Memory): Meaning {
  const { phrase } = occurrence;
  const { head, span } = phrase;
  const antecedent = memory.meaningAt(phrase.antecedent);
  if (antecedent) return echo(antecedent, span, memory);
  if (phrase.pronoun) return pronounMeaning(occurrence, memory);
  if (!isNominal(head) && phrase.determiner === 'bare' && head.form !== 'VBG')
    return { term: anything(span), things: [] };
  return SUBSTITUTE.test(head.lemma) ? substituteMeaning(occurrence, memory) : nounMeaning(occurrence, memory);
}

/** "Compare the label with the form. If they differ, …" */
const isPaired = ({ clause, phrase }: Occurrence): boolean =>
  clause.obliques.some((oblique) => oblique.phrase === phrase && /^(with|against)$/.test(oblique.preposition));

export class Discourse extends Memory implements Terms {
  private addressee = 'reader';
  private inBranch = false;

  beginSection(): void {
    this.now = { ...this.now, section: this.now.section + 1 };
  }

  beginSentence(): void {
    this.now = { ...this.now, sentence: this.now.sentence + 1 };
  }

  /** Reads a row of a table, whose orders may be given to someone in particular, and which may be one case of several. */
  inRow<T>(role: string | undefined, isCase: boolean, read: () => T): T {
    const { addressee, inBranch } = this;
    this.addressee = role?.toLowerCase().replace(/^the /, '') || addressee;
    this.inBranch = isCase;
    const result = read();
    Object.assign(this, { addressee, inBranch });
    return result;
  }

  /** Takes in every phrase of a clause and of the clauses inside it. A `contrary` one begins with "otherwise". */
  read(clause: Clause, contrary = false): void {
    const open: Occurrence[] = [];
    this.now = {
      ...this.now,
      contrary,
      hypothetical: this.inBranch || clause.adverbials.some(({ marker }) => marker === 'if'),
    };
    for (const occurrence of occurrencesIn(clause)) {
      const {
        phrase,
        clause: { object },
      } = occurrence;
      if (this.meaningAt(phrase.head)) continue;
      this.remember(occurrence, meaningOf(occurrence, this));
      if (phrase.conjuncts.length > 0 && !phrase.disjunctive) open.push(occurrence);
      const closed = open.find((first) => first.phrase.conjuncts.at(-1)?.head === phrase.head);
      if (closed) this.rememberGroup(membersOf(closed.phrase), closed);
      if (object && isPaired(occurrence)) this.rememberGroup([object, phrase], { ...occurrence, position: 'indirect' });
    }
  }

  of(phrase: Phrase): Expression {
    return this.meaningAt(phrase.head)?.term ?? anything(phrase.span);
  }

  omitted(clause: Clause, role: Omission): Expression {
    const isOrdered = role === 'actor' && (clause.form === 'imperative' || clause.addressed) && !clause.passive;
    if (!isOrdered) return omittedTerm(clause, role, this);
    const type = this.addressee === 'reader' ? 'Person' : this.vocabulary.typeOf(this.addressee.split(' '));
    return named(this.things.implied(this.addressee, type).name, clause.head.span);
  }

  /** The thing that a phrase most likely means. */
  thingOf(phrase: Phrase): Thing | undefined {
    return this.meaningAt(phrase.head)?.things[0];
  }

  /** Whether a phrase of the current sentence means the "each X" of a loop in it. */
  isLoopItem(phrase: Phrase): boolean {
    const thing = this.thingOf(phrase);
    return this.recent(20).some(({ distributive, things }) => distributive && things[0] === thing);
  }

  /** The thing of this noun that was mentioned last. */
  latest(noun: string): Thing | undefined {
    return [...this.namesakes(noun).keys()].at(-1);
  }

  /** The thing that has a phrase's name, without counting the phrase as a mention of it. */
  introduce(phrase: Phrase): Thing {
    return this.things.introduce(namingOf(phrase), this.vocabulary.typeOf(kindOf(phrase)), phrase.plural);
  }
}
