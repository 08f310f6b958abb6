// What a call does to locks and places: it waits until a lock is free, takes it or gives it back, and enters or leaves.
import { type Body, type Call, type Declaration, SOMEONE, type Statement } from '../../language/tree.js';
import { anything, applied, binary, keyOf, likeliest, literal, named } from '../expressions.js';
import type { StepEvent } from '../setting/step-events.js';
import { awaiting, rewriteBody, statement } from '../statements.js';
import type { Occupancy } from './occupancy.js';
import { holding, isFree, type Sharing } from './sharing.js';

const isAmong = (stepEvents: readonly StepEvent[], { at }: Call): boolean =>
  stepEvents.some(({ event }) => event.at.start === at.start);

export const atomically = (body: Body): Statement[] =>
  body[0] && body.length > 1
    ? [
        statement(body[0].span, {
          kind: 'atomic',
          body: body.flatMap((one) => (one.kind === 'atomic' ? one.body : [one])),
        }),
      ]
    : [...body];

function turnsOf(call: Call, { locks, occupancies }: Sharing): Body {
  const { span } = call;
  const who = likeliest(call.args[0] ?? named(SOMEONE, span));
  const [taken, released] = [
    locks.filter(({ takings }) => isAmong(takings, call)),
    locks.filter(({ releases }) => isAmong(releases, call)),
  ];
  const marks = (kind: 'assert' | 'delete', side: 'entries' | 'exits'): Body =>
    occupancies
      .filter((one) => isAmong(one[side], call))
      .map(({ relation }) => statement(span, { kind, pattern: applied(relation, [who], span) }));
  const [entered, left] = [marks('assert', 'entries'), marks('delete', 'exits')];
  const locking = [
    ...taken.filter(({ blocks }) => blocks).map((lock) => awaiting(isFree(lock, span))),
    // With several tokens, the call becomes a plain `take`. The library's own verb would remove the one token from its
    // place.
    taken.some(({ capacity }) => capacity > 1) ? { ...call, name: 'take', args: call.args.slice(0, 2) } : call,
    ...taken.map((lock) => statement(span, { kind: 'assert', pattern: holding(who, lock, span) })),
    ...released.map((lock) => statement(span, { kind: 'delete', pattern: holding(who, lock, span) })),
  ];
  // Others must be able to come between the start of one step and its end.
  const isWhole = entered.length > 0 && left.length > 0;
  return isWhole || call.takes ? [...entered, ...locking, ...left] : atomically([...locking, ...entered, ...left]);
}

/** A wait for a lock says nothing more, just before a step that waits for it too. */
function withoutDoubleWaits(body: Body): Body {
  const waitOf = (one: Statement | undefined): string | undefined =>
    one?.kind === 'await' && !one.within ? keyOf(one.pattern) : undefined;
  return body.filter((one, i) => {
    const next = body[i + 1];
    return !(next?.kind === 'atomic' && waitOf(one) !== undefined && waitOf(one) === waitOf(next.body[0]));
  });
}

export const withTurns = (body: Body, sharing: Sharing): Body =>
  withoutDoubleWaits(rewriteBody(body, (one) => (one.kind === 'call' ? turnsOf(one, sharing) : [one])));

export function occupancyConstraint({ rule: { span }, relation, most }: Occupancy): Declaration {
  const count = { kind: 'count', pattern: applied(relation, [anything(span)], span), span } as const;
  return { kind: 'constraint', comments: [], span, formula: binary('<=', count, literal({ value: most }, span)) };
}
