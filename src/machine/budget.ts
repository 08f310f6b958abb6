// Time and memory for one piece of work. Every loop whose length the user's text decides calls `spend`, so a limit
// binds lowering and grounding as it does a search, and no function between needs to pass it on.
import { getHeapStatistics } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { LimitReached } from './system.js';

export interface Allowance {
  /** In seconds. */
  readonly timeout: number;
  /** In megabytes, for the whole process. */
  readonly memory: number;
}

export interface Usage {
  readonly states: number;
  readonly megabytes: number;
  readonly seconds: number;
}

/** Unlike other limits, this one says nothing about the specification: with more time or memory it might be decided. */
export class OutOfBudget extends LimitReached {}

const MB = 1024 * 1024;

/** A unit of work is about one term built or one cell copied. The clock is read once for so many. */
const WORK_BETWEEN_CHECKS = 100_000;

/** To measure the memory takes a call to the system, so it is done at most once in so many milliseconds. */
const BETWEEN_MEASURES = 10;

/** Work that never calls `spend` is broken off this many milliseconds late. */
const GRACE = 700;

let current: Budget | undefined;
let unitsLeft = WORK_BETWEEN_CHECKS;

export class Budget {
  states = 0;
  private deadline: number;
  private measured = Number.NEGATIVE_INFINITY;

  /** `started` is on the clock of `performance.now`. */
  constructor(
    private readonly allowance: Allowance,
    private readonly report?: (usage: Usage) => void,
    private readonly started = performance.now(),
  ) {
    this.deadline = started + allowance.timeout * 1000;
  }

  /** Does some synchronous work, or throws `OutOfBudget`. */
  run<Result>(work: () => Result): Result {
    const outer = current;
    current = this;
    try {
      const timeout = Math.ceil(Math.max(0, this.deadline - performance.now())) + GRACE;
      return runInNewContext('work()', { work }, { timeout, displayErrors: false });
    } catch (error) {
      throw (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? this.late() : error;
    } finally {
      current = outer;
    }
  }

  /** Lets some work have only a part of the time that is left. */
  share<Result>(part: number, work: () => Result): Result {
    const [{ deadline }, now] = [this, performance.now()];
    this.deadline = now + (deadline - now) * part;
    try {
      return work();
    } finally {
      this.deadline = deadline;
    }
  }

  checkBudget(): void {
    const now = performance.now();
    if (now > this.deadline) throw this.late();
    if (now < this.measured + BETWEEN_MEASURES) return;
    this.measured = now;
    const { memory } = this.allowance;
    const { used_heap_size: heap, heap_size_limit: heapLimit } = getHeapStatistics();
    const megabytes = process.memoryUsage.rss() / MB;
    if (megabytes > memory) throw new OutOfBudget(`the limit of ${memory} MB of memory was reached`);
    if (heap > 0.7 * heapLimit) throw new OutOfBudget('the memory that Node allows was used up');
    this.report?.({ states: this.states, megabytes, seconds: (now - this.started) / 1000 });
  }

  private late(): OutOfBudget {
    return new OutOfBudget(`the limit of ${this.allowance.timeout} s was reached`);
  }
}

/** Counts some work against the budget in force, if there is one. Throws `OutOfBudget`. */
export function spend(units = 1): void {
  unitsLeft -= units;
  if (unitsLeft > 0) return;
  unitsLeft = WORK_BETWEEN_CHECKS;
  current?.checkBudget();
}

/** Throws `OutOfBudget` now if the budget in force is used up. */
export const look = (): void => spend(WORK_BETWEEN_CHECKS);

/** Counts a new state, for the reports of progress. */
export function countState(): void {
  if (current) current.states++;
}

/** So that one hard question does not leave the rest unasked. `part` is a fraction of the time that is left. */
export const withShare = <Result>(part: number, work: () => Result): Result =>
  current ? current.share(part, work) : work();

export const under = <Result>(budget: Budget | undefined, work: () => Result): Result =>
  budget ? budget.run(work) : work();

/**
 * Runs work outside the budget. It is for reporting a result, which must not be lost because the search used all the
 * time.
 */
export function withoutBudget<Result>(work: () => Result): Result {
  const outer = current;
  current = undefined;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** Does some work, or else gives what `instead` makes of the limit that it met. */
export function orElse<Result>(work: () => Result, instead: (limit: LimitReached) => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    return instead(error);
  }
}
