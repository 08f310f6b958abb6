// Every rule. Where two fault one step equally, the earlier is reported.

import { actorUnstated } from './actor-unstated.js';
import { argumentsCoincide } from './arguments-coincide.js';
import { branchExtended } from './branch-extended.js';
import { conditionDetermined } from './condition-determined.js';
import { constraintViolated } from './constraint-violated.js';
import { descriptionUnmatched } from './description-unmatched.js';
import { expectationUnmet } from './expectation-unmet.js';
import { goalAsserted } from './goal-asserted.js';
import { loopIgnoresItem } from './loop-ignores-item.js';
import { missingCase } from './missing-case.js';
import { neverInvoked } from './never-invoked.js';
import { objectSupplied } from './object-supplied.js';
import { outOfReach } from './out-of-reach.js';
import { overlappingCases } from './overlapping-cases.js';
import { parameterAdded } from './parameter-added.js';
import { parameterNarrowed } from './parameter-narrowed.js';
import { parameterShared } from './parameter-shared.js';
import { redundantAction } from './redundant-action.js';
import { resultUnused } from './result-unused.js';
import type { Rule } from './rule.js';
import { stateRestored } from './state-restored.js';

export const RULES: readonly Rule[] = [
  redundantAction,
  constraintViolated,
  conditionDetermined,
  neverInvoked,
  loopIgnoresItem,
  resultUnused,
  expectationUnmet,
  descriptionUnmatched,
  argumentsCoincide,
  stateRestored,
  outOfReach,
  objectSupplied,
  parameterAdded,
  parameterShared,
  parameterNarrowed,
  branchExtended,
  goalAsserted,
  missingCase,
  overlappingCases,
  actorUnstated,
];
