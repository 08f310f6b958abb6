// The words of time that can stand almost anywhere in a clause, and the operators that they mean.
import { always, and, eventually, implies, isPropositional, next, not, or, unless } from '../formula.js';
import type { Meaning } from './claim.js';

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'zeroth first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

export const COUNT = `(?:${NUMBERS.join('|')}|\\d{1,2})`;
export const STEP =
  '(?:time )?(?:steps?|states?|moments?|ticks?|cycles?|points?|instants?|instances?|positions?|timesteps?|timestamps?|times?|units?)(?: in time| of time)?';
const ORDINAL = `(?:${ORDINALS.slice(1).join('|')}|\\d{1,2}(?:st|nd|rd|th))`;
const NEXT = '(?:very )?(?:next|following|subsequent)';

/** The first number among some words; "a step later" has none, and means one. */
export function numberIn(words: string): number {
  const values = words
    .split(' ')
    .map((word) => Math.max(NUMBERS.indexOf(word), ORDINALS.indexOf(word), Number.parseInt(word, 10) || -1));
  return values.findLast((value) => value >= 0) ?? 1;
}

export const later = (steps: number, meaning: Meaning): Meaning =>
  steps > 0 ? next(later(steps - 1, meaning)) : meaning;

/** `meaning` now and in each of the steps after it, or in one of them. */
export const across = (join: typeof and, steps: number, meaning: Meaning): Meaning =>
  steps > 0 ? join(meaning, next(across(join, steps - 1, meaning))) : meaning;

export interface Adverb {
  readonly words: string;
  readonly operator: (meaning: Meaning, count: number) => Meaning;
  /** It dates the whole clause, negation and all, wherever it stands: "a does not hold at some point". */
  readonly frames?: true;
}

const frame = (words: string, operator: Adverb['operator']): Adverb => ({ words, operator, frames: true });
/** "From then on" means "always", unless the clause has its own word for how often. */
const onwards = (meaning: Meaning): Meaning => (isPropositional(meaning) ? always(meaning) : meaning);
/** "Never is a followed by b" denies the sequel of each a, and not merely that all have one. */
const never = (meaning: Meaning): Meaning =>
  meaning.kind === 'always' && meaning.operand.kind === 'implies'
    ? always(implies(meaning.operand.left, not(meaning.operand.right)))
    : always(not(meaning));
const same = (meaning: Meaning): Meaning => meaning;

export const TOGETHER = `(?:at|in) the same ${STEP}|simultaneously|together|at once`;
export const AT_THE_START = `initially|at first|at the (?:very )?(?:start|beginning)|(?:in|at) the (?:very )?(?:first|initial) ${STEP}|in the beginning`;

/** Where two begin at the same word, the earlier in this list is taken. */
export const ADVERBS: readonly Adverb[] = [
  frame(AT_THE_START, same),
  frame('(?:only )?finitely (?:often|many times)|(?:only )?a finite number of times', (f) =>
    eventually(always(not(f))),
  ),
  {
    words: `infinitely (?:often|many times)|again and again|over and over(?: again)?|repeatedly|time and again|at infinitely many ${STEP}`,
    operator: (f) => always(eventually(f)),
  },
  frame(
    `(?:from|starting (?:at|from)) (?:some|a certain|a) ${STEP}(?: on| onwards?| forward)?|after (?:some|a) (?:point(?: in time)?|while)|almost always|in the long run`,
    (f) => eventually(always(f)),
  ),
  frame(`(?:in|at) the ${STEP} after (?:the )?next(?: one)?|(?:in|at) the next but one ${STEP}`, (f) => later(2, f)),
  frame(`(?:in|at) the ${ORDINAL} next ${STEP}`, (f, n) => later(n, f)),
  frame(`(?:in|at) the ${ORDINAL} ${STEP}`, (f, n) => later(n - 1, f)),
  frame(`in (?:at least )?one of the ${NEXT} ${COUNT} ${STEP}|within the ${NEXT} ${COUNT} ${STEP}`, (f, n) =>
    next(across(or, n - 1, f)),
  ),
  frame(`(?:in|for|during|throughout) (?:each of |all of |both of )?the ${NEXT} ${COUNT} ${STEP}`, (f, n) =>
    next(across(and, n - 1, f)),
  ),
  {
    words: `(?:within|(?:in|after) at most|no later than|at most) ${COUNT} ${STEP} later|(?:within|(?:in|after) at most) ${COUNT} ${STEP}`,
    operator: (f, n) => across(or, n, f),
  },
  {
    words: `(?:for )?more than ${COUNT} (?:consecutive ${STEP}|${STEP} in a row)|for more than ${COUNT} ${STEP}`,
    operator: (f, n) => across(and, n, f),
  },
  {
    words: `(?:for|in) (?:at least )?${COUNT} (?:consecutive|successive) ${STEP}|(?:for |in )?${COUNT} ${STEP} in a row|for (?:at least )?${COUNT} ${STEP}`,
    operator: (f, n) => across(and, n - 1, f),
  },
  { words: 'twice in a row', operator: (f) => and(f, next(f)) },
  frame(
    `(?:exactly )?(?:${COUNT}|a) ${STEP} (?:later|afterwards?|from now|after that)|(?:after|in) (?:exactly )?${COUNT} ${STEP}`,
    (f, n) => later(n, f),
  ),
  frame(
    `(?:in|at|on) the ${NEXT} (?:${STEP}|one)|(?:in|at) the ${STEP} after(?: that)?|next ${STEP}|next|(?:immediately|directly|right) (?:afterwards?|after that|thereafter|after)`,
    next,
  ),
  frame(`from the ${NEXT} ${STEP} (?:on|onwards?)`, (f) => next(onwards(f))),
  { words: 'never again', operator: (f) => next(always(not(f))) },
  frame('for good', always),
  frame('at most once|no more than once|only once', (f) => always(implies(f, next(always(not(f)))))),
  frame('exactly once', (f) => and(eventually(f), unless(not(f), and(f, next(always(not(f))))))),
  frame(
    `from (?:then|now|there|(?:that|this) ${STEP}) (?:on|onwards?|forward)|ever after(?:wards?)?|henceforth|thereafter`,
    onwards,
  ),
  frame(
    `(?:in|at) (?:some|a) (?:later|future) ${STEP}|(?:at|in) some ${STEP}(?: later| afterwards?| in the future)?|at least once|sooner or later`,
    eventually,
  ),
  { words: `never|at no ${STEP}|in no ${STEP}|nowhere|under no circumstances`, operator: never },
  {
    words: `always|globally|forever|for ever|permanently|constantly|continuously|invariably|everywhere|throughout|all the time|(?:at|in|for) (?:all|every|each|any) (?:future )?${STEP}`,
    operator: always,
  },
  {
    words:
      '(?:eventually|sometimes?|somewhere)(?: later| afterwards?| in the future)?|finally|ultimately|in the end|in the future|later(?: on)?|afterwards?|subsequently|ever',
    operator: eventually,
  },
  { words: 'not|no longer', operator: not },
  {
    words: `${TOGETHER}|(?:at|in) (?:that|this|the current) ${STEP}|immediately|as well|also|too|still|again|now|then|both|anymore|any more|certainly`,
    operator: same,
  },
];
