// The library lets only whoever holds a thing hand it on, so "give the guest a key" would fail in a loop's second
// round. Where the text means a new one each time, the giver gets one first.

import { mentionAs } from '../../english/frames/walk.js';
import type { Body, Call, Declaration, Statement } from '../../language/tree.js';
import { mapBodies, statementsIn } from '../../language/walk.js';
import { applied, likeliest } from '../expressions.js';
import { stepEventAt } from '../setting/step-event-index.js';
import type { TextContext } from '../setting/text-context.js';
import { rewriteBody, statement } from '../statements.js';

function needsHolding({ name, args: [giver, thing] }: Call, { domain }: TextContext): boolean {
  const { requires } = domain.verbs.get(name) ?? {};
  return (
    requires?.kind === 'apply' &&
    requires.name === 'holds' &&
    [giver, thing].every((one) => one && likeliest(one).kind === 'name')
  );
}

const supplied = (call: Call): Body => [
  statement(call.span, { kind: 'assert', pattern: applied('holds', call.args.slice(0, 2), call.at, call.span) }),
  call,
];

/** "Give the pen *a* bath" has one to give in every round. In a chart, the states say when a thing can be returned. */
export function withSupplies(declaration: Declaration, context: TextContext): Declaration {
  const statements = statementsIn({ declarations: [declaration] });
  const isLooped = statements.some(({ kind }) => kind === 'resume' || kind === 'repeat' || kind === 'for-all');
  const isNew = (call: Call): boolean => {
    const event = stepEventAt(call, context.stepEvents)?.event;
    return isLooped && event !== undefined && mentionAs(event, 'object')?.determiner === 'indefinite';
  };
  const isSupplied = (one: Statement): one is Call =>
    one.kind === 'call' && needsHolding(one, context) && (declaration.kind === 'action' || isNew(one));
  return context.hasRules
    ? mapBodies(declaration, (body) => rewriteBody(body, (one) => (isSupplied(one) ? supplied(one) : [one])))
    : declaration;
}
