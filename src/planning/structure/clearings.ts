// "If a lorry is in the gateway, he waits for it to leave" waits until none is there.

import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Body, Expression, Statement } from '../../language/tree.js';
import { namesIn, not, withSpan } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { rewriteBody } from '../statements.js';

/** The wait is for the end of what the test has found: its thing leaves, stops or passes. */
function isForEndOf(
  wait: Statement | undefined,
  condition: Expression,
  { atoms }: TextContext,
): wait is Extract<Statement, { kind: 'await' }> {
  const awaited = wait?.kind === 'await' && !wait.within ? wait.pattern : undefined;
  if (awaited?.kind !== 'apply' || condition.kind !== 'apply') return false;
  const isEnd = atoms.some(
    (atom) =>
      atom.kind === 'event' &&
      participle(safeName(atom.verb)) === awaited.name &&
      INTERACTION_VERBS.of(atom.verb).includes('subsiding'),
  );
  const [thing] = namesIn(awaited);
  return isEnd && (thing === undefined || thing === namesIn(condition)[0] || condition.name.startsWith(thing));
}

export const withClearings = (body: Body, context: TextContext): Body =>
  rewriteBody(body, (one) => {
    const wait = one.kind === 'if' ? one.body.at(-1) : undefined;
    return one.kind === 'if' && one.body.length <= 2 && isForEndOf(wait, one.condition, context)
      ? [{ ...one, body: one.body.with(-1, { ...wait, pattern: withSpan(not(one.condition), wait.pattern.span) }) }]
      : [one];
  });
