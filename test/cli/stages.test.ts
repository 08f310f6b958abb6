import { readFileSync } from 'node:fs';
import t from 'tap';
import { workplace } from './command.js';

const FILES = { 'forms.txt': 'The clerk prints a form.\nShe signs it.\n\nDoes the clerk need a pen?\n' };

t.test('the example in the manual is what a line prints', async (t) => {
  const { code, stdout } = await workplace(t, FILES).run('explain', 'forms.txt', '2', '--stages');
  t.equal(code, 0);
  t.equal(stdout, /^```text\n(forms\.txt:.*?)^```/ms.exec(readFileSync('docs/commands.md', 'utf8'))[1]);
});

t.test('every sentence is shown, and commentary has a reason and no statement', async (t) => {
  const { stdout } = await workplace(t, FILES).run('explain', 'forms.txt', '--stages');
  t.same(stdout.match(/^forms\.txt:\d/gm), ['forms.txt:1', 'forms.txt:2', 'forms.txt:4']);
  t.match(stdout, /use +commentary, .*sure: it is a question\n +program +none\n$/);
});

t.test('an empty line is said to be so, and other outputs are refused beside it', async (t) => {
  const { run } = workplace(t, FILES);
  t.equal((await run('explain', 'forms.txt', '3', '--stages')).stdout, 'forms.txt: no sentence was read on line 3.\n');
  t.match(await run('explain', 'forms.txt', '--stages', '--plain'), { code: 2, stderr: /cannot be used with/ });
});
