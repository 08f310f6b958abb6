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
    'a time after an infinitive belongs to the outer verb',
    'The guest asks to renew it whenever it falls due.',
    'WHENEVER<becoming is due(subject=it)> ask(actor=guest, infinitive=renew(actor=guest, object=it))',
  ],
  [
    'a noun and its letter are a subject',
    'Process A waits until the kiln is free.',
    'UNTIL<is free(subject=kiln)> wait(actor=process a)',
  ],
  [
    "a phrase may stand before a condition's clause",
    'If, in the first firing, the bowl cracks, the potter logs it.',
    'IF<crack(actor=bowl, "in the first firing")> log(actor=potter, object=it)',
  ],
  [
    'a fronted phrase ends at its comma',
    'Prior to first use, each new or mended kiln must have a certificate.',
    'BEFORE<first use> must have(actor=each: new mended kiln, object=indefinite: certificate)',
  ],
  [
    'keywords in capitals are no names',
    'WHEN a potter loads a bowl AND no other bowl uses the shelf THEN the kiln SHALL lock the door',
    'WHEN<(load(actor=indefinite: potter, object=indefinite: bowl) AND use(actor=no: other bowl, object=shelf))> shall lock(actor=kiln, object=door)',
  ],
  [
    'verbs of one subject agree in number',
    'The potter finds the lids that fit and shows them to the buyer.',
    '(find(actor=potter, object=lids {fit(actor=^)}) AND show(actor=potter, object=them, to=buyer))',
  ],
  [
    'an -ing word after "and" may describe',
    'The clerk reviews the order and supporting documents.',
    'review(actor=clerk, object=[order and supporting documents])',
  ],
  [
    '"neither" denies though "or" follows',
    'If the clerk receives neither a cheque or a card, she calls the buyer.',
    'IF<receive(actor=clerk, object=[indefinite: cheque nor indefinite: card])> call(actor=she, object=buyer)',
  ],
  [
    'a frequency is no duration',
    'The kiln samples the temperature every ten seconds.',
    'sample(actor=kiln, object=temperature, "every ten seconds")',
  ],
  [
    'a lead time is no duration',
    'Two days before the fair, the potter packs the bowls.',
    'BEFORE<fair> pack(actor=potter, object=bowls, ?"Two days")',
  ],
  [
    'a unit with a slash',
    'If the wind exceeds 15 m/s, the potter shuts the vent.',
    'IF<is > 15 m_per_s(subject=wind)> shut(actor=potter, object=vent)',
  ],
  ['a range in one word', 'The bowl dries for 3-5 days.', 'dry(actor=bowl, for=>= 3 days <= 5 days)'],
  [
    'a "who" skips a means',
    'The list is sent to the potters by email, who then check their shelves.',
    "send(object=list, to=potters {then check(actor=^, object=their's shelves)}, by=email)",
  ],
  [
    'a relative clause ends at its comma',
    'The potter fires the kiln, which takes a day, and the bowls are then sorted.',
    '(fire(actor=potter, object=kiln {then take(actor=^, for=1 days)}) AND sort(object=bowls))',
  ],
  [
    'the state that an object is left in',
    'The controller shall turn the lamp green.',
    'shall turn(actor=controller, object=lamp, result=green)',
  ],
  [
    'an adjective\'s "to" opens no infinitive',
    'The potter warns a pupil who is allergic to dye.',
    'warn(actor=potter, object=indefinite: pupil {is allergic(subject=^, to=dye)})',
  ],
  [
    '"whichever" picks one',
    'The order is assigned to whichever potter is on duty.',
    'assign(object=order, to=any: potter {inside is on duty(subject=^)})',
  ],
  [
    'between two deeds',
    'The potter wipes the bowl between glazing it and firing it.',
    'BEFORE<gerund fire(actor=potter, object=it)> AFTER<gerund glaze(actor=potter, object=it)> wipe(actor=potter, object=bowl)',
  ],
  [
    'an entry of a glossary',
    'Slip: a mixture of clay and water.',
    'entry is indefinite: mixture {of=[clay and water]}(subject=slip)',
  ],
  ['a citation in square brackets', 'The potter edits the order [S6, E1].', 'edit(actor=potter, object=order)'],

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
  ['The potter chooses to sign the bowl.', 'The potter signs the bowl.'],
  ['The potter is responsible for the inspection of the kiln.', 'The potter must inspect the kiln.'],
  ['The inspection of the kiln takes place.', 'The kiln is inspected.'],
  ['It is good practice to wipe the wheel.', 'It is advisable to wipe the wheel.'],
  ['It is a rule of the studio that pupils may use the wheel.', 'Pupils may use the wheel.'],
  ['The potter himself signs the bowl.', 'The potter signs the bowl.'],
  ['The kiln itself logs the heat.', 'The kiln logs the heat.'],
  ['The bowl goes straight to the buyer.', 'The bowl goes to the buyer.'],
  ['Only then is the bowl glazed.', 'The bowl is glazed.'],
  ['📦 The potter packs the bowl.', 'The potter packs the bowl.'],
];

for (const [one, other] of PARAPHRASES) t.test(one, async (t) => t.equal(await framesOf(one), await framesOf(other)));
