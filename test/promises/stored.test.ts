// Files as users have stored them. They are never edited: every later release must open them whole.

import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import t from 'tap';
import { workplace } from '../cli/command.js';
import { exactly } from '../exactly.js';

const read = (path) => readFileSync(path, 'utf8');
const stored = Object.fromEntries(
  readdirSync('test/promises/stored').map((file) => [file, read(`test/promises/stored/${file}`)]),
);

function valid(t, name, value) {
  const validate = new Ajv().compile(JSON.parse(read(`schemas/${name}.schema.json`)));
  t.ok(validate(value), `it fits the ${name} schema`, { errors: validate.errors });
}

t.test('a document with its domain and its answers', async (t) => {
  const { stdout, code } = await workplace(t, stored).run(
    'compile',
    'till.txt',
    '--domain',
    'shop.pspec',
    '--format',
    'json',
  );
  const [result] = JSON.parse(stdout);
  t.equal(code, 0);
  valid(t, 'result', result);
  t.equal(result.things.find(({ id }) => id === 'voucher').type, 'Voucher');
  t.match(
    result.decisions.find(({ status }) => status === 'answered').candidates.find(({ verdict }) => verdict === 'chosen'),
    { thing: 'receipt' },
  );
  t.match(result.findings, exactly([{ code: 'result-unused', severity: 'note' }]));
});

t.test('a document with its corrections', async (t) => {
  const { run } = workplace(t, stored);
  const { stdout, code } = await run('compile', 'invoices.md', '--format', 'json');
  const [result] = JSON.parse(stdout);
  t.equal(code, 0);
  valid(t, 'result', result);
  t.same(
    result.steps.map(({ action }) => action),
    ['receive', 'approve', 'pay', 'send', 'shred', 'send'],
  );
  const { verdicts } = JSON.parse((await run('check', 'invoices.md', '--format', 'json')).stdout);
  t.match(verdicts[0], { name: 'approved_first', verdict: 'holds' });
});

for (const [args, names] of [
  [
    ['check', 'lending.pspec', '--facts', 'facts.pspec'],
    ['within_limit', 'constraints', 'deadlock-free', 'steps-reachable'],
  ],
  [['run', 'compiled.pspec'], ['constraints']],
  [
    ['check', 'turnstile.box'],
    ['complete', 'disjoint', 'rows-reachable'],
  ],
]) {
  t.test(args.join(' '), async (t) => {
    const printed = JSON.parse((await workplace(t, stored).run(...args, '--format', 'json')).stdout);
    valid(t, 'verdicts', printed);
    t.same(
      printed.verdicts.map(({ name, verdict }) => [name, verdict]),
      names.map((name) => [name, 'holds']),
    );
  });
}
