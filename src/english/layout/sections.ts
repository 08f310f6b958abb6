import type { Block, Document, Passage } from '../../documents/document.js';
import { withChart } from '../charts/charts.js';
import type { GrammarContext } from '../frames/grammar.js';
import { CAPTIONS, SECTION_NOUNS } from '../lexicon/connectives.js';
import { FLOW } from '../lexicon/flow.js';
import { MODALS, POSSESSIVES, PRONOUNS } from '../lexicon/function-words.js';
import { NOUNS } from '../lexicon/senses.js';
import { simplifying } from '../simplify/simplify.js';
import type { Lexeme } from '../trees/lexeme.js';
import { elementsOf } from './elements.js';
import { captionOf, type Heading, isAmongExtensions, parentOf, stageOf } from './headings.js';
import type { Section } from './layout.js';
import { type Grammar, grammarOf, isTooLong, wordsOf } from './sentences.js';
import { requirementsIn } from './tables.js';

interface Division {
  readonly heading?: Heading;
  readonly blocks: Block[];
}

/** The share of sentences that give orders or speak to "you", from which a document is one of instructions. */
const ORDERS = 0.2;
/** The share of sentences with a "must" or a "shall", from which a document is one of duties. */
const DUTIES = 0.1;

function passagesIn(blocks: readonly Block[]): Passage[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'list') return block.items.flatMap((item) => passagesIn(item.blocks));
    if (block.kind === 'table') return passagesIn(requirementsIn(block.rows)?.blocks ?? []);
    return block.kind === 'paragraph' ? block.sentences : [];
  });
}

type Words = readonly Lexeme[];

const isOrder = (words: Words): boolean => words[0]?.form === 'VB';

const addresses = (words: Words): boolean =>
  isOrder(words) || words.some((_, at) => PRONOUNS.at(words, at, 'reader') ?? POSSESSIVES.at(words, at, 'reader'));

const binds = (words: Words): boolean => words.some((_, at) => MODALS.at(words, at, 'must', 'shall'));

function shareOf(blocks: readonly Block[], grammar: Grammar, holds: (words: Words) => boolean): number {
  const sentences = passagesIn(blocks)
    .filter((one) => !isTooLong(one))
    .map((one) => grammar.treeOf(one).words);
  return sentences.filter(holds).length / Math.max(sentences.length, 1);
}

/** "Step 2" and "Extensions" go on with the section before. So does "2. Weigh the parcel" after "1. Pack the parcel". */
function continues(heading: Heading, before: Heading | undefined, grammar: Grammar): boolean {
  const caption = captionOf(heading.title);
  const isAction = ({ title }: Heading): boolean =>
    grammar.isListed(wordsOf(title.text)[0]?.lower.replace(/ing$/, '') ?? '');
  const isNext =
    before !== undefined &&
    Number(heading.number) === Number(before.number) + 1 &&
    isAction(heading) &&
    isAction(before);
  const isField = caption !== undefined && caption !== 'remark' && caption !== 'rules';
  return isField || stageOf(heading.title) !== undefined || isNext;
}

/** "3.1 Identification" and "3.2 Disposition" under "3 Procedure" are stages of one. */
function isStage(heading: Heading, headings: readonly Heading[]): boolean {
  const parent = parentOf(heading, headings);
  return (
    heading.number !== undefined && parent !== undefined && parent.level > 1 && captionOf(parent.title) === 'steps'
  );
}

/** A list that goes on from 5 under a new heading is still the list that ended with 4. */
function keepsNumbering(before: readonly Block[], after: readonly Block[]): boolean {
  const end = after.findIndex(({ kind }) => kind === 'heading');
  const next = after.slice(0, end < 0 ? undefined : end).find((one) => one.kind === 'list');
  const last = before.findLast((one) => one.kind === 'list');
  return Number(next?.items[0]?.number) === Number(last?.items.at(-1)?.number) + 1;
}

/** How many blocks after a heading are searched for its list. */
const NEAR = 3;

const hasSteps = ({ blocks }: Division): boolean =>
  blocks.some((one) => one.kind === 'heading' && captionOf(one.title) === 'steps');

function divide(blocks: readonly Block[], grammar: Grammar): Division[] {
  const divisions: Division[] = [];
  const headings = blocks.filter((block) => block.kind === 'heading');
  let before: Heading | undefined;
  let last: Division | undefined;
  for (const [at, block] of blocks.entries()) {
    if (block.kind === 'heading') {
      // "Postconditions" belong to the steps, though "Special requirements" may stand between.
      const steps = captionOf(block.title) === 'postcondition' ? divisions.slice(-3).findLast(hasSteps) : undefined;
      const goesOn =
        continues(block, before, grammar) ||
        isAmongExtensions(block, headings) ||
        isStage(block, headings) ||
        keepsNumbering(last?.blocks ?? [], blocks.slice(at + 1, at + 1 + NEAR));
      last = steps ?? (goesOn ? divisions.at(-1) : undefined);
      before = block;
    }
    if (!last) {
      last = { ...(block.kind === 'heading' && { heading: block }), blocks: [] };
      divisions.push(last);
    }
    last.blocks.push(block);
  }
  return withPreamblesJoined(divisions, headings).filter((one) => one.blocks.some(({ kind }) => kind !== 'heading'));
}

function isPreamble({ heading }: Division): boolean {
  const words = wordsOf(heading?.title.text ?? '');
  return (
    !heading?.title.text.includes(':') &&
    (CAPTIONS.at(words, 0, 'remark') ?? FLOW.at(words, 0, 'preamble')) !== undefined
  );
}

/** Where "Main flow" follows "Brief description", the steps go under the heading over both. */
function withPreamblesJoined(divisions: readonly Division[], headings: readonly Heading[]): Division[] {
  const joined: Division[] = [];
  for (const one of divisions) {
    const steps = one.blocks.find(
      (block): block is Heading => block.kind === 'heading' && captionOf(block.title) === 'steps',
    );
    const parent =
      steps && isPreamble(one) && steps.level <= (one.heading?.level ?? 0) ? parentOf(steps, headings) : undefined;
    const at = parent ? joined.findLastIndex(({ heading }) => heading === parent) : -1;
    const before = at >= 0 && joined.slice(at + 1).every(isPreamble) ? joined.splice(at) : [];
    joined.push(before[0] ? { ...before[0], blocks: [...before, one].flatMap(({ blocks }) => blocks) } : one);
  }
  return joined;
}

/** The words of a title, without a "Use case:" before them. */
function titleOf(heading: Heading | undefined): string[] {
  const words = wordsOf(heading?.title.text ?? '');
  const colon = words.findIndex(({ lower }) => lower === ':');
  const start = NOUNS.at(words, 0, 'process') && colon > 0 ? colon + 1 : 0;
  return words.slice(start).flatMap(({ lower }) => lower.match(/[\p{L}\p{N}]+/gu) ?? []);
}

const isCalled = (title: readonly string[]): boolean =>
  title.length > 1 && CAPTIONS.of(title.at(-1) ?? '').includes('called');

function namesOf(title: readonly string[]): string[] {
  const words = title.length > 1 && SECTION_NOUNS.includes(title.at(-1) ?? '') ? title.slice(0, -1) : title;
  const phrases = words.length === 0 ? [] : SECTION_NOUNS.map((noun) => [...words, noun]);
  return [...(words.length > 1 ? [words] : []), ...phrases].map((phrase) => phrase.join(' '));
}

export function sectionsOf(
  { blocks }: Document,
  knowledge: Omit<GrammarContext, 'expectsOrder'>,
  plain: Grammar = grammarOf(knowledge),
): Section[] {
  const grammar = {
    ...plain,
    treeOf: simplifying(
      passagesIn(blocks).filter((one) => !isTooLong(one)),
      plain.treeOf,
    ),
  };
  const position = {
    instructing: shareOf(blocks, grammar, addresses) >= ORDERS,
    binding: shareOf(blocks, grammar, binds) >= DUTIES,

    listed: false,
    numbered: false,
    amongNouns: false,
  };
  const divisions = divide(blocks, grammar);
  // Where the first title is "… procedure" too, that is only the document's way of naming things.
  const allAlike = isCalled(titleOf(divisions[0]?.heading));
  return divisions.map(({ heading, blocks: own }, i) => {
    const title = titleOf(heading);
    const orders = shareOf(own, grammar, isOrder);
    const ordersNearby = orders === 0 ? 'none' : orders < 0.5 ? 'some' : 'most';
    const elements = withChart(elementsOf(own, { ...position, ordersNearby }, grammar), grammar);
    return {
      title,
      span: heading?.title.span ?? { start: 0, end: 0 },
      called: i > 0 && !allAlike && isCalled(title),
      names: namesOf(title),
      elements,
    };
  });
}
