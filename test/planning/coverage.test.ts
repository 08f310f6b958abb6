import t from 'tap';
import { verdictOf } from './verdict.js';

// Each text can break its rule, in words that the reader has no place for. None may pass.
const LOST = {
  'an "or" between places':
    'A wet coat must never be hung at the radiator. The porter reads the tag, which marks the coat as exactly one of dry, damp or wet. Wet coats are hung at the rail or, if it is crowded, the radiator.',
  'a number of repeats':
    'No panel may be painted more than twice. The painter paints the panel. If the colour is uneven, the painter paints the panel again and the foreman rechecks it; this repeat happens at most twice.',
  'a length of time in passing':
    'The ferry shall dock no later than 60 minutes after the pilot is called. Once the pilot is called, the ferry waits for 30 minutes. Next it drifts, which takes at most 45 minutes. The ferry then docks.',
  'a part of a condition':
    'Barrels may be sweet or dry, young or old, and for sale or tasting. If it is a sweet barrel for tasting, the cooper seals it. The clerk then stores the barrel. A sweet barrel must be sealed before it is stored.',
  'a second doer of a repeated step':
    'The survey is performed by Inspector A. If the result is doubtful, the survey is repeated by Inspector B. The result is then reviewed by Inspector B. No person who has performed a survey shall review its result.',
  'a limit with no "must"':
    'The maker allows no more than two coats on a door. The painter paints the door. The painter paints the door again. The painter paints the door again.',
  'a ban that the grammar cannot place':
    'The courier weighs the parcel. The courier ships the parcel. Nothing ships during a strike except medicines.',
};

for (const [name, text] of Object.entries(LOST))
  t.test(name, async (t) => t.match(await verdictOf(text), /^(unknown|fails)$/));

t.test('time that is lost after the deadline has been met withholds no verdict', async (t) => {
  const text = (order) =>
    `When a guest reports a leak, the porter calls the plumber within 10 minutes. ${order.join(' ')} The valve must be closed within 30 minutes of the guest's report.`;
  const steps = [
    'The plumber closes the valve within 15 minutes.',
    'The porter orders a pipe, which may take up to five days to arrive.',
  ];
  t.equal(await verdictOf(text(steps)), 'holds');
  t.equal(await verdictOf(text(steps.toReversed())), 'unknown');
});
