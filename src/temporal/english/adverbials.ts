// Time adverbials, such as "always", "within 2 steps" and "infinitely often", as the temporal operators that they mean.
import type { TEMPORAL_ADVERBS } from '../../english/lexicon/temporal.js';
import type { ClassOf } from '../../english/lexicon/word-classes.js';
import { always, and, eventually, implies, isPropositional, next, not, or, unless } from '../formula.js';
import type { Meaning } from './claim.js';

export type AdverbialName = ClassOf<typeof TEMPORAL_ADVERBS>;

export interface TimeAdverbial {
  readonly name: AdverbialName;
  /** The number that its words name. "A step later" has none, and means one. */
  readonly count: number;
  /** It governs all that follows it, and not one clause: "Eventually, …", "It is never the case that …". */
  readonly isWide?: boolean;
}

export const later = (steps: number, meaning: Meaning): Meaning =>
  steps > 0 ? next(later(steps - 1, meaning)) : meaning;

/** `meaning` now and in each of the steps after it, or in one of them. */
export const across = (join: typeof and, steps: number, meaning: Meaning): Meaning =>
  steps > 0 ? join(meaning, next(across(join, steps - 1, meaning))) : meaning;

/** "From then on" means "always", unless the clause has its own word for how often. */
const onwards = (meaning: Meaning): Meaning => (isPropositional(meaning) ? always(meaning) : meaning);

/** "Never is a followed by b" is `G(a -> !F b)`, and not merely the negation of `G(a -> F b)`. */
const never = (meaning: Meaning): Meaning =>
  meaning.kind === 'always' && meaning.operand.kind === 'implies'
    ? always(implies(meaning.operand.left, not(meaning.operand.right)))
    : always(not(meaning));

type Operator = (meaning: Meaning, count: number) => Meaning;

/** These apply to a whole clause, outside its denial, wherever they stand: "a does not hold at some point". */
const OUTER: Partial<Record<AdverbialName, Operator>> = {
  'finitely-often': (f) => eventually(always(not(f))),
  'in-the-long-run': (f) => eventually(always(f)),
  'next-but-one': (f) => later(2, f),
  later: (f, n) => later(n, f),
  'at-step': (f, n) => later(n - 1, f),
  'some-next': (f, n) => next(across(or, n - 1, f)),
  'all-next': (f, n) => next(across(and, n - 1, f)),
  'from-next': (f) => next(onwards(f)),
  'for-good': always,
  'at-most-once': (f) => always(implies(f, next(always(not(f))))),
  'exactly-once': (f) => and(eventually(f), unless(not(f), and(f, next(always(not(f)))))),
  onwards,
  'at-some-step': eventually,
};

/** These apply in the order in which they are said: "not always" is not "always not". */
const INNER: Partial<Record<AdverbialName, Operator>> = {
  'infinitely-often': (f) => always(eventually(f)),
  within: (f, n) => across(or, n, f),
  'longer-than': (f, n) => across(and, n, f),
  'in-a-row': (f, n) => across(and, n - 1, f),
  'twice-in-a-row': (f) => and(f, next(f)),
  'never-again': (f) => next(always(not(f))),
  never,
  always,
  eventually,
  not,
};

export const hasAdverbial = (adverbials: readonly TimeAdverbial[], ...names: AdverbialName[]): boolean =>
  adverbials.some(({ name }) => names.includes(name));

/** The first of the adverbials is the outermost. */
export const inOrder = (adverbials: readonly TimeAdverbial[], meaning: Meaning): Meaning =>
  adverbials.reduceRight((inner, { name, count }) => (OUTER[name] ?? INNER[name])?.(inner, count) ?? inner, meaning);

/** A clause under the adverbials that stand in it. The first `leading` of them open it, and so govern all the rest. */
export function underAdverbials(adverbials: readonly TimeAdverbial[], meaning: Meaning, leading = 0): Meaning {
  // "Will not happen again" leaves the present moment out.
  const isDenial = (adverbial: TimeAdverbial): boolean =>
    hasAdverbial([adverbial], 'not', 'never') && hasAdverbial(adverbials, 'again');
  const said = adverbials.map(
    (adverbial): TimeAdverbial => (isDenial(adverbial) ? { ...adverbial, name: 'never-again' } : adverbial),
  );
  const isOuter = (adverbial: TimeAdverbial, i: number): boolean => i < leading || adverbial.name in OUTER;
  return inOrder([...said.filter(isOuter), ...said.filter((adverbial, i) => !isOuter(adverbial, i))], meaning);
}
