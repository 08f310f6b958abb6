// The words for doing a thing again, and for counting how often it has been done.
import { entriesOf, WordClasses } from './word-classes.js';

export const ATTEMPTS = new WordClasses({
  /** As nouns or as verbs, they stand for whatever step is being tried. */
  attempt: 'attempt, try, go, chance, round, time',
  /** Their count leaves out the first attempt: two retries are three attempts. */
  retry: 'retry, reattempt, re-attempt, repeat, redo, rerun, repetition, retransmission, resend',
  failure: 'fail, failure, rejection, refusal, miss',
  /** Before "attempts", they say that these went wrong. */
  failed: 'failed, unsuccessful, wrong, incorrect, invalid, unanswered',
  /** "Makes three attempts" */
  making: 'make, have, use, use up, take, allow, permit, get, give, be, reach, exhaust, record, occur, perform',
  limiting: 'limit, restrict, cap, entitle',
  further: 'more, further, additional, extra, another, again, other',
  /** The first attempt is counted too. */
  total: 'in all, in total, altogether, a total of, overall, all told, including|counting the first',
  last: 'last, final, all, every',
  /** "Which is handled in the same way" */
  likewise: 'in the same way|manner, likewise, as before|above',
  /** They end the steps, when they have no object. */
  quitting: 'give up, quit',
});

export const ORDINALS: readonly string[] = entriesOf(
  'first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth',
).flat();

export const NEW_START: readonly string[] = ['re-', 're'];
