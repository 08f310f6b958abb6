// The ways out of a use case's main steps: "3a. The PIN is wrong.", "A1 Lost card. At step 3, if the card is lost, …".
import type { Passage } from '../../documents/document.js';
import type { Frame, Part } from '../frames/frame.js';
import { FLOW } from '../lexicon/flow.js';
import { type Branch, type Element, type Item, type Sentence, sentencesIn } from './layout.js';
import { asTitle, wordsOf } from './sentences.js';

/** "3a", where the number is that of the step. */
const NUMBER = /^\d+\.?[a-z]$/;
/** "A1", "E2:", "AF-3" */
const LABEL = /^\p{Lu}{1,3}-?\d+\b/u;

const isExtension = ({ number = '' }: Item): boolean => NUMBER.test(number);

/** The step that a title or a sentence starts from: "At step 5, …", "Lost card (in step 3)". */
function stepNamedIn({ text }: Passage): string | undefined {
  const words = wordsOf(text);
  const opens = (at: number): boolean => at === 0 || !/^\p{L}+$/u.test(words[at - 1]?.lower ?? '');
  return words
    .flatMap((_, at) => words[(opens(at) && FLOW.at(words, at, 'origin')?.end) || -1]?.lower.match(/^\d+/)?.[0] ?? [])
    .at(0);
}

const withParts = (sentence: Sentence, parts: readonly Part[]): Sentence => ({
  ...sentence,
  frames: { ...sentence.frames, parts },
});

/** Its "when" or "where" is a case, and nothing to wait for. */
const asCase = (frame: Frame): Frame =>
  frame.kind === 'link' && frame.fronted && (frame.marker === 'where' || frame.marker === 'when')
    ? { ...frame, marker: 'if' }
    : frame;

/** How many words open a sentence with "At step 5,". The place of its branch says that already. */
export function originLength({ text }: Passage): number {
  const words = wordsOf(text);
  const end = FLOW.at(words, 0, 'origin')?.end ?? -1;
  return /^\d/.test(words[end]?.lower ?? '') && words[end + 1]?.lower === ',' ? end + 2 : 0;
}

/** "Nobody is free: the clerk rings round" has its condition before the colon. */
function withOwnTest(sentence: Sentence): Sentence {
  const [first, second, ...rest] = sentence.frames.parts;
  if (!first) return sentence;
  if (first.frame.kind === 'link' || !second || !sentence.passage.text.includes(': '))
    return withParts(sentence, sentence.frames.parts.with(0, { ...first, frame: asCase(first.frame) }));
  const { span, text } = sentence.passage;
  const link = { kind: 'link', marker: 'if', fronted: true, span, text, logical: true } as const;
  return withParts(sentence, [{ ...first, frame: { ...link, subordinate: first.frame, main: second.frame } }, ...rest]);
}

const hasTest = (sentence: Sentence | undefined): boolean =>
  sentence?.frames.parts.slice(0, 1).some(({ frame }) => frame.kind === 'link' && frame.marker === 'if') ?? false;

/** What a title says, as a condition that is not analysed. */
function asCondition(sentence: Sentence): Sentence {
  const { span, text } = sentence.passage;
  const frame = {
    kind: 'opaque',
    span,
    text: text.replace(LABEL, '').replace(/^\W+|\W+$/g, ''),
    logical: false,
  } as const;
  return withParts(sentence, [{ cues: [], opening: span, frame }]);
}

/** Its first sentence says when it applies, unless that is only a title for an "if" after it. */
function branchOf(number: string, elements: readonly Element[], heading?: Passage): Branch {
  const [first, ...rest] = elements;
  const [said, ...more] = first?.kind === 'paragraph' ? first.sentences : [];
  const named = [
    heading,
    ...sentencesIn(elements)
      .slice(0, 2)
      .map(({ passage }) => passage),
  ].flatMap((one) => (one && stepNamedIn(one)) ?? []);
  const step = NUMBER.test(number) ? String(Number.parseInt(number, 10)) : (named[0] ?? '');
  const branch = { kind: 'branch', triggers: [], conditions: [], extends: step } as const;
  const from = (...sentences: Sentence[]): Element[] => [{ kind: 'paragraph', sentences }, ...rest];
  if (!said) return { ...branch, elements };
  const [opening, next] = [withOwnTest(said), more[0] && withOwnTest(more[0])];
  const isTitle = LABEL.test(said.passage.text) && (more.length > 0 || rest.length > 0) && !hasTest(opening);
  if (isTitle && next && hasTest(next)) return { ...branch, elements: from(asTitle(said), next, ...more.slice(1)) };
  if (isTitle) return { ...branch, conditions: [asCondition(said)], elements: from(...more) };
  return NUMBER.test(number) && opening.frames.parts[0]?.frame.kind !== 'link'
    ? { ...branch, conditions: [said], elements: from(...more) }
    : { ...branch, elements: from(opening, ...more) };
}

const opensBranch = (element: Element): boolean =>
  sentencesIn([element])
    .slice(0, 1)
    .some((one) => LABEL.test(one.passage.text) || stepNamedIn(one.passage) !== undefined || hasTest(withOwnTest(one)));

/** What stands under a heading of its own among the extensions is one of them. */
export const titledExtension = (heading: Passage, elements: readonly Element[]): Branch =>
  branchOf('', elements, heading);

/** The elements under "Extensions". A paragraph that opens a branch takes the list after it. */
export function extensionsOf(elements: readonly Element[]): Element[] {
  const takesList = (at: number): boolean => {
    const [element, next] = [elements[at], elements[at + 1]];
    return (
      element?.kind === 'paragraph' && opensBranch(element) && next?.kind === 'list' && !next.items.some(isExtension)
    );
  };
  return elements.flatMap((element, at): Element[] => {
    if (element.kind === 'paragraph' && opensBranch(element))
      return [branchOf('', elements.slice(at, at + 1 + Number(takesList(at))))];
    if (element.kind !== 'list') return [element];
    if (takesList(at - 1)) return [];
    const isBranch = (item: Item): boolean => isExtension(item) || item.elements.slice(0, 1).some(opensBranch);
    return element.items.some(isBranch)
      ? element.items.map((item) =>
          isBranch(item) ? branchOf(item.number ?? '', item.elements) : { kind: 'list', items: [item] },
        )
      : [element];
  });
}
