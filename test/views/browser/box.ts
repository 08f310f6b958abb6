import { resolve } from 'node:path';
import { workplace } from '../../cli/command.js';
import { NARROW, WIDE } from './tab.js';

/** The n-th `Tick` is answered by the n-th row. */
const ROWS = Array.from({ length: 40 }, (_, i) => `| count Tick ${i < 39 ? '=' : '>='} ${i} | Tick | R${i} |\n`);

export async function box(t, { page, open, press, button, texts, sees }) {
  const { run, path } = workplace(t, { 'long.box': `| History | Stimulus | Response |\n|-|-|-|\n${ROWS.join('')}` });
  for (const file of ['long.box', resolve('examples/boxes/car-park.box')]) await run('animate', file);
  const done = () => texts('.done code:first-of-type');

  for (const size of [WIDE, NARROW]) {
    await open(path('out/car-park.html'), size);
    await press('Replay');
    const { x, y, width, height } = await button('Undo').boundingBox();
    for (let i = 0; i < 2; i++) await page.mouse.click(x + width / 2, y + height / 2);
    t.same(await done(), ['Arrive', 'Arrive'], 'two clicks on one spot take two steps back from a gap');

    await press('Pay');
    await press('Reach');
    await press('Restart');
    for (let i = 0; i < 2; i++) await press('Previous history');
    t.same(await done(), ['Arrive', 'Arrive', 'Pay'], 'a history comes back after Reach and Restart');

    await open(path('out/long.html'), size);
    await button('Reach').nth(30).click();
    await page.locator('.rows').evaluate((rows) => rows.scrollTo(0, 0));
    await press('Tick');
    t.same(await texts('.followed td:nth-child(4)'), ['R31']);
    t.ok(await sees('.followed, .history [aria-current], .timeline button, .response strong'), `${size.width} wide`);
  }
}
