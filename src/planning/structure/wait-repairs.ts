// Waits that would block for ever, or for too long, if they were taken to the letter. They are mended only in a text
// with rules, where a verdict rests on them.

import { linksOf } from '../../english/frames/walk.js';
import { participle } from '../../english/participle.js';
import type { Body, Call, Declaration, Statement } from '../../language/tree.js';
import { statementsIn, subexpressions } from '../../language/walk.js';
import { keyOf, not } from '../expressions.js';
import { precededBy } from '../logic/earlier-steps.js';
import { stepEventAt } from '../setting/step-event-index.js';
import type { TextContext } from '../setting/text-context.js';
import { conditional, inParallel, statement } from '../statements.js';
import { means } from '../uses/claims.js';
import { withClearings } from './clearings.js';

type Await = Extract<Statement, { kind: 'await' }>;

const isOpenWait = (one: Statement | undefined): one is Await => one?.kind === 'await' && !one.within;

const isToldWait = (before: Statement | undefined, { stepEvents }: TextContext): boolean =>
  before?.kind === 'call' && means(stepEventAt(before, stepEvents)?.event, 'waiting');

/** It asks for what only a step inside an earlier conditional records, so waiting cannot bring it about. */
function isOfEarlierCase({ pattern }: Await, earlier: Body, all: readonly Statement[]): boolean {
  const records = (one: Statement): boolean =>
    one.kind === 'call' && pattern.kind === 'apply' && participle(one.name) === pattern.name;
  const inCases = statementsIn(
    earlier.filter((one) => one.force === 'may' || (one.kind === 'if' && one.otherwise.length === 0)),
  ).filter(records);
  return inCases.length > 0 && all.filter(records).every((one) => inCases.includes(one));
}

/** "As soon as it passes, ship it. If it does not pass, scrap it" is one decision. */
function waitsAsDecisions(body: Body, all: readonly Statement[], context: TextContext): Body {
  for (const [at, wait] of body.entries()) {
    if (!isOpenWait(wait) || isToldWait(body[at - 1], context)) continue;
    const contrary = body.findIndex(
      (one, i) => i > at && one.kind === 'if' && keyOf(one.condition) === keyOf(not(wait.pattern)),
    );
    if (contrary !== at + 2 && contrary !== at + 3 && !isOfEarlierCase(wait, body.slice(0, at), all)) continue;
    const isOptional = body[at - 1]?.force === 'may';
    const end = contrary > at ? contrary : isOptional ? body.length : at + 2;
    return [
      ...body.slice(0, at),
      ...conditional(wait.pattern, body.slice(at + 1, end)),
      ...waitsAsDecisions(body.slice(end), all, context),
    ];
  }
  return body;
}

/** "Meanwhile she waits until two are tagged. She then opens it" does not wait for the tagging to end. */
function withWaitingArm(body: Body, context: TextContext): Body {
  const at = body.findIndex((one) => one.kind === 'parallel' && isOpenWait(one.branches.at(-1)?.at(-1)));
  const [fork, next] = [body[at], body[at + 1]];
  const arm = fork?.kind === 'parallel' ? fork.branches.at(-1) : undefined;
  const doerOf = (one: Statement | undefined): string | undefined =>
    one?.kind === 'call' && one.args[0] ? keyOf(one.args[0]) : undefined;
  if (fork?.kind !== 'parallel' || !arm || !isToldWait(arm.at(-2), context) || doerOf(arm.at(-2)) !== doerOf(next))
    return body;
  return [...body.slice(0, at), { ...fork, branches: fork.branches.with(-1, [...arm, ...body.slice(at + 1)]) }];
}

/** "She flushes the drains one at a time. As soon as three have been flushed, …" does not wait for the fourth. */
function withEarlyCount(body: Body): Body {
  const isCounting = (loop: Statement, wait: Statement | undefined): boolean =>
    loop.kind === 'for-all' &&
    isOpenWait(wait) &&
    subexpressions(wait.pattern).some(({ kind }) => kind === 'count' || kind === 'some') &&
    statementsIn(loop.body).some(
      (one) =>
        one.kind === 'call' &&
        subexpressions(wait.pattern).some((part) => part.kind === 'apply' && part.name === participle(one.name)),
    );
  const at = body.findIndex((one, i) => isCounting(one, body[i + 1]));
  const loop = body[at];
  return loop ? [...body.slice(0, at), ...inParallel([[loop], body.slice(at + 1)], loop.span)] : body;
}

/** The place of the step that a call's sentence says it comes before, where that was not followed. */
function laterStepOf(one: Statement, context: TextContext): number | undefined {
  const stepEvent = one.kind === 'call' && one.unread?.length === 1 ? stepEventAt(one, context.stepEvents) : undefined;
  const links = stepEvent?.sentence.frames.parts.flatMap(({ frame }) => linksOf(frame)) ?? [];
  const link = links.find(
    ({ marker, subordinate }) => marker === 'before' && one.unread?.[0] === `before ${subordinate.text}`,
  );
  return link && precededBy(link, context)?.event.at.start;
}

/** "If it is free, she books it. She unlocks the diary before booking": the unlocking goes into that branch, and the other too. */
function withEarlyRelease(body: Body, context: TextContext): Body {
  const at = body.findIndex(
    (one) =>
      one.kind === 'call' &&
      means(stepEventAt(one, context.stepEvents)?.event, 'releasing') &&
      laterStepOf(one, context) !== undefined,
  );
  const told = body[at];
  if (!told) return body;
  const { unread: _, ...release } = told;
  const isLater = (one: Statement): boolean => one.kind === 'call' && one.at.start === laterStepOf(told, context);
  const host = body.findIndex((one) => one.kind === 'if' && one.body.some(isLater));
  const test = body[host];
  if (test?.kind !== 'if' || host > at) return body;
  const moved = {
    ...test,
    body: test.body.toSpliced(test.body.findIndex(isLater), 0, release),
    otherwise: [release, ...test.otherwise],
  };
  return body.with(host, moved).filter((one, i) => i !== at && !(i === at - 1 && isOpenWait(one)));
}

/** "If the agent has not closed it within a day, the system closes it": the agent may, and that is a closing like the other. */
function withFirstChance(body: Body): Body {
  return body.flatMap((one, i): Body => {
    const [pattern, most] = one.kind === 'await' ? [one.pattern, one.within] : [];
    if (pattern?.kind !== 'apply' || !most || pattern.args.length !== 2) return [one];
    const doing = (steps: Body): Call | undefined =>
      statementsIn(steps).find((step): step is Call => step.kind === 'call' && participle(step.name) === pattern.name);
    const fallback = doing(body.slice(i + 1));
    if (!fallback || doing(body.slice(0, i)) || pattern.args.some(({ kind }) => kind === 'anything')) return [one];
    const { name } = fallback;
    return [
      statement(one.span, {
        kind: 'call',
        name,
        at: pattern.at,
        args: pattern.args,
        extras: [],
        again: false,
        force: 'may',
        takes: { most },
      }),
      one,
    ];
  });
}

export function withOutcomes(declaration: Declaration, context: TextContext): Declaration {
  if (context.hasRules && declaration.kind === 'whenever')
    return { ...declaration, body: withClearings(declaration.body, context) };
  if (!context.hasRules || declaration.kind !== 'procedure') return declaration;
  const looped = withClearings(declaration.body, context).map((one) =>
    one.kind === 'for-all' ? { ...one, body: withEarlyRelease(one.body, context) } : one,
  );
  const body = waitsAsDecisions(withEarlyRelease(looped, context), statementsIn(declaration.body), context);
  return { ...declaration, body: withFirstChance(withEarlyCount(withWaitingArm(body, context))) };
}
