// A list's items, with what they take from its lead-in: under "The system shall:", "log the call" is the system's duty.

import type { Block, Item as ListItem } from '../../documents/document.js';
import type { Atom, Frame, Predication } from '../frames/frame.js';
import {
  assertedAtoms,
  isAtom,
  mainAtoms,
  mainFrames,
  mapMainAtoms,
  membersOf,
  roleFor,
  roleOf,
} from '../frames/walk.js';
import { STEP_TAG } from '../lexicon/flow.js';
import { PREPOSITIONS } from '../lexicon/function-words.js';
import { type Element, type Item, type Sentence, type SentencePosition, sentencesIn } from './layout.js';
import { asTitle } from './sentences.js';

type Stem = Pick<Predication, 'roles' | 'modal' | 'negated'>;

/** What the items under a lead-in share: "The system shall:", "You may do any of the following:". */
function stemOf({ frames }: Sentence): Stem | undefined {
  const last = frames.parts.flatMap(({ frame }) => mainFrames(frame)).at(-1);
  if (last?.kind === 'blank') return last.stem;
  const isOpen =
    last &&
    isAtom(last) &&
    frames.leadIn &&
    !(last.kind === 'event' && last.senses.includes('finding')) &&
    (last.negated || last.modal === 'may' || last.modal === 'should' || last.modal === 'can');
  if (last?.kind !== 'event') return undefined;
  // "The display performs the following steps:"
  const isDoer =
    !last.passive && (frames.leadIn === 'alternatives' || (frames.leadIn === 'ahead' && last.senses.includes('light')));
  const doer = last.roles.filter(({ name }) => isDoer && name === 'actor');
  return isOpen || doer.length > 0 ? { ...last, roles: doer } : undefined;
}

/** "Filling in the form", "Updates the index": it has a subject, and leaves it to its lead-in. */
const lacksSubject = (atom: Atom): boolean =>
  atom.tense === 'gerund' ||
  (atom.tense === 'present' && atom.kind === 'event' && !atom.passive && !roleOf(atom, 'actor'));

/** Under "She files an appeal, which involves:", it is she who is "filling in the form". "The clerk:" names the doer too. */
function doerOfItems({ frames }: Sentence, items: readonly Item[]): Stem | undefined {
  const last = frames.parts.flatMap(({ frame }) => mainFrames(frame)).at(-1);
  const isOpen = ({ elements }: Item): boolean =>
    sentencesIn(elements)[0]?.frames.parts.some(({ frame }) => mainAtoms(frame).slice(0, 1).some(lacksSubject)) ===
    true;
  const doer =
    last?.kind === 'nominal' && membersOf(last.filler).every(({ determiner }) => determiner === 'definite')
      ? roleFor('actor', last.filler)
      : last?.kind === 'event' && !last.passive && !last.senses.includes('stative')
        ? roleOf(last, 'actor')
        : undefined;
  return doer && items.some(isOpen) ? { roles: [doer], negated: false } : undefined;
}

function withStem(sentence: Sentence, { roles, modal, negated }: Stem): Sentence {
  const actor = roleOf({ roles }, 'actor');
  const completed = (frame: Frame): Frame =>
    mapMainAtoms(frame, (atom) =>
      (atom.tense === 'order' || lacksSubject(atom)) && !atom.modal && !roleOf(atom, 'actor', 'subject')
        ? {
            ...atom,
            tense: actor && (modal || atom.tense !== 'order') ? 'present' : 'order',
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
  assertedAtoms(leadIn.frames)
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

/** Among the main steps, the "S3." that opens a paragraph numbers a step, and names no requirement. */
function numberedByTag(item: ListItem): ListItem {
  const [first, ...rest] = item.blocks;
  const number = first?.kind === 'paragraph' ? STEP_TAG.exec(first.tag ?? '')?.[1] : undefined;
  return number && first?.kind === 'paragraph'
    ? { ...item, number, blocks: [{ kind: 'paragraph', sentences: first.sentences }, ...rest] }
    : item;
}

/** Makes numbered items of the steps that open with "S1." and "S2.", whether they are items already or paragraphs. */
export function withTaggedSteps(blocks: readonly Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    const item = numberedByTag({ blocks: [block] });
    if (block.kind === 'list') joined.push({ ...block, items: block.items.map(numberedByTag) });
    else if (item.number === undefined) joined.push(block);
    else if (last?.kind === 'list') joined.splice(-1, 1, { ...last, items: [...last.items, item] });
    else joined.push({ kind: 'list', items: [item] });
  }
  return joined;
}

export function listOf(
  blocks: readonly ListItem[],
  leadIn: Sentence | undefined,
  around: SentencePosition,
  elementsOf: (blocks: readonly Block[], position: SentencePosition) => Element[],
): Element[] {
  const read = (amongNouns: boolean): Item[] =>
    blocks.map(({ number, blocks: own }) => ({
      number,
      elements: elementsOf(own, {
        ...around,
        listed: true,
        numbered: number !== undefined,
        amongNouns,
        instructing: around.instructing || (leadIn !== undefined && stemOf(leadIn) !== undefined),
      }),
    }));
  const plain = read(leadIn !== undefined && (introducesThings(leadIn) || endsInPreposition(leadIn)));
  const isFlat = blocks.every((item) => item.blocks.length === 1);
  const nouns = plain.filter((item) => isNominal(sentencesIn(item.elements)[0])).length;
  const stem = leadIn && (stemOf(leadIn) ?? doerOfItems(leadIn, plain));
  const items = stem
    ? plain.map((item) => mapOpening(item, (one) => withStem(one, stem)))
    : isFlat && nouns * 2 >= plain.length && nouns < plain.length
      ? read(true)
      : plain;
  return [{ kind: 'list', items: items.map(withoutTitle) }];
}
