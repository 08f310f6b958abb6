import { writeFileSync } from 'node:fs';
import t from 'tap';
import { exactly } from '../exactly.js';
import { workplace } from './command.js';

t.test('eval', async (t) => {
  const { run } = workplace(t, {});
  const broken = await run('ltl', 'eval', 'G(a -> X b)', '--ab-a-');
  t.match(broken, { code: 1, stdout: '`a` is true at position 5, but `b` is false at position 6' });
  for (const [formula, trace] of [
    ['F h', '-h'],
    ['F V', '-V'],
    ['G !a', '--'],
  ]) {
    const { code, stdout } = await run('ltl', 'eval', formula, trace, '--format', 'json');
    t.match(
      [code, JSON.parse(stdout)],
      exactly([0, { format: 1, verdicts: [{ name: 'formula', verdict: 'holds' }] }]),
      trace,
    );
  }
  t.match(await run('ltl', 'eval', 'a', 'a(b'), { code: 2, stderr: 'trace:1:2 error: this `(` is never closed' });
  t.match(await run('ltl', 'eval', 'a <-> b', 'a', '--to', 'svg'), {
    code: 1,
    stdout: /^<svg[\s\S]*<title>a &#60;-&#62; b</,
  });
});

t.test('test', async (t) => {
  const { run } = workplace(t, { 'door.ltl': '# door\nF a ; --a ; true\n\nG a ; aa- ; true\nG a ; a- ; false\n' });
  const { code, stdout } = await run('ltl', 'test', 'door.ltl', '--format', 'json');
  t.equal(code, 1);
  t.same(
    JSON.parse(stdout).verdicts.map(({ name, verdict }) => `${name} ${verdict}`),
    ['line 2 holds', 'line 4 fails', 'line 5 holds'],
  );
  t.match(await run('ltl', 'test', 'door.ltl'), {
    stdout: /door.ltl:4:13 fails[\s\S]*position 2[\s\S]*2 of 3 tests passed/,
  });
});

t.test('pattern', async (t) => {
  const { run, path } = workplace(t, {});
  const made = await run(
    'ltl',
    'pattern',
    'absence',
    'before',
    '-p',
    'at-least-one(smoke, heat)',
    '-r',
    'eventual-event(c, d)',
    '--to',
    'tests',
  );
  writeFileSync(path('made.ltl'), made.stdout);
  t.match(await run('ltl', 'test', 'made.ltl'), { code: 0, stdout: /^(\d\d) of \1 tests passed/ });
  const slip = await run('ltl', 'pattern', 'precedence', 'after', '-p', 'ship', '-q', 'pay');
  t.match(slip, { code: 0, stdout: /^G !L \| F\(L & \(!ship W pay\)\)\n[\s\S]*\(scope\)/, stderr: '--as-worded' });
  t.match(await run('ltl', 'pattern', 'absence', '-r', 'x'), { code: 2, stderr: 'has no R' });
});

t.test('from-english', async (t) => {
  const { code, stdout } = await workplace(t, {}).run(
    'ltl',
    'from-english',
    'Every a is followed by a b.',
    '--format',
    'json',
  );
  t.match(
    [code, JSON.parse(stdout)],
    [0, { formula: 'G(a -> F b)', meets: 'ab-', breaks: 'ba-', words: /^At every moment/ }],
  );
});

t.test('nusmv', async (t) => {
  const { stdout } = await workplace(t, {}).run('ltl', 'nusmv', '-P1{SP1}', '--formula', 'P1 W S');
  for (const line of ['P1 := (Q.State = 1) | (Q.State = 3);', 'LTLSPEC (S$ V (P1 | S$))', '(State = 3)  : {2};'])
    t.match(stdout, line);
});

t.test('nusmv renames its keywords and its own variable, and only those', async (t) => {
  const trace = '(READ next Q), (count TRUE ready), {Read}';
  const { stdout } = await workplace(t, {}).run('ltl', 'nusmv', trace, '--formula', 'G(READ -> F ready)');
  const defined = [...stdout.matchAll(/^ {4}(\S+) :=/gm)].map(([, name]) => name);
  t.strictSame(defined.sort(), ['Q$', 'READ$', 'Read', 'TRUE$', 'count$', 'next$', 'ready']);
  t.match(stdout, 'LTLSPEC (G (READ$ -> (F ready)))');
});
