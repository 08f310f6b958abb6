import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { tracePage } from '../../src/views/trace/page.js';
import { changesBetween } from '../../src/views/trace/story.js';
import { checked } from '../machine/harness.js';
import { CHROMIUM, launch, visit } from './oracles.js';

const HOSTILE = '<img src=x onerror=console.log(1)>';
const TEXT = `procedure main
  hand(guest, form, clerk) @ "${HOSTILE}"
  sign(clerk, form)
  hand(clerk, form, guest)
  send(clerk, form, billing)
end`;

t.same(
  changesBetween(
    { n: 1, on: true, 'sent/2': [['a', 'b']], owner: { van: 'ann' } },
    { n: 2, on: false, 'sent/2': [['a', 'c']], owner: { van: 'bob' } },
  ),
  ['n = 2', 'sent(a, c)', 'owner(van) = bob', 'not on', 'not sent(a, b)'],
  'a change is told as facts gained and lost',
);

t.test(
  'in Chromium, each arrow runs from its actor to its recipient',
  { skip: !CHROMIUM && 'no Chromium' },
  async (t) => {
    const file = join(t.testdir(), 'trace.html');
    writeFileSync(file, tracePage(Object.values(checked(TEXT)), { file: HOSTILE, text: TEXT }));
    const browser = await launch();
    t.teardown(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    const faults = await visit(page, pathToFileURL(file).href);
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
    t.match(await page.locator('.told').first().textContent(), HOSTILE, "the user's text stays text");
    t.same(faults, []);
  },
);
