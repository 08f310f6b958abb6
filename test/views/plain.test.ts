import t from 'tap';
import { plainText } from '../../src/views/plain.js';
import { compiled, FORCED, OPEN, SIGNED } from '../compiler/compiled.js';

const said = async (text, options) => plainText(await compiled(text, options), { start: 0, end: text.length });

t.test('pronouns are spelled out, and the rest stays as it was', async (t) => {
  t.equal(await said(`# Forms\n\n${FORCED}\n`), `# Forms\n\n${FORCED.replace(' it ', ' [the receipt] ')}\n`);
  t.match(
    await said('The manager opens the safe. She signs her report. The clerk thanks her.'),
    "[The manager] signs [the manager's] report. The clerk thanks [the manager].",
  );
});

t.test('an omitted argument is put in', async (t) => {
  t.match(await said('The clerk prints the form. The manager signs.'), 'The manager signs [the form].');
});

t.test('a doubt is shown until it is answered', async (t) => {
  t.match(await said(OPEN), /signs \[the (form|receipt) \(or the (form|receipt)\?\)\]\./);
  t.match(await said(OPEN, { answers: [{ ...SIGNED, means: 'form' }] }), 'signs [the form].');
  t.equal(await said('The clerk signs it.'), 'The clerk signs it [not said who or what].');
});

t.test('a sentence that is read as other words is said back in those', async (t) => {
  const answers = [{ sentence: SIGNED.sentence, reads: 'The clerk signs the form and files it.' }];
  t.match(await said(OPEN, { answers }), /receipt\. \[The clerk signs the form and files it\.\]$/);
});
