// The condition of a use case's extension, from its title or its first sentence: "3a. The PIN is wrong."
import type { Passage } from '../../documents/document.js';
import type { Atom, Frame, Part } from '../frames/frame.js';
import { isAtom, mainAtoms, subjectOf } from '../frames/walk.js';
import { FLOW } from '../lexicon/flow.js';
import { tokenise } from '../syntax/tokenise.js';
import type { ExtensionDraft } from './extension-labels.js';
import { ANY_STEP, isOnlyLabel, LABEL, NUMBER, originLength, stepNamedIn, stepOf } from './extension-labels.js';
import { extensionNameIn } from './headings.js';
import { type Branch, type Element, type Sentence, sentencesIn } from './layout.js';
import type { Grammar } from './sentences.js';
import { asTitle, givenSentence, readRest, wordsOf } from './sentences.js';

/** With no more words than this, a title has no clause. */
const TERSE = 3;

const withParts = (sentence: Sentence, parts: readonly Part[]): Sentence => ({
  ...sentence,
  frames: { ...sentence.frames, parts },
});

/** Its "when" or "where" is a case, and nothing to wait for. */
const asCase = (frame: Frame): Frame =>
  frame.kind === 'link' && frame.fronted && (frame.marker === 'where' || frame.marker === 'when')
    ? { ...frame, marker: 'if' }
    : frame;

/** "Nobody is free: the clerk rings round" has its condition before the colon. */
export function withOwnTest(sentence: Sentence): Sentence {
  const [first, second, ...rest] = sentence.frames.parts;
  if (!first) return sentence;
  if (first.frame.kind === 'link' || !second || !sentence.passage.text.includes(': '))
    return withParts(sentence, sentence.frames.parts.with(0, { ...first, frame: asCase(first.frame) }));
  const { span, text } = sentence.passage;
  const link = { kind: 'link', marker: 'if', fronted: true, span, text, logical: true } as const;
  return withParts(sentence, [{ ...first, frame: { ...link, subordinate: first.frame, main: second.frame } }, ...rest]);
}

export const hasTest = (sentence: Sentence | undefined): boolean =>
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

function withOpening(elements: readonly Element[], change: (sentence: Sentence) => Sentence[]): Element[] {
  const [first, ...rest] = elements;
  if (first?.kind === 'paragraph' && first.sentences[0])
    return [{ kind: 'paragraph', sentences: [...change(first.sentences[0]), ...first.sentences.slice(1)] }, ...rest];
  return first?.kind === 'paragraph' ? withOpening(rest, change) : [...elements];
}

export const isOffered = ({ modal, negated }: Atom): boolean => (modal === 'may' || modal === 'can') && !negated;

/** Its first sentence says when it applies, unless that is only a title for an "if" after it. */
export function branchOf(draft: ExtensionDraft, grammar: Grammar): Branch {
  const { label, heading, elements } = draft;
  const [said, next] = sentencesIn(elements);
  const named = label ?? LABEL.exec(heading?.text ?? said?.passage.text ?? '')?.[0];
  const words = wordsOf(said?.passage.text ?? '');
  const from = FLOW.at(words, 0, 'anytime')?.end;
  const limit = from === undefined ? undefined : words[FLOW.at(words, from, 'limit')?.end ?? -1]?.lower;
  const place = {
    extends: limit ?? stepOf(draft),
    label: named,
    anytime: from !== undefined || ANY_STEP.test(label ?? ''),
  };
  const branch = { kind: 'branch', triggers: [], conditions: [], ...place } as const;
  const tested = (own: readonly Element[]): Element[] => withOpening(own, (one) => [withOwnTest(one)]);
  // "E1 (step 2)." only says where the extension belongs.
  if (said && next && isOnlyLabel(said)) {
    const inner = branchOf({ label: named ?? '', elements: withOpening(elements, () => []) }, grammar);
    const title: Element = { kind: 'paragraph', sentences: [asTitle(said)] };
    return {
      ...inner,
      ...place,
      anytime: words.some((_, at) => FLOW.at(words, at, 'anytime')),
      elements: [title, ...inner.elements],
    };
  }
  const own = said && withOwnTest(said).frames.parts[0]?.frame;
  // "She cancels before the visit" is the test itself.
  const hasOwnTest = own?.kind === 'link' && (heading ? own.marker === 'if' : own.marker !== 'before' || own.fronted);
  if (!said || hasOwnTest) return { ...branch, elements: tested(elements) };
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
  const isPlaced = stepNamedIn(said.passage) !== undefined && /^\D{0,5}\d|\d\)$/.test(said.passage.text);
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
