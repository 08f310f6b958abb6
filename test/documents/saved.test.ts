// Files as LibreOffice and Chromium save them; see scripts/save-documents.sh.

import { readFileSync } from 'node:fs';
import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { loadModel } from '../../src/assets/model.js';
import { compile } from '../../src/compiler/compile.js';
import { readDocument } from '../../src/documents/read.js';
import { exactly } from '../exactly.js';
import { sketchOf } from './sketch.js';

const saved = (name) => readFileSync(`test/documents/saved/${name}`);

async function outcome(name, content = saved(name)) {
  const knowledge = { model: loadModel(), library: loadLibrary(), domains: [] };
  const { result, specification } = compile(await readDocument(Buffer.from(content), name), knowledge);
  const words = ({ start, end }) => result.text.slice(start, end);
  return {
    // Comments quote the file, markup and all.
    program: specification.replace(/^\s*#.*\n/gm, ''),
    verbs: result.steps.map(({ verb }) => words(verb)),
    findings: result.findings.map(({ code, severity, message, span }) => [severity, code, message, words(span)]),
  };
}

t.test('one procedure gives the same program and the same finding from each format', async (t) => {
  const expected = await outcome('kiln.md');
  t.strictSame(expected.verbs.join(' '), 'glazes labels replaces loads prints checks writes shreds sends Open Send');
  t.match(
    expected.findings.filter(([severity]) => severity === 'error'),
    exactly([['error', 'constraint-violated', /sent after it was shredded/, /^sends$/]]),
  );
  const others = ['.txt', '.html', '.adoc', '.rst', '.docx', '.odt', '.pdf', '-untagged.pdf', '-writer.pdf'];
  for (const ending of others) t.strictSame(await outcome(`kiln${ending}`), expected, `kiln${ending}`);
});

t.test('a list in a cell stays under its condition', async (t) => {
  const steps = 'If the soup is cold:<ul><li>Heat the soup.<li>Stir the soup.</ul><p>Serve the soup.';
  const { program } = await outcome('a.html', `<table><tr><th>Who<th>Action<tr><td>Cook<td>${steps}</table>`);
  t.match(program, /then\s+heat\(cook, soup\)\s+stir\(cook, soup\)\s+end\s+serve\(cook, soup\)/);
});

t.test('the way that markup was saved makes no difference', async (t) => {
  for (const name of ['kiln.md', 'kiln.html', 'kiln.adoc', 'kiln.rst']) {
    const text = String(saved(name));
    const ways = {
      'BOM and CRLF': `\ufeff${text.replaceAll('\n', '\r\n')}`,
      CR: text.replaceAll('\n', '\r'),
      'no-break spaces': text.replaceAll('. The', '.\u00a0The'),
    };
    for (const [way, content] of Object.entries(ways))
      t.strictSame(await sketchOf(content, name), await sketchOf(text, name), `${name}, ${way}`);
  }
});

t.test('an office file is read as it is shown, and the rest is reported', async (t) => {
  for (const name of ['dyeing.docx', 'dyeing.odt']) {
    t.strictSame(
      await sketchOf(saved(name), name),
      [
        '# <1> Washing',
        '[5] The dyer soaks the wool.',
        '[6] If the wool is greasy:',
        '  [6.1] Add soap.',
        '  [6.2] If the water is hard:',
        '    [a] Add 10³ mg of soda.',
        'The dyer wears gloves.',
        '[7] If the wool is dirty, go back to step 5.',
        '# <2> Dyeing',
        '[1] If d/2 > 40, add water.',
        'Never leave the vat.',
        '{Step}{Role}{Action}',
        '{1.}{Dyer}{Lift the wool. Rinse the wool}',
        '{2.}{Dyer}{Hang the wool.}',
        'note: a tracked deletion is not read: "boils"',
        'note: struck text is not read: "and boots"',
        'warning: a footnote is not read: "Unless the vat is cold."',
        'note: hidden text is not read: "The dyer tastes the dye."',
        'note: a reviewer\'s comment is not read: "How often?"',
      ],
      name,
    );
  }
});

t.test('a printed page keeps its bullets, merged cells and sideways text, and loses its header', async (t) => {
  t.strictSame(await sketchOf(saved('printed.pdf'), 'printed.pdf'), [
    '# Bakery',
    '[-] Light the oven',
    '[-] Weigh the flour',
    'The baker counts the loaves with a thermometer.',
    '{Step}{Who}{Action}',
    '{1}{Baker}{Knead the dough on the floured bench until the dough is smooth and the bench is clean.}',
    '{2}{Baker}{Shape the loaves.}',
    '{3}{Apprentice}{Sweep the floor.}',
    '{4}{}{Lock the door.}',
    'The driver loads the van.',
    'The driver signs the note.',
  ]);
});

t.test('colour codes around each line change neither the program nor what its places hold', async (t) => {
  const expected = await outcome('kiln.md');
  for (const name of ['kiln.md', 'kiln.txt', 'kiln.adoc', 'kiln.rst']) {
    const coloured = String(saved(name)).replace(/^.+$/gm, '\x1b[1;32m$&\x1b[0m');
    t.strictSame(await outcome(name, coloured), expected, name);
  }
});
