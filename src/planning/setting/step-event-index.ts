// Finds deeds by their place, so that a long text is not scanned again for each of its steps.
import type { Atom } from '../../english/frames/frame.js';
import { groupBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import type { StepEvent } from './step-events.js';

const indexOf = memoised((deeds: readonly StepEvent[]) => ({
  byStart: groupBy(deeds, ({ event }) => [event.at.start]),
  bySection: groupBy(deeds, ({ section }) => [section]),
}));

export const stepEventAt = ({ at }: Pick<Atom, 'at'>, deeds: readonly StepEvent[]): StepEvent | undefined =>
  indexOf(deeds).byStart.get(at.start)?.[0];

/** The deeds of an atom's section that come before it. An atom that is no deed belongs with the next one. */
export function earlierInSection(atom: Atom, deeds: readonly StepEvent[]): StepEvent[] {
  const { start } = atom.at;
  const next = stepEventAt(atom, deeds) ?? deeds.find(({ event }) => event.at.start >= start) ?? deeds.at(-1);
  return (
    (next &&
      indexOf(deeds)
        .bySection.get(next.section)
        ?.filter(({ event }) => event.at.start < start)) ??
    []
  );
}
