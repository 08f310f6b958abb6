// The blocks of a section as elements. A lead-in, a caption or a keyword changes how the sentences under it are read.
import type { Block, Item as ListItem, Passage } from '../../documents/document.js';
import type { Caption, Frame, Predication } from '../frames/frame.js';
import { isAtom, mainAtoms, mainFrames, mapMainAtoms, roleOf } from '../frames/walk.js';
import { CAPTIONS, SCENARIO } from '../lexicon/connectives.js';
import { FLOW } from '../lexicon/flow.js';
import { PREPOSITIONS } from '../lexicon/function-words.js';
import { NUMBERS } from '../lexicon/quantities.js';
import { extensionsOf, originLength, titledExtension } from './extensions.js';
import { type Branch, type Element, type Item, type Position, type Sentence, sentencesIn } from './layout.js';
import { withListedThings } from './listed-things.js';
import { asTitle, type Grammar, isTooLong, readRest, readSentence, wordsOf } from './sentences.js';
import { tableOf } from './tables.js';

type Stem = Pick<Predication, 'roles' | 'modal' | 'negated'>;

export function captionOf({ text }: Passage): Caption | undefined {
  const words = wordsOf(text.replace(/\W+$/, ''));
  const caption = CAPTIONS.at(words, 0);
  // "Basic flow of events", "Alternative flows and exceptions"
  const isFlow =
    caption !== undefined && caption.end > 1 && (caption.name === 'steps' || caption.name === 'extensions');
  return caption?.end === words.length || (isFlow && !/\d/.test(text)) ? caption?.name : undefined;
}

export type Heading = Extract<Block, { kind: 'heading' }>;

/** The nearest heading above it that is of a higher level. */
export const parentOf = (heading: Heading, headings: readonly Heading[]): Heading | undefined =>
  headings.findLast(({ level, title }) => level < heading.level && title.span.start < heading.title.span.start);

export function isAmongExtensions(heading: Heading, headings: readonly Heading[]): boolean {
  const parent = parentOf(heading, headings);
  return parent !== undefined && captionOf(parent.title) === 'extensions';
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
  if (last?.kind !== 'event') return undefined;
  // "The display performs the following steps:"
  const isDoer = frames.leadIn === 'ahead' && !last.passive && last.senses.includes('light');
  const doer = last.roles.filter(({ name }) => isDoer && name === 'actor');
  return isOpen || doer.length > 0 ? { ...last, roles: doer } : undefined;
}

/** Under "She files an appeal, which involves:", it is she who is "filling in the form". */
function doerOfGerunds({ frames }: Sentence, items: readonly Item[]): Stem | undefined {
  const last = frames.parts.flatMap(({ frame }) => mainAtoms(frame)).at(-1);
  const isGerund = ({ elements }: Item): boolean =>
    sentencesIn(elements)[0]?.frames.parts.some(({ frame }) => mainAtoms(frame)[0]?.tense === 'gerund') === true;
  const isDeed = last?.kind === 'event' && !last.passive && !last.senses.includes('stative');
  return isDeed && items.some(isGerund)
    ? { roles: last.roles.filter(({ name }) => name === 'actor'), negated: false }
    : undefined;
}

function withStem(sentence: Sentence, { roles, modal, negated }: Stem): Sentence {
  const actor = roleOf({ roles }, 'actor');
  const completed = (frame: Frame): Frame =>
    mapMainAtoms(frame, (atom) =>
      (atom.tense === 'order' || atom.tense === 'gerund') && !atom.modal && !roleOf(atom, 'actor', 'subject')
        ? {
            ...atom,
            tense: actor && (modal || atom.tense === 'gerund') ? 'present' : 'order',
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

/** "Inspect the bag for:" */
const endsInPreposition = (leadIn: Sentence): boolean =>
  !stemOf(leadIn) && PREPOSITIONS.of(leadIn.tree?.words.at(-2)?.lower ?? '').includes('object');

const isNominal = (sentence: Sentence | undefined): boolean =>
  sentence?.frames.parts.every(({ frame }) => frame.kind === 'nominal' || frame.kind === 'opaque') ?? false;

/** "2. CHECK HOLDS. The system asks customs." */
function withoutTitle(item: Item): Item {
  const [first, second] = sentencesIn(item.elements.slice(0, 1));
  const isShouted = ({ passage }: Sentence): boolean => !/\p{Ll}/u.test(passage.text);
  const isOrder = second?.frames.parts.some(({ frame }) => mainAtoms(frame)[0]?.tense === 'order');
  return first && second && !isOrder && isShouted(first) && !isShouted(second) ? mapOpening(item, asTitle) : item;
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
  const plain = read(leadIn !== undefined && (introducesThings(leadIn) || endsInPreposition(leadIn)));
  const isFlat = blocks.every((item) => item.blocks.length === 1);
  const nouns = plain.filter((item) => isNominal(sentencesIn(item.elements)[0])).length;
  const stem = leadIn && (stemOf(leadIn) ?? doerOfGerunds(leadIn, plain));
  const items = stem
    ? plain.map((item) => mapOpening(item, (one) => withStem(one, stem)))
    : isFlat && nouns * 2 >= plain.length && nouns < plain.length
      ? read(true)
      : plain;
  return [{ kind: 'list', items: items.map(withoutTitle) }];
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

/** "Preconditions: …" goes for its whole paragraph. */
function paragraphOf(
  { sentences, tag }: Extract<Block, { kind: 'paragraph' }>,
  around: Position,
  grammar: Grammar,
): Element {
  const read: Sentence[] = [];
  for (const passage of sentences) {
    const field = read.at(-1)?.position.caption;
    const caption = field === 'precondition' || field === 'postcondition' ? field : around.caption;
    const position = { ...around, caption, tag: tag ?? around.tag };
    const skipped = caption === 'extensions' ? originLength(passage) : 0;
    read.push(skipped > 0 ? readRest(passage, skipped, position, grammar) : readSentence(passage, position, grammar));
  }
  return { kind: 'paragraph', tag, sentences: read };
}

/** A field's name on a line of its own, such as "12.1 Preconditions:", holds up to the next name. */
function afterField(last: Sentence | undefined, block: Block, position: Position, around: Position): Position {
  const isName =
    last !== undefined && leadsIn(last) && last.frames.parts.every(({ frame }) => frame.kind === 'nominal');
  if (!isName) return position;
  const { caption = around.caption } = last.frames;
  return caption === 'remark' && block.kind !== 'list' ? around : { ...around, caption };
}

/** The blocks from one heading to the next. */
function elementsUnder(blocks: readonly Block[], around: Position, grammar: Grammar): Element[] {
  const elements: Element[] = [];
  let position = around;
  for (const block of blocks) {
    const before = elements.at(-1);
    const last = before?.kind === 'paragraph' ? before.sentences.at(-1) : undefined;
    position = afterField(before && sentencesIn([before]).at(-1), block, position, around);
    const scenario = scenarioOf(block, position, grammar);
    if (scenario) elements.push(scenario);
    else if (block.kind === 'table')
      elements.push(...tableOf(block.rows, position, grammar, (own, within) => elementsOf(own, within, grammar)));
    else if (block.kind === 'list' || block.kind === 'paragraph') {
      const read =
        block.kind === 'list'
          ? listOf(block.items, last && leadsIn(last) ? last : undefined, position, grammar)
          : [paragraphOf(block, position, grammar)];
      if (before?.kind === 'paragraph' && last && read[0]?.kind === 'list')
        elements.splice(-1, 1, {
          ...before,
          sentences: before.sentences.with(-1, withListedThings(last, read[0].items)),
        });
      elements.push(
        ...(position.caption === 'extensions' && around.caption !== 'extensions' ? extensionsOf(read) : read),
      );
      if (block.kind === 'list' && position.caption !== 'extensions') position = around;
    }
  }
  return elements;
}

function standingAlone(element: Element, tag: string): Element {
  if (element.kind === 'paragraph') return { ...element, tag: element.tag ?? tag };
  if (element.kind !== 'list') return element;
  const items = element.items.map((item) => ({
    ...item,
    elements: item.elements.map((one) => standingAlone(one, tag)),
  }));
  return { ...element, items };
}

export function elementsOf(blocks: readonly Block[], around: Position, grammar: Grammar): Element[] {
  const starts = blocks.flatMap((block, at) => (at === 0 || block.kind === 'heading' ? [at] : []));
  const headings = blocks.filter((block) => block.kind === 'heading');
  return starts.flatMap((start, i): Element[] => {
    const own = blocks.slice(start, starts[i + 1]);
    const [heading] = own;
    if (heading?.kind !== 'heading') return elementsUnder(own, around, grammar);
    const isWayOut = isAmongExtensions(heading, headings);
    const caption = isWayOut ? 'extensions' : captionOf(heading.title);
    const elements = elementsUnder(own, { ...around, caption }, grammar);
    if (isWayOut) return [titledExtension(heading.title, elements)];
    if (FLOW.at(wordsOf(heading.title.text), 0, 'duties'))
      return elements.map((one) => standingAlone(one, heading.title.text));
    const number = stageOf(heading.title) ?? heading.number;
    return [
      ...(number === undefined ? [] : [{ kind: 'stage', number, span: heading.title.span } as const]),
      ...(caption === 'extensions' ? extensionsOf(elements) : elements),
    ];
  });
}
