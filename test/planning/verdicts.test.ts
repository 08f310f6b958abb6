// A rule in English gets the verdict that its text has earned, or none.
import t from 'tap';
import { specify } from '../../src/index.js';
import { pairs, verdictOf } from './verdict.js';

pairs(t, {
  'a threshold, said of many': [
    'The clerk reads the claim. If the claim is over $300, the clerk rejects it. Otherwise the clerk pays it. Claims over $500 must not be paid.',
    'over $300',
    'over $700',
  ],
  'an exception with its own case': [
    'The porter stores the drum unless it is leaking, in which case he empties it. A drum that is leaking must not be stored.',
    'unless it is leaking',
    'unless it is rusty',
  ],
  'a denial that stops at the next verb': [
    'If the van is not insured or has no permit, the agent parks it. Otherwise the agent rents it. A van must not be rented unless it has a permit.',
    'or has no permit',
    'and has no permit',
  ],
  'a step that is told late': [
    'The editor prints the leaflet. The lawyer approves the leaflet before the editor prints it. The leaflet must not be printed until it has been approved.',
    'before the editor',
    'after the editor',
  ],
  'separation of duties': [
    'Either Ana or Ben counts the stock. Cleo signs the sheet. The person who counts the stock must not be the person who signs the sheet.',
    'Cleo signs',
    'Ben signs',
  ],
  'a mode inside a trigger': [
    'The mixer starts in Idle mode with the motor off. When the button is pressed in Idle mode, the mixer shall start the motor. When the key is turned in Idle mode, the mixer shall stop the motor and enter Wash mode. The motor must never run in Wash mode.',
    'pressed in Idle mode',
    'pressed',
  ],
});

/** Each may break its rule in a way that the program does not show. */
const DOUBTED = {
  'a loop that is only hinted at':
    'The pupil sits the test. A pupil who fails books a resit. A pupil must not sit the test more than twice.',

  'a time in brackets':
    'When a crate arrives, the packer opens it (3 hours for a large one). The packer labels the crate. The crate must be labelled within 2 hours of its arrival.',
};

for (const [name, text] of Object.entries(DOUBTED))
  t.test(`no verdict on ${name}`, async (t) => t.equal(await verdictOf(text), 'unknown'));

t.test('where numbering restarts, a jump stays in its own list', async (t) => {
  const text =
    '1. Open the gate.\n2. Park the van.\n\nThen do this:\n\n1. Weigh the box.\n2. If the box is wet, go back to step 1.\n';
  const specification = await specify(text, { name: 'text.md' });
  const [, label] = /resume at (\w+)/.exec(specification);
  t.match(specification, new RegExp(`${label}:\\n(?: *#.*\\n)* *weigh\\(`));
});
