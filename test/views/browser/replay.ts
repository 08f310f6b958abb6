import { workplace } from '../../cli/command.js';
import { NARROW } from './tab.js';

const TEXT = `The clerk receives a claim.
If the claim is late, the clerk rejects the claim and the process ends.
If the claim is small, the clerk pays the claim. If the claim is large, the manager signs the claim.
Otherwise the auditor shreds the claim.
The clerk prints a letter. The clerk signs the letter. The clerk sends the letter to the bank.`;

export async function replay(t, { page, open, press, texts, joined, sees, onAll }) {
  const { run, path } = workplace(t, { 'claims.txt': TEXT });
  await run('compile', 'claims.txt');
  await open(path('out/claims.html'), NARROW);
  await press('Replay');
  t.same((await texts('.moments h4')).slice(1), [
    'If claim late',
    'If claim small',
    'Or else, if claim large',
    'Otherwise',
  ]);
  const indents = await onAll('.moment > button', '(all) => all.map((one) => [one.textContent, one.offsetLeft])');
  t.same(
    indents.filter(([, left]) => left > indents[0][1]).map(([text]) => text.match(/\w+/)[0]),
    ['reject', 'stop', 'pay', 'sign', 'shred'],
    'the steps of a branch stand in from the others',
  );

  const hidden = [];
  for (const [statement] of indents.slice(1)) {
    await press('Next');
    if (!(await sees('[aria-current] .moment'))) hidden.push(statement);
    if (statement === 'stop') t.match(await joined('[aria-current]'), 'The process ends here.');
  }
  t.same(hidden, [], 'each step comes into view with its new facts');
  await press('Flow');
  await press('Replay');
  t.equal(
    await page.locator('output').textContent(),
    `Step ${indents.length} of ${indents.length}`,
    'the place is kept',
  );
  t.ok(await sees('[aria-current] .moment'));
}
