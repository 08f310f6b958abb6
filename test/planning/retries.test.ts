// Each wording allows so many attempts, no more and no fewer.
import t from 'tap';
import { verdictOf } from './verdict.js';

const SEND = 'The gateway sends the request. ';

/** Each allows three. */
const WORDINGS = [
  `${SEND}If it fails, the gateway tries again, up to three times in all.`,
  `${SEND}If it fails, the gateway retries up to twice.`,
  `${SEND}If it fails, the gateway sends it again, retrying at most twice.`,
  `${SEND}If it fails, the gateway makes at most two further attempts.`,
  `${SEND}If it fails, the gateway tries again. After three failed attempts, the gateway alerts the operator.`,
  `${SEND}If it fails, the gateway sends it again. It gives up after the third attempt.`,
  `${SEND}If it fails, the gateway retries until it succeeds or has been sent three times.`,
  `${SEND}If it fails and fewer than three attempts have been made, the gateway tries again.`,
  `${SEND}If it fails, the gateway tries again, making no more than three attempts.`,
  'The gateway sends the request up to three times, stopping as soon as the bank answers.',
  'The gateway sets the counter to zero. While the counter is below 3, the gateway sends the request and adds 1 to the counter.',
  'The gateway sets the counter to zero. The user may ask as often as she likes. If the counter is below 3, the gateway sends the request and adds one to the counter.',
];

for (const steps of WORDINGS)
  t.test(steps, async (t) => {
    t.equal(await verdictOf(`${steps} The request must not be sent more than three times.`), 'holds');
    t.equal(await verdictOf(`${steps} The request must not be sent more than twice.`), 'fails');
  });

t.test('a limit on attempts is a limit on the step that is tried', async (t) => {
  const steps =
    'The courier attempts to deliver the parcel. If nobody is at home, the courier makes at most two further attempts.';
  t.equal(await verdictOf(`${steps} No more than three attempts may be made.`), 'holds');
  t.equal(await verdictOf(`${steps} No more than two attempts may be made.`), 'fails');
});
