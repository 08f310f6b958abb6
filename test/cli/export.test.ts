import t from 'tap';
import { BROKEN } from '../compiler/compiled.js';
import { workplace } from './command.js';

const FILES = {
  'hire.md': 'HR signs the contract.',
  'broken.md': BROKEN,
  'POST.PSPEC': 'procedure post\r\n  sign(clerk, form)\r\nend\r\n',
  'empty.pspec': 'type Book\n',
  'gate.box': '| History | Stimulus | Response |\n|---|---|---|\n| any | Enter | Admit |\n',
};

t.test('each notation gives its exports on standard output', async (t) => {
  const { run } = workplace(t, FILES);
  t.match(await run('export', 'hire.md', '--to', 'bpmn'), { code: 0, stdout: /^<\?xml[\s\S]*<lane [^>]*name="HR"/ });
  t.match(await run('export', 'POST.PSPEC', '--to', 'mermaid'), { code: 0, stdout: /^flowchart[\s\S]*Sign form/ });
  t.match(await run('export', 'POST.PSPEC', '--to', 'quint'), { code: 0, stdout: /^module /m });
  t.match(await run('export', 'gate.box', '--to', 'mermaid'), { code: 0, stdout: /^stateDiagram[\s\S]*Enter . Admit/ });
  t.match(await run('export', 'broken.md', '--to', 'csv'), {
    code: 1,
    stdout: /constraint-violated/,
    stderr: /1 error/,
  });
});

t.test('an export that makes no sense is refused with the reason', async (t) => {
  const { run } = workplace(t, FILES);
  t.match(await run('export', 'POST.PSPEC', '--to', 'csv'), { code: 2, stderr: /^POST\.PSPEC: error: .* English/ });
  t.match(await run('export', 'empty.pspec', '--to', 'bpmn'), { code: 2, stderr: /no steps to draw/ });
});
