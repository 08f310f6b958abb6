// A sentence may tell of several moves: "goes to Paid if the card clears, or else to Held". Each is a segment.
import { MARKERS } from '../lexicon/connectives.js';
import { isGoal, isTest, type Phrase, type StateTest, type TargetState } from './phrases.js';
import { isComma, isInClass, type Slot } from './slots.js';

export interface Segment {
  /** Its slots, without the words that join it to the segment before. */
  readonly from: number;
  readonly to: number;
  /** `onward` starts where the move before ended ("to B, and then to C"). `beside` starts where that one did ("to B, or to C"). */
  readonly joint: 'onward' | 'beside' | 'none';
  /** An "otherwise" opens it. */
  readonly contrary: boolean;
  readonly main: Exclude<Phrase, StateTest> | undefined;
  readonly tests: readonly StateTest[];
}

const isJoint = (slot: Slot | undefined): boolean =>
  slot?.lower === ';' || isComma(slot) || isInClass(slot, 'and', 'or', 'onward');

/** Where to cut between two phrases. A semicolon is preferred to a conjunction, and no cut falls inside a test. */
function cutBetween(slots: readonly Slot[], from: number, to: number, tests: readonly StateTest[]): number | undefined {
  const places = Array.from({ length: to - from }, (_, i) => from + i).filter(
    (at) => !tests.some((test) => at >= test.from && at < test.to),
  );
  const isConjunction = (at: number): boolean => isInClass(slots[at], 'and', 'or') && !MARKERS.at(slots, at);
  return (
    places.find((at) => slots[at]?.lower === ';') ??
    places.find(
      (at) =>
        (isComma(slots[at]) && isInClass(slots[at + 1], 'and', 'or', 'onward', 'from')) ||
        (isConjunction(at) && isComma(slots[at + 1])),
    ) ??
    places.find((at) => isConjunction(at) && at === from) ??
    places.findLast(isConjunction) ??
    places.find((at) => isComma(slots[at]))
  );
}

/** The words that join: ", and then", ", from where", "; otherwise". */
function jointEnd(slots: readonly Slot[], at: number): number {
  const isOnward = isInClass(slots[at], 'from') && isInClass(slots[at + 1], 'onward', 'which');
  return isOnward
    ? jointEnd(slots, at + 2)
    : isJoint(slots[at]) || isInClass(slots[at], 'also')
      ? jointEnd(slots, at + 1)
      : at;
}

/** Undefined where two moves run into each other. */
export function segmentsOf(slots: readonly Slot[], phrases: readonly Phrase[]): Segment[] | undefined {
  const tests = phrases.filter(isTest);
  const mains = phrases.filter((one): one is Exclude<Phrase, StateTest> => !isTest(one));
  const between = mains.slice(1).map((next, i) => cutBetween(slots, mains[i]?.to ?? 0, next.from, tests));
  const last = mains.at(-1);
  // "Starts in Draft, where the buyer may edit it" goes on in that state.
  const isPlace = last && isGoal(last) && isComma(slots[last.to]) && slots[last.to + 1]?.lower === 'where';
  const cuts = [0, ...between, ...(isPlace ? [last.to] : []), slots.length].filter((at) => at !== undefined);
  if (between.includes(undefined)) return undefined;
  return cuts.slice(1).map((to, i) => {
    const from = Math.min(jointEnd(slots, cuts[i] ?? 0), to);
    const joining = slots.slice(cuts[i], from);
    const main = mains[i];
    const lead = slots.slice(cuts[i], main?.from ?? to);
    const isOnward =
      (lead.some((slot) => isInClass(slot, 'onward', 'from') && !tests.some((test) => slots[test.from] === slot)) &&
        !lead.some(isComma)) ||
      joining.some((slot) => isInClass(slot, 'onward', 'from'));
    const isBeside = joining.some((slot) => isInClass(slot, 'or')) || lead.some((slot) => isInClass(slot, 'also'));
    const before = mains[i - 1];
    const isOwn = lead.some(({ bearer, words }) => bearer && words.length > 1);
    // "Becomes Paid if it clears, and Void if not" has two ways on. With no condition, or back to where it began, it has two moves in a row.
    const isCase = slots
      .slice(cuts[i - 1], cuts[i])
      .some((_, at, own) => MARKERS.at(own, at) || own[at]?.lower === 'on');
    const isBack = main?.names.every((name) =>
      tests.some((test) => test.to <= (cuts[i] ?? 0) && test.names.some(({ words }) => words === name.words)),
    );
    const isElliptic = before?.role === 'target' && (!isOwn || slots[cuts[i] ?? 0]?.lower === ';') && isCase && !isBack;
    const follows = before?.role === 'start' || (before?.role === 'target' && !isOwn && !isElliptic);
    return {
      from,
      to,
      joint: isBeside ? 'beside' : isOnward || follows ? 'onward' : isElliptic ? 'beside' : 'none',
      contrary: slots.slice(cuts[i], to).some(({ lower }) => lower === 'otherwise' || lower === 'else'),
      main,
      tests: tests.filter((test) => test.from >= (cuts[i] ?? 0) && test.from < to),
    };
  });
}

export const goalOf = ({ main }: Segment): TargetState | undefined => (main && isGoal(main) ? main : undefined);
