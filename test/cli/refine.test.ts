import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import t from 'tap';
import { exactly } from '../exactly.js';
import { workplace } from './command.js';

const example = (name) => readFileSync(`examples/${name}`, 'utf8');
const GOOD = example('refinement/bridge/bridge1.ts');
const BAD = GOOD.replace('this.a + this.b >= this.d', 'this.a >= this.d');
const BRIDGE = { 'bridge0.pspec': example('refinement/bridge/bridge0.pspec') };
const QUICK = ['--samples', '1', '--call-timeout', '20'];
const REFINE = ['refine', 'bridge0.pspec', 'bridge1.ts', '--map', 'n = a + b + c', '--set', 'd=1', ...QUICK];

const verdictsIn = (stdout) => Object.fromEntries(JSON.parse(stdout).verdicts.map((one) => [one.name, one.verdict]));

t.test('a failure shows the two sides next to each other', async (t) => {
  const noisy = BAD.replace('this.a += 1;', 'console.log("noise"); this.a += 1;').replaceAll('\n', '\r\n');
  const { run } = workplace(t, { ...BRIDGE, 'bridge1.ts': `\ufeff${noisy}` });
  const { code, stdout } = await run(...REFINE);
  t.equal(code, 1);
  t.match(stdout, /^mlOut fails\n {2}bridge0.pspec:8:1 it is enabled where the abstract `ml_out` is not\n/);
  t.match(
    stdout,
    [
      '     step    │ concrete                   │ abstract',
      '   0 initial │ d = 1, a = 0, b = 0, c = 0 │ d = 1, n = 0',
      '   1 mlOut   │ d = 1, a = 1, b = 0, c = 0 │ d = 1, n = 1',
      '   2 ilIn    │ d = 1, a = 0, b = 1, c = 0 │ d = 1, n = 1',
      '   3 mlOut   │ d = 1, a = 1, b = 1, c = 0 │ d = 1, n = 2',
    ].join('\n'),
  );
  t.notMatch(stdout, 'noise');
});

t.test('exit codes, and errors that name their place', async (t) => {
  const { run } = workplace(t, {
    ...BRIDGE,
    'idle.pspec': example('refinement/bridge/bridge1.pspec').replace('when c > 0', 'when false'),
    'broken.ts': 'export default class {\n  é = ;\n}',
  });
  const idle = await run('refine', 'bridge0.pspec', 'idle.pspec', '--map', 'n = a + b + c', '--format', 'json');
  t.match([idle.code, verdictsIn(idle.stdout)], [3, { ml_out: 'holds', ml_in: 'vacuous' }]);
  t.match(await run('refine', 'bridge0.pspec', 'idle.pspec'), {
    code: 2,
    stderr: /^bridge0.pspec: error: the mapping leaves out the abstract variable `n`/,
  });
  t.match(await run('refine', 'bridge0.pspec', 'broken.ts'), {
    code: 2,
    stderr: /^broken.ts:2:7 error: Unexpected ";"/,
  });
});

t.test('code is tested against an English manual', async (t) => {
  const desk = example('refinement/returns/desk.ts');
  const { run } = workplace(t, {
    'returns.md': example('refinement/returns/returns.md'),
    'desk.ts': desk.replace("get(book) === 'ready'", 'has(book)'),
    'sound.ts': desk,
  });
  t.equal((await run('refine', 'returns.md', 'sound.ts', '--scope', '1', ...QUICK)).code, 0);
  const { stdout } = await run('refine', 'returns.md', 'desk.ts', '--scope', '1', ...QUICK);
  t.match(stdout, /5 │ The librarian shelves the book\..*1 return\(book_1\).*2 shelve\(book_1\)/s);
  t.same(stdout.match(/^(?:fails|vacuous|unknown) +\w+/gm), ['fails    shelve']);
});

t.test('code is tested against a black box', async (t) => {
  const safe = example('refinement/safe/safe.ts').replace("'Block'", "'Warn'");
  const { run } = workplace(t, { 'safe.box': example('boxes/safe.box'), 'safe.ts': safe });
  const { verdicts } = JSON.parse((await run('refine', 'safe.box', 'safe.ts', '--format', 'json', ...QUICK)).stdout);
  const odd = verdicts.filter(({ verdict }) => verdict !== 'holds');
  t.equal(odd.length, 1);
  t.match(odd[0], exactly({ name: 'wrong', trace: { length: 2 }, expected: [{ response: 'Block' }] }));
});

t.test('an emitted test fails until the code is mended, and replaces no other file', async (t) => {
  const { run, path, read } = workplace(t, { ...BRIDGE, 'bridge1.ts': BAD });
  await run(...REFINE, '--emit-test', 'test/bridge.test.mjs');
  const tested = () =>
    spawnSync(process.execPath, ['--test-reporter=tap', path('test/bridge.test.mjs')], { encoding: 'utf8', env: {} });
  t.match(tested(), { status: 1, stdout: /not ok 3 - mlOut.*it is enabled where.*ok 4 - ilIn/s });
  writeFileSync(path('bridge1.ts'), GOOD);
  t.match(tested(), { status: 0, stdout: /# pass 6/ });
  t.match(await run(...REFINE, '--emit-test', 'bridge1.ts'), { code: 2, stderr: /did not write it/ });
  t.equal(read('bridge1.ts'), GOOD);
});

t.test('the repair loop feeds each failure back, and keeps each round', async (t) => {
  const replies = [
    'export default class {{',
    JSON.stringify({ code: GOOD.replace('this.a + this.b >= this.d', 'true') }),
    `Here it is:\n\n\`\`\`ts\n${GOOD}\`\`\`\nThe guard \`a + b\` was wrong.`,
  ];
  const { run, read } = workplace(t, {
    ...BRIDGE,
    'bridge1.ts': BAD,
    'model.cjs': `const { round } = JSON.parse(require('fs').readFileSync(0));
      process.stdout.write(${JSON.stringify(replies)}[round - 1]);`,
  });
  const repairing = (...more) => run(...REFINE, '--format', 'json', '--repair-with', ...more);
  const { code, stdout } = await repairing('node model.cjs');
  const folder = 'out/bridge1-repair-1';
  t.equal(code, 0);
  t.same(JSON.parse(stdout).repair, { repaired: true, rounds: 3, folder, file: `${folder}/round-3/bridge1.ts` });
  t.same([read('bridge1.ts'), read(`${folder}/round-3/bridge1.ts`)], [BAD, GOOD]);
  const [first, second, third] = [1, 2, 3].map((n) => JSON.parse(read(`${folder}/round-${n}/request.json`)));
  t.match(
    first,
    exactly({
      abstract: { text: BRIDGE['bridge0.pspec'] },
      concrete: { text: BAD },
      failures: [{ name: 'invariants' }, { name: 'mlOut', trace: { length: 3 } }],
      prompt: /n = a \+ b \+ c.*this\.a >= this\.d.*mlOut fails/s,
    }),
  );
  t.match(second.report, /bridge1.ts:1:23 error/);
  t.match(third.report, /no repair: it never enables `mlOut`/);

  const bounded = await repairing('node model.cjs', '--rounds', '1');
  t.match([bounded.code, JSON.parse(bounded.stdout).repair], [1, { repaired: false, folder: 'out/bridge1-repair-2' }]);
  t.match(await repairing('exit 4'), { code: 2, stderr: /--repair-with: error: the command ended with exit code 4/ });
});
