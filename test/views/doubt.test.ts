// How doubt about a sentence reaches the summary and the report.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { renderReport } from '../../src/views/report/report.js';
import { summarise } from '../../src/views/summary.js';
import { compiled } from '../compiler/compiled.js';
import { CHROMIUM, launch, visit } from './oracles.js';

const understood = (...sentences) =>
  summarise({
    result: { sentences: sentences.map(([use, sure]) => ({ use, sure })), steps: [], findings: [] },
    questions: [],
  }).understood;

t.equal(understood(['step', true], ['declaration', false], ['commentary', true]), 0.5, 'sure commentary is left out');
t.equal(understood(['step', true], ['commentary', false]), 0.5, 'doubted commentary counts against it');
t.equal(understood(['commentary', true]), undefined, 'commentary alone has no share');

const DOUBTED = 'The clerk stamps the form in most cases.';
const TEXT = `The clerk prints a form.\n${DOUBTED}\nA torn form must never be stamped.\n`;

/** The doubts are put in here, so that the test does not hang on the fitted weights. */
function withDoubts({ result, ...rest }) {
  const doubt = { sure: false, reason: 'it is <b>vague</b>', runnerUp: 'commentary' };
  const sentences = result.sentences.map((one, i) => ({ ...one, ...(i === 1 ? doubt : { sure: true }) }));
  const start = TEXT.indexOf('in most cases');
  const span = { start, end: start + 'in most cases'.length };
  const findings = [{ code: 'partly-understood', severity: 'warning', message: 'not read', span }];
  return { ...rest, result: { ...result, sentences, findings } };
}

t.test('in Chromium', { skip: !CHROMIUM && 'no Chromium' }, async (t) => {
  const file = join(t.testdir(), 'report.html');
  writeFileSync(
    file,
    renderReport(withDoubts(await compiled(TEXT)), 'Forms', { name: 'forms.answers.yaml', text: '' }),
  );
  const browser = await launch();
  t.teardown(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await visit(page, pathToFileURL(file).href);
  const joined = async (selector) => (await page.locator(selector).allTextContents()).join('');

  t.equal(await joined('.prose .unsure'), DOUBTED);
  t.equal(await joined('.prose .unread'), 'in most cases');
  t.match(await joined('.masthead'), '66% understood');
  await page.locator('.prose .unsure').last().click();
  t.match(
    await joined('.inspector'),
    'not sure It is <b>vague</b>. It could also be commentary.Not read: in most cases',
  );
  await page.getByRole('button', { name: 'Domain' }).last().click();
  t.match(await joined('.domain'), /^Rules.*never stamp\(.*line 3/);
});
