// The statements that hold other statements, each made from the words that call for it.
import type { Clause, Phrase } from '../english/clauses/clause.js';
import type { Body, Expression } from '../language/tree.js';
import type { Span } from '../source/span.js';
import { conditionOf } from './conditions.js';
import { type Context, statement } from './context.js';
import { not } from './expressions.js';

/** Its own words are read at once, so that references are taken in text order; its body comes later. */
export type Wrap = (body: Body) => Body;

export const conditional =
  (condition: Expression, span: Span, context: Context): Wrap =>
  (body) =>
    body.length === 0 ? [] : [statement(context, span, { kind: 'if', condition, body, otherwise: [] })];

export function guarded(clause: Clause, context: Context): Wrap {
  const stated = conditionOf(clause, context);
  return conditional(clause.marker === 'unless' ? not(stated) : stated, clause.span, context);
}

export const awaited = (patterns: readonly Expression[], context: Context): Body =>
  patterns.map((pattern) => statement(context, pattern.span, { kind: 'await', pattern }));

export function inParallel(branches: readonly Body[], span: Span, context: Context): Body {
  const live = branches.filter((branch) => branch.length > 0);
  return live.length > 1 ? [statement(context, span, { kind: 'parallel', branches: live })] : live.flat();
}

export function oneOf(options: readonly Body[], span: Span, context: Context): Body {
  const live = options.filter((option) => option.length > 0);
  return live.length > 1 ? [statement(context, span, { kind: 'choose', options: live })] : live.flat();
}

export const optional = (body: Body, word: string, span: Span, context: Context): Body =>
  body.length === 0 ? [] : [statement(context, span, { kind: 'choose', options: [body, []], annotations: [word] })];

export function repeatedUntil(clause: Clause, context: Context): Wrap {
  const until = conditionOf(clause, context);
  return (body) => {
    const onlyWaits = body.every((one) => one.kind === 'call' && /^(wait|hold|keep|leave|store|stay)/.test(one.name));
    return onlyWaits
      ? [...body, ...awaited([until], context)]
      : [statement(context, clause.span, { kind: 'repeat', body, until })];
  };
}

/** "For each invoice": a loop that binds the phrase's thing anew each time. */
export function loopOver(phrase: Phrase, context: Context): Wrap {
  const thing = context.discourse.thingOf(phrase);
  if (!thing) return (body) => body;
  const pattern: Expression = { kind: 'placemarker', name: thing.name, type: thing.type, span: phrase.span };
  return (body) => (body.length === 0 ? [] : [statement(context, phrase.span, { kind: 'for-all', pattern, body })]);
}
