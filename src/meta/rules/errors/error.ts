import type { Visit } from '../../simulator/run.js';
import type { Simulation, Violation } from '../rule.js';

export interface StepError extends Violation {
  /** When the latest of the facts that it rests on came to be so. */
  readonly causedAt?: number;
}

/** Finds the errors of one kind in one visit. */
export type ErrorCheck = (visit: Visit, simulation: Simulation) => StepError[];
