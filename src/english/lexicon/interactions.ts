// The words for how people deal with one another: asking and answering, voting, appointing, and taking turns at a lock.
import { WordClasses } from './word-classes.js';

export const INTERACTION_VERBS = new WordClasses({
  answering: 'answer, reply, respond, acknowledge, pick up, call back, get back',
  /** Said of a reply, or of whoever gets it. */
  coming: 'come, come in, come back, come through, arrive, receive, get, hear, give, return',
  /** A bare word after them is what is said: "votes yes", "reports clear". */
  declaring: 'vote, answer, reply, respond, report, say, signal, declare, call',
  /** Their object is the one who does the next step. */
  appointing: 'pick, choose, select, appoint, assign, nominate, name, designate, draw, allocate, ask, find',
  /** "Identify the vessel as a ferry or a trawler." */
  sorting: `identify, recognise, recognize, designate, treat, sort, triage, register, log, enter, book, describe, list, note,
    declare, show, arrive, come, come in`,
  /** "Each delivery holds frozen goods or dry goods." */
  comprising: 'hold, contain, carry, consist, comprise, cover, concern, read, say, show, state',
  /** They take an object as giving does, and do not give it. */
  withholding: 'refuse, deny, ask, owe, promise, offer, charge, fine, bill, call, tell',
  /** They say only which thing a described one goes with: "belongs to a recalled batch". */
  belonging: 'belong, come, originate',
  /** Their doer ends up at some place. */
  journeying: 'travel, drive, go, walk, fly, sail, proceed, ride',
  /** A new thing that is their object has come to be: "charges a penalty". */
  imposing: 'charge, impose, levy',
  /** What is given comes from their doer. */
  granting: 'give, grant, issue, provide',
  presenting: 'present, produce',
  spending: 'spend, devote',
  /** Their subject is where a thing has been put. */
  bearing: 'receive, carry',
  /** Their object may name the real step: "makes the booking", "sends an answer". */
  effecting: 'make, arrange, take out, send, give, issue, provide, carry out, perform, do, complete',
  preceding: 'precede',
  /** They leave a mark that stays. */
  stamping: 'stamp, punch, clip, tick, cross off, tick off',
  /** With no object, they say that what was in the way is there no longer. */
  subsiding:
    'leave, go, go away, depart, move, move on, clear, pass, stop, end, finish, cease, lift, drop, ease, subside, die down, complete',
  /** They put some amount of a stuff into a vessel, or take it out. */
  filling:
    'add, pour, put, tip, load, fill, top, stir, mix, dissolve, pump, pipette, dispense, transfer, place, measure',
  draining: 'empty, drain, remove, discard, decant, draw, siphon, unload',

  forbidding: 'forbid, prohibit, ban, bar, disallow, rule out',
  /** They leave their object in a place, or take their doer there. */
  conveying: `send, put, place, move, take, bring, carry, load, discharge, pump, pour, route, transfer, deliver, drop, release, drain, feed, tip, empty, push, upload, store, shelve, pack, let, admit, lead, direct, add, dump`,
  promising: 'promise, guarantee, pledge, undertake, commit',
  /** A rule does these to what it asks for. */
  prescribing: 'require, demand, mandate, stipulate, insist, dictate',
  stating: 'say, state, specify, provide, hold, read, explain, list, note, describe, tell, indicate, show, name, give',
  quitting: 'give up, time out',
  /** They do not supply their object: after "requests a permit" there is still no permit. */
  seeking:
    'look, search, request, seek, demand, need, require, remove, discard, destroy, return, reject, withdraw, cancel',
  occurring: 'happen, occur, take place, run, execute, form, make, complete',
  /** "Swipes out", "checks in": they take their doer into or out of a place. */
  entering:
    'enter, go in, come in, step in, move in, drive in, drive on, drive onto, walk in, board, occupy, pull in, climb in, check in',
  leaving: `leave, exit, vacate, clear, go out, come out, step out, move out, drive out, walk out, pull out, climb out, drive off,
    depart, back out, check out`,
});

export const INTERACTION_NOUNS = new WordClasses({
  /** Whoever has one of these in the possessive is the one who gives it. */
  assent:
    'permission, approval, consent, authorisation, authorization, agreement, signature, countersignature, sign-off',
  reply: 'answer, reply, response, acknowledgement, acknowledgment, word',
  /** Only one at a time can have it. */
  lock: 'lock, mutex, semaphore, token, key, baton, lease, latch, padlock',
  /** Any of the people in a text may be one. */
  anybody: 'person, people, individual, employee, staff, member, worker, colleague, user, one',
  author: 'author, originator, owner, creator, initiator, claimant, applicant, maker',
  majority: 'majority',
  driver: 'driver, operator, pilot, skipper, rider, captain',
  /** It acts through its people. */
  firm: `company, firm, business, organisation, organization, utility, shop, store, bank, club, council, hospital, clinic, school,
    university, college, agency, department, airline, insurer, hotel, restaurant, library, museum, charity, laboratory, lab,
    plant, factory, authority, provider, pharmacy, court, studio, publisher, warehouse, depot, farm, city, desk, office, branch, service, home, practice, surgery, centre, center`,
  /** What lays a rule down. */
  authority: `rule, policy, requirement, commitment, promise, regulation, law, standard, constraint, invariant, guarantee, principle,
    condition, contract, agreement, procedure, code, guideline, obligation, target`,
  /** "In the open position" is open. */
  position: 'position, condition',
  vote: 'vote, ballot',
  check: 'check, verification, test',
  rest: 'rest, remainder',
  /** The time that someone has been given. */
  allowance: 'time, period, window',
  /** What it shows is a quantity of the thing that is measured. */
  gauge: 'scale, gauge, meter, thermometer, display, dial',
  /** A sort may be said of one of these, for the thing that bears it. */
  label: 'tag, label, type, kind, sort, class, category, grade',
  reason: 'reason, cause, way, event, circumstance',
  /** Someone who has just been named. */
  fellow: 'person, colleague, individual',
  /** Whoever does the steps is one of them. */
  workforce: 'staff, personnel, employee, worker, member, user, operator, crew, team, official, officer',
  night: 'night, nighttime, night-time, dark',
  day: 'day, daytime, daylight',
  weekend: 'weekend',
  weekday: 'weekday',
  occasion: 'hour, holiday, shift, season, winter, summer, sunday, saturday, peak, term',
  figure: 'figure, value, number, reading',
  unit: 'action, step, operation, transaction, act, motion, movement, go',
});

export const INTERACTION_WORDS = new WordClasses({
  /** They deny each other, as what is voted or answered. */
  yes: 'yes, for, in favour, in favor, aye, go',
  no: 'no, against, nay, no-go',
  phase: 'ends, finishes, begins, starts, stops',
  period: 'day, week, month, quarter, year, shift, morning, afternoon, evening, night, time, end',
  assent: 'pass, approve, accept, admit, adopt, grant, proceed',
  dissent: 'fail, reject, refuse, decline, deny',
  /** What is left as the head of "all three". */
  nounless: 'all, the, each, both, two, three, four, five, six',
  /** After "if", they stand for the question before. */
  so: 'so, there is, there are',
  not: 'not, there is|are not|none',
  /** They leave it open whether something is so. */
  open: 'some, COMMA or both, may or may not, might or might not, both or neither, neither or both, both COMMA or neither',
  /** They end a list of what a thing may have. */
  'any-of': 'COMMA or both, both or neither, neither or both, both COMMA or neither',
  /** They point to whoever has just been picked. */
  picked: 'chosen, selected, picked, assigned, appointed, nominated, designated',
  banned: 'forbidden, prohibited, allowed|permitted only, a breach|violation of, not allowed|permitted',
  owed: 'be required|mandatory|compulsory for|before|on|whenever',
  /** They open a sentence that forbids all else. */
  limiting: 'no, nobody, nothing, none, neither, only, at most',
  /** With a denial, they say that the steps are all that happens: "nothing else is charged". */
  further: 'else, other, more, further, otherwise',
  /** A clause that has one of these leaves the reader a choice, or tells a case apart. */
  alternative: 'or, either of',
  remaining: 'any|all|every other, all? the? remaining, anything|anyone|everything|everyone else, the rest|others',

  indivisible: 'indivisible, atomic, single, uninterruptible, uninterrupted, unbroken',
  /** They say where, with no preposition. */
  place:
    'backstage, onstage, upstairs, downstairs, indoors, outdoors, inside, outside, aboard, ashore, airside, abroad, underground, home',
  negative: 'negative, overdrawn',
  empty: 'empty',
  precondition: 'precondition, prerequisite',
  /** With one of these, a "must" asks for more than that a step be taken. */
  restricting: `different, same, own, other than, only, always, before, prior to, until, unless, without, except, within, no later,
more|less|fewer than, at most|least, exceed, between`,
  supervised: 'accompanied, escorted, supervised, chaperoned',
  weather: 'windy, foggy, stormy, rainy, snowy, sunny, frosty, misty',
  included: 'included, including, counting',
  /** Like "into", they lead to a place: "down the chute". */
  along: 'down, up, through',
  separate: 'separate, distinct, different, independent',
  /** A signal shows one at a time. */
  colour: 'red, green, amber, yellow, blue, white, orange',
  /** It can be had. */
  available:
    'free, available, vacant, empty, unoccupied, open, idle, clear, unlocked, unused, left, pending, outstanding',
  taken: 'taken, reserved, booked, unavailable, busy, held, locked, occupied, in use, gone, missing',
  /** They point to someone who has not acted yet. */
  fresh: 'other, another, different, second, third, independent, separate, further',
});
