// A rule and its steps often word one thing in two ways. Each row ties them by another route.
import t from 'tap';
import { pairs } from './verdict.js';

const WEIGHING = 'The porter weighs the parcel. The porter ships the parcel.';
const ordered = (rule) => [
  `${WEIGHING} ${rule}`,
  WEIGHING,
  'The porter ships the parcel. The porter weighs the parcel.',
];

pairs(t, {
  'a step must precede another': ordered('The weighing must precede the shipping.'),
  'a policy forbids': [
    'The policy forbids shipping a parcel without a label. If the parcel has a label, the porter ships the parcel.',
    'parcel has a label',
    'parcel has a stamp',
  ],
  'a firm undertakes': [
    'The garage undertakes to answer every enquiry within 5 days of receiving it. When an enquiry is received, the clerk waits 2 days. The clerk sends the driver an answer within 2 days.',
    'within 2 days',
    'within 4 days',
  ],
  'a tool is used to do it': [
    'If a beam weighs more than 200 kg, the rigger lifts it with the crane. Otherwise he lifts it with the winch. The winch must never be used to lift a beam heavier than 250 kg.',
    '200 kg',
    '300 kg',
  ],
  'what runs is what is run': [
    'The archive must be copied before the purge runs. Copy the archive. Run the purge.',
    'Copy the archive. Run the purge.',
    'Run the purge. Copy the archive.',
  ],
  'another verb to the same place': [
    'If the rinse is not oily, the operator discharges it to the river. Otherwise the operator stores it. A rinse that is oily must never be sent to the river.',
    'not oily',
    'not cold',
  ],
  'a step that is named by its noun': [
    'A guest requests a tour. For any mountain tour, the agent first arranges insurance and then makes the booking. All other tours are booked without insurance. Mountain tours must be insured before they are booked.',
    'first arranges insurance and then makes the booking',
    'makes the booking and then arranges insurance',
  ],
  'a question that is answered in short': [
    'Check whether the serial matches the invoice. If it matches, install the part. Never install a part unless the serial matches the invoice.',
    'If it matches',
    'If it does not match',
  ],
  'an answer that is half of a condition': [
    'Never lend a drill unless the member has paid a deposit. Check whether the member has paid a deposit. If they have, lend the drill.',
    'If they have,',
    'If they have, or if the shop is quiet,',
  ],
  'either of two that were named': [
    'The warden picks a dog. If the dog is calm, she takes it to the front yard. If the dog is not calm, she takes it to the back yard. A dog that is not calm must never be taken to the front yard.',
    'to the back yard',
    'to the back yard. She then takes it to either of those yards',
  ],
  'one and the other': [
    'The office has two surveyors. One of them measures the plot. The other then checks the plot. A plot must never be checked by the surveyor who measured it.',
    'The other',
    'Either of them',
  ],
  'two jobs side by side': [
    'The script starts two jobs in parallel. One copies the mailbox, and the other cleans the cache. As soon as both jobs have finished, the script closes the account. The account must not be closed before the mailbox is copied.',
    'both jobs have',
    'either job has',
  ],
  'three who are named once': [
    'A plumber, a roofer and a glazier inspect the house. Each of them signs the report or refuses. If all three have signed the report, the agent releases the keys. The keys must not be released unless all three have signed the report.',
    'If all three',
    'If at least two of them',
  ],
  'more than can be told apart': [
    'Twenty eggs are taken from the tray. Every egg is examined. The tray is sold if none of the eggs are cracked. A tray may be sold only if none of the eggs are cracked.',
    'is sold if none of',
    'is sold if not all of',
  ],
  'a tag that gives the sort': [
    'Each crate is tagged light, heavy, or fragile. If the tag is anything other than fragile, the driver loads the crate. The driver must never load a fragile crate.',
    'other than fragile',
    'other than light',
  ],
  'sorts by what they hold': [
    'The yard receives sacks of lime, sand and gravel. The loader puts sacks of lime or sand on a covered rack, and all other sacks on an open rack. Lime sacks must never be put on an open rack.',
    'lime or sand',
    'gravel or sand',
  ],
  'valid and lapsed': [
    "The warden checks whether the angler's permit is current. If it is, she opens the gate. The gate must never be opened if the angler's permit has lapsed.",
    'If it is,',
    'If it is not,',
  ],
  'a state beside a mode': [
    'The oven shall never be in Cleaning mode with its door unlocked. Initially it is in Idle mode and the door is unlocked. When Clean is pressed in Idle mode, the oven shall lock the door and then enter Cleaning mode. When the timer expires in Cleaning mode, it shall enter Idle mode and unlock the door.',
    'enter Idle mode and unlock',
    'unlock',
  ],
  'a start that is due, and does not last': [
    'A swab is collected. It is delivered to the laboratory within 3 hours. Testing is started not more than 1 hour after delivery. Testing shall be started within 5 hours of collection.',
    '1 hour',
    '3 hours',
  ],
  'numbers from a shared counter': [
    'Two ushers work at the same time and share one counter. Only one usher can hold the lock at a time. Each usher takes the lock and then reads the counter. The usher assigns that number to the ticket, increases the counter by one and releases the lock. The same number must never be assigned to two tickets.',
    'takes the lock and then reads the counter',
    'reads the counter and then takes the lock',
  ],
  'a lock that all can hold': [
    'Two editors work at the same time. Each editor takes a lock on the page, which only one editor can hold at a time. The editor then writes to the page. The editor releases the lock. Two editors must never be writing to the page simultaneously.',
    'only one editor can',
    'both editors can',
  ],
  'a new one to give in each round': [
    '1. Give the calf a dose.\n2. If the calf has been given fewer than 2 doses, go back to step 1.\n\nA calf may be given at most two doses.',
    'fewer than 2',
    'fewer than 3',
  ],
  'the cause of a move is no state': [
    'A tray starts out dirty. A dirty tray can be rinsed, which makes it clean. A clean tray becomes dirty when it is used. The cook may mark a dirty tray as retired. Once a tray has been retired, it must never become clean.',
    'A dirty tray can',
    'A dirty or retired tray can',
  ],
  'a step that is owed before each repeat': [
    'A towel starts out Fresh. Issuing a Fresh towel makes it Used. Washing a Used towel makes it Damp. Drying a Damp towel makes it Fresh. A towel that has been issued must be washed before it is issued again.',
    'a Damp towel makes',
    'a Used or Damp towel makes',
  ],
  'a role that no step fills': [
    'Milk shall not be collected from a cow that weighs less than 300 kg. Weigh the cow. If the cow weighs under 300 kg, stop. Otherwise, collect one pail of milk.',
    'under 300',
    'under 250',
  ],
  'the time between two events': [
    'When a bid is received, the buyer logs it within 2 days. The buyer then decides the bid within 4 days. The time from receipt to decision must not exceed 7 days.',
    'within 2 days',
    'within 5 days',
  ],
  'a length in brackets': [
    'When a guest arrives, the porter carries the bags (10 minutes). The clerk then greets the guest. The guest must be greeted within 20 minutes of arrival.',
    '10 minutes',
    '30 minutes',
  ],
  'a first chance before the fallback': [
    'When a fault is opened, the desk logs it. If the fitter has not closed the fault after 20 hours, the system closes it. A fault must be closed within 24 hours of being opened.',
    '20 hours',
    '30 hours',
  ],
  'a threshold that opens its sentence': [
    'The tester measures the humidity. Under 40%, she seals the case. Above that, she dries it. The case must not be sealed if the humidity is over 50%.',
    'Under 40%',
    'Under 60%',
  ],
  'it must already be so': ordered('The parcel must already be weighed when it is shipped.'),
  'a trailing "otherwise"': [
    'The melon is rejected if it is bruised, and sold otherwise. A melon that is bruised must never be sold.',
    'if it is bruised',
    'if it is small',
  ],
  'a flag as a lock': [
    'Two scribes work at the same time. A scribe waits until the flag is clear and sets it in the same atomic step. She then writes to the roll and clears the flag. Both scribes must never be writing to the roll at once.',
    'the same atomic step',
    'a separate step',
  ],
  'the end of a state': [
    'A kiln is initially Cold. From Cold it is moved to Firing. On completion of Firing, the kiln is moved to Cooling. A Cooling kiln is moved to Unloaded. A kiln shall not reach Unloaded without having been Cooling.',
    'kiln is moved to Cooling',
    'kiln is moved to Cooling or Unloaded',
  ],
});
