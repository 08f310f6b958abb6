import fc from 'fast-check';
import t from 'tap';
import { NAME, spellings } from '../../src/english/syntax/spelling.js';
import { tokenise } from '../../src/english/syntax/tokenise.js';

const split = (text, literals = []) => tokenise(text, literals).map((token) => token.text);

t.test('splits clitics and punctuation off, and keeps compounds, identifiers and numbers whole', async (t) => {
  for (const expected of [
    "The| clerk|'s| desk| is|n't| free|,| so| you| can|not| and| wo|n't| sit|.",
    "Check| the| clerks|'| forms| at| five| o'clock|.",
    'E-mail| a| follow-up| on| back-ordered| parts| -| or| call|.',
    'Copy| ar$hrd| to| Merge_flag| (|see| R3.100| and| v1.2|)|.',
    'Pay| $|5,000| or| 2.5|%| by| 2:30|,| at| -20| degrees|.',
    'Open| https://example.org/a?b=1|,| /etc/app/main.conf|,| docs/setup.md| or| C:\\Temp\\log.txt|.',
    'Run| it| with| --dry-run| and| write| to| ops@example.org|.',
    'Approve|/|reject| the| form(s)| and/or| the| I/O| report|,| e.g.| by| post|,| etc|.',
    "The| guest| ' s| room| (| i.e.| the| ``| suite| ''| )| does| n ' t| open| .",
    "Press| '|s|'| if| x| >=| 3|...",
    'Zoë| files| the| résumé|.',
  ]) {
    t.same(
      split(expected.replaceAll('|', '')),
      expected.split('|').map((word) => word.trim()),
    );
  }
});

t.test('keeps a literal whole, whatever it holds', async (t) => {
  t.same(split("Read git log -p's output", [{ start: 5, end: 15 }]), ['Read', 'git log -p', "'s", 'output']);
});

t.test('covers all of any text but its spaces, once and in order', async (t) => {
  const piece = fc.constantFrom(..."a n t s 1 é 😀 ' - . / , ( ) $ ` can not http://".split(' '), ' ', ' ');
  const texts = fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'grapheme' }));
  const solid = (text) => text.replace(/\s/g, '');
  const covers = fc.property(texts, fc.nat(12), fc.nat(4), (text, start, length) => {
    const tokens = tokenise(text, start + length <= text.length ? [{ start, end: start + length }] : []);
    const placed = tokens.every((token) => token.text !== '' && text.slice(token.start, token.end) === token.text);
    return placed && solid(tokens.map((token) => token.text).join('')) === solid(text);
  });
  t.doesNotThrow(() => fc.assert(covers, { seed: 1, numRuns: 3000 }));
});

t.test('shows the model keywords and headings in lower case, and identifiers as a name', async (t) => {
  const seen = (text) => spellings(split(text)).join(' ');
  t.equal(seen('The DHCP server MUST NOT set ar$op'), `The DHCP server must not set ${NAME}`);
  t.equal(seen('CLOSE THE ACCOUNT'), 'Close the account');
  t.equal(seen('WHEN it stops, e.g. at 2.5 bar'), 'When it stops , e.g. at 2.5 bar');
});
