// The words of grammar: auxiliaries, determiners, pronouns, prepositions and adverbs.
import { WordClasses } from './word-classes.js';

export const GRAMMAR = new WordClasses({
  and: 'and, &, as well as, plus',
  or: 'or, and/or, and / or',
  nor: 'nor',
  else: 'else, otherwise, alternatively',
  but: 'but, yet, although, though, while, whilst',
  sequence: 'only? then, next, finally, afterwards, afterward, subsequently, after that, whereupon, later, also, so',
  either: 'either, both',
  neither: 'neither',
  not: "not, n't, no longer",
  never: 'never, at no time|point|moment|stage, under no circumstances|condition, in no case|event, on no account',
  be: "be, am, is, are, was, were, been, being, 're, 'm",
  have: "have, has, had, 've",
  do: 'do, does, did',
  get: 'get, gets, got',
  to: 'to',
  of: 'of',
  by: 'by',
  as: 'as',
  than: 'than',
  for: 'for',
  there: 'there',
  that: 'that',
  whether: 'whether, whether or not',
  if: 'if',
  wh: 'what, how, why, who, which, where, when',
  relative: 'who, whom, which, that, each|any|either|both|all|none|neither|some|most|many|several of which|whom',
  who: 'who, whom',
  whose: 'whose',
  whoever: 'whoever, whatever',
  whichever: 'whichever',
  /** Before a verb, these open an infinitive. */
  infinitive: 'both|either? to, in which to',
  plus: 'plus',
  included: 'included',
  present: 'attached, enclosed, present',
  where: 'where, wherein',
  possessive: "'s, ', ' s",
  examples:
    'such as, and so on|forth, including, up to and including, like, e.g., e.g, for example|instance, i.e., i.e, etc, etc., especially, particularly, namely',
  other: 'other than, except for?, excluding, apart from, but not, different from',
  /** After "be", these deny. */
  unlike: 'anything but|except, anything|something? other than',
  /** After a comma too, these take something out of the noun before them. */
  excluding: 'other than, excluding, apart from',
  together: 'together|along with',
  particle: 'up, down, out, off, on, in, over, away, through, back, around, aside, round',
  degree: 'too, very',
  /** These describe the noun before them, and never the verb. */
  posted: 'on duty|shift|call|board, in favour|favor',
  /** What one answers with, or reports. */
  answer: 'yes, no, aye, nay, for, against, in favour|favor, clear, ready, ok',
  /** The verb comes before its subject after these. */
  inverting: 'only then',
  stressing: 'even',
  unaided: 'yourself, yourselves, ourselves, myself',
  additive: 'also, as well, too',

  straight: 'straight',
  ahead: 'ahead, in advance, beforehand, earlier, early',
  alone: 'alone',
  floating: 'each, all, both',
  /** After a marker, these stand for a whole clause: "if not", "if so". */
  so: 'so',
  /** Prepositions of several words. Those of one are known by their tag. */
  preposition: `out of, off of, according to, based on|upon, depending on|upon, instead of, rather than, in accordance|line with,
    on behalf of, pursuant to, together|along with, back to|into|on|in, next to, in front of, with respect|regard to, by means of, as part of,
    from within|among|inside, as of|per, to or|and from, outside of, throughout, regarding, concerning, via, per, using`,
});

export const DETERMINERS = new WordClasses({
  definite: 'the, said',
  pointing: 'this, that, these, those',
  indefinite:
    'a, an, some, several, such a|an?, one or more, a number of, many, as much|many, various, multiple, few, a few, a single',
  another: 'another, one more, a further|different|second|third|fourth',
  each: 'each, every, each and every, every single',
  all: 'all, all the|these|those',
  any: 'any, either, either the, whichever',
  both: 'both, both the|these',
  no: 'no, neither, not a|one single?, not any',
  'not-all': 'not all|every|both, not all the',
});

/** Each is followed by "of": "none of the cartons". */
export const PARTITIVES = new WordClasses({
  each: 'each one? of, every one of, every single one of',
  all: 'all of',
  any: 'any one? of, either one? of, some|many|most|several of, one or more of, whichever of, even one of',
  both: 'both of',
  no: 'none of, neither one? of, not a single one of, not one of, not any of, no one of',
  'not-all': 'not all|both of, not every one of',
  another: 'another of',
});

export const PRONOUNS = new WordClasses({
  it: 'it',
  they: 'they, them',
  he: 'he, him',
  she: 'she, her',
  person: 'he or|/ she, she or|/ he, s/he, him or|/ her, he/she, him/her',
  reader: 'you, yourself, yourselves',
  author: 'i, me, myself',
  we: 'we, us, ourselves',
  self: 'itself, himself, herself, themselves, themself, himself or herself',
  this: 'this, that',
  these: 'these, those',
  both: 'both',
  anyone: 'someone, somebody, anyone, anybody, everyone, everybody, whoever',
  anything: 'something, anything, everything, whatever',
  nobody: 'nobody, no one, no-one',
  nothing: 'nothing further|more?, none',
});

export const POSSESSIVES = new WordClasses({
  it: 'its',
  they: 'their',
  he: 'his',
  she: 'her',
  person: 'his or|/ her, her or|/ his, his/her',
  reader: 'your',
  author: 'my',
  we: 'our',
});

/** The prepositions that mark each role of a verb. Any other role is marked by the preposition that it is named after. */
export const PREPOSITIONS = new WordClasses({
  recipient: 'to, back to, over to, on to',
  source: 'from, out of, off, off of',
  place: 'in, into, on, onto, to, at, inside, under, back to|into|on|in',
  topic: 'of, about, on, regarding, concerning, for',
  /** With these, a verb has an object in all but grammar: "waits for the reply". */
  object: 'for, about, on, with, through',
  /** These only complete their verb: "disposes of it". */
  completing: 'of, through',
  inside: 'in, inside, on, into, onto',
  upon: 'on, upon',
  having: 'with',
  lacking: 'without',
  /** They say how or why, and name nobody who takes part. */
  manner: `per, as, throughout, like, according to, depending on|upon, based on|upon, via, instead of, rather than, in accordance|line with,
    on behalf of, pursuant to, with respect|regard to, by means of, as part of, within`,
  /** Before a bound, they tie it to the noun before: "an invoice for more than $5,000". */
  measuring: 'of, for, with, worth, in, at, aged',
});

/** A modal, or a phrase that works as one before a verb. */
export const MODALS = new WordClasses({
  must: 'must, make|be sure to, remember to, take care to, be careful to, ensure to',
  shall: 'shall',
  will: "will, 'll, wo",
  need: 'have to, need to, have got to, need',
  should: "should, ought to, had|'d better, consider",
  may: `may, have the right|option|possibility|opportunity|ability to|of, feel free to, reserve the right to`,

  can: 'can, ca',
  might: 'may or may not, might or might not, might, could',
  would: "would, 'd",
  try: 'try|attempt to, try',
  want: 'want|wish|like|intend|plan|prefer to',
  avoid: 'avoid, refrain from, be careful|sure not to, take care not to, make sure not to, remember not to, try not to',
  fail: 'fail|neglect|forget|hesitate to',
  yet: 'have yet to',
  /** They add nothing to the step after them. */
  plain:
    'start|begin|continue|proceed|manage|come|choose|opt|elect|decide to, go on to, go ahead and, begin|start by, keep on?',
  /** The same, before a gerund only. */
  phase: 'start, begin, continue, commence, go|carry on',
});

/** The same, after a form of "be". */
export const MODAL_ADJECTIVES = new WordClasses({
  must: 'to, responsible|accountable for, in charge of, tasked with, obliged|obligated|bound to',
  need: 'required|expected|supposed|meant to',
  will: 'going to',
  might: 'likely|liable|apt to',
  should: 'advised|encouraged|recommended|urged to',
  may: 'allowed|permitted|authorised|authorized|entitled|free|welcome to',
  can: 'able to, capable of, in a position to',
  plain: 'prepared to',
  avoid: 'forbidden|prohibited|barred from|to',
  unable: 'unable to',
});

export const ADVERBS = new WordClasses({
  again: 'again, once more, once again, a second time, one more time',
  back: 'back',
  only: 'only, solely, exclusively',
  eventually: 'eventually, ultimately, sooner or later, at some point',
  already: 'already, previously, first, yet, beforehand, earlier, so far',
  ever: 'ever, under any circumstances|condition, for any reason, on any account',
  still: 'still, even then, by then, by that time|point',
  always: 'always, at all times, at any time|moment|point|stage',
  initially: 'initially, at first, at the start|outset|beginning, to begin with, at startup|start-up|power-up',
  together: `at the same time|moment, simultaneously, concurrently, in parallel, in any|either|arbitrary order, together,
    side by side, in the meantime, independently, in their own time, each in their own time,
    either? before or after that|this`,
  'at-once': 'at once, one? at a time, one by one, at one time, at any one time',
  optionally: 'optionally, sometimes, occasionally, possibly, if desired',
  usually:
    'usually, normally, typically, generally, often, currently, probably, likely, mostly, commonly, frequently, in most cases, as a rule, in general',
  ahead: 'as follows, like this',
  atomically:
    'atomically, in one|a single? atomic|indivisible? action|step|operation, in the same atomic|indivisible? action|step|operation',
  /** They only order or stress a step, which the program itself shows. */
  plain: `then, also, now, next, finally, just, too, however, afterwards, afterward, subsequently, later, therefore, thus,
    please, as well, immediately, straight away, right away, straightaway, there and then, here, simply, instead, directly,
    without delay, without a gap, in turn, in that|this order, at random, whichever be|come|happen|occur sooner|first|earlier, even, promptly, this time,
    in total, altogether, in all, anyway, at this|that point|stage, in either|any|every case, after that, at all, for good,
    after all, at a minimum, for its|their|his|her part`,
  /** Nouns and adjectives by their tag, but adverbs after a verb. */
  manner:
    'online, offline, in-house, on-site, off-site, overnight, upstairs, downstairs, today, tomorrow, daily, weekly, monthly, quarterly, annually, up and down, back and forth, several|many|multiple times, a few times, a couple of times, on his|her|their|your|the way out|in|back|home, from there|here, in between, once a|per|every|each day|night|week|month|quarter|year|shift, in advance, in particular, out loud, in person, in writing, in full, as it stands, as they stand, at rest|cost, in flight|transit, on the spot, in the? future, as possible|always|usual, as soon|quickly|early as possible|practicable|practical, asap',
});
