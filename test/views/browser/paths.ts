import { workplace } from '../../cli/command.js';
import { NARROW, WIDE } from './tab.js';

const VERBS = ['check', 'read', 'shred', 'stamp'];

/** Sixteen paths. On half of them, what is stamped has been shredded. */
const SPEC = `object clerk: Person
object form, log: Thing
${VERBS.map((_, i) => `input relation test${i}(Thing)`).join('\n')}
procedure main
${VERBS.map((verb, i) => `  if test${i}(form) then ${verb}(clerk, log) else ${verb}(clerk, form) end`).join('\n')}
end`;

export async function paths(t, { page, open, texts, joined, sees }) {
  const { run, path } = workplace(t, { 'many.pspec': SPEC });
  await run('symbolic', 'many.pspec', '--sequence', VERBS.join('; '), '--result', 'true', '--page', 'many.html');
  for (const size of [WIDE, NARROW]) {
    await open(path('many.html'), size);
    t.match(await joined('.broken[aria-current="true"]'), 'stamp(clerk, log)', 'it opens at a broken precondition');
    for (let i = 0; i < 25; i++) await page.keyboard.press('ArrowDown');
    t.ok(await sees('[aria-current="true"], .lit, section h2'), `the selection is in view, ${size.width} wide`);
  }
  t.same([(await texts('.node .chip.good')).length, (await texts('.node.broken')).length], [16, 8]);
  await page.getByRole('button', { name: '8 steps can break' }).click();
  t.ok(await sees('.broken[aria-current="true"]'));
}
