// The statements of a passage as they gather, sentence by sentence, and how each new sentence joins them.

import type { Body, Expression, Statement } from '../language/tree.js';
import { bodiesOf, expressionsOf, mapBodies, statementsIn, subexpressions } from '../language/walk.js';
import { cover } from '../source/span.js';
import { asOneDecision } from './cases.js';
import { type Context, statement } from './context.js';
import { likeliest, not } from './expressions.js';
import type { Joining } from './moves.js';
import { inParallel, oneOf, optional } from './structures.js';

/** One body for each sentence that gave any statement. */
export type Flow = Body[];

/** How many sentences may stand between an "if" and its "otherwise". */
const REACH = 4;

const atLast = (body: Body, change: (last: Statement) => Statement | undefined): Body | undefined => {
  const last = body.at(-1);
  const changed = last && change(last);
  return changed && body.with(-1, changed);
};

const inside = (loop: Statement, change: (last: Statement) => Statement | undefined): Statement | undefined => {
  const body = loop.kind === 'for-all' || loop.kind === 'whenever' ? atLast(loop.body, change) : undefined;
  return body && mapBodies(loop, () => body);
};

/** Fills the way out that a statement leaves open. `between` goes on with the way that it has. */
function withOtherwise(one: Statement, between: Body, body: Body): Statement | undefined {
  const deeper = (last: Statement): Statement | undefined => withOtherwise(last, between, body);
  if (one.kind === 'if') {
    if (one.otherwise.length === 0) return { ...one, body: [...one.body, ...between], otherwise: body };
    const otherwise = atLast(one.otherwise, deeper);
    return otherwise && { ...one, otherwise };
  }
  if (one.kind === 'case')
    return one.otherwise.length === 0 && between.length === 0 ? { ...one, otherwise: body } : undefined;
  if (one.kind !== 'choose') return inside(one, deeper);
  const [taken = [], skipped] = one.options;
  return skipped?.length === 0 ? { ...one, options: [[...taken, ...between], body] } : undefined;
}

/** Goes on with one way through a statement: the first, or the last. */
function continued(one: Statement, body: Body, way: 'first' | 'last'): Statement | undefined {
  if (one.kind === 'if') {
    const branch = way === 'last' && one.otherwise.length > 0 ? 'otherwise' : 'body';
    return { ...one, [branch]: [...one[branch], ...body] };
  }
  if (one.kind === 'case')
    return {
      ...one,
      arms: one.arms.map((arm, i) =>
        i === (way === 'first' ? 0 : one.arms.length - 1) ? { ...arm, body: [...arm.body, ...body] } : arm,
      ),
    };
  if (one.kind !== 'choose') return inside(one, (last) => continued(last, body, way));
  const at = way === 'first' ? 0 : one.options.findLastIndex((option) => option.length > 0);
  return { ...one, options: one.options.with(at, [...(one.options[at] ?? []), ...body]) };
}

/** Changes the last statement of the nearest sentence that allows it, and takes in the sentences after that one. */
function reachBack(
  flow: Flow,
  reach: number,
  change: (last: Statement, between: Body) => Statement | undefined,
): boolean {
  for (let at = flow.length - 1; at >= Math.max(0, flow.length - reach); at--) {
    const changed = atLast(flow[at] ?? [], (last) => change(last, flow.slice(at + 1).flat()));
    if (!changed && flow[at]?.some((one) => bodiesOf(one).length > 0)) break;
    if (!changed) continue;
    flow.splice(at, flow.length, changed);
    return true;
  }
  return false;
}

/** A branch whose condition is the question that the sentence before left open. */
function branch({ kind, body }: Joining, question: Expression, context: Context): Body {
  const condition = kind === 'otherwise' || kind === 'latter' ? not(question) : question;
  return [statement(context, question.span, { kind: 'if', condition, body, otherwise: [] })];
}

function afterWaits(body: Body): [Body, Body] {
  const at = Math.max(
    0,
    body.findIndex(({ kind }) => kind !== 'await' && kind !== 'label'),
  );
  return [body.slice(0, at), body.slice(at)];
}

function alternative(before: Body, body: Body, first: Statement, context: Context): Body {
  const last = before.at(-1);
  if (last?.kind === 'choose')
    return before.with(-1, { ...last, options: [...last.options.filter((option) => option.length > 0), body] });
  const filled = atLast(before, (one) => withOtherwise(one, [], body));
  const [own = body] =
    first.kind === 'choose' && body.length === 1 && first.options[1]?.length === 0 ? first.options : [];
  const [waits, steps] = afterWaits(before);
  return filled ?? [...waits, ...oneOf([steps, own], cover(first.span, ...steps.map(({ span }) => span)), context)];
}

function concurrent(before: Body, body: Body, first: Statement, context: Context): Body {
  const last = before.at(-1);
  if (last?.kind === 'parallel') return before.with(-1, { ...last, branches: [...last.branches, body] });
  const [waits, steps] = afterWaits(before);
  return [...waits, ...inParallel([steps, body], first.span, context)];
}

function attached(flow: Flow, { kind, body, question }: Joining): boolean {
  if (kind === 'otherwise')
    return reachBack(flow, question ? 1 : REACH, (last, between) => withOtherwise(last, between, body));
  if (kind === 'in-that-case') return !question && reachBack(flow, 1, (last) => continued(last, body, 'last'));
  if (kind === 'former')
    return reachBack(flow, 2, (last, between) => (between.length === 0 ? continued(last, body, 'first') : undefined));
  return reachBack(flow, REACH, (last, between) =>
    last.kind === 'if'
      ? withOtherwise(last, between, body)
      : between.length === 0
        ? continued(last, body, 'last')
        : undefined,
  );
}

export const mentions = (body: Body, name: string): boolean =>
  statementsIn(body)
    .flatMap(expressionsOf)
    .flatMap((one) => subexpressions(likeliest(one)))
    .some((part) => part.kind === 'name' && part.name === name);

/** A sentence goes on with the one before if it is a further case of it, or is still about the item of its loop. */
function continuation(last: Statement, { body, sequel }: Joining, context: Context): Statement | undefined {
  // "Sometimes a page is missing. Then I ask for it."
  if (sequel && last.kind === 'choose' && last.annotations.includes('sometimes')) return continued(last, body, 'first');
  const [first, ...rest] = body;
  if (last.kind === 'for-all' && last.pattern.kind === 'placemarker') {
    const goesOn =
      mentions(body, last.pattern.name) &&
      first?.kind !== 'for-all' &&
      first?.kind !== 'label' &&
      first?.kind !== 'await';
    return goesOn ? { ...last, body: [...last.body, ...body] } : undefined;
  }
  return first && rest.length === 0 ? asOneDecision(last, first, context.vocabulary.domain) : undefined;
}

function follow(flow: Flow, move: Joining, context: Context): void {
  if (!reachBack(flow, 1, (last) => continuation(last, move, context))) flow.push(move.body);
}

export function join(flow: Flow, move: Joining, context: Context): void {
  const { kind, body } = move;
  const [first] = body;
  if (!first) return;
  const before = flow.at(-1);
  if (kind === 'next') follow(flow, move, context);
  else if (kind === 'alternatively' || kind === 'meanwhile') {
    if (before) flow.splice(-1, 1, (kind === 'meanwhile' ? concurrent : alternative)(before, body, first, context));
    else flow.push(body);
  } else if (attached(flow, move)) return;
  else if (move.question) flow.push(branch(move, move.question, context));
  // "The student must confirm by May; otherwise the place is withdrawn."
  else if (kind === 'otherwise' && before) flow.splice(-1, 1, alternative(before, body, first, context));
  else flow.push(optional(body, kind.replaceAll('-', ' '), first.span, context));
}
