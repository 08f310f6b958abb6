// Searches the parts of a model in turn, and puts together what they show about the whole.

import { orElse, withShare } from '../budget.js';
import { checker } from '../concrete/model.js';
import type { MachineSystem, State } from '../evaluate.js';
import { type Exploration, explore, type Failure, type Found, type Limits } from '../search/explore.js';
import { seeded } from '../search/random.js';
import { play } from '../search/simulate.js';
import type { Action, System } from '../system.js';
import type { Path } from '../verdict.js';
import { Part } from './part.js';
import { planOf, type Task, wholeFlow } from './plan.js';
import { realise } from './realise.js';
import { withSamples } from './sampling.js';
import { exact, type PartSystem, reduced, SPLIT } from './systems.js';

export interface Answer {
  /** In all the parts that it rests on. */
  readonly states: number;
  /** Why some part was not searched to its end. */
  readonly limit?: string;
  /** A run of the whole model. */
  readonly failure?: Failure<State>;
  readonly isShortest?: boolean;
}

export interface Survey {
  /** About the invariants and preconditions of this name, or with none about them all. */
  broken(name?: string): Answer;
  /** Its failure has no violations. */
  deadlock(): Answer;
  /** `taken` has one of each action that some run takes, without its arguments. */
  steps(): Answer & { readonly taken: readonly Action[] };
}

interface Searched extends Exploration<State> {
  readonly task: Task;
  /** There is none if time ran out before it was built. */
  readonly system?: PartSystem;
}

const AT_FIRST = 3000;

/** Once something has failed, the other verdicts are not worth a long wait. */
const AFTER_A_FAILURE = 500_000;

/** A reduced search settles a verdict. A full one, of up to this many states, then looks for the shortest story. */
const FOR_THE_SHORTEST = 20_000;

/** How many random runs, of how many steps, try to make a deadlock of one part into a deadlock of the whole. */
const [ENDINGS_TRIED, LONGEST_ENDING] = [10, 2000];

const namesIn = ({ checks }: Task): Set<string | undefined> => new Set([...checks].map(({ name }) => name));

/** Nothing more can be learnt from a part once everything that it asks about has failed. */
function isAnswered(task: Task): (found: Found<unknown>) => boolean {
  const names = [...namesIn(task)];
  return ({ failures }) => !task.isAboutFlow && failures.size > 0 && names.every((name) => failures.has(name));
}

/** Each part is built once, however often it is searched. */
const built = new WeakMap<Task, ReturnType<typeof reduced>>();

function search({ model }: MachineSystem, task: Task, states: number, goal = isAnswered(task)): Searched {
  function work(): Searched {
    const { system, reduce } = built.get(task) ?? reduced(new Part(model, task, task.cone));
    built.set(task, { system, reduce });
    const found = explore(system, { states, goal }, reduce);
    return { ...found, task, system, isReduced: found.isReduced || found.taken.some(({ name }) => name === SPLIT) };
  }
  return orElse(work, ({ message }) => ({
    task,
    states: 0,
    failures: new Map(),
    taken: [],
    isReduced: false,
    limit: message,
  }));
}

/** A later search of a part replaces an earlier one, but keeps what that had found. */
function merged(earlier: Searched | undefined, later: Searched): Searched {
  if (!earlier) return later;
  const isKnown = earlier.failures.size > later.failures.size || (earlier.deadlock && !later.deadlock);
  return {
    ...later,
    system: later.system ?? earlier.system,
    states: Math.max(earlier.states, later.states),
    taken: [...earlier.taken, ...later.taken],
    failures: new Map([...earlier.failures, ...later.failures]),
    deadlock: later.deadlock ?? earlier.deadlock,
    isReduced: later.isReduced || Boolean(isKnown),
  };
}

/**
 * Most parts are small, so all are first searched a little. Those that are left get some random runs, and then equal
 * shares of the time.
 */
function searchAll(whole: MachineSystem, tasks: readonly Task[], most: number): Searched[] {
  const results: Searched[] = [];
  const isOpen = (found: Searched): boolean =>
    found.limit !== undefined && found.limit !== found.bound && !isAnswered(found.task)(found);
  function revisit(work: (earlier: Searched) => Searched, part: number): void {
    const places = [...results.keys()].filter((i) => isOpen(results[i] as Searched));
    for (const [done, i] of places.entries())
      results[i] = withShare(part / (places.length - done), () => work(results[i] as Searched));
  }
  for (const task of tasks) results.push(search(whole, task, Math.min(most, AT_FIRST)));
  revisit(
    (found) =>
      orElse(
        () => ({ ...found, ...(found.system && withSamples(found.system, found)) }),
        () => found,
      ),
    1 / 4,
  );
  if (most > AT_FIRST)
    revisit((earlier) => {
      const states = results.some(({ failures }) => failures.size > 0) ? Math.min(most, AFTER_A_FAILURE) : most;
      const found = search(whole, earlier.task, states);
      const isCutShort = states < most && found.states > states;
      return merged(earlier, isCutShort ? { ...found, limit: `${found.limit}, since another verdict fails` } : found);
    }, 1);
  return results;
}

function summaryOf(parts: readonly Searched[]): Answer {
  const limit = parts.find((part) => part.limit)?.limit;
  return { states: parts.reduce((sum, { states }) => sum + states, 0), ...(limit && { limit }) };
}

type Counterexample = Required<Pick<Answer, 'failure' | 'isShortest'>>;

/** The shortest failure that a part is known to have, as a run of the whole. */
function counterexampleOf(
  found: Searched,
  failureIn: (found: Found<State>) => Failure<State> | undefined,
  most: number,
): Counterexample | undefined {
  const failure = failureIn(found);
  if (!failure || !found.system) return undefined;
  const system = exact(found.system.part);
  const goal = (so: Found<unknown>): boolean => failureIn(so as Found<State>) !== undefined;
  const states = Math.min(most, FOR_THE_SHORTEST);
  const best = found.isReduced ? failureIn(withShare(1 / 4, () => explore(system, { states, goal }))) : undefined;
  const path = best ? realise(system, best.path) : realise(found.system, failure.path);
  const last = path.steps.at(-1);
  // The words come from the whole run, in which no cell is blank for being dead.
  const broken = last?.violation ? [last.violation] : checker(system.part.model.invariants)(last?.state ?? path.start);
  const violations = (best ?? failure).violations.map((one) => broken.find(({ name }) => name === one.name) ?? one);
  return { failure: { path, violations }, isShortest: best !== undefined || !found.isReduced };
}

/** A part is stuck for good, but that is a deadlock only if all the rest can stop too. */
function toTheEnd(whole: MachineSystem, { start, steps }: Path<State>): Path<State> | undefined {
  const unchecked: System<State> = {
    ...whole,
    broken: undefined,
    sampleStep(...args) {
      const outcome = whole.sampleStep?.(...args);
      return outcome && { state: outcome.state };
    },
  };
  for (let attempt = 0; attempt < ENDINGS_TRIED; attempt++) {
    const longer = [...steps];
    if (play(unchecked, steps.at(-1)?.state ?? start, seeded(1, attempt), LONGEST_ENDING, longer).ending === 'stuck')
      return { start, steps: longer };
  }
  return undefined;
}

const stuckIn = ({ deadlock: path }: Found<State>): Failure<State> | undefined => path && { path, violations: [] };

function deadlockOf(whole: MachineSystem, flows: readonly Searched[], most: number): Answer {
  const stuck = flows.find(({ deadlock }) => deadlock);
  if (!stuck?.deadlock || !stuck.system) return summaryOf(flows);
  const task = wholeFlow(whole.model);
  const story =
    stuck.task.cone.moves.size === task.cone.moves.size ? counterexampleOf(stuck, stuckIn, most) : undefined;
  const { start, steps } = story?.failure.path ?? { steps: [] };
  if (start && !whole.finished?.(steps.at(-1)?.state ?? start)) return { ...summaryOf(flows), ...story };
  const path = toTheEnd(whole, realise(stuck.system, stuck.deadlock));
  const states = path ? Math.min(most, FOR_THE_SHORTEST) : most;
  const found = withShare(1 / 2, () => search(whole, task, states, ({ deadlock }) => deadlock !== undefined));
  return {
    ...summaryOf([found]),
    ...(counterexampleOf(found, stuckIn, most) ?? (path && { failure: { path, violations: [] } })),
  };
}

export function surveyOf(
  whole: MachineSystem,
  limits: Limits & { readonly forTheShortest?: number },
  plan = planOf,
): Survey {
  const { states: most, forTheShortest = FOR_THE_SHORTEST } = limits;
  const parts = withShare(0.9, () => searchAll(whole, plan(whole.model), most));
  const flows = parts.filter(({ task }) => task.isAboutFlow);
  const stories = new Map<Failure<State> | undefined, Counterexample | undefined>();

  /** A failure that counts under two names is told once. */
  function toldIn(part: Searched, name?: string): Counterexample[] {
    const failure = part.failures.get(name);
    if (!stories.has(failure))
      stories.set(
        failure,
        counterexampleOf(part, ({ failures }) => failures.get(name), Math.min(most, forTheShortest)),
      );
    const story = stories.get(failure);
    return story ? [story] : [];
  }

  return {
    broken(name) {
      const own = parts.filter(({ task }) => (name === undefined ? task.checks.size > 0 : namesIn(task).has(name)));
      const told = own.flatMap((part) => toldIn(part, name));
      const [best] = told.toSorted((a, b) => a.failure.path.steps.length - b.failure.path.steps.length);
      const isShortest =
        told.every((one) => one.isShortest) && own.every(({ limit, failures }) => !limit || failures.has(name));
      // With nothing to check, it holds of whatever states there are.
      const summary = own.length > 0 ? summaryOf(own) : { states: summaryOf(flows).states };
      // What lies past a bound of the lowering was never written out, and may have checks of its own.
      const limit = summary.limit ?? flows.find(({ bound }) => bound)?.bound;
      return { ...summary, limit, ...(best && { failure: best.failure, isShortest }) };
    },
    deadlock: () => deadlockOf(whole, flows, most),
    steps: () => ({
      ...summaryOf(flows),
      taken: parts.flatMap(({ taken }) => taken).filter(({ name }) => name !== SPLIT),
    }),
  };
}
