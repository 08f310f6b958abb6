// A rule that speaks of nothing but states. Each wording comes down to a forbidden change, under these links:
//
//     from A       straight from A                     IF A       of a thing that is in A, at once or later
//     AFTER A      at any time after it was in A       UNLESS B   unless it has been in B, since A if there is one
import type { Frame } from '../frames/frame.js';
import { STATE_PHRASES } from '../lexicon/states.js';
import { changeEvent, type SourceWords, stateIn, statesAs, underLink } from './frames.js';
import { isNegativeTest, isOfPast, namesOf } from './moves.js';
import type { Chart } from './names.js';
import { AUXILIARIES, isGoal, isTest, type Phrase, type StateTest, type TargetState } from './phrases.js';
import { isInClass, isPunctuation, type NeighbourClass, type Slot, type StateName } from './slots.js';

const CONTENTLESS: readonly NeighbourClass[] = [
  ...AUXILIARIES,
  'moving',
  'entering',
  'staying',
  'leaving',
  'placing',
  'state',
  'article',
  'final',
  'way',
];

/** The words that are not about states. Undefined unless they are all function words such as "must" and "never". */
function restOf(slots: readonly Slot[], phrases: readonly Phrase[]): Slot[] | undefined {
  const rest = slots.filter(
    (_, at) => !phrases.some((one) => at >= (isGoal(one) ? one.to - 1 : one.from) && at < one.to),
  );
  for (let at = 0; at < rest.length; at++) {
    const phrase = STATE_PHRASES.at(rest, at, 'stress', 'never');
    if (phrase) at = phrase.end - 1;
    else if (!rest[at]?.bearer && !isPunctuation(rest[at]) && !isInClass(rest[at], ...CONTENTLESS, 'in', 'as', 'to'))
      return undefined;
  }
  return rest;
}

export const forbids = (slots: readonly Slot[]): boolean =>
  slots.some(
    (slot, at) =>
      isInClass(slot, 'not') ||
      (slot.bearer && isInClass(slot.words[0], 'not')) ||
      STATE_PHRASES.at(slots, at, 'never'),
  );

interface Ban {
  readonly to: readonly StateName[];
  readonly tests: readonly StateTest[];
}

const flipped = (test: StateTest): StateTest => ({ ...test, negated: !test.negated });
const everIn = ({ names, from, to }: Phrase): StateTest => ({
  role: 'test',
  names,
  from,
  to,
  marker: 'after',
  negated: false,
  past: true,
});

/** The bans that a rule comes to. "May be Shipped only from Paid" forbids shipping from elsewhere. */
function bansOf(
  slots: readonly Slot[],
  phrases: readonly Phrase[],
  rest: readonly Slot[],
  others: (names: readonly StateName[]) => StateName[],
): Ban[] {
  const tests = phrases.filter(isTest);
  const [goal, second] = phrases.filter((one): one is TargetState => !isTest(one));
  const says = (...classes: NeighbourClass[]): boolean => rest.some((slot) => isInClass(slot, ...classes));
  const kept = (phrase: Phrase): Ban[] =>
    phrase.names.map((name) => ({ to: others([name]), tests: [everIn({ ...phrase, names: [name] })] }));
  const [test] = tests;
  if (second) return [];
  if (goal && phrases[0]?.role === 'final') return kept(goal);
  if (forbids(rest)) {
    // "Must never leave Closed", "a Closed ticket cannot change state"
    if (!goal)
      return test && tests.length === 1 && !isNegativeTest(test) && says('moving', 'leaving', 'way') ? kept(test) : [];
    const [one, other] = goal.names;
    if (says('both') && one && other)
      return [goal.names, goal.names.toReversed()].map(([first, ...to]) => ({
        to,
        tests: [everIn({ ...goal, names: [first ?? one] })],
      }));
    return [{ to: goal.excepted ? others([...goal.names, ...(test?.names ?? [])]) : goal.names, tests }];
  }
  if (!goal || !test) return [];
  if (says('staying') && tests.length === 1) return kept(goal);
  const later = tests.find(({ marker }) => marker === 'before');
  if (later && says('must', 'have'))
    return [{ to: later.names, tests: [...tests.filter((one) => one !== later), flipped(everIn(goal))] }];
  // "An order that is Shipped must have been Paid."
  if (says('must') && says('have') && tests.length === 1 && !isNegativeTest(test))
    return [{ to: test.names, tests: [flipped(everIn(goal))] }];
  const only = slots.findIndex((slot) => isInClass(slot, 'only'));
  if (only < 0) return [];
  const focus = only === 0 ? test : tests.find(({ to }) => to > only);
  if (!focus)
    return [{ to: others([...goal.names, ...test.names]), tests: tests.map((one) => ({ ...one, marker: 'from' })) }];
  const needed: StateTest =
    isOfPast(focus) || slots.slice(focus.from, focus.to).some(({ lower }) => lower === 'after')
      ? { ...focus, past: true }
      : { ...focus, marker: 'from' };
  return [{ to: goal.names, tests: tests.map((one) => (one === focus ? flipped(needed) : one)) }];
}

export function ruleIn(
  slots: readonly Slot[],
  phrases: readonly Phrase[],
  chart: Chart,
  whole: SourceWords,
): Frame | undefined {
  const rest = phrases.some(({ role }) => role === 'unread' || role === 'start') ? undefined : restOf(slots, phrases);
  const others = (names: readonly StateName[]): StateName[] => namesOf({ names }, true, chart, whole.span);
  const says = (sense: NeighbourClass): boolean => slots.some((slot) => isInClass(slot, sense));
  const operands = (rest ? bansOf(slots, phrases, rest, others) : []).map(({ to, tests }, i) => {
    const isDirect = (test: StateTest): boolean =>
      !isOfPast(test) &&
      (test.marker === 'from' || test.marker === 'while' || isNegativeTest(test) || says('directly'));
    const [source] = tests.filter(isDirect);
    const from = source
      ? namesOf(source, isNegativeTest(source), chart, whole.span).filter(
          ({ words }) => !to.some((one) => one.words === words),
        )
      : [];
    const at = { start: whole.span.start + i, end: whole.span.end };
    const ban: Frame = {
      ...changeEvent([...statesAs('from', from), ...statesAs('to', to)], at, whole),
      modal: 'must',
      negated: true,
    };
    const markerOf = (test: StateTest) =>
      isNegativeTest(test) ? 'unless' : test.past || test.marker === 'after' || says('afterwards') ? 'after' : 'if';
    const isRepeat = tests.some(
      (test) => !isNegativeTest(test) && test.names.some(({ words }) => to.some((one) => one.words === words)),
    );
    return isRepeat || to.length === 0
      ? undefined
      : tests
          .filter((test) => test !== source)
          .reduce<Frame>((inner, test) => underLink(markerOf(test), stateIn(test.names, whole), inner), ban);
  });
  const [first, second] = operands;
  if (operands.includes(undefined)) return undefined;
  return second ? { ...whole, logical: true, kind: 'and', operands: operands as Frame[] } : first;
}
