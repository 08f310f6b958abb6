// What Word writes and LibreOffice does not.
import t from 'tap';
import { heading, item, level, list, num, paragraph, run, style, wordFile, wordFileWith } from './files.js';
import { sketchOf } from './sketch.js';

const read = (file) => sketchOf(file, 'a.docx');
const labels = async (file) => (await read(file)).map((line) => line.replace(/ Go\.$/, ''));
const go = (list, depth = 0) => item('Go.', list, depth);
const set = (name, value) => `<w:${name} w:val="${value}"/>`;

t.test('a list goes on over headings and into another num, unless that overrides its start', async (t) => {
  const restart = `<w:lvlOverride w:ilvl="0">${set('startOverride', 1)}</w:lvlOverride>`;
  const lists = [list(0, level(0, 'decimal', set('start', 5))), num(1, 0), num(2, 0), num(3, 0, restart)];
  const file = wordFileWith({ lists }, go(1), heading('Later', 1), go(1), go(2), go(3), go(3), go(0));
  t.strictSame(await labels(file), ['[5]', '# Later', '[6]', '[7]', '[1]', '[2]', 'Go.']);
});

t.test('levels restart, show those above them, and take any form', async (t) => {
  const levels = [
    level(0, 'upperRoman', set('lvlText', 'Task %1 –')),
    level(1, 'decimal', `<w:isLgl/>${set('lvlText', '%1.%2')}`),
    level(2, 'lowerLetter', set('lvlRestart', 1) + set('lvlText', '[%3]')),
  ];
  const file = wordFileWith(
    { lists: [list(0, ...levels), num(1, 0)] },
    ...[0, 1, 2, 1, 2, 0, 1, 2].map((depth) => go(1, depth)),
  );
  t.strictSame(await labels(file), ['[i]', '  [1.1]', '    [a]', '  [1.2]', '    [b]', '[ii]', '  [2.1]', '    [a]']);
});

t.test('numbers come through styles, and may be tags', async (t) => {
  const numbered = (id) => `<w:pPr><w:numPr>${set('numId', id)}</w:numPr></w:pPr>`;
  const styles = [style('Steps', numbered(2)), style('Base', numbered(1)), style('Mine', set('basedOn', 'Base'))];
  const lists = [
    list(0, set('numStyleLink', 'Steps')),
    list(1, level(0, 'decimal', set('start', 3))),
    list(2, level(0, 'decimal', set('lvlText', 'REQ-%1'))),
    ...[num(1, 0), num(2, 1), num(3, 2)],
  ];
  const file = wordFileWith({ styles, lists }, paragraph('Go.', set('pStyle', 'Mine')), go(2), go(3));
  t.strictSame(await labels(file), ['[3]', '[4]', '<REQ-1>']);
});

t.test('a deleted or hidden item takes no number, and a deleted mark joins two paragraphs', async (t) => {
  const marked = (content, mark) =>
    paragraph(content, `<w:numPr>${set('numId', 1)}</w:numPr><w:rPr><w:${mark}/></w:rPr>`);
  const file = wordFile(
    go(1),
    marked('<w:del><w:r><w:delText>Stop.</w:delText></w:r></w:del>', 'del'),
    marked(run('Hide.', '<w:vanish/>'), 'vanish'),
    marked('Sign the ', 'del'),
    item('form.'),
    paragraph(`<w:moveFrom>${run('Go.')}</w:moveFrom>${run('Stay.', set('vanish', 0))}`),
  );
  t.strictSame(await read(file), [
    ...['[1] Go.', '[2] Sign the form.', 'Stay.'],
    ...['note: a tracked deletion is not read: "Stop."', 'note: hidden text is not read: "Hide."'],
  ]);
});

t.test('a field gives its result, or a warning', async (t) => {
  const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const field = (code, result) =>
    `${mark('begin')}<w:r><w:instrText>${code}</w:instrText></w:r>${result}${mark('end')}`;
  const inner = field('DOCPROPERTY x', mark('separate') + run('Burn it'));
  const file = wordFile(
    paragraph(
      `${run('Go to step ')}<w:fldSimple w:instr="REF a">${run('2')}</w:fldSimple>${field('XE "step"', '')}${run('.')}`,
    ),
    paragraph(`${run('Call ')}${field('IF', inner + mark('separate') + run('the vet'))}${run('.')}`),
    paragraph(`${run('Repeat step ')}${field('REF b', '')}${run('.')}`),
  );
  t.strictSame(await read(file), [
    'Go to step 2.',
    'Call the vet.',
    'Repeat step .',
    'warning: a field with no stored text is not read: "REF b"',
  ]);
});

t.test('equations and symbols are read, and objects are reported', async (t) => {
  const term = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
  const equation = `<m:oMath><m:sSup><m:e>${term('v')}</m:e><m:sup>${term(2)}</m:sup></m:sSup>${term('≥')}<m:f><m:fPr/><m:num>${term('a+1')}</m:num><m:den>${term(3)}</m:den></m:f></m:oMath>`;
  const file = wordFile(
    paragraph(
      `${run('Stop if ')}${equation}${run(' or t ')}<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>${run(' 5.')}`,
    ),
    paragraph('<w:r><w:object><o:OLEObject ProgID="Visio.Drawing"/></w:object></w:r>'),
    `<w:sdt><w:sdtContent>${paragraph(`<w:unknown>${run('Rest.')}</w:unknown>`)}</w:sdtContent></w:sdt>`,
  );
  t.strictSame(await read(file), [
    'Stop if v² ≥ (a+1)/3 or t ≤ 5.',
    'Rest.',
    'warning: an embedded object is not read: "Visio.Drawing"',
  ]);
});
