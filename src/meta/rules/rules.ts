// Every rule. Where two fault one step equally, the earlier is reported.
import { conditionDetermined } from './condition-determined.js';
import { constraintViolated } from './constraint-violated.js';
import { descriptionUnmatched } from './description-unmatched.js';
import { expectationUnmet } from './expectation-unmet.js';
import { loopIgnoresItem } from './loop-ignores-item.js';
import { neverInvoked } from './never-invoked.js';
import { redundantAction } from './redundant-action.js';
import { resultUnused } from './result-unused.js';
import type { Rule } from './rule.js';

export const RULES: readonly Rule[] = [
  redundantAction,
  constraintViolated,
  conditionDetermined,
  neverInvoked,
  loopIgnoresItem,
  resultUnused,
  expectationUnmet,
  descriptionUnmatched,
];
