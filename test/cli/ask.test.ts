import { existsSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import t from 'tap';
import { parse } from 'yaml';
import { author } from '../../src/cli/ask/author.js';
import { compiled, FORCED, OPEN, SIGNED } from '../compiler/compiled.js';
import { exactly } from '../exactly.js';
import { workplace } from './command.js';

t.test('without a terminal, the questions are listed and nothing is written', async (t) => {
  const { run, path } = workplace(t, { 'post.md': OPEN });
  const { code, stdout } = await run('ask', 'post.md');
  t.equal(code, 0);
  t.match(stdout, /^post\.md:1:58 what does "it" mean\?\n {2}The clerk signs \[it\]\./);
  t.match(stdout, /receipt \(line 1\) +sign\(clerk, receipt\)/);
  t.notOk(existsSync(path('post.answers.yaml')));
});

t.test('the author picks with the arrow keys, and may stop', async (t) => {
  const [question] = (await compiled(OPEN)).questions;
  const reply = (keys) => {
    const [input, output] = [new PassThrough(), new PassThrough()];
    output.once('data', () => setImmediate(() => input.write(keys)));
    return author({ input, output }).choose(question);
  };
  t.same(await reply('\x1b[B\r'), { means: question.options[1].means });
  t.equal(await reply('\x1b[A\r'), 'stop');
});

const CLIENT = `
  const { options, sentence } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
  if (sentence.includes('weighs')) process.exit(7);
  console.log(JSON.stringify({ means: options.find(({ current }) => !current).means }));`;

t.test(
  "a program's answers are marked, saved one by one beside the user's comments, and read by every command",
  async (t) => {
    const text = `${OPEN.replace('it.', 'it; $(touch pwned) `touch pwned`.')}\n\n# Stores\n\nThe porter receives a parcel and a crate. The porter weighs it.`;
    const { run, read, path } = workplace(t, {
      'post.md': text,
      'post.answers.yaml': '# Ask Ada.\n',
      'client.cjs': CLIENT,
    });
    t.match(await run('ask', 'post.md', '--with', 'node client.cjs'), { code: 2, stderr: /exit code 7/ });
    t.match(read('post.answers.yaml'), /^# Ask Ada\.\n/);
    const [answer] = parse(read('post.answers.yaml'));
    t.match(answer, { sentence: /touch pwned/, phrase: 'it', by: 'program' });
    t.notOk(existsSync(path('pwned')));
    t.match((await run('explain', 'post.md', '1', '--plain')).stdout, `signs [the ${answer.means}];`);
  },
);

t.test('a reply that is no option is not saved', async (t) => {
  const { run, path } = workplace(t, { 'post.md': OPEN });
  const { stdout, stderr } = await run('ask', 'post.md', '--with', 'echo giraffe', '--format', 'json');
  t.match(stderr, '"giraffe", which is none of the options');
  t.match(JSON.parse(stdout), exactly([{ ...SIGNED, line: 1 }]));
  t.notOk(existsSync(path('post.answers.yaml')));
});

t.test('a malformed answers file is named with its line, and left as it is', async (t) => {
  const malformed = '# Mine\n- sentence: The clerk signs it.\n   phrase: it\n';
  const { run, read } = workplace(t, { 'post.md': OPEN, 'post.answers.yaml': malformed });
  t.match(await run('ask', 'post.md', '--with', 'echo form'), {
    code: 2,
    stderr: /^post\.answers\.yaml:2:\d+ error: /,
  });
  t.equal(read('post.answers.yaml'), malformed);
});

t.test('explain gives the rule and the sentence that struck a candidate out', async (t) => {
  const { run } = workplace(t, { 'forms.md': FORCED });
  t.match(
    (await run('explain', 'forms.md')).stdout,
    /form +rejected by constraint-violated: .*\n +line 1: The clerk shreds the form\./,
  );
});

// No reader can know how hasty is too hasty, and a sentence of over 400 words is never read.
const RULE = 'An invoice must not be paid too hastily.';
const ASIDE = `The porter ${'very '.repeat(400)}gladly waves.`;
const UNSURE = `${ASIDE}\n\n# Invoices\n\nThe clerk receives an invoice. The manager approves it. The clerk pays it.\n\n${RULE}\n`;
const CLEAR = 'An invoice must not be paid unless the manager has approved it.';

t.test(
  'the sentence that keeps a rule from its verdict comes first, and JSON lists sentences only on request',
  async (t) => {
    const { run } = workplace(t, { 'pay.md': UNSURE });
    t.match(
      (await run('ask', 'pay.md')).stdout,
      /^pay\.md:7:1 this sentence .*pay\.md:1:1 this sentence was not understood/s,
    );
    t.same(JSON.parse((await run('ask', 'pay.md', '--format', 'json')).stdout), []);
    t.match(
      JSON.parse((await run('ask', 'pay.md', '--format', 'json', '--unsure')).stdout),
      exactly([
        { kind: 'sentence', sentence: RULE, rules: [RULE] },
        { use: 'not-understood', rules: [] },
      ]),
    );
  },
);

const REWORDER = `
  const { sentence } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
  console.log(sentence.includes('hastily') ? JSON.stringify({ reads: process.argv[2] }) : '');`;

t.test("a program's rewording is kept only if it reads as sure, and is marked as the program's", async (t) => {
  const { run, read, path } = workplace(t, { 'pay.md': UNSURE, 'reword.cjs': REWORDER });
  for (const murky of [RULE.replace('hastily', 'rashly'), 'The weather is fine.']) {
    t.match((await run('ask', 'pay.md', '--with', `node reword.cjs "${murky}"`)).stdout, 'Not kept.');
    t.notOk(existsSync(path('pay.answers.yaml')));
  }
  await run('ask', 'pay.md', '--with', `node reword.cjs "${CLEAR}"`);
  t.same(parse(read('pay.answers.yaml')), [{ sentence: RULE, reads: CLEAR, by: 'program' }]);
  const [result] = JSON.parse((await run('compile', 'pay.md', '--format', 'json')).stdout);
  t.match(result.corrections, exactly([{ reads: CLEAR, by: 'program' }]));
  t.match(read('out/pay.pspec'), '(corrected by program, from: ');
  t.notMatch((await run('ask', 'pay.md')).stdout, 'hastily');
});

t.test('a program that knows only of references still does its work', async (t) => {
  for (const command of ['node client.cjs', 'echo form']) {
    const { run, read } = workplace(t, { 'post.md': `${OPEN}\n\n${ASIDE}`, 'client.cjs': CLIENT });
    t.equal((await run('ask', 'post.md', '--with', command)).code, 0);
    t.same(
      parse(read('post.answers.yaml')).map(({ phrase }) => phrase),
      ['it'],
    );
  }
});

t.test('the author confirms a sentence, rewords it, specifies it or sets it aside', async (t) => {
  const reply = (...keys) => {
    const [input, output] = [new PassThrough(), new PassThrough()];
    // A prompt closes any output but the terminal when it is done.
    output.end = () => output;
    const prompts = [/what it means/, /Read it as|Its statements/];
    output.on('data', (text) => {
      if (!prompts[0]?.test(text)) return;
      prompts.shift();
      setImmediate(() => input.write(keys.shift()));
    });
    return author({ input, output }).correct({ reference: { sentence: 'Sign' }, use: 'step' });
  };
  t.same(await reply('\r'), { reads: 'Sign' });
  t.same(await reply('\x1b[B\r', ' it.\r'), { reads: 'Sign it.' });
  t.same(await reply('\x1b[B\x1b[B\r', 'stop\r'), { spec: 'stop' });
  t.same(await reply('\x1b[B\x1b[B\x1b[B\r'), { use: 'commentary' });
});
