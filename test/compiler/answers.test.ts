import fc from 'fast-check';
import t from 'tap';
import { parse } from 'yaml';
import { appended } from '../../src/compiler/answers/answer.js';
import { readAnswers } from '../../src/compiler/answers/read.js';
import { Lines } from '../../src/source/position.js';
import { BROKEN, compiled, FORCED, OPEN, SIGNED } from './compiled.js';

const codes = ({ result }, severity) =>
  result.findings.filter((one) => one.severity === severity).map(({ code }) => code);
const signed = ({ specification }) => [...specification.matchAll(/sign\(clerk, (\w+)\)/g)].map(([, thing]) => thing);

t.test('an answer settles its question either way', async (t) => {
  const { questions } = await compiled(OPEN);
  t.same(
    questions.map(({ reference }) => reference),
    [SIGNED],
  );
  for (const means of ['form', 'receipt']) {
    const answered = await compiled(OPEN, { answers: [{ ...SIGNED, means }] });
    t.same(signed(answered), [means]);
    t.same(answered.questions, []);
    t.equal(answered.result.decisions.find(({ kind }) => kind === 'pronoun').status, 'answered');
  }
});

t.test('a question foretells what compiling with each answer gives, and the weightiest comes first', async (t) => {
  const text = `${OPEN}\n\n# Stores\n\nThe porter receives a parcel and a crate. The porter weighs it. The porter labels it. The porter stores it.`;
  const { questions } = await compiled(text);
  t.equal(questions[0].reference.sentence, 'The porter weighs it.');
  t.equal(questions[0].options[0].statements.length, 3);
  for (const { reference, options } of [
    questions[0],
    questions.find((one) => one.reference.sentence === SIGNED.sentence),
  ]) {
    for (const { means, statements } of options) {
      const { specification } = await compiled(text, { answers: [{ ...reference, means }] });
      for (const statement of statements) t.match(specification, statement);
    }
  }
});

t.test('an answer outlives edits elsewhere, rewrapping and emphasis', async (t) => {
  const edited =
    '# Post\n\nThe porter opens the door.\n\nThe clerk receives a form and a receipt. The **clerk**\r\nsigns it!';
  for (const means of ['form', 'The Receipt']) {
    const answered = await compiled(edited, { answers: [{ sentence: 'the clerk signs it', phrase: 'It', means }] });
    t.same(signed(answered), [means === 'form' ? 'form' : 'receipt']);
  }
});

t.test('a noun alone names a candidate, and the later of two answers holds', async (t) => {
  const text = 'The clerk receives an order form and a sales receipt. The clerk signs it.';
  const answers = [
    { ...SIGNED, means: 'form' },
    { ...SIGNED, means: 'receipt' },
  ];
  t.same(signed(await compiled(text, { answers })), ['sales_receipt']);
  t.same(signed(await compiled(text, { answers: answers.toReversed() })), ['order_form']);
});

t.test('a sentence that comes twice is told apart by its occurrence', async (t) => {
  const text = `# Post\n\n${OPEN}\n\n# Counter\n\n${OPEN}`;
  t.same(
    (await compiled(text)).questions.map(({ reference }) => reference.occurrence),
    [1, 2],
  );
  const answers = [
    { ...SIGNED, occurrence: 1, means: 'receipt' },
    { ...SIGNED, occurrence: 2, means: 'form' },
  ];
  t.same(signed(await compiled(text, { answers })), ['receipt', 'form']);
});

t.test('an answer that breaks a rule is reported', async (t) => {
  t.same(codes(await compiled(FORCED), 'error'), []);
  const answers = [{ sentence: 'The clerk sends it to billing.', phrase: 'it', means: 'form' }];
  t.same(codes(await compiled(FORCED, { answers }), 'error'), ['constraint-violated']);
});

t.test('an answer that cannot be used says why', async (t) => {
  const finding = async (answer) =>
    (await compiled(OPEN, { answers: [answer] })).result.findings.find(({ code }) => code.startsWith('answer'));
  t.match(await finding({ sentence: 'The clerk burns it.', phrase: 'it', means: 'form' }), {
    severity: 'note',
    message: /no longer has "The clerk burns it."/,
  });
  t.match(await finding({ ...SIGNED, phrase: 'them', means: 'form' }), {
    severity: 'note',
    message: /no such reference "them"/,
  });
  t.match(await finding({ sentence: SIGNED.sentence, accept: 'missing-case' }), {
    severity: 'note',
    message: /no finding missing-case/,
  });
  t.match(await finding({ ...SIGNED, means: 'giraffe' }), { code: 'answer-unknown', severity: 'warning' });
});

t.test('an accepted finding is a note, even when strict', async (t) => {
  const answers = [{ sentence: 'The clerk sends the form to billing.', accept: 'constraint-violated' }];
  t.same(codes(await compiled(BROKEN, { strict: true }), 'error').sort(), ['constraint-violated', 'unintelligible']);
  const accepted = await compiled(BROKEN, { strict: true, answers });
  t.same([codes(accepted, 'error'), codes(accepted, 'note')], [[], ['constraint-violated']]);
});

t.test("a program's answer is not put down to the author", async (t) => {
  const { result } = await compiled(OPEN, { answers: [{ ...SIGNED, means: 'form', by: 'program' }] });
  const reasons = result.decisions
    .find(({ kind }) => kind === 'pronoun')
    .candidates.map(({ reason }) => reason)
    .join();
  t.match(reasons, /by program/);
  t.notMatch(reasons, /author/);
});

const ENTRY = '- sentence: The clerk signs it.\n  phrase: it\n  means: no\n';

t.test('an answers file reads as people write it, and takes one more entry without loss', async (t) => {
  const files = [
    `# Mine\n${ENTRY}`,
    `# Mine\n${ENTRY}`.replaceAll('\n', '\r\n'),
    `# Mine\n${ENTRY}`.replaceAll('\n', '\r').replace(': ', ':\u00a0'),
    `---\n${ENTRY.trimEnd()} # Mine`,
    `# Mine\n${ENTRY}...\n`,
    `# Mine\n${ENTRY.replace(/^(?=.)/gm, '  ')}`,
    '# Mine\n[{sentence: The clerk signs it., phrase: it, means: no}]',
    '- Sentence: >\n    The clerk\n    signs it.\n  PHRASE: "it"\n  Means: no\n  why: [a, b] # Mine\n',
  ];
  const more = { sentence: 'Next: "quoted" #1', accept: 'missing-case' };
  for (const file of files) {
    const extended = appended(readAnswers(file).text, [more]);
    t.same(readAnswers(extended).answers, [{ ...SIGNED, means: 'no' }, more], file);
    t.match(extended, '# Mine');
  }
  for (const empty of ['', '# Mine\n', '# Mine\n[]\n', '---\n'])
    t.same(readAnswers(appended(readAnswers(empty).text, [more])).answers, [more]);
});

t.test('any words survive being written', async (t) => {
  const words = fc.string({ unit: 'binary', minLength: 1 });
  const answers = fc.array(fc.record({ sentence: words, phrase: words, means: words }, { noNullPrototype: true }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(answers, (all) => JSON.stringify(parse(appended('', all))) === JSON.stringify(all)),
    { seed: 1 },
  );
  t.pass('for 100 lists');
});

t.test('a malformed file is refused with its line', async (t) => {
  const refusal = (text) => {
    try {
      return readAnswers(text);
    } catch ({ message, place }) {
      return `${new Lines(text).positionOf(place.span.start).line}: ${message}`;
    }
  };
  t.match(refusal(`${ENTRY}- sentence: Note: this\n`), /^4: it is not valid YAML/);
  t.match(refusal(`${ENTRY}- sentence: a\n  phrase: b\n  mean: c\n`), /^4: this entry has no `means`/);
  t.match(refusal(`${ENTRY}- sentence: a\n  phrase: b\n  means:\n`), /^6: `means` needs some words/);
  t.match(refusal(`${ENTRY}  accept: missing-case\n`), /^1: .* both/);
  t.match(refusal(`${ENTRY}  occurrence: second\n`), /^4: `occurrence`/);
  t.match(refusal(`${ENTRY}- just words\n`), /^4: this is not an entry/);
  t.match(refusal('\nsentence: a\n'), /^2: it is not a list/);
});
