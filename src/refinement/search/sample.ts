// Random runs, where there are too many states to visit. fast-check draws the runs and shrinks those that fail.
import fc from 'fast-check';
import { type Action, LimitReached } from '../../machine/system.js';
import type { StatePair } from '../obligations.js';
import { take } from '../side.js';
import type { Search } from './exhaust.js';
import { subjectOf, type VerdictSubject } from './results.js';

export interface Effort {
  readonly samples: number;
  /** The longest run. */
  readonly steps: number;
  readonly seed: number;
  readonly seconds: number;
}

/** An action is named, and not picked from those enabled, so that it stays the same when an earlier one is shrunk away. */
interface Burst {
  readonly name: number;
  readonly args: number;
  readonly outcome: number;
  /** A uniform walk seldom gets far from its start, and faults lie at the far ends of counters. */
  readonly times: number;
}

interface Plan {
  readonly start: readonly number[];
  readonly bursts: readonly Burst[];
}

const LISTED_STARTS = 1000;
const START_CHOICES = 64;

const plans = (actions: number, steps: number): fc.Arbitrary<Plan> => {
  const choice = fc.noBias(fc.nat(2 ** 20));
  const times = fc.oneof(
    { withCrossShrink: true },
    { weight: 24, arbitrary: fc.constant(1) },
    { weight: 6, arbitrary: fc.integer({ min: 1, max: 8 }) },
    { weight: 1, arbitrary: fc.integer({ min: 1, max: steps }) },
  );
  const burst = fc.record({ name: fc.nat(Math.max(0, actions - 1)), args: choice, outcome: choice, times });
  return fc.record({
    bursts: fc.array(burst, { maxLength: steps, size: 'max' }),
    start: fc.array(choice, { maxLength: START_CHOICES, size: 'max' }),
  });
};

const nth = <T>(items: readonly T[], choice: number): T | undefined => items[choice % items.length];

/** The action that a burst names, or else the next in line that is enabled. */
function chosen(enabled: readonly Action[], names: readonly string[], { name, args }: Burst): Action | undefined {
  const inLine = [...names.slice(name), ...names.slice(0, name)];
  const first = inLine.find((one) => enabled.some((action) => action.name === one));
  return nth(
    enabled.filter((action) => action.name === first),
    args,
  );
}

/** Gives the number of runs that were made. */
export function sample({ concrete, obligations, results }: Search, { samples, steps, seed, seconds }: Effort): number {
  const { system } = concrete;
  const actions = [...new Set([...concrete.actions, ...concrete.bookkeeping])];
  const deadline = performance.now() + seconds * 1000;
  const listed = system.sample ? [] : take(system.initial(), LISTED_STARTS);

  function begin(choices: readonly number[]): unknown[] {
    let used = 0;
    const random = (below: number): number => (choices[used++ % choices.length] ?? 0) % below;
    const state = system.sample ? system.sample(random) : listed[random(listed.length)];
    return state === undefined ? [] : [state];
  }

  /** Gives the subjects that fail on the way. */
  function walk({ start, bursts }: Plan): Set<VerdictSubject> {
    const failed = new Set<VerdictSubject>();
    const goesOn = (pair: StatePair): boolean => {
      results.record(pair);
      for (const { of } of pair.failures) failed.add(subjectOf(pair, of));
      return pair.belief !== undefined && !pair.culprit && pair.depth < steps && performance.now() < deadline;
    };
    let subject: VerdictSubject = 'initial';
    try {
      let [pair] = obligations.starts(() => begin(start));
      if (!pair || !goesOn(pair)) return failed;
      for (const burst of bursts)
        for (let i = 0; i < burst.times; i++) {
          const action = chosen(system.enabled(pair.state), actions, burst);
          if (!action) return failed;
          subject = `action ${action.name}`;
          const next: StatePair | undefined = nth(obligations.steps(pair, action), burst.outcome);
          if (next && !goesOn(next)) return failed;
          pair = next ?? pair;
          if (!next || next.refused) break;
        }
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      results.limits.set(subject, error.message);
    }
    return failed;
  }

  // Each round finds one more subject that fails, and shrinks its run. The shortest failure that is seen is the one kept.
  const settled = new Set(results.witnesses.keys());
  let runs = 0;
  for (let round = 0; runs < samples && performance.now() < deadline; round++) {
    let target: VerdictSubject | undefined;
    const passes = (plan: Plan): boolean => {
      if (performance.now() > deadline) return true;
      const failed = walk(plan);
      if (!target) runs++;
      target ??= [...failed].find((subject) => !settled.has(subject));
      return !target || !failed.has(target);
    };
    const property = fc.property(plans(actions.length, steps), passes);
    const { errorInstance, failed } = fc.check(property, { seed: seed + round, numRuns: samples - runs });
    if (failed && !target) throw errorInstance;
    if (target) settled.add(target);
  }
  return runs;
}
