// Given, When, Then: a demon for the event, and under it a test of what was given.
import type { Block, Passage } from '../documents/document.js';
import { splice } from '../english/clauses/pieces.js';
import { isTooLong, readSentence } from '../english/clauses/read.js';
import type { Expression } from '../language/tree.js';
import { commented, commentOf } from './comments.js';
import { conditionOf } from './conditions.js';
import { type Context, statement } from './context.js';
import type { Episode, Narrator } from './episodes.js';
import { joined } from './expressions.js';
import { conditional } from './structures.js';
import { generalised, triggersOf } from './triggers.js';

const KEYWORD = /^(given|when|then|and|but)\b:? +/i;

const keywordOf = ({ text }: Passage): string => KEYWORD.exec(text)?.[1]?.toLowerCase() ?? '';

/** The lines of a block, if each begins with a keyword and they come in the right order. */
export function scenarioIn(block: Block): Passage[] | undefined {
  const paragraphs = block.kind === 'list' ? block.items.flatMap(({ blocks }) => blocks) : [block];
  const lines = paragraphs.flatMap((one) => (one.kind === 'paragraph' ? one.sentences : []));
  const order = lines
    .map(keywordOf)
    .join(' ')
    .replace(/ (and|but)/g, '');
  return /^(given when|given|when) then$/.test(order) &&
    !lines.some(isTooLong) &&
    !lines.some(({ text }) => /^when [^,]+, /i.test(text))
    ? lines
    : undefined;
}

export function narrateScenario(lines: readonly Passage[], into: Episode, narrate: Narrator, context: Context): void {
  const then = lines.findIndex((line) => keywordOf(line) === 'then');
  const when = lines.findIndex((line) => keywordOf(line) === 'when');
  const given: Expression[] = [];
  const events: Expression[] = [];
  for (const [i, line] of lines.slice(0, then).entries()) {
    context.discourse.beginSentence();
    context.sentences.push({ span: line.span, use: 'step' });
    const clause = readSentence(splice(line, 0, KEYWORD.exec(line.text)?.[0].length ?? 0), context.grammar)[0]?.clause;
    if (!clause) continue;
    context.discourse.read(clause);
    if (when < 0 || i < when) given.push(conditionOf(clause, context));
    else events.push(...triggersOf(clause, context).map((event) => generalised(event, clause, context)));
  }
  const [[state, ...states], [event, ...more]] = [given, events];
  const steps = narrate([{ kind: 'paragraph', sentences: lines.slice(then) }], into.span, context);
  const body = state ? conditional(joined('and', state, ...states), state.span, context)(steps) : steps;
  const comments = lines.slice(0, then).flatMap(({ text }) => commentOf(text));
  if (event)
    context.declarations.push({
      ...statement(context, event.span, { kind: 'whenever', pattern: joined('and', event, ...more), body }),
      comments,
    });
  else into.flow.push(commented(body, comments));
}
