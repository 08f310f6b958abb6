// Steps under an "if" or an "unless".

import type { Link } from '../../english/frames/frame.js';
import { mentionsIn } from '../../english/frames/walk.js';
import type { Body } from '../../language/tree.js';
import { conjuncts } from '../../language/walk.js';
import { not } from '../expressions.js';
import { conditional } from '../statements.js';
import { conditionOf, subordinateCondition } from './conditions.js';
import { isInRules } from './rule-words.js';
import type { StepScope } from './scope.js';
import { waitBeforeTest, waitForMissing, withoutTimeLimit } from './time-limits.js';

export function guardedSteps(link: Link, denies: boolean, body: Body, context: StepScope): Body {
  const { subordinate } = link;
  const lapse = denies || body.length === 0 ? undefined : waitForMissing(subordinate, context);
  if (lapse) return [lapse.wait, ...conditional(lapse.missing, body)];
  const said = subordinateCondition({ ...link, subordinate: withoutTimeLimit(subordinate) }, context);
  // "In case of a replacement, she looks up the number" does not ask what the number has.
  const isCase =
    link.marker === 'if' &&
    subordinate.kind === 'nominal' &&
    conjuncts(said).some((one) => one.kind === 'apply' && one.name === 'has');
  const condition =
    isCase && !mentionsIn(subordinate).some(({ noun }) => isInRules(noun, context))
      ? conditionOf(subordinate, context)
      : said;
  // "Deletes it after a month unless it is wanted" asks when the month is over.
  const delays = denies && !link.fronted ? body.slice(0, 1).filter(({ kind }) => kind === 'wait') : [];
  const tested = [...delays, ...conditional(denies ? not(condition) : condition, body.slice(delays.length))];
  return body.length === 0 ? tested : [...waitBeforeTest(subordinate, condition), ...tested];
}
