// The ways out of a use case's main steps: "3a. The PIN is wrong.", "A1 Lost card. At step 3, if the card is lost, …".

import type { Passage } from '../../documents/document.js';
import type { Atom, Frame, Part } from '../frames/frame.js';
import { isAtom, mainAtoms, subjectOf } from '../frames/walk.js';
import { MARKERS } from '../lexicon/connectives.js';
import { FLOW, STEP_TAG } from '../lexicon/flow.js';
import { tokenise } from '../syntax/tokenise.js';
import { extensionNameIn } from './headings.js';
import { type Branch, type Element, type Item, type Sentence, sentencesIn } from './layout.js';
import type { Grammar } from './sentences.js';
import { asTitle, givenSentence, readRest, wordsOf } from './sentences.js';

/** "3a" or "2-3a", where the last number is that of the step. */
const NUMBER = /^(?:\d+[-–])?(\d+)\.?[a-z]\.?$/;
/** The "3.1" of a list's item, where extensions are numbered from their step. */
const DOTTED = /^(\d+)\.\d+$/;
/** "E1.2", a step of the extension E1. */
const SUB_STEP = /^\p{Lu}{1,3}-?\d+\.\d/u;
/** With no more words than this, a title has no clause. */
const TERSE = 3;
/** "A1", "E2:", "AF-3", "08.EX.1", "2A" */
const LABEL = /^(?:(?:\p{Lu}{1,3}-?|[\d.]+\.\p{Lu}{1,3}\.?)\d+|\d+\p{Lu})\b/u;

/** The step that a title or a sentence starts from: "At step 5, …", "Lost card (in step 3)". */
function stepNamedIn({ text }: Passage): string | undefined {
  const words = wordsOf(text);
  const opens = (at: number): boolean =>
    at === 0 ||
    MARKERS.at(words, at - 1, 'if') !== undefined ||
    FLOW.at(words, at - 1, 'branching') !== undefined ||
    !/^\p{L}+$/u.test(words[at - 1]?.lower ?? '');
  const tagged = words.slice(0, 5).flatMap(({ lower }) => STEP_TAG.exec(lower)?.[1] ?? []);
  return (
    tagged[0] ??
    words
      .flatMap((_, at) => words[(opens(at) && FLOW.at(words, at, 'origin')?.end) || -1]?.lower.match(/^\d+/)?.[0] ?? [])
      .at(0)
  );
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

/** How many words open a sentence with "At step 5," or "E1.2". The place of its branch says that already. */
export function originLength({ text }: Passage): number {
  const words = wordsOf(text);
  const label = LABEL.exec(text)?.[0];
  const placed = label === undefined ? undefined : /^\S+ \([^()]*\d\)(?= \p{L})/u.exec(text)?.[0];
  const own = label === undefined ? 0 : Math.max(1, wordsOf(placed ?? label).length);
  if (own > 0 && words.length > own + 1) return /^\p{L}/u.test(words[own]?.lower ?? '') ? own : own + 1;
  const end = FLOW.at(words, 0, 'origin')?.end ?? -1;
  return /^\d/.test(words[end]?.lower ?? '') && /^[,:]$/.test(words[end + 1]?.lower ?? '') ? end + 2 : 0;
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
function conditionIn(title: Passage): Frame {
  const { span, text } = title;
  const from = tokenise(text)[extensionNameIn(title)]?.start ?? 0;
  return {
    kind: 'opaque',
    span,
    text: text
      .slice(from)
      .replace(LABEL, '')
      .replace(/\(.*\)/, '')
      .replace(/^\W+|\W+$/g, ''),
    logical: false,
  };
}

/** "A2: Vehicle was sold" is a clause, where "A1: Small amount" is only a name for the case. */
function titleTest(heading: Passage, { position }: Sentence, grammar: Grammar): Sentence {
  const read = readRest(heading, extensionNameIn(heading) || originLength(heading), position, grammar);
  const [part, second] = read.frames.parts;
  const isClause = part && !second && isAtom(part.frame) && subjectOf(part.frame) && read.frames.signals.faults === 0;
  return isClause && part.frame.text.split(' ').length > 2
    ? read
    : givenSentence(heading, conditionIn(heading), position);
}

/** The elements of one extension, under the number, tag or heading that opens it. */
interface Draft {
  readonly label?: string | undefined;
  readonly heading?: Passage;
  readonly elements: readonly Element[];
}

function stepOf({ label = '', heading, elements }: Draft): string {
  const passages = [...(heading ? [heading] : []), ...sentencesIn(elements).map(({ passage }) => passage)].slice(0, 2);
  const number = [label, passages[0]?.text ?? ''].flatMap(
    (text) => (NUMBER.exec(text) ?? /^(\d+)\p{Lu}\b/u.exec(text))?.[1] ?? [],
  );
  return [...number, ...passages.flatMap((one) => stepNamedIn(one) ?? [])][0] ?? DOTTED.exec(label)?.[1] ?? '';
}

function withOpening(elements: readonly Element[], change: (sentence: Sentence) => Sentence[]): Element[] {
  const [first, ...rest] = elements;
  if (first?.kind === 'paragraph' && first.sentences[0])
    return [{ kind: 'paragraph', sentences: [...change(first.sentences[0]), ...first.sentences.slice(1)] }, ...rest];
  return first?.kind === 'paragraph' ? withOpening(rest, change) : [...elements];
}

const isOnlyPlace = ({ passage: { text } }: Sentence): boolean =>
  LABEL.test(text) && !/\p{L}/u.test(text.replace(LABEL, '').replace(/\(.*\)/, ''));

const isOffered = ({ modal, negated }: Atom): boolean => (modal === 'may' || modal === 'can') && !negated;

/** "Whenever it rains, …" and "she may cancel it at any time" belong to no one step. */
function isStanding({ elements }: Draft): boolean {
  const frame = sentencesIn(elements)[0]?.frames.parts[0]?.frame;
  return frame?.kind === 'link'
    ? frame.marker === 'whenever'
    : frame?.kind === 'event' &&
        isOffered(frame) &&
        frame.marks.includes('always') &&
        frame.span.start < frame.at.start &&
        sentencesIn(elements).length === 1;
}

/** Its first sentence says when it applies, unless that is only a title for an "if" after it. */
function branchOf(draft: Draft, grammar: Grammar): Branch {
  const { label, heading, elements } = draft;
  const [said, next] = sentencesIn(elements);
  const named = label ?? LABEL.exec(heading?.text ?? said?.passage.text ?? '')?.[0];
  const words = wordsOf(said?.passage.text ?? '');
  const from = FLOW.at(words, 0, 'anytime')?.end;
  const limit = from === undefined ? undefined : words[FLOW.at(words, from, 'limit')?.end ?? -1]?.lower;
  const place = { extends: limit ?? stepOf(draft), label: named, anytime: from !== undefined };
  const branch = { kind: 'branch', triggers: [], conditions: [], ...place } as const;
  const tested = (own: readonly Element[]): Element[] => withOpening(own, (one) => [withOwnTest(one)]);
  // "E1 (step 2)." only says where the extension belongs.
  if (said && next && isOnlyPlace(said)) {
    const inner = branchOf({ label: named ?? '', elements: withOpening(elements, () => []) }, grammar);
    const title: Element = { kind: 'paragraph', sentences: [asTitle(said)] };
    return {
      ...inner,
      ...place,
      anytime: words.some((_, at) => FLOW.at(words, at, 'anytime')),
      elements: [title, ...inner.elements],
    };
  }
  if (!said || withOwnTest(said).frames.parts[0]?.frame.kind === 'link')
    return { ...branch, elements: tested(elements) };
  // "In step 4, the score is below 80" says more than its title does.
  const isState =
    stepNamedIn(said.passage) !== undefined &&
    said.frames.parts.every(({ frame }) => frame.kind === 'state' || frame.kind === 'comparison');
  if (heading && isState && next && elements[0]?.kind === 'paragraph')
    return { ...branch, conditions: [said], elements: withOpening(elements, () => []) };
  if (heading) return { ...branch, conditions: [titleTest(heading, said, grammar)], elements };
  if (elements[0]?.kind !== 'paragraph') return { ...branch, elements };
  const rest = withOpening(elements, () => []);
  const title: Element = { kind: 'paragraph', sentences: [asTitle(said)] };
  if (NUMBER.test(said.passage.text)) {
    const inner = branchOf({ label: said.passage.text, elements: withOpening(rest, (one) => [one]) }, grammar);
    return { ...inner, elements: [...inner.elements, title] };
  }
  const isTitle = LABEL.test(said.passage.text) || said.frames.parts.every(({ frame }) => frame.kind === 'nominal');
  // "The clerk may cancel it" offers a way out, and is no test.
  const isOffer = said.frames.parts.some(({ frame }) => mainAtoms(frame).some(isOffered));
  // "At 5, she prefers a paper copy." is a case, as a numbered title is.
  const isPlaced = stepNamedIn(said.passage) !== undefined && /^\D{0,5}\d/.test(said.passage.text);
  if ((named === undefined && !isPlaced) || !next || isOffer) return { ...branch, elements };
  if (isTitle && hasTest(withOwnTest(next))) return { ...branch, elements: [title, ...tested(rest)] };
  const { span } = said.passage;
  // "A3 Foreman absent" is too terse to parse.
  const isUnread =
    said.frames.parts.some(({ frame }) => mainAtoms(frame).some(({ tense }) => tense === 'order')) ||
    (isTitle &&
      said.frames.parts.some(({ frame }) => frame.kind !== 'nominal' && frame.kind !== 'state') &&
      said.frames.signals.words <= TERSE);
  const condition = isUnread ? withParts(said, [{ cues: [], opening: span, frame: conditionIn(said.passage) }]) : said;
  return { ...branch, conditions: [condition], elements: rest };
}

const withoutBullets = (element: Element): readonly Element[] =>
  element.kind === 'list' && element.items.every(({ number }) => number === undefined)
    ? element.items.flatMap(({ elements }) => elements)
    : [element];

/** What stands under a heading of its own among the extensions is one of them. */
export const titledExtension = (heading: Passage, elements: readonly Element[], grammar: Grammar): Branch =>
  branchOf({ heading, elements: elements.flatMap(withoutBullets) }, grammar);

/** Whether a paragraph opens an extension. After a label, an "if" only goes on with that one. */
function opens(element: Element | undefined, last: Draft | undefined): boolean {
  const [first] = element?.kind === 'paragraph' ? element.sentences : [];
  if (element?.kind !== 'paragraph' || !first) return false;
  const { text } = first.passage;
  if (element.tag !== undefined) return !SUB_STEP.test(element.tag);
  const isLabelled = (LABEL.test(text) && !SUB_STEP.test(text)) || NUMBER.test(text);
  const isUnderLabel =
    last?.label !== undefined || LABEL.test(sentencesIn(last?.elements ?? [])[0]?.passage.text ?? '');
  const isCase = stepNamedIn(first.passage) !== undefined || hasTest(withOwnTest(first));
  return isLabelled || FLOW.at(wordsOf(text), 0, 'anytime') !== undefined || (isCase && !isUnderLabel);
}

/** The elements under "Extensions". What opens none goes on with the one before. */
export function extensionsOf(all: readonly Element[], grammar: Grammar): Element[] {
  // A further field, such as "Postcondition: …", is no part of the last extension.
  const isField = (one: Element): boolean => sentencesIn([one])[0]?.position.caption === 'postcondition';
  const elements = all.filter((one) => !isField(one));
  const drafts: Draft[] = [];
  const before: Element[] = [];
  const goOn = (element: Element): void => {
    const last = drafts.pop();
    if (last) drafts.push({ ...last, elements: [...last.elements, element] });
    else before.push(element);
  };
  for (const element of elements) {
    const isTitled = ({ number, elements: [first] }: Item): boolean =>
      number !== undefined &&
      !/^\d+$/.test(number) &&
      drafts.length === 0 &&
      first?.kind === 'paragraph' &&
      first.sentences.length > 1;
    const isOwn = ({ number = '', elements: [first] }: Item): boolean =>
      NUMBER.test(number) ||
      (drafts.length === 0 ? opens(first, undefined) : opens(first, { label: '', elements: [] }));
    const areTitled = element.kind === 'list' && element.items.every(isTitled);
    if (element.kind === 'list' && (areTitled || element.items.some(isOwn)))
      for (const { number = '', elements: own } of element.items)
        drafts.push({
          label: areTitled || NUMBER.test(number) ? number : own[0]?.kind === 'paragraph' ? own[0].tag : undefined,
          elements: own,
        });
    else if (element.kind === 'paragraph' && opens(element, drafts.at(-1)))
      drafts.push({ label: element.tag, elements: [element] });
    else goOn(element);
  }
  return [
    ...before,
    ...drafts.flatMap((one) => (isStanding(one) ? one.elements : branchOf(one, grammar))),
    ...all.filter(isField),
  ];
}

/** "4. The system checks the PIN. [E1]" says where E1 leaves the main steps. */
export function withMarkedSteps(elements: readonly Element[]): Element[] {
  const items = elements.flatMap((one) => (one.kind === 'list' ? one.items : []));
  const marks = (item: Item, label: string): boolean =>
    sentencesIn(item.elements).some(({ passage }) => passage.text.split(/[^\w-]+/).includes(label));
  return elements.map((one) => {
    const label = one.kind === 'branch' && one.extends === '' ? one.label : undefined;
    const number = label && items.find((item) => marks(item, label))?.number;
    return one.kind === 'branch' && number ? { ...one, extends: number } : one;
  });
}
