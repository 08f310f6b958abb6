// Attaches a sentence's statements to those before it: as the next steps, as an `else`, as a further option, or side by
// side.

import type { Domain } from '../../language/domain.js';
import type { Body, Expression, Statement } from '../../language/tree.js';
import { bodiesOf, expressionsOf, mapBodies, statementsIn, subexpressions } from '../../language/walk.js';
import { contains, cover, type Span } from '../../source/span.js';
import { not, opaque, withSpan } from '../expressions.js';
import { conditional, inParallel, oneOf, speaksOf, statement } from '../statements.js';
import { asOneChain, endsInTestOfStep, type Flow, withinOwnWay } from './branch-extent.js';
import { asOneDecision } from './cases.js';
import { isAboutLastWay, isCalledFor, isHandedOver } from './dependents.js';

export type { Flow };

/** Statements that follow the ones before, or that attach to them as their cue says. */
export interface Addition {
  readonly kind:
    | 'next'
    | 'otherwise'
    | 'in-that-case'
    | 'former'
    | 'latter'
    | 'alternatively'
    | 'meanwhile'
    | 'regardless'
    | 'remainder';
  readonly body: Body;
  /** Where its cue stands. */
  readonly opening: Span;
  /** What the sentence before left open: "Check whether it is signed. If so, …" */
  readonly question?: Expression | undefined;
  /** It begins with "then". */
  readonly sequel?: boolean;
  readonly opensParagraph?: boolean | undefined;
}

/** How many sentences may stand between an "if" and its "otherwise". */
const REACH = 4;

type Change = (last: Statement) => Statement | undefined;

function atLast(body: Body, change: Change): Body | undefined {
  const last = body.at(-1);
  const changed = last && change(last);
  return changed && body.with(-1, changed);
}

function inside(loop: Statement, change: Change): Statement | undefined {
  const body = loop.kind === 'for-all' || loop.kind === 'whenever' ? atLast(loop.body, change) : undefined;
  return body && mapBodies(loop, () => body);
}

export const unforced = ({ force: _, ...plain }: Statement): Statement => plain as Statement;

/**
 * Gives a conditional its missing `else`. `between` are the statements since the "if", which join its `then` branch.
 */
function withOtherwise(one: Statement, between: Body, { body, opening }: Addition): Statement | undefined {
  const deeper: Change = (last) => withOtherwise(last, between, { kind: 'otherwise', body, opening });
  if (one.kind === 'if') {
    // Of two open tests, the one that answers a question of the other's branch is the nearer.
    const inner = one.otherwise.length === 0 && endsInTestOfStep(one.body) ? atLast(one.body, deeper) : undefined;
    if (inner) return { ...one, body: inner };
    if (one.otherwise.length === 0)
      return { ...one, body: [...one.body, ...between], otherwise: body, otherwiseAt: opening };
    const otherwise = atLast(one.otherwise, deeper);
    return otherwise && { ...one, otherwise };
  }
  if (one.kind === 'case')
    return one.otherwise.length === 0 && between.length === 0 ? { ...one, otherwise: body } : undefined;
  return one.force === 'may' ? oneOf([[unforced(one), ...between], body], one.span)[0] : inside(one, deeper);
}

/** Goes on with one way through a statement: the first, or the last. */
function extendBranch(one: Statement, body: Body, way: 'first' | 'last'): Statement | undefined {
  if (one.kind === 'if') {
    const branch = way === 'last' && one.otherwise.length > 0 ? 'otherwise' : 'body';
    const isOpen = (last: Statement): boolean =>
      ((last.kind === 'choose' || (way === 'last' && last.force === 'may' && one[branch].length === 1)) &&
        one.otherwise.length === 0) ||
      last.annotations.includes('sometimes');
    const inner = atLast(one[branch], (last) =>
      isOpen(last) && (way === 'first' || last.force) ? extendBranch(last, body, way) : undefined,
    );
    return { ...one, [branch]: inner ?? [...one[branch], ...body] };
  }
  const pick = (count: number): number => (way === 'first' ? 0 : count - 1);
  if (one.kind === 'case')
    return {
      ...one,
      arms: one.arms.map((arm, i) => (i === pick(one.arms.length) ? { ...arm, body: [...arm.body, ...body] } : arm)),
    };
  if (one.kind === 'choose')
    return {
      ...one,
      options: one.options.map((option, i) =>
        i === pick(one.options.filter(({ length }) => length > 0).length) ? [...option, ...body] : option,
      ),
    };
  if (one.force === 'may')
    return { ...oneOf([[unforced(one)], body], one.span)[0], options: [[unforced(one), ...body], []] } as Statement;
  return inside(one, (last) => extendBranch(last, body, way));
}

/** Changes the last statement of the nearest sentence that allows it, and takes in the sentences after that one. */
function reachBack(
  flow: Flow,
  reach: number,
  change: (last: Statement, between: Body) => Statement | undefined,
): Flow | undefined {
  for (let at = flow.length - 1; at >= Math.max(0, flow.length - reach); at--) {
    const changed = atLast(flow[at] ?? [], (last) => change(last, flow.slice(at + 1).flat()));
    if (changed) return [...flow.slice(0, at), changed];
    if (flow[at]?.some((one) => bodiesOf(one).length > 0)) break;
  }
  return undefined;
}

function afterWaits(body: Body): [Body, Body] {
  const at = Math.max(
    0,
    body.findIndex(({ kind }) => kind !== 'await' && kind !== 'label'),
  );
  return [body.slice(0, at), body.slice(at)];
}

function alternative(before: Body, addition: Addition): Body {
  const last = before.at(-1);
  const body = addition.body.map(unforced);
  if (last?.kind === 'choose')
    return before.with(-1, { ...last, options: [...last.options.filter((option) => option.length > 0), body] });
  const [waits, steps] = afterWaits(before);
  const [test, more] = body;
  // "She posts it or, if it is urgent, sends a courier."
  if (
    test?.kind === 'if' &&
    !more &&
    test.otherwise.length === 0 &&
    steps.every(({ kind, force }) => kind === 'call' && !force)
  )
    return [...waits, { ...test, otherwise: steps }];
  return (
    atLast(before, (one) => withOtherwise(one, [], { ...addition, body })) ?? [
      ...waits,
      ...oneOf([steps, body], cover(addition.opening, ...steps.map(({ span }) => span))),
    ]
  );
}

function concurrent(before: Body, { body, opening }: Addition): Body {
  const last = before.at(-1);
  if (last?.kind === 'parallel') return before.with(-1, { ...last, branches: [...last.branches, body] });
  const [waits, steps] = afterWaits(before);
  return [...waits, ...inParallel([steps, body], steps[0]?.span ?? opening)];
}

const asks = (step: Statement | undefined, question: Expression): boolean =>
  step?.kind === 'await' || (step?.kind === 'call' && contains(step.span, question.span));

function attachByCue(flow: Flow, addition: Addition): Flow | undefined {
  const { kind, body, question } = addition;
  // "For each ticket, she checks whether it is paid. If so, …"
  const loop = flow.at(-1)?.at(-1);
  if (
    (kind === 'in-that-case' || kind === 'otherwise') &&
    question &&
    loop?.kind === 'for-all' &&
    loop.body.at(-1)?.kind === 'call'
  ) {
    const answer = conditional(withSpan(kind === 'otherwise' ? not(question) : question, addition.opening), body);
    return reachBack(flow, 1, () => ({ ...loop, body: [...loop.body, ...answer] }));
  }
  const limit = loop?.kind === 'call' && !loop.force && !question && !loop.takes?.least ? loop.takes?.most : undefined;
  // "She must return it within a month, failing which…"
  if (kind === 'otherwise' && limit) {
    const lapse = statement(addition.opening, { kind: 'wait', duration: { least: limit, most: limit } });
    return reachBack(flow, 1, (last) => oneOf([[last], [lapse, ...body]], last.span)[0]);
  }
  if (kind === 'otherwise')
    return reachBack(flow, question ? 1 : REACH, (last, between) =>
      question && last.force ? undefined : withOtherwise(last, between, addition),
    );
  // Where a branch ends in a wait or a check, the "if so" that asks how it turned out goes inside that branch.
  if (kind === 'in-that-case' && question)
    return reachBack(flow, 1, (last) =>
      last.kind === 'if' && asks([...last.body, ...last.otherwise].at(-1), question)
        ? extendBranch(last, conditional(withSpan(question, addition.opening), body), 'last')
        : undefined,
    );
  if (kind === 'in-that-case') return reachBack(flow, 1, (last) => extendBranch(last, body, 'last'));
  if (kind === 'former')
    return reachBack(flow, 2, (last, between) =>
      between.length === 0 ? extendBranch(last, body, 'first') : undefined,
    );
  return reachBack(flow, REACH, (last, between) =>
    last.kind === 'if'
      ? withOtherwise(last, between, addition)
      : between.length === 0
        ? extendBranch(last, body, 'last')
        : undefined,
  );
}

/** A sentence goes on with the one before if it is a further case of it, or is still about the item of its loop. */
function continuation(last: Statement, addition: Addition, flow: Flow, domain: Domain): Statement | undefined {
  const [first, ...rest] = addition.body;
  // "Sometimes a page is missing. Then I ask for it."
  if (addition.sequel && last.force === 'may' && last.annotations.includes('sometimes'))
    return extendBranch(last, addition.body, 'first');
  if (last.kind === 'for-all' && last.pattern.kind === 'placemarker') {
    const isSame =
      first?.kind === 'for-all' &&
      first.parallel &&
      last.parallel &&
      rest.length === 0 &&
      first.pattern.kind === 'placemarker' &&
      first.pattern.name === last.pattern.name;
    if (isSame) return { ...last, body: [...last.body, ...first.body] };
    const isQuantified = statementsIn(addition.body)
      .flatMap(expressionsOf)
      .flatMap(subexpressions)
      .some((part) => 'binder' in part || part.kind === 'count');
    const goesOn =
      speaksOf(addition.body, last.pattern.name) &&
      !isQuantified &&
      first?.kind !== 'for-all' &&
      first?.kind !== 'label' &&
      first?.kind !== 'await';
    return goesOn ? { ...last, body: [...last.body, ...addition.body] } : undefined;
  }
  if (last.kind === 'if' && last.otherwise.length === 0 && isCalledFor(last, addition.body, flow))
    return extendBranch(last, addition.body, 'first');
  const isBranching = last.kind === 'if' || (last.kind === 'choose' && last.options.some(({ length }) => length === 0));
  if (isBranching && isHandedOver(last, addition.body, flow))
    return extendBranch(last, addition.body, last.kind === 'if' && last.otherwise.length === 0 ? 'first' : 'last');
  if ((last.kind === 'if' || last.kind === 'case') && isAboutLastWay(last, addition.body, flow))
    return extendBranch(last, addition.body, 'last');
  return first && rest.length === 0 ? asOneDecision(last, first, domain) : undefined;
}

export function join(flow: Flow, addition: Addition, domain: Domain): Flow {
  const { kind, body, question, opening } = addition;
  const before = flow.at(-1);
  const instead = (joined: Body): Flow => [...flow.slice(0, -1), joined];
  if (body.length === 0) return flow;
  if (kind === 'regardless') return [...flow, body];
  if (kind === 'remainder')
    return (
      reachBack(flow, 2, (last, between) => (last.force ? undefined : withOtherwise(last, between, addition))) ?? [
        ...flow,
        body,
      ]
    );
  if (kind === 'next')
    return (
      reachBack(flow, 1, (last) => continuation(last, addition, flow, domain)) ??
      (addition.opensParagraph && body[0]?.kind !== 'await' ? undefined : withinOwnWay(flow, body, domain)) ?? [
        ...flow,
        body,
      ]
    );
  if (kind === 'alternatively' || kind === 'meanwhile')
    return before ? instead((kind === 'meanwhile' ? concurrent : alternative)(before, addition)) : [body];
  const answered =
    question &&
    conditional(withSpan(kind === 'otherwise' || kind === 'latter' ? not(question) : question, opening), body);
  // "The student must confirm by May; otherwise the place is withdrawn."
  const fallback =
    kind === 'otherwise' && before
      ? instead(alternative(before, addition))
      : [...flow, conditional(opaque({ text: kind.replaceAll('-', ' '), span: opening }), body)];
  const joined = attachByCue(flow, addition);
  if (joined) return kind === 'otherwise' ? asOneChain(joined) : joined;
  return answered ? [...flow, answered] : fallback;
}
