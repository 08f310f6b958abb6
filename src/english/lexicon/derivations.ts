// How one word comes from another: the verb of a noun, of its doer, or of an idiom.
import { entriesOf, WordClasses } from './word-classes.js';

const pairs = (list: string): Map<string, string> =>
  new Map(entriesOf(list).map((words) => [words.slice(0, -1).join(' '), words.at(-1) ?? '']));

/** A noun, and the verb that it comes from, where no ending shows it. */
export const VERB_OF_NOUN = pairs(`receipt receive, reception receive, analysis analyse, decision decide, choice choose,
  sale sell, destruction destroy, production produce, resolution resolve, maintenance maintain, suspension suspend,
  signature sign, countersignature countersign, permission permit, failure fail, success succeed, response respond,
  sign-off approve, registration register, acknowledgment acknowledge, entry enter, loss lose,
  expiry expire, expiration expire`);

/** A noun's ending, and what its verb may have there. */
export const NOUN_ENDINGS: readonly (readonly string[])[] =
  entriesOf(`ication y, lation -, ation -|e|ate, ission it, ion -|e,
  ment -, al|ance|ure|age|ing -|e, y -`).map((words) => words.map((word) => word.replace('-', '')));

/** The same for the noun of the doer: "the approver". */
export const DOER_ENDINGS: readonly (readonly string[])[] = entriesOf('er|or -|e, tter t').map((words) =>
  words.map((word) => word.replace('-', '')),
);

/** A verb with a bare noun, and the verb that they mean together. */
export const VERB_OF_IDIOM = pairs(`take care|charge handle, take note note, take delivery receive, keep track track,
  make use use, get rid discard, let know inform`);

/** Phrases that work as one verb. Each class is named by that verb. */
export const VERB_PHRASES = new WordClasses({
  ensure: 'make sure|certain',
  stop: 'go|proceed no further',
  manage: 'look after',
  apply: 'take effect',
});

/** A verb whose object gives it another sense, and the verb that has that sense. */
export const VERB_BY_OBJECT = pairs(`take|have look look, have discussion|conversation|meeting|interview conduct,
  meet criterion|criteria|requirement|standard|condition satisfy, drop table|index|database|schema|partition|column|view delete`);

/** What a thing is said to do, and the verb that is then done to it: "the form goes to billing". */
export const VERB_UNDERGONE = pairs(`go|travel send, move move, pass pass, return return, begin|start|commence start,
  take place perform, open open, close close, stop stop, restart restart, update update, occur|follow perform`);
