import t from 'tap';
import { table } from './planned.js';

table(t, [
  ['an active sentence', 'The baker weighs the flour.', 'weigh(baker, flour)'],
  ['a passive one', 'The flour is weighed by the baker.', 'weigh(baker, flour)'],
  ['an order is given to the reader', 'Weigh the flour.', 'weigh(reader, flour)'],
  ['an order whose verb could be a noun', 'Record test results in the log.', 'record(reader, test_results, log)'],
  [
    'verbs share their subject and object',
    'The baker weighs and sifts the flour.',
    'weigh(baker, flour); sift(baker, flour)',
  ],
  [
    'two objects and two places',
    'Put the key in the safe and the slip in the drawer.',
    'put(reader, key, safe); put(reader, slip, drawer)',
  ],
  [
    'a time before the subject',
    'The next morning, the potter glazes the tile.',
    'glaze(potter, tile) @ "The next morning"',
  ],
  [
    '"together with" joins things, and not steps',
    'The clerk writes a note and sends it together with the book.',
    'write(clerk, note); send(clerk, note, together_with book)',
  ],
  [
    'a plural inside a compound noun',
    'The clerk prints a label and a customs slip.',
    'print(clerk, [label, customs_slip])',
  ],
  ['a phrasal verb', 'The guard switches off the lamp.', 'switch_off(guard, lamp)'],
  ['a light verb', 'The fitter carries out an inspection of the brakes.', 'inspect(fitter, brakes)'],
  ['a frame around the step', 'It is the duty of the guard to lock the gate.', 'lock(guard, gate)'],
  [
    'a relative clause that tells what happens next',
    'The clerk hands the parcel to the driver, who weighs it.',
    'hand(clerk, parcel, driver); weigh(driver, parcel)',
  ],
  ['a thing that moves is sent', 'The invoice goes to the accountant.', 'send(someone, invoice, accountant)'],
  [
    '"followed by"',
    'The nurse weighs the patient, followed by a blood test.',
    'weigh(nurse, patient); perform(someone, blood_test)',
  ],
  [
    'a deadline bounds how long the step takes',
    'The clerk pays the invoice within five days.',
    'pay(clerk, invoice) takes up to 5 days',
  ],
  [
    'examples are no steps',
    'The guard reports any damage, such as broken locks or leaking pipes.',
    'report(guard, damage) @ "such as broken locks or leaking pipes"',
  ],
  ['the name of a button', 'Click Save Draft to continue.', 'click(reader, save_draft) @ "to continue"'],
  [
    'two whole clauses joined by "or"',
    'The QA rejects the batch of the MFG or the QA confirms the batch of the MFG.',
    'choose; reject(qa, batch_of_mfg); or; confirm(qa, batch_of_mfg); end',
  ],
]);

table(t, [
  [
    'what a check finds out',
    'The clerk checks that the form is legible and the stamp is valid.',
    'check(clerk); let check_result = legible(form) and valid(stamp)',
  ],
  ['what is asked for', 'The clerk asks the porter to lock the gate.', 'ask(clerk, porter, to_lock gate)'],
  ['how it is done', 'The client closes the link by sending a token.', 'close(client, link, by_sending token)'],
]);
