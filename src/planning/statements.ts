// Small constructors and questions for the statements that planning builds.
import type { Body, Call, Expression, Statement, StatementBase } from '../language/tree.js';
import { expressionsOf, mapBodies, statementsIn } from '../language/walk.js';
import type { Span } from '../source/span.js';
import { namesIn } from './expressions.js';

type Particulars<S> = S extends Statement
  ? Omit<S, keyof StatementBase> & Partial<Pick<S, 'annotations' | 'unread' | 'force'>>
  : never;

export const statement = <P extends Particulars<Statement>>(span: Span, particulars: P): P & StatementBase => ({
  id: 0,
  span,
  comments: [],
  annotations: [],
  ...particulars,
});

export const conditional = (condition: Expression | undefined, body: Body): Body =>
  condition && body.length > 0 ? [statement(condition.span, { kind: 'if', condition, body, otherwise: [] })] : body;

export const awaiting = (pattern: Expression): Statement => statement(pattern.span, { kind: 'await', pattern });

export function inParallel(branches: readonly Body[], span: Span): Body {
  const live = branches.filter((branch) => branch.length > 0);
  return live.length > 1 ? [statement(span, { kind: 'parallel', branches: live })] : live.flat();
}

export function oneOf(options: readonly Body[], span: Span): Body {
  const live = options.filter((option) => option.length > 0);
  return live.length > 1 ? [statement(span, { kind: 'choose', options: live })] : live.flat();
}

/** Puts `may` or `should` on the steps, but not on a wait, a test or a loop around them. */
export const withForce = (body: Body, force: 'may' | 'should'): Body =>
  body.map((one) => {
    if (one.kind === 'await' || one.kind === 'label' || one.kind === 'expect') return one;
    return one.kind === 'if' || one.kind === 'for-all'
      ? mapBodies(one, (inner) => withForce(inner, force))
      : { force, ...one };
  });

export function withUnread<Node extends { readonly unread?: readonly string[] }>(
  node: Node,
  words: readonly string[],
): Node {
  return words.length === 0 ? node : { ...node, unread: [...new Set([...(node.unread ?? []), ...words])] };
}

/** Replaces each statement, the innermost first. */
export const rewriteBody = (body: Body, change: (one: Statement) => Body): Body =>
  body.flatMap((one) => change(mapBodies(one, (inner) => rewriteBody(inner, change))));

export const speaksOf = (body: Body, name: string): boolean =>
  statementsIn(body).some((one) => expressionsOf(one).some((part) => namesIn(part).includes(name)));

export function withoutNote(one: Statement, words: string): Statement {
  const { unread = [], ...rest } = one;
  const others = (notes: readonly string[]): string[] => notes.filter((note) => note !== words);
  return withUnread<Statement>({ ...rest, annotations: others(one.annotations) }, others(unread));
}

export const callsIn = (body: Body): Call[] => statementsIn(body).filter((one) => one.kind === 'call');

/** A `stop` that the text only implies, as after a refusal. Its annotation keeps the sentence from being sure. */
export const impliedStop = (span: Span): Statement =>
  statement(span, { kind: 'stop', annotations: ['taken to end here'] });
