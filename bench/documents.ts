// How soon the built reader is done with files that are too large or too deep: npx tsx bench/documents.ts [WORD]
// Each is read in a process of its own. The time is that of the processor, so other work on the machine does not count.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import JSZip from 'jszip';

const DEEP = 20_000;

const zipped = (name: string, xml: string): Promise<Buffer> =>
  new JSZip().file(name, xml).generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
const word = (body: string) =>
  zipped('word/document.xml', `<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>`);
const odt = (body: string) =>
  zipped('content.xml', `<document-content><body><text>${body}</text></body></document-content>`);
const nested = (open: string, inner: string, close: string): string => open.repeat(DEEP) + inner + close.repeat(DEEP);
const lines = (count: number, line: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');
const STEP =
  '<w:p><w:pPr><w:jc w:val="left"/></w:pPr><w:r><w:rPr><w:b w:val="0"/></w:rPr><w:t>The clerk signs the form.</w:t></w:r></w:p>';
const run = (text: string, properties = ''): string =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

const FILES: Record<string, () => string | Promise<Buffer>> = {
  'past-the-limit.docx': () => word(STEP.repeat(380_000)),
  'just-past-the-limit.docx': () => word(STEP.repeat(200_000)),
  'table-past-the-limit.docx': () => word(`<w:tbl>${`<w:tr><w:tc>${STEP}</w:tc></w:tr>`.repeat(190_000)}</w:tbl>`),
  'empty-paragraphs.docx': () => word('<w:p/>'.repeat(8_000_000)),
  'empty-with-ids.docx': () => word('<w:p w:rsidR="00A1"/>'.repeat(2_400_000)),
  'padded-cells.docx': () =>
    word(
      `<w:tbl><w:tr><w:tc>${STEP.repeat(2)}</w:tc></w:tr>${`<w:tr><w:tc>${run('Go.')}</w:tc></w:tr>`.repeat(400_000)}</w:tbl>`,
    ),
  'indented.docx': () => word(run('Sign it.', '<w:ind w:left="2880"/>').repeat(480_000)),
  'few-but-indented.docx': () => word(run('The clerk signs the form.', '<w:ind w:left="2880"/>').repeat(149_000)),
  'headings.docx': () => word(run('Sign the form', '<w:outlineLvl w:val="0"/>').repeat(330_000)),
  'tabs.docx': () => word(`<w:p><w:r><w:t>Go.</w:t>${'<w:tab/>'.repeat(6_000_000)}</w:r></w:p>`),
  'spaces.odt': () => odt('<p>Go<s c="100"/>on.</p>'.repeat(700_000)),
  'tables.docx': () => word(nested('<w:tbl><w:tr><w:tc>', STEP, '</w:tc></w:tr></w:tbl>')),
  'lists.odt': () => odt(nested('<list><list-item>', '<p>Go.</p>', '</list-item></list>')),
  'divisions.html': () => nested('<div>', 'Go.', '</div>'),
  'lists.html': () => nested('<ul><li>', 'Go.', ''),
  'bold.html': () => nested('<b><i>', 'Go.', ''),
  'lists.adoc': () => lines(2000, (i) => `${'*'.repeat(i + 1)} Go.`),
  'blocks.adoc': () => lines(2000, (i) => '='.repeat(i + 4)),
  'marks.adoc': () => '*a _b '.repeat(200_000),
  'brackets.adoc': () => 'footnote:[a '.repeat(100_000),
  'lists.rst': () => `${'- '.repeat(DEEP)}Go.`,
  'quotes.rst': () => lines(2000, (i) => `${' '.repeat(i)}Go.\n`),
  'marks.rst': () => '*a `b '.repeat(200_000),
  'quotes.md': () => `${'>'.repeat(1_000_000)} Go.`,
  'lists.md': () => `${'- '.repeat(500_000)}Go.`,
  'indents.md': () => lines(2000, (i) => `${'  '.repeat(i)}- Go.`),
  'brackets.md': () => `${'['.repeat(500_000)}a${']'.repeat(500_000)}`,
  'closers.md': () => 'a]'.repeat(500_000),
  'links.md': () => '[a]('.repeat(250_000),
  'pictures.md': () => '![[]()'.repeat(150_000),
  'emphasis.md': () => '*a **a '.repeat(150_000),
  'stars.md': () => `${'*'.repeat(500_000)}a${'*'.repeat(500_000)}`,
  'unopened.md': () => 'a_ b* '.repeat(150_000),
  'mixed.md': () => '*_'.repeat(500_000),
  'ticks.md': () => lines(1400, (i) => `a${'`'.repeat(i)}`),
  'tags.md': () => '<div>'.repeat(200_000),
  'angles.md': () => 'a <a '.repeat(200_000),
  'comments.md': () => '<!-- {% '.repeat(120_000),
  'columns.md': () => `${'|a'.repeat(3000)}|\n${'|-'.repeat(3000)}|\n${'|b\n'.repeat(3000)}`,
};

const READ = `
  import { readFileSync } from 'node:fs';
  import { readDocument } from './dist/documents/read.js';
  const outcome = await readDocument(readFileSync(process.argv[1]), process.argv[1]).then(() => 'read', (error) => error.message);
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.log(((userCPUTime + systemCPUTime) / 1e6).toFixed(1), 's', Math.round(maxRSS / 1024), 'MB', outcome);`;

const folder = mkdtempSync(join(tmpdir(), 'plainspec-'));
for (const [name, make] of Object.entries(FILES).filter(([name]) => name.includes(process.argv[2] ?? ''))) {
  const path = join(folder, name);
  writeFileSync(path, await make());
  try {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', READ, path], { timeout: 60_000 });
    console.log(name.padEnd(26), String(printed).trim());
  } catch {
    console.log(name.padEnd(26), 'gave no answer within a minute');
    process.exitCode = 1;
  }
}
rmSync(folder, { recursive: true });
