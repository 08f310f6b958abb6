// The words for turns of the flow: refusing, giving up, skipping a step, going back.
import { WordClasses } from './word-classes.js';

export const FLOW = new WordClasses({
  /** "Two *concurrent* activities" */
  concurrent: 'concurrent, parallel, simultaneous, independent',
  independently: 'independently, working|acting separately, in parallel, concurrently, at the same time, meanwhile',
  prompt: 'as soon as, the moment|instant|minute, immediately after',
  /** They say how soon or how often, which the order of the steps does not show. */
  stressed: `immediately, promptly, without delay, straight|right away, at random, one at a time, one by one, usually, normally,
    typically, generally, often, in most cases, by default`,
  /** Before a number, they say where an extension leaves the main steps. */
  origin: 'at|in|after|during|from|for|on? step|line, at',
  branching: 'branch, branches, starts, begins',
  /** Under one of these titles, each paragraph says what someone sees to, in no order. */
  duties: 'responsibility, role and|& responsibility',
  /** Before "MUST" or "SHALL", it says that these are spoken of, and not used. */
  keywords: 'key word|words, keyword, keywords, the words',
  /** Titles of what comes before a document's steps. */
  preamble: 'responsibility, definition, role, applicability, objective, standard, equipment, material, safety',
  anytime: 'at any time|point|step|moment, any step',
  limit: 'before|until step, prior to step',
  /** "The log is archived *weekly*" recurs by the calendar, apart from the other steps. */
  regularly:
    'hourly, daily, nightly, weekly, monthly, quarterly, annually, yearly, every|each night|week|month|quarter|year',
  /** The titles of the two columns of a use case's table. */
  user: 'actor, user',
  system: 'system',
  skipping: 'skip, omit, leave out, bypass',
  /** Each says that the steps end here. */
  ending: `stop|stops|end|ends there, nothing further|more|else is|be done|needed|required, nothing further|more|else happens, no further action|step|steps,
    go|goes|proceed|proceeds no further, not|n't go|proceed any? further, do|does nothing further|more|else`,
  /** After one of these, the case is closed unless the text goes on with it. */
  refusing: 'reject, decline, deny, refuse, dismiss, turn down',
  refused: 'rejected, declined, denied, refused',
  /** After a wait with a limit, they say that it ran out. */
  silent: 'silent, unanswered, unacknowledged',
  /** "When she is satisfied" is a moment that will come. */
  settled: 'satisfied, sure, happy, certain, content, confident',
  accepting: 'accept, approve, confirm, grant, allow, authorise, authorize',
  consenting: 'permit, consent, sign, countersign, agree',
  /** A step about one of these follows a refusal too. */
  outcome: 'decision, result, outcome, answer, response, verdict, rejection, refusal, feedback',
  /** What the steps are about, and what ends when they do. */
  affair: 'case, matter, affair, involvement',
  cancelling: 'cancel, abort, abandon, terminate',
  aborting: 'abort, abandon',
  /** The steps that follow are not for a thing that this is done to. */
  settingAside: 'call off, scrap, postpone',
  /** Whoever "has a week to" do one of these need not. */
  recourse: 'object, appeal, cancel, withdraw, challenge, complain, contest, dispute, protest, comment, opt out',
  contacting: 'call, phone, ring, contact, ask, tell, notify, inform, alert, instruct, signal, page',
  /** "*Incomplete* forms are returned" is said of some forms only. */
  sorting:
    'return, reject, refuse, decline, deny, discard, drop, ignore, refer, escalate, redirect, remove, destroy, scrap, quarantine',
  found: 'found, detected, discovered, noticed',
  resubmitting: 'resubmit, re_submit, resend, re_send',
  submitting: 'submit',
  executing: 'run, execute',
  /** "It is *good* for six months" holds up no step. */
  valid: 'valid, good',
  /** One does these to a field of a form. */
  filling: 'enter, type, select, choose, put, specify, pick',
  /** They tell the reader what to expect, and ask for nothing. */
  foreseen:
    'should now|then|also? be able to, may|might now|then|also? see|notice, should now|then? work|look, should generally|also? expect|know',
  /** "When there is *enough* work" is a moment that will come. */
  sufficient: 'enough, sufficient',
  /** With "until", these are done once, and then it is a wait. */
  shelving:
    'park, ignore, bar, mute, silence, suspend, inhibit, block, defer, postpone, delay, quarantine, withhold, retain, lock, disable, buffer, queue, freeze, hide',
  /** "On hearing the alarm" waits for it. */
  perceiving: 'hear, see, notice, detect, discover, learn, observe, find',
  /** "Closes the *connection*" may end the steps. */
  link: 'connection, session, case, ticket',
  afresh: 'start over, begin anew, start afresh',
  /** After one of these, there is nothing left for a further test to be about. */
  dropping: 'drop, discard, ignore, abort, abandon',
  /** "Goes back to the *start*" */
  outset: 'start, beginning, top, scratch',
  /** "The two *checks*" are steps, as "two tasks" are. */
  work: 'check, test, operation, process, path, track, stream, branch, review, assessment, workstream',
});

export const isFlowWord = (word: string | undefined, sense: Parameters<typeof FLOW.at>[2]): boolean =>
  FLOW.of(word ?? '').includes(sense);

/** "S3" and "P-3" are step 3. */
export const STEP_TAG = /^[smnp]-?(\d+)$/i;
