// The abstract side as it follows a concrete run. A mapping need not say where a process is, or define every variable,
// so what is followed is the set of abstract states that fit the run so far: the subset construction, built on demand.
import type { State } from '../../machine/concrete/layout.js';
import {
  type Action,
  LimitReached,
  type Observation,
  type Outcome,
  type System,
  type Violation,
} from '../../machine/system.js';
import { keyOf, numbersIn, pickVariables } from '../data.js';
import type { MethodCall, Side } from '../side.js';
import { type Restate, restater } from './restate.js';
import { type Widen, widener } from './widen.js';

/** The abstract states that fit the concrete run so far. */
export interface BeliefState {
  readonly id: number;
  readonly states: readonly unknown[];
  /** Those of them that the last visible action led to, before any silent one. */
  readonly roots: readonly unknown[];
  /** The invariants that are false, if some are in every one of its states. */
  readonly broken: readonly Violation[];
}

/** One way for the abstract side to go on, as the mapping can see it. */
export interface Successor {
  readonly image: Observation;
  readonly belief: BeliefState;
  /** What the step breaks, if it breaks something however it is taken. */
  readonly violations: readonly Violation[];
}

export interface Successors {
  /** The one with the image that was asked for. */
  readonly match: Successor | undefined;
  /** If there is no such one, those that there are. */
  readonly others: readonly Successor[];
}

const MOST_STATES = 100_000;

/** One side may take fewer arguments than the other. */
const agree = (own: Action, { name, args, positions }: MethodCall): boolean =>
  own.name === name && args.every((arg, i) => (own.args[positions?.[i] ?? i] ?? arg) === arg);

const inEvery = (all: readonly (readonly Violation[] | undefined)[]): readonly Violation[] =>
  all.every((one) => one?.length) ? (all[0] ?? []) : [];

function checkStateLimit(count: number): void {
  if (count > MOST_STATES) throw new LimitReached(`more than ${MOST_STATES} abstract states fit one run`);
}

export class Follower {
  private readonly beliefs = new Map<string, BeliefState>();
  private readonly known = new Map<string, ReadonlyMap<string, Successor>>();
  private readonly widen: Widen;
  private readonly restate: Restate | undefined;

  constructor(
    private readonly side: Side,
    private readonly compared: readonly string[],
    /** The actions that may happen unseen. */
    private readonly silent: readonly string[],
  ) {
    const { machine, bounds } = side;
    this.widen = widener(side);
    const determined = machine?.variables.every(({ name, role }) => role !== 'state' || compared.includes(name));
    this.restate = machine && determined ? restater(machine, bounds) : undefined;
  }

  start(image: Observation): Successors {
    return this.options('', image, [], function* (system) {
      for (const state of system.initial()) yield { state };
    });
  }

  follow(from: BeliefState, action: MethodCall, image: Observation): Successors {
    return this.options(
      JSON.stringify([from.id, action.name, action.args, action.positions, action.told]),
      image,
      action.args,
      (system) =>
        this.statesFor(from, action).flatMap((state) =>
          system.enabled(state).flatMap((own) => (agree(own, action) ? system.step(state, own) : [])),
        ),
    );
  }

  /** The visible actions that it can take in some state of a belief. */
  allowed({ states }: BeliefState): Action[] {
    return states.flatMap((state) => this.possible(state)).filter(({ name }) => !this.silent.includes(name));
  }

  /** Whether, in every state of a belief, it has not finished and has a step to take. */
  mustGoOn({ states }: BeliefState): boolean {
    return states.every((state) => !this.side.system.finished?.(state) && this.possible(state).length > 0);
  }

  /**
   * After a failure: the abstract state that the concrete one maps to, reachable or not, so that the search can go on.
   * Undefined if the mapping does not determine it.
   */
  assume(near: BeliefState, image: Observation): BeliefState | undefined {
    const states = near.states.flatMap((state) => (this.restate ? [this.restate(state as State, image)] : []));
    return states.length > 0 && keyOf(this.imageOf(states[0])) === keyOf(image)
      ? this.closeUnderSilent(states)
      : undefined;
  }

  /**
   * If a call gives an input, such as an amount, the silent tests since the last visible action are made again with it.
   */
  private statesFor(belief: BeliefState, action: MethodCall): readonly unknown[] {
    const { tell } = this.side;
    return action.told && tell
      ? this.closeUnderSilent(belief.roots.map((state) => tell(state, action))).states
      : belief.states;
  }

  private possible(state: unknown): Action[] {
    const { system } = this.side;
    return system.enabled(state).filter((action) => system.step(state, action).length > 0);
  }

  private imageOf(state: unknown): Observation {
    return this.compared.length > 0 ? pickVariables(this.side.system.observe(state), this.compared) : {};
  }

  private options(
    question: string,
    image: Observation,
    args: Action['args'],
    outcomesIn: (system: System) => Iterable<Outcome<unknown>>,
  ): Successors {
    const wanted = keyOf(image);
    let options = this.known.get(question) ?? this.groupByImage(outcomesIn(this.side.system));
    this.known.set(question, options);
    const wider = options.has(wanted) ? undefined : this.widen([...numbersIn(args), ...numbersIn(image)]);
    if (wider) options = this.groupByImage(outcomesIn(wider));
    const match = options.get(wanted);
    return { match, others: match ? [] : [...options.values()] };
  }

  private groupByImage(outcomes: Iterable<Outcome<unknown>>): Map<string, Successor> {
    const groups = new Map<string, { image: Observation; outcomes: Outcome<unknown>[] }>();
    let count = 0;
    for (const outcome of outcomes) {
      checkStateLimit(++count);
      const image = this.imageOf(outcome.state);
      const key = keyOf(image);
      if (!groups.get(key)?.outcomes.push(outcome)) groups.set(key, { image, outcomes: [outcome] });
    }
    return new Map(
      [...groups].map(([key, { image, outcomes }]) => {
        const belief = this.closeUnderSilent(outcomes.map(({ state }) => state));
        return [key, { image, belief, violations: inEvery(outcomes.map(({ violations }) => violations)) }];
      }),
    );
  }

  /** Closes a set of states under the silent actions, which must leave what is compared alone. */
  private closeUnderSilent(given: readonly unknown[]): BeliefState {
    const { system } = this.side;
    const found = new Map(given.map((state) => [system.key(state), state]));
    const image = this.silent.length > 0 ? keyOf(this.imageOf(given[0])) : undefined;
    for (const state of image === undefined ? [] : found.values()) {
      checkStateLimit(found.size);
      for (const action of system.enabled(state).filter(({ name }) => this.silent.includes(name)))
        for (const { state: next } of system.step(state, action))
          if (keyOf(this.imageOf(next)) === image) found.set(system.key(next), next);
    }
    const key = JSON.stringify((this.side.tell ? given.map((state) => system.key(state)) : [...found.keys()]).sort());
    const states = [...found.values()];
    const belief = this.beliefs.get(key) ?? {
      id: this.beliefs.size,
      states,
      roots: given,
      broken: inEvery(states.map((state) => system.broken?.(state))),
    };
    this.beliefs.set(key, belief);
    return belief;
  }
}
