// What refinement asks of a start and of one step: Abadi and Lamport's commuting diagram, with Event-B's rule on guards.
import { type Action, type Observation, showAction, type Violation } from '../machine/system.js';
import { InputError } from '../source/finding.js';
import type { BeliefState, Follower, Successor } from './abstract/follower.js';
import { differences, showValues } from './data.js';
import type { StateMapping } from './mapping/state.js';
import { listed } from './names.js';
import { Fault, type Move, type Reason, type Side } from './side.js';

/** The end of a concrete run, beside what it means to the abstract side. */
export interface StatePair {
  readonly before?: StatePair;
  readonly action?: Action;
  readonly refused?: boolean;
  readonly depth: number;
  /** There is none after a throw or a hang. */
  readonly state?: unknown;
  readonly image?: Observation;
  /** There is none where the abstract side has lost track or its scope is used up, and so the run ends. */
  readonly belief?: BeliefState;
  readonly failures: readonly Failure[];
  /** The first action of the run to fail, or `initial`. What goes wrong after that may be its fault. */
  readonly culprit?: string;
}

export interface Failure {
  /** Of the last action, or of the start if there is none; or of the invariants. */
  readonly of: 'step' | 'invariants';
  readonly reasons: readonly Reason[];
  /** The states that the abstract side would have allowed. */
  readonly expected?: readonly Observation[];
}

type RunPosition = Pick<StatePair, 'before' | 'action' | 'depth'>;
type Judgement = {
  readonly belief?: BeliefState;
  readonly failure?: Failure;
  readonly violations?: readonly Violation[];
};

const MOST_EXPECTED = 3;

const from = (side: Reason['side'], violations: readonly Violation[] = []): Reason[] =>
  violations.map((violation) => ({ ...violation, side }));

const stepFailure = (...reasons: Reason[]): Failure => ({ of: 'step', reasons });

/** The options that are nearest to the image come first. */
function mismatch(
  image: Observation,
  options: readonly Successor[],
  words: [string, string],
  action?: Action,
): Failure {
  const distance = (other: Observation): number => differences(image, other).length;
  const nearest = options.map((option) => option.image).sort((a, b) => distance(a) - distance(b));
  const expected = nearest.slice(0, MOST_EXPECTED);
  const names = [...new Set(expected.flatMap((other) => differences(image, other)))];
  const choices = [...expected.map((other) => showValues(other, names)), ...(nearest[MOST_EXPECTED] ? ['others'] : [])];
  const message = `${words[0]} ${showValues(image, names)}, but ${words[1]} ${choices.join('; or ')}`;
  return { ...stepFailure({ message, side: 'concrete', span: action?.span }), expected };
}

export class Obligations {
  constructor(
    private readonly abstract: Side,
    private readonly concrete: Side,
    private readonly follower: Follower,
    private readonly mapping: StateMapping,
    private readonly namesakes: ReadonlyMap<string, string>,
  ) {}

  /** `begin` gives concrete initial states. */
  *starts(begin: () => Iterable<unknown>): Generator<StatePair> {
    yield* this.catchFaults({ depth: 0 }, this.startPairs(begin));
  }

  steps(before: StatePair, action: Action): StatePair[] {
    const place = { before, action, depth: before.depth + 1 };
    return [...this.catchFaults(place, this.stepPairs(place))];
  }

  key({ state, belief }: StatePair): string {
    return `${belief?.id} ${this.concrete.system.key(state)}`;
  }

  private *startPairs(begin: () => Iterable<unknown>): Generator<StatePair> {
    for (const state of begin())
      yield this.pairWithAbstract({ depth: 0 }, { state }, (image) => this.judgeStart(image));
  }

  private *stepPairs(place: Required<RunPosition>): Generator<StatePair> {
    for (const move of this.concrete.system.step(place.before.state, place.action))
      yield this.pairWithAbstract(place, move, (image) => this.judgeStep(place, move, image));
  }

  private *catchFaults(place: RunPosition, pairs: Iterable<StatePair>): Generator<StatePair> {
    try {
      yield* pairs;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      yield { ...place, failures: [stepFailure(error.reason)] };
    }
  }

  private pairWithAbstract(
    place: RunPosition,
    move: Move<unknown>,
    judge: (image: Observation) => Judgement,
  ): StatePair {
    const { system } = this.concrete;
    const { state, refused } = move;
    let image: Observation;
    try {
      image = this.mapping.image(this.mapping.compared.length > 0 ? system.observe(state) : {});
    } catch (error) {
      // A mapping with no value in the initial state is bad input. In a later state, it is a failure of the step.
      if (!(error instanceof InputError && place.before)) throw error;
      return {
        ...place,
        state,
        failures: [stepFailure({ message: `the mapping has no value after it: ${error.message}` })],
      };
    }
    const { belief, failure, violations } = judge(image);
    const reasons = [
      ...from('concrete', [...(move.violations ?? []), ...(system.broken?.(state) ?? [])]),
      ...from('abstract', [...(violations ?? []), ...(belief?.broken ?? [])]),
    ];
    const failures = failure ? [failure] : [];
    if (reasons.length > 0) failures.push({ of: 'invariants', reasons });
    const culprit = place.before?.culprit ?? (failure && (place.action?.name ?? 'initial'));
    return { ...place, state, refused, image, belief, failures, culprit };
  }

  private judgeStart(image: Observation): Judgement {
    const { match, others } = this.follower.start(image);
    if (match) return match;
    if (!others[0]) return { failure: stepFailure({ message: 'the abstract side has no initial state' }) };
    const failure = mismatch(image, others, ['it starts with', 'the abstract side starts with']);
    return { failure, belief: this.follower.assume(others[0].belief, image) };
  }

  private judgeStep(
    { before, action }: Required<RunPosition>,
    { refused, isIdle }: Move<unknown>,
    image: Observation,
  ): Judgement {
    const [belief, earlier] = [before.belief as BeliefState, before.image as Observation];
    const failing = (failure: Failure): Judgement => ({ failure, belief: this.follower.assume(belief, image) });
    // A method such as `shipCost` is paired with `ship` only by a guess, so it counts as that step only when it changes
    // a field.
    const isAsking = isIdle && this.concrete.likely?.has(action.name);
    const name = refused || isAsking ? undefined : this.namesakes.get(action.name);
    if (name === undefined) {
      if (differences(image, earlier).length === 0) return { belief };
      const why = refused ? 'it said that it was not enabled' : 'it has no abstract namesake';
      const stay = { image: earlier, belief, violations: [] };
      return failing(mismatch(image, [stay], ['it gives', `${why}, and so must keep`], action));
    }
    const wanted = { ...action, name };
    const { match, others } = this.follower.follow(belief, wanted, image);
    if (match) return match;
    if (others.length === 0)
      return this.abstract.triggers.includes(name) ? {} : failing(this.forbidden(belief, wanted));
    return failing(mismatch(image, others, ['it gives', `the abstract \`${showAction(wanted)}\` gives`], action));
  }

  private forbidden(belief: BeliefState, action: Action): Failure {
    const allowed = this.follower.allowed(belief);
    const { span } = this.abstract.machine?.transitions.find(({ name }) => name === action.name) ?? {};
    const instead = allowed.length > 0 ? listed([...new Set(allowed.map(showAction))]) : 'nothing';
    return stepFailure(
      { message: `it is enabled where the abstract \`${showAction(action)}\` is not`, side: 'abstract', span },
      { message: `here the abstract side allows ${instead}` },
    );
  }
}
