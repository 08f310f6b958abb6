import t from 'tap';
import { paragraph, table, wordFile } from './files.js';
import { sketchOf } from './sketch.js';

const html = (...rows) => sketchOf(`<table>${rows.map((row) => `<tr>${row}`).join('')}</table>`, 'a.html');

t.test('a table has one shape in every format, with a title, with a header, or with neither', async (t) => {
  const body = [
    ['1', 'Cook', 'Stir the soup.'],
    ['2', 'Waiter', 'Serve the soup.'],
  ];
  const header = ['No.', 'Responsibility', 'Activity'];
  const bars = (row) => `| ${row.join(' | ')} |\n`;
  const writers = {
    'bars.txt': (rows) => rows.map(bars).join(''),
    'a.md': ([first, ...rest]) => [first, ['-', '-', '-'], ...rest].map(bars).join(''),
    'a.html': (rows) => `<table>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`,
    'a.adoc': (rows) => `|===\n${rows.map((row) => `|${row.join(' |')}\n`).join('')}|===\n`,
    'a.rst': (rows) => `.. list-table::\n\n${rows.map((row) => `   * - ${row.join('\n     - ')}\n`).join('')}`,
    'csv.rst': (rows) => `.. csv-table::\n\n${rows.map((row) => `   "${row.join('", "')}"\n`).join('')}`,
    'a.docx': (rows) => wordFile(table(...rows)),
  };
  const tabbed = {
    'tabs.txt': (rows) => rows.map((row) => `${row.join('\t')}\n`).join(''),
    'tabs.md': (rows) => rows.map((row) => `${row.join('\t')}\n`).join(''),
    'tabs.docx': (rows) => wordFile(...rows.map((row) => paragraph(row.join('</w:t><w:tab/><w:t>')))),
  };
  const sketched = (rows) => rows.map((row) => `{${row.join('}{')}}`);
  for (const [name, write] of Object.entries({ ...writers, ...tabbed })) {
    t.strictSame(await sketchOf(write([header, ...body]), name), sketched([header, ...body]), name);
    t.strictSame(await sketchOf(write(body), name), sketched([['', '', ''], ...body]), `${name}, no header`);
  }
  for (const [name, write] of Object.entries(writers))
    t.strictSame(
      await sketchOf(write([['Lunch service', '', ''], header, ...body]), name),
      sketched([header, ...body]),
      `${name}, title`,
    );
});

t.test('a merged actor holds for each row, but a merged action is done again only for a new case', async (t) => {
  t.strictSame(
    await html('<th>Step<th>Who<th>Action', '<td rowspan=2>1<td rowspan=2>Cook<td>Stir it.', '<td>Taste it.'),
    [...['{Step}{Who}{Action}', '{1}{Cook}{Stir it.}', '{}{Cook}{Taste it.}']],
  );
  t.strictSame(
    await html(
      '<th>If<th>Action<th>Note',
      '<td rowspan=2>cold<td rowspan=3>Heat the soup.<td>gently',
      '<td>slowly',
      '<td>frozen<td>',
    ),
    [...['{If}{Action}{Note}', '{cold}{Heat the soup.}{gently}', '{cold}{}{slowly}', '{frozen}{Heat the soup.}{}']],
  );
});

t.test('groups in a header, bands, and a header that comes again', async (t) => {
  const rows = await html(
    '<td colspan=3>Wear an apron.',
    '<th rowspan=2>Step<th colspan=2>Work',
    '<th>Who<th>Action',
    '<td>1<td>Cook<td>Stir it.',
    '<td>Step<td>Who<td>Action',
    '<td colspan=3>Evening',
    '<td>2<td>Cook<td>Rest.',
  );
  const header = '{Step}{Who}{Action}';
  t.strictSame(rows, ['Wear an apron.', header, '{1}{Cook}{Stir it.}', '## Evening', header, '{2}{Cook}{Rest.}']);
});

t.test('a header is told from data without stops or numbers', async (t) => {
  t.strictSame((await html('<td>Cook<td>Stir the soup', '<td>Waiter<td>Serve the soup'))[0], '{}{}');
  t.strictSame((await html('<td>Weight<td>Price of a stamp', '<td>light<td>2'))[0], '{Weight}{Price of a stamp}');
});

t.test('frames and forms are not tables', async (t) => {
  t.equal(
    (await html('<td>Actor<td>Action', '<td>Cook<td><ul><li>Stir it.</ul>'))[1],
    '{Cook}{Stir it.}',
    'but this is',
  );
  t.strictSame(await html('<td><h1>Soup</h1><p>Stir it.'), ['# Soup', 'Stir it.']);
  t.strictSame(
    await html('<td>Precondition<td>The rider has paid.', '<td>Main flow<td><ol><li>Scan it.<li>Ride it.</ol>'),
    [...['Precondition: The rider has paid.', 'Main flow:', '[1] Scan it.', '[2] Ride it.']],
  );
});

t.test('columns of spaces are a table under usual names, and else a drawing that is reported', async (t) => {
  t.strictSame(
    await sketchOf('Who     Action\n-----   ------\nCook    Stir the\n        soup.\nWaiter  Serve it.\n', 'a.txt'),
    [...['{Who}{Action}', '{Cook}{Stir the soup.}', '{Waiter}{Serve it.}']],
  );
  t.strictSame(await sketchOf('+------+\n| stir |\n+------+\n', 'a.txt'), [
    '(code)',
    'note: a drawing made of characters is not read: "stir"',
  ]);
  t.strictSame(await sketchOf('1.\tStir it.\n2.\tServe it.\n', 'a.txt'), ['[1] Stir it.', '[2] Serve it.']);
});
