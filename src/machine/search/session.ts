// A run that a person steers: the steps on offer, and the way back.
import type { Action, Outcome, System, Violation } from '../system.js';
import type { Path } from '../verdict.js';

/** One way in which an enabled action can end. */
export interface Option<State> extends Outcome<State> {
  readonly action: Action;
}

export class Session<State> {
  private readonly taken: Option<State>[] = [];

  constructor(
    readonly system: System<State>,
    private readonly start: State,
  ) {}

  get state(): State {
    return this.taken.at(-1)?.state ?? this.start;
  }

  get path(): Path<State> {
    return { start: this.start, steps: this.taken };
  }

  /** What the last step broke, and what is false now. */
  get violations(): Violation[] {
    return [...(this.taken.at(-1)?.violations ?? []), ...(this.system.broken?.(this.state) ?? [])];
  }

  /** What was the first to go wrong on the way here. */
  get firstViolations(): readonly Violation[] {
    const broken = ({ state, violations = [] }: Outcome<State>): Violation[] => [
      ...violations,
      ...(this.system.broken?.(state) ?? []),
    ];
    return [{ state: this.start }, ...this.taken].map(broken).find((found) => found.length > 0) ?? [];
  }

  options(): Option<State>[] {
    const { system, state } = this;
    return system
      .enabled(state)
      .flatMap((action) => system.step(state, action).map((outcome) => ({ ...outcome, action })));
  }

  take(option: Option<State>): void {
    this.taken.push(option);
  }

  undo(): Option<State> | undefined {
    return this.taken.pop();
  }
}
