// The blocks of one section as elements: paragraphs, lists, and the branches that a scenario, a table or an extension
// makes.
import type { Block, Passage } from '../../documents/document.js';
import { sentencesIn as split } from '../../documents/sentences.js';
import type { Caption } from '../frames/frame.js';
import { SCENARIO } from '../lexicon/connectives.js';
import { FLOW } from '../lexicon/flow.js';
import { MODALS } from '../lexicon/function-words.js';
import { originLength } from './extension-labels.js';
import { extensionsOf, titledExtension, withMarkedSteps } from './extensions.js';
import { captionOf, isAmongExtensions, stageOf } from './headings.js';
import { type Branch, type Element, type Sentence, type SentencePosition, sentencesIn } from './layout.js';
import { withListedThings } from './listed-things.js';
import { leadsIn, listOf, withTaggedSteps } from './lists.js';
import { asTitle, type Grammar, isTooLong, readRest, readSentence, wordsOf } from './sentences.js';
import { requirementsIn, tableOf } from './tables.js';

const FIELDS: readonly Caption[] = ['precondition', 'trigger', 'steps', 'extensions', 'postcondition'];

/** Given, When, Then: each line begins with a keyword, and they come in that order. */
function scenarioOf(block: Block, position: SentencePosition, grammar: Grammar): Branch | undefined {
  const paragraphs = block.kind === 'list' ? block.items.flatMap(({ blocks }) => blocks) : [block];
  const lines = paragraphs.flatMap((one) => (one.kind === 'paragraph' ? one.sentences : []));
  const keywords = lines.map(({ text }) => SCENARIO.at(wordsOf(text.slice(0, 8)), 0)?.name);
  const order = keywords.filter((one) => one !== 'more');
  const [when, outcome] = [keywords.indexOf('when'), keywords.indexOf('outcome')];
  const isOrdered =
    outcome > 0 && order.at(-1) === 'outcome' && new Set(order).size === order.length && !order.includes(undefined);
  if (!isOrdered || lines.some(isTooLong) || lines[when]?.text.includes(', ')) return undefined;
  const read = (from: number, to: number): Sentence[] =>
    lines.slice(from, to).map((line) => readRest(line, 1, { ...position, instructing: false }, grammar));
  const start = when < 0 ? outcome : when;
  return {
    kind: 'branch',
    conditions: read(0, start),
    triggers: read(start, outcome),
    elements: [{ kind: 'paragraph', sentences: read(outcome, lines.length) }],
  };
}

/** In words and marks. */
const LONGEST_TITLE = 6;

/** In letters. A title leaves shorter words in lower case. */
const LONGEST_SMALL_WORD = 4;

/** "User Notifies the Host of Changes." */
function isInTitleCase({ text }: Passage): boolean {
  const words = text.match(/\p{L}[\p{L}'-]*/gu) ?? [];
  const capitals = words.filter((word) => /^\p{Lu}\p{Ll}/u.test(word));
  return capitals.length > 2 && words.every((word) => /^\p{Lu}/u.test(word) || word.length <= LONGEST_SMALL_WORD);
}

/** "Opening a job. The host sends an offer.", "Restart. When the wind drops, …" */
function isRunInTitle({ frames: { parts }, tree, passage, position }: Sentence): boolean {
  const [{ frame } = {}, second] = parts;
  const isOrder = frame?.kind === 'event' && frame.tense === 'order';
  if (isOrder ? !position.instructing && !passage.text.includes(' ') : isInTitleCase(passage)) return true;
  return !second && frame?.kind === 'event' && frame.tense === 'gerund' && (tree?.words.length ?? 0) <= LONGEST_TITLE;
}

/** "The key words MUST and MAY have their usual meanings" asks nothing of anyone. */
function explainsKeywords({ text }: Passage): boolean {
  const words = wordsOf(text).filter(({ lower }) => /\p{L}/u.test(lower));
  const modals = words.filter((word) => MODALS.at([word], 0, 'must', 'shall', 'should', 'may'));
  return modals.length > 1 && words.some((_, at) => modals[0] === words[FLOW.at(words, at, 'keywords')?.end ?? -1]);
}

/** "Preconditions: …" goes for its whole paragraph. */
function paragraphOf(
  { sentences, tag }: Extract<Block, { kind: 'paragraph' }>,
  around: SentencePosition,
  grammar: Grammar,
): Element {
  const read: Sentence[] = [];
  for (const passage of sentences) {
    const field = read.at(-1)?.position.caption;
    const caption = field === 'precondition' || field === 'postcondition' ? field : around.caption;
    // Among extensions, "E1" is no requirement's identifier.
    const position = { ...around, caption, tag: caption === 'extensions' ? undefined : (tag ?? around.tag) };
    const skipped = caption === 'extensions' ? originLength(passage) : 0;
    const one = skipped > 0 ? readRest(passage, skipped, position, grammar) : readSentence(passage, position, grammar);
    // "Summary. A guest books a room." has its caption in a sentence of its own.
    const { caption: title, parts } = read.at(-1)?.frames ?? {};
    const isUnder = title === 'remark' && parts?.length === 0 && !one.frames.binding;
    const isTitle = read.length === 0 && sentences.length > 1 && caption !== 'extensions' && isRunInTitle(one);
    if (isTitle || explainsKeywords(passage)) read.push(asTitle(one));
    else read.push(isUnder ? { ...one, frames: { ...one.frames, caption: title } } : one);
  }
  return { kind: 'paragraph', tag, sentences: read };
}

/** A field's name on a line of its own, such as "12.1 Preconditions:", holds up to the next name. */
function afterField(
  last: Sentence | undefined,
  block: Block,
  position: SentencePosition,
  around: SentencePosition,
): SentencePosition {
  const isName =
    last !== undefined && leadsIn(last) && last.frames.parts.every(({ frame }) => frame.kind === 'nominal');
  if (!isName) return position;
  const { caption = around.caption } = last.frames;
  return caption === 'remark' && block.kind !== 'list' ? around : { ...around, caption };
}

/** A use case as a table of fields: "Precondition | …", "Main flow | 1. …". */
function fieldsOf(
  rows: readonly (readonly Passage[])[],
  around: SentencePosition,
  grammar: Grammar,
): Element[] | undefined {
  const fields = rows.flatMap(([name, cell, third]) => {
    const caption = name && !third ? captionOf(name) : undefined;
    return cell && caption && FIELDS.includes(caption) ? [{ cell, caption }] : [];
  });
  if (!fields.some(({ caption }) => caption !== 'steps')) return undefined;
  const passages = rows
    .slice(1)
    .flat()
    .filter((one) => one.text !== '' && fields.every(({ cell }) => cell !== one));
  const read = fields.flatMap(({ cell, caption }) => {
    const blocks = cell.blocks ?? [{ kind: 'paragraph', sentences: split(cell) }];
    const elements = elementsUnder(blocks, { ...around, caption }, grammar);
    return caption === 'extensions' ? extensionsOf(elements, grammar) : elements;
  });
  return [{ kind: 'information', passages }, ...read];
}

/** "cES1342.1: …" */
const IDENTIFIER = /^(\p{L}{2,8}[-_]?\d[\w.]*): /u;

/** Requirements on consecutive lines are one paragraph in plain text, and each of them is its own. */
function byIdentifier(block: Block): Block[] {
  if (block.kind !== 'paragraph') return [block];
  const starts = block.sentences.flatMap(({ text }, at) => (at === 0 || IDENTIFIER.test(text) ? [at] : []));
  return starts.map((start, i) => {
    const sentences = block.sentences.slice(start, starts[i + 1]);
    const tag = IDENTIFIER.exec(sentences[0]?.text ?? '')?.[1] ?? (i === 0 ? block.tag : undefined);
    return { kind: 'paragraph', sentences, ...(tag !== undefined && { tag }) };
  });
}

/** The blocks from one heading to the next. */
function elementsUnder(blocks: readonly Block[], around: SentencePosition, grammar: Grammar): Element[] {
  const elements: Element[] = [];
  const extensions: Element[] = [];
  const inner = (own: readonly Block[], within: SentencePosition): Element[] => elementsOf(own, within, grammar);
  let position = around;
  for (const block of (around.caption === 'steps' ? withTaggedSteps(blocks) : blocks).flatMap(byIdentifier)) {
    const own = extensions.length > 0 ? extensions : elements;
    const before = own.at(-1);
    const last = before?.kind === 'paragraph' ? before.sentences.at(-1) : undefined;
    position = afterField(before && sentencesIn([before]).at(-1), block, position, around);
    const scenario = scenarioOf(block, position, grammar);
    const required = block.kind === 'table' ? requirementsIn(block.rows) : undefined;
    if (scenario) elements.push(scenario);
    else if (required)
      elements.push({ kind: 'information', passages: required.passages }, ...inner(required.blocks, position));
    else if (block.kind === 'table')
      elements.push(...(fieldsOf(block.rows, position, grammar) ?? tableOf(block.rows, position, grammar, inner)));
    else if (block.kind === 'list' || block.kind === 'paragraph') {
      const read =
        block.kind === 'list'
          ? listOf(block.items, last && leadsIn(last) ? last : undefined, position, inner)
          : [paragraphOf(block, position, grammar)];
      if (before?.kind === 'paragraph' && last && read[0]?.kind === 'list')
        own.splice(-1, 1, {
          ...before,
          sentences: before.sentences.with(-1, withListedThings(last, read[0].items)),
        });
      if (position.caption === 'extensions' && around.caption !== 'extensions') extensions.push(...read);
      else elements.push(...extensionsOf(extensions.splice(0), grammar), ...read);
      if (block.kind === 'list' && position.caption !== 'extensions') position = around;
    }
  }
  return [...elements, ...extensionsOf(extensions, grammar)];
}

/** Under a heading such as "Responsibilities", each entry stands alone, and is no step after the one before. */
function asSeparateDuty(element: Element, tag: string): Element {
  // "Responsibilities of the inspector"
  const holder = / of (?:the )?([\p{L} ]{2,40})$/u.exec(tag)?.[1];
  // "Inspector: checks the parts."
  const withDoer = (one: Sentence): Sentence => ({
    ...one,
    position: { ...one.position, addressee: /^([\p{L} ]{2,40}): /u.exec(one.passage.text)?.[1] ?? holder },
  });
  if (element.kind === 'paragraph')
    return { ...element, tag: element.tag ?? tag, sentences: element.sentences.map(withDoer) };
  if (element.kind !== 'list') return element;
  const items = element.items.map((item) => ({
    ...item,
    elements: item.elements.map((one) => asSeparateDuty(one, tag)),
  }));
  return { ...element, items };
}

export function elementsOf(blocks: readonly Block[], around: SentencePosition, grammar: Grammar): Element[] {
  const starts = blocks.flatMap((block, at) => (at === 0 || block.kind === 'heading' ? [at] : []));
  const headings = blocks.filter((block) => block.kind === 'heading');
  const all = starts.flatMap((start, i): Element[] => {
    const own = blocks.slice(start, starts[i + 1]);
    const [heading] = own;
    if (heading?.kind !== 'heading') return elementsUnder(own, around, grammar);
    const isExtension = isAmongExtensions(heading, headings);
    const caption = isExtension ? 'extensions' : captionOf(heading.title);
    const elements = elementsUnder(own, { ...around, caption }, grammar);
    if (isExtension) return [titledExtension(heading.title, elements, grammar)];
    if (FLOW.at(wordsOf(heading.title.text), 0, 'duties'))
      return elements.map((one) => asSeparateDuty(one, heading.title.text));
    const number = stageOf(heading.title) ?? heading.number;
    return [
      ...(number === undefined ? [] : [{ kind: 'stage', number, span: heading.title.span } as const]),
      ...(caption === 'extensions' ? extensionsOf(elements, grammar) : elements),
    ];
  });
  return withMarkedSteps(all);
}
