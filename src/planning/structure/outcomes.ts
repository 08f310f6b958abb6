// "When" and "after" are read as waits. Some of them are cases, or belong to one arm, which shows only in the whole body.

import { participle } from '../../english/participle.js';
import type { Body, Declaration, Statement } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { keyOf, not } from '../expressions.js';
import { deedAt } from '../setting/deed-index.js';
import type { Scene } from '../setting/scene.js';
import { conditional } from '../statements.js';
import { means } from '../uses/claims.js';

type Await = Extract<Statement, { kind: 'await' }>;

const isOpenWait = (one: Statement | undefined): one is Await => one?.kind === 'await' && !one.within;

const isToldWait = (before: Statement | undefined, { deeds }: Scene): boolean =>
  before?.kind === 'call' && means(deedAt(before, deeds)?.event, 'waiting');

/** It asks for what only a step inside an earlier conditional records, so waiting cannot bring it about. */
function isOfEarlierCase({ pattern }: Await, earlier: Body, all: readonly Statement[]): boolean {
  const records = (one: Statement): boolean =>
    one.kind === 'call' && pattern.kind === 'apply' && participle(one.name) === pattern.name;
  const inCases = statementsIn(earlier.filter((one) => one.kind === 'if' && one.otherwise.length === 0)).filter(
    records,
  );
  return inCases.length > 0 && all.filter(records).every((one) => inCases.includes(one));
}

/** "As soon as it passes, ship it. If it does not pass, scrap it" is one decision. */
function decided(body: Body, all: readonly Statement[], scene: Scene): Body {
  for (const [at, wait] of body.entries()) {
    if (!isOpenWait(wait) || isToldWait(body[at - 1], scene)) continue;
    const contrary = body.findIndex(
      (one, i) => i > at && one.kind === 'if' && keyOf(one.condition) === keyOf(not(wait.pattern)),
    );
    if (contrary !== at + 2 && contrary !== at + 3 && !isOfEarlierCase(wait, body.slice(0, at), all)) continue;
    const end = contrary > at ? contrary : at + 2;
    return [
      ...body.slice(0, at),
      ...conditional(wait.pattern, body.slice(at + 1, end)),
      ...decided(body.slice(end), all, scene),
    ];
  }
  return body;
}

/** "Meanwhile she waits until two are tagged. She then opens it" does not wait for the tagging to end. */
function withWaitingArm(body: Body, scene: Scene): Body {
  const at = body.findIndex((one) => one.kind === 'parallel' && isOpenWait(one.branches.at(-1)?.at(-1)));
  const [fork, next] = [body[at], body[at + 1]];
  const arm = fork?.kind === 'parallel' ? fork.branches.at(-1) : undefined;
  const doerOf = (one: Statement | undefined): string | undefined =>
    one?.kind === 'call' && one.args[0] ? keyOf(one.args[0]) : undefined;
  if (fork?.kind !== 'parallel' || !arm || !isToldWait(arm.at(-2), scene) || doerOf(arm.at(-2)) !== doerOf(next))
    return body;
  return [...body.slice(0, at), { ...fork, branches: fork.branches.with(-1, [...arm, ...body.slice(at + 1)]) }];
}

export function withOutcomes(declaration: Declaration, scene: Scene): Declaration {
  if (!scene.ruled || declaration.kind !== 'procedure') return declaration;
  return {
    ...declaration,
    body: withWaitingArm(decided(declaration.body, statementsIn(declaration.body), scene), scene),
  };
}
