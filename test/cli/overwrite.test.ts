// In one process, since each case needs only the files.
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { markOf } from '../../src/cli/batch/marks.js';
import { saveOutputs } from '../../src/cli/batch/save.js';
import { parseProgram } from '../../src/language/parse.js';
import { html } from '../../src/views/page/html.js';
import { page } from '../../src/views/page/page.js';
import { exactly } from '../exactly.js';
import { workplace } from './command.js';

const RESULT = { format: 1, text: 'Go.', sentences: [], things: [], steps: [], decisions: [], findings: [] };
const OUTPUTS = {
  pspec: 'object kiln: Thing\n',
  json: `${JSON.stringify(RESULT)}\n`,
  html: page({ title: 'a', body: html`a` }),
};

const BYTES = Object.fromEntries(Object.entries(OUTPUTS).map(([extension, text]) => [extension, Buffer.from(text)]));

const UNMARKED_PAGE = `<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src &#39;none&#39;; script-src &#39;unsafe-inline&#39;; style-src &#39;unsafe-inline&#39;; img-src data:">`;

function folder(t, files = {}) {
  const root = t.testdir(files);
  return {
    path: (file) => join(root, file),
    read: (file) => readFileSync(join(root, file), 'utf8'),
    save: (document = 'a.md', force = false) => saveOutputs(BYTES, join(root, 'a'), [join(root, document)], force),
  };
}

t.test('each file says what it is from, whatever that is called', async (t) => {
  const { save, read } = folder(t);
  const name = '$& --> "x"\n.md';
  save(name);
  for (const extension in OUTPUTS)
    t.strictSame(markOf(Buffer.from(read(`a.${extension}`))), { from: name, isEdited: false });
  t.match(JSON.parse(read('a.json')), { ...RESULT, generated: { by: 'plainspec', from: name } });
  t.strictSame(
    parseProgram(read('a.pspec')).declarations.map(({ comments }) => comments),
    [[]],
  );
  t.equal(read('a.html').split('-->').length, 2);
});

t.test('an edit is kept until --force, and new line ends are no edit', async (t) => {
  const { save, read, path } = folder(t);
  for (const file of ['a.pspec', 'a.json', 'a.html']) {
    save();
    writeFileSync(path(file), `\ufeff${read(file).replaceAll('\n', '\r\n')}`);
    t.strictSame(save(), []);
    appendFileSync(path(file), 'mine');
    t.throws(() => save(), { file: path(file), message: /edited after plainspec wrote it/ });
    t.match(read(file), /mine$/);
    save('a.md', true);
    t.notMatch(read(file), /mine$/);
  }
});

t.test("another document's result is replaced with a warning", async (t) => {
  const { save } = folder(t);
  save('north/a.md');
  t.match(
    save('south/a.md'),
    exactly([/a\.pspec: warning: it replaces the result of another document, north\/a\.md$/]),
  );
});

t.test('unmarked results are replaced, and the specification is kept', async (t) => {
  const { save, read, path } = folder(t, {
    'a.json': OUTPUTS.json,
    'a.html': UNMARKED_PAGE,
    'a.pspec': 'mine',
    'a.pspec.bak': 'older',
  });
  t.match(save(), exactly([/kept as .*a\.pspec\.2\.bak$/]));
  t.strictSame([read('a.pspec.bak'), read('a.pspec.2.bak')], ['older', 'mine']);
  t.strictSame(save(), []);
  t.notOk(existsSync(path('a.pspec.3.bak')));
});

t.test("an unmarked result does not vouch for someone's own page", async (t) => {
  t.throws(() => folder(t, { 'a.json': OUTPUTS.json, 'a.html': '<p>Mine' }).save(), /did not write it/);
});

t.test('the command refuses, writes nothing, and takes no page of its own for a document', async (t) => {
  const files = { 'package.md': 'Pack the box.', 'package.json': '{}', 'a.png': '', 'b.PNG': '', 'c.xlsx': '' };
  const { run, read, path } = workplace(t, files);
  t.match(await run('compile', 'package.md', '--out', '.'), {
    code: 2,
    stderr: /^package\.json: error: plainspec did not write it.*--force/s,
  });
  t.strictSame([readdirSync(path('.')).length, read('package.json')], [5, '{}']);
  t.equal((await run('compile', 'package.md', '--out', '.', '--force')).code, 0);
  t.match(await run('compile', '.', '--out', '.'), {
    code: 0,
    stdout: /^Skipped 3 files: 2 \.png, 1 \.xlsx\.$.*Compiled 1 of 1/ms,
  });
  t.match(
    read('package.html'),
    /\/\*! preact [\d.]+\s+The MIT License.*Permission is hereby granted/s,
    'the page has its notice',
  );
});
