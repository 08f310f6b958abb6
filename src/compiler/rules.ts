// The rules of a finished program, as the result lists them.
import type { Domain } from '../language/domain.js';
import type { Declaration, Program } from '../language/tree.js';
import { bySpan } from '../source/span.js';
import { atomsOf, distinct } from './guards.js';
import type { StatedRule } from './result.js';
import { deedOf } from './steps.js';

function ruleOf(declaration: Declaration, domain: Domain): StatedRule[] {
  const { span } = declaration;
  switch (declaration.kind) {
    case 'prohibition':
    case 'duty': {
      const { verb, args } = deedOf(declaration.event, domain);
      const [force, over] =
        declaration.kind === 'duty'
          ? [declaration.force, declaration.trigger]
          : ['never' as const, declaration.condition];
      return [{ span, verb, force, args, guards: distinct(atomsOf(over)) }];
    }
    case 'unknown-rule':
    case 'constraint':
    case 'property':
    case 'derive':
    case 'initially':
      return [{ span }];
    case 'type':
    case 'relation':
      // Only one that a sentence lays down has a place in the text.
      return span.end > span.start ? [{ span }] : [];
    default:
      return [];
  }
}

export const rulesOf = ({ declarations }: Program, domain: Domain): StatedRule[] =>
  declarations.flatMap((one) => ruleOf(one, domain)).sort(bySpan);
