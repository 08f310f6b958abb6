// Sentences that say how the world is, or must be, rather than what to do next.

import { argumentsOf, type Clause, chainOf, clausesIn, type Phrase } from '../../english/clauses/clause.js';
import type { Word } from '../../english/tree.js';
import type { Context } from '../context.js';
import { unframed } from '../frames.js';
import { verbOf } from '../roles.js';
import { capacity, sameness } from './capacities.js';
import { GenericTerms, type RuleContext } from './generic.js';
import { classification, definition, enumeration, taxonomy } from './kinds.js';
import { invariant, permission, precondition, prohibition } from './permissions.js';
import { property } from './properties.js';

/** Each says whether the clause is of its form, and declares it if so. The narrower forms come first. */
const FORMS: readonly ((clause: Clause, context: RuleContext) => boolean)[] = [
  property,
  enumeration,
  capacity,
  sameness,
  permission,
  precondition,
  prohibition,
  definition,
  taxonomy,
  invariant,
];

/** Every form has a modal, a word of degree or denial, or a verb that says how things are. */
const TELLING =
  /^(not|n't|no|nobody|nothing|never|only|always|eventually|ever|every|each|same|at|exactly|have|hold|contain|take|accommodate|house|carry|fit|seat|consist|comprise|consider|deem|count|regard|treat|call|sooner|:)$/;
const isTelling = ({ lemma, text, pos }: Word): boolean =>
  pos === 'AUX' || lemma === 'be' || TELLING.test(lemma) || TELLING.test(text.toLowerCase());

const withRelatives = (phrase: Phrase): Phrase[] => [phrase, ...phrase.relatives.flatMap(argumentsOf)];

/** Declares what each of a sentence's clauses lays down, and gives the clauses that are left. */
export function declare(sentence: Clause, context: Context): { declared: boolean; rest: Clause | undefined } {
  if (!sentence.sentence.some(isTelling)) return { declared: false, rest: sentence };
  const clauses = unframed(sentence, context);
  const left = clauses.filter((clause, i) => {
    const terms = new GenericTerms(context.vocabulary);
    // "Only a buyer may cancel an order, and only a manager may approve one."
    terms.meet(
      clauses
        .slice(0, i + 1)
        .flatMap(argumentsOf)
        .flatMap(withRelatives),
    );
    const isRule = FORMS.some((form) => form(clause, { ...context, terms }));
    if (isRule) for (const one of clausesIn(clause)) context.vocabulary.ruled.add(verbOf(one, context).verb);
    return !isRule;
  });
  if (left.length === clauses.length) return { declared: false, rest: sentence };
  const [first, ...conjuncts] = left.filter(({ verb }) => verb !== 'be');
  return { declared: true, rest: first && { ...first, conjuncts } };
}

export function declareListedValues(sentence: Clause, context: Context): void {
  for (const clause of chainOf(sentence)) classification(clause, context);
}
