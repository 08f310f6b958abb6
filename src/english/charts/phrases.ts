// What each list of states is there for. The few words before it tell: "from A", "that has been A", "makes it A".

import { MARKERS, WEAK_MARKERS } from '../lexicon/connectives.js';
import { STATE_PHRASES } from '../lexicon/states.js';
import type { ClassOf, Spelled } from '../lexicon/word-classes.js';
import {
  isComma,
  isInClass,
  isPluralState,
  isPunctuation,
  type NeighbourClass,
  type Slot,
  type States,
} from './slots.js';

interface Placed extends States {
  /** Its slots. */
  readonly from: number;
  readonly to: number;
}

/** It says where the thing is, or has been. */
export interface StateTest extends Placed {
  readonly role: 'test';
  /** `described` stands before or after the noun: "a Paid order", "an order that is Paid". */
  readonly marker: ClassOf<typeof MARKERS> | 'from' | 'described';
  readonly negated: boolean;
  readonly past: boolean;
}

/** It says where the thing goes, or starts. */
export interface TargetState extends Placed {
  readonly role: 'target' | 'start';
  /** The slot of a verb that says no more than that: "becomes", "moves". */
  readonly verb?: number | undefined;
}

export type Phrase = StateTest | TargetState | (Placed & { readonly role: 'listing' | 'final' | 'unread' });

export const isTest = (phrase: Phrase): phrase is StateTest => phrase.role === 'test';
export const isGoal = (phrase: Phrase): phrase is TargetState => phrase.role === 'target' || phrase.role === 'start';

/** Goes back from a slot over words of these classes, and gives the index of the first. */
export const skipBack = (slots: readonly Spelled[], at: number, ...classes: NeighbourClass[]): number =>
  isInClass(slots[at - 1], ...classes) ? skipBack(slots, at - 1, ...classes) : at;

export const skipForward = (slots: readonly Slot[], at: number, ...classes: NeighbourClass[]): number =>
  isInClass(slots[at], ...classes) ? skipForward(slots, at + 1, ...classes) : at;

export const AUXILIARIES: readonly NeighbourClass[] = ['be', 'have', 'do', 'not', 'may', 'must', 'will', 'idle'];
const PREPOSITIONS: readonly NeighbourClass[] = ['to', 'in', 'as'];
const MOST_WORDS_IN_A_MARKER = 4;

/** The marker that ends just before a slot. */
function markerBefore(slots: readonly Slot[], at: number): { name: StateTest['marker']; from: number } | undefined {
  if (WEAK_MARKERS.at(slots, at - 1, 'provided')) return { name: 'if', from: at - 1 };
  for (let from = Math.max(0, at - MOST_WORDS_IN_A_MARKER); from < at; from++) {
    const marker = MARKERS.at(slots, from);
    if (marker && marker.end >= at) return { name: marker.name, from };
  }
  return undefined;
}

const has = (slots: readonly Slot[], from: number, to: number, ...classes: NeighbourClass[]): boolean =>
  slots.slice(from, to).some((slot) => isInClass(slot, ...classes));

/** "If it is A", "that has never been A", "without passing through A", "while in A". */
function clauseBefore(slots: readonly Slot[], at: number): Omit<StateTest, keyof States | 'to' | 'role'> | undefined {
  const run = skipBack(slots, at, ...AUXILIARIES, ...PREPOSITIONS, 'entering', 'moving', 'placing');
  // "Once" is idle in "was once A", and a marker at the start of its clause.
  const group = slots[run]?.lower === 'once' && !slots[run - 1]?.bearer ? run + 1 : run;
  if (has(slots, group, at, 'may', 'must', 'will') && markerBefore(slots, group - 1)?.name !== 'before')
    return undefined;
  const past = has(slots, group, at, 'have', 'was');
  const negated = has(slots, group, at, 'not');
  const isMoving = has(slots, group, at, 'entering', 'moving') && !past;
  if (slots[group - 1]?.lower !== 'this' && isInClass(slots[group - 1], 'which'))
    return isComma(slots[group - 2]) || isMoving ? undefined : { marker: 'described', from: group - 1, negated, past };
  if (isInClass(slots[group - 1], 'state') && slots[group - 2]?.lower === 'whose')
    return { marker: 'described', from: group - 2, negated, past };
  const subject = slots[group - 1]?.bearer ? group - 1 : group;
  const marker = markerBefore(slots, subject);
  if (marker) return { marker: marker.name, from: marker.from, negated, past };
  // "If the fee is paid and it is Pending, …"
  const isFurther = slots[subject - 1]?.lower === 'and' && subject < group && !isMoving && MARKERS.at(slots, 0);
  return isFurther && !slots.slice(0, subject).some(isComma)
    ? { marker: 'if', from: subject - 1, negated, past }
    : undefined;
}

/** Whether another list of states follows in the same breath: "sets a book In Repair *to Available*". */
const hasFurtherStates = (slots: readonly Slot[], at: number): boolean =>
  slots[skipForward(slots, at + 1, 'idle', ...PREPOSITIONS)]?.states !== undefined;

function testAt(slots: readonly Slot[], at: number, states: States): StateTest | undefined {
  const test = (from: number, marker: StateTest['marker']): StateTest => ({
    ...states,
    role: 'test',
    marker,
    from,
    to: at + 1,
    negated: has(slots, from, at, 'not'),
    past: false,
  });
  // "Every order except a Paid one"
  const except = slots.findIndex(
    (_, i) =>
      STATE_PHRASES.at(slots, i, 'except')?.end === at - 1 &&
      slots[skipBack(slots, i, 'idle') - 1 - Number(isComma(slots[i - 1]))]?.bearer,
  );
  if (slots[at]?.leading) return except < 0 ? test(at, 'described') : test(except, 'except');
  if (isListing(slots, at, states) && slots[at]?.words.slice(0, 2).some(isPluralState)) return undefined;
  const near = skipBack(slots, at, 'idle');
  if (isInClass(slots[near - 1], 'from', 'leaving') && !slots[near]?.bearer)
    return test(
      isInClass(slots[near - 1], 'from')
        ? slots[near - 2]?.lower === 'not'
          ? skipBack(slots, near - 1, 'not', 'and')
          : near - 1
        : near,
      'from',
    );
  const ending = slots.findIndex((_, i) => STATE_PHRASES.at(slots, i, 'ending')?.end === at);
  if (ending >= 0) return test(ending, 'from');
  const clause = clauseBefore(slots, at);
  if (clause) return { ...test(at, 'from'), ...clause };
  const opens = at === 0 || isPunctuation(slots[at - 1]) || isInClass(slots[at - 1], 'and');
  const isLeft =
    hasFurtherStates(slots, at) || isInClass(slots[skipForward(slots, at + 1, 'may', 'idle')], 'moving', 'entering');
  if (opens && (isLeft || (at === 0 && slots[1]?.lower === ':'))) return test(at, 'from');
  const place = skipBack(slots, at, 'in', 'not', 'idle');
  const marked = slots[skipBack(slots, place, 'as') - 1]?.lower === 'marked' ? skipBack(slots, place, 'as') - 1 : place;
  const governor =
    slots[marked - (slots[marked - 1]?.bearer ? 2 : 1) - Number(slots[marked - 1]?.leading === true) * 2];
  const isPlaced =
    isInClass(governor, 'placing', 'creating', 'starting', 'staying', 'entering', 'moving', 'be') &&
    !hasFurtherStates(slots, at);
  if (isPlaced) return undefined;
  if (slots[marked - 1]?.bearer) return test(marked, 'described');
  return isInClass(slots[place], 'in') && !slots[place - 1]?.leading ? test(place, 'while') : undefined;
}

/** The verb of a list of states, with only the bearer and the tests between them. */
function verbBefore(slots: readonly Slot[], at: number, tests: readonly StateTest[]): number {
  const test = tests.find(({ to }) => to === at);
  if (test) return verbBefore(slots, test.from, tests);
  return slots[at - 1]?.bearer || isInClass(slots[at - 1], 'idle', 'state', 'not')
    ? verbBefore(slots, at - 1, tests)
    : at - 1;
}

function isListing(slots: readonly Slot[], at: number, { names }: States): boolean {
  const isAlone = at === 0 && (slots.length === 1 || isPunctuation(slots[1]));
  const isAnnounced = slots.slice(0, at + 1).some((slot) => slot.words.some(isPluralState));
  const verb = skipBack(slots, at, 'idle', 'in');
  const isChoice =
    (isInClass(slots[verb - 1], 'be') || slots[verb - 1]?.lower === 'of' || slots[at - 1]?.lower === ':') &&
    !has(slots, 0, at, 'not');
  return isAlone || (names.length > 1 && !isInClass(slots[at - 1], 'to') && (isAnnounced || isChoice));
}

function phraseAt(slots: readonly Slot[], at: number, states: States, tests: readonly StateTest[]): Phrase {
  const placed = { ...states, from: at, to: at + 1 };
  const said = skipForward(slots, at + 1, ...AUXILIARIES, 'article');
  const isFirst = !slots.slice(0, at).some((slot) => slot.states);
  if (isFirst && tests.length === 0 && (has(slots, 0, at, 'final') || isInClass(slots[said], 'final')))
    return { ...placed, role: 'final' };
  if (said > at + 1 && isInClass(slots[said], 'initial') && isFirst)
    return { ...placed, role: 'start', from: 0, to: slots.length };
  if (said > at + 1 && isInClass(slots[said], 'entering') && at === 0)
    return { ...placed, role: 'target', to: said + 1 };
  if (tests.length === 0 && isFirst && isListing(slots, at, states)) return { ...placed, role: 'listing' };
  const from = skipBack(slots, at, ...PREPOSITIONS, 'idle', 'article', 'state');
  const verb = verbBefore(slots, from, tests);
  const isFresh = !tests.some(({ to }) => to <= at);
  const isOfNew =
    isInClass(slots[verb], 'be') &&
    slots[verb - 1]?.bearer === true &&
    slots[verb - 1]?.words.some((word) => isInClass(word, 'initial')) === true;
  const isStart =
    isInClass(slots[verb], 'starting') ||
    (isFresh && isOfNew) ||
    (isFresh && !has(slots, from, at, 'to') && isInClass(slots[verb], 'creating') && from < at) ||
    (isFresh &&
      isFirst &&
      (slots
        .slice(0, at)
        .some(({ words }) =>
          words.some(
            (word) => isInClass(word, 'initial') && (word.lower !== 'new' || isInClass(slots[verb], 'be', 'have')),
          ),
        ) ||
        (isInClass(slots[verb], 'be', 'have') &&
          has(slots, at, slots.length, 'creating', 'starting', 'initial') &&
          !has(slots, 0, at, 'may'))));
  if (isStart && states.names.length === 1) return { ...placed, role: 'start', from, verb };
  // "Lapses to Refused" says no more than "goes to Refused".
  const isIntransitive =
    verb === from - 1 &&
    has(slots, from, at, 'to') &&
    /[^s]s$/.test(slots[verb]?.lower ?? '') &&
    (verb === 0 || slots[verb - 1]?.words[0]?.pos === 'CCONJ' || verbBefore(slots, verb, tests) < verb - 1);
  const isLight =
    isIntransitive || isInClass(slots[verb], 'moving', 'carrying', 'entering', 'staying', 'placing', 'be', 'have');
  const isElliptic = verb < 0 || isPunctuation(slots[verb]) || isInClass(slots[verb], 'and', 'or');
  return isLight || isElliptic || has(slots, from, at, 'to', 'as')
    ? { ...placed, role: 'target', from, verb: isLight ? verb : undefined }
    : { ...placed, role: 'unread' };
}

/** One phrase for each list of states, in order. */
export function phrasesIn(slots: readonly Slot[]): Phrase[] {
  const lists = slots.flatMap(({ states }, at) => (states ? [{ states, at }] : []));
  const tests = lists.flatMap(({ states, at }) => testAt(slots, at, states) ?? []);
  return lists.map(({ states, at }) => tests.find(({ to }) => to === at + 1) ?? phraseAt(slots, at, states, tests));
}
