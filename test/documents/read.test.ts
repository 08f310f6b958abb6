import t from 'tap';
import { readDocument } from '../../src/documents/read.js';
import { heading, item, odtFile, paragraph, pdfFile, run, table, wordFile, zipped } from './files.js';
import { passagesOf, sketch } from './sketch.js';

const read = async (content, name) => sketch((await readDocument(Buffer.from(content), name)).blocks);

const MANUAL = [
  '# Glaze firing',
  "The potter wipes each pot's foot and carries the pot to the kiln room. | The technician checks the inventory before loading starts.",
  '## Loading',
  'The technician does the following:',
  '[1] Brush the shelves.',
  '[2] If a shelf is cracked:',
  '  [a] Label it "damaged".',
  '  [b] Fetch a spare.',
  '[3] Close the door.',
  '## Cooling',
  '{Temperature}{Action}',
  '{above 200}{Keep the door shut}',
  '{below 200}{Open the vent}',
  '[-] Wear gloves.',
  '[-] Sign the log.',
];

const TEXT = `Glaze firing

The potter wipes each pot’s foot and carries the pot to the
kiln room.  The technician checks the inventory before
loading starts.

Loading

The technician does the following:
1. Brush the shelves.
2. If a shelf is cracked:
   a. Label it “damaged”.
   b. Fetch a spare.
3. Close the door.

Cooling

| Temperature | Action             |
| above 200   | Keep the door shut |
| below 200   | Open the vent      |

• Wear gloves.
• Sign the log.
`;

const MARKDOWN = `---
title: Firing
---
# Glaze firing

The potter wipes each pot's foot and carries the pot to the [kiln
room](rooms.md). The **technician** checks the inventory before loading starts.

## Loading
The technician does the following:

1. Brush the shelves.
1. If a shelf is cracked:
   a. Label it &quot;damaged&quot;.
   b. Fetch a spare.
1. Close the door.

## Cooling

Temperature | Action
--- | ---
above 200 | Keep the door *shut*
below 200 | Open the vent

- Wear gloves.
- Sign the log.
`;

const WORD = [
  heading('Glaze firing', 1),
  paragraph(
    run('The potter wipes each pot’s foot and carries the pot to the kiln room. The ') +
      run('fireman ', '<w:strike/>') +
      run('technician', '<w:b/>') +
      run(' checks the inventory before loading starts.'),
  ),
  heading('Loading', 2),
  paragraph('The technician does the following:'),
  item('Brush the shelves.'),
  item('If a shelf is cracked:'),
  item('Label it “damaged”.', 1, 1),
  item('Fetch a spare.', 1, 1),
  item('Close the door.'),
  heading('Cooling', 2),
  table(['Temperature', 'Action'], ['above 200', 'Keep the door shut'], ['below 200', 'Open the vent']),
  item('Wear gloves.', 2),
  item('Sign the log.', 2),
];

const furniture = (page) => [
  [72, 810, 'Studio handbook', 8],
  [290, 40, String(page), 8],
];
const PDF = [
  [
    ...furniture(1),
    [72, 760, 'Glaze firing', 18],
    [
      72,
      730,
      "The potter wipes each pot's foot and carries the pot to the kiln room. The technician checks the inven-",
    ],
    [72, 718, 'tory before loading starts.'],
    [72, 690, 'Loading', 14],
    [72, 666, 'The technician does the following:'],
    [80, 648, '1.'],
    [104, 648, 'Brush the shelves.'],
    [80, 636, '2.'],
    [104, 636, 'If a shelf is cracked:'],
    [104, 624, 'a. Label it "damaged".'],
  ],
  [
    ...furniture(2),
    [104, 760, 'b. Fetch a spare.'],
    [80, 748, '3. Close the door.'],
    [72, 720, 'Cooling', 14],
    [72, 696, 'Temperature'],
    [200, 696, 'Action'],
    [72, 680, 'above 200'],
    [200, 680, 'Keep the'],
    [200, 668, 'door shut'],
    [72, 652, 'below 200'],
    [200, 652, 'Open the vent'],
    [80, 630, '\x95 Wear gloves.'],
    [80, 618, '\x95 Sign the log.'],
  ],
];

t.test('one manual gives the same blocks in every format', async (t) => {
  const files = { 'a.txt': TEXT, 'A.MD': MARKDOWN, 'a.docx': await wordFile(...WORD), 'a.pdf': pdfFile(PDF) };
  for (const [name, content] of Object.entries(files)) {
    const { text, blocks } = await readDocument(Buffer.from(content), name);
    t.strictSame(sketch(blocks), MANUAL, name);
    const { span } = passagesOf(blocks).find((passage) => passage.text.startsWith('Fetch'));
    t.equal(text.slice(span.start, span.end), 'Fetch a spare.', `${name} keeps its places`);
  }
});

t.test('the way a file was saved makes no difference', async (t) => {
  const windows = { '’': '\x92', '“': '\x93', '”': '\x94', '•': '\x95' };
  for (const [name, text] of [
    ['a.txt', TEXT],
    ['a.md', MARKDOWN],
  ]) {
    const saved = {
      BOM: `\ufeff${text}`,
      CRLF: text.replaceAll('\n', '\r\n'),
      CR: text.replaceAll('\n', '\r'),
      'UTF-16LE': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'UTF-16BE': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(
        text.replace(/[’“”•]/g, (character) => windows[character]),
        'latin1',
      ),
      'trailing spaces': text.replaceAll('\n', ' \n'),
    };
    for (const [way, content] of Object.entries(saved))
      t.strictSame(await read(content, name), MANUAL, `${name}, ${way}`);
  }
});

t.test('a Word file without styles is read by its looks', async (t) => {
  const file = await wordFile(
    paragraph(run('Closing up', '<w:b/>')),
    paragraph('1) Count the till.'),
    paragraph(`${run('2) Lock up:')}<w:r><w:br/></w:r>${run('- the safe')}<w:r><w:br/></w:r>${run('- the door')}`),
  );
  t.strictSame(await read(file, 'a.docx'), [
    '## Closing up',
    '[1] Count the till.',
    '[2] Lock up:',
    '  [-] the safe',
    '  [-] the door',
  ]);
});

t.test('what cannot be read is refused with its cause', async (t) => {
  const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex');
  const keys = `/O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}>`;
  const locked = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 ${keys} >>`;
  const refusals = [
    ['a.txt', Buffer.from([0x89, 0x50, 0, 0, 1]), /binary file/],
    ['a.doc', compound, /old Word file/],
    ['a.docx', Buffer.concat([compound, Buffer.from('EncryptedPackage', 'utf16le')]), /encrypted Word file/],
    ['a.docx', (await wordFile(...WORD)).subarray(0, 300), /damaged/],
    ['a.docx', await wordFile(' '.repeat(51 * 2 ** 20)), /unpacks to more than the limit of 50 MB/],
    ['a.pdf', pdfFile([[]]), /no text layer/],
    ['a.pdf', pdfFile(PDF, locked), /encrypted PDF/],
    ['a.pdf', 'Not a PDF.', /damaged/],
    ['a.txt', 'a'.repeat(5 * 2 ** 20 + 1), /limit of 5 MB/],
    ['a.txt', Array.from({ length: 201 }, (_, i) => `${' '.repeat(2 * i)}- Go on.\n`).join(''), /limit of 200 levels/],
    ['a.md', `${'> '.repeat(201)}Go on.`, /limit of 200 levels/],
    ['a.md', `${'['.repeat(300)}Go on.`, /limit of 200 levels/],
    ['a.md', '*_'.repeat(5000), /limit of 200 levels/],
    ['a.md', 'a_ b* '.repeat(5000), /limit of 400 unpaired marks/],
    ['a.html', '<ul><li>'.repeat(201), /limit of 200 levels/],
    ['a.adoc', `${'*'.repeat(201)} Go on.`, /limit of 200 levels/],
    ['a.adoc', Array.from({ length: 201 }, (_, i) => `${'='.repeat(4 + i)}\n`).join(''), /limit of 200 levels/],
    ['a.rst', `${'- '.repeat(201)}Go on.`, /limit of 200 levels/],
    ['a.docx', await wordFile('<w:tbl><w:tr><w:tc>'.repeat(250)), /limit of 200 levels/],
    ['a.docx', await wordFile(paragraph('a'.repeat(5 * 2 ** 20 + 1))), /limit of 5 MB/],
    ['a.docx', await wordFile('<w:p w:rsidR="1"/>'.repeat(150_001)), /limit of 150,000 paragraphs/],
    ['a.docx', await wordFile('<w:p>'), /part word.document.xml cannot be read/],
    ['a.odt', await odtFile('<list><list-item>'.repeat(250)), /limit of 200 levels/],
    ['a.odt', await zipped({ 'content.xml': '<a><body><spreadsheet/></body></a>' }), /not a text document/],
    [
      'a.odt',
      await zipped({ 'content.xml': 'x', 'META-INF/manifest.xml': '<a><encryption-data/></a>' }),
      /encrypted ODT/,
    ],
    ['a.doc', 'MIME-Version: 1.0\nContent-Type: multipart/related;\n', /web archive/],
    ['a.txt', 'Der Bäcker wiegt das Mehl. Danach heizt er den Ofen vor.', /not English: it looks like German/],
    ['a.md', '1. Ouvrez la vanne.\n2. Videz le réservoir avec `the tool`.', /French/],
    ['a.html', '<p>De bakker weegt het meel in de keuken.', /Dutch/],
    ['a.txt', '打开阀门，然后排空水箱。', /Chinese/],
  ];
  for (const [name, content, message] of refusals) {
    await t.rejects(read(content, name), { name: 'InputError', message }, `${name}: ${message.source}`);
  }
});

t.test('terse English, and English that quotes another language, is not refused', async (t) => {
  for (const text of [
    'Calibrate pipette. Label vials. Centrifuge samples. Decant supernatant.',
    'Restart nginx. Flush DNS cache. Verify TLS certificate.',
    'The clerk stamps the form "Vertraulich, nur für den Dienstgebrauch" and files it.',
  ])
    await t.resolves(read(text, 'a.txt'), text);
});

t.test('200 levels are not too many', async (t) => {
  t.equal((await read('<ul><li>Go on.'.repeat(200), 'a.html')).length, 200);
  t.equal(
    (
      await read(
        await odtFile(`${'<list><list-item><p>Go on.</p>'.repeat(200)}${'</list-item></list>'.repeat(200)}`),
        'a.odt',
      )
    ).length,
    200,
  );
});
