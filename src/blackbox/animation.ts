// A history that a person builds by hand, alike on the page and in the terminal.
import { isImpossible, type Row } from './box.js';
import type { BoxState, Interpreter } from './interpreter.js';

/** A stimulus, with the line of the row to follow if several match. */
export interface Move {
  readonly stimulus: string;
  readonly line?: number;
}

export interface AnimationStep {
  readonly stimulus: string;
  /** None in a gap, and several in an overlap. */
  readonly matched: readonly Row[];
  readonly followed: Row | undefined;
  readonly state: BoxState;
}

export const moveOf = ({ stimulus, line }: Row): Move => ({ stimulus: stimulus.name, line });

export const stateAfter = ({ start }: Interpreter, steps: readonly AnimationStep[]): BoxState =>
  steps.at(-1)?.state ?? start;

/** Nothing can follow a stimulus that has no row or is `Impossible`. */
export const endsHistory = ({ followed }: AnimationStep): boolean => !followed || isImpossible(followed);

/** The steps so far, and those of some more moves, up to one that ends the history. */
export function play(
  interpreter: Interpreter,
  moves: readonly Move[],
  before: readonly AnimationStep[] = [],
): AnimationStep[] {
  const steps = [...before];
  for (const { stimulus, line } of moves) {
    const state = stateAfter(interpreter, steps);
    const matched = interpreter.matching(state, stimulus);
    const followed = matched.find((row) => row.line === line) ?? matched[0];
    const next = followed ? interpreter.after(state, followed) : { ...state, response: null };
    const step = { stimulus, matched, followed, state: next };
    steps.push(step);
    if (endsHistory(step)) break;
  }
  return steps;
}
