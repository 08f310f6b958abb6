// Each of a crowd follows the steps on their own, and their steps interleave.

import { type Body, type Declaration, type Expression, SOMEONE, type Statement } from '../../language/tree.js';
import { mapBodies, statementsIn } from '../../language/walk.js';
import { keyOf, likeliest, named, namesIn, placemarker } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { rewriteBody, speaksOf, statement } from '../statements.js';
import type { Crowd } from './crowd.js';
import { withAtomicSteps, withImpliedChanges, withRememberedTests } from './races.js';
import { withSerial } from './serials.js';
import { withTurns } from './turns.js';

/** An order, and a step with no doer, is the member's. A loop over them is the one around all of their steps. */
function asMember(body: Body, { name, noun }: Crowd, { discourse }: TextContext): Body {
  const isTheirs = (term: Expression): boolean =>
    namesIn(term).some(
      (one) =>
        one === 'reader' ||
        one === SOMEONE ||
        discourse.things.some((thing) => thing.name === one && thing.noun === noun),
    );
  return rewriteBody(body, (one) => {
    if (one.kind === 'for-all' && isTheirs(one.pattern)) return one.body;
    const [doer] = one.kind === 'call' ? one.args : [];
    return one.kind === 'call' && doer && isTheirs(doer)
      ? [{ ...one, args: one.args.with(0, named(name, doer.span)) }]
      : [one];
  });
}

function interleaved(told: Body, crowd: Crowd, context: TextContext): Body {
  const { serial } = context.sharing;
  const body = asMember(serial ? withSerial(told, serial, crowd) : told, crowd, context);
  const isTheirs = (one: Statement): boolean => speaksOf([one], crowd.name);
  const [first, last] = [body.findIndex(isTheirs), body.findLastIndex(isTheirs)];
  const from = body.slice(0, first).findLastIndex(({ kind }) => kind === 'call') + 1;
  const [own] = body.slice(from);
  if (first < 0 || !own) return body;
  const to = last + 1 + body.slice(last + 1).filter(({ kind }) => kind !== 'call').length;
  const steps = withAtomicSteps(
    withTurns(withRememberedTests(withImpliedChanges(body.slice(from, to), context), context), context.sharing),
    context,
  );
  const pattern = placemarker(crowd.name, crowd.type, own.span);
  return [
    ...body.slice(0, from),
    statement(own.span, { kind: 'for-all', pattern, parallel: true, body: steps }),
    ...body.slice(to),
  ];
}

/**
 * A fact that they all wait for, and that only their own steps assert, holds at the start. Otherwise nobody could
 * begin.
 */
function flagsIn(declarations: readonly Declaration[]): Declaration[] {
  const all = statementsIn({ declarations });
  const given = declarations.flatMap((one) => (one.kind === 'initially' ? [keyOf(one.pattern)] : []));
  const set = all.flatMap((one) => (one.kind === 'assert' ? [keyOf(one.pattern)] : []));
  return all.flatMap((one) =>
    one.kind === 'await' && set.includes(keyOf(one.pattern)) && !given.includes(keyOf(one.pattern))
      ? [
          {
            kind: 'initially',
            pattern: likeliest(one.pattern),
            comments: ['Taken to be so at the start.'],
            span: { start: 0, end: 0 },
          },
        ]
      : [],
  );
}

export function withSharing(declarations: readonly Declaration[], context: TextContext): readonly Declaration[] {
  const { crowd, occupancies } = context.sharing;
  if (!crowd && occupancies.length === 0) return declarations;
  const shared = declarations.map((one) =>
    mapBodies(one, (body) => (crowd ? interleaved(body, crowd, context) : withTurns(body, context.sharing))),
  );
  return crowd ? [...flagsIn(shared), ...shared] : shared;
}
