// Effort is counted in simulated statements and not in seconds, so that a text gets the same answer everywhere.

/** A short text may be simulated some hundreds of times. */
const LEAST_STEPS = 6000;
/** However long a text is, it may be simulated this often. */
const LEAST_PASSES = 16;
/** Looking at a nogood takes far less time than simulating a statement. */
const NOGOODS_PER_STEP = 50;

export const defaultBudget = (statements: number): number => Math.max(LEAST_STEPS, LEAST_PASSES * statements);

export class Budget {
  spent = 0;

  constructor(private readonly steps: number) {}

  get isLeft(): boolean {
    return this.spent < this.steps;
  }

  /**
   * The exact search may spend half. The other half is for improving a reading that it could not prove the cheapest.
   */
  get isHalfLeft(): boolean {
    return this.spent < this.steps / 2;
  }

  /** Even a simulation of nothing is a step. */
  simulated(statements: number): void {
    this.spent += Math.max(1, statements);
  }

  weighed(nogoods: number): boolean {
    this.spent += nogoods / NOGOODS_PER_STEP;
    return this.isHalfLeft;
  }
}
