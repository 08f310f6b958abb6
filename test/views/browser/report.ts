import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAnswers } from '../../../src/compiler/answers/read.js';
import { page as markupOf } from '../../../src/views/page/page.js';
import { reportOf } from '../../../src/views/report/report.js';
import { compiled, FORCED } from '../../compiler/compiled.js';
import { exactly } from '../../exactly.js';
import { NARROW, WIDE } from './tab.js';

const HOSTILE = '</script><img src=x onerror="console.log(1)"><!-- & "quoted"';
const TEXT = `# Forms

${FORCED}
The auditor reads the form.

# Stores

The porter receives a parcel and a crate. The porter weighs it.

${'Far '.repeat(401)}away.

    ${HOSTILE}
`;

const DOUBTED = 'The clerk stamps the form in most cases.';
const VAGUE = `The clerk prints a form.\n${DOUBTED}\nA torn form must never be stamped.\n`;

/** The doubts are put in here, so that the test does not hang on the fitted weights. */
function withDoubts({ result, ...rest }) {
  const doubt = { sure: false, reason: 'it is <b>vague</b>', runnerUp: 'commentary' };
  const sentences = result.sentences.map((one, i) => ({ ...one, ...(i === 1 ? doubt : { sure: true }) }));
  const start = VAGUE.indexOf('in most cases');
  const span = { start, end: start + 'in most cases'.length };
  const findings = [{ code: 'partly-understood', severity: 'warning', message: 'not read', span }];
  return { ...rest, result: { ...result, sentences, findings } };
}

const VALVES = 'The operator opens valve 1 and closes valve 2. She checks the gauge. Then she closes it again.';

/** Longer than a screen, with sentences of several lines. */
const LONG = ['invoice', 'claim', 'order', 'permit', 'receipt', 'contract', 'voucher', 'licence', 'deed', 'bond']
  .map(
    (paper) =>
      `The clerk receives a ${paper} from the customer at the front desk of the head office in the morning, and stamps it.`,
  )
  .join('\n\n\n\n\n\n\n\n\n\n');

export async function report(t, { page, open, texts, joined, press, sees, scrollsSideways }) {
  const file = join(t.testdir(), 'report.html');
  const show = (compilation, size = WIDE, title = 'Manual') => {
    writeFileSync(file, markupOf(reportOf(compilation, title, { name: 'forms.answers.yaml', text: '# Mine\n' })));
    return open(file, size);
  };
  const compilation = await compiled(TEXT);
  await show(compilation, WIDE, HOSTILE);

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
    t.match(await texts('.formal .current:visible'), exactly([/^send\(clerk, receipt, billing\)/]));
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
    await page.setViewportSize(NARROW);
    await page.emulateMedia({ colorScheme: 'dark' });
    await press('Review');
    t.same([await page.isVisible('.prose'), await page.isVisible('.review .cards')], [false, true]);
    await page.locator('.card .place').first().click();
    t.same([await page.isVisible('.prose'), await page.isVisible('.review .cards')], [true, false]);
    t.notOk(await scrollsSideways());
    t.ok(await sees('.tabs.narrow button'), 'every view can be reached');
    t.equal(await page.evaluate('getComputedStyle(document.body).color'), 'rgb(226, 229, 234)');
  });

  await t.test('doubt is marked, and a rule is shown as written and as read', async (t) => {
    await show(withDoubts(await compiled(VAGUE)));
    t.equal(await joined('.prose .unsure'), DOUBTED);
    t.equal(await joined('.prose .unread'), 'in most cases');
    t.match(await joined('.masthead'), '66% understood');
    await page.locator('.prose .unsure').last().click();
    t.match(
      await joined('.inspector'),
      'not sure It is <b>vague</b>. It could also be commentary.Not read: in most cases',
    );
    await press('Rules');
    t.same(await texts('.rules h3'), ['A torn form must never be stamped.']);
    t.match(await joined('.rules'), /line 3.*Read as: .*torn.*never stamp\(/);
  });

  await t.test('things that differ in a number are told apart', async (t) => {
    await show(await compiled(VALVES));
    await page.locator('[data-gloss="valve 1"]').click();
    t.equal(await joined('.inspector h3'), '"it" means valve 1');
    t.match(await joined('.candidates'), /valve 2 rejected/);
  });

  await t.test('what the keyboard selects comes into view', async (t) => {
    const long = await compiled(LONG);
    for (const [size, view, pane, selected] of [
      [WIDE, 'Specification', '.formal', '.prose .current, .formal .picked'],
      [NARROW, 'Document', '.prose', '.prose .current'],
      [NARROW, 'Specification', '.formal', '.formal .picked'],
      [NARROW, 'Flow', '.flow', '.node.current .caption'],
    ]) {
      await show(long, size);
      await press(view);
      await page.locator(pane).focus();
      const seen = [];
      for (let i = 0; i < 8; i++) {
        await page.keyboard.press('ArrowDown');
        seen.push(await sees(selected));
      }
      t.same(seen, Array(8).fill(true), `${view}, ${size.width} wide`);
    }
  });
}
