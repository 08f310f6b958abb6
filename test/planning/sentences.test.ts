import fc from 'fast-check';
import t from 'tap';
import { check } from '../../src/language/check.js';
import { parseProgram } from '../../src/language/parse.js';
import { compiled } from '../compiler/compiled.js';
import { exactly } from '../exactly.js';

const uses = async (text) => (await compiled(text)).result.sentences.map(({ use }) => use);
const codes = async (text) => (await compiled(text)).result.findings.map(({ code }) => code);

t.test('accounts for every sentence', async (t) => {
  const text = `The depot is an old building. Only a fitter may start the crane. The fitter locks the cab.
This ensures that the cab is locked.`;
  t.same(await uses(text), ['commentary', 'declaration', 'step', 'expectation']);
});

t.test('leaves the explanations in a list of instructions alone', async (t) => {
  t.same(await uses('Press the green button. This will warm the oven. Some ovens hum loudly.'), [
    'step',
    'commentary',
    'commentary',
  ]);
});

t.test('tells the scene of a story from its steps', async (t) => {
  const text = `Our pottery sells about 900 bowls a year. Many buyers prefer blue. The clerk receives an order.
The potter shapes a bowl. He fires it. The clerk sends the bowl to the buyer. The glazes are described in Appendix B.`;
  t.same(await uses(text), ['commentary', 'commentary', 'step', 'step', 'step', 'step', 'commentary']);
});

t.test('takes a requirement for a step, whatever its verb', async (t) => {
  const text = `When the door shuts, the kiln shall enable the burner. Receivers MUST ignore unknown fields.
When a buyer calls, the first task is to find the order.`;
  t.same(await uses(text), ['step', 'step', 'step']);
});

t.test('lists a definition among the rules, and declares its term under it', async (t) => {
  const definitions = [
    'A firing is a run of the kiln.',
    '"Night" means the time after sunset.',
    'Slip: a mixture of clay and water.',
  ];
  const text = `${definitions.join('\n\n')}\n\nThe potter signs the bowl.`;
  const { result, specification } = await compiled(text);
  t.same(
    result.rules.map(({ span }) => text.slice(span.start, span.end)),
    definitions,
  );
  t.match(specification, /# Slip: a mixture of clay and water\.\ntype Slip/);
});

t.test('a forecast is no rule', async (t) => {
  const { result } = await compiled('Press the green button. There should be a click. This should not be necessary.');
  t.same(result.rules, []);
});

t.test('is not sure of a sentence whose referent had a close rival', async (t) => {
  const lastIsSure = async (text) => (await compiled(text)).result.sentences.at(-1).sure;
  t.equal(await lastIsSure('The clerk prints the form. She signs it.'), true);
  t.equal(await lastIsSure('The clerk prints the form and the letter. She signs it.'), false);
});

t.test('a requirement keeps its identifier', async (t) => {
  const text = '- REQ-1 The controller shall dim the lamp.\n- REQ-2 The controller shall open the vent.';
  t.match((await compiled(text)).result.sentences, exactly([{ requirement: 'REQ-1' }, { requirement: 'REQ-2' }]));
});

t.test('says so when a text has no steps', async (t) => {
  t.same(await codes('The depot is an old building.'), ['no-steps']);
});

t.test('keeps a sentence that is too long as text', async (t) => {
  const { result, specification } = await compiled(`The clerk signs ${'the form and '.repeat(140)}the slip.`);
  t.match(result.findings, exactly([{ code: 'not-understood', message: /400 words/ }]));
  t.match(specification, /unknown "The clerk signs the form/);
});

t.test('takes a run of punctuation for a sentence that is too long', async (t) => {
  t.same(await uses(`Sign ${'('.repeat(900)}it${')'.repeat(900)}`), ['not-understood']);
});

t.test('reports a step number and a state that have no source', async (t) => {
  t.same(await codes('1. Read the gauge.\n2. If it is low, go to step 7.'), ['dangling-reference']);
  const machine = `The door shall change state from SHUT to AJAR when the latch is loose.
The door shall change state from WIDE to SHUT when the wind is strong.`;
  t.same(await codes(machine), ['dangling-reference']);
});

t.test('orders steps through a choice and the test of its outcome', async (t) => {
  const text =
    'The judge accepts or rejects the entry. If the entry is rejected, the clerk burns it. The clerk locks the hall.';
  const { steps } = (await compiled(text)).result;
  const action = (id) => steps.find((step) => step.id === id).action;
  t.same(Object.fromEntries(steps.map((step) => [step.action, step.next.map(action)])), {
    accept: ['lock'],
    reject: ['burn'],
    burn: ['lock'],
    lock: [],
  });
});

t.test('gives any jumble of words a specification that parses and type-checks', async (t) => {
  const words =
    `the a each no clerk form it they she is are not must may only if when otherwise until and or , . : 5 to by of for
    more than signs sign signed sends shreds again step go back process ends who one constructor`.split(/\s+/);
  const texts = fc
    .array(fc.constantFrom(...words), { minLength: 1, maxLength: 30, size: 'max' })
    .map((some) => some.join(' '));
  for (const text of fc.sample(texts, { seed: 7, numRuns: 100 })) {
    const { specification, background } = await compiled(text);
    t.same(check(parseProgram(specification), background), [], text);
  }
});

t.test('is not sure where a branch ends, unless the text says', async (t) => {
  const lastIsSure = async (text) => (await compiled(text)).result.sentences.at(-1).sure;
  const test = 'The clerk reads the form. If the form is torn, the clerk copies the form.';
  t.equal(await lastIsSure(`${test} The clerk signs the form.`), false);
  t.equal(await lastIsSure(`${test}\n\nThe clerk signs the form.`), true);
  t.equal(await lastIsSure(`${test} In either case, the clerk signs the form.`), true);
});
