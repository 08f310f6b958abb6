import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { workplace } from '../../cli/command.js';
import { flowFaults, labelFaults } from '../labels.js';

const ODD = {
  'wide.txt': `If the ${'very '.repeat(12)}old ${'x'.repeat(70)} is wet, the clerk dries it. Otherwise, she files it.`,
  // Long enough to be laid out in stretches.
  'long.txt': 'The clerk reads the form. If the form is torn, the clerk copies the form. '.repeat(20),
};

const REQUIREMENTS = Array.from({ length: 11 }, (_, i) => `R3.${i + 1}`);

export async function flow(t, { page, open, press, texts }) {
  const pump = REQUIREMENTS.map((id) => `- ${id} The controller shall log the reading.\n`).join('');
  const { run, path } = workplace(t, { ...ODD, 'pump.md': pump });
  const manuals = readdirSync('informal-specs').filter((name) => /\.(md|txt)$/.test(name));
  const documents = [...manuals.map((name) => resolve('informal-specs', name)), ...Object.keys(ODD), 'pump.md'];
  for (const document of documents) await run('compile', document);

  for (const name of [...manuals, ...Object.keys(ODD)]) {
    await open(path(`out/${name.replace(/\.\w+$/, '.html')}`));
    const { labels, faults } = await flowFaults(page, Number.POSITIVE_INFINITY);
    t.same([labels > 4, faults], [true, []], `no label of ${name} is cut off or overlaps another`);
  }
  await page.addStyleTag({ content: '.caption { font-size: 20px }' });
  t.match((await labelFaults(page)).join(), /cut off/, 'a label that outgrows its box would be seen');
  await page.addStyleTag({ content: 'foreignObject { y: 20px }' });
  t.match((await labelFaults(page)).join(), /overlaps/, 'so would one that lies on another');

  await open(path('out/pump.html'));
  await press('Flow');
  t.same(await texts('.toolbar option'), REQUIREMENTS, 'each requirement has its own name in the menu');
}
