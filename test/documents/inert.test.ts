// What looks like markup in a document must reach every page and export as text.
import { parse } from 'parse5';
import { SaxesParser } from 'saxes';
import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { loadModel } from '../../src/assets/model.js';
import { compile } from '../../src/compiler/compile.js';
import { readDocument } from '../../src/documents/read.js';
import { open } from '../../src/index.js';
import { page as markupOf } from '../../src/views/page/page.js';
import { reportOf } from '../../src/views/report/report.js';
import { odtFile, paragraph, run, wordFile } from './files.js';

const HOSTILE = '</script><img src=x onerror=alert(1)>';
const escaped = HOSTILE.replaceAll('<', '&lt;');
const step = (label) => `The clerk signs the form. The clerk prints the label "${label}".`;

const FILES = {
  'a.html': `<h1>${escaped}</h1><p>${step(escaped)}<img src=x onerror=alert(1)><del>${escaped}</del><script>alert(1)</script>`,
  'a.adoc': `= ${HOSTILE}\n\n${step(HOSTILE)}footnote:[${HOSTILE}] pass:[<img src=x onerror=alert(1)>]`,
  'a.rst': `${step(HOSTILE)}\n\n.. raw:: html\n\n   ${HOSTILE}`,
  'a.odt': await odtFile(`<h>${escaped}</h><p>${step(escaped)}<note><p>${escaped}</p></note></p>`),
  'a.docx': await wordFile(paragraph(run(step(escaped)) + run(escaped, '<w:vanish/>'))),
};

const tagsIn = (node) => [node.tagName, ...(node.childNodes ?? []).flatMap(tagsIn)];

for (const [name, content] of Object.entries(FILES)) {
  t.test(name, async (t) => {
    const bytes = Buffer.from(content);
    const compilation = compile(await readDocument(bytes, name), {
      model: loadModel(),
      library: loadLibrary(),
      domains: [],
    });
    t.ok(
      compilation.result.findings.some(({ message }) => message.includes(HOSTILE)),
      'a finding quotes it',
    );
    const tags = tagsIn(parse(markupOf(reportOf(compilation, name, { name: 'a.answers.yaml', text: '' }))));
    t.strictSame(
      tags.filter((tag) => tag === 'img' || tag === 'script'),
      ['script', 'script'],
      'the data and the code',
    );
    const specification = await open(bytes, { name });
    const bpmn = await specification.export('bpmn');
    t.doesNotThrow(() => new SaxesParser().write(bpmn).close());
    t.notMatch(bpmn + (await specification.export('mermaid')), '<img');
  });
}
