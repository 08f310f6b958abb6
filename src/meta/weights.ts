// What a reading pays for. The cheapest reading wins.
import type { Severity } from '../source/finding.js';

export const WEIGHTS = {
  error: 2000,
  warning: 1000,
  /** The text describes a reaction to something that none of its steps does. */
  unraised: 150,
  /** A constraint that is not known to be met. It is dearer than naming an actor, so that it can name one. */
  unproven: 95,
  note: 90,
  /** A step presumes what is known to be false. */
  unlikely: 80,
  /** A step contradicts what usually follows from an earlier one. */
  unusual: 65,
  /** Giving a name to an actor whom the text leaves out. It is dearer than an assumption: to hold a thing is not to act. */
  namedActor: 60,
  /** An unknown precondition, or another slight doubt. */
  assumed: 55,
  /** Giving a name to any other party that the text leaves out. */
  namedParty: 20,
  /** What the least salient candidate approaches. */
  remote: 100,
} as const;

export type Gravity = Exclude<keyof typeof WEIGHTS, 'namedActor' | 'namedParty' | 'remote'>;

/** The gravities that are reported. The rest only steer the search. */
export const SEVERITIES: Partial<Record<Gravity, Severity>> = {
  error: 'error',
  warning: 'warning',
  note: 'note',
  unusual: 'note',
};

/** The distance in salience that costs half of `remote`. */
const HALFWAY = 2;

/** Costs are whole numbers, so that sums tie exactly. */
export const salienceCost = (distance: number): number =>
  Math.round((WEIGHTS.remote * distance) / (distance + HALFWAY));

/** A rival that costs less than this much more than the winner could make a reader hesitate. */
export const CLOSE = salienceCost(1);
