// Manuals keep their own rules, and one changed sentence breaks the rule that rests on it.
import { readFileSync } from 'node:fs';
import t from 'tap';
import { open } from '../src/index.js';
import { workplace } from './cli/command.js';

/** For each manual: some of its words, what they are changed to, and how the rule that then fails begins. */
const MUTATIONS = {
  'purchase-policy.md': [
    ['If the order is over $2,000', 'If the order is over $3,000', 'An order over $2,000'],
    ['checks the invoice', 'may check the invoice', 'An invoice must be checked'],
    ['The accountant pays', 'The buyer pays', 'Only the accountant'],
    ['within 20 days', 'within 40 days', 'An invoice must be paid within 30 days'],
  ],
  'kiln-controller.md': [['While the heater is off, when', 'When', 'The heater must never']],
  'shared-lock.md': [
    ['Take the mooring book, waiting if the other clerk has it', 'Open the diary', 'The berth must never'],
  ],
  'two-phase-commit.md': [['If all participants have', 'If any participant has', 'The transaction must never']],
};

const verdictsOf = async (text, name) => (await (await open(text, { name })).check()).verdicts;

for (const [name, mutations] of Object.entries(MUTATIONS)) {
  const text = readFileSync(`informal-specs/${name}`, 'utf8');

  t.test(`${name} passes`, async (t) => {
    const verdicts = await verdictsOf(text, name);
    t.equal(verdicts.filter(({ sentence }) => sentence).length, mutations.length, 'each rule has a verdict');
    t.same(
      verdicts.filter(({ verdict }) => verdict !== 'holds'),
      [],
    );
  });

  for (const [words, changed, rule] of mutations)
    t.test(`${name} with "${changed}"`, async (t) => {
      const verdicts = await verdictsOf(text.replace(words, changed), name);
      const broken = verdicts.filter(({ sentence, verdict }) => sentence && verdict === 'fails');
      t.same(
        broken.map(({ sentence }) => sentence.slice(0, rule.length)),
        [rule],
      );
    });
}

t.test('the README shows a real counterexample', async (t) => {
  const readme = readFileSync('README.md', 'utf8');
  const [, text] = /^```markdown\n(.*?)^```/ms.exec(readme);
  const [, shown] = /^```console\n\$ plainspec check pay\.md\n(.*?)^```/ms.exec(readme);
  const { code, stdout } = await workplace(t, { 'pay.md': text }).run('check', 'pay.md');
  t.equal(code, 1);
  for (const excerpt of shown.split('…\n').filter(Boolean)) t.match(stdout, excerpt);
});
