// The readers of documents. Besides not crashing, each must give tables of one width and places inside its text.
import { readFileSync } from 'node:fs';
import JSZip from 'jszip';
import { readDocument } from '../../src/documents/read.js';
import { pdfFile, zipped } from '../documents/files.js';
import { passagesOf } from '../documents/sketch.js';

const saved = (name) => readFileSync(`test/documents/saved/${name}`);

async function read(content, name) {
  const { text, blocks, findings = [] } = await readDocument(Buffer.from(content), name);
  for (const { span } of [...passagesOf(blocks), ...findings])
    if (!(span.start >= 0 && span.start <= span.end && span.end <= text.length))
      throw new Error('a place is outside the text');
  if (blocks.some(({ rows }) => rows?.some((row) => row.length !== rows[0].length)))
    throw new Error('a table is ragged');
}

const markup = (ending, ...seeds) => [(text) => read(text, `a.${ending}`), [String(saved(`kiln.${ending}`)), ...seeds]];

const VALUE = /(?<=="|>)[^"<>]+(?=["<])/g;

/** Damaged XML is only refused, so the damage is done to the values and words, which then land in other places. */
async function office(name, ...names) {
  const zip = await JSZip.loadAsync(saved(name));
  const texts = await Promise.all(names.map((part) => zip.file(part).async('string')));
  const parts = texts.map((xml) => xml.replace(/<\?.*?\?>| xmlns:\w+="[^"]*"/g, ''));
  const damaged = async (values) => {
    const next = values
      .replace(/["<>&\0]/g, '')
      .split(';')
      .values();
    return read(
      await zipped(
        Object.fromEntries(parts.map((xml, i) => [names[i], xml.replace(VALUE, (old) => next.next().value ?? old)])),
      ),
      name,
    );
  };
  return [damaged, [parts.flatMap((xml) => xml.match(VALUE)).join(';')]];
}

const PAGE = `BT /F 18 Tf 72 760 Td (Kiln) Tj /F 10 Tf 0 -30 Td (1. Open the ven-) Tj 12 -12 Td (tilator.) Tj -12 -30 Td (Step) Tj 90 0 Td (Action) Tj
-90 -16 Td (1) Tj 90 0 Td (Wait.) Tj -90 -16 Td (2) Tj 90 0 Td (Go.) Tj ET 72 660 200 1 re f q 0 1 -1 0 595 0 cm BT 9 9 Td (Page 1) Tj ET Q q 99 0 0 99 0 0 cm /I Do Q`;

export const DOCUMENTS = {
  text: markup('txt', 'Who    Action\nCook   Stir it.\n\n| a | b |\n| c |\n\nSTOP THE PUMP\n1 Go.\n2 Stop.'),
  markdown: markup('md', 'Pay ~~cash~~ <del>x</del>\n\n<table><tr><td rowspan=2>a<td>b<tr><td>c</table>'),
  html: markup('html', String(saved('printed.html'))),
  asciidoc: markup(
    'adoc',
    '= A\n\n.T\n[start=3]\n. a footnote:[b] <<c>>\n+\n----\nd\n----\ne:: f\n\n|===\n2+|g\na|* h\n|i\n|===\n\n++++\n<p>j\n++++',
  ),
  rst: markup(
    'rst',
    '.. |a| replace:: b\n\n.. note::\n  |a| [1]_ `c <d>`_\n\n.. csv-table:: T\n   :header: "e", "f"\n\n   g, h\n\n:i: j\n\nk\n  l::\n\n    m\n\n== ==\nn  o\n== ==',
  ),
  word: await office('dyeing.docx', 'word/numbering.xml', 'word/document.xml'),
  odt: await office('dyeing.odt', 'content.xml'),
  pdf: [(page) => read(pdfFile([[page], [PAGE]]), 'a.pdf'), [PAGE]],
};
