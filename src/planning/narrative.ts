// Goes through the blocks of a section in order, and lets their layout shape the flow.

import type { Block, Item, Passage } from '../documents/document.js';
import { safeName } from '../language/names.js';
import type { Body } from '../language/tree.js';
import type { Span } from '../source/span.js';
import { commentOf } from './comments.js';
import { type Context, statement } from './context.js';
import { stepLabel } from './control.js';
import { advance, conclude, type Episode, episode, hasBegun, sequelOf } from './episodes.js';
import { extend, isExtension } from './extensions.js';
import type { Move } from './moves.js';
import { stepNumberOf } from './outline.js';
import { narrateScenario, scenarioIn } from './scenarios.js';
import { tell } from './sentence.js';
import { inParallel, oneOf } from './structures.js';
import { narrateTable } from './tables.js';

type Paragraph = Extract<Block, { kind: 'paragraph' }>;

const ALTERNATIVES = /\b(?:one|any|either) of (?:the following|these)\b|\beither\W*$/i;
const CONCURRENT = /\b(?:in parallel|in any order|at the same time|concurrently|simultaneously)\W*$/i;

const leadsIn = ({ text }: Passage): boolean =>
  !/[.!]["')]?$/.test(text) || /\bthe following\b|\bas follows\b|\bthese steps\b/i.test(text);

function mark(number: string | undefined, span: Span, context: Context): void {
  if (number === undefined || !/^\d/.test(number)) return;
  context.open.labels.push(statement(context, span, { kind: 'label', label: stepLabel(number) }));
}

/** The statements of some blocks, apart from the flow around them. */
function bodyOf(blocks: readonly Block[], span: Span, context: Context): Body {
  const inner = episode('', span, { nested: true });
  narrate(blocks, inner, context);
  return inner.flow.flat();
}

function listUnder(leadIn: Passage, items: readonly Item[], context: Context): Body {
  const apart = (): Body[] => items.map(({ blocks }) => bodyOf(blocks, leadIn.span, context));
  if (ALTERNATIVES.test(leadIn.text)) return oneOf(apart(), leadIn.span, context);
  if (CONCURRENT.test(leadIn.text)) return inParallel(apart(), leadIn.span, context);
  return bodyOf([{ kind: 'list', items }], leadIn.span, context);
}

function labelled(move: Move, labels: Body): Move {
  if (move.kind === 'trigger') return { ...move, waits: [...labels, ...move.waits] };
  return move.kind === 'repeat' ? move : { ...move, body: [...labels, ...move.body] };
}

/** Returns whether the sentence took the list as its own. */
function narrateSentence(
  sentence: Passage,
  tag: string | undefined,
  list: readonly Item[] | undefined,
  into: Episode,
  context: Context,
): boolean {
  const labels = context.open.labels.splice(0);
  let taken = false;
  const tail =
    list &&
    ((): Body => {
      taken = true;
      return listUnder(sentence, list, context);
    });
  const { use, moves } = tell(sentence, tail, context);
  context.sentences.push({ span: sentence.span, use, ...(tag !== undefined && { requirement: tag }) });
  const speaking = moves.findIndex(
    (move) => move.kind === 'trigger' || (move.kind !== 'repeat' && move.body.length > 0),
  );
  if (speaking < 0) context.open.labels.unshift(...labels);
  for (const [i, move] of moves.entries()) {
    if (i === speaking) advance(into, labelled(move, labels), commentOf(sentence.text), context);
    else advance(into, move, [], context);
  }
  return taken;
}

/** A requirement stands alone, and so does a paragraph that opens on a fresh occasion: "When a guest leaves, …". */
function standsAlone({ tag, sentences: [first] }: Paragraph, into: Episode): boolean {
  if (into.nested || into.onCall || !first) return false;
  const occasion =
    /^when(ever)? (an?|any|someone)\b/i.test(first.text) || /^when(ever)?\b.*\bshall\b/i.test(first.text);
  return tag !== undefined || (occasion && hasBegun(into));
}

function narrateParagraph(
  paragraph: Paragraph,
  list: readonly Item[] | undefined,
  around: Episode,

  context: Context,
): boolean {
  const { tag, sentences } = paragraph;
  const span = sentences[0]?.span ?? around.span;
  const alone = standsAlone(paragraph, around) && (tag !== undefined || !context.open.numbered);
  const into = alone
    ? { ...sequelOf(safeName(tag ?? around.name), span, context), comments: tag === undefined ? [] : [tag] }
    : around;
  const last = sentences.at(-1);
  const taken = sentences.map((one) =>
    narrateSentence(one, tag, one === last && leadsIn(one) ? list : undefined, into, context),
  );
  if (alone) conclude(into, context);
  return taken.includes(true);
}

const EXTENSIONS = /^(extensions?|(alternat\w+|exception\w*) \w+|exceptions|variations)\W*$/i;

function narrateItem(item: Item, into: Episode, context: Context): void {
  const { listed = false, numbered = false } = context.open;
  Object.assign(context.open, { listed: true, numbered: item.number !== undefined });
  if (into.extending && isExtension(item)) extend(into, item, bodyOf, context);
  else {
    mark(item.number, into.span, context);
    narrate(item.blocks, into, context);
  }
  Object.assign(context.open, { listed, numbered });
}

/** The items under a question are done if the answer is yes, unless they are themselves the answers. */
function narrateList(items: readonly Item[], before: Block | undefined, into: Episode, context: Context): void {
  const { question } = context.open;
  const asked = before?.kind === 'paragraph' && before.sentences.at(-1)?.text.endsWith('?');
  const [first] = items[0]?.blocks ?? [];
  const answers = first?.kind === 'paragraph' && /^(if|yes|no)\b/i.test(first.sentences[0]?.text ?? '');
  if (question && asked && !answers)
    advance(
      into,
      { kind: 'in-that-case', question, body: bodyOf([{ kind: 'list', items }], question.span, context) },
      [],
      context,
    );
  else for (const item of items) narrateItem(item, into, context);
}

export function narrate(blocks: readonly Block[], into: Episode, context: Context): void {
  let taken: Block | undefined;
  for (const [i, block] of blocks.entries()) {
    const next = blocks[i + 1];
    const title = block.kind === 'heading' ? block.title : block.kind === 'paragraph' ? block.sentences[0] : undefined;
    into.extending ||= EXTENSIONS.test(title?.text ?? '');
    const scenario = scenarioIn(block);
    if (scenario) narrateScenario(scenario, into, bodyOf, context);
    else if (block.kind === 'heading') mark(stepNumberOf(block.title), block.title.span, context);
    else if (block.kind === 'table') narrateTable(block.rows, into, bodyOf, context);
    else if (block.kind === 'list' && block !== taken) narrateList(block.items, blocks[i - 1], into, context);
    else if (
      block.kind === 'paragraph' &&
      narrateParagraph(block, next?.kind === 'list' ? next.items : undefined, into, context)
    )
      taken = next;
  }
}
