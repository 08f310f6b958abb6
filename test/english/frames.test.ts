import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { loadModel } from '../../src/assets/model.js';
import { readDocument } from '../../src/documents/read.js';
import { showSentence } from '../../src/english/frames/show.js';
import { sentencesIn } from '../../src/english/layout/layout.js';
import { sectionsOf } from '../../src/english/layout/sections.js';
import { domainOf, verbName } from '../../src/language/domain.js';

const { verbs } = domainOf([loadLibrary()]);
const knowledge = { model: loadModel(), isListed: (verb) => verbs.has(verbName(verb)) };

async function framesOf(text) {
  const sections = sectionsOf(await readDocument(Buffer.from(text), 'text.md'), knowledge);
  const sentences = sections.flatMap(({ elements }) => sentencesIn(elements));
  return sentences.map(({ frames }) => showSentence(frames)).join(' ');
}

/** What it shows, a sentence, and its frames. */
const READINGS = [
  [
    'a denial of two verbs together',
    'A bowl must not be glazed and inspected by the same person.',
    '(must not jointly glaze(object=indefinite: bowl, actor=same person) AND must not jointly inspect(object=indefinite: bowl, actor=same person))',
  ],
  ['an answer is a result', 'Each juror votes yes or no.', 'vote(actor=each: juror, result=[yes or no])'],
  [
    'a deadline counts from an event',
    'The bowl is packed within 2 days of the order being paid, and the buyer is notified.',
    '(pack(object=bowl, within=2 days from gerund pay(object=order)) AND notify(object=buyer))',
  ],
  [
    'a time after an event is a delay',
    'Two days after the bowl is fired, the potter glazes it.',
    'AFTER<fire(object=bowl)> glaze(actor=potter, object=it, delay=2 days)',
  ],
  [
    'a date has no place in a frame',
    'The potter pays the rent by 5 March.',
    'pay(actor=potter, object=rent, ?"by 5 March")',
  ],
  ['a bare time is no subject', 'Next morning she opens the kiln.', 'open(actor=she, object=kiln, "Next morning")'],
  ['a gerund as the subject', 'Firing the bowl takes up to two days.', 'take(actor=firing {of=bowl}, for=<= 2 days)'],
  [
    'a forbidden gerund',
    'Opening the kiln while it is hot is not allowed.',
    'WHILE<is hot(subject=it)> order must not open(object=kiln)',
  ],
  ['an impersonal ban has no doer', 'It is forbidden to open the kiln.', 'must not open(object=kiln)'],
  [
    'an inverted ban',
    'Under no circumstances does the potter open the kiln.',
    'not never open(actor=potter, object=kiln)',
  ],
  [
    "a verb after a wait is the waiter's",
    'The potter waits until the wheel is free and takes it.',
    '(UNTIL<is free(subject=wheel)> wait(actor=potter) AND take(actor=potter, object=it))',
  ],
  [
    'an intransitive verb borrows no object',
    'The potter stops and calls the owner.',
    '(stop(actor=potter) AND call(actor=potter, object=owner))',
  ],
  [
    'a relative clause with no pronoun',
    'The bowl the buyer ordered is packed.',
    'pack(object=bowl {past order(actor=buyer, object=^)})',
  ],
  [
    'two relative clauses',
    'Anyone whose apron is torn or whose mask is missing must leave.',
    "must leave(actor=anyone {(tear(object=^'s apron) OR progressive miss(actor=^'s mask))})",
  ],
  [
    'a relative clause that is set off in a subject',
    'The owner, who is not a potter, never fires bowls.',
    'not never fire(actor=owner {then not is indefinite: potter(subject=^)}, object=bowls)',
  ],
  [
    'a "that" after a comma points',
    'If a second potter is on duty, that colleague checks the glaze.',
    'IF<inside is on duty(subject=another: potter)> check(actor=pointing: colleague, object=glaze)',
  ],
  [
    'a count is the second object',
    'The shop never sends a buyer more than two reminders.',
    'not never send(actor=shop, recipient=indefinite: buyer, object=indefinite: #> 2 reminders)',
  ],
  [
    'times belong to the verb',
    'A buyer must not enter the code more than three times.',
    'must not enter(actor=indefinite: buyer, object=code, times=> 3)',
  ],
  [
    'each thing has its own state',
    'The kiln starts with the fan off and the lamp on.',
    'start(actor=kiln, with=[fan {is off(subject=^)} and lamp {is on(subject=^)}])',
  ],
  [
    'a verb that is left unsaid',
    'The bowls are loaded into the van or, if the van is full, into the trailer.',
    '(UNLESS<is full(subject=van)> load(object=bowls, into=van) AND IF<is full(subject=van)> load(object=bowls, into=trailer))',
  ],
  [
    'a list of single words',
    'The test gives one of three results: pass, fail or void.',
    'give(actor=test, object=indefinite: #1 results, list=[pass or fail or void])',
  ],
  [
    'a condition with no comma ends before the subject',
    'Upon receipt of a Stop command PLC shall close the valve.',
    'AFTER<receipt {of=indefinite: stop command}> shall close(actor=plc, object=valve)',
  ],
];

for (const [name, text, frames] of READINGS) t.test(name, async (t) => t.equal(await framesOf(text), frames));

/** Each pair says one thing in two ways. */
const PARAPHRASES = [
  [
    'The florist sends the wreath to the chapel or to the hall.',
    'The florist sends the wreath to the chapel or the hall.',
  ],
  ['The baker delivers the cake (within 2 hours).', 'The baker delivers the cake within 2 hours.'],
  ['A loaf may be reheated two times at most.', 'A loaf may be reheated at most twice.'],
  ['The bell must not be rung, save where the warden agrees.', 'The bell must not be rung unless the warden agrees.'],
  ['A guest must not be able to open the safe.', 'A guest must not open the safe.'],
  ['It must never happen that the kiln is opened.', 'The kiln must never be opened.'],
  ['The potter has two days to glaze the bowl.', 'The potter must glaze the bowl within two days.'],
  [
    'If the clay is wet, or if the kiln is cold, the potter waits.',
    'If the clay is wet or the kiln is cold, the potter waits.',
  ],
  ['If no parcel arrives after 3 days, the potter calls.', 'If no parcel arrives within 3 days, the potter calls.'],
  ['It is up to the potter to sign the bowl.', 'The potter must sign the bowl.'],
  ['Any time a bowl is sold, the potter signs the ledger.', 'Whenever a bowl is sold, the potter signs the ledger.'],
  ['📦 The potter packs the bowl.', 'The potter packs the bowl.'],
];

for (const [one, other] of PARAPHRASES) t.test(one, async (t) => t.equal(await framesOf(one), await framesOf(other)));
