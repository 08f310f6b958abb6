// The rules of a finished program, as the result lists them.

import type { Domain } from '../language/domain.js';
import type { Declaration, Invocation, Program, Statement } from '../language/tree.js';
import { SOMEONE } from '../language/tree.js';
import { statementsIn } from '../language/walk.js';
import { sentenceIndex } from '../source/sentences.js';
import { bySpan, sameSpan } from '../source/span.js';
import { atomsOf, distinct } from './guards.js';
import type { Result, StatedRule } from './result.js';
import { stepSourceOf } from './steps.js';

/** "Operators must not adjust it" binds anyone who acts. The words that say who are listed all the same. */
function withStatedDoer(event: Invocation): Invocation {
  const [doer] = event.args;
  const isStated = doer?.kind === 'anything' && !sameSpan(doer.span, event.at);
  return isStated ? { ...event, args: event.args.with(0, { kind: 'name', name: SOMEONE, span: doer.span }) } : event;
}

function ruleOf(declaration: Declaration, domain: Domain): StatedRule[] {
  const { span } = declaration;
  switch (declaration.kind) {
    case 'prohibition':
    case 'duty': {
      const { verb, args } = stepSourceOf(withStatedDoer(declaration.event), domain);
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
    case 'object':
    case 'relation':
      // Only one that a sentence lays down has a place in the text.
      return span.end > span.start ? [{ span }] : [];
    default:
      return [];
  }
}

/** A postcondition is a rule too. The purpose of a step is not, since its sentence is a step. */
function postconditionsOf(program: Program, sentences: Result['sentences']): StatedRule[] {
  const isStated = ({ span }: Statement): boolean => sentences[sentenceIndex(sentences, span)]?.use === 'expectation';
  return statementsIn(program).flatMap((one) => (one.kind === 'expect' && isStated(one) ? [{ span: one.span }] : []));
}

export const rulesOf = (program: Program, domain: Domain, sentences: Result['sentences']): StatedRule[] =>
  [...program.declarations.flatMap((one) => ruleOf(one, domain)), ...postconditionsOf(program, sentences)].sort(bySpan);
