import { scoreMoves, step } from '../src/english/syntax/beam.js';
import { PARSER_SIZE, parserFeatures } from '../src/english/syntax/parser-features.js';
import type { Tagged } from '../src/english/syntax/tagger.js';
import {
  advance,
  LEFT,
  movesFor,
  type ParserState,
  RIGHT,
  SHIFT,
  SHIFT_RETAG,
  START,
  wordAt,
} from '../src/english/syntax/transitions.js';
import type { Example } from './examples.js';
import type { Random } from './random.js';

/** How far the right tree must lead every other before a sentence teaches nothing more. */
const MARGIN = 100;
const UNKNOWN = 0.1;

/** With the tags of a tagger that has not seen it. */
export interface TaggedExample extends Example {
  readonly tagged: readonly Tagged[];
}

/** The one move that leads to the example's tree. */
function oracle({ heads, tags, tagged }: TaggedExample, { stack, front }: ParserState): number {
  const { at } = stack.top;
  if (stack.depth >= 1 && heads[at] === (front.at === heads.length ? -1 : front.at)) return LEFT;
  if (stack.depth >= 2 && heads[at] === stack.rest.top.at && !heads.includes(at, front.at)) return RIGHT;
  return wordAt(tagged, front.at + 1).second.family === tags[front.at + 1]?.family ? SHIFT_RETAG : SHIFT;
}

/** The right state and its best rival, at the move where the right one is furthest from leading by the margin. */
function worstViolation(weights: Float32Array, example: TaggedExample): [ParserState, ParserState] | undefined {
  const words = example.tagged;
  let worst: [ParserState, ParserState] | undefined;
  let [beam, right, lead] = [[START], START, -MARGIN];
  for (let left = movesFor(words); left > 0; left--) {
    const [from, move] = [right, oracle(example, right)];
    beam = step(weights, words, beam);
    right =
      beam.find((state) => state.previous === from && state.move === move) ??
      advance(words, from, move, scoreMoves(weights, words, from)[move] as number);
    const rival = beam[0] === right ? beam[1] : beam[0];
    if (rival && rival.score - right.score >= lead) [worst, lead] = [[right, rival], rival.score - right.score];
  }
  return worst;
}

/** Hides some content words, so that the parser learns to do without those that it has never met. */
function withUnknownWords(example: TaggedExample, random: Random): TaggedExample {
  const tagged = example.tagged.map((word) => {
    const hidden = random.chance(UNKNOWN) && word.traits.kind === word.traits.classes;
    return hidden ? { ...word, traits: { ...word.traits, stem: 0 } } : word;
  });
  return { ...example, tagged };
}

/** An averaged perceptron with max-violation updates. */
export function trainParser(examples: readonly TaggedExample[], passes: number, random: Random): Float32Array {
  const weights = new Float32Array(PARSER_SIZE);
  // Each change, times when it was made: enough to recover the average at the end.
  const timed = new Float64Array(PARSER_SIZE);
  let time = 0;
  const reward = (words: readonly Tagged[], from: ParserState, move: number, amount: number): void => {
    for (const row of parserFeatures(words, from)) {
      weights[row + move] = (weights[row + move] as number) + amount;
      timed[row + move] = (timed[row + move] as number) + amount * time;
    }
  };
  const projective = examples.filter((example) => example.projective);
  for (let pass = 0; pass < passes; pass++) {
    for (const whole of random.shuffled(projective)) {
      const example = withUnknownWords(whole, random);
      time++;
      let [right, wrong] = worstViolation(weights, example) ?? [START, START];
      while (right !== wrong && right.previous && wrong.previous) {
        reward(example.tagged, right.previous, right.move, 1);
        reward(example.tagged, wrong.previous, wrong.move, -1);
        [right, wrong] = [right.previous, wrong.previous];
      }
    }
  }
  return weights.map((weight, at) => weight - (timed[at] as number) / time);
}
