// The committed specifications, and the README's example, are what the product writes.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import t from 'tap';
import { workplace } from './cli/command.js';

const specifications = (folder) => readdirSync(folder).filter((file) => file.endsWith('.pspec'));

t.test('out/ is current', async (t) => {
  const { run, read, path } = workplace(t, {});
  t.equal((await run('compile', resolve('informal-specs'), '--out', 'out')).code, 0);
  t.same(specifications(path('out')), specifications('out'));
  for (const file of specifications('out')) t.equal(read(`out/${file}`), readFileSync(`out/${file}`, 'utf8'), file);
});

t.test('the README shows real output', async (t) => {
  const [text, specification, explanation] = [
    ...readFileSync('README.md', 'utf8').matchAll(/^```(?:text|pspec)\n(.*?)^```/gms),
  ].map(([, block]) => block);
  const { run, read } = workplace(t, { 'dock.txt': text });
  await run('compile', 'dock.txt');
  t.ok(read('out/dock.pspec').endsWith(specification));
  t.ok((await run('explain', 'dock.txt', '3')).stdout.includes(explanation));
});
