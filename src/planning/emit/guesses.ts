// Reasons not to call a sentence sure that the fitted model cannot see. Its training labels mark only words, and say
// nothing of referents or flow.

import { mentionsIn } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { expressionsOf, subexpressions } from '../../language/walk.js';
import type { Discourse } from '../discourse/discourse.js';
import type { ProgramNode } from './signs.js';
import { KEPT_AS_TEXT, NOUN_FOR_CLAUSE } from './signs.js';

/** A guessed referent in a statement, or a guessed end of the flow. */
export function restsOnGuess(
  { frames }: Sentence,
  nodes: readonly ProgramNode[],
  { isGuess, meaningOf }: Discourse,
): boolean {
  // A phrase that was left open may leave no trace in its statement.
  const open = frames.parts
    .flatMap(({ frame }) => mentionsIn(frame))
    .map((one) => meaningOf(one).term)
    .filter(({ kind }) => kind === 'anything');
  const terms = [...open, ...nodes.flatMap(expressionsOf).flatMap(subexpressions)];
  return (
    terms.some(({ span }) => isGuess(span)) || nodes.some((one) => one.kind === 'stop' && one.annotations.length > 0)
  );
}

/** In a story, words kept as text and a noun in place of a clause often hold a condition or an order, which no label shows. */
export const hidesFlow = ({ position }: Sentence, signs: readonly string[]): boolean =>
  !position.instructing &&
  !position.binding &&
  signs.some((sign) => sign.startsWith(KEPT_AS_TEXT) || sign === NOUN_FOR_CLAUSE);

/** A paragraph break is two characters at least, so a gap of one is a space. */
const isNextInParagraph = (before: Sentence, sentence: Sentence): boolean =>
  sentence.passage.span.start - before.passage.span.end <= 1 && !sentence.position.listed;

/**
 * The text does not say where a branch ends, when a time-out starts to count, or which step "goes back" means. In
 * independent judgements, such sentences were in the wrong place about twice as often as others.
 */
export function hasGuessedPlace(
  sentence: Sentence,
  nodes: readonly ProgramNode[],
  before: Sentence | undefined,
  earlier: readonly ProgramNode[],
): boolean {
  const isPlain = sentence.frames.parts.every(
    ({ cues, frame }) => frame.kind !== 'link' && cues.every((cue) => cue === 'next' || cue === 'filler'),
  );
  const isOpen =
    earlier.some(({ kind }) => kind === 'if' || kind === 'case') &&
    earlier.every(({ kind }) => kind !== 'stop' && kind !== 'resume');
  const followsBranch =
    isPlain &&
    isOpen &&
    before !== undefined &&
    isNextInParagraph(before, sentence) &&
    !sentence.position.instructing &&
    nodes.some(({ kind }) => kind === 'call');
  return (
    followsBranch ||
    nodes.some(
      (one) =>
        (one.kind === 'await' && one.within && sentence.position.tag === undefined) ||
        (one.kind === 'resume' && !/\d/.test(one.label)),
    )
  );
}
