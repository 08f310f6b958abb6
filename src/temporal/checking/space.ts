// The states of a system, explored on demand and once for all the properties that are checked on it.
import { storeFor } from '../../machine/search/store.js';
import { Walk } from '../../machine/search/walk.js';
import { type Action, actionKey, type Reduction, type System } from '../../machine/system.js';
import type { ActionKey } from './cycles.js';

export interface Place<State> {
  readonly state: State;
  readonly id: number;
  steps: readonly Step<State>[] | undefined;
}

export interface Step<State> {
  readonly action: Action;
  readonly to: Place<State>;
  /** The actions that are enabled where it starts. */
  readonly enabled: readonly ActionKey[];
}

export class Space<State> {
  private readonly places: Place<State>[] = [];
  private readonly walk: Walk<State>;

  /** `most` is the most states to keep. */
  constructor(
    readonly system: System<State>,
    readonly most: number,
    private readonly reduce?: Reduction<State>,
  ) {
    this.walk = new Walk(storeFor(system), most);
  }

  *initial(): Iterable<Place<State>> {
    for (const state of this.system.initial()) yield this.placeOf(state);
  }

  stepsFrom(place: Place<State>): readonly Step<State>[] {
    place.steps ??= this.expand(place);
    return place.steps;
  }

  private expand(place: Place<State>): Step<State>[] {
    const [{ system }, { state }] = [this, place];
    const candidates = system.enabled(state);
    const possible = candidates
      .map((action) => ({ action, outcomes: system.step(state, action) }))
      .filter(({ outcomes }) => outcomes.length > 0);
    const enabled = possible.map(({ action }) => actionKey(action));
    const stepsOf = (ways: typeof possible): Step<State>[] =>
      ways.flatMap(({ action, outcomes }) =>
        outcomes.map((outcome) => ({ action, to: this.placeOf(outcome.state), enabled })),
      );
    const some = this.reduce?.(state, candidates) ?? candidates;
    if (some.length === candidates.length) return stepsOf(possible);
    // The last state of a cycle to be expanded leads to an expanded one, so it tries every action and none is put off for ever.
    const steps = stepsOf(possible.filter(({ action }) => some.includes(action)));
    return steps.length > 0 && steps.every(({ to }) => to !== place && !to.steps) ? steps : stepsOf(possible);
  }

  private placeOf(state: State): Place<State> {
    const id = this.walk.meet(state);
    this.places[id] ??= { state, id, steps: undefined };
    return this.places[id];
  }
}
