// Quint's simulator, run on the export, breaks the rules that brute force breaks and no others.
import { spawnSync } from 'node:child_process';
import t from 'tap';
import { open } from '../../src/index.js';
import { CASES, versionsOf } from '../machine/cases.js';
import { reactive, thresholds, timed } from '../machine/generated.js';

const quint = (cwd, ...args) => spawnSync('quint', args, { cwd, encoding: 'utf8', env: { PATH: process.env.PATH } });
const skip = quint('.', '--version').error && 'no Quint';

/** With `SEEDS=20`, so many programs of each kind are tried, and every case. */
const SEEDS = Number(process.env.SEEDS ?? 1);

// Unlike `check`, the export does not raise the scope to fit a count.
const exported = async (text) =>
  (await open(text, { name: 'model.pspec' })).export('quint', { scope: text.includes('count (') ? 3 : 2 });

/** The rules that were false in some state of some run. */
async function brokenInQuint(t, text, rules) {
  const model = await exported(text);
  const witnesses = rules.map((name) => `val breaks_${name} = not(${name})`).join('\n');
  const folder = t.testdir({ 'model.qnt': model.replace(/\}\s*$/, `${witnesses}\n}`) });
  const flags = ['--backend=typescript', '--seed=3', `--max-samples=${SEEDS > 1 ? 400 : 60}`, '--max-steps=40'];
  const { status, stdout, stderr } = quint(
    folder,
    'run',
    'model.qnt',
    ...flags,
    '--witnesses',
    ...rules.map((name) => `breaks_${name}`),
  );
  t.equal(status, 0, `Quint type-checks and runs it ${stderr}`);
  return rules.filter((name) => Number(stdout.match(new RegExp(`breaks_${name} was observed in (\\d+)`))[1]) > 0);
}

for (const generate of [thresholds, timed, reactive])
  for (let seed = 1; seed <= SEEDS; seed++)
    t.test(`${generate.name} ${seed}`, { skip }, async (t) => {
      const { text, rules, broken } = generate(seed);
      t.same(await brokenInQuint(t, text, rules), broken);
    });

for (const kind of SEEDS > 1 ? Object.keys(CASES) : ['messages'])
  for (const [i, text] of versionsOf(CASES[kind]).entries())
    t.test(`${kind}, ${i ? 'flawed' : 'sound'}`, { skip }, async (t) => {
      t.same(await brokenInQuint(t, text, ['main']), i ? ['main'] : []);
    });

t.test('it says what Quint cannot judge', async (t) => {
  const model = await exported(`
    rule fair: unknown "Be fair."
    rule prompt: must pay(_, bill) within 3 business_days
    procedure main
      wait 2 days; pay(clerk, bill)
    end`);
  t.match(model, '// No verdict on fair means anything, as this rule was not understood.');
  t.match(model, '// A business day is taken for a day');
  t.match(model, 'temporal prompt_is_met = always(eventually(not(');
});
