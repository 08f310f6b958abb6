// HTML, AsciiDoc and reStructuredText, and what they share with the office formats.

import fc from 'fast-check';
import t from 'tap';
import { locate } from '../../src/documents/document.js';
import { readDocument } from '../../src/documents/read.js';
import { exactly } from '../exactly.js';
import { item, level, list, num, odtFile, wordFileWith } from './files.js';
import { passagesOf, sketch, sketchOf } from './sketch.js';

t.test("of Confluence's export, only the page is read", async (t) => {
  const section = (id, text) =>
    `<div class="pageSection group"><div><h2 id="${id}">More:</h2></div><p>${text}</p></div>`;
  const page = `<html><head><title>Shop</title><script>burn()</script></head><body>
    <div id="breadcrumb-section"><ol><li>Shop</li></ol></div><h1>Repairs</h1><div class="page-metadata">Created by a rider</div>
    <div id="main-content"><div class="toc-macro"><ul><li>Repairs</li></ul></div><p>Oil the&nbsp;chain.</p></div>
    ${section('attachments', 'chain.png')}${section('comments', 'Why?')}<div id="footer"><p>Document generated.</p></div>`;
  t.strictSame(await sketchOf(page, 'stdin'), [
    '# Repairs',
    'Oil the chain.',
    'note: a reviewer\'s comment is not read: "More: Why?"',
  ]);
});

t.test('HTML is read as a browser shows it', async (t) => {
  const page = `<style>.old { text-decoration: line-through } @media print { .new { display: none } }</style>
    <h1>Tea</h1><p>Pay <span class=old>cash</span><span class=new>now</span> at the caf&eacute;</x>.<p hidden>Run.
    <ol start=3 type=a><li><p>Boil it.<li value=5>Pour<br>it.</li><ol><li>Wait.</ol></ol><pre>make tea</pre>
    <iframe src="more.html"></iframe><footer>Printed today.</footer>`;
  t.strictSame(await sketchOf(page, 'a.HTM'), [
    ...['# Tea', 'Pay now at the café.', '[c] Boil it.', '[e] Pour it.', '  [1] Wait.', '(code)'],
    'note: struck text is not read: "cash"',
    'note: hidden text is not read: "Run."',
    'warning: an embedded object is not read: "more.html"',
  ]);
});

t.test('AsciiDoc', async (t) => {
  const text = `= Tea\nA. Writer\n:who: cook\n\n.Procedure\n[start=4]\n. The {who} waits if t <= 3.footnote:[Or 4.]\n+\n----\nmake tea\n----
. Pour it.\n\nWARNING: Stand back.\n\n////\nRun.\n////\n\ninclude::more.adoc[]\n\nifdef::iced[]\nAdd ice.\nendif::[]\n\n|===\n|Cup |Size\n|Lost cell\n|===\n`;
  t.strictSame(await sketchOf(text, 'a.adoc'), [
    ...[
      '# Tea',
      '## Procedure',
      '[4] The cook waits if t <= 3.',
      '  (code)',
      '[5] Pour it.',
      'Stand back.',
      '{}{}',
      '{Cup}{Size}',
    ],
    'warning: a footnote is not read: "Or 4."',
    'warning: an included file is not read: "more.adoc"',
    'note: text under a false condition is not read: "Add ice."',
    'warning: text in markup that is broken or unknown is not read: "Lost cell"',
  ]);
});

t.test('an AsciiDoc attribute may change, and a comment may stand in a sentence', async (t) => {
  const text =
    'Wait.\n\n:who: cook\n\nThe {who}\n// really?\nstirs it.\n\n:who: waiter\n\n. The {who} serves it.\n\n:who: guest\n\nThe {who} eats.';
  t.strictSame(await sketchOf(text, 'a.adoc'), [
    'Wait.',
    'The cook stirs it.',
    '[1] The waiter serves it.',
    'The guest eats.',
  ]);
});

t.test('an AsciiDoc listing that is never closed is reported', async (t) => {
  t.match(
    await sketchOf('. Boil it.\n\n----\nmake tea\n\nPour it.', 'a.adoc'),
    exactly(['[1] Boil it.', '(code)', /^warning: .*"make tea Pour it\."/]),
  );
});

t.test('reStructuredText', async (t) => {
  const text = `Tea\n===\n\n.. |who| replace:: the cook\n.. _a: x\n.. _a: y\n\n.. warning::\n  Stand back.\n\n4. Call |who| [1]_, and run::\n\n     make tea\n
5. If it is hot:\n     - Read :ref:\`the note <n>\`.\n\n.. house-rule:: Sit down.\n\n.. [1] Or not.\n\n+---+---+\n| x | lost\n+---+\n`;
  t.match(
    await sketchOf(text, 'a.rst'),
    exactly([
      ...[
        '# Tea',
        'Stand back.',
        '[4] Call the cook, and run:',
        '  (code)',
        '[5] If it is hot:',
        '  [-] Read the note.',
        'Sit down.',
        'x',
      ],
      /^warning: a footnote .*Or not/,
      /^warning: text in markup that is broken .*"lost"/,
    ]),
  );
});

t.test('a word points at itself, and not at its twin in an address or a comment', async (t) => {
  const texts = {
    'a.html': '<!-- form --><p>Sign <a href="/the/form">the\r\n&nbsp;form</a> now.',
    'a.adoc': ':who: the form\r\n\r\n// form\r\nSign https://x.org/the/form[the form] now.',
    'a.rst': '.. form\r\n\r\nSign `it <https://x.org/the/form>`_ and the\r\nform now.',
  };
  for (const [name, text] of Object.entries(texts)) {
    const [passage] = passagesOf((await readDocument(Buffer.from(text), name)).blocks);
    const start = passage.text.indexOf('form');
    t.strictSame(
      locate(passage, { start, end: start + 4 }),
      { start: text.lastIndexOf('form'), end: text.lastIndexOf('form') + 4 },
      name,
    );
  }
});

t.test('a random outline is read back from each format', async (t) => {
  const sentence = fc
    .array(fc.constantFrom('the', 'pot', 'kiln', 'R2', 'café', 'and'), { minLength: 1, maxLength: 5 })
    .map((words) => `Move the ${words.join(' ')} now.`);
  const outline = (depth) =>
    fc.array(
      fc.record({ text: sentence, items: depth ? fc.oneof(fc.constant([]), outline(depth - 1)) : fc.constant([]) }),
      { minLength: 1, maxLength: 3 },
    );
  const flat = (items, depth = 0) =>
    items.flatMap(({ text, items }, i) => [{ text, depth, number: i + 1 }, ...flat(items, depth + 1)]);
  const tagged = (items, outer, inner) =>
    items.length
      ? `<${outer}>${items.map((one) => `<${inner}><p>${one.text}</p>${tagged(one.items, outer, inner)}</${inner}>`).join('')}</${outer}>`
      : '';
  const levels = [0, 1, 2];
  const writers = {
    'a.html': (items) => tagged(items, 'ol', 'li'),
    'a.adoc': (items) =>
      flat(items)
        .map(({ text, depth, number }) => `${number === 1 ? '[arabic]\n' : ''}${'.'.repeat(depth + 1)} ${text}\n`)
        .join(''),
    'a.rst': (items) =>
      flat(items)
        .map(({ text, depth }) => `${'   '.repeat(depth)}#. ${text}\n\n`)
        .join(''),
    'a.docx': (items) =>
      wordFileWith(
        { lists: [list(0, ...levels.map((depth) => level(depth, 'decimal'))), num(1, 0)] },
        ...flat(items).map(({ text, depth }) => item(text, 1, depth)),
      ),
    'a.odt': (items) =>
      odtFile(
        tagged(items, 'list', 'list-item').replace('<list>', '<list style-name="L">'),
        `<list-style name="L">${levels.map((depth) => `<list-level-style-number level="${depth + 1}" num-format="1"/>`).join('')}</list-style>`,
      ),
  };
  const outlines = fc.sample(outline(2), { seed: 1, numRuns: 40 });
  for (const [name, write] of Object.entries(writers)) {
    const [found, expected] = [[], []];
    for (const items of outlines) {
      const { text, blocks, findings } = await readDocument(Buffer.from(await write(items)), name);
      found.push([sketch(blocks), passagesOf(blocks).map(({ span }) => text.slice(span.start, span.end)), findings]);
      const lines = flat(items);
      expected.push([
        lines.map((one) => `${'  '.repeat(one.depth)}[${one.number}] ${one.text}`),
        lines.map((one) => one.text),
        [],
      ]);
    }
    t.strictSame(found, expected, name);
  }
});

t.test('an AsciiDoc table that asks for countless cells is refused before they are made', async (t) => {
  const read = (text) => readDocument(Buffer.from(text), 'a.adoc');
  for (const cell of ['99999999999+|', '.99999999999+^|', '|Go. 99999999999*a|'])
    await t.rejects(read(`|===\n${cell}Stop.\n|===\n`), { message: /limit of 999 columns or rows/ });
  for (const columns of ['99999999999', '"1,99999999999*"'])
    await t.rejects(read(`[cols=${columns}]\n|===\n|Stop.\n|===\n`), { message: /limit of 999 columns or rows/ });
  await t.resolves(read('[cols="2000,3000"]\n|===\n2+|Pay 5000 euros.\n|===\n\nType 1000*| there.\n'));
});
