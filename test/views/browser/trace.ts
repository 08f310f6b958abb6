import { writeFileSync } from 'node:fs';
import { tracePage } from '../../../src/views/trace/page.js';
import { workplace } from '../../cli/command.js';
import { checked } from '../../machine/harness.js';
import { NARROW, WIDE } from './tab.js';

const HOSTILE = '<img src=x onerror=console.log(1)>';
const TEXT = `procedure main
  hand(guest, form, clerk) @ "${HOSTILE}"
  sign(clerk, form)
  hand(clerk, form, guest)
  send(clerk, form, billing)
end`;

const ACTORS =
  'clerk,branch manager,auditor,administrator,customer,supplier,accountant,warehouse supervisor,courier,compliance officer,receptionist'.split(
    ',',
  );
const LONG = Array.from({ length: 100 }, (_, i) => {
  const [from, to] = [ACTORS[i % 11], ACTORS[(i + 1) % 11]];
  return `${i + 1}. The **${from}** sends the [application form](forms.md) to the ${to}.\n`;
}).join('');

const STUCK = `relation ready
procedure main
  wash(cook, cup)
  await ready
end
action idle when false do assert ready end`;

/** Runs in the page: the words that are drawn over more than one line. */
const BROKEN_WORDS = `(all) => all.flatMap(({ firstChild: text }) => [...text.data.matchAll(/\\w+/g)].filter((word) => {
  const range = new Range();
  range.setStart(text, word.index);
  range.setEnd(text, word.index + word[0].length);
  return range.getClientRects().length > 1;
}).map(String))`;

export async function trace(t, { page, open, texts, joined, sees, seen, onAll, scrollsSideways }) {
  const { run, path } = workplace(t, { 'long.md': LONG, 'stuck.pspec': STUCK });

  await t.test('each arrow runs from its actor to its recipient', async (t) => {
    writeFileSync(path('trace.html'), tracePage(Object.values(checked(TEXT)), { file: HOSTILE, text: TEXT }));
    await open(path('trace.html'));
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) =>
        all.map((one) => ({
          ...one.getBoundingClientRect().toJSON(),
          text: one.textContent,
          rightward: one.matches('.right'),
        })),
      );
    const lifelines = await boxes('.heads b');
    const at = (x) => lifelines.find(({ left, right }) => Math.abs((left + right) / 2 - x) < 2)?.text;
    const arrows = (await boxes('.message')).map(({ left, right, rightward }) =>
      (rightward ? [left, right] : [right, left]).map(at).join(' to '),
    );
    t.same(arrows, ['guest to clerk', 'clerk to guest', 'clerk to billing']);
    t.same(
      (await boxes('.deed')).map(({ left, right }) => at((left + right) / 2)),
      ['clerk'],
    );
    t.match(await page.locator('.failed').textContent(), 'send(clerk, form, billing)');
    t.match(await page.locator('li .told').first().textContent(), HOSTILE, "the user's text stays text");
  });

  await t.test('in a run of 100 steps, the actors and the sentences stay in view', async (t) => {
    await run('run', 'long.md', '--page', 'long.html');
    for (const size of [WIDE, NARROW]) {
      await open(path('long.html'), size);
      await page
        .locator('li.step')
        .nth(60)
        .evaluate((step) => step.scrollIntoView({ block: 'center' }));
      t.same(await seen('.heads b'), ACTORS);
      t.ok(await sees('li.step:nth-child(61) :is(p, .label)'));
      t.same(await onAll('.heads b, .label, .told p', BROKEN_WORDS), []);
      t.notOk(await scrollsSideways());
    }
    t.match((await texts('.told p'))[1], /^The branch manager sends the application form to the auditor\. line.2$/);
  });

  await t.test('a run that got stuck says so, and is not green', async (t) => {
    await run('run', 'stuck.pspec', '--page', 'stuck.html');
    await open(path('stuck.html'));
    t.match(await joined('h2 .warning'), 'got stuck');
    t.same(await texts('.good'), []);
  });
}
