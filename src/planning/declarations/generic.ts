// In a rule, a noun phrase stands for anything of its kind.

import { type Clause, lower, type Phrase, phrasesIn } from '../../english/clauses/clause.js';
import { safeName } from '../../language/names.js';
import { type Expression, THING } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import type { Context } from '../context.js';
import { anything, binding, named } from '../expressions.js';
import type { Omission } from '../references/anaphors.js';
import type { Terms } from '../references/discourse.js';
import { kindOf } from '../references/naming.js';
import type { Vocabulary } from '../vocabulary.js';

const ANYONE =
  /^(person|people|anyone|anybody|someone|somebody|nobody|everyone|individual|he|she|him|her|you|who|whoever)$/;
const QUANTIFYING = /^(more|than|most|least|only|same|single|other|exactly|further|second)$/;

export const isAnyone = ({ head, determiner }: Phrase): boolean =>
  ANYONE.test(head.lemma) || (lower(head) === 'one' && determiner === 'no');

export const isGeneric = ({ determiner, pronoun, head }: Phrase): boolean =>
  determiner !== 'definite' && !pronoun && head.pos !== 'PROPN';

const kindWords = (phrase: Phrase): string[] => kindOf(phrase).filter((word) => !QUANTIFYING.test(word));

export const typeOfPhrase = (phrase: Phrase, vocabulary: Vocabulary): string =>
  isAnyone(phrase) ? THING : vocabulary.typeOf(kindWords(phrase));

export class GenericTerms implements Terms {
  private readonly types = new Map<string, string>();
  private readonly byHead = new Map<number, string>();

  constructor(private readonly vocabulary: Vocabulary) {}

  of(phrase: Phrase): Expression {
    const name = this.byHead.get((phrase.antecedent ?? phrase.head).span.start) ?? this.nameOf(phrase);
    if (name === undefined) return anything(phrase.span);
    this.byHead.set(phrase.head.span.start, name);
    return named(name, phrase.span);
  }

  omitted(clause: Clause, role: Omission): Expression {
    const name = role === 'thing' ? this.latest(false) : undefined;
    return name === undefined ? anything(clause.head.span) : named(name, clause.head.span);
  }

  /** A placemarker that no phrase names. */
  fresh(name: string, type: string, span: Span): Expression {
    this.types.set(name, type);
    return named(name, span);
  }

  /** Meets the phrases in text order, so that a pronoun finds what stands before it. */
  meet(phrases: readonly Phrase[]): void {
    for (const phrase of phrases.flatMap(phrasesIn).toSorted((a, b) => a.head.index - b.head.index)) this.of(phrase);
  }

  /** The formula with each thing bound where it first stands. */
  close(formula: Expression): Expression {
    return binding(formula, this.types);
  }

  private latest(agent: boolean): string | undefined {
    const isAgent = ([name, type]: [string, string]): boolean =>
      name === 'person' || /^(Person|Organisation|System)$/.test(this.vocabulary.ancestry(type).at(-3) ?? '');
    const all = [...this.types];
    return (all.find((entry) => isAgent(entry) === agent) ?? all[0])?.[0];
  }

  private nameOf(phrase: Phrase): string | undefined {
    const word = lower(phrase.head);
    if (/^(he|she|him|her|his|who)$/.test(word) && this.types.size > 0) return this.latest(true);
    if (!isAnyone(phrase) && (phrase.pronoun || word === 'one')) return this.latest(false);
    const full = isAnyone(phrase) ? 'person' : safeName(kindWords(phrase).join(' '));
    const short =
      phrase.determiner === 'definite' ? [...this.types.keys()].find((name) => name.endsWith(`_${full}`)) : undefined;
    if (short === undefined) this.types.set(full, typeOfPhrase(phrase, this.vocabulary));
    return short ?? full;
  }
}

export interface RuleContext extends Context {
  readonly terms: GenericTerms;
}

export function constrain(formula: Expression, clause: Clause, context: RuleContext): true {
  context.declarations.push({
    kind: 'constraint',
    formula: context.terms.close(formula),
    comments: [],
    span: clause.span,
  });
  return true;
}

/** Whether a word stands directly before a phrase, or before its preposition. */
export const isPrecededBy = (word: string, { words: [first], head }: Phrase, clause: Clause, gap = 1): boolean =>
  clause.sentence.some(
    (one) =>
      lower(one) === word &&
      one.index < head.index &&
      one.index <= (first?.index ?? 0) &&
      one.index >= (first?.index ?? 0) - gap,
  );
