import { readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import t from 'tap';
import { inputsOf } from '../../src/cli/batch/inputs.js';
import { compile, InputError, specify } from '../../src/index.js';
import { BROKEN, FORCED, OPEN } from '../compiler/compiled.js';
import { workplace } from './command.js';

t.test('one document: its finding, its three files, and the same from the library', async (t) => {
  const { run, read } = workplace(t, { 'forms.md': BROKEN });
  const { code, stdout } = await run('compile', 'forms.md');
  t.equal(code, 1);
  t.match(stdout, /^forms\.md:1:38 error constraint-violated: /);
  t.same(JSON.parse(read('out/forms.json')), await compile(BROKEN, { name: 'forms.md' }));
  t.equal(read('out/forms.pspec'), await specify(Buffer.from(`\ufeff${BROKEN}`, 'utf16le')));
  t.match(read('out/forms.html'), '<title>forms.md</title>');
});

t.test('the library takes domains and answers, and refuses with an InputError', async (t) => {
  const domains = ['constraint: not signed(clerk, _)'];
  t.match((await compile('The clerk signs the form.', { domains })).findings, [{ code: 'constraint-violated' }]);
  const answers = [{ sentence: 'The clerk sends the form to billing.', accept: 'constraint-violated' }];
  t.match((await compile(BROKEN, { answers })).findings, [{ severity: 'note' }]);
  await t.rejects(compile(new Uint8Array([0, 1, 2])), InputError);
  await t.rejects(compile(BROKEN, { domains: ['type'] }), InputError);
});

t.test('a batch goes on past a bad file, keeps folders and namesakes apart, and writes an index', async (t) => {
  const docs = { 'a.md': OPEN, 'a.txt': FORCED, 'bad.txt': '\0\0', deep: { 'b #1.md': FORCED }, '.hidden.md': BROKEN };
  const { run, read, path } = workplace(t, { docs });
  const { code, stdout, stderr } = await run('compile', 'docs', '--jobs', '2');
  t.equal(code, 2);
  t.match(stderr, /^docs\/bad\.txt: error: it is a binary file/);
  t.match(stdout, /docs\/a\.md +2 +100% +1 +0/);
  t.match(stdout, 'Compiled 3 of 4 documents');
  const written = readdirSync(path('out'), { recursive: true }).filter((name) => name.endsWith('.html'));
  t.same(written.sort(), ['_index.html', 'a.md.html', 'a.txt.html', 'deep/b #1.html']);
  t.match(read('out/_index.html'), /href="deep\/b%20%231\.html"/);
  t.match(read('out/_index.html'), 'not compiled: it is a binary file');
});

t.test('shards share the documents out, and keep their names', async (t) => {
  const { run, read, path } = workplace(t, { docs: { 'a.md': OPEN, 'a.txt': OPEN, 'b.md': OPEN, 'c.md': OPEN } });
  const names = (shard) => inputsOf([path('docs')], { shard }).map(({ name }) => name);
  t.same([1, 2, 3].flatMap((index) => names({ index, count: 3 })).sort(), names(undefined));
  const { stdout } = await run('compile', 'docs', '--shard', '2/3', '--format', 'json');
  t.match(JSON.parse(stdout), [{ file: 'docs/a.txt', format: 1, text: OPEN }]);
  t.match(read('out/_index-2-of-3.html'), 'a.txt.html');
});

t.test('a slow file is given up, and leaves nothing half written', async (t) => {
  const { run, path } = workplace(t, { 'long.txt': `${FORCED}\n\n`.repeat(20_000) });
  t.match(await run('compile', 'long.txt', '--timeout', '1'), { code: 2, stderr: /longer than the limit of 1 s/ });
  t.same(readdirSync(path('out')), []);
});

t.test('Ctrl-C leaves what was finished', async (t) => {
  const { start, path } = workplace(t, { docs: { 'a.txt': BROKEN, 'b.txt': `${FORCED}\n\n`.repeat(20_000) } });
  const { child, printed, ended } = start('compile', 'docs', '--jobs', '1');
  await printed('stdout', /constraint-violated/);
  child.kill('SIGINT');
  t.match(await ended, { code: 130, stderr: /1 of 2 documents written/ });
  t.same(readdirSync(path('out')).sort(), ['a.html', 'a.json', 'a.pspec']);
});

t.test('--watch compiles again when the document or its answers are saved', async (t) => {
  const { start, path } = workplace(t, { 'forms.md': FORCED });
  const { child, printed, ended } = start('compile', 'forms.md', '--watch');
  await printed('stderr', /Watching/);
  writeFileSync(path('forms.md'), BROKEN);
  await printed('stdout', /1 error/);
  writeFileSync(
    path('forms.answers.yaml'),
    '- {sentence: The clerk sends the form to billing., accept: constraint-violated}',
  );
  await printed('stdout', /\(accepted\)[\s\S]*0 errors/);
  child.kill('SIGINT');
  t.equal((await ended).code, 130);
});

t.test('SARIF is valid, places each finding, and names a file that was not read', async (t) => {
  const { run } = workplace(t, { 'my forms.md': `# Forms\n\n${BROKEN}` });
  const log = JSON.parse((await run('compile', 'my forms.md', 'gone.md', '--format', 'sarif', '--jobs', '1')).stdout);
  const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  t.ok(validate(log), 'valid', { errors: validate.errors });
  const region = { startLine: 3, startColumn: 38, endLine: 3, endColumn: 43 };
  const locations = [{ physicalLocation: { artifactLocation: { uri: 'my%20forms.md' }, region } }];
  t.match(log.runs[0].results, [{ ruleId: 'constraint-violated', level: 'error', locations }]);
  t.match(log.runs[0].invocations, [{ executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] }]);
});

t.test('bad usage and a wrong domain file end with 2, and no stack trace', async (t) => {
  const { run } = workplace(t, { 'forms.md': OPEN, 'shop.pspec': 'type Book\nrelation lent(Bok)\n' });
  t.match(await run('compile', 'forms.md', '--shard', '3/2'), { code: 2, stderr: /I from 1 to N/ });
  const { code, stderr } = await run('compile', 'forms.md', '--domain', 'shop.pspec');
  t.match({ code, stderr }, { code: 2, stderr: /^shop\.pspec:2:\d+ error: .*Bok/ });
  t.notMatch(stderr, /\.js:\d/);
});
