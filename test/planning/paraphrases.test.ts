// Two ways to say one thing give one specification.
import t from 'tap';
import { planned } from './planned.js';

const DEEDS = [
  { actor: 'the clerk', does: 'signs', done: 'signed', object: 'the form' },
  { actor: 'the baker', does: 'weighs', done: 'weighed', object: 'the flour' },
  { actor: 'the nurse', does: 'labels', done: 'labelled', object: 'the sample' },
];
const CONDITIONS = ['the ledger is torn', 'the price exceeds 40 euros', 'the seal is not red'];

const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

async function alike(t, first, ...others) {
  const expected = await planned(sentence(first));
  t.match(expected, /\w\(/, `"${first}" is read`);
  for (const other of others) t.equal(await planned(sentence(other)), expected, other);
}

t.test('active and passive', async (t) => {
  for (const { actor, does, done, object } of DEEDS)
    await alike(t, `${actor} ${does} ${object}`, `${object} is ${done} by ${actor}`);
});

t.test('a condition before and after its step', async (t) => {
  for (const { actor, does, object } of DEEDS)
    for (const condition of CONDITIONS) {
      const step = `${actor} ${does} ${object}`;
      await alike(t, `if ${condition}, ${step}`, `${step} if ${condition}`, `if ${condition}, then ${step}`);
    }
});

t.test('"unless" and "if not"', async (t) => {
  await alike(
    t,
    'the clerk signs the form unless the ledger is torn',
    'unless the ledger is torn, the clerk signs the form',
    'if the ledger is not torn, the clerk signs the form',
  );
});

t.test('the wordings of a prohibition', async (t) => {
  await alike(
    t,
    'a crate must not be shipped unless it has been weighed',
    'a crate may be shipped only if it has been weighed',
    'no crate may be shipped unless it has been weighed',
  );
});
