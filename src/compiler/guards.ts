// The conditions, triggers and waits that a program puts over each of its statements.
import { wordsOf } from '../english/layout/sentences.js';
import { GRAMMAR } from '../english/lexicon/function-words.js';
import type { Body, Expression, Program, Statement } from '../language/tree.js';
import { bodiesOf } from '../language/walk.js';
import { uniqueBy } from '../source/collections.js';
import { sentenceIndex } from '../source/sentences.js';
import type { Span } from '../source/span.js';

/** Where each atomic part of a condition is stated. */
export function atomsOf(condition: Expression | undefined): Span[] {
  if (condition?.kind === 'unary' && condition.operator === 'not' && condition.operand.kind === 'binary')
    return atomsOf(condition.operand);
  if (condition?.kind === 'binary' && (condition.operator === 'and' || condition.operator === 'or'))
    return [condition.left, condition.right].flatMap(atomsOf);
  return condition && condition.kind !== 'placemarker' ? [condition.span] : [];
}

export const distinct = (spans: readonly Span[]): Span[] => uniqueBy(spans, ({ start, end }) => `${start} ${end}`);

/** "If not" states a condition. A bare "otherwise" does not, so its guard is the condition that it denies. */
function statesCondition({ start, end }: Span, text: string): boolean {
  const words = wordsOf(text.slice(start, end));
  return words.length > 0 && !words.some((_, at) => GRAMMAR.at(words, at, 'else'));
}

/** Each body of a statement, with what the statement puts over it. */
function guardedBodies(statement: Statement, text: string): (readonly [Body, Span[]])[] {
  switch (statement.kind) {
    case 'if':
      return [
        [statement.body, atomsOf(statement.condition)],
        [
          statement.otherwise,
          statement.otherwiseAt && statesCondition(statement.otherwiseAt, text)
            ? [statement.otherwiseAt]
            : atomsOf(statement.condition),
        ],
      ];
    case 'case':
      return [
        ...statement.arms.map(({ body, condition }) => [body, atomsOf(condition)] as const),
        [statement.otherwise, statement.arms.flatMap(({ condition }) => atomsOf(condition))],
      ];
    case 'whenever':
      return [[statement.body, [statement.pattern, statement.guard].flatMap(atomsOf)]];
    case 'repeat':
      return [[statement.body, atomsOf(statement.until)]];
    case 'await':
    case 'for-all':
      return bodiesOf(statement).map((body) => [body, atomsOf(statement.pattern)]);
    default:
      return bodiesOf(statement).map((body) => [body, []]);
  }
}

/** "Wait until it is dry" is a call to wait, and then the wait for what ends it. */
const endOfWait = (statement: Statement, next: Statement | undefined): Span[] =>
  statement.kind === 'call' && statement.name === 'wait' && next?.kind === 'await' ? atomsOf(next.pattern) : [];

/** By the id of each statement. A wait is listed over the statement after it and the steps of its own sentence, and not over all that follow. */
export function guardsIn(
  program: Program,
  sentences: readonly { readonly span: Span }[],
  text: string,
): Map<number, Span[]> {
  const found = new Map<number, Span[]>();
  function visit(body: Body, over: readonly Span[], waited: readonly Span[]): void {
    const waits = [...waited];
    let latest: readonly Span[] = [];
    for (const [i, statement] of body.entries()) {
      const sentence = sentenceIndex(sentences, statement.span);
      const own = waits.filter((wait) => latest.includes(wait) || sentenceIndex(sentences, wait) === sentence);
      found.set(statement.id, distinct([...over, ...own, ...endOfWait(statement, body[i + 1])]));
      for (const [inner, guards] of guardedBodies(statement, text)) visit(inner, [...over, ...guards], own);
      if (statement.kind === 'label') continue;
      latest = statement.kind === 'await' ? atomsOf(statement.pattern) : [];
      waits.push(...latest);
    }
  }
  for (const one of program.declarations)
    if (one.kind === 'whenever') visit([one], [], []);
    else for (const body of bodiesOf(one)) visit(body, one.kind === 'action' ? atomsOf(one.guard) : [], []);
  return found;
}
