// A rule and its steps say one thing in different words.
import t from 'tap';
import { pairs, verdictOf } from './verdict.js';

pairs(t, {
  'listed sorts': [
    'Each fleece is classed as fine, medium or coarse. Fine fleeces are baled. Medium fleeces are baled. Coarse fleeces are burned. Coarse fleeces must never be baled.',
    'Coarse fleeces are burned',
    'Coarse fleeces are baled',
  ],
  'a name for several sorts': [
    'Each drum holds paint, acid or water. Paint and acid are hazardous. The porter puts water on the shelf. Hazardous goods must never be put on the shelf.',
    'puts water',
    'puts acid',
  ],
  'an excepted sort': [
    'If the boat is a lifeboat, the keeper admits it. Otherwise the keeper inspects the boat and admits it. Except for lifeboats, no boat may be admitted until it has been inspected.',
    'is a lifeboat',
    'is a lifeboat or a yacht',
  ],
  'deadlines that count from the step before': [
    'When a leak is reported, the clerk calls the plumber within 10 minutes of the report. The plumber closes the valve within 40 minutes of being called. The valve must be closed within one hour of the leak being reported.',
    '40 minutes',
    '55 minutes',
  ],
  'deadlines that count from one origin': [
    'The clerk receives the appeal. The clerk logs the appeal within 8 days of receiving it. The judge decides the appeal within 9 days of its receipt. Every appeal must be decided within 10 days of receipt.',
    '9 days',
    '11 days',
  ],
  'a reply, by its noun and by its verb': [
    'The guard pages the keeper and waits up to 5 minutes for a reply. If the keeper answers, the guard opens the gate. If there is no reply, the guard opens the gate within 2 minutes. The gate must be opened within 8 minutes of the page.',
    '5 minutes',
    '7 minutes',
  ],
  'a wait that times out': [
    'The monitor probes the node. The monitor waits up to 2 minutes for the node to respond. If the node responds in that time, the monitor clears the alarm. If the wait times out, the monitor clears the alarm. The alarm must be cleared within 3 minutes of the probe.',
    '2 minutes',
    '4 minutes',
  ],
  'a limit that is told after its wait': [
    'The clerk sends the draft. The clerk waits for a reply. If no reply has come after 5 days, the clerk calls the author. The clerk files the draft. The draft must be filed within 7 days of being sent.',
    '5 days',
    '9 days',
  ],
  'a further wait': [
    'The dyer applies the dye and waits 10 minutes. She waits another 5 minutes. She rinses the dye. The dye must be rinsed within 20 minutes of being applied.',
    '5 minutes',
    '15 minutes',
  ],
  'a deadline after work in the background': [
    'When an order is received, a search is started. The search takes at most 4 days. The reply is sent within 3 days after the search ends. A reply must be sent within 8 days of the receipt of an order.',
    '4 days',
    '6 days',
  ],
  'a ban on being late': [
    'The mason mixes the mortar. The mason waits up to 20 minutes. The mason spreads the mortar. The mortar must not be spread more than 30 minutes after it is mixed.',
    '20 minutes',
    '40 minutes',
  ],
  'a check that fails': [
    'The clerk checks that the permit is valid. If the check fails, the clerk calls the owner. Otherwise the clerk opens the gate. The gate must not be opened unless the permit is valid.',
    'the permit is valid. If',
    'the van is clean. If',
  ],
  'a time of day': [
    'By day, the keeper sounds the horn. At night, the keeper lights the lamp. The horn must not be sounded at night.',
    'lights the lamp',
    'sounds the horn',
  ],
  'two ranges of one quantity': [
    'If the temperature of the milk is between 2 °C and 4 °C, the cook accepts the milk. Milk must never be accepted at a temperature below 1 °C or above 5 °C.',
    '4 °C',
    '6 °C',
  ],
  'a pronoun that the rule explains': [
    'The porter empties the van and sorts the post. If the post is not damp, the porter either carries it to the office or sends it down the chute. Staff must not send damp post down the chute.',
    'not damp',
    'late',
  ],
  'a "no" that is not said of the exception': [
    'The lamb completes quarantine and then joins the flock. No lamb may join the flock without completing quarantine.',
    'completes quarantine and then joins the flock',
    'joins the flock and then completes quarantine',
  ],
  'a step that is only usual': [
    'The clerk weighs the crate. The clerk ships the crate. A crate must not be shipped until it has been weighed.',
    'clerk weighs',
    'clerk usually weighs',
  ],
});

t.test('a sentence that only closes a gap is no second rule', async (t) => {
  const text =
    'The clerk signs the form. The clerk files the form. A signature cannot be withdrawn. A form must not be filed until it has been signed.';
  t.equal(await verdictOf(text), 'holds');
});

/** Read simply, each would get a verdict that its text has not earned. */
const DOUBTED = {
  'a duty with a choice': 'The clerk answers the call. Every call must be answered or returned within 3 minutes.',
  'a step told in other words':
    'If the order is plain, the cook fries it in the main fryer. If the order is vegan, the cook uses the main fryer. A vegan order must never be fried in the main fryer.',
  'a need that is met in other words':
    'The captain waits until a pilot has boarded. The controller admits the ship. No ship shall be admitted without a pilot.',
};

for (const [name, text] of Object.entries(DOUBTED))
  t.test(`no verdict on ${name}`, async (t) => t.equal(await verdictOf(text), 'unknown'));
