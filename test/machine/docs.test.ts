// Each example of docs/running.md gets the verdicts that its comments give.
import { readFileSync } from 'node:fs';
import t from 'tap';
import { open } from '../../src/index.js';

const examples = [...readFileSync('docs/running.md', 'utf8').matchAll(/^```pspec\n(.*?)^```/gms)];
t.ok(examples.length > 0, 'the page has examples');

for (const [, text] of examples) {
  const promised = [...text.matchAll(/^\w+ (\w+):.*# (\w+)$/gm)].map(([, name, verdict]) => [name, verdict]);
  t.test(promised[0][0], async (t) => {
    const { verdicts } = await (await open(text, { name: 'example.pspec' })).check();
    for (const [name, verdict] of promised) t.equal(verdicts.find((one) => one.name === name).verdict, verdict, name);
  });
}
