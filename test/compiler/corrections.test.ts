import fc from 'fast-check';
import t from 'tap';
import { readAnswers } from '../../src/compiler/answers/read.js';
import { open } from '../../src/index.js';
import { mapSpans } from '../../src/source/map-spans.js';
import { Lines } from '../../src/source/position.js';
import { workplace } from '../cli/command.js';
import { exactly } from '../exactly.js';
import { BROKEN, compiled } from './compiled.js';

// No reader can know the slang of this office, so these sentences stay misread.
const SLANG = 'The manager gives it the old once-over.';
const RULE = 'An invoice must not be paid unless the manager has approved it.';
const NAME = 'an_invoice_must_not_be_paid_unless_the_manager_has';
const manual = (middle = SLANG) =>
  `# Invoices\n\nThe clerk receives an invoice. ${middle} The clerk pays the invoice.\n\n${RULE}\n`;
const MURKY = 'An invoice must not be paid too hastily.';

const code = ({ specification }) => specification.replace(/^ *#.*\n/gm, '');
const wordsAt = ({ text }, { start, end }) => text.slice(start, end);
async function verdictOn(text, answers, name = NAME) {
  const { verdicts } = await (await open(text, { name: 'manual.md', answers })).check();
  return verdicts.find((one) => one.name === name);
}

for (const reading of [{ reads: 'The manager approves the invoice.' }, { spec: 'approve(manager, invoice)' }]) {
  t.test(`\`${Object.keys(reading)}\` changes the verdict, and outlives edits elsewhere`, async (t) => {
    const answers = [{ sentence: SLANG, ...reading }];
    t.not((await verdictOn(manual(), [])).verdict, 'holds');
    t.match(await verdictOn(manual(), answers), { verdict: 'holds', sentence: RULE });
    const edited = manual(`The clerk stamps the invoice.\r\nThe **manager** gives it\r\nthe old once-over!`);
    t.match(await verdictOn(edited, answers), { verdict: 'holds' });
    const { result } = await compiled(edited, { answers });
    t.equal(result.text, edited);
    t.match(wordsAt(result, result.corrections[0].span), /^The \*\*manager.*over!$/s);
    t.match(result.corrections, exactly([reading]));
  });
}

t.test('a rule that was not understood gets a verdict, under the name that it had', async (t) => {
  const sentence = 'An invoice must zorp, and the flimflam of which whereas unless.';
  const text = manual('The manager approves the invoice.').replace(RULE, sentence);
  const name = 'an_invoice_must_zorp_and_the_flimflam_of_which_whereas';
  const murky = text.replace(sentence, MURKY);
  const own = 'an_invoice_must_not_be_paid_too_hastily';
  t.match(await verdictOn(murky, [], own), { verdict: 'unknown' });
  t.match(await verdictOn(murky, [{ sentence: MURKY, reads: RULE }], own), { verdict: 'holds', sentence: MURKY });
  const spec = 'rule: never pay(_, i: Invoice) when approved(manager, i)';
  t.match(await verdictOn(text, [{ sentence, spec }], name), { verdict: 'fails', sentence });
  t.ok(await verdictOn(text, [{ sentence, spec: spec.replace('rule:', 'rule unpaid:') }], 'unpaid'));
});

t.test('commentary asks for nothing, and its nouns can still be referred to', async (t) => {
  const sentence = 'The porter shreds a docket.';
  const text = `${sentence} The clerk signs it.`;
  const after = await compiled(text, { answers: [{ sentence, use: 'commentary' }] });
  t.same(
    after.result.steps.map(({ action, args }) => [action, args.at(-1).thing]),
    [['sign', 'docket']],
  );
  t.match(after.result.sentences[0], { use: 'commentary', sure: true });
  t.same(after.result.findings, []);
});

const STEPS = [
  'The clerk receives a form.',
  'The porter shreds the form.',
  'If the form is torn, the clerk returns it.',
  'The clerk weighs a parcel. The porter labels it.',
  'The clerk sends the form to billing.',
  'A form must not be sent unless the manager has signed it.',
];
const LAYOUTS = [
  (all) => all.join(' '),
  (all) => `# Post\n\n${all.map((one, i) => `${i + 1}. ${one}`).join('\n')}`,
  (all) => `| Step | Action |\n|---|---|\n${all.map((one, i) => `| ${i + 1} | ${one} |`).join('\n')}`,
  (all) => `| Step | Action |\n|---|---|\n| 1 | ${all.join(' ')} |`,
];

t.test('a rewording reads as if the document had it, and every span stays in the document', async (t) => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.boolean()), { minLength: 1, maxLength: 5 });
  const unnamed = (one) => code(one).replace(/^rule \w+/gm, 'rule');
  await fc.assert(
    fc.asyncProperty(steps, fc.constantFrom(...LAYOUTS), async (all, layOut) => {
      const standIn = (i) => `Blah${' blah'.repeat(i * 4)}.`;
      const text = layOut(all.map(([one, isHidden], i) => (isHidden ? standIn(i) : one)));
      const answers = all.flatMap(([reads, isHidden], i) => (isHidden ? [{ sentence: standIn(i), reads }] : []));
      const [corrected, plain] = [await compiled(text, { answers }), await compiled(layOut(all.map(([one]) => one)))];
      let isInside = true;
      mapSpans([corrected.result, corrected.program], ({ start, end }) => {
        isInside &&= start >= 0 && start <= end && end <= text.length;
      });
      const verbs = corrected.result.steps.map(({ verb }) => wordsAt(corrected.result, verb));
      const areVerbs = verbs.every(
        (verb, i) => /^Blah.*\.$/.test(verb) || verb === wordsAt(plain.result, plain.result.steps[i].verb),
      );
      return isInside && areVerbs && unnamed(corrected) === unnamed(plain);
    }),
    { seed: 1, numRuns: 40 },
  );
  t.pass('for 40 documents');
});

t.test("a finding points at the author's own word where there is one, and otherwise at the sentence", async (t) => {
  const at = async (sentence) => {
    const answers = [{ sentence, reads: 'The clerk sends the form to billing.' }];
    const { result } = await compiled(`The clerk shreds the form. ${sentence}`, { answers });
    return wordsAt(result, result.findings.find(({ code }) => code === 'constraint-violated').span);
  };
  t.equal(await at('Off it goes.'), 'Off it goes.');
  t.equal(await at('Billing, sending thereto.'), 'sending');
});

t.test("a reference in a rewording is asked and answered under the author's sentence", async (t) => {
  const text = 'The clerk receives a form and a receipt. Then the squiggle.';
  const reworded = { sentence: 'Then the squiggle.', reads: 'The clerk signs it.' };
  const [{ reference }] = (await compiled(text, { answers: [reworded] })).questions;
  t.same(reference, { sentence: reworded.sentence, phrase: 'it' });
  for (const means of ['form', 'receipt'])
    t.match(code(await compiled(text, { answers: [reworded, { ...reference, means }] })), `sign(clerk, ${means})`);
});

t.test('a `spec` may mix declarations and statements, and keeps its place and its step number', async (t) => {
  const text = '1. The clerk weighs a parcel.\n2. Usual faff.\n3. If the parcel is wet, go back to step 2.';
  const spec =
    'input relation bulky(Thing) fixed\nif bulky(parcel) then\n  strap(clerk, parcel)\nend\nroutine strap(actor: Thing, object: Thing)';
  const after = await compiled(text, { answers: [{ sentence: 'Usual faff.', spec }] });
  t.match(
    code(after),
    /weigh\(clerk, parcel\)\n.*\n +if bulky\(parcel\) then\n +strap\(clerk, parcel\)\n.*(resume|until)/s,
  );
  t.equal(code(after).match(/relation bulky|routine strap/g).length, 2);
  t.same(
    after.result.sentences.map(({ use }) => use),
    ['step', 'step', 'step'],
  );
  t.ok(await open(after.specification, { name: 'after.pspec' }), 'what is written can be read again');
});

t.test('`occurrence` picks one of the sentences with the same words', async (t) => {
  const text = `# Post\n\n${BROKEN}\n\n# Counter\n\n${BROKEN}`;
  const sentence = 'The clerk sends the form to billing.';
  const errors = async (answer) =>
    (await compiled(text, { answers: [{ sentence, ...answer }] })).result.findings
      .filter(({ severity }) => severity === 'error')
      .map(({ span }) => new Lines(text).positionOf(span.start).line);
  for (const answer of [{ accept: 'constraint-violated' }, { use: 'commentary' }, { reads: 'The clerk waves.' }]) {
    t.same(await errors({ ...answer, occurrence: 1 }), [7]);
    t.same(await errors({ ...answer, occurrence: 2 }), [3]);
    t.same(await errors(answer), []);
  }
});

t.test('a correction whose sentence is gone is a note', async (t) => {
  const { result } = await compiled('The clerk signs a form.', { answers: [{ sentence: SLANG, use: 'commentary' }] });
  t.match(result.findings, exactly([{ code: 'answer-stale', severity: 'note', message: /no longer has/ }]));
  t.notOk(result.corrections);
});

t.test('beside `means` or `accept`, the keys of a correction are notes', async (t) => {
  const notes = '  reads: [oddly]\n  use: with care\n  spec:\n';
  t.same(readAnswers(`- sentence: a\n  accept: b\n${notes}- sentence: a\n  phrase: b\n  means: c\n${notes}`).answers, [
    { sentence: 'a', accept: 'b' },
    { sentence: 'a', phrase: 'b', means: 'c' },
  ]);
  const answers = [{ sentence: SLANG, accept: 'missing-case', use: 'commentary' }];
  t.notOk((await compiled(manual(), { answers })).result.corrections);
});

for (const [entry, message] of [
  ['use: step', /:3:8 error: `use` can only be `commentary`/],
  ['reads:', /:3:3 error: `reads` needs some words/],
  ['reads: "..."', /:2:3 error: .* does not say how to read it/],
  ['reads: Sign.\n  use: commentary', /:2:3 error: .* both `reads` and `use`/],
  ['raeds: Sign.', /:2:3 error: .* no `means`, `accept`, `reads`, `spec` or `use`/],
  ['spec: |\n    sign(clerk, invoice)\n    sign(clerk invoice))', /:5:\d+ error: in this `spec`, expected/],
  ['spec: |\n    sign(clerk, invoice)\n    aprove(manager, invoice)', /:5:5 error: in this `spec`, .*aprove/],
  ['spec: "rule: never pay(_, i: Zorp)"', /:3:\d+ error: in this `spec`, .*Zorp/],
]) {
  t.test(`${JSON.stringify(entry)} is refused at its line`, async (t) => {
    const files = { 'a.md': manual(), 'a.answers.yaml': `# Mine\n- sentence: ${SLANG}\n  ${entry}\n` };
    const { code, stderr } = await workplace(t, files).run('check', 'a.md');
    t.equal(code, 2);
    t.match(stderr, /^a\.answers\.yaml:/);
    t.match(stderr, message);
  });
}

t.test("a trace quotes the author's sentence, and every command takes the correction", async (t) => {
  const answers = `- sentence: ${SLANG}\n  reads: The manager stamps the invoice. The manager may approve the invoice.\n`;
  const { run, read } = workplace(t, { 'a.md': manual(), 'a.answers.yaml': answers, 'b.md': manual() });
  const { stdout } = await run('check', 'a.md');
  t.match(stdout, `line 3: ${SLANG}`);
  t.match(stdout, /stamp\(manager, invoice\)/);
  await run('compile', 'a.md');
  t.match(read('out/a.pspec'), `# (corrected, from: ${SLANG})`);
  t.match((await run('export', 'a.md', '--to', 'csv')).stdout, /once-over\..*stamp\(manager/);
  t.match((await run('explain', 'a.md', '--stages')).stdout, /once-over\.\n.*the author says to read it as/s);
  t.equal((await run('diff', 'a.md', 'b.md')).code, 1);
});
