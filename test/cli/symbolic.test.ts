import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { exactly } from '../exactly.js';
import { CHROMIUM, launch, visit } from '../views/oracles.js';
import { workplace } from './command.js';

const LOCKERS = readFileSync('examples/aslan/lockers.asl', 'utf8');
const START = 'full(l) & ~jammed(l) & tries(l) = n & n > 0 & n <= allowance & guess ~= code(l)';
const files = { 'lockers.asl': LOCKERS };
const verdictsIn = ({ stdout }) => JSON.parse(stdout).verdicts;

t.test('a requirement and a proof, as JSON and as a page', async (t) => {
  const { run, read, path } = workplace(t, { 'lockers.asl': LOCKERS.replace('A wall', '</script><b>A wall') });
  const flags = ['--start', START, '--sequence', 'enter(l, guess); night', '--result', 'tries(l) = n - 1'];
  const ran = await run(
    'symbolic',
    'lockers.asl',
    ...flags,
    '--prove',
    '--set',
    'allowance=4',
    '--format',
    'json',
    '--page',
    'paths.html',
  );
  const [result, ...proofs] = verdictsIn(ran);
  t.equal(ran.code, 1);
  t.match(result, { name: 'result', verdict: 'fails', classification: 'unsatisfiable', initial: { allowance: 4 } });
  t.same(
    result.paths.map(({ verdict, condition }) => [verdict, condition]),
    [
      ['holds', 'n = 1'],
      ['fails', 'n >= 2'],
    ],
  );
  t.same(
    proofs.map(({ name, verdict }) => `${name} ${verdict}`),
    ['initial', 'leave', 'enter', 'free', 'night'].map((name) => `${name} holds`),
  );
  const data = JSON.parse(/<script id="data"[^>]*>(.*?)<\/script>/s.exec(read('paths.html'))[1]);
  t.match(data.source[0], '</script><b>A wall');
  t.same(
    data.roots[0].children.map(({ part, children }) => [part, children[0].outcome.verdict]),
    [
      ['EXCEPT 1', 'holds'],
      ['EXCEPT 2', 'fails'],
    ],
  );

  await t.test('in a browser', { skip: !CHROMIUM && 'needs Chromium' }, async (t) => {
    const browser = await launch();
    t.teardown(() => browser.close());
    const page = await browser.newPage();
    const faults = await visit(page, pathToFileURL(path('paths.html')).href);
    const state = page.getByRole('region', { name: 'State' });
    t.match(await state.innerText(), /night fails.*n >= 2.*Values for which it fails/s, 'it opens at the failure');
    await page.getByRole('button', { name: 'EXCEPT 1' }).click();
    t.match(await state.innerText(), /jammed\(l\)\s+TRUE/);
    t.match(await page.locator('.lit').first().innerText(), 'EXCEPT full(l) & tries(l) = 1');
    await page.keyboard.press('ArrowDown');
    t.match(await state.innerText(), /night holds/);
    t.same(faults, []);
  });
});

t.test('a script, in the form of a session of Aslantest', async (t) => {
  const script = `/* over
    two lines */
init start
k
  ${START.replaceAll(' & ', '\r\n  & ')}
.
init result file result.txt
sequence
enter(l, guess)
night
.
n
y
save both
check result
pick 2
display current
go
vars tries
path
check result
restore both
pick 1
go
check result
check current
init result default
addpred allowance reduces to 3
night
check result
remove both
display saved
restore both
check result
`;
  const { run } = workplace(t, { ...files, 'test.script': script, 'result.txt': 'tries(l) = n - 1\n' });
  const { stdout, stderr, code } = await run('symbolic', 'lockers.asl', '--script', 'test.script');
  t.same(
    [...stdout.matchAll(/^(\w+) +(result|current) /gm)].map(([, verdict]) => verdict),
    ['holds', 'fails', 'holds', 'fails', 'holds'],
  );
  t.match(stdout, 'declaring new constant l: locker');
  t.match(stdout, 'Paused before night');
  t.match(stdout, '# display current\n  n <= allowance & guess ~= code(l) & n >= 2\n');
  t.match(stdout, '# vars tries\n  tries(l) = allowance\n');
  t.match(stdout, '# path\n  enter(l, guess) (EXCEPT 2, line 45) if n >= 2\n  night (ENTRY, line 53)\n');
  t.match(stdout, '# display saved\n  (none)\n');
  t.match(stderr, /^test.script:38:9 error: there is no saved state `both`/);
  t.equal(code, 2);
});

t.test('at the prompt a mistake loses nothing', async (t) => {
  const { start } = workplace(t, { ...files, 'broken.asl': 'SPECIFICATION b VARIABLE x END b' });
  const { child, ended } = start('symbolic', 'lockers.asl', '--format', 'json');
  child.stdin.end(
    [
      'set autosave on',
      'leave(l)',
      'result full(l) & delivered = 0',
      'chek result',
      'start ful(l)',
      'sequence enter(l, code(l)); free(l)',
      'addpred ~full(l)',
      'load broken.asl',
      'check result',
      'set verbose on',
      'enter(l, code(l))',
      'check result',
      'undo',
      'check result',
      'reload',
      'restore auto1',
      'leave(l)',
      'check result',
    ].join('\n'),
  );
  const ran = await ended;
  t.same(
    verdictsIn(ran).map(({ verdict }) => verdict),
    ['holds', 'fails', 'holds', 'holds'],
  );
  for (const message of [
    'did you mean `check`',
    'did you mean `full`',
    '`free` cannot run here',
    'contradicts',
    'broken.asl:1:28 error',
    'Saved as auto1',
    '    delivered = 1',
    'no saved state `auto1`',
  ])
    t.match(ran.stderr, message);
});

t.test('an English procedure', async (t) => {
  const text =
    'When a member returns a book, the librarian scans it. If the book is damaged, she repairs it. She stamps the book.\n';
  const { run } = workplace(t, { 'returns.txt': text });
  const ran = await run(
    'symbolic',
    'returns.txt',
    '--sequence',
    'return(m, b); scan; stamp',
    '--result',
    'stamped(b) and not damaged(b)',
    '--format',
    'json',
  );
  const [{ classification, basis, paths }] = verdictsIn(ran);
  t.equal(classification, 'valid');
  t.match(basis, /left out/);
  t.match(
    paths[0].steps.map(({ action }) => action),
    exactly([/^return\(m, b\)/, /^scan/, /^if not damaged/, /^stamp/]),
  );
});

t.test('bad input, a vacuous requirement, and the other commands on Aslan', async (t) => {
  const { run } = workplace(t, { ...files, 'bad.asl': LOCKERS.replace('ENTRY jammed(l)', 'ENTRY jammed(3)') });
  const [bad, slip, vacuous, checked] = await Promise.all([
    run('symbolic', 'bad.asl', '--prove'),
    run('symbolic', 'lockers.asl', '--result', 'deliverd = 0'),
    run('symbolic', 'lockers.asl', '--sequence', 'free(l)', '--result', 'FALSE'),
    run('check', 'lockers.asl', '--scope', '1', '--states', '500', '--property', 'always delivered < 2'),
  ]);
  t.match(bad, { code: 2, stderr: /^bad.asl:49:16 error: `3` is of type INTEGER, but locker is needed/ });
  t.match(slip, { code: 2, stderr: /^--result:1:1 error: .*did you mean `delivered`/s });
  t.match(vacuous, { code: 3, stdout: /vacuous +result +no start can run `free`/ });
  t.match(checked, { code: 1, stdout: /4\. enter\(locker_1, \d\).*delivered = 2/ });
});
