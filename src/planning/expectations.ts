// Stated purposes: "so that the guest has the key", "these steps ensure that the ledger is locked".
import { type Clause, chainOf } from '../english/clauses/clause.js';
import type { Body } from '../language/tree.js';
import { conditionOf } from './conditions.js';
import { type Context, statement } from './context.js';
import { ENSURING } from './verbs.js';

export const ensures = (clause: Clause): boolean =>
  ENSURING.has(clause.verb) ||
  (/^(make|be)$/.test(clause.verb) &&
    clause.words.some(({ lemma, index }) => lemma === 'sure' && Math.abs(index - clause.head.index) <= 1));

/** The clause that says what is to be so, if this one states a purpose. */
export function goalOf(clause: Clause): Clause | undefined {
  if (
    /^(so|so that|in order that|such that)$/.test(clause.marker) ||
    (clause.marker === 'that' && clause.adverbs.includes('so'))
  )
    return clause;
  if (!ensures(clause))
    return clause.verb === 'be' &&
      clause.complement &&
      /^(purpose|aim|goal|point|objective)$/.test(clause.subject?.head.lemma ?? '')
      ? (goalOf(clause.complement) ?? clause.complement)
      : undefined;
  const inner = clause.complement?.head.lemma === 'sure' ? clause.complement.complement : clause.complement;
  return inner?.form === 'infinitive' ? undefined : inner;
}

/** Only a state can be expected: "so that the clerk can sign it" is a remark. */
export const isState = (goal: Clause): boolean =>
  goal.subject !== undefined &&
  !/^(can|could|may|might)$/.test(goal.modal ?? '') &&
  (goal.passive || /^(be|have|receive|get|remain|stay)$/.test(goal.verb));

export function expectationsOf(goal: Clause, context: Context): Body {
  // When it is to hold ("before the audit", "by Friday") does not change what is to hold.
  const timeless = chainOf(goal).map((one) => ({
    ...one,
    obliques: one.obliques.filter(({ preposition }) => !/^(by|before|at|for|when)$/.test(preposition)),
  }));
  const [first = goal, ...conjuncts] = timeless;
  return [statement(context, goal.span, { kind: 'expect', pattern: conditionOf({ ...first, conjuncts }, context) })];
}
