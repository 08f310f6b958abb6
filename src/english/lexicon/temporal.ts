// The words of a temporal property. In an entry, `STEP` is any of `MOMENTS`, `N` is a number and `NTH` an ordinal.
import { WordClasses } from './word-classes.js';

export const MOMENTS = new WordClasses({
  step: `time? step|steps|state|states|moment|moments|tick|ticks|cycle|cycles|point|points|instant|instants|unit|units,
    instance|instances|position|positions|timestep|timesteps|timestamp|timestamps|time|times,
    point|points|moment|moments|instant|instants|instance|instances|unit|units|step|steps in|of time`,
});

/** Each class is named by its value. */
export const RANKS = new WordClasses({
  1: 'first',
  2: 'second',
  3: 'third',
  4: 'fourth',
  5: 'fifth',
  6: 'sixth',
  7: 'seventh',
  8: 'eighth',
  9: 'ninth',
  10: 'tenth',
} as Record<string, string>);

const NEXT = 'very? next|following|subsequent';

/** They say when or whether a clause holds, and can stand almost anywhere in it. */
export const TEMPORAL_ADVERBS = new WordClasses({
  'at-start': 'initially, at first, at|in the very? start|beginning, in|at the very? first|initial STEP',
  'finitely-often': 'only? finitely often, only? finitely many STEP, only? a finite number of STEP',
  'infinitely-often': `infinitely often, at? infinitely many STEP, again and again, over and over again?, repeatedly,
    time and again`,
  'in-the-long-run': `from some|a certain? STEP on|onward|onwards|forward?, almost always, in the long run, after a|some while,
    starting at|from some|a certain? STEP on|onward|onwards|forward?, after some|a point, after some point in time`,
  'next-but-one': 'in|at the STEP after the? next one?, in|at the next but one STEP',
  later: `in|at the NTH next STEP, exactly? N|a STEP later|afterward|afterwards, exactly? N|a STEP from now,
    exactly? N|a STEP after that, after|in exactly? N STEP, in|at|on the ${NEXT} STEP|one, in|at the STEP after that?,
    next STEP?, immediately|directly|right afterward|afterwards|thereafter, immediately|directly|right after that`,
  'at-step': 'in|at the NTH STEP',
  'some-next': `in one of the ${NEXT} N STEP, in at least one of the ${NEXT} N STEP, within the ${NEXT} N STEP`,
  'all-next': `in|for|during|throughout the ${NEXT} N STEP, in|for|during each|all|both of the ${NEXT} N STEP`,
  within: 'within N STEP later?, in|after at most N STEP later?, no later than N STEP later, at most N STEP later',
  'longer-than': 'for? more than N consecutive STEP, for? more than N STEP in a row, for more than N STEP',
  'in-a-row': `for|in N consecutive|successive STEP, for|in at least N consecutive|successive STEP, for|in? N STEP in a row,
    for N STEP, for at least N STEP`,
  'twice-in-a-row': 'twice in a row',
  'from-next': `from the ${NEXT} STEP on|onward|onwards`,
  'never-again': 'never again',
  'for-good': 'for good',
  'at-most-once': 'at most once, no more than once, only once',
  'exactly-once': 'exactly once',
  onwards: `from then|now|there on|onward|onwards|forward, from that|this STEP on|onward|onwards|forward,
    ever after|afterward|afterwards, henceforth, thereafter`,
  'at-some-step': `in|at some|a later|future STEP, at|in some STEP later|afterward|afterwards?, at|in some STEP in the future,
    at least once, sooner or later`,
  never: "never, not|n't ever, at|in no STEP, nowhere, under no circumstances",
  always: `always, globally, forever, for ever, permanently, constantly, continuously, invariably, everywhere, throughout,
    all the time, at|in|for all|every|each|any future? STEP`,
  eventually: `eventually|sometime|sometimes|somewhere later|afterward|afterwards?, eventually|sometime|somewhere in the future,
    finally, ultimately, in the end|future, later on?, afterward, afterwards, subsequently, ever`,
  not: "not, n't, no longer",
  before:
    'somewhere|sometime? beforehand|previously|earlier, at some STEP beforehand|earlier, somewhere|sometime? before that, in the past',
  together: 'at|in the same STEP, simultaneously, together, at once',
  'at-once': 'immediately, directly',
  again: 'again',
  both: 'both',
  plain:
    'at|in that|this STEP, at|in the current STEP, as well, also, too, still, already, now, anymore, any more, certainly',
});

/** Each puts a whole clause after it under a date, or under the dates that stand inside it. */
export const OPENERS = new WordClasses({
  plain:
    'it is|be the? case|true|so that, it holds|hold|happens|happen that, it will|must|shall|can|does be? the? case|true|so|hold|happen that',
  never: 'it is impossible|forbidden that, there is no STEP where|when, there is no STEP at|in which',
  not: 'it is false that',
  'in-the-long-run':
    'there is|exists|comes a|some STEP after|from which on?, there will be a|some STEP after|from which on?',
  eventually: `there is|exists|comes a|some later|future? STEP where|when, there is|exists|comes a|some later|future? STEP at|in which,
    there will be a|some later|future? STEP where|when, there will be a|some later|future? STEP at|in which`,
});

/** Each joins two clauses in a way that a procedure has no need to tell from a plainer marker. */
export const TEMPORAL_MARKERS = new WordClasses({
  iff: 'if and only if, iff, exactly when|if, is equivalent to',
  implies: 'implies that?',
  whenever: `in|at every|each|any STEP where|when|that, in|at every|each|any STEP in|at which, always when,
    every|each|any time that|when?, as|so long as`,
  once: 'once, as soon as',
  'only-after': 'only after|once',
  'steps-after': 'exactly? N STEP after, immediately|directly|right after, in the STEP after',
  'within-after': 'within N STEP of|after',
  until: 'up to the point where|when',
});

/** After "until", they say that its end need not come. */
export const OPEN_ENDS = new WordClasses({ open: 'COMMA? or forever, COMMA? if ever, COMMA? if at all' });

/** How many of a list of propositions hold. */
export const CHOICES = new WordClasses({
  some: 'one of, at least one of',
  one: 'exactly one of',
  'at-most-one': 'at most one of',
  none: 'none of',
  all: 'all of',
});

export const PROPOSITIONS = new WordClasses({
  holds: 'hold, holds, held, holding, occur, occurs, occurred, happen, happens, happened, appear, appears',
  /** They add nothing to what follows them. */
  empty:
    'an|every|each|the? occurrence|occurrences of, an|every|each|the? instance of, continue|continues|continued to',
  'takes-place': 'take|takes place',
  stops: 'stop|stops|cease|ceases',
  lasting: 'stay, stays, remain, remains, keep, keeps',
  becoming: 'become, becomes, became',
  following: 'the following',
  them: 'them',
  signal: 'input, output, signal, proposition, variable, flag, event, condition',
  affirming: 'true, satisfied, fulfilled, case, present, so',
  denying: 'false, violated, absent',
  /** Said of a letter, these give its value. Said of a valve, they are part of its name. */
  high: 'enabled, active, activated, set, high, on, asserted, raised, triggered, met',
  low: 'disabled, inactive, deactivated, unset, low, off',
  /** What is left of a construction that was not read. */
  stray: `COMMA, ;, :, only, but, and, or, nor, either, neither, that, which, who, within, between, otherwise, most, least, than,
    often, usually, probably, soon, twice, same, followed, preceded, step|steps|times|timestep|timesteps|timestamp|timestamps,
    tick|ticks|cycles, seconds|milliseconds|minute|minutes|hour|hours|day|days|week|weeks`,
});

/** Verbs and adjectives whose two parties are propositions. */
export const RELATIONS = new WordClasses({
  responds: 'follow, respond, answer',
  causes: 'lead, result, cause, trigger',
  precedes: 'precede',
  accompanies: 'accompany',
  implies: 'imply',
  releases: 'release',
  same: 'same, same value, equal, equals, equivalent',
  different: 'different, differ, differs, opposite',
  exclusive: 'mutually exclusive, exclude each other',
});
