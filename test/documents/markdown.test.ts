import t from 'tap';
import { locate } from '../../src/documents/document.js';
import { readMarkdown } from '../../src/documents/markdown/read.js';
import { passagesOf, sketch } from './sketch.js';

const reads = (t, text, ...expected) =>
  t.strictSame(sketch(readMarkdown(text).blocks), expected, JSON.stringify(text.slice(0, 50)));

t.test('markup is not English', async (t) => {
  reads(t, '* **R1.2** **While** it runs, it **shall** log.', '[-] <R1.2> While it runs, it shall log.');
  reads(
    t,
    'Fill in [the form]({% link "a b" %}) and [the slip][1].[^a]\n\n[1]: http://x.org',
    'Fill in the form and the slip.',
  );
  reads(t, 'Sign <!-- Really? -->it ![a pen](p.png) <b>now</b>.\n\n{% include "x"\n  y: z %}', 'Sign it now.');
  reads(t, 'Pay ~~cash~~ by card.\n\n```\nBurn it.\n```\n\n    rm -rf x', 'Pay by card.', '(code)', '(code)');
  reads(t, '> [!NOTE]\n> Wash the\n> cup.\n\n!!! tip "Hot"\n    Dry it.', 'Wash the cup.', 'Dry it.');
});

t.test('code, variables and placeholders are literals', async (t) => {
  const [{ text, literals }] = passagesOf(
    readMarkdown('Run `make. It` on <host> as <code>root</code> for {{ user }}.').blocks,
  );
  t.strictSame(
    literals.map(({ start, end }) => text.slice(start, end)),
    ['make. It', '<host>', 'root', '{{user}}'],
  );
});

t.test('places are exact through markup', async (t) => {
  const source = '> Send *the\n> R&amp;D \\*form* now.';
  const [passage] = passagesOf(readMarkdown(source).blocks);
  const { start, end } = locate(passage, { start: 9, end: 18 });
  t.strictSame([passage.text.slice(9, 18), source.slice(start, end)], ['R&D *form', 'R&amp;D \\*form']);
});

t.test('structure that the parser does not know', async (t) => {
  reads(
    t,
    '## Cases\n\n**Extensions:**\n* 2a. It is void.\n  * 2a1. Say so.',
    '## Cases',
    '### Extensions',
    '[2a] It is void.',
    '  [2a1] Say so.',
  );
  reads(t, '## Step 2: Pay\n\n**Never pay twice.**', '## <2> Pay', 'Never pay twice.');
  reads(t, '1. Wash.\n  - Soak.\n2. Dry.', '[1] Wash.', '  [-] Soak.', '[2] Dry.');
  reads(t, 'Given a cart\nWhen it is paid\nThen it ships', 'Given a cart | When it is paid | Then it ships');
  reads(t, 'Returns\n\n    The clerk signs.', '# Returns', 'The clerk signs.');
  reads(
    t,
    '<h2>Tea</h2>\n<ol><li>Boil it.<ul><li>Wait.</li></ul></li><li>Pour.</li></ol>\n<table><tr><th>A</th><td><p>B</p></td></tr></table>',
    ...['## Tea', '[1] Boil it.', '  [-] Wait.', '[2] Pour.', '{}{}', '{A}{B}'],
  );
});

t.test('a long list, table or block of code is whole, though it is parsed in chunks', async (t) => {
  const numbers = Array.from({ length: 900 }, (_, i) => i + 1);
  const list = numbers.map((n) => `1. Turn screw ${n}.\n`).join('');
  const rows = numbers.map((n) => `| screw ${n} | tight |\n`).join('');
  const { blocks } = readMarkdown(`${list}\n| Part | State |\n|-|-|\n${rows}\n\`\`\`\n${list}\`\`\``);
  t.strictSame(
    blocks.map(({ kind }) => kind),
    ['list', 'table', 'code'],
  );
  t.strictSame(sketch(blocks), [
    ...numbers.map((n) => `[${n}] Turn screw ${n}.`),
    '{Part}{State}',
    ...numbers.map((n) => `{screw ${n}}{tight}`),
    '(code)',
  ]);
});

t.test('struck text is reported', async (t) => {
  const { blocks, findings } = readMarkdown('Pay ~~cash~~ <del>*now*</del> by card.');
  t.strictSame(
    [sketch(blocks), findings.map(({ message }) => message)],
    [['Pay by card.'], ['struck text is not read: "cash"', 'struck text is not read: "now"']],
  );
});
