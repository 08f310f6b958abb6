// Effects run as plain code and ask for each choice. To list every outcome they run again and again, and the choices
// turn over like the wheels of an odometer.
import { spend } from '../budget.js';
import { LimitReached, type Outcome, type Violation } from '../system.js';
import type { Inputs } from './inputs.js';

/** One run of some effects. */
export interface Attempt {
  /** A whole number below `options`, which is at least one. */
  choose(options: number): number;
  /** Whether a free choice for this cell may wait until it is read. */
  readonly defers?: (cell: number) => boolean;
  violations?: Violation[];
}

/** Changes `now` in place. False means that this way of choosing has no outcome. */
export type Run = (now: number[], old: readonly number[], attempt: Attempt) => boolean;

const MOST_DEAD_ENDS = 2_000_000;

export class Odometer implements Attempt {
  violations?: Violation[];
  private readonly wheels: { turns: number; readonly first: number; readonly options: number }[] = [];
  private depth = 0;
  private deadEnds = 0;

  /** `first` gives the option at which each wheel starts. */
  constructor(
    readonly defers?: (cell: number) => boolean,
    private readonly first: (options: number) => number = () => 0,
  ) {}

  choose(options: number): number {
    if (options === 1) return 0;
    const wheel = this.wheels[this.depth] ?? { turns: 0, first: this.first(options), options };
    this.wheels[this.depth++] = wheel;
    return (wheel.first + wheel.turns) % options;
  }

  /** Sets up the next run, if any choice is still untried. */
  advance(succeeded: boolean): boolean {
    this.deadEnds = succeeded ? 0 : this.deadEnds + 1;
    if (this.deadEnds > MOST_DEAD_ENDS)
      throw new LimitReached(`no values that meet a condition were found in ${MOST_DEAD_ENDS} tries`);
    this.violations = undefined;
    this.depth = 0;
    for (let wheel = this.wheels.at(-1); wheel; wheel = this.wheels.at(-1)) {
      if (++wheel.turns < wheel.options) return true;
      this.wheels.pop();
    }
    return false;
  }
}

export interface Effected extends Outcome<number[]> {
  /** The state before, with the inputs that the effects read. */
  readonly from: readonly number[];
}

/** Every way in which some effects can end. */
export function* outcomesOf(
  run: Run,
  before: readonly number[],
  inputs: Inputs,
  odometer: Odometer,
): Generator<Effected> {
  for (let more = true; more; ) {
    spend(before.length);
    const [state, from] = [before.slice(), odometer.defers ? before.slice() : before];
    let succeeded: boolean;
    inputs.attempt = odometer;
    try {
      succeeded = run(state, from, odometer);
    } finally {
      inputs.attempt = undefined;
    }
    if (succeeded) yield { state, from, violations: odometer.violations };
    more = odometer.advance(succeeded);
  }
}
