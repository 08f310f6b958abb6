import { writeFileSync } from 'node:fs';
import { workplace } from '../../cli/command.js';
import { BROKEN, OPEN } from '../../compiler/compiled.js';
import { NARROW } from './tab.js';

const DOCUMENTS = {
  'a.txt': OPEN,
  'b.txt': '\0\0\0',
  deep: { 'c #1.txt': `The clerk prints a form. ${BROKEN}` },
};

export async function batch(t, { page, open, texts, joined, sees }) {
  const { run, path } = workplace(t, { docs: DOCUMENTS });
  await run('compile', 'docs', '--jobs', '1');
  await open(path('out/_index.html'));
  const column = (number) => texts(`tbody td:nth-child(${number})`);
  const [steps, questions, errors, warnings] = [2, 4, 5, 6].map((n) => `td:nth-child(${n})`);
  const figures = (row) => texts(`${row} :is(${steps}, ${questions}, ${errors}, ${warnings})`);

  t.same(await figures('tbody tr:first-child'), ['2', '1', '0', '0'], 'a question is not a warning too');
  t.same(await figures('tfoot'), ['5', '1', '1', '0']);
  t.match(await joined('tfoot'), 'Total, 2 of 3 documents');
  await page.getByRole('button', { name: 'Steps' }).click();
  t.same(await column(1), ['docs/deep/c #1.txt', 'docs/a.txt', 'docs/b.txt']);
  await page.getByRole('button', { name: 'Steps' }).click();
  t.same(await column(1), ['docs/a.txt', 'docs/deep/c #1.txt', 'docs/b.txt'], 'a row without figures stays last');

  await page.getByRole('link', { name: 'c #1' }).click();
  t.match(await joined('.masthead'), /c #1\.txt.*3 steps.*1 error$/);
  await page.getByRole('link', { name: 'All documents' }).click();
  t.equal(await page.title(), 'Documents');
  await page.getByRole('link', { name: 'a.txt' }).click();
  await page.goto(page.url().replace(/=.*/, '=a.json'));
  t.equal(await page.getByRole('link').count(), 0, 'only an index is linked to');

  writeFileSync(path('docs/a.txt'), 'The clerk signs a form.');
  await run('compile', 'docs/a.txt');
  await open(path('out/_index.html'), NARROW);
  t.same(await figures('tbody tr:first-child'), ['1', '0', '0', '0'], 'compiling one document again renews its row');
  t.same(await figures('tfoot'), ['4', '0', '1', '0']);
  t.ok(await sees('th, td'), 'the whole table fits a narrow screen');
  t.equal((await run('compile', 'docs', '--jobs', '1')).stderr.includes('_index'), false, 'and may still be replaced');
}
