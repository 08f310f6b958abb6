// The history that is being played, and the ways back from it.
import { useState } from 'preact/hooks';
import type { AnimationStep } from '../../../blackbox/animation.js';

interface Played {
  readonly steps: readonly AnimationStep[];
  /** How many of them are done. The rest have been undone, and are kept for redo. */
  readonly at: number;
}

export interface Timeline extends Played {
  goTo(at: number): void;
  /** Goes on from the steps that are done. */
  extend(steps: readonly AnimationStep[]): void;
  /** Starts another history, and sets this one aside. */
  replace(steps: readonly AnimationStep[]): void;
  /** Brings back the history that was last set aside, if there is one. */
  readonly restore?: () => void;
}

export function useTimeline(): Timeline {
  const [now, setNow] = useState<Played>({ steps: [], at: 0 });
  const [aside, setAside] = useState<readonly Played[]>([]);
  const extend = (steps: readonly AnimationStep[]): void => setNow({ steps, at: steps.length });
  const previous = aside.at(-1);
  return {
    ...now,
    goTo: (at) => setNow({ ...now, at }),
    extend,
    replace(steps) {
      if (now.steps.length > 0) setAside([...aside, now]);
      extend(steps);
    },
    restore:
      previous &&
      (() => {
        setNow(previous);
        setAside(aside.slice(0, -1));
      }),
  };
}

export const Controls = ({ steps, at, goTo, replace, restore }: Timeline) => (
  <div class="timeline">
    <button type="button" disabled={at === 0} onClick={() => goTo(at - 1)}>
      Undo
    </button>
    <button type="button" disabled={at === steps.length} onClick={() => goTo(at + 1)}>
      Redo
    </button>
    <button type="button" disabled={steps.length === 0} onClick={() => replace([])}>
      Restart
    </button>
    <button
      type="button"
      title="Brings back the history from before the last Replay, Reach or Restart"
      disabled={!restore}
      onClick={restore}
    >
      Previous history
    </button>
  </div>
);
