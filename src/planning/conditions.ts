// A clause as a pattern: something that is so, or that has happened.

import { type Clause, chainOf, lower, type Phrase, wording } from '../english/clauses/clause.js';
import { isTensed } from '../english/clauses/faults.js';
import { type Expression, THING } from '../language/tree.js';
import type { Span } from '../source/span.js';
import type { Context } from './context.js';
import { applied, joined, not } from './expressions.js';
import { circumstance, copular, fact, verbal } from './facts.js';
import { rangeIn } from './quantities.js';
import { isDummy } from './references/occurrences.js';
import { termOf } from './roles.js';

function range(clause: Clause, subject: Expression, context: Context): Expression | undefined {
  const after = clause.subject?.head.index ?? -1;
  const own = chainOf(clause).filter((one) => one.subject === clause.subject);
  const last = Math.max(...own.flatMap(({ words }) => words.map(({ index }) => index)));
  // The parser may hang the "or more" of "two kilos or more" anywhere.
  const open = /^(or|and) (more|less|fewer|over|under|above|below|higher|lower|greater|older)$/.test(
    wording(clause.sentence.slice(last + 1, last + 3)),
  );
  const words = clause.sentence.slice(after + 1, last + (open ? 3 : 1)).map(lower);
  return bounded(words, subject, clause.span, context);
}

function bounded(
  words: readonly string[],
  subject: Expression,
  span: Span,
  { vocabulary }: Context,
): Expression | undefined {
  const amount = (): Expression => applied(vocabulary.relation('amount', [THING, 'Decimal'], true), [subject], span);
  return rangeIn(words.join(' ').replace(/([$€£]) /g, '$1'), amount, span);
}

/** The range in "orders of more than 500 pounds". */
export const boundOn = (phrase: Phrase, context: Context): Expression | undefined =>
  bounded(
    phrase.words.filter(({ index }) => index > phrase.head.index).map(lower),
    context.terms.of(phrase),
    phrase.span,
    context,
  );

function subjectOf(clause: Clause, context: Context): Expression | undefined {
  const { subject } = clause;
  if (subject) return isDummy(subject, clause) ? undefined : termOf(subject, context);
  const impersonal =
    /^(necessary|needed|required|possible|applicable|appropriate|available|finished|done|ready|prompted|asked|instructed)$/.test(
      lower(clause.head),
    );
  const term = impersonal
    ? undefined
    : context.terms.omitted(clause, clause.passive || clause.verb === 'be' ? 'thing' : 'actor');
  return term?.kind === 'anything' ? undefined : term;
}

function single(clause: Clause, subject: Expression | undefined, context: Context): Expression {
  const denied = [clause.subject, clause.object, clause.predicate?.phrase].some(
    (phrase) => phrase?.determiner === 'no',
  );
  const existential = clause.head.lemma === 'be' && clause.words.some((word) => lower(word) === 'there');
  const said = clause.words.filter(
    (word) => !/^(not|n't|never|no|it|there)$/.test(lower(word)) && word.label !== 'mark',
  );
  const pattern = !subject
    ? circumstance(said, context)
    : existential
      ? fact('present', [subject], clause, context)
      : (clause.verb === 'be' ? copular : verbal)(clause, subject, context);
  return clause.negated === denied ? pattern : not(pattern);
}

/** A clause and its conjuncts as one pattern. */
export function conditionOf(clause: Clause, context: Context): Expression {
  // "If the clerk finds that it is torn" tests whether it is torn.
  const { complement } = clause;
  const reports =
    /^(find|detect|see|notice|determine|discover|decide|establish|realise|realize|think|believe|sure|turn|happen|appear)$/.test(
      clause.head.lemma,
    );
  if (
    reports &&
    complement?.subject &&
    isTensed(complement) &&
    complement.marker !== 'whether' &&
    !clause.negated &&
    clause.conjuncts.length === 0
  )
    return conditionOf(complement, context);
  const chain = chainOf(clause);
  const subjects = new Map<Phrase | undefined, Expression | undefined>();
  const ranged = new Set<Phrase | undefined>();
  const [first, ...rest] = chain.flatMap((one, i) => {
    if (ranged.has(one.subject)) return [];
    if (!subjects.has(one.subject)) subjects.set(one.subject, subjectOf(one, context));
    const subject = subjects.get(one.subject);
    const limits = subject && range({ ...one, conjuncts: chain.slice(i + 1) }, subject, context);
    if (limits) ranged.add(one.subject);
    return [limits ?? single(one, subject, context)];
  });
  const disjunctive = chain.some(({ link, negated }) => link === 'or' && !(negated && clause.negated));
  return joined(disjunctive ? 'or' : 'and', first ?? circumstance(clause.words, context), ...rest);
}
