// Random runs, with the constraints checked at every step.
import { type Action, LimitReached, type Outcome, type System, type Violation } from '../system.js';
import type { Path } from '../verdict.js';
import { type Random, seeded } from './random.js';

export interface Sampling {
  readonly seed: number;
  readonly samples: number;
  /** The most in one run. */
  readonly steps: number;
}

/** A run has `finished`, is `stuck`, was `stopped` at the limit of steps, has `failed`, or met a `limit` of the system. */
export type Ending = 'finished' | 'stuck' | 'stopped' | 'failed' | 'limit';

interface Played {
  readonly ending: Ending;
  readonly steps: number;
  /** What failed, or which limit was met. */
  readonly reasons: readonly Violation[];
}

export interface Simulation<State> {
  /** How many runs ended in each way. It stops at the first that fails. */
  readonly endings: Readonly<Record<Ending, number>>;
  readonly steps: number;
  /** The run most worth reading: one that failed, else one that met a limit or got stuck, else the first. */
  readonly shown: Played & { readonly path: Path<State> };
}

/** Without `sample`, one of the first so many initial states. */
const FIRST_STARTS = 10_000;

export function someStart<State>(system: System<State>, random: Random): State | undefined {
  if (system.sample) return system.sample(random);
  const starts: State[] = [];
  for (const state of system.initial()) if (starts.push(state) >= FIRST_STARTS) break;
  return starts[random(starts.length)];
}

function someOutcome<State>(
  system: System<State>,
  state: State,
  action: Action,
  random: Random,
): Outcome<State> | undefined {
  if (system.sampleStep) return system.sampleStep(state, action, random);
  const outcomes = system.step(state, action);
  return outcomes[outcomes.length > 1 ? random(outcomes.length) : 0];
}

/** One random run. `told` is given its steps. */
export function play<State>(
  system: System<State>,
  start: State,
  random: Random,
  most: number,
  told?: Path<State>['steps'][number][],
): Played {
  let state = start;
  let steps = 0;
  const end = (ending: Ending, reasons: readonly Violation[] = []): Played => ({ ending, steps, reasons });
  try {
    for (let violations = system.broken?.(state); !violations?.length; steps++) {
      let actions = system.enabled(state);
      let action: Action | undefined;
      let outcome: Outcome<State> | undefined;
      while (!outcome) {
        if (action) actions = actions.toSpliced(actions.indexOf(action), 1);
        action = actions[random(actions.length)];
        if (!action) return end(system.finished?.(state) ? 'finished' : 'stuck');
        outcome = someOutcome(system, state, action, random);
      }
      if (steps === most) return end('stopped');
      state = outcome.state;
      told?.push({ action: action as Action, state });
      violations = outcome.violations?.length ? outcome.violations : system.broken?.(state);
      if (violations?.length) return { ending: 'failed', steps: steps + 1, reasons: violations };
    }
    return end('failed', system.broken?.(state));
  } catch (error) {
    if (error instanceof LimitReached) return end('limit', [{ message: error.message }]);
    throw error;
  }
}

const INTEREST: readonly Ending[] = ['stuck', 'limit', 'failed'];

/** Nothing if there is no initial state. Runs are not kept: the one to show is run again from its seed. */
export function simulate<State>(
  system: System<State>,
  { seed, samples, steps: most }: Sampling,
): Simulation<State> | undefined {
  const endings = { finished: 0, stuck: 0, stopped: 0, failed: 0, limit: 0 };
  let steps = 0;
  let best = { sample: 0, interest: -1 };
  for (let sample = 0; sample < samples && endings.failed === 0; sample++) {
    const random = seeded(seed, sample);
    const start = someStart(system, random);
    if (start === undefined) return undefined;
    const run = play(system, start, random, most);
    endings[run.ending]++;
    steps += run.steps;
    const interest = INTEREST.indexOf(run.ending);
    if (interest > best.interest) best = { sample, interest };
  }
  const random = seeded(seed, best.sample);
  const path = { start: someStart(system, random) as State, steps: [] };
  return { endings, steps, shown: { ...play(system, path.start, random, most, path.steps), path } };
}
