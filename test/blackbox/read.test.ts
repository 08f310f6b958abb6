import t from 'tap';
import { readBox } from '../../src/blackbox/read.js';
import { InputError } from '../../src/source/finding.js';
import { Lines } from '../../src/source/position.js';

const MACRO = 'let inside = count response Admit > count response Release';
const ROWS = [
  ['any', 'Enter', 'Admit'],
  ['inside', 'Leave', 'Release'],
  ['not inside', 'Leave', 'Alarm'],
];
const HEADER = ['History', 'Stimulus', 'Response'];
const markdown = (rows) => rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const tabbed = (rows) => rows.map((cells) => cells.join('\t')).join('\n');
const TABLE = markdown([HEADER, ['---', ':-:', '---'], ...ROWS]);
const DOOR = `${MACRO}\n\n${TABLE}\n`;

/** A box without its places in the text. */
const shapeOf = (text) => JSON.stringify(readBox(text), (key, value) => (/^(span|text|line)$/.test(key) ? 0 : value));

t.test('a box reads alike however it was saved', async (t) => {
  const variants = {
    'Windows line ends': DOOR.replaceAll('\n', '\r\n'),
    'a title, prose and comments': `# Door | v2\n\nLet us count people.\n${MACRO} # net\n// rows\n${TABLE}\n\nTable 1.`,
    'keywords in capitals': DOOR.replace(/let|count|response |any|not/g, (word) => word.toUpperCase()),
    'macros after the table, in a fence': `${TABLE}\n\`\`\`\n${MACRO}\n\`\`\``,
    'a macro over several lines': `${MACRO.replace('= ', '=\n').replace(' > ', '\n> ')}\nThe table:\n${TABLE}`,
    'no header': `${MACRO}\n${markdown(ROWS)}`,
    'headings of its own': DOOR.replace('History | Stimulus | Response', 'When | Input | Output'),
    "the paper's headings, in bold": DOOR.replace('History | Stimulus', '**History Set** | **Current Stimulus**'),
    'no outer bars': DOOR.replace(/^\| | \|$/gm, ''),
    'code spans': `${MACRO}\n${markdown([HEADER, ...ROWS.map((row) => row.map((cell) => `\`${cell}\``))])}`,
    'a table a section': `${MACRO}\n${markdown([HEADER, ROWS[0]])}\n\n## Leaving\n${markdown([HEADER, ...ROWS.slice(1)])}`,
    'a spreadsheet': `Door\tv2\t\n\t\t\n${MACRO}\t\t\n${tabbed([HEADER, ...ROWS])}\n\t\t\n`,
    'a spreadsheet with quotes': `${MACRO}\n${tabbed([HEADER, ...ROWS].map((row) => row.map((cell) => `"${cell}"`)))}`,
    'tabs that line up': `${MACRO}\n${tabbed([HEADER, ...ROWS]).replace('any\t', 'any\t\t\t')}`,
    'other columns, in another order': `${MACRO}\n${tabbed([
      ['#', 'Stimulus', 'History', 'Response', 'Notes'],
      ...ROWS.map(([history, stimulus, response], i) => [i, stimulus, history, response, i ? '' : 'no limit']),
    ])}`,
  };
  for (const [name, text] of Object.entries(variants)) t.equal(shapeOf(text), shapeOf(DOOR), name);
});

t.test('operators bind in the documented order', async (t) => {
  const withPattern = (pattern) => shapeOf(`${pattern} | A | None\nany | B | Y`);
  const same = {
    'not A : B and A or B': '((not (A : B)) and A) or B',
    'A : count A + 1 ≥ count B - 2 : B': 'A : (((count A) + 1) >= ((count B) - 2)) : B',
    'includes response None : B': '(includes (response None)) : B',
    'any : not includes A': 'any : (not (includes A))',
  };
  for (const [bare, bracketed] of Object.entries(same)) t.equal(withPattern(bare), withPattern(bracketed), bare);
  t.not(withPattern('not A : B'), withPattern('(not A) : B'));
});

function refusal(text) {
  try {
    readBox(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = error.place && new Lines(text).positionOf(error.place.span.start).line;
    return `${line}: ${error.message}; ${error.hint}`;
  }
}

t.test('a mistake is told with its line', async (t) => {
  const chain = Array.from({ length: 3000 }, (_, i) => `let m${i} = not m${i + 1}\n`).join('');
  const mistakes = [
    [DOOR.replace('not inside', 'not insde'), /^7: unknown macro or stimulus `insde`; did you mean `inside`/],
    [DOOR.replace('Release', 'Relese'), /^1: no row gives the response `Relese`; did you mean `Release`/],
    [DOOR.replace('count response Admit', 'count Admit'), /^1: `Admit` is a response.*write `response Admit`/],
    [`let a = any : a\n${DOOR}`, /^1: the macro `a` calls itself: a → a/],
    [`let a = b\nlet b = not a\n${DOOR}`, /^2: the macro `a` calls itself: a → b → a/],
    [DOOR.replace('| Leave | Release', '| Leave'), /^6: this row has 2 cells, but the table has 3 columns/],
    [DOOR.replace('| Alarm', '| Alarm | Siren'), /^7: this row has 4 cells/],
    [`${MACRO}\n${tabbed([HEADER, ...ROWS, ['any', 'Knock']])}`, /^6: this row has 2 cells/],
    [`${MACRO}\n${tabbed([HEADER, ...ROWS])}\nany Knock Ring`, /^6: this row has 1 cell,/],
    [DOOR.replace('| any |', '| |'), /^5: this row has no history; write `any`/],
    [DOOR.replace('Leave | Alarm', 'leave | Alarm'), /^7: `leave` differs only in case from `Leave` on line 6/],
    [DOOR.replace('Alarm', 'ADMIT'), /^7: `ADMIT` differs only in case from `Admit` on line 5/],
    [DOOR.replace('not inside', 'not Inside'), /^7: `Inside` differs only in case from `inside` on line 1/],
    [`${MACRO}\n${DOOR}`, /^2: `inside` is already defined on line 1/],
    [`let Enter = any\n${DOOR}`, /^1: `Enter` is both a macro and a stimulus/],
    [`let enter = any\n${DOOR}`, /^1: `enter` differs only in case from `Enter` on line 6/],
    [DOOR.replace('Enter', 'None'), /^5: `None` is a keyword/],
    [DOOR.replace('Enter', 'Walk in'), /^5: `Walk in` is not a name/],
    [DOOR.replace('let ', ''), /^1: a macro starts with `let`/],
    [DOOR.replace(' =', ''), /^1: this macro needs a name and then `=`/],
    [DOOR.replace('any', 'count Enter'), /^5: this is a number, but a pattern is needed/],
    [DOOR.replace('any', '0 < count Enter < 3'), /^5: this is a pattern, but a number is needed/],
    [DOOR.replace('any', '(any : Enter'), /^5: this `\(` is never closed/],
    [DOOR.replace('any', 'any and'), /^5: expected a pattern or a number, but the pattern ends/],
    [DOOR.replace('any', 'any Enter'), /^5: expected `and`, .* but found `Enter`/],
    [DOOR.replace('any', 'count Enter > 99999999999999999'), /^5: a number may have at most 9 digits/],
    [DOOR.replace('any', `${'('.repeat(5000)}any`), /^5: .*nested deeper than the limit of 200/],
    [`${chain}let m3000 = any\n${DOOR}`, /^101: .*nested more than 200 deep/],
    [MACRO, /it has no table/],
  ];
  for (const [text, message] of mistakes) t.match(refusal(text), message, message.source);
});
