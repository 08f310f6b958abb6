import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { readBox } from '../../src/blackbox/read.js';
import { verdictsOf } from '../../src/blackbox/verdicts.js';
import { mermaidOfBox } from '../../src/exports/state-diagram.js';
import { renderAnimation } from '../../src/views/blackbox/page.js';
import { TerminalAnimation } from '../../src/views/blackbox/terminal.js';
import { painter } from '../../src/views/terminal/style.js';
import { CHROMIUM, easelIn, launch, visit } from '../views/oracles.js';

const HOSTILE = '</script><img src=x onerror="console.log(1)">';
const box = readBox(`${readFileSync('examples/boxes/car-park.box', 'utf8')}\n# ${HOSTILE}`);
const verdicts = verdictsOf(box);

t.test('in a terminal', async (t) => {
  const cases = verdicts.flatMap((verdict) => verdict.cases);
  const animation = new TerminalAnimation(box, cases, painter(false));
  const type = (line) => animation.answer(line)?.join('\n');
  t.match(animation.opening().join('\n'), /replay 1 +`Arrive` has no row.*replay 2 .*both answer/s);
  t.match(
    type('arrive, Pay'),
    /2\. Pay → Receipt +line 12: occupied\n.*Arrive\/Admit, Pay\/Receipt\n.*occupied, paid$/,
  );
  t.match(type('undo'), /history: Arrive\/Admit\n.*holding: occupied$/);
  t.match(type('Arrive Leav'), 'did you mean `Leave`?');
  t.match(type('history'), /^ +1\. Arrive → Admit.*\n +history/, 'a line with a mistake sends nothing');
  t.match(type('replay 2'), /3\. Pay → Receipt.*\n.*lines 12 and 13 match/);
  t.match(type('follow 13'), '3. Pay → Refund');
  t.ok(animation.isAtFault);
  t.match(type('reach 15'), '3. Leave → Release');
  t.notOk(animation.isAtFault);
  t.match(type('Leave Arrive'), /Leave → Impossible.*history ends.*Leave\/Impossible\n/s);
  t.match(type('Arrive'), 'The history has ended');
  t.match(type('restart'), 'history: (empty)');
  t.equal(type('quit'), undefined);
});

t.test('a stimulus comes before a command of the same name', async (t) => {
  const animation = new TerminalAnimation(readBox('any | Undo | Done'), [], painter(false));
  t.match(animation.answer('undo')[0], 'Undo → Done');
  t.match(animation.answer(':undo')[0], 'history: (empty)');
});

t.test('in Chromium', { skip: !CHROMIUM && 'no Chromium' }, async (t) => {
  const folder = t.testdir({ 'box.html': renderAnimation({ title: HOSTILE, box, verdicts }) });
  const browser = await launch();
  t.teardown(() => browser.close());
  const page = await browser.newPage();
  const faults = await visit(page, pathToFileURL(join(folder, 'box.html')).href);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const texts = (selector) => page.locator(selector).allTextContents();
  const shown = async () => ({
    response: (await texts('.response strong')).join(),
    history: (await texts('.done code')).join(' '),
    line: (await texts('tr[aria-current] .number')).join(),
    macros: (await texts('dt.good')).join(' '),
  });

  t.same(await texts('h1'), [HOSTILE]);
  t.same(await texts('.stimuli button'), ['Arrive', 'Pay', 'Leave']);
  await button('Arrive').click();
  await button('Pay').click();
  const paid = { response: 'Receipt', history: 'Arrive Admit Pay Receipt', line: '12', macros: '✓ occupied ✓ paid' };
  t.same(await shown(), paid);
  await button('Undo').click();
  t.same(await shown(), { response: 'Admit', history: 'Arrive Admit', line: '11', macros: '✓ occupied' });
  await button('Redo').click();
  t.same(await shown(), paid);

  await button('Replay').first().click();
  t.match(await shown(), { response: 'no row', history: /^(Arrive Admit ){3}Arrive no row$/, macros: 'full' });
  t.ok(await button('Pay').isDisabled(), 'nothing follows a gap');
  await button('Replay').last().click();
  await button('Follow line 13: Refund').click();
  t.match(await shown(), { history: 'Arrive Admit Pay Receipt Pay Refund', line: '13' });
  await button('Reach').nth(4).click();
  t.match(await shown(), { response: 'Release', line: '15' });
  await button('Restart').click();
  t.same(await shown(), { response: '', history: '', line: '', macros: '' });
  t.same(faults, []);

  const odd = readBox('none | state | end\nstim : any | state | note_1\nany | direction | Größe');
  const drawn = await (await easelIn(browser)).mermaid(mermaidOfBox(odd));
  for (const label of ['state / end', 'state / note_1', 'direction / Größe']) t.match(drawn, label, 'Mermaid draws it');
});
