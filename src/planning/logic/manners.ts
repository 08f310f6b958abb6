// A rule may forbid a step only in some manner: "must not go in *alone*". Each such step then records whether it is in
// that manner, and the rule asks.

import type { Atom, Event, Remark, Wording } from '../../english/frames/frame.js';
import { roleOf } from '../../english/frames/walk.js';
import { gerund } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Expression } from '../../language/tree.js';
import { memoised } from '../../source/memo.js';
import { applied, not } from '../expressions.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { TextContext } from '../setting/text-context.js';

const hasRemark = ({ remarks }: Atom, words: string): boolean => remarks.some(({ text }) => text === words);

export const mannerFact = (verb: string, { text, span }: Wording): Expression =>
  applied(safeName(`${gerund(verb)} ${text}`), [], span);

/** The manners in a rule that tell its steps apart: some steps have the words, and each of the others has its own. */
export function mannersOf(rule: Atom, context: TextContext): Remark[] {
  const steps =
    rule.remarks.length > 0 ? matchingSteps(rule, context.stepEvents, context).map(({ event }) => event) : [];
  return rule.remarks.filter(({ kind, text }) => {
    const others = steps.filter((step) => !hasRemark(step, text));
    return (
      kind === 'manner' &&
      others.length > 0 &&
      others.length < steps.length &&
      others.every((step) => step.remarks.length > 0 || roleOf(step, 'with', 'by'))
    );
  });
}

const rulesWithRemarks = memoised((uses: TextContext['uses']) =>
  [...uses].flatMap(([atom, { kind }]) =>
    kind === 'rule' && atom.kind === 'event' && atom.remarks.length > 0 ? [atom] : [],
  ),
);

/** What a step makes true or false about its manner. */
export const mannerFactsOf = (step: Event, context: TextContext): Expression[] =>
  rulesWithRemarks(context.uses)
    .filter(({ verb }) => verb === step.verb)
    .flatMap((rule) => mannersOf(rule, context))
    .map(({ text, logical }) => {
      const fact = mannerFact(step.verb, { text, logical, span: step.span });
      return hasRemark(step, text) ? fact : not(fact);
    });
