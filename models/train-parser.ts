import { scoreMoves, step } from '../src/english/syntax/beam.js';
import { PARSER_SIZE, parserFeatures } from '../src/english/syntax/parser-features.js';
import type { Tagged } from '../src/english/syntax/tagger.js';
import {
  advance,
  LEFT,
  movesFor,
  RIGHT,
  SHIFT,
  SHIFT_RETAG,
  START,
  type State,
  wordAt,
} from '../src/english/syntax/transitions.js';
import type { Example } from './examples.js';
import type { Random } from './random.js';

/** With the tags of a tagger that has not seen it. */
export interface TaggedExample extends Example {
  readonly tagged: readonly Tagged[];
}

/** The one move that leads to the example's tree. */
function oracle({ heads, tags, tagged }: TaggedExample, { stack, front }: State): number {
  const { at } = stack.top;
  if (stack.depth >= 1 && heads[at] === (front.at === heads.length ? -1 : front.at)) return LEFT;
  if (stack.depth >= 2 && heads[at] === stack.rest.top.at && !heads.includes(at, front.at)) return RIGHT;
  return wordAt(tagged, front.at + 1).second.family === tags[front.at + 1]?.family ? SHIFT_RETAG : SHIFT;
}

/** The right state and the beam's best, at the move where the right one is furthest behind. */
function worstViolation(weights: Float32Array, example: TaggedExample): [State, State] | undefined {
  const words = example.tagged;
  let worst: [State, State] | undefined;
  let [beam, right, lead] = [[START], START, 0];
  for (let left = movesFor(words); left > 0; left--) {
    const [from, move] = [right, oracle(example, right)];
    beam = step(weights, words, beam);
    right =
      beam.find((state) => state.previous === from && state.move === move) ??
      advance(words, from, move, scoreMoves(weights, words, from)[move] as number);
    const best = beam[0] as State;
    if (best !== right && best.score - right.score >= lead) [worst, lead] = [[right, best], best.score - right.score];
  }
  return beam[0] === right ? undefined : worst;
}

/** An averaged perceptron with max-violation updates. */
export function trainParser(examples: readonly TaggedExample[], passes: number, random: Random): Float32Array {
  const weights = new Float32Array(PARSER_SIZE);
  // Each change, times when it was made: enough to recover the average at the end.
  const timed = new Float64Array(PARSER_SIZE);
  let time = 0;
  const reward = (words: readonly Tagged[], from: State, move: number, amount: number): void => {
    for (const row of parserFeatures(words, from)) {
      weights[row + move] = (weights[row + move] as number) + amount;
      timed[row + move] = (timed[row + move] as number) + amount * time;
    }
  };
  const projective = examples.filter((example) => example.projective);
  for (let pass = 0; pass < passes; pass++) {
    for (const example of random.shuffled(projective)) {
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
