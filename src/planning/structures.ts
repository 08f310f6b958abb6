// The statements that hold other statements, each made from the words that call for it.
import type { Clause, Phrase } from '../english/clauses/clause.js';
import type { Body, Expression, Statement } from '../language/tree.js';
import { type Span, sameSpan } from '../source/span.js';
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

/** What is left to choice is the step, and not the wait or the test before it. */
export function optional(body: Body, word: string, span: Span, context: Context): Body {
  const [first, ...rest] = body;
  if (!first) return [];
  if (first.kind === 'await' && rest.length > 0) return [first, ...optional(rest, word, span, context)];
  if (first.kind === 'if' && rest.length === 0) return [{ ...first, body: optional(first.body, word, span, context) }];
  return [statement(context, span, { kind: 'choose', options: [body, []], annotations: [word] })];
}

/** Verbs that share one "each" or one "may" share its loop or its choice. */
export function fused(body: Body): Body {
  const done: Statement[] = [];
  for (const one of body) {
    const last = done.at(-1);
    const shares = last !== undefined && sameSpan(last.span, one.span);
    if (shares && last.kind === 'for-all' && one.kind === 'for-all')
      done.splice(-1, 1, { ...last, body: [...last.body, ...one.body] });
    else if (shares && last.kind === 'choose' && one.kind === 'choose')
      done.splice(-1, 1, {
        ...last,
        options: last.options.with(0, [...(last.options[0] ?? []), ...(one.options[0] ?? [])]),
      });
    else done.push(one);
  }
  return done;
}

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
