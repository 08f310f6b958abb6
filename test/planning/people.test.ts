// Several people: who may do which step, and how they take turns.
import t from 'tap';
import { pairs, verdictOf } from './verdict.js';

pairs(t, {
  'another of the same role': [
    'A goldsmith casts the ring. Another goldsmith then stamps the ring. A ring must never be stamped by the goldsmith who cast it.',
    'Another goldsmith',
    'Any goldsmith',
  ],
  'a doer who may be anyone': [
    'An engineer writes the patch. A different engineer reviews the patch. Nobody may review their own patch.',
    'A different engineer',
    'An engineer',
  ],
  'someone other than the doer': [
    'Nobody may approve their own order. A buyer raises the order. The order is approved by a buyer other than the one who raised it.',
    'a buyer other than the one who raised it',
    'any buyer',
  ],
  'one who is picked to do it': [
    'The yard has three riggers. One of the riggers ties the sling. The foreman picks another rigger to test the sling. The sling must not be tied and tested by the same person.',
    'another rigger',
    'any rigger',
  ],
  'two ranks of one role': [
    'A junior clerk enters the figure. A senior clerk confirms the figure. The person who confirms a figure must not be the person who entered it.',
    'A senior clerk',
    'Any clerk',
  ],
  'a place with one key': [
    'Two brewers work at the same time. Each brewer takes the key, waiting if the other brewer has it. The brewer enters the cellar. The brewer leaves the cellar. The brewer returns the key. Two brewers must never be in the cellar at the same time.',
    'leaves the cellar. The brewer returns the key',
    'returns the key. The brewer leaves the cellar',
  ],
  'as many tokens as places': [
    'Three divers share the chamber at the same time. There are two tokens. Each diver takes a token, waiting if there is none. The diver enters the chamber. The diver leaves the chamber. The diver returns the token. No more than two divers may be in the chamber at once.',
    'two tokens',
    'three tokens',
  ],
  'what was seen before the lock': [
    'Two agents follow these steps at the same time.\n\n1. Take the lock.\n2. Check whether the cabin is free.\n3. If the cabin was free, book the cabin.\n4. Release the lock.\n\nThe cabin must never be booked twice.',
    'Take the lock.\n2. Check whether the cabin is free.',
    'Check whether the cabin is free.\n2. Take the lock.',
  ],
  'all of those whom the text counts': [
    'The stock count starts at 4. Four pickers work at the same time. Each picker subtracts one from the stock count. The stock count must never fall below zero.',
    'Four pickers',
    'Five pickers',
  ],
  'two steps that are one': [
    'The stock count starts at 1. Two pickers work at the same time. Each picker checks the stock count and, if it is above zero, subtracts one from it. The check and the subtraction are a single indivisible step. The stock count must never fall below zero.',
    'a single indivisible step',
    'two separate steps',
  ],
  'votes, counted the other way': [
    'The jury has three members. Each member votes yes or no. If two or more members voted no, the clerk rejects the entry. Otherwise the clerk accepts the entry. An entry must not be accepted unless at least two members have voted yes.',
    'two or more members',
    'all three members',
  ],
  'a role with no number': [
    'Each tenant either signs or refuses the lease. If any tenant has refused the lease, the agent shreds the lease. Otherwise the agent files the lease. The lease must not be filed if any tenant has refused it.',
    'If any tenant has refused the lease,',
    'If all tenants have refused the lease,',
  ],
  'those who have left a place': [
    'There are three crews. Each crew leaves the shaft. When all three crews have left the shaft, the engineer starts the winch. The winch must not be started while any crew is in the shaft.',
    'all three crews have',
    'any crew has',
  ],
});

t.test('a group that is too large is not checked as a smaller one', async (t) => {
  const text =
    'The panel has eight members. Each member votes yes or no. If all members voted yes, the clerk accepts the entry. An entry must not be accepted unless at least seven members have voted yes.';
  t.equal(await verdictOf(text), 'unknown');
});

t.test('a step with no doer leaves a separation of duties undecided', async (t) => {
  t.equal(
    await verdictOf(
      'The claim is prepared. The claim is approved. A claim must not be prepared and approved by the same person.',
    ),
    'unknown',
  );
});

t.test('"before you have" keeps no duties apart', async (t) => {
  t.equal(
    await verdictOf('Level the bed. Start the printer. Never start the printer before you have levelled the bed.'),
    'holds',
  );
});
