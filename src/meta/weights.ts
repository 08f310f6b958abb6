// What a reading pays for. The cheapest reading wins.
import type { Severity } from '../source/finding.js';

export const WEIGHTS = {
  error: 2000,
  warning: 1000,
  /** A description is known not to fit, or one thing would play two parts in a step. */
  misfit: 300,
  /** The text describes something for which this reading has no use: a trigger, a description, a loop's item. */
  idle: 150,
  /** An error or a warning that rests on an unlisted verb, a runner-up parse or a loose habit of writers. */
  doubt: 110,
  /** A constraint that is not known to be met. It is dearer than naming an actor, so that it can name one. */
  unproven: 95,
  /** A step that is possible, but that a writer would hardly mean. */
  unlikely: 80,
  /** A step contradicts what usually follows from an earlier one. */
  unusual: 75,
  /** An unknown precondition. */
  assumed: 55,
  /** An error that needs a second round, a certain timing or a step that nothing leads to, and may well not be meant. */
  remote: 5,
} as const;

export type Grade = keyof typeof WEIGHTS;

/** The grades that are reported. The rest only steer the search. */
export const SEVERITIES: Partial<Record<Grade, Severity>> = {
  error: 'error',
  warning: 'warning',
  doubt: 'note',
  unusual: 'note',
  remote: 'note',
};

/** The cost of a candidate rises with its distance towards `REMOTE`, and is half of that at the distance `HALFWAY`. */
const REMOTE = 100;
const HALFWAY = 2;

/** Costs are whole numbers, so that sums tie exactly. */
export const salienceCost = (distance: number): number => Math.round((REMOTE * distance) / (distance + HALFWAY));

/**
 * The cost of naming a party whom the text leaves out. For a recipient it is below `assumed`, so one is named if that
 * meets a precondition.
 * For an actor it is above, so only a stated rule names one: whoever holds the form need not be the one who files it.
 */
export const namingCost = (salience: number, isActor: boolean): number =>
  (isActor ? 60 : 20) + Math.round(0.3 * salience);

/** "Deflate slowly" points back less sharply than "deflate it", so for an object that is left out, salience counts for less. */
export const omissionCost = (salience: number): number => Math.round(0.6 * salience);

/** A rival that costs less than this much more than the winner could make a reader hesitate. */
export const CLOSE = salienceCost(1);
/** With one this close, readers would disagree. That is a warning, and to hesitate is only a note. */
export const EVEN = salienceCost(0.6);
