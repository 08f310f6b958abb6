// Holds the numbers of random Word lists against LibreOffice, which must be installed: npx tsx bench/numbering.ts [FILES]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import JSZip from 'jszip';
import { readDocument } from '../src/documents/read.js';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const set = (name: string, value: string | number): string => `<w:${name} w:val="${value}"/>`;
const part = (name: string, content: string): string =>
  `<w:${name} xmlns:w="${SCHEMAS}/wordprocessingml/2006/main">${content}</w:${name}>`;
const related = (type: string, target: string): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="r1" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;
const TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`;

const level = fc.record({
  format: fc.constantFrom('decimal', 'lowerLetter', 'upperRoman'),
  start: fc.integer({ min: 1, max: 5 }),
  showsParent: fc.boolean(),
});
const lists = fc.array(fc.array(level, { minLength: 3, maxLength: 3 }), { minLength: 2, maxLength: 2 });
/** Nums 1 and 2 are the two lists, 3 goes on from the first, and 4 starts it again. */
const items = fc.array(fc.record({ num: fc.constantFrom(1, 1, 1, 2, 3, 4), depth: fc.constantFrom(0, 0, 1, 2) }), {
  minLength: 25,
  maxLength: 25,
});
const samples = fc.sample(fc.record({ lists, items }), { seed: 1, numRuns: Number(process.argv[2] ?? 40) });

function wordFile({ lists, items }: (typeof samples)[number]): Promise<Buffer> {
  const definitions = lists.map((levels, id) => {
    const written = levels.map(({ format, start, showsParent }, i) => {
      const template = `${showsParent && i > 0 ? `%${i}.` : ''}%${i + 1})`;
      return `<w:lvl w:ilvl="${i}">${set('start', start)}${set('numFmt', format)}${set('lvlText', template)}</w:lvl>`;
    });
    return `<w:abstractNum w:abstractNumId="${id}">${written.join('')}</w:abstractNum>`;
  });
  const restart = `<w:lvlOverride w:ilvl="0">${set('startOverride', 1)}</w:lvlOverride>`;
  const nums = [0, 1, 0, 0].map(
    (id, i) => `<w:num w:numId="${i + 1}">${set('abstractNumId', id)}${i === 3 ? restart : ''}</w:num>`,
  );
  const body = items.map(
    ({ num, depth }) =>
      `<w:p><w:pPr><w:numPr>${set('ilvl', depth)}${set('numId', num)}</w:numPr></w:pPr><w:r><w:t>Open the valve.</w:t></w:r></w:p>`,
  );
  return new JSZip()
    .file('[Content_Types].xml', TYPES)
    .file('_rels/.rels', related('officeDocument', 'word/document.xml'))
    .file('word/_rels/document.xml.rels', related('numbering', 'numbering.xml'))
    .file('word/numbering.xml', part('numbering', [...definitions, ...nums].join('')))
    .file('word/document.xml', part('document', `<w:body>${body.join('')}</w:body>`))
    .generateAsync({ type: 'nodebuffer' });
}

const labelsIn = (text: string): string[] => text.match(/[\w.]+\)/g) ?? [];

const cwd = mkdtempSync(join(tmpdir(), 'plainspec-'));
const files = await Promise.all(samples.map(wordFile));
for (const [i, file] of files.entries()) writeFileSync(join(cwd, `${i}.docx`), file);
const names = files.map((_, i) => `${i}.docx`);
execFileSync('soffice', [`-env:UserInstallation=file://${cwd}/office`, '--headless', '--convert-to', 'txt', ...names], {
  cwd,
  stdio: 'ignore',
});
let [agreed, total] = [0, 0];
for (const [i, file] of files.entries()) {
  const [ours, theirs] = [
    labelsIn((await readDocument(file, 'a.docx')).text),
    labelsIn(readFileSync(join(cwd, `${i}.txt`), 'utf8')),
  ];
  const at = theirs.findIndex((label, j) => label !== ours[j]);
  if (at >= 0)
    console.log(
      `file ${i}, item ${at}: ${ours[at]} against ${theirs[at]}, after`,
      JSON.stringify(samples[i]?.items.slice(0, at + 1).map(Object.values)),
    );
  agreed += theirs.filter((label, j) => label === ours[j]).length;
  total += ours.length;
}
console.log(`${agreed} of ${total} numbers agree`);
rmSync(cwd, { recursive: true });
