// What each marker says of its two clauses.
import type { Marker } from '../../english/frames/frame.js';
import { always, and, eventually, iff, implies, isPropositional, next, not, or, unless, until } from '../formula.js';
import { across, later } from './adverbials.js';
import type { Meaning } from './claim.js';
import type { Word } from './word.js';

/** Under "until" or "before", "always" and "never" reach only as far as that bound. */
const bounded = (f: Meaning): Meaning => (f.kind === 'always' && isPropositional(f.operand) ? f.operand : f);
const once = (f: Meaning): Meaning => (f.kind === 'eventually' ? f.operand : f);
const isProhibition = (f: Meaning): boolean => bounded(f).kind === 'not';

/** In "a leads to b", b holds eventually. In "a leads to b in the next step", it keeps its own time. */
export const eventuallyIfUntimed = (f: Meaning): Meaning => (isPropositional(f) ? eventually(f) : f);
export const whenever = (a: Meaning, b: Meaning): Meaning => always(implies(a, b));
export const notBefore = (a: Meaning, b: Meaning): Meaning => unless(not(a), b);

function after(a: Meaning, b: Meaning): Meaning {
  if (isPropositional(b)) return whenever(once(a), isProhibition(b) ? always(b) : eventually(b));
  return whenever(once(a), b);
}

function before(a: Meaning, b: Meaning): Meaning {
  if (isProhibition(a)) return unless(bounded(a), b);
  return notBefore(b, and(once(bounded(a)), not(b)));
}

export function between(opens: Meaning, closes: Meaning, f: Meaning): Meaning {
  const demand =
    f.kind === 'always' || isProhibition(f) ? until(bounded(f), closes) : until(not(closes), and(once(f), not(closes)));
  return whenever(and(opens, not(closes), eventually(closes)), demand);
}

export const afterUntil = (opens: Meaning, closes: Meaning, f: Meaning): Meaning =>
  whenever(and(opens, not(closes)), unless(bounded(f), closes));

/** "Eventually a holds and then b holds": the time of the second part counts from the first. */
export function andThen(a: Meaning, b: Meaning): Meaning {
  if (a.kind === 'eventually') return eventually(andThen(a.operand, b));
  const [first = b] = b.kind === 'and' ? b.operands : [];
  return and(a, isPropositional(first) ? next(b) : b);
}

export interface Joint {
  readonly marker: Marker | NonNullable<Word['marker']>;
  readonly fronted: boolean;
  /** The number of steps that the marker names. */
  readonly count: number;
  /** The clause that comes second ends in "beforehand". */
  readonly looksBack: boolean;
  /** "until b, if ever" */
  readonly isOpenEnded: boolean;
}

export function linkFormula(main: Meaning, clause: Meaning, joint: Joint): Meaning | undefined {
  const { marker, fronted, count, looksBack, isOpenEnded } = joint;
  const owed = fronted ? main : bounded(main);
  if (looksBack) {
    if (marker === 'only-if') return notBefore(main, clause);
    return fronted && ['if', 'when', 'whenever'].includes(marker) ? before(main, once(clause)) : undefined;
  }
  switch (marker) {
    case 'if':
    case 'when':
      return implies(clause, owed);
    case 'whenever':
    case 'while':
      return whenever(clause, owed);
    case 'only-if':
    case 'implies':
      return implies(main, clause);
    case 'iff':
      return iff(main, clause);
    case 'only-after':
      return notBefore(main, clause);
    case 'once':
      return whenever(once(clause), main);
    case 'after':
      return after(clause, main);
    case 'steps-after':
      return whenever(clause, later(count, owed));
    case 'within-after':
      return whenever(clause, across(or, count, main));
    case 'before':
      return before(main, clause);
    case 'until':
      return (isOpenEnded || (main.kind === 'always' && isProhibition(main)) ? unless : until)(bounded(main), clause);
    case 'unless':
      return unless(bounded(main), clause);
    default:
      return undefined;
  }
}
