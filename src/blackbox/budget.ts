import { LimitReached } from '../machine/system.js';

/** Bounds work by counting it, so that a verdict is the same on every machine. A unit is about one step of a search. */
export class Budget {
  constructor(private left = Infinity) {}

  spend(units: number): void {
    this.left -= units;
    if (this.left < 0) throw new LimitReached('the limit on the states of a black box was reached');
  }

  /** Does a piece of work on an allowance of its own, and gives undefined if that runs out. */
  attempt<Result>(units: number, work: () => Result): Result | undefined {
    const before = this.left;
    this.left = units;
    try {
      return work();
    } catch (error) {
      if (error instanceof LimitReached) return undefined;
      throw error;
    } finally {
      this.left = before;
    }
  }
}
