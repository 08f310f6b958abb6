// What docs/limits.md promises.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, truncateSync } from 'node:fs';
import t from 'tap';
import { MAIN, workplace } from './command.js';

const TEXT = 'The clerk prints a form. The clerk signs it.\n';
const MB = 1024 * 1024;
const refusal = (line) => ({ code: 2, stderr: new RegExp(`^${line}`, 'm') });
const linuxOnly = { skip: !existsSync('/dev/full') && 'needs /dev/full and a POSIX shell' };

/** In `script`, "$@" is the command. */
function inShell(cwd, script) {
  const options = { cwd, env: { PATH: process.env.PATH }, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, MAIN], options);
  return { code: status, stderr };
}

t.test('past a limit, each notation is refused within a small heap', async (t) => {
  const deep = (inner) => '('.repeat(5000) + inner + ')'.repeat(5000);
  const files = {
    'big.txt': 'Sign it. '.repeat(0.6 * MB),
    'big.pdf': '',
    'deep.md': `${'>'.repeat(5000)} Sign it.`,
    'deep.pspec': `constraint: ${deep('true')}`,
    'deep.asl': `SPECIFICATION s LEVEL t VARIABLE x: INTEGER INITIAL ${deep('x = 0')} END t END s`,
    'deep.box': `${deep('any')} | Push | Open`,
    'deep.ltl': `${deep('a')} ; a ; true`,
  };
  const { run, path } = workplace(t, files, { NODE_OPTIONS: '--max-old-space-size=256' });
  truncateSync(path('big.pdf'), 51 * MB);
  t.match(await run('check', 'big.txt'), refusal('big.txt: error: .*limit of 5 MB'));
  t.match(await run('check', 'big.pdf'), refusal('big.pdf: error: .*limit of 50 MB'));
  for (const file of ['deep.md', 'deep.pspec', 'deep.asl', 'deep.box'])
    t.match(await run('check', file), refusal(`${file}:1:\\d+ error: .*limit of 200`), file);
  t.match(await run('ltl', 'test', 'deep.ltl'), refusal('deep.ltl:1:\\d+ error: .*limit of 200'));
});

t.test('a full disk leaves the earlier files as they were', linuxOnly, async (t) => {
  const { path, read } = workplace(t, { 'a.txt': TEXT, out: { 'a.pspec': 'earlier' } });
  t.match(
    inShell(path('.'), 'ulimit -f 16; "$@" compile a.txt --force'),
    refusal('out/a.html: error: cannot write it'),
  );
  t.same([readdirSync(path('out')), read('out/a.pspec')], [['a.pspec'], 'earlier']);
  t.match(inShell(path('.'), '"$@" ltl eval a a >/dev/full'), refusal('plainspec: error: cannot print.*no space'));
});

t.test('a read-only folder is refused', linuxOnly, async (t) => {
  const { path } = workplace(t, { 'a.txt': TEXT, out: {} });
  chmodSync(path('out'), 0o555);
  // Root may write anywhere, unless it gives that right up.
  const humbly = process.getuid() === 0 ? 'setpriv --bounding-set -dac_override' : '';
  t.match(
    inShell(path('.'), `${humbly} "$@" compile a.txt`),
    refusal('out: error: cannot write it: permission denied'),
  );
  t.same(readdirSync(path('out')), []);
});

t.test('a closed pipe does not stop the files', async (t) => {
  const { start, path } = workplace(t, { 'a.txt': TEXT });
  const { child, ended } = start('compile', 'a.txt');
  child.stdout.destroy();
  t.has(await ended, { code: 0, stderr: '' });
  t.same(readdirSync(path('out')).sort(), ['a.html', 'a.json', 'a.pspec']);
});

t.test('a link that loops is named, be it the document or its answers', async (t) => {
  const loop = (name) => ({ [name]: t.fixture('symlink', name) });
  const { run } = workplace(t, { 'a.txt': TEXT, ...loop('a.answers.yaml'), ...loop('b.txt') });
  t.match(await run('explain', 'a.txt'), refusal('a.answers.yaml: error: .*a link that loops'));
  t.match(await run('explain', 'b.txt'), refusal('b.txt: error: .*a link that loops'));
});

t.test('a worker that runs out of memory costs only its own document', async (t) => {
  const fatal = `const fs = require('node:fs');
    const { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) => {
      for (const hoard = []; String(path) === 'a.txt'; ) hoard.push(Array(1e5).fill(0));
      return readFileSync(path, ...rest);
    };
    require('node:module').syncBuiltinESMExports();`;
  const files = { 'a.txt': TEXT, 'b.txt': TEXT, 'fatal.cjs': fatal };
  const { run, path } = workplace(t, files, { NODE_OPTIONS: '--require ./fatal.cjs --max-old-space-size=200' });
  t.match(await run('compile', 'a.txt', 'b.txt', '--jobs', '1'), refusal('a.txt: error: its worker stopped'));
  t.same(readdirSync(path('out')).sort(), ['_index.html', 'b.html', 'b.json', 'b.pspec']);
});
