// The states of a system, explored on demand and once for all the properties that are checked on it.
import { storeFor } from '../../machine/search/store.js';
import { Walk } from '../../machine/search/walk.js';
import { type Action, actionKey, type Reduction, type System } from '../../machine/system.js';
import type { ActionKey } from './cycles.js';

export interface SpaceNode<State> {
  readonly state: State;
  readonly id: number;
  steps: readonly SpaceEdge<State>[] | undefined;
}

export interface SpaceEdge<State> {
  readonly action: Action;
  readonly to: SpaceNode<State>;
  /** The actions that are enabled where it starts. */
  readonly enabled: readonly ActionKey[];
}

export class Space<State> {
  private readonly places: SpaceNode<State>[] = [];
  private readonly walk: Walk<State>;

  /** `most` is the most states to keep. */
  constructor(
    readonly system: System<State>,
    readonly most: number,
    private readonly reduce?: Reduction<State>,
  ) {
    this.walk = new Walk(storeFor(system), most);
  }

  *initial(): Iterable<SpaceNode<State>> {
    for (const state of this.system.initial()) yield this.placeOf(state);
  }

  stepsFrom(place: SpaceNode<State>): readonly SpaceEdge<State>[] {
    place.steps ??= this.expand(place);
    return place.steps;
  }

  private expand(place: SpaceNode<State>): SpaceEdge<State>[] {
    const [{ system }, { state }] = [this, place];
    const candidates = system.enabled(state);
    const possible = candidates
      .map((action) => ({ action, outcomes: system.step(state, action) }))
      .filter(({ outcomes }) => outcomes.length > 0);
    const enabled = possible.map(({ action }) => actionKey(action));
    const stepsOf = (ways: typeof possible): SpaceEdge<State>[] =>
      ways.flatMap(({ action, outcomes }) =>
        outcomes.map((outcome) => ({ action, to: this.placeOf(outcome.state), enabled })),
      );
    const some = this.reduce?.(state, candidates) ?? candidates;
    if (some.length === candidates.length) return stepsOf(possible);
    // The cycle proviso: a state with a step to an expanded state tries every action. Each cycle has such a state, so
    // no action is put off for ever.
    const steps = stepsOf(possible.filter(({ action }) => some.includes(action)));
    return steps.length > 0 && steps.every(({ to }) => to !== place && !to.steps) ? steps : stepsOf(possible);
  }

  private placeOf(state: State): SpaceNode<State> {
    const id = this.walk.meet(state);
    this.places[id] ??= { state, id, steps: undefined };
    return this.places[id];
  }
}
