// The blocks of a section as elements. A lead-in, a caption or a keyword changes how the sentences under it are read.
import type { Block, Item as ListItem, Passage } from '../../documents/document.js';
import type { Caption, Frame, Predication } from '../frames/frame.js';
import { isAtom, mainAtoms, mainFrames, mapMainAtoms, roleOf } from '../frames/walk.js';
import { CAPTIONS, SCENARIO } from '../lexicon/connectives.js';
import { NUMBERS } from '../lexicon/quantities.js';
import { type Branch, type Element, type Item, type Position, type Sentence, sentencesIn } from './layout.js';
import { type Grammar, isTooLong, readRest, readSentence, wordsOf } from './sentences.js';
import { tableOf } from './tables.js';

type Stem = Pick<Predication, 'roles' | 'modal' | 'negated'>;

export function captionOf({ text }: Passage): Caption | undefined {
  const words = wordsOf(text.replace(/\W+$/, ''));
  const caption = CAPTIONS.at(words, 0);
  return caption?.end === words.length ? caption.name : undefined;
}

/** The number of a heading such as "Step 2" or "Phase B: Testing". */
export function stageOf({ text }: Passage): string | undefined {
  const words = wordsOf(text);
  const number = words[CAPTIONS.at(words, 0, 'stage')?.end ?? -1];
  return number && (/^(\d.*|\p{L})$/u.test(number.lower) || NUMBERS.at([number], 0))
    ? (NUMBERS.at([number], 0)?.name ?? number.lower)
    : undefined;
}

/** What the items under a lead-in share: "The system shall:", "You may do any of the following:". */
function stemOf({ frames }: Sentence): Stem | undefined {
  const last = frames.parts.flatMap(({ frame }) => mainFrames(frame)).at(-1);
  if (last?.kind === 'blank') return last.stem;
  const isOpen =
    last &&
    isAtom(last) &&
    frames.leadIn &&
    (last.negated || last.modal === 'may' || last.modal === 'should' || last.modal === 'can');
  return isOpen && last.kind === 'event' ? { ...last, roles: [] } : undefined;
}

function withStem(sentence: Sentence, { roles, modal, negated }: Stem): Sentence {
  const actor = roleOf({ roles }, 'actor');
  const completed = (frame: Frame): Frame =>
    mapMainAtoms(frame, (atom) =>
      (atom.tense === 'order' || atom.tense === 'gerund') && !atom.modal && !roleOf(atom, 'actor', 'subject')
        ? {
            ...atom,
            tense: actor ? 'present' : 'order',
            ...(modal && { modal }),
            negated: atom.negated || negated,
            roles: [...(actor ? [actor] : []), ...atom.roles],
          }
        : atom,
    );
  return {
    ...sentence,
    frames: {
      ...sentence.frames,
      parts: sentence.frames.parts.map((part) => ({ ...part, frame: completed(part.frame) })),
    },
  };
}

/** Rewrites the sentence that opens an item. */
function mapOpening(item: Item, change: (sentence: Sentence) => Sentence): Item {
  const [first, ...rest] = item.elements;
  const [opening, ...more] = first?.kind === 'paragraph' ? first.sentences : [];
  return first?.kind === 'paragraph' && opening
    ? { ...item, elements: [{ ...first, sentences: [change(opening), ...more] }, ...rest] }
    : item;
}

export const leadsIn = ({ frames }: Sentence): boolean => !frames.closed || frames.leadIn !== undefined;

/** "Examples include:" */
const introducesThings = (leadIn: Sentence): boolean =>
  leadIn.frames.parts
    .flatMap(({ frame }) => mainAtoms(frame))
    .slice(-1)
    .some(
      (atom) => atom.kind === 'event' && atom.senses.includes('stative') && !roleOf(atom, 'object') && !atom.content,
    );

const isNominal = (sentence: Sentence | undefined): boolean =>
  sentence?.frames.parts.every(({ frame }) => frame.kind === 'nominal' || frame.kind === 'opaque') ?? false;

/** "3a. The PIN is wrong." Its first sentence says when it applies, unless that has an "if" of its own. */
function extensionOf({ number = '', elements }: Item): Branch {
  const [first, ...rest] = elements;
  const [opening, ...more] = first?.kind === 'paragraph' ? first.sentences : [];
  const branch = { kind: 'branch', triggers: [], extends: String(Number.parseInt(number, 10)) } as const;
  if (!opening || opening.frames.parts[0]?.frame.kind === 'link') return { ...branch, conditions: [], elements };
  return { ...branch, conditions: [opening], elements: [{ kind: 'paragraph', sentences: more }, ...rest] };
}

function listOf(
  blocks: readonly ListItem[],
  leadIn: Sentence | undefined,
  around: Position,
  grammar: Grammar,
): Element[] {
  const read = (amongNouns: boolean): Item[] =>
    blocks.map(({ number, blocks: own }) => ({
      number,
      elements: elementsOf(
        own,
        {
          ...around,
          listed: true,
          numbered: number !== undefined,
          amongNouns,
          instructing: around.instructing || (leadIn !== undefined && stemOf(leadIn) !== undefined),
        },
        grammar,
      ),
    }));
  const plain = read(leadIn !== undefined && introducesThings(leadIn));
  const isFlat = blocks.every((item) => item.blocks.length === 1);
  const nouns = plain.filter((item) => isNominal(sentencesIn(item.elements)[0])).length;
  const stem = leadIn && stemOf(leadIn);
  const items = stem
    ? plain.map((item) => mapOpening(item, (one) => withStem(one, stem)))
    : isFlat && nouns * 2 >= plain.length && nouns < plain.length
      ? read(true)
      : plain;
  const isExtension = ({ number }: Item): boolean =>
    around.caption === 'extensions' && /^\d+\.?[a-z]$/.test(number ?? '');
  return items.some(isExtension)
    ? items.map((item) => (isExtension(item) ? extensionOf(item) : { kind: 'list', items: [item] }))
    : [{ kind: 'list', items }];
}

/** Given, When, Then: each line begins with a keyword, and they come in that order. */
function scenarioOf(block: Block, position: Position, grammar: Grammar): Branch | undefined {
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

export function elementsOf(blocks: readonly Block[], around: Position, grammar: Grammar): Element[] {
  const elements: Element[] = [];
  let position = around;
  for (const block of blocks) {
    const before = elements.at(-1);
    const last = before?.kind === 'paragraph' ? before.sentences.at(-1) : undefined;
    const scenario = scenarioOf(block, position, grammar);
    if (scenario) elements.push(scenario);
    else if (block.kind === 'table')
      elements.push(...tableOf(block.rows, position, grammar, (own, within) => elementsOf(own, within, grammar)));
    else if (block.kind === 'list') {
      const caption = last?.frames.parts.length === 0 ? last.frames.caption : undefined;
      elements.push(
        ...listOf(
          block.items,
          last && leadsIn(last) ? last : undefined,
          { ...position, caption: caption ?? position.caption },
          grammar,
        ),
      );
    } else if (block.kind === 'heading') {
      const number = stageOf(block.title) ?? block.number;
      position = { ...around, caption: captionOf(block.title) };
      if (number !== undefined) elements.push({ kind: 'stage', number, span: block.title.span });
    } else if (block.kind === 'paragraph') {
      const sentences = block.sentences.map((one) =>
        readSentence(one, { ...position, tag: block.tag ?? position.tag }, grammar),
      );
      elements.push({ kind: 'paragraph', tag: block.tag, sentences });
    }
  }
  return elements;
}
