import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { workplace } from '../../cli/command.js';
import { OPEN } from '../../compiler/compiled.js';

const FAULTY = 'The clerk prints a form. The clerk shreds the form. The clerk sends the form to the bank.';
const FILES = {
  'twice.md': `# Loans\n\n${FAULTY}\n\n# Deposits\n\n${FAULTY}\n`,
  'open.txt': OPEN,
  'post.txt':
    'The porter weighs a parcel. The porter tapes the parcel. The porter waves. The porter labels the parcel.',
};
const REWORDING = 'The porter seals the parcel.';
const STATEMENTS = '# "<b>": checked\nstamp(porter, parcel)';

export async function review(t, { page, open, press, button, texts, joined }) {
  const { run, path, read } = workplace(t, FILES);
  const show = async (document) => {
    await run('compile', document);
    await open(path(`out/${document.replace(/\.\w+$/, '.html')}`));
  };
  /** Puts the download beside the document, and gives its entries. */
  async function save(label) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(label)]);
    const text = readFileSync(await download.path(), 'utf8');
    writeFileSync(path(download.suggestedFilename()), text);
    return parse(text);
  }

  await t.test('an answer outlasts a reload, and Back and Forward, until it is compiled in', async (t) => {
    await show('open.txt');
    const receipt = page.getByRole('radio', { name: /^receipt/ });
    await receipt.check();
    await page.reload();
    t.ok(await receipt.isChecked());
    await page.goto('about:blank');
    await page.goBack();
    t.ok(await receipt.isChecked());
    t.same(await save('Download 1 answer'), [{ sentence: 'The clerk signs it.', phrase: 'it', means: 'receipt' }]);
    await show('open.txt');
    t.equal(await button(/Download/).count(), 0);
  });

  await t.test('accepting one of two like sentences leaves the error in the other', async (t) => {
    await show('twice.md');
    await page.getByLabel('Accept as it is').last().check();
    t.notOk(await page.getByLabel('Accept as it is').first().isChecked());
    await save('Download 1 answer');
    await show('twice.md');
    t.match(await joined('.masthead'), '1 error');
    t.same(await texts('.card header:has(.error) .place'), ['line 3']);
  });

  await t.test('each kind of correction is collected, and changes the specification', async (t) => {
    await show('post.txt');
    const correct = async (word, kind, text?) => {
      await page.locator('.prose').getByText(word).click();
      await page.getByLabel('Correction').selectOption(kind);
      if (text) await page.getByRole('textbox').fill(text);
    };
    await correct('weighs', 'use');
    await press('Take it back');
    t.equal(await page.getByLabel('Correction').inputValue(), 'none');
    await correct('labels', 'spec');
    await correct('tapes', 'reads');
    t.equal(await button(/Download/).count(), 0, 'an empty box, or the same words, are no correction');
    await correct('tapes', 'reads', REWORDING);
    await correct('waves', 'use');
    await correct('labels', 'spec', STATEMENTS);
    await page.reload();
    t.same(await save('Download 3 answers'), [
      { sentence: 'The porter tapes the parcel.', reads: REWORDING },
      { sentence: 'The porter waves.', use: 'commentary' },
      { sentence: 'The porter labels the parcel.', spec: STATEMENTS },
    ]);
    await show('post.txt');
    t.same(read('out/post.pspec').match(/(?<=^ +)\w+(?=\()/gm), ['weigh', 'seal', 'stamp']);
    t.equal(await button(/Download/).count(), 0, 'what is in force is no longer a draft');
    await page.locator('.prose').focus();
    for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    t.match(await joined('.inspector'), new RegExp(`corrected .*${REWORDING}`));
  });

  await t.test('where the browser keeps nothing, leaving the page is warned of', async (t) => {
    await page.addInitScript('Storage.prototype.setItem = () => { throw new Error("full") }');
    await show('twice.md');
    await page.getByLabel('Accept as it is').check();
    const warning = page.waitForEvent('dialog');
    const reloaded = page.reload();
    t.equal((await warning).type(), 'beforeunload');
    await (await warning).accept();
    await reloaded;
  });
}
