import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { loadModel } from '../../src/assets/model.js';
import { compile } from '../../src/compiler/compile.js';
import { readDocument } from '../../src/documents/read.js';
import { SentenceMemory } from '../../src/editor/memory.js';
import { findingsAfter } from '../../src/editor/nearby.js';
import { grammarOf } from '../../src/english/layout/sentences.js';
import { BROKEN, compiled, FORCED, OPEN } from '../compiler/compiled.js';

t.test('a remembered sentence reads as a fresh one, wherever it has moved', async (t) => {
  const read = new SentenceMemory().readerFor([]);
  for (const name of readdirSync('informal-specs').slice(0, 6)) {
    const text = readFileSync(`informal-specs/${name}`, 'utf8');
    await compiled(text, { read });
    const moved = `The porter waves.\n\n${text.replace(' the ', ' **the**\n')}`;
    t.equal(
      JSON.stringify((await compiled(moved, { read })).result),
      JSON.stringify((await compiled(moved)).result),
      name,
    );
  }
});

t.test('only the sentence that was edited is parsed and framed again', async (t) => {
  const remembering = new SentenceMemory().readerFor([]);
  const work = [];
  const read = (document, knowledge) => {
    const grammar = grammarOf(knowledge);
    return remembering(document, knowledge, {
      ...grammar,
      treeOf: (passage) => work.push(passage.text) && grammar.treeOf(passage),
      framesOf: (tree, expectsOrder) => work.push(tree.words[2].text) && grammar.framesOf(tree, expectsOrder),
    });
  };
  await compiled(FORCED, { read });
  work.length = 0;
  await compiled(FORCED.replace('shreds', 'countersigns'), { read });
  t.same(work, ['The clerk countersigns the form.', 'countersigns']);
});

t.test('where sections do not bear on each other, the findings near an edit are those of the whole', async (t) => {
  const knowledge = { model: loadModel(), library: loadLibrary(), domains: [] };
  const findingsOf = (document) => compile(document, knowledge).result.findings;
  const body = fc.constantFrom(OPEN, BROKEN, FORCED, `1. The clerk prints a receipt.\n2. ${BROKEN}`);
  const [forms, receipts] = [
    ['form', 'permit', 'letter'],
    ['receipt', 'ticket', 'invoice'],
  ];
  const section = (one, i) => `# Desk ${i}\n\n${one.replaceAll('form', forms[i]).replaceAll('receipt', receipts[i])}\n`;
  const documentOf = (bodies) => readDocument(Buffer.from(bodies.map(section).join('\n')), 'a.md');
  await fc.assert(
    fc.asyncProperty(fc.tuple(body, body, body), fc.nat(2), body, async (bodies, at, other) => {
      const [before, after] = [await documentOf(bodies), await documentOf(bodies.with(at, other))];
      const found = findingsAfter({ document: before, findings: findingsOf(before) }, after, findingsOf);
      const places = (findings) => findings.map(({ code, severity, span }) => [code, severity, span]).sort();
      return JSON.stringify(places(found)) === JSON.stringify(places(findingsOf(after)));
    }),
    { seed: 1, numRuns: 25 },
  );
  t.pass('for 25 edits');
});
