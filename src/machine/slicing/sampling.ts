// A part too large to search can still show a fault, or that a step is taken. Random runs get far from the start,
// where a search that is breadth first never does.
import type { State } from '../concrete/layout.js';
import type { Exploration } from '../search/explore.js';
import { seeded } from '../search/random.js';
import { play } from '../search/simulate.js';
import { type Action, actionKey, type System } from '../system.js';
import type { Path } from '../verdict.js';

const [RUNS, LONGEST_RUN, STARTS] = [300, 1000, 100];

/** For all runs together. A system that never ends would otherwise spend more on samples than on its search. */
const MOST_STEPS = 40_000;

/** What a search found, and whatever else some random runs find. They stop when the budget does. */
export function withSamples(system: System<State>, found: Exploration<State>): Exploration<State> {
  const taken = new Map<string | number, Action>(found.taken.map((action) => [actionKey(action), action]));
  const failures = new Map(found.failures);
  let { deadlock } = found;
  const starts: State[] = [];
  for (const state of system.initial()) if (starts.push(state) === STARTS) break;
  for (let run = 0, left = MOST_STEPS; run < RUNS && left > 0 && starts.length > 0; run++) {
    const random = seeded(1, run);
    const [start, steps] = [starts[random(starts.length)] as State, [] as Path<State>['steps'][number][]];
    const { ending, reasons } = play(system, start, random, LONGEST_RUN, steps);
    left -= steps.length;
    for (const { action } of steps) taken.set(actionKey(action), action);
    if (ending === 'limit') break;
    if (ending === 'stuck') deadlock ??= { start, steps };
    for (const violation of ending === 'failed' ? reasons : []) {
      const last = steps.at(-1);
      const isOfStep = last && !system.broken?.(last.state).some(({ name }) => name === violation.name);
      const path = { start, steps: isOfStep ? steps.with(-1, { ...last, violation }) : steps };
      for (const name of [undefined, violation.name])
        if (!failures.has(name)) failures.set(name, { path, violations: [violation] });
    }
  }
  const isNews = failures.size > found.failures.size || deadlock !== found.deadlock;
  return { ...found, taken: [...taken.values()], failures, deadlock, isReduced: found.isReduced || isNews };
}
