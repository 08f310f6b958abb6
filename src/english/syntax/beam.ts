// Beam search over the parser's moves (see `transitions.ts`).
import { STEPS, type Weights } from './features.js';
import { parserFeatures } from './parser-features.js';
import type { Tagged } from './tagger.js';
import { advance, allows, MOVES, movesFor, type ParserState, START } from './transitions.js';

const WIDTH = 8;
/** A state this far behind hardly ever wins, so a plain sentence needs only part of the beam. */
const PRUNING_MARGIN = 24 * STEPS;
const scores = new Float64Array(MOVES);

/** The score that each move would give the state. The result is overwritten by the next call. */
export function scoreMoves(weights: Weights, words: readonly Tagged[], state: ParserState): Float64Array {
  const rows = parserFeatures(words, state);
  // Unrolled, since most of a parse is spent here.
  let shift = 0;
  let retag = 0;
  let left = 0;
  let right = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] as number;
    shift += weights[row] as number;
    retag += weights[row + 1] as number;
    left += weights[row + 2] as number;
    right += weights[row + 3] as number;
  }
  scores[0] = state.score + shift;
  scores[1] = state.score + retag;
  scores[2] = state.score + left;
  scores[3] = state.score + right;
  return scores;
}

/** The best states one move on, best first. Of equals, the one found first stays ahead. */
export function step(weights: Weights, words: readonly Tagged[], beam: readonly ParserState[]): ParserState[] {
  const best: ParserState[] = [];
  for (const state of beam) {
    const totals = scoreMoves(weights, words, state);
    for (let move = 0; move < MOVES; move++) {
      const score = totals[move] as number;
      let place = best.length;
      while (place > 0 && (best[place - 1] as ParserState).score < score) place--;
      if (place === WIDTH || !allows(words, state, move)) continue;
      for (let i = Math.min(best.length, WIDTH - 1); i > place; i--) best[i] = best[i - 1] as ParserState;
      best[place] = advance(words, state, move, score);
    }
  }
  return best;
}

/** The finished parses, best first. */
export function search(weights: Weights, words: readonly Tagged[]): ParserState[] {
  let beam = [START];
  for (let left = movesFor(words); left > 0; left--) {
    beam = step(weights, words, beam);
    const least = (beam[0] as ParserState).score - PRUNING_MARGIN;
    while ((beam.at(-1) as ParserState).score < least) beam.pop();
  }
  return beam;
}
