// The requirements of a controller: a sound text passes, and a few other words break its rule.
import t from 'tap';
import { open } from '../../src/index.js';
import { verdictOf } from './verdict.js';

const PAIRS = {
  'a mode as the place of a rule': [
    'The kiln starts in Off mode, with the fan off and the door shut. While in Off mode, when Fire is pressed, the kiln shall enter Firing mode and start the fan. When Stop is pressed, the kiln shall stop the fan and enter Off mode. The fan must not run in Off mode.',
    'stop the fan and ',
    '',
  ],
  'steps on entry and on exit': [
    'The charger starts in Idle mode with the relay open. When a car is plugged in, the charger shall enter Charging mode. On entering Charging mode, the charger shall close the relay. When a fault is detected, the charger shall enter Fault mode. Whenever it leaves Charging mode, the charger shall open the relay. The relay must never be closed in Fault mode.',
    'Whenever it leaves Charging mode',
    'When Reset is pressed',
  ],
  'verbs that undo each other': [
    'The gate starts in Day mode with the barrier raised. When Night is selected, the gate shall lower the barrier and enter Night mode. While in Day mode, when a car arrives, the gate shall raise the barrier. The barrier must never be raised in Night mode.',
    'lower the barrier and ',
    'lower the barrier, raise the barrier and ',
  ],
  'both of two things': [
    'Both valves are closed at first. When Fill is pressed, the unit shall close the drain valve and open the inlet valve. When Empty is pressed, the unit shall close the inlet valve and open the drain valve. Both valves must never be open at the same time.',
    'close the inlet valve and ',
    '',
  ],
  'every mode but one': [
    'The washer starts in Idle mode with the drum stopped. While in Idle mode, when Start is pressed, the washer shall enter Wash mode and start the drum. While in any mode other than Idle, when Cancel is pressed, the washer shall stop the drum and enter Idle mode. The drum must never be turning in Idle mode.',
    'stop the drum and ',
    '',
  ],
};

for (const [name, [text, sound, flawed]] of Object.entries(PAIRS))
  t.test(name, async (t) => {
    t.equal(await verdictOf(text), 'holds');
    t.equal(await verdictOf(text.replace(sound, flawed)), 'fails');
  });

t.test('requirements that conflict, and a mode that nothing leads to, are found', async (t) => {
  const text =
    'The pump starts in Idle mode. While in Idle mode, when the button is pressed, the pump shall open the valve. When the button is pressed, the pump shall close the valve. While in Service mode, when the key is turned, the pump shall enter Idle mode.';
  const { verdicts } = await (await open(text, { name: 'text.md' })).check();
  const named = (name) => verdicts.find((one) => one.name === name);
  t.match(named('reactions-agree'), { verdict: 'fails', trace: { 0: { action: /press/ } } });
  t.equal(named('states-reachable')?.verdict, 'fails');
});
