import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { readAnswers } from '../../src/compiler/answers/read.js';
import { renderReport } from '../../src/views/report/report.js';
import { compiled, FORCED } from '../compiler/compiled.js';
import { flowFaults, labelFaults } from './labels.js';
import { CHROMIUM, launch, visit } from './oracles.js';

const HOSTILE = '</script><img src=x onerror="console.log(1)"><!-- & "quoted"';
const TEXT = `# Forms

${FORCED}
The auditor reads the form.

# Stores

The porter receives a parcel and a crate. The porter weighs it.

${'Far '.repeat(401)}away.

    ${HOSTILE}
`;

const compilation = await compiled(TEXT);
const html = renderReport(compilation, HOSTILE, { name: 'forms.answers.yaml', text: '# Mine\n' });

t.ok(Buffer.byteLength(html) < 400_000, 'the report of one page is under 400 KB');

t.test('in Chromium', { skip: !CHROMIUM && 'no Chromium' }, async (t) => {
  const file = join(t.testdir(), 'report.html');
  writeFileSync(file, html);
  const browser = await launch();
  t.teardown(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const faults = await visit(page, pathToFileURL(file).href);
  const texts = (selector) => page.locator(selector).allTextContents();
  const joined = async (selector) => (await texts(selector)).join('');
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();

  await t.test('the text stays text, and what was not understood is marked', async (t) => {
    t.same(await texts('.prose .row'), TEXT.trimEnd().split('\n'));
    t.same([await page.title(), await texts('h1'), await page.locator('img').count()], [HOSTILE, [HOSTILE], 0]);
    t.match(await joined('.prose .not-understood'), /^Far Far .* away\.$/);
  });

  await t.test('a reference shows its candidates, and lights its thing on both sides', async (t) => {
    await page.locator('[data-gloss="receipt"]').click();
    const candidates = await texts('.candidates > li');
    t.match(
      candidates.find((one) => one.startsWith('form')),
      /rejected constraint-violated.*The clerk shreds the form\./,
    );
    t.match(
      candidates.find((one) => one.startsWith('receipt')),
      /chosen/,
    );
    t.same(await texts('.prose .lit'), ['a receipt', 'it']);
    t.match(await texts('.formal .current:visible'), [/^send\(clerk, receipt, billing\)/]);
  });

  await t.test('a line of the specification leads to its sentence', async (t) => {
    await page.locator('.formal b', { hasText: 'shred' }).click();
    t.equal(await joined('.prose .current'), 'The clerk shreds the form.');
  });

  await t.test('the keyboard reaches sentences, references and statements', async (t) => {
    await page.keyboard.press('ArrowDown');
    t.equal(await joined('.prose .current'), 'The clerk sends it to billing.');
    await page.keyboard.press('Escape');
    await page.locator('.prose').focus();
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight'])
      await page.keyboard.press(key);
    t.equal(await joined('.inspector h3'), '"it" means receipt');
  });

  await t.test('the replay shows facts, assumptions and backtracks step by step', async (t) => {
    await press('Replay');
    t.notMatch(await joined('.changes'), /destroyed/);
    await press('Next');
    t.match(await joined('[aria-current] .changes'), /addeddestroyed\(form\)/);
    t.equal(await joined('.prose .current'), 'The clerk shreds the form.');
    await page.getByRole('slider').press('End');
    const shown = await texts('.changes .chip');
    const sum = (part) => compilation.replay.flatMap((moment) => moment[part]).length;
    t.same(
      ['added', 'removed', 'assumed', 'backtrack'].map((word) => shown.filter((one) => one === word).length),
      ['added', 'removed', 'assumed', 'backtracks'].map(sum),
    );
  });

  await t.test('the flow follows the selection, and the domain lists the things', async (t) => {
    await press('Flow');
    await page.locator('.prose').getByText('reads').click();
    t.same(new Set(await texts('.owned b')), new Set(['Clerk', 'Auditor']));
    t.same(await texts('.node.current span'), ['Read form']);
    await page.getByLabel('Process').selectOption('Stores');
    t.same(new Set(await texts('.owned b')), new Set(['Porter']));
    await press('Domain');
    await press('crate');
    t.match(await joined('.prose .lit'), /^a crate/);
  });

  await t.test('answers given in the page download as a file that the compiler takes', async (t) => {
    t.same((await texts('.card header .chip')).slice(0, 2), ['error', 'question']);
    await page.getByLabel('Accept as it is').first().check();
    await page.getByRole('radio', { name: /^crate/ }).check();
    const [download] = await Promise.all([page.waitForEvent('download'), press('Download 2 answers')]);
    const saved = readFileSync(await download.path(), 'utf8');
    t.same([download.suggestedFilename(), saved.split('\n')[0]], ['forms.answers.yaml', '# Mine']);
    const { result, specification } = await compiled(TEXT, readAnswers(saved));
    t.match(specification, 'weigh(porter, crate)');
    t.notOk(result.findings.some(({ severity }) => severity === 'error'));
  });

  await t.test('a narrow, dark screen shows one pane at a time', async (t) => {
    await page.setViewportSize({ width: 375, height: 700 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await press('Review');
    t.same([await page.isVisible('.prose'), await page.isVisible('.cards')], [false, true]);
    await page.locator('.card .place').first().click();
    t.same([await page.isVisible('.prose'), await page.isVisible('.cards')], [true, false]);
    t.equal(await page.evaluate('document.documentElement.scrollWidth'), 375);
    t.equal(await page.evaluate('getComputedStyle(document.body).color'), 'rgb(226, 229, 234)');
  });

  await t.test('no label of a flow is cut off or overlaps another', async (t) => {
    const manuals = ['message-distribution.txt', 'insurance-claim.txt'].map((name) =>
      readFileSync(`informal-specs/${name}`, 'utf8'),
    );
    const long = `If the ${'very '.repeat(12)}old ${'x'.repeat(70)} is wet, the clerk dries it. Otherwise, she files it.`;
    await page.setViewportSize({ width: 1400, height: 900 });
    for (const text of [manuals[0], manuals[1].repeat(5), long]) {
      writeFileSync(file, renderReport(await compiled(text), 'Flow', { name: '', text: '' }));
      await page.reload();
      const found = await flowFaults(page);
      t.same([found.labels > 4, found.faults], [true, []]);
    }
    await page.addStyleTag({ content: '.caption { font-size: 20px }' });
    t.match((await labelFaults(page)).join(), /cut off/, 'a label that outgrows its box would be seen');
  });

  t.same(faults, [], 'no console message, error or request');
});
