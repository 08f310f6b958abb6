import t from 'tap';
import { exactly } from '../exactly.js';
import { pdfFile } from './files.js';
import { sketchOf } from './sketch.js';

const read = (...pages) => sketchOf(pdfFile(pages), 'a.pdf');
const column = (x, y, ...lines) => lines.map((text, i) => [x, y - 12 * i, text]);
const STEPS = column(72, 400, '1. Oil the chain.', '2. Pump the tyre.');
const READ = ['[1] Oil the chain.', '[2] Pump the tyre.'];
const SCAN = 'q 595 0 0 842 0 0 cm /I Do Q';
const STAMP = [400, 300, 'Received by the archive'];

t.test('text is read whichever way it runs, and a watermark is noted', async (t) => {
  for (const turn of ['0 1 -1 0 595 0', '-1 0 0 -1 595 842', '0 -1 1 0 0 842'])
    t.strictSame(await read([`${turn} cm`, ...STEPS]), READ, turn);
  t.match(
    await read([...STEPS, '.7 .7 -.7 .7 300 0 cm', [90, 200, 'DRAFT', 40]]),
    exactly([...READ, /^note: .* watermark is not read: "DRAFT"$/]),
  );
});

t.test('words with a line through them are left out, and underlined ones are not', async (t) => {
  const steps = column(72, 400, '1. Oil the chain. Ring the bell.', '2. Pump the tyre.');
  t.strictSame(await read([...steps, '145 403 m 207 403 l S', '72 386.5 m 150 386.5 l S']), [
    ...READ,
    'note: struck text is not read: "Ring the bell."',
  ]);
});

t.test('a scanned page is named, and a scan is refused though it has a stamp', async (t) => {
  t.match(
    await read(STEPS, [SCAN], [STAMP, SCAN], []),
    exactly([...READ, /^warning: pages 2, 3 and 4 of the PDF have no text/]),
  );
  await t.rejects(read([STAMP, SCAN]), /probably a scan/);
  const recognised = column(72, 400, ...Array(8).fill('The rider oils the chain.'));
  t.equal((await read([SCAN, ...recognised])).join().match(/oils/g).length, 8, 'a scan with a text layer is read');
});

t.test('a font may need a character map', async (t) => {
  const codes = Buffer.from('Oil the chain.', 'utf16le').swap16().toString('hex');
  t.strictSame(await read([`BT /J 10 Tf 72 400 Td <${codes}> Tj ET`]), ['Oil the chain.']);
});

t.test('words are joined over lines and columns, and compounds keep their hyphens', async (t) => {
  const left = column(72, 700, '1. The rider sends the in-', 'voice to the third-', 'party mechanic and the repre-');
  t.strictSame(await read([...left, ...column(320, 700, 'sentative.', '2. The rider pays.')]), [
    '[1] The rider sends the invoice to the third-party mechanic and the representative.',
    '[2] The rider pays.',
  ]);
});

t.test('headers and footers go, even from a single page, and a doubtful one is noted', async (t) => {
  t.strictSame(
    await read([[72, 800, 'Shop handbook, issue 3'], ...STEPS, [72, 40, 'Destroy this copy. Page 1']]),
    READ,
  );
  t.match(
    await read([...STEPS, [72, 40, 'Destroy this copy.']]),
    exactly([...READ, /^note: .*"Destroy this copy\."$/]),
  );
  const page = (last) => column(72, 780, 'Wash your hands.', last);
  t.equal((await read(page('Oil it.'), page('Ride it.'))).join().match(/Wash/g).length, 2, 'a step may come again');
});

t.test('a table goes on over a page', async (t) => {
  const row = (y, ...cells) => cells.flatMap((text, x) => (text ? [[72 + 90 * x, y, text]] : []));
  const header = row(700, 'Step', 'Who', 'Action');
  const pages = [
    [...header, ...row(680, '1', 'Rider', 'Oil the chain.'), ...row(660, '2', 'Rider', 'Pump the tyre.')],
    [...header, ...row(680, '3', 'Mechanic', 'Sign the card.'), [72, 640, 'The rider leaves.']],
  ];
  t.strictSame(await read(...pages), [
    ...[
      '{Step}{Who}{Action}',
      '{1}{Rider}{Oil the chain.}',
      '{2}{Rider}{Pump the tyre.}',
      '{3}{Mechanic}{Sign the card.}',
    ],
    'The rider leaves.',
  ]);
});

t.test('a wrapped heading is one, and a line in a typewriter face is code', async (t) => {
  const title = [
    [72, 700, 'How the shop looks after the bicycles that', 20],
    [72, 676, 'Riders Bring', 20],
  ];
  const body = column(
    72,
    640,
    'The rider oils the chain and the pedals and the brake levers of the bicycle.',
    'The rider rests.',
    'The rider types this:',
  );
  t.strictSame(await read([...title, ...body, 'BT /C 10 Tf 72 600 Td (pump tyre now) Tj ET']), [
    '# How the shop looks after the bicycles that Riders Bring',
    'The rider oils the chain and the pedals and the brake levers of the bicycle. | The rider rests. | The rider types this:',
    '(code)',
  ]);
});

t.test('a line that lies left of the margin is read', async (t) => {
  const page = `BT /F 18 Tf 72 760 Td (Kiln) Tj /F 10 Tf 0 -30 Td (1. Open the ven-)-12 Td (tilator.) Tj -12 -30 Td (Step) Tj 90 0 Td (Action) Tj
-90 -16 Td (1) Tj 90 0 Td (Wait.) Tj -90 -16 Td (2) Tj 90 0 Td (Go.) Tj ET 72 660 200 re f q 0 1 -1 595 0 cm BT 9 9 Td (Page 1) Tj ET Q`;
  t.match(JSON.stringify(await read([page], [page.replace('ven-)-12', 'ven-) Tj 12 -12')])), 'Wait.');
});
