// General rule 1: an error cannot occur during meta-evaluation.
import { groundlessAgain } from './errors/again.js';
import { brokenConstraints } from './errors/constraints.js';
import { usesOfDestroyed } from './errors/destroyed.js';
import { brokenPreconditions } from './errors/preconditions.js';
import type { Rule } from './rule.js';

const ERRORS = [usesOfDestroyed, brokenPreconditions, brokenConstraints, groundlessAgain];

export const constraintViolated: Rule = {
  code: 'constraint-violated',
  check: (inquest) => inquest.run.visits.flatMap((visit) => ERRORS.flatMap((errorsIn) => errorsIn(visit, inquest))),
};
