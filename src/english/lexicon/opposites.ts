// The words that deny each other.
import { entriesOf } from './word-classes.js';

/** The words for a state, then those for its opposite. One of the two always holds. */
const SCALES = [
  'running, on, operating, under way, underway, in progress, in effect, ongoing, started, resumed, switched on, turned on, lit / off, stopped, switched off, turned off, halted',
  'open, opened / closed, shut',
  'locked / unlocked',
  'enabled, activated, active / disabled, deactivated, inactive',
  'connected / disconnected',
  'engaged / disengaged',
  'correct, right / wrong, incorrect',
  'damaged / intact, undamaged',
  'clean / dirty',

  'dry / wet',
  'late / on time, in time',
  'free, vacant / taken, busy, occupied, in use',
  'present / absent, missing',
  'successful, succeeded, passed / failed, unsuccessful',
  'positive / negative',
  'true / false',
  'in stock / out of stock',
  'online / offline',
  'up / down',
];

/** These make a scale only in a text that has words of both sides: elsewhere "expired" says more than "not valid". */
const LOOSE_SCALES = [
  'valid, current, in date, in force / invalid, expired, lapsed, out of date',
  'working, functioning, operational / faulty, defective',
  'clear / blocked, obstructed',
  'sober / drunk, intoxicated',
  'awake / asleep',
  'fresh / stale',
  'healthy / sick, ill',
  'stationary / moving, in motion',
  'genuine / fake, counterfeit, forged',
  'calm / windy',
];

export interface Scale {
  /** The words that say that it holds, the usual one first. */
  readonly words: readonly string[];
  readonly holds: boolean;
  readonly isLoose: boolean;
}

const SCALE_OF = new Map(
  [...SCALES, ...LOOSE_SCALES].flatMap((line) => {
    const [words = [], opposites = []] = line.split(' / ').map((side) => entriesOf(side).map((one) => one.join(' ')));
    const isLoose = LOOSE_SCALES.includes(line);
    return [...words, ...opposites].map((word) => [word, { words, holds: words.includes(word), isLoose }] as const);
  }),
);

export const scaleOf = (state: string): Scale | undefined => SCALE_OF.get(state);

const NEGATIVE_PREFIXES: readonly string[] = ['un', 'in', 'im', 'dis', 'non-', 'non', 'ir', 'il'];

/** The words that this one would deny, by its prefix: "unpaid" denies "paid". */
export const deniedBy = (word: string): string[] =>
  NEGATIVE_PREFIXES.flatMap((prefix) =>
    word.startsWith(prefix) && word.length > prefix.length + 2 ? [word.slice(prefix.length)] : [],
  );

export function areOpposites(one: string, other: string): boolean {
  const [a, b] = [scaleOf(one), scaleOf(other)];
  return (
    (a !== undefined && a.words === b?.words && a.holds !== b.holds) ||
    deniedBy(one).includes(other) ||
    deniedBy(other).includes(one)
  );
}

/** States that cannot hold together, though neither need hold. */
export const CONTRARIES = entriesOf(`good bad, high low, large small, big small, new old, internal external, hot cold,
  domestic international, early late, simple complex, minor major, full empty, complete missing, accepted declined,
  accepted rejected, approved denied`);
