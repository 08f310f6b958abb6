import t from 'tap';
import { open } from '../../src/index.js';
import { pairs } from './verdict.js';

// A rule and its steps that say one thing in different words.
pairs(t, {
  'a stuff and the load of it': [
    'Sand may be tipped only if its moisture is under 9 percent. Measure the moisture of the load of sand. If the moisture is above 8 percent, reject the load and stop. Tip the load.',
    'above 8',
    'above 12',
  ],
  'leaving, as being taken out': [
    'A van shall leave the bay within 30 minutes of arriving. As soon as the van arrives, the loader fills it, which takes 15 minutes. The shunter then drives the van out of the bay, which takes 5 minutes.',
    '15 minutes',
    '40 minutes',
  ],
  'receiving, as being sent': [
    'A tenant shall receive at most one notice. The agent sends the tenant a notice. The agent files a copy.',
    'files a copy',
    'sends the tenant a notice again',
  ],
  'spraying on, as spraying with': [
    'Wax must not be sprayed on a floor whose surface is wet. If the surface is wet, stop. Spray the floor with wax.',
    'If the surface is wet, stop. ',
    '',
  ],
  'a step with what the rule asks for': [
    'Apprentices who have not passed the test must not enter the vault without an escort. An apprentice who has passed the test enters the vault alone. An apprentice who has not passed it enters the vault with an escort.',
    'with an escort.',
    'alone.',
  ],
  'a manner that tells steps apart': [
    'Pupils who have not passed the test must not go into the pool alone. If the pupil passed the test, the pupil goes into the pool alone. Otherwise the pupil goes into the pool with the coach.',
    'If the pupil passed the test',
    'If the pupil is tall',
  ],
  'both of two activities': [
    'A bid shall be decided within 9 days after it is filed. As soon as the bid is filed, the surveyor starts the survey, which takes up to 6 days. At the same time, the lawyer starts the search, which takes up to 5 days. Once both are finished, the board decides the bid within 2 days.',
    'At the same time',
    'When the survey ends',
  ],
  'arriving after a journey': [
    'When a leak is reported, a plumber drives to the flat, which takes at most 2 hours. On arrival, the plumber seals the pipe, which takes at most 1 hour. The pipe must be sealed within 4 hours of the report.',
    'at most 2',
    'at most 5',
  ],
  'not waiting for a step': [
    'The rigger fits the net. The roofer climbs the ladder. The net must be fitted before the roofer climbs the ladder.',
    'The roofer climbs the ladder. The',
    'Without waiting for the net, the roofer climbs the ladder. The',
  ],
  'either case leaves no third': [
    'If the pot is used, the cook scours it and rinses it. If the pot is new, the cook rinses it. In either case, the cook then fills the pot. A pot must be rinsed before it is filled.',
    'the cook rinses it. In',
    'the cook dries it. In',
  ],
  'modes without the word': [
    'The press is either Idle or Cycling. It starts Idle, with its guard closed. While Idle, when the operator presses Open, the press shall open the guard. While Idle with the guard closed, when the operator presses Run, the press shall enter Cycling. While Cycling, when the stroke ends, the press shall enter Idle. The press shall never be Cycling with the guard open.',
    'While Idle with the guard closed',
    'While Idle',
  ],
  'the two that were named': [
    'The lock has an upper gate and a lower gate, both initially closed. While the lower gate is closed, when the keeper presses Fill, the controller shall open the upper gate. While the upper gate is closed, when the keeper presses Drain, the controller shall open the lower gate. When the keeper presses Shut, the controller shall close both gates. The two gates shall never be open at the same time.',
    'While the upper gate is closed, when',
    'When',
  ],
  'votes to pass': [
    'A jury has four tasters. Each taster votes either to pass it or to fail it. If no more than one taster voted to fail, the guild awards the medal. The medal may be awarded only if at least three tasters voted to pass.',
    'one taster',
    'two tasters',
  ],
  'those who do the approving': [
    "If the amount is £200 or less, the bursar pays the claim. Otherwise the claim goes to the governors, who approve or decline it. The bursar pays the claim if they approve. No claim of more than £250 is paid without the governors' approval.",
    '£200',
    '£900',
  ],
  'what was seen at the check': [
    'Two agents work at the same time. The berth is initially free. Each agent takes the lock and then checks whether the berth is free. If it was free at that check, the agent sells it and marks it as sold. The agent finishes by releasing the lock. The berth must never be sold more than once.',
    'takes the lock and then checks whether the berth is free',
    'checks whether the berth is free and then takes the lock',
  ],
  'the second of two places': [
    'Ewes that have not been dipped must not be put in the fold. If the ewe has been dipped, he puts it in the fold. Otherwise he puts it in the pen, or in the yard if the pen is full.',
    'the yard',
    'the fold',
  ],
  'a charge that is a step': [
    'A file must not be closed without a fee unless the client holds a waiver. If the client holds a waiver, the clerk closes the file. Otherwise the clerk charges a fee and then closes the file.',
    'If the client holds a waiver',
    'If the client is old',
  ],
  'a part of a described whole': [
    'A vial from a recalled lot must not be issued. If the vial belongs to a recalled lot, discard it and stop. Issue the vial.',
    'belongs to a recalled lot',
    'is cracked',
  ],
  'half a unit': [
    'A crate weighing more than half a tonne must never be hoisted. If the crate weighs more than 400 kg, log the weight and finish. Hoist the crate.',
    '400',
    '600',
  ],
  'a spell between two steps': [
    'The site must not stay offline for longer than 30 minutes. The admin takes the site offline. The admin copies the files, which takes 20 minutes. The admin brings the site back online.',
    '20 minutes',
    '40 minutes',
  ],
  'there is a spell, and during one': [
    'If there is no embargo, the clerk ships the crate. No crate may be shipped during an embargo.',
    'no embargo, the',
    'no rain, the',
  ],
  'an order that a later step carries out': [
    'Open the gate only after the pen has been bolted.\n\n1. If the pen is empty, go to step 2.\n2. Bolt the pen.\n3. Open the gate.',
    'go to step 2',
    'go to step 3',
  ],
  '"if so" after a question with "or"': [
    'The grocer checks whether the tin is dented or has expired. If so, the grocer bins it. Otherwise the grocer sells the tin. A tin must never be sold if it has expired.',
    'is dented or has expired',
    'is dented',
  ],
  'a status that was read earlier': [
    "Two tellers may process the same cheque at the same time. The cheque starts out unpaid. Only one teller can hold the lock. Each teller takes the lock and then reads the cheque's status. If the status was unpaid, the teller pays the cheque and marks it paid. The teller then releases the lock. The cheque shall not be paid more than once.",
    "takes the lock and then reads the cheque's status",
    "reads the cheque's status and then takes the lock",
  ],
  'the weight of a thing, and not of its reader': [
    'The driver takes the truck to the scales. The attendant reads its weight. If the weight is 7 tonnes or less, the attendant releases the truck. A truck that weighs more than 8 tonnes must never be released.',
    '7 tonnes',
    '9 tonnes',
  ],
  'a brake that is released is off': [
    'The winch must never be in Service mode while its brake is off. The winch starts in Parked mode with the brake on. While in Parked mode, when Haul is pressed, the winch shall release the brake and enter Hauling mode. While in Hauling mode, when Stop is pressed, the winch shall apply the brake and enter Parked mode. While in Parked mode, when the key is turned, the winch shall enter Service mode.',
    'apply the brake and enter',
    'enter',
  ],
  'what a step does to a thing, as what the thing does': [
    'When a call is received, the desk sounds the bell, which takes 1 minute. As soon as the bell sounds, the crew opens the bay, which takes 2 minutes. The bay must be opened within 4 minutes after the call is received.',
    'takes 2',
    'takes 5',
  ],
  'a limit given as an order': [
    'Rule: Send at most one reminder.\n\nSend a reminder. File the bill.',
    'File the bill',
    'Send a reminder again',
  ],
});

t.test('several who each answer are told apart, though the rule comes only as a property', async (t) => {
  const verdictWith = async (test, first, second) => {
    const text = `Each participant either approves or rejects the transaction.
      If any participant has ${test} the transaction, the coordinator ${first} the transaction.
      Otherwise, the coordinator ${second} the transaction.`;
    const properties = ['The transaction is never committed after it is rejected.'];
    return (await (await open(text)).check({ properties })).verdicts.at(-1).verdict;
  };
  t.equal(await verdictWith('rejected', 'aborts', 'commits'), 'holds');
  t.equal(await verdictWith('approved', 'commits', 'aborts'), 'fails');
});
