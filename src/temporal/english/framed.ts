// The frames of some words, with a way back from each frame to the words that it came from.
import { join, pieceAt } from '../../documents/passage.js';
import type { Frame, RoleFiller } from '../../english/frames/frame.js';
import { framesOf } from '../../english/frames/read.js';
import { fillersOf, framesIn } from '../../english/frames/walk.js';
import { MARKERS } from '../../english/lexicon/connectives.js';
import { DETERMINERS, GRAMMAR, PREPOSITIONS, PRONOUNS } from '../../english/lexicon/function-words.js';
import { PROPOSITIONS, RELATIONS } from '../../english/lexicon/temporal.js';
import type { Model } from '../../english/syntax/model.js';
import type { Lexeme } from '../../english/trees/lexeme.js';
import { retagged, treeOf } from '../../english/trees/trees.js';
import type { Span } from '../../source/span.js';
import { LIFTED, plain, startsPredicate, type Word } from './word.js';

/** Some of a sentence's words, by their places. It does not include `end`. */
export type Range = Span;

export interface FramedSentence {
  readonly words: readonly Word[];
  readonly frame: Frame;
  /** The first list of things, which "them" stands for. */
  readonly topic: RoleFiller | undefined;
  rangeOf(span: Span): Range;
}

const MOST_WORDS_IN_NAMES = 5;

const isJoint = (word: Word | undefined): boolean =>
  GRAMMAR.of(word?.lower ?? '').some((name) => ['and', 'or', 'nor', 'either', 'neither'].includes(name));

const endsClause = (word: Word | undefined): boolean =>
  word === undefined ||
  word.lower === ',' ||
  MARKERS.of(word.lower).length > 0 ||
  GRAMMAR.of(word.lower).some((name) => name === 'sequence' || name === 'but');

const isSmall = (words: readonly Word[], at: number): boolean =>
  startsPredicate(words, at) ||
  [GRAMMAR.at(words, at), DETERMINERS.at(words, at), PRONOUNS.at(words, at), PREPOSITIONS.at(words, at)].some(Boolean);

/** "If a then b" has no verbs, and the grammar needs them. */
function withVerbs(words: readonly Word[]): Word[] {
  const shown = words.filter((word) => word.shown);
  const isInList = (i: number): boolean =>
    shown[i]?.lower === ',' &&
    Boolean(shown[i - 1]?.isLetter && shown[i + 1]?.isLetter) &&
    (isJoint(shown[i + 2]) || isInList(i + 2));
  const isBare = (i: number): boolean =>
    shown[i]?.isLetter || isJoint(shown[i]) || isInList(i) ? isBare(i - 1) : endsClause(shown[i]);
  const isVerbless = (word: Word): boolean => {
    const i = shown.indexOf(word);
    const after = shown[i + 1];
    // A participle alone has the subject of the main clause: "not shipped until paid".
    const isAlone =
      i >= 0 && endsClause(shown[i - 1]) && endsClause(after) && !endsClause(word) && !/(ed|ing)$/.test(word.lower);
    if (isAlone && !word.isLetter) return !isSmall(shown, i) && !(shown[i - 1]?.lower === ',' && after?.lower === ',');
    // In "a and not b" each has adverbials of its own, and so is a clause.
    const next = after && words[words.indexOf(after) + 1];
    const isApart =
      isJoint(after) &&
      Boolean(next?.adverbial ?? words[words.indexOf(word) + 1]?.adverbial ?? endsClause(shown[i + 2]));
    return (
      Boolean(word.isLetter) &&
      (endsClause(after) || isApart || MARKERS.at(shown, i + 1) !== undefined) &&
      !isInList(i + 1) &&
      isBare(i - 1)
    );
  };
  return words.flatMap((word) => (isVerbless(word) ? [word, plain('holds')] : [word]));
}

/** Lifts out words that mislead the grammar: the "then" of "if a, then b", the "and" of "after a and until b", and the "does" of "never does a hold". */
function withPlainJoints(words: readonly Word[]): Word[] {
  const first = words.findIndex(({ shown }) => shown);
  const isConditional = MARKERS.at(words, first) !== undefined;
  return words.map((word, i) => {
    const isThen = word.lower === 'then' && words[i - 1]?.lower === ',';
    const isScope = word.lower === 'and' && MARKERS.at(words, i + 1, 'until');
    const isInverted = i === first && i > 0 && GRAMMAR.at(words, i, 'do') && !words[i + 1]?.adverbial;
    return isInverted || (isConditional && (isThen || isScope)) ? LIFTED : word;
  });
}

/** A subject with no article is a name, whatever else its words could be: "grant holds", "process one is idle". */
function namesIn(words: readonly Word[]): Set<Word> {
  const shown = words.filter((word) => word.shown);
  const names = [...shown.keys()].flatMap((verb) => {
    const isRelation =
      RELATIONS.of(shown[verb]?.lower.replace(/s$/, '') ?? '').length > 0 && verb === 1 && shown.length === 3;
    if (isRelation) return shown.filter((_, i) => i !== verb && !isSmall(shown, i));
    if (!startsPredicate(shown, verb)) return [];
    const start = shown.findLastIndex((word, i) => i < verb && endsClause(word)) + 1;
    const subject = shown.slice(start, verb);
    return subject.some((word, i) => !isJoint(word) && isSmall(subject, i)) || subject.length > MOST_WORDS_IN_NAMES
      ? []
      : subject.filter((word) => !isJoint(word));
  });
  return new Set([...names, ...shown.filter(({ isLetter }) => isLetter)]);
}

/** The parser has seldom seen "holds" with no object, and takes it for a noun. */
function withVerbTagged(word: Lexeme, before: Lexeme | undefined, model: Model): Lexeme {
  const isVerb = PROPOSITIONS.of(word.lower).includes('holds') && word.pos !== 'VERB' && before?.pos !== 'DET';
  return isVerb ? retagged(word, 'VERB', word.lower.endsWith('s') ? 'VBZ' : 'VB', model) : word;
}

export function readFrames(given: readonly Word[], model: Model): FramedSentence | undefined {
  const words = withVerbs(withPlainJoints(given));
  const names = namesIn(words);
  let length = 0;
  const pieces = words.map((word) => {
    const piece = { ...pieceAt(word.shown, length), literal: names.has(word) };
    length = piece.end + 1;
    return piece;
  });
  const spaced = pieces.flatMap((piece) => [piece, pieceAt(' ', piece.end)]);
  const tree = treeOf(join([...spaced, pieceAt('.', length)]), model);
  const tagged = tree.words.map((word, i) => withVerbTagged(word, tree.words[i - 1], model));
  const { parts } = framesOf({ ...tree, words: tagged }, { model, isListed: () => false, expectsOrder: false });
  const [part] = parts;
  if (!part || parts.length > 1 || part.cues.some((cue) => cue !== 'next' && cue !== 'filler')) return undefined;
  const rangeOf = ({ start, end }: Span): Range => ({
    start: pieces.findIndex((piece) => piece.end > start),
    end: pieces.findLastIndex((piece) => piece.start < end) + 1,
  });
  const topic = framesIn(part.frame)
    .flatMap(fillersOf)
    .find(({ kind }) => kind === 'coordination');
  return { words, frame: part.frame, topic, rangeOf };
}
