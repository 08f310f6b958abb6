// The words that stand around the name of a state. `english/charts/` reads them.

import { WordClasses } from './word-classes.js';

/** Each entry is one word, since these are read leftwards from the name. */
export const AROUND_STATES = new WordClasses({
  state: 'state, status, stage, phase, mode',
  to: 'to, into, onto, →, ->, ⇒, =>',
  from: 'from',
  in: 'in, at, with, through, via',
  as: 'as, for',
  article: 'a, an, the, each, every, any, all, no, that, this, such',
  be: 'be, is, are, was, were, been, being, get',
  was: 'was, were',
  have: 'have, has, had, having',
  do: 'do, does, did',
  not: "not, n't, never, neither, no, nothing, nowhere, cannot, forbidden, prohibited, impossible",
  may: 'may, can, ca, could, allowed, permitted, able, possible, cannot, forbidden, prohibited, impossible',
  must: 'must, shall, should, need',
  will: 'will',
  only: 'only',
  both: 'both',
  which: 'which, that, who, this',
  and: 'and, but, while, whereas',
  or: 'or, nor, otherwise, else',
  /** "The order *moves* to Packed": the state changes, and nothing else happens. */
  moving: `move, go, change, switch, transition, return, revert, pass, advance, proceed, progress, set, reset, put, place, drop,
    fall, roll, update, lead, come, shift, flip, jump, skip, continue`,
  /** "*Sends* it to Review": the same, but the name may also be that of a person or a place. */
  carrying: 'send, take, bring, transfer',
  /** The name follows these with no "to". */
  entering: 'become, turn, enter, re-enter, reenter, reach, go, end, result, land, visit',
  /** They stand for the thing that is in the state. */
  pronoun: 'it, anyone, anything',
  /** "There is no way out of Void." */
  way: 'there, way, nowhere, transition, exit, route, nothing, possible',
  lifted: 'lift, release, remove, clear, end',
  staying: 'stay, remain',
  leaving: 'leave, exit',
  /** "Makes it Active" */
  placing:
    'make, mark, put, place, leave, keep, set, declare, render, flag, label, give, consider, deem, record, hold, take',
  booting: 'boot, power, initialise, initialize, wake',
  starting: 'start, begin, originate',
  /** "A ticket is *created* as New" gives the first state. */
  creating: 'create, register, open, raise, log, issue, file, submit, receive, arrive, add, book, record, enter',
  initial: 'initial, initially, starting, first, new, newly, default',
  final: 'final, terminal, permanent, irreversible',
  /** After these, the next move starts where the last one ended. */
  onward: 'then, where, there, later, finally, next, subsequently, afterwards, eventually',
  also: 'also, alternatively, instead, otherwise',
  directly: 'directly, straight, immediately',
  /** A rule with one of these speaks of all that comes later. */
  afterwards: 'again, ever, later, afterwards, afterward, subsequently, thereafter, back, return',
  /** They say nothing of which states are meant. */
  idle: `anytime, back, then, now, still, currently, already, first, previously, earlier, yet, ever, again, later, also, just, simply, either,
    both, only, always, directly, straight, immediately, automatically, finally, subsequently, afterwards, afterward, thereafter,
    next, instead, on, up, out, off, life, initially, permanently, longer, more, further, forward, once, manually, beforehand,
    successfully`,
  /** They join the words of one name: "Out of Service". */
  joining: 'of, for',
  /** It takes a "to" into its name: "Ready to Ship". */
  ready: 'ready',
  /** A name does not end with one of these: "In review". */
  opening: 'in, on, under, out, awaiting',
});

export const STATE_PHRASES = new WordClasses({
  /** All of the states, or all but those that follow. */
  any: 'any|every|whatever|whichever other? state|status|stage|mode, any|all of the|these|its other? states|statuses|stages',
  except: 'except for|from|in?, but, other than, apart from, save, besides',
  /** This and the next two are each read as the one word that names them. */
  anytime: 'at any time|point|moment|stage, whatever its state|status, regardless of its state|status',
  ever: 'at some|an earlier? time|point|stage, at least once',
  from: 'out of, away from',
  /** The state that follows is the one that is left. */
  ending: 'on|upon|after|at the? completion|end of',
  outset: `at|on|after|upon power-up|power-on|switch-on|start-up|startup|boot, at|on power up|on,
    when it? is? first? switched|powered|turned on|up, to begin|start with`,
  /** They add nothing to a rule. */
  stress: `in between, in the meantime,
    under any circumstances, by any route|path, after that, from then on, for good|ever, forever, in one|a single? step|move,
    in its life|lifetime|history, along the way,  in the past, be able to, for any reason, since, at all, to`,
  /** They join a change to the step that causes it. */
  hence: 'after|upon which, in which case, at which point, whereupon, so that?, i.e.|i.e, meaning|means that?',
  never: 'at no time|point|moment|stage, under no circumstances, in no case',
});
