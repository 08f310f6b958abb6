// "Cancels an Open order" takes it to Cancelled, if there is such a state.
import { participle } from '../participle.js';
import type { Chart } from './names.js';
import { type Phrase, skipBack, type TargetState } from './phrases.js';
import type { Segment } from './segments.js';
import { isComma, isInClass, type Slot, spanOf } from './slots.js';

function goalOfVerb(slot: Slot | undefined, place: number, { names }: Chart): TargetState | undefined {
  const words = slot?.lemma ? participle(slot.lemma) : '';
  return slot && names.has(words)
    ? { role: 'target', names: [{ words, span: spanOf(slot.words) }], from: place, to: place }
    : undefined;
}

/** The goal of a segment that states none. */
export function impliedGoal(slots: readonly Slot[], { from, to }: Segment, chart: Chart): TargetState | undefined {
  const end = to - Number(slots[to - 1]?.lower === '.');
  const isDoneToIt = (at: number): boolean =>
    slots[at + 1]?.bearer === true || isInClass(slots[skipBack(slots, at, 'idle') - 1], 'be');
  return slots
    .map((slot, at) => (at >= from && at < to && isDoneToIt(at) ? goalOfVerb(slot, end, chart) : undefined))
    .findLast(Boolean);
}

/** In "approves it or sends it back to Draft", the first verb is a move of its own. So is the last in the other order. */
export function withImpliedGoals(slots: readonly Slot[], phrases: readonly Phrase[], chart: Chart): Phrase[] {
  const implied = slots.flatMap((slot, at) => {
    const end = at + 2 + Number(slots[at + 2]?.leading === true);
    const isFirst = isInClass(slots[end + Number(isComma(slots[end]))], 'or');
    const isLast = isInClass(slots[at - 1], 'or') && !phrases.some(({ role, from }) => role === 'target' && from >= at);
    return (slots[at + 1]?.bearer && (isFirst || isLast) && goalOfVerb(slot, end, chart)) || [];
  });
  return [...phrases, ...implied].sort((a, b) => a.to - b.to);
}

/** "Approves or rejects it" is two sentences, each with one of the verbs. */
export function byVerb(slots: readonly Slot[], chart: Chart): (readonly Slot[])[] {
  const at = slots.findIndex(
    (slot, i) => isInClass(slot, 'or') && [i - 1, i + 1].every((verb) => goalOfVerb(slots[verb], 0, chart)),
  );
  const isStated = slots.slice(at).filter(({ states, leading }) => states && !leading).length > 0;
  return at < 0 || isStated ? [slots] : [slots.toSpliced(at, 2), slots.toSpliced(at - 1, 2)];
}
