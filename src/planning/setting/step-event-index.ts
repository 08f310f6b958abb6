// Finds steps by their place, so that a long text is not scanned again for each of its steps.
import type { Atom } from '../../english/frames/frame.js';
import type { Statement } from '../../language/tree.js';
import { groupBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import type { StepEvent } from './step-events.js';

const indexOf = memoised((stepEvents: readonly StepEvent[]) => ({
  byStart: groupBy(stepEvents, ({ event }) => [event.at.start]),
  bySection: groupBy(stepEvents, ({ section }) => [section]),
}));

export const stepEventAt = ({ at }: Pick<Atom, 'at'>, stepEvents: readonly StepEvent[]): StepEvent | undefined =>
  indexOf(stepEvents).byStart.get(at.start)?.[0];

/** The steps of an atom's section that come before it. An atom that is no step belongs with the next one. */
export function earlierInSection(atom: Atom, stepEvents: readonly StepEvent[]): StepEvent[] {
  const { start } = atom.at;
  const next =
    stepEventAt(atom, stepEvents) ?? stepEvents.find(({ event }) => event.at.start >= start) ?? stepEvents.at(-1);
  return (
    (next &&
      indexOf(stepEvents)
        .bySection.get(next.section)
        ?.filter(({ event }) => event.at.start < start)) ??
    []
  );
}

/** The step of the text that a statement was made from, if it is a call. */
export const stepEventOf = (one: Statement | undefined, stepEvents: readonly StepEvent[]): StepEvent | undefined =>
  one?.kind === 'call' ? stepEventAt(one, stepEvents) : undefined;
