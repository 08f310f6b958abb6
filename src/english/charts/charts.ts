// A chart is a passage that names the states of a thing and tells of the moves between them. Which words are names shows
// only in the passage as a whole, so its sentences are read again once they are known.

import type { Passage } from '../../documents/document.js';
import type { Frame, Part } from '../frames/frame.js';
import { framesOf } from '../frames/read.js';
import { assertedAtoms } from '../frames/walk.js';
import { type Element, type Sentence, sentencesIn } from '../layout/layout.js';
import type { Grammar } from '../layout/sentences.js';
import { treeOf } from '../trees/trees.js';
import {
  isChart,
  isController,
  isRuleLike,
  namesAs,
  restrictsToldMove,
  type ScannedSentence,
  scan,
  wordsAfterCaption,
} from './evidence.js';
import { type ChartContext, type LastMove, movesIn } from './moves.js';
import { type Chart, chartIn } from './names.js';
import { isGoal, isTest, type Phrase, phrasesIn } from './phrases.js';
import { ruleIn } from './rules.js';
import { isComma, type Slot } from './slots.js';
import { startIn } from './starts.js';

const withParts = (sentence: Sentence, parts: readonly Part[]): Sentence => ({
  ...sentence,
  frames: {
    ...sentence.frames,
    parts,
    signals: { ...sentence.frames.signals, faults: 0, retagged: 0, disagreements: 0 },
  },
});

const framesBy = (grammar: Grammar) => (passage: Passage) =>
  framesOf(treeOf(passage, grammar.model), { ...grammar, expectsOrder: false });

const partOf = (frame: Frame): Part => ({ cues: [], opening: frame.span, frame });

/** It names a state, so it matters to the chart, and it must not pass for commentary. */
function markUnread(sentence: Sentence): Sentence {
  const { span, text } = sentence.passage;
  return {
    ...sentence,
    frames: { ...sentence.frames, binding: true, parts: [partOf({ kind: 'opaque', span, text, logical: true })] },
  };
}

/**
 * A chart has one start. If nothing is worded as one, "a car is Available when it joins the fleet" is, provided that it comes
 * before every move.
 */
function withOneStart(all: readonly ScannedSentence[]): (slots: readonly Slot[]) => Phrase[] {
  const first = all.find((one) => !isRuleLike(one) && one.phrases.some(({ role }) => role !== 'listing'));
  const stated = all.find((one) => namesAs(one, 'start').length > 0);
  const opening = stated ?? (first?.phrases.some(isTest) ? undefined : first);
  return (slots) => {
    const phrases = phrasesIn(slots);
    const start = slots === opening?.slots ? phrases.find(isGoal) : undefined;
    return phrases.map((one) => (isGoal(one) ? { ...one, role: one === start ? 'start' : 'target' } : one));
  };
}

/** A rule that speaks of more than states is left to the grammar, if that took it for a rule. */
function asRule({ sentence, phrases }: ScannedSentence, chart: Chart): Sentence {
  const whole = scan(sentence, chart.loosely);
  // In "Closed is final, and nothing follows it", the part after the comma only repeats the first, so it is dropped.
  const end = whole.slots.findIndex(
    (slot, at) => isComma(slot) && whole.phrases.every(({ role, to }) => role === 'final' && to <= at),
  );
  const loose = end > 0 && whole.phrases.length > 0 ? { ...whole, slots: whole.slots.slice(0, end) } : whole;
  const rule = ruleIn(loose.slots, loose.phrases, chart, sentence.passage);
  if (rule) return withParts(sentence, [partOf(rule)]);
  const atoms = assertedAtoms(sentence.frames);
  return phrases.length === 0 || atoms.some(({ modal, marks }) => modal || marks.length > 0)
    ? sentence
    : markUnread(sentence);
}

/** Rough stems: the first three letters of each verb, noun and adjective. */
const stemsIn = (slots: readonly Slot[]): string[] =>
  slots.flatMap(({ lower, words: [word] }) =>
    lower !== '' && ['VERB', 'NOUN', 'ADJ'].includes(word?.pos ?? '') ? [lower.slice(0, 3)] : [],
  );

function reread(all: readonly ScannedSentence[], chart: Chart, grammar: Grammar): Map<Sentence, Sentence> {
  const rules = all.filter((one) => isRuleLike(one) || restrictsToldMove(one, all));
  const read = new Map(rules.map((one) => [one.sentence, asRule(one, chart)]));
  const ruled = rules.flatMap(({ sentence, slots }) => (read.get(sentence) === sentence ? stemsIn(slots) : []));
  const context: ChartContext = {
    chart,
    finals: all.flatMap((one) => (one.sentence.frames.caption === 'rules' ? [] : namesAs(one, 'final'))),
    isIrrelevantToRules: (slots) => rules.length > 0 && !stemsIn(slots).some((stem) => ruled.includes(stem)),
    phrasesIn: withOneStart(all),
    framesOf: framesBy(grammar),
  };
  let lastMove: LastMove = { from: [], to: [] };
  for (const { sentence, slots, phrases } of all.filter((one) => !rules.includes(one))) {
    const moves = movesIn(slots, lastMove, context);
    const isMove = moves !== undefined && moves.lastMove !== lastMove;
    if (isMove || phrases.length > 0)
      read.set(sentence, moves ? withParts(sentence, moves.parts) : markUnread(sentence));
    lastMove = moves?.lastMove ?? lastMove;
  }
  return read;
}

function startsIn(sentences: readonly Sentence[], grammar: Grammar): Map<Sentence, Sentence> {
  return new Map(
    sentences.flatMap((sentence) => {
      const frames = startIn(wordsAfterCaption(sentence), framesBy(grammar));
      return frames ? [[sentence, withParts(sentence, frames.map(partOf))] as const] : [];
    }),
  );
}

function replaceSentences(elements: readonly Element[], read: ReadonlyMap<Sentence, Sentence>): Element[] {
  return elements.map((element) => {
    if (element.kind === 'paragraph')
      return { ...element, sentences: element.sentences.map((one) => read.get(one) ?? one) };
    return element.kind === 'list'
      ? {
          ...element,
          items: element.items.map((item) => ({ ...item, elements: replaceSentences(item.elements, read) })),
        }
      : element;
  });
}

/** The elements of a section, with their sentences read as a chart if they are one. */
export function withChart(elements: readonly Element[], grammar: Grammar): readonly Element[] {
  const sentences = sentencesIn(elements).filter(({ tree }) => tree);
  if (isController(sentences)) return replaceSentences(elements, startsIn(sentences, grammar));
  // Instructions capitalise the names of buttons and menus, which are no states.
  const isInstructions = sentences.some(({ position }) => position.instructing && position.ordersNearby !== 'none');
  const chart = isInstructions ? undefined : chartIn(sentences.map(wordsAfterCaption));
  const all = chart ? sentences.map((sentence) => scan(sentence, chart)) : [];
  if (!chart || !isChart(all, chart)) return elements;
  const read = reread(all, chart, grammar);
  const lost = [...read.values()].filter(({ frames }) => frames.parts[0]?.frame.kind === 'opaque');
  return lost.length * 2 < read.size ? replaceSentences(elements, read) : elements;
}
