// What lasts. An activity that is started goes on in the background, and the steps after it do not wait for it.

import type { Body, Call, Expression, Statement } from '../../language/tree.js';
import { applied, keyOf } from '../expressions.js';
import { inParallel, statement } from '../statements.js';

const fact = (name: string, { args: [, object], span }: Call): Expression =>
  applied(name, object ? [object] : [], span);

/** `isStarted` says whether a call starts something whose end the text speaks of. */
export function withActivities(body: Body, isStarted: (call: Call) => boolean): Body {
  const at = body.findIndex((one) => one.kind === 'call' && isStarted(one));
  const call = body[at];
  if (call?.kind !== 'call') return body;
  const { takes = {}, ...start } = call;
  const ending: Body = [
    statement(call.span, { kind: 'wait', duration: takes }),
    statement(call.span, {
      kind: 'atomic',
      body: [
        statement(call.span, { kind: 'delete', pattern: fact('running', call) }),
        statement(call.span, { kind: 'assert', pattern: fact('finished', call) }),
      ],
    }),
  ];
  const rest = withActivities(body.slice(at + 1), isStarted);
  const isAwaited = (one: Statement | undefined): boolean =>
    one?.kind === 'await' && !one.within && keyOf(one.pattern) === keyOf(fact('finished', call));
  return [
    ...body.slice(0, at),
    start,
    ...(isAwaited(rest[0]) ? [...ending, ...rest] : inParallel([ending, rest], call.span)),
  ];
}
