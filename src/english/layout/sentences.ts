// Takes one sentence through the first two stages.
import type { Passage } from '../../documents/document.js';
import { LIMITS } from '../../source/limits.js';
import type { Frame, SentenceFrames } from '../frames/frame.js';
import type { GrammarContext } from '../frames/grammar.js';
import { framesOf } from '../frames/read.js';
import type { Spelled } from '../lexicon/word-classes.js';
import { tokenise } from '../syntax/tokenise.js';
import { type SentenceTree, treeOf } from '../trees/trees.js';
import type { Sentence, SentencePosition } from './layout.js';

export interface Grammar extends Omit<GrammarContext, 'expectsOrder'> {
  /** The parser's trees are the slow part, so each is made once. */
  treeOf(passage: Passage): SentenceTree;
  /** They depend on nothing but the arguments and the listed verbs, so an editor may keep them between edits. */
  framesOf(tree: SentenceTree, expectsOrder: boolean): SentenceFrames;
}

export function grammarOf({ model, isListed }: Omit<GrammarContext, 'expectsOrder'>): Grammar {
  const trees = new WeakMap<Passage, SentenceTree>();
  return {
    model,
    isListed,
    treeOf: (passage) =>
      trees.get(passage) ?? (trees.set(passage, treeOf(passage, model)).get(passage) as SentenceTree),
    framesOf: (tree, expectsOrder) => framesOf(tree, { model, isListed, expectsOrder }),
  };
}

/** The words of a title or a cell, for looking up in the lexicon without a parse. */
export const wordsOf = (text: string): readonly Spelled[] =>
  tokenise(text.toLowerCase()).map(({ text: lower }) => ({
    lower,
    lemma: lower.endsWith('s') ? lower.replace(/ies$/, 'y').replace(/(?<=..[^s])s$/, '') : lower,
  }));

/** The parser takes each mark of punctuation as a word, so those are bounded too. */
export const isTooLong = ({ text }: Passage): boolean =>
  text.split(/\s+/, LIMITS.sentenceWords + 1).length > LIMITS.sentenceWords ||
  (text.match(/[^\p{L}\p{N}\s]/gu)?.length ?? 0) > 2 * LIMITS.sentenceWords;

/** A sentence whose frame is known without a parse. */
export function givenSentence(passage: Passage, frame: Frame, position: SentencePosition): Sentence {
  const signals = { words: 1, retagged: 0, faults: 0, margin: 10, disagreements: 0 };
  const frames: SentenceFrames = {
    parts: [{ cues: [], opening: passage.span, frame }],
    mood: 'statement',
    closed: false,
    asides: [],
    signals,
  };
  return { passage, frames, position };
}

/** A title that runs into its paragraph asks for nothing. */
export const asTitle = (sentence: Sentence): Sentence => ({ ...sentence, frames: { ...sentence.frames, parts: [] } });

export function readSentence(passage: Passage, position: SentencePosition, grammar: Grammar): Sentence {
  const { span, text } = passage;
  if (isTooLong(passage))
    return { ...givenSentence(passage, { kind: 'opaque', span, text, logical: true }, position), tooLong: true };
  const tree = grammar.treeOf(passage);
  const expectsOrder = position.instructing && !position.amongNouns && (position.listed || /[.:]$/.test(text));
  const frames = grammar.framesOf(tree, expectsOrder);
  return { passage, tree, frames, position: { ...position, caption: frames.caption ?? position.caption } };
}

/** Reads a sentence without its first words, such as the "Given" of a scenario. */
export function readRest(passage: Passage, skipped: number, position: SentencePosition, grammar: Grammar): Sentence {
  const from = tokenise(passage.text, passage.literals)[skipped]?.start ?? passage.text.length;
  const rest: Passage = {
    ...passage,
    text: passage.text.slice(from),
    starts: Array.from(passage.starts).slice(from),
    ends: Array.from(passage.ends).slice(from),
    literals: passage.literals
      .filter(({ start }) => start >= from)
      .map(({ start, end }) => ({ start: start - from, end: end - from })),
  };
  return { ...readSentence(rest, position, grammar), passage };
}
