import t from 'tap';
import { open, specify } from '../../src/index.js';
import { pairs, verdictOf } from './verdict.js';

const WEIGHING = 'The porter weighs the parcel. The porter ships the parcel.';
const ordered = (rule) => [
  `${WEIGHING} ${rule}`,
  WEIGHING,
  'The porter ships the parcel. The porter weighs the parcel.',
];
const REPLYING =
  'The clerk receives a complaint. The clerk spends at most 2 days drafting a letter. The clerk answers the complaint.';
const timely = (rule) => [`${REPLYING} ${rule}`, '2 days', '9 days'];

pairs(t, {
  'a policy is that': ordered('Our policy is that a parcel must never be shipped before it is weighed.'),
  'under a policy': ordered('Under company policy, a parcel must not be shipped until it has been weighed.'),
  'a firm acts through its people': ordered('The company must not ship a parcel without first weighing it.'),
  'the job that the text is about': ordered('When sending a gift, the parcel must be weighed before it is shipped.'),
  'a law requires that': timely('The law requires that the complaint be answered within 5 days of its receipt.'),
  'a promise': timely('We promise that a complaint is answered within 5 days of its receipt.'),
  'a further length of time': [
    'The clerk receives a complaint. The clerk reads it, which takes 3 days. The clerk answers it within a further 2 days. A complaint must be answered within 5 days of its receipt.',
    'further 2',
    'further 4',
  ],
  'a wait with its limit after it': [
    'The clerk receives an order. The clerk waits for a reply, but for no longer than 2 days. The clerk ships the order. An order must be shipped within 3 days of its receipt.',
    '2 days',
    '4 days',
  ],
  'time that someone is allowed': [
    'The clerk receives a claim. The assessor has 2 days to answer it. If the assessor has not done so after 2 days, the manager answers it within a further 1 day. Every claim must be answered within 4 days of its receipt.',
    'further 1 day',
    'further 3 days',
  ],
  'either of two duties': [
    'When a call arrives, the clerk waits 2 minutes. The clerk then answers the call or transfers the call. Every call must be answered or transferred within 3 minutes of arriving.',
    '2 minutes',
    '4 minutes',
  ],
  'a number of things': [
    'If there are fewer than 40 passengers, the pilot launches the boat. The pilot must not launch the boat with 40 or more passengers.',
    'fewer than 40',
    'fewer than 50',
  ],
  'what an earlier step has left': [
    'The editor approves or rejects the story. The printer prints an approved story. A story must not be printed without the approval of the editor.',
    'an approved',
    'a rejected',
  ],
  'one of the options': [
    'The buyer chooses collection or delivery. For collection, the buyer pays the bill and the porter releases the sofa. For delivery, the porter releases the sofa after the buyer pays the bill. The sofa must never be released before the bill has been paid.',
    'sofa after',
    'sofa before',
  ],
  'a step told in passing': [
    'The board holds a hearing before it votes on the plan. The board may not vote on the plan until it has held a hearing.',
    'hearing before',
    'hearing after',
  ],
  'if so, and if not': [
    'The bosun checks whether the member is insured. The bosun lends the boat if so, and calls the office if not. The boat must not be lent unless the member is insured.',
    'member is insured. The bosun lends',
    'sail is dry. The bosun lends',
  ],
  'a pronoun after the verb of the rule': [
    'Two clerks work at the same time. Each clerk takes the lock, waiting if the other holds it. The clerk checks whether the slot is free. If the slot is free, the clerk books it. The clerk releases the lock. The slot must never be booked for two guests at once.',
    'Each clerk takes the lock, waiting if the other holds it. The clerk checks whether the slot is free. If the slot is free, the clerk books it. The clerk releases the lock.',
    'Each clerk checks whether the slot is free. If the slot is free, the clerk books it.',
  ],
  'an "it" that is one of several': [
    'Two workers start at the same time. Each worker waits until it acquires the lock. It starts copying the table, finishes copying the table, and releases the lock. Two workers must never be copying the table at the same time.',
    'finishes copying the table, and releases the lock',
    'releases the lock, and finishes copying the table',
  ],
  'a crowd that only the limit speaks of': [
    'A diver takes the key, waiting if another has it. The diver enters the chamber. The diver leaves the chamber. The diver returns the key. At most one diver may be in the chamber.',
    'The diver leaves the chamber. The diver returns the key.',
    'The diver returns the key. The diver leaves the chamber.',
  ],
  'every one of them first': [
    'The wall has three panels. The fitter bolts the panels one at a time. Meanwhile, the foreman waits until every panel has been bolted. The foreman then opens the gate. Every panel must be bolted before the gate is opened.',
    'every panel has',
    'at least two panels have',
  ],
  'states with no capitals': [
    'A permit starts out pending. A pending permit becomes active when the fee arrives. An active permit becomes suspended when the holder moves. An active permit becomes revoked when the holder dies. A suspended permit becomes active when the holder returns. Once a permit has been revoked, it must never become active.',
    'A suspended permit',
    'A suspended or revoked permit',
  ],
  'moves between states with no capitals': [
    'A wheel starts out as maturing. The grader moves a maturing wheel to either released or quarantined. The chemist moves a quarantined wheel to either released or condemned. From released, a wheel moves to shipped. From condemned, a wheel moves to destroyed. A wheel that has been condemned must never be shipped.',
    'moves to destroyed',
    'moves to released',
  ],
  'a count of what has been done': [
    'Rule: the clerk grants at most two extensions.\n\n1. The tenant asks for more time.\n2. If fewer than two extensions have been granted, the clerk grants an extension and goes back to step 1.',
    'fewer than two',
    'fewer than three',
  ],
  'a loose list of sorts': [
    'The shop stocks three sorts of paint: domestic, industrial and marine. If the paint is domestic or industrial, the clerk posts the paint. Otherwise the clerk couriers the paint. Marine paint must never be posted.',
    'domestic or industrial',
    'domestic or marine',
  ],
  'one of two like things': [
    'If the vial is frozen, the nurse takes it to the cold store. Otherwise the nurse takes it to the dry store. A frozen vial must never be taken to the dry store.',
    'is frozen, the',
    'is cracked, the',
  ],
  'whole numbers of things': [
    'If the number of packs is 4 or more, the clerk refuses the sale. Otherwise the clerk sells the packs. The clerk must never sell more than 3 packs.',
    '4 or more',
    '5 or more',
  ],
  'words that no step asks about': ordered('A parcel from the north depot must never be shipped before it is weighed.'),
  'either of two words, for each of several': [
    'The hall has three exits. The steward inspects every exit and finds it either clear or blocked. If all of the exits are clear, the manager opens the hall. The hall must not be opened while any exit is blocked.',
    'all of the exits are',
    'any of the exits is',
  ],
  'a limit with no modal': [
    'The office sends at most two reminders.\n\n1. The clerk sends a reminder.\n2. If the reminder has been sent fewer than two times, go back to step 1.',
    'fewer than two',
    'fewer than three',
  ],
  'outside and during': [
    'Outside the freeze, the producer merges the change. During the freeze, the producer rejects the change. A change must not be merged during the freeze.',
    'rejects',
    'merges',
  ],
  'one who is known by a step': [
    'A clerk requests a waiver. Any clerk other than the requester reviews the waiver. The reviewing clerk approves the waiver. No clerk may approve a waiver that they requested.',
    'Any clerk other than the requester',
    'Any clerk',
  ],
  'two named processes': [
    '# A\n\nProcess A takes the lock, waiting if the other holds it. Process A enters the vault. Process A leaves the vault. Process A releases the lock.\n\n# B\n\nProcess B takes the lock, waiting if the other holds it. Process B enters the vault. Process B leaves the vault. Process B releases the lock.\n\n# Rule\n\nProcess A and process B are never in the vault at the same time.',
    'Process B leaves the vault. Process B releases the lock.',
    'Process B releases the lock. Process B leaves the vault.',
  ],
  'a release that is told last': [
    'Two clerks work at the same time. Each clerk takes the lock, waiting if the other holds it. The clerk checks whether the lane is free. If it was free, the clerk books the lane. The clerk releases the lock at the end. The lane must never be booked twice.',
    'at the end',
    'before booking',
  ],
  'a count that need not wait for all': [
    'The yard has four drains. The crew flushes the drains one at a time. As soon as every drain has been flushed, the foreman closes the job. The job may be closed only when every drain has been flushed.',
    'As soon as every drain has',
    'As soon as at least three drains have',
  ],
  'always, and before': [
    'Always attach the clamp before you start the pump.\n\n1. If the hose is loose, go to step 2.\n2. Attach the clamp.\n3. Start the pump.',
    'to step 2',
    'to step 3',
  ],
  'a deadline with no modal': timely('A complaint is answered within 5 days of its receipt.'),
  'a tool that a step uses': [
    'If the ladle is cracked, discard it and stop. Use the ladle to stir the soup. A ladle must not be used if it is cracked.',
    'ladle is cracked, discard',
    'ladle is wet, discard',
  ],
  'two spellings of a verb': [
    'If the score is 65 or more, the tutor enrols the student. No student may be enrolled if the score is below 65.',
    '65 or more',
    '60 or more',
  ],
});

t.test('a ban that is only quoted is not passed over', async (t) => {
  t.not(await verdictOf(`${WEIGHING} Everybody knows that a parcel must never be shipped on a Sunday.`), 'holds');
  t.not(await verdictOf(`${WEIGHING} Everybody knows that a parcel must never be shipped on a Sunday.`), '');
});

t.test('a plural with an adjective is a condition on the one case', async (t) => {
  const spec = await specify('The clerk checks the form. Incomplete forms are returned. Complete forms are filed.');
  t.match(spec, /if not complete\(form\) then\s+return\(\w+, form.*\s+else\s+#.*\s+file\(\w+, form\)/);
});

t.test('each receiver answers its own messages', async (t) => {
  const text = `The chair sends a ballot to every delegate.
When a delegate receives the ballot, it votes either yes or no.
The chair waits until all delegates have voted.
If every delegate voted yes, the chair sends a notice to all delegates.
When a delegate receives a notice, it signs the treaty.
The treaty must never be signed if any delegate has voted no.`;
  t.match(await specify(text), /whenever sent\(_, notice, delegate: Delegate\) do\n\s+sign\(delegate, treaty\)/);
  const { verdicts } = await (await open(text)).check();
  t.same(new Set(verdicts.map(({ verdict }) => verdict)), new Set(['holds']));
  t.equal(await verdictOf(text.replace('If every', 'If any')), 'fails');
});

t.test('a failure that may come of a misreading is unknown', async (t) => {
  const verdictsOf = async (text) =>
    Object.fromEntries((await (await open(text)).check()).verdicts.map(({ name, verdict }) => [name, verdict]));
  const unread =
    'If the cost is more than twice the budget, the clerk ships the parcel. The clerk weighs the parcel. A parcel must never be shipped before it is weighed.';
  t.equal(await verdictOf(unread), 'unknown');
  t.equal(await verdictOf(unread.replace('more than twice the budget', 'high')), 'fails');
  const dead =
    'The clerk weighs the form. If the weight is over 5 kg and the weight is under 2 kg, the clerk stamps the form.';
  t.equal((await verdictsOf(dead))['steps-reachable'], 'fails');
  t.equal((await verdictsOf(`${dead} A crate must never be burnt.`))['steps-reachable'], 'unknown');
});

t.test('a requirement with no trigger is not taken to come before every reaction', async (t) => {
  const text = `R1 Whoever prepares a rebate shall not approve that rebate.\n
R2 When a customer delivers scrap, the clerk shall prepare the rebate.\n
R3 The clerk shall approve the rebate.`;
  t.equal(await verdictOf(text), 'unknown');
});
