// Texts on which a verdict is easy to give and not to earn.
import t from 'tap';
import { open } from '../../src/index.js';
import { pairs, verdictOf } from './verdict.js';

async function verdictsOf(text, ...properties) {
  const { verdicts } = await (await open(text, { name: 'text.md' })).check({ properties });
  return Object.fromEntries(verdicts.map(({ name, verdict }) => [name, verdict]));
}

const STATED = [
  [
    'two processes that both see the lock free',
    `# Process A

Process A waits until the lock is free.
Process A takes the lock.
Process A enters the critical section.
Process A leaves the critical section and releases the lock.

# Process B

Process B waits until the lock is free.
Process B takes the lock.
Process B enters the critical section.
Process B leaves the critical section and releases the lock.

# Properties

Process A and process B are never in the critical section at the same time.`,
    'fails',
  ],
  [
    'a limit with no lock to keep it',
    `At most one process may be in the critical section.

When a process requests access, it enters the critical section. It updates the counter. It then leaves the critical section.`,
    'fails',
  ],
  [
    'thresholds that leave both units on',
    `# Thermostat

REQ-1 The thermostat shall start in Off mode.
REQ-2 When the user presses the power button while in Off mode, the thermostat shall enter Auto mode.
REQ-3 While in Auto mode, when the temperature falls below 18 degrees, the thermostat shall turn on the heater.
REQ-4 While in Auto mode, when the temperature rises above 22 degrees, the thermostat shall turn off the heater.
REQ-5 While in Auto mode, when the temperature rises above 20 degrees, the thermostat shall turn on the cooler.
REQ-6 If the sensor fails, then the thermostat shall enter Fault mode.
REQ-7 While in Fault mode, the thermostat shall keep the heater off.
REQ-8 The heater and the cooler shall never be on at the same time.`,
    'fails',
  ],
  [
    'a state that can be reached',
    `# Pump controller

REQ-1 The controller shall change state from Idle to Pumping when the level is above 80.
REQ-2 The controller shall change state from Pumping to Idle when the level is below 20.
REQ-3 The controller shall change state from Pumping to Fault when the level is below 30.
REQ-4 The controller shall never be in the Fault state.`,
    'fails',
  ],
  [
    'a wait that is longer than the deadline',
    `The employee submits a request.
The manager must approve the request within 3 business days.
The manager must not approve the request until 5 business days have passed.`,
    'fails',
  ],
  [
    'an approval of her own request',
    `# Purchase approval

Nobody may approve their own request.

The manager submits a request.
If the amount is over $5,000, the director approves the request.
Otherwise, the manager approves the request.`,
    'fails',
  ],
  [
    'a submitter who approves',
    `# Purchase approval

The submitter and the approver must be different people.

The manager submits a request.
If the amount is over $5,000, the director approves the request.
Otherwise, the manager approves the request.`,
    'fails',
  ],
  [
    'an approval of any amount',
    `A manager must not approve a request over $5,000.

The employee submits a request. The manager approves the request.`,
    'fails',
  ],
  [
    'a payment from any state',
    `# Order lifecycle

An order starts in the Created state.
When the customer pays, the order becomes Paid.
A paid order can be shipped. A shipped order can be delivered.
An order can be cancelled at any time before it is shipped.
A cancelled order cannot be paid or shipped.`,
    'fails,fails',
  ],
  [
    'a refund within its limit',
    `A refund must never exceed 100 dollars.

The clerk issues a refund of 50 dollars.`,
    'holds',
  ],
  [
    'a rule that no step bears on',
    `The clerk writes the report.
The report must include a summary.
The clerk sends the report to the manager.`,
    'vacuous',
  ],
];

for (const [name, text, verdict] of STATED) t.test(name, async (t) => t.equal(await verdictOf(text), verdict));

pairs(t, {
  'a defined word selects by its definition': [
    'A late loaf is a loaf that is stale. The baker discounts each late loaf. A loaf must not be discounted unless it is stale.',
    'that is stale',
    'that is burnt',
  ],
  'a ban keeps its amount': [
    'A manager must not approve a request over $5,000. The employee submits a request. If the request is under $5,000, the manager approves it.',
    'under $5,000',
    'under $6,000',
  ],
  'a ban keeps its "own"': [
    'Nobody may approve their own request. The manager submits a request. The director approves the request.',
    'The director',
    'The manager',
  ],
  'an approval is that of whoever gives it': [
    "The clerk obtains the director's approval. The clerk pays the invoice. An invoice must not be paid unless the director has approved it.",
    "director's",
    "manager's",
  ],
  'what is taken out of a place leaves it': [
    'If the file is signed, the clerk takes the file out of the archive. An unsigned file must never leave the archive.',
    'is signed',
    'is old',
  ],
});

t.test('a permission from someone else does not keep a rule', async (t) => {
  const rule = 'The nurse moves the patient. Do not move the patient without permission from the doctor.';
  t.equal(await verdictOf(`The doctor gives permission. ${rule}`), 'holds');
  t.equal(await verdictOf(`The clerk gives permission. ${rule}`), 'unknown');
  t.equal(await verdictOf(`The nurse gets permission from the clerk. ${rule}`), 'unknown');
});

t.test('a test and a rule that differ in a number are not one fact', async (t) => {
  const text = (test, rule) => `If ${test}, the porter stops the lift. The lift must not be stopped unless ${rule}.`;
  t.equal(await verdictOf(text('the load exceeds the limit', 'the load exceeds the limit by 5 kg')), 'fails');
  t.equal(await verdictOf(text('the test fails on 3 machines', 'the test fails on 5 machines')), 'unknown');
  t.equal(await verdictOf(text('the test fails on 3 machines', 'the test fails on 3 machines')), 'holds');
});

t.test('a property is judged against the steps', async (t) => {
  const verdictOn = async (text, property) => (await verdictsOf(text, property))[property];
  const sound = `# Two-phase commit

Each participant either approves or rejects the transaction.
If any participant has rejected the transaction, the coordinator aborts the transaction.
Otherwise, the coordinator commits the transaction.`;
  const flawed = `# Two-phase commit

Each participant either approves or rejects the transaction.
If any participant has approved the transaction, the coordinator commits the transaction.
Otherwise, the coordinator aborts the transaction.`;
  const agreed = 'The transaction is never committed after it is rejected.';
  t.equal(await verdictOn(sound, agreed), 'holds');
  t.equal(await verdictOn(flawed, agreed), 'fails');
  const order = `# Order lifecycle

When a customer places an order, the customer either pays the order or cancels the order.
If the order is paid, the warehouse ships the order.`;
  t.equal(await verdictOn(order, 'A cancelled order is never shipped.'), 'holds');
  t.equal(await verdictOn('The clerk ships the order.', 'G !delivered(order)'), 'vacuous');
});

t.test('a state machine is live in its first state', async (t) => {
  const text = `# Order lifecycle

An order shall change state from Created to Paid when the customer pays the order.
An order shall change state from Paid to Shipped when the warehouse ships the order.
An order shall change state from Created to Cancelled when the customer cancels the order.`;
  t.match(await verdictsOf(text), { 'deadlock-free': 'holds', 'states-reachable': 'holds' });
});

t.test('requirements conflict where their thresholds overlap', async (t) => {
  const text = `# Pump controller

REQ-1 When the pressure is above 5 bar, the controller shall open the valve.
REQ-2 When the pressure is above 3 bar, the controller shall close the valve.`;
  t.match(await verdictsOf(text), { 'reactions-agree': 'fails' });
  t.match(await verdictsOf(text.replace('above 3', 'below 3')), { 'reactions-agree': 'holds' });
});
