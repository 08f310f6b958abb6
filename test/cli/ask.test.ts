import { existsSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import t from 'tap';
import { parse } from 'yaml';
import { author } from '../../src/cli/ask/respondent.js';
import { compiled, FORCED, OPEN, SIGNED } from '../compiler/compiled.js';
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
    return author({ input, output })(question);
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
  t.match(JSON.parse(stdout), [{ ...SIGNED, line: 1 }]);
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
