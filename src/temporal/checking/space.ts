// The states of a system, explored on demand and once for all the properties that are checked on it.
import { type Action, actionKey, LimitReached, type System } from '../../machine/system.js';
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

export interface Watch {
  /** The most states to keep. */
  readonly states: number;
  /** Called every few thousand states with their number. It may throw `LimitReached`. */
  readonly progress?: ((states: number) => void) | undefined;
}

const PROGRESS_EVERY = 4096;

/** Counts one more state against the limit. */
export function admit(count: number, { states, progress }: Watch): void {
  if (count >= states) throw new LimitReached(`the limit of ${states.toLocaleString('en')} states was reached`);
  if (count % PROGRESS_EVERY === PROGRESS_EVERY - 1) progress?.(count + 1);
}

export class Space<State> {
  private readonly places = new Map<string, Place<State>>();

  constructor(
    readonly system: System<State>,
    readonly watch: Watch,
  ) {}

  *initial(): Iterable<Place<State>> {
    for (const state of this.system.initial()) yield this.placeOf(state);
  }

  stepsFrom(place: Place<State>): readonly Step<State>[] {
    place.steps ??= this.expand(place.state);
    return place.steps;
  }

  private expand(state: State): Step<State>[] {
    const { system } = this;
    const possible = system
      .enabled(state)
      .map((action) => ({ action, outcomes: system.step(state, action) }))
      .filter(({ outcomes }) => outcomes.length > 0);
    const enabled = possible.map(({ action }) => actionKey(action));
    return possible.flatMap(({ action, outcomes }) =>
      outcomes.map((outcome) => ({ action, to: this.placeOf(outcome.state), enabled })),
    );
  }

  private placeOf(state: State): Place<State> {
    const key = this.system.key(state);
    let place = this.places.get(key);
    if (!place) {
      admit(this.places.size, this.watch);
      place = { state, id: this.places.size, steps: undefined };
      this.places.set(key, place);
    }
    return place;
  }
}
