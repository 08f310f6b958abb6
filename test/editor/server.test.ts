import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { parse } from 'yaml';
import { MAIN } from '../cli/command.js';
import { BROKEN, compiled, FORCED, OPEN, SIGNED } from '../compiler/compiled.js';
import { exactly } from '../exactly.js';
import { connect } from './client.js';

const cwd = t.testdir({ 'shop.pspec': 'type Voucher\n' });
const server = spawn(process.execPath, [MAIN, 'lsp', '--stdio', '--domain', 'shop.pspec'], { cwd, env: {} });
t.teardown(() => server.kill());
const editor = await connect(server);
const open = (name, text) => editor.open(join(cwd, name), text);
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

t.test('findings follow the text as it is typed, and go when it is closed', async (t) => {
  const file = await open('typed.md', `# Post 📮\r\n\r\nThe porter waves (📄). ${BROKEN}\r\n`);
  t.match(
    file.diagnostics,
    exactly([{ code: 'constraint-violated', severity: 1, source: 'plainspec', message: /hint: / }]),
  );
  const [{ range, relatedInformation }] = file.diagnostics;
  t.same([file.text(range), file.text(relatedInformation[0].location.range)], ['sends', 'shreds']);
  file.replace('shreds', 'sig');
  t.same(await file.replace('sig', 'signs'), []);
  t.same(codes(await file.replace('signs', 'shreds')), ['constraint-violated']);
  t.same(await file.close(), []);
});

t.test(
  "a hover gives a sentence's statements and a reference's reason, and the antecedent is a definition",
  async (t) => {
    const file = await open('hover.md', FORCED);
    t.match(await file.hover('shreds'), 'shred(clerk, form)');
    t.match(
      await file.hover('it to'),
      /"it" means receipt.*form, rejected by constraint-violated.*send\(clerk, receipt/s,
    );
    t.same(
      (await file.definitions('it to')).map(({ range }) => file.text(range)),
      ['a receipt'],
    );
  },
);

t.test("a document's words cannot close the fence of a hover", async (t) => {
  const file = await open('fence.txt', `Wave ${'very '.repeat(400)}gladly \`\`\`\` ![x](y).`);
  t.match(await file.hover('Wave'), /^`{5}pspec\n.*!\[x\].*\n`{5}$/s);
});

t.test('a quick fix spells a pronoun out', async (t) => {
  const file = await open('spell.md', OPEN);
  t.same(codes(file.diagnostics), ['ambiguous-reference']);
  t.same(await file.apply((await file.actions('it')).find(({ title }) => title === 'Write "the form"')), []);
  t.equal(file.text(), OPEN.replace('it.', 'the form.'));
});

t.test('a quick fix saves an answer, and leaves the text as it is', async (t) => {
  const file = await open('answer.md', OPEN);
  t.same(await file.apply((await file.actions('it')).find(({ title }) => /answer.* form$/.test(title))), []);
  t.same(parse(readFileSync(join(cwd, 'answer.answers.yaml'), 'utf8')), [{ ...SIGNED, means: 'form' }]);
  t.match(await file.hover('signs'), 'sign(clerk, form)');
  writeFileSync(join(cwd, 'answer.answers.yaml'), '\n- sentence: The clerk signs it.\n  spec: sign(\n');
  t.match(await file.save(), exactly([{ severity: 1, message: /answer\.answers\.yaml:3: in this `spec`/ }]));
});

t.test('a .pspec file has its errors, and the declarations of its names', async (t) => {
  const file = await open(
    'till.pspec',
    'relation void(Voucher)\nprocedure p\n  if void(v: Voucher) then shred(clerk, v) end\nend\n',
  );
  t.same(file.diagnostics, []);
  t.match(await file.hover('shred'), /routine .*destroys/s);
  t.match(await file.definitions('void'), exactly([{ range: { start: { line: 0, character: 0 } } }]));
  const [wrong] = await file.replace('shred', 'shrod');
  t.same([wrong.code, file.text(wrong.range)], ['unknown-verb', 'shrod']);
  t.match(await file.replace('then', 'than'), exactly([{ message: /expected/, range: { start: { line: 2 } } }]));
});

t.test('in a long text, the findings near an edit come first, and then those of the whole', async (t) => {
  const parts = Array.from(
    { length: 40 },
    (_, i) => `# Desk ${i}\n\nThe porter weighs a parcel. The porter labels the parcel.`,
  );
  const rule = '# Rules\n\nA crate must never be opened.';
  const file = await open(
    'long.md',
    [rule, ...parts, '# Post\n\nThe clerk signs the form. The clerk sends the form to billing.'].join('\n\n'),
  );
  t.same(codes(await file.replace('signs', 'shreds')), ['constraint-violated']);
  const first = await file.replace('sends the form to billing', 'opens the crate');
  t.same(codes(first), [], 'the rule is too far away');
  const { result } = await compiled(file.text());
  t.ok(result.findings.length > 0);
  t.same(
    (await file.settled()).map(({ code, range }) => [code, range]),
    result.findings.map(({ code, span: { start, end } }) => [code, file.rangeAt(start, end - start)]),
  );
});

t.test('it ends when it is told to', async (t) => {
  const [[code]] = await Promise.all([once(server, 'exit'), editor.quit()]);
  t.equal(code, 0);
});
