// Verbs, nouns and adjectives by what they mean. A frame carries the classes of its word as `senses`.
import { WordClasses } from './word-classes.js';

export const VERBS = new WordClasses({
  /** They say how things are, and ask nothing of anyone. */
  stative: `be, have, include, contain, consist, comprise, involve, depend, require, need, mean, remain, stay, seem, appear,
    belong, exist, lie, concern, constitute, represent, relate, correspond, differ, vary, exceed, equal, suffice, cost, last,
    know, believe, think, feel, want, wish, like, prefer, hope, expect, tend, deserve, own, lack, matter, imply, govern,
    affect, situate, intend, suppose, aim, happen, occur, arise, illustrate, entail, encompass, assume, regard, result,
    cause, understand, reside, live, rely, pertain, focus, reflect, apply to, act, function, look like, support,
    satisfy, conform, pose`,
  /** Stative, but someone can be asked to do them: "you should include a photo". */
  doable: 'include, involve, assume, focus, act, function, support, aim',
  including: 'include, involve',
  /** A gerund may follow them. After any other verb, an -ing word before a bare noun describes it. */
  gerundive: `allow, avoid, begin, cease, complete, consider, continue, defer, delay, disable, enable, enjoy, finish, include, involve, keep, like,
 mean, need, permit, postpone, prefer, prevent, quit, recommend, require, resume, risk, skip, start, stop, suggest, support, try`,
  /** "We expect drivers to sign in." */
  demanding: 'expect, require',
  /** Stative only in a description. As an order, or with a person as the subject, they are steps. */
  describing: `cover, describe, refer, match, agree, allow, permit, base, locate, serve, fit, indicate, see, consider, lead,
    define, outline, explain, apply, help, enable, offer, work, show, list, detail, specify, state, mention, address, let,
    value, recognise, recognize, strive, impact, guide, follow, hold, use, provide, come, go, fire, run, take`,
  having: 'have, hold, contain, include, carry, possess, bring, show, wear',
  holding: 'hold, contain, take, accommodate, house, carry, fit, seat, have',
  lacking: 'lack',
  needing: 'need, require',
  composing: 'consist, comprise, compose, make up',
  defining: 'define, consider, deem, count, regard, treat, mean, class',
  /** Before an adjective, they work as "is". */
  linking: 'remain, stay, seem, appear, look, prove, read, feel, sound, show, stand',
  becoming: 'become, get, go, turn, grow, fall, rise, drop, climb, reach',
  turning: 'become',
  falling: 'fall, drop',
  rising: 'rise, climb, grow',
  promising: 'offer, promise, agree, undertake',
  preventing: 'prevent, inhibit, bar',
  measuring: 'weigh, cost, measure, total, amount, come, read, last, stay, cover, score',
  exceeding: 'exceed, surpass, top',
  reaching: 'reach, hit',
  equalling: 'equal',
  lasting: 'take, last, run, need, require',
  elapsing: 'pass, elapse, expire, go by, run out',
  /** Their object may be a clause. */
  reporting: `ensure, make sure, verify, confirm, check, know, think, believe, say, assume, note, find, see, hope, suggest,
    recommend, mean, show, indicate, decide, determine, notice, discover, feel, suspect, realise, realize, state, agree,
    assure, guarantee, validate, report, establish, detect, certify, double-check, remember, expect, understand`,
  /** "If the clerk finds that it is torn" tests whether it is torn. */
  finding:
    'find, detect, see, notice, determine, discover, decide, establish, realise, realize, show, indicate, reveal, turn out, learn, feel, judge, conclude, suggest',
  asking: `ask, check, see, determine, decide, identify, verify, confirm, find out, establish, know, wonder, inquire,
    enquire, test, assess, look up, evaluate, investigate, validate, double-check`,
  ensuring: 'ensure, guarantee, assure, make sure',
  /** Their object does what follows: "lets her know", "asks her to sign". */
  causing: 'let, have, make, help',
  procuring: 'get, have',
  directing: `ask, tell, instruct, request, require, allow, permit, enable, invite, remind, order, advise, prompt, direct,
    authorise, authorize, encourage, urge, inform, want, need, expect, cause, get, force, help`,
  /** Their object is who is told, and a "that" after it opens what is told. */
  telling: 'tell, inform, notify, remind, warn, assure, advise, alert, convince, show',
  /** They may be followed by the answer itself: "votes no". */
  answering: 'vote, answer, reply, respond',
  signalling: 'report, signal, say',
  /** Their object does the infinitive that follows: "picks a fitter to mend it". */
  appointing: 'pick, choose, select, appoint, assign, nominate, designate, dispatch, phone, page, hire, engage',
  permitting: 'allow, permit',
  /** What follows from these is a reaction: "pressing Stop halts the belt". */
  pressing: 'hold down, press, push, tap, click, select',
  recommending: 'recommend, suggest, advise, encourage',
  /** They take two objects. */
  giving: `give, send, hand, show, offer, tell, ask, pay, charge, grant, issue, lend, email, mail, assign, allocate, bring,
    sell, pass, teach, write, award, deny, refuse, owe, serve, quote, bill, fine, refund, provide, read, leave, make, call,
    name, allow, cost, take, forward, fax, text, book, feed, promise, present, allot, consider, label, mark, declare, set, put, keep`,
  providing: 'provide, issue, supply, present, furnish, equip',
  obtaining: 'obtain, get, receive, secure, collect, take, acquire, gain, give, grant, record, have',
  /** "Carries out a check of the brakes" is "checks the brakes". */
  light: 'perform, conduct, carry out, undertake, do',
  /** They can send the reader to another section. */
  calling: `perform, conduct, do, carry out, undertake, execute, run, follow, complete, invoke, call, apply, use, start,
    initiate, go through, see, go, proceed, refer, trigger, begin, launch, activate, repeat`,
  /** As orders, they only point to more text. */
  pointing: `see, refer, read more, learn, imagine, suppose, assume, note, notice, remember, consider, check out, consult,
    feel, be, expect, know, understand, think, let, find out, look`,
  using: 'use, utilise, utilize, invoke',
  beginning: 'begin, start, commence, kick off, initiate, trigger, launch, create, instantiate, open',
  /** "The controller powers up in Idle mode." */
  booting:
    'start, begin, boot, power up, start up, start out, boot up, initialise, initialize, power on, create, issue, arrive',
  ending: 'end, finish, conclude, terminate, stop, complete, close, abort, exit, cancel, halt, cease, run out',
  completing: 'end, finish, conclude, complete, do',
  continuing:
    'continue, proceed, go, move, rejoin, resume, return, loop, jump, skip, restart, repeat, link, carry on, go on, go back, pick up',
  returning: 'return, go back, loop, jump, restart, resume, start over, loop back, revert',
  repeating: 'repeat, redo, reinitiate, retry, rerun, try',
  waiting: 'wait, await, pause, hold',
  arriving: 'arrive, come, come in',
  happening: 'happen, occur',
  /** They are whole without an object, so they borrow none from the next verb. */
  intransitive:
    'stop, exit, wait, pause, arrive, come, go, log in|on|out|off, sign in|on|out, check in|out, lock out, time out, hang up, give up, stand by, drive out, come in, go back|in|out',
  /** With no object, it is their subject that moves. */
  moving: 'return, move, walk, drive, run, fly, sail, pass, turn, switch, transfer, withdraw, advance',
  /** They take a thing to a named state. */
  changing:
    'enter, change, switch, move, transition, go, return, set, put, mark, make, pass, revert, reach, place, flag, send, leave',
  classifying:
    'grade, classify, rate, mark, label, rank, categorise, categorize, class, score, code, flag, tag, assess, record',
  keeping: 'keep, hold, leave, maintain',
  setting: 'set, reset, initialise, initialize',
  clearing: 'reset, clear, zero',
  adding: 'add, increase, increment, raise, credit, deposit',
  subtracting: 'subtract, decrease, decrement, reduce, deduct, lower, debit, withdraw',
  acquiring: 'take, acquire, lock, claim, obtain, get, grab, pick up, reserve, collect, seize, borrow',
  releasing: 'release, unlock, return, put, put back, hang, free, give back, hand back, replace, give up, hang up',
  entering: 'enter, go, drive, move, walk, step',
  leaving: 'leave, exit',
  reading: 'read, check, look, look up, see, note',
  reckoning: 'calculate, compute, work out, estimate, measure, count, weigh',
  /** Whoever does this to a thing may call it their own. */
  originating:
    'submit, create, prepare, write, raise, request, file, make, draft, author, enter, open, place, lodge, propose',
  handling: 'handle, process, deal, finish, complete, respond, accept, react, take',
  /** Their subject need not be someone who acts. */
  undergoing: 'reach, undergo, take, trigger, signal, enter, leave, pass, hit',
  weather: 'rain, snow, freeze',
  /** Denied, they ask for nothing: "don't worry". */
  idle: 'worry, panic, alarm, mind, guarantee, represent, constitute',
  travelling: 'go, travel, move, pass',
  transitioning: 'change, transition, switch',
  issuing: 'create, issue, arrive',
  making: 'make, take, have',
  /** Their object may be an activity: "gives a tour". */
  staging: 'give, hold',
  /** With no object, they say that their subject is at work. */
  operating: 'run, operate',
  opening: 'open',
  sharing: 'share',
  stopping: 'stop, exit, abort, end',
  ceasing: 'stop, cease',
  redoing: 'repeat, redo, reinitiate',
  proceeding: 'continue, proceed, carry on, go on',
  /** With no number, they add or take one. */
  stepping: 'increment, decrement',
  /** They take "together" as a particle. */
  assembling: 'put, pull, piece, bring',
  /** "For ten minutes" after these says how long it lasts, while the steps go on. */
  reserving: 'hold, reserve',
  storing: 'store, stay, incubate',
  /** They are done to several things together, and to none alone. */
  joining: 'link, merge, combine, compare, join, swap, reconcile, pair',
  associating: 'associate, link, tie',
  containing: 'hold, contain, carry',
  /** "Keeps doing so until…" */
  persisting: 'do, continue, carry on',
  passing: 'pass, succeed',
  failing: 'fail',
  /** Written as two words, of which the second is the verb. */
  compound:
    'double|spot|cross check, flash|snap freeze, heat shock|fix, fine tune, force quit|push|stop|delete|close|kill|remove|restart|unlock|merge',
  /** The last word is the verb's, though a noun follows it. */
  phrasal: 'bring|send|turn|key|plug|phase|swear|dial in',
  /** Said of a writing, they tell what is in it. */
  bearing: 'match, describe, carry, bear, name, state, cover, mention, declare, specify, list, identify',
  /** "Times must be *expressed* in UTC." */
  formatting: 'express, interpret, represent',
  /** In the passive and with no doer, they tell of someone's standing: "must be accredited". */
  qualifying: 'accredit, certify, qualify, license, experience',
  /** "Access is *limited* to the staff." */
  limiting: 'limit, restrict, confine',
  /** "A lease *means* the right to a locker", "a chip *counts* as repairable". */
  denoting: 'mean, denote, refer, count, stand, signify',
  counting: 'count',
  /** "It *acts* as a seal." */
  serving: 'act, serve',
  /** "It is *said* to be idle", "it is *known* as the epoch". */
  naming: 'say, know, call, term, refer, class',
  /** Their object may be followed by the state that it is left in: "turns the signal green". */
  rendering: 'turn, switch, set, make, keep, leave, mark, paint, hold, find',
  /** An "on" or an "upon" after these is theirs, and marks no time. */
  leaning:
    'rely, depend, base, agree, decide, act, call, focus, concentrate, work, insist, build, report, advise, train',
});

export const NOUNS = new WordClasses({
  /** The flow of work itself. */
  process:
    'process, procedure, workflow, flow, routine, scenario, subprocess, sequence, use case, process instance|path|flow',
  /** When one of these ends, so do its steps. */
  session: 'session, involvement, sale, checkout, visit, call, chat',
  step: 'step, item, point, stage',
  /** "The next step is a fitting", "the first task is to read the meter". */
  task: 'step, task, stage, phase, job, duty, responsibility, action, activity, thing',
  policy: 'policy, practice, requirement, rule',
  /** Things that texts talk about, and that take no step. */
  notion: `approach, method, way, feature, option, ability, idea, concept, principle, practice, reason, result, effect, impact, benefit,
    problem, error, failure, issue, situation, case, difference, behaviour, behavior, strategy, framework, model, design, mechanism,
    technique, experience, lack, use, cost, risk, change, setting, value, term, definition`,
  aim: 'purpose, aim, goal, point, objective, intent',
  /** The text itself. */
  text: `document, section, page, policy, guide, manual, chapter, leaflet, runbook, handbook, table, figure, diagram, example,
    list, article, memo, standard, specification, appendix, documentation, guidance, guideline, paragraph, overview, doc`,
  kind: 'kind, type, sort, form, group, category, class',
  part: 'part, component',
  state: 'state, mode, status, phase',
  mode: 'mode',
  occasion: 'date, deadline, morning, evening, midnight, noon, time',
  interval: 'delay, interval, period, pause, wait',
  wait: 'wait, waiting, timeout, time-out, delay',
  /** What a quantity is called, whatever it measures. */
  quantity:
    'amount, value, total, reading, figure, size, length, sum, quantity, number, measurement, duration, weight, mass',
  /** A particular quantity that a thing has. */
  attribute: `temperature, price, cost, balance, pressure, speed, level, height, width, depth, age, score, discount, volume,
    humidity, voltage, rate, distance, salary, income, concentration, charge, capacity, count, dose, load, altitude`,
  anyone: 'person, people, individual, one',
  /** "The signed one": a noun is understood. */
  substitute: 'one, other, latter, former',
  desk: 'reception, admissions',
  who: 'who, whom',
  transition: 'transition, change',
  outset: 'start, beginning, outset, startup, start-up, power-up',
  information: 'information, detail, guidance, instruction, help, info, example, documentation',
  rival: 'other',
  /** It is the doer who is in one of these: "if in *doubt*, ask". */
  plight: 'doubt, difficulty, danger, trouble',
  term: 'term, word, phrase, expression',
  /** Machines and programs that act. */
  performer:
    'system, software, server, client, controller, host, node, implementation, device, tool, cache, proxy, router, agent, endpoint, peer, gateway, hub, app, service, unit',
  /** "This message" may be any word for what was just made. */
  vague: 'message, document, information, data, item, paper, file, record, form',
  /** Singular or plural, as the writer likes. */
  mass: 'data, metadata, media, staff, personnel, content, material, information',
  plural: 'people, men, women, children, criteria, police',
  /** "In urgent *cases*" is "if the case is urgent". */
  circumstance: 'case, situation, circumstance',
  moment: "start, end, beginning, outset, o'clock, time, am, pm, a.m., p.m., a.m, p.m",
  event: 'event, input, request, response, command, message',
  ahead: 'following',
  /** An -ing word before one of these names it, and is no verb: "nesting season". */
  venue: `season, hour, day, period, time, bay, area, room, zone, station, phase, stage, fee, charge, date, condition,
    temperature, instruction, purpose, session, cycle`,
  /** After a bare "by", these are a means and no doer. */
  channel: `email, e-mail, post, mail, courier, phone, telephone, fax, hand, letter, text, sms, cheque, card, transfer, freight, air, sea,
    road, rail, default, mistake, accident`,
});

export const ADJECTIVES = new WordClasses({
  /** They point at a thing, and tell it from no other. */
  vacuous: `respective, corresponding, relevant, appropriate, necessary, same, said, aforementioned, above, given, particular,
    specific, certain, entire, whole, own, several, various, multiple, many, few, more, such, possible, actual, required,
    following, current, suitable, proper, only, individual, remaining`,
  state: 'state, states, mode, modes, status',
  ahead: 'following, next',
  own: 'own',
  same: 'same',
  different: 'different, distinct, separate',
  /** "Everything else", "all other guests". */
  other: 'other, remaining, else',
  /** They set a thing against another of its kind. */
  contrastive: `new, old, first, second, third, last, next, previous, other, another, different, original, former, latter,
    alternative, additional, further, main, primary, secondary, left, right, upper, lower, inner, outer, front, rear, local,
    remote, internal, external, senior, junior, near, far`,
  ordinal: 'first, second, third, fourth, fifth, last, next, final',
  /** "It is necessary to…" */
  must: 'necessary, essential, mandatory, required, time, critical, vital, crucial, compulsory',
  should:
    'best, better, good, important, advisable, recommended, wise, preferable, desirable, appropriate, sensible, prudent, helpful, useful, worth, idea, practice',
  may: 'possible, easy, easiest, acceptable, ok, okay, fine, permissible, permitted, allowed, safe',
  /** A clause may follow them with no "that". */
  sure: 'sure, certain, confident, aware, satisfied, clear',
  owed: 'up to',
  responsible: 'responsible, accountable',
  allowed: 'allowed, permitted, permissible, acceptable',
  never: 'forbidden, prohibited, illegal, banned, disallowed',
  /** They need no subject: "if necessary". */
  impersonal:
    'necessary, needed, required, possible, applicable, appropriate, available, prompted, asked, instructed, desired',
  /** "As needed" is "if needed". */
  needed: 'necessary, needed, required, appropriate, applicable',
  /** "When it is ready" marks a moment that will come. */
  ready:
    'ready, complete, done, over, finished, empty, full, available, present, up, back, clear, dry, cool, stable, due, in, free',
  over: 'over, finished, complete, completed, done, ended',
  ongoing: 'running, under way, underway, in progress, ongoing, in use',
  /** Before a noun, these are no verbs. */
  attributive: 'existing, pending, remaining, missing, corresponding, underlying, resulting, incoming, outgoing',
  optional: 'optional, optionally',
  /** "It must never be the case that…" */
  so: 'true, the case',
  unfinished: 'unfinished',
  consecutive: 'consecutive, successive',
  bygone: 'past',
  colour: 'red, green, amber, yellow, blue, white, black, orange',
  /** A "to" after these is a preposition: "allergic to dye". */
  related: `allergic, sensitive, equal, close, similar, exposed, subject, resistant, immune, equivalent, identical, adjacent,
    relevant, applicable, vulnerable, related, limited, restricted, attached, connected`,
  /** After a quantity, they name what it measures: "90 cm high". */
  dimension: 'high, long, wide, deep, tall, thick, old',
  /** The same for a gap: "21 days away". */
  apart: 'away, apart',
  late: 'late, overdue',
  /** A comparative that can stand for the rest of a range: "Longer bookings are declined." */
  comparative:
    'longer, shorter, larger, smaller, heavier, lighter, higher, lower, older, younger, bigger, cheaper, less, more',
});

/** The capitalised words after one of these are the label of a button or a menu. */
export const LABELLING = new WordClasses({
  label: 'click|clicks|press|presses|select|selects|tap|taps|choose|chooses on?',
  joint: 'with, to, as, of, &',
  /** These are the names of keys even without a capital. */
  key: 'press|presses|hit|hits enter|return|escape|tab|delete',
});
