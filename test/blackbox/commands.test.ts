import { readFileSync } from 'node:fs';
import t from 'tap';
import { workplace } from '../cli/command.js';

const example = (file) => readFileSync(`examples/boxes/${file}`, 'utf8');

const { run, start, read } = workplace(t, {
  'editor.box': example('editor.box'),
  'safe.box': example('safe.box'),
  'park.box': example('car-park.box'),
  'browser.box': example('browser.box'),
  'browser.ts': example('browser.ts'),
  'forgetful.ts': example('browser.ts').replace('this.pages = ++this.current', 'this.pages++, this.current++'),
  'SHEET.BOX': Buffer.from('\ufeffHistory\tStimulus\tResponse\r\nany\tÖffnen\tAuf\r\n', 'utf16le'),
  'typo.box': example('editor.box').replace('not isSaved', 'not isSafed'),
});

async function verdicts(...args) {
  const { code, stdout } = await run(...args, '--format', 'json');
  const all = JSON.parse(stdout).verdicts;
  return { code, all, ...Object.fromEntries(all.map((one) => [one.name, one])) };
}

async function typed(lines, ...args) {
  const { child, ended } = start(...args, '--interactive');
  child.stdin.end(lines.join('\n'));
  return ended;
}

const actions = ({ trace }) => trace.map(({ action }) => action).join(' ');

t.test('check gives the three verdicts', async (t) => {
  const { code, all, complete, disjoint } = await verdicts('check', 'park.box');
  t.equal(code, 1);
  t.same(
    all.map(({ name, verdict }) => `${name} ${verdict}`),
    ['complete fails', 'disjoint fails', 'rows-reachable holds'],
  );
  t.same([complete, disjoint].map(actions), ['Arrive Arrive Arrive Arrive', 'Arrive Pay Pay']);
  t.match(complete.reasons[0].message, '| full | Arrive | Impossible |');
  t.match(await run('check', 'SHEET.BOX'), { code: 0, stdout: 'line 2 answers `Öffnen` at the start' });
  t.match(await run('check', 'typo.box'), { code: 2, stderr: /^typo.box:14:7 error: unknown macro.*`isSafed`/ });
});

t.test('a property speaks of stimuli, responses and macros', async (t) => {
  const [safety, liveness] = ['G(Block -> (!open W Key))', 'G(blocked -> F Unlock)'];
  const checked = await verdicts('check', 'safe.box', '--property', safety, '--property', liveness);
  t.equal(checked[safety].verdict, 'holds');
  t.match(actions(checked[liveness]), /^Wrong Wrong/);
});

t.test('run plays a box, and stops at a gap or an overlap', async (t) => {
  const { code, constraints } = await verdicts('run', 'safe.box', '--steps', '50');
  t.same([code, constraints.trace.length], [0, 50]);
  t.notOk(constraints.trace.some(({ state }) => state.response === 'Impossible'));
  t.match(await run('run', 'park.box'), { code: 1, stdout: /both answer `Pay` here|`Arrive` has no row here/ });
  const { stdout } = await typed(['Char', 'Back', 'undo', 'Save'], 'run', 'editor.box');
  t.match(stdout, /2\. Back.*Del.*2\. Save.*Saved.*isSaved/s);
});

t.test('a class is tested against a box', async (t) => {
  const effort = ['--states', '100', '--samples', '10', '--steps', '30'];
  t.equal((await run('refine', 'browser.box', 'browser.ts', ...effort)).code, 0);
  const { code, forward } = await verdicts('refine', 'browser.box', 'forgetful.ts', ...effort);
  t.same([code, actions(forward)], [1, 'address address back address forward']);
});

t.test('export draws a finite box, and says why it cannot draw another', async (t) => {
  const { stdout } = await run('export', 'safe.box', '--to', 'mermaid');
  t.same(stdout.match(/(?<=state ").*(?=")/g), ['(start)', 'Right', 'Wrong', 'Wrong, Wrong']);
  t.match(await run('export', 'editor.box', '--to', 'mermaid'), { code: 2, stderr: /editor.box:12:3 .*no finite/ });
});

t.test('animate writes a page, or works in the terminal', async (t) => {
  t.match(await run('animate', 'park.box', '--out', 'site'), { code: 1, stdout: /Wrote site.park\.html/ });
  t.match(read('site/park.html'), '<title>park.box</title>');
  t.match(await typed(['replay 1'], 'animate', 'park.box'), { code: 1, stdout: '4. Arrive → no row' });
  t.match(await run('animate', 'browser.ts'), { code: 2, stderr: /^browser.ts: error: only a black box/ });
});
