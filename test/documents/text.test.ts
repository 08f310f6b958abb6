import fc from 'fast-check';
import t from 'tap';
import { readMarkdown } from '../../src/documents/markdown/read.js';
import { readText } from '../../src/documents/text.js';
import { passagesOf, sketch } from './sketch.js';

const reads = (t, text, ...expected) =>
  t.strictSame(sketch(readText(text).blocks), expected, JSON.stringify(text.slice(0, 50)));

t.test('sentences end where a reader ends them', async (t) => {
  for (const marked of [
    'Dr. Okafor signs, e.g. Form 7, i.e. the waiver. | J. R. Smith files it.',
    'Add 2.5 l of water; stir. | Wait approx. 3 min. | Then drain it.',
    'It goes to system T.. | Then it is stored.',
    'Resume at step 2. | The clerk uses plan B. | The rest waits for plan C. | Drivers go home.',
    'Call Acme Inc. before 9 a.m. on Monday. | Pack nuts, bolts, etc. | Seal box no. 4.',
    'Ring the bell (it is loud. Stand back) and wait. | (This takes a minute.) | Enter.',
    'The screen says "Done. Remove card." | The guest asks "why?" and leaves.',
    'The clerk checks it ( e.g. , by phone ) . | Is it valid ? | the form is filed .',
    'Open example.com/a.b now. | Run `ls. Then` twice.',
  ]) {
    reads(t, marked.replaceAll(' | ', ' '), marked);
  }
});

t.test('a wrapped line is told from a line of its own', async (t) => {
  reads(t, 'The clerk sends the form to the\nFinance team.', 'The clerk sends the form to the Finance team.');
  reads(t, 'Open the valve\nStart the pump\nWatch the gauge', 'Open the valve | Start the pump | Watch the gauge');
  reads(
    t,
    'If the gauge reads low, the operator goes back to step\n2. The pump is then stopped, and the back-\norder is sent.',
    'If the gauge reads low, the operator goes back to step 2. | The pump is then stopped, and the back-order is sent.',
  );
  reads(
    t,
    'Scenario: Empty cart\n  Given an empty cart\n  When the guest adds a book\n  And pays\n  Then a receipt is sent',
    '## Scenario: Empty cart',
    'Given an empty cart | When the guest adds a book | And pays | Then a receipt is sent',
  );
  reads(t, 'Pay the fee.\nA. Jones signs the receipt.', 'Pay the fee. | A. Jones signs the receipt.');
});

t.test('headings', async (t) => {
  reads(
    t,
    'Returns\nThe clerk signs.\nREFUNDS\n1. Pay it.',
    '# Returns',
    'The clerk signs.',
    '## REFUNDS',
    '[1] Pay it.',
  );
  reads(
    t,
    'Returns:\n=======\nSign.\n\n3.1 Late returns\n\nPay.',
    '# Returns',
    'Sign.',
    '### <3.1> Late returns',
    'Pay.',
  );
  reads(
    t,
    '1. Scope\n\nSign.\n\n2. Steps\n\n1. Pay.\n2. Leave.',
    '## <1> Scope',
    'Sign.',
    '## <2> Steps',
    '[1] Pay.',
    '[2] Leave.',
  );
  reads(
    t,
    '1 Scope\nSign.\n\nStep 2: Pay the fee\nUse cash.',
    '# <1> Scope',
    'Sign.',
    '## <2> Pay the fee',
    'Use cash.',
  );
  reads(
    t,
    '1. Open the valve\n2. Start the pump\n\nThat is all.',
    '[1] Open the valve',
    '[2] Start the pump',
    'That is all.',
  );
  reads(t, '1.1 Open the valve\n1.2 Start the pump\n\nDone.', '[1.1] Open the valve', '[1.2] Start the pump', 'Done.');
  reads(t, 'The clerk signs the form', 'The clerk signs the form');
});

t.test('any usual marker makes a list', async (t) => {
  const markers = [
    ['1.', '2.', '1', '2'],
    ['1)', '2)', '1', '2'],
    ['(a)', '(b)', 'a', 'b'],
    ['A.', 'B.', 'a', 'b'],
    ['i.', 'ii.', 'i', 'ii'],
    ['Step 1:', 'STEP 2 -', '1', '2'],
    ['1.1', '1.2', '1.1', '1.2'],
    ['* 3a.', '* 3b.', '3a', '3b'],
    ...['-', '*', '•', '–', '- [ ]'].map((bullet) => [bullet, bullet, '-', '-']),
  ];
  for (const [a, b, first, second] of markers) {
    reads(t, `Do this:\n${a} Open it.\n${b}\tShut it.`, 'Do this:', `[${first}] Open it.`, `[${second}] Shut it.`);
  }
});

t.test('nesting', async (t) => {
  reads(t, '1. Wash.\na. Soak.\nb. Rinse.\n2. Dry.', '[1] Wash.', '  [a] Soak.', '  [b] Rinse.', '[2] Dry.');
  reads(t, ' 9. Wash.\n\n    Rinse.\n10. Dry.\n\nRest.', '[9] Wash.', '  Rinse.', '[10] Dry.', 'Rest.');
  reads(t, '3a. It is void.\n3a1. Say so.\n3b. It is late.', '[3a] It is void.', '  [3a1] Say so.', '[3b] It is late.');
  reads(
    t,
    '?Is it locked?\nYes:\n  Find the key\n  ?Does it fit?\n  Yes:\n\tTurn it\n\nGo in.',
    ...['?Is it locked?', 'Yes:', '[-] Find the key', '[-] ?Does it fit?', '[-] Yes:', '  [-] Turn it', 'Go in.'],
  );
  reads(
    t,
    'Closing includes:\nCounting the till.\nLocking the safe.\nThe guard leaves.',
    ...['Closing includes:', '[-] Counting the till.', '[-] Locking the safe.', 'The guard leaves.'],
  );
  reads(t, 'Bring:\na passport\na ticket', 'Bring:', '[-] a passport', '[-] a ticket');
  reads(t, 'It works so:\nThe guest pays.\nThe clerk nods.', 'It works so:', 'The guest pays. | The clerk nods.');
});

t.test('requirement tags', async (t) => {
  reads(
    t,
    'REQ-12: Log it.\n[SR.4] Keep it.\nR3 The pump shall stop.',
    '<REQ-12> Log it.',
    '<SR.4> Keep it.',
    '<R3> The pump shall stop.',
  );
  reads(t, 'S3 Buckets are emptied.', 'S3 Buckets are emptied.');
});

t.test('page furniture and figures are not English', async (t) => {
  reads(
    t,
    '   The relay checks that the\n\n\nLee          Informational          [Page 3]\n\f\nRFC 9999     Relays     May 2001\n\n   lease is valid.',
    'The relay checks that the lease is valid.',
  );
  reads(
    t,
    'See below.\n\n+---+     +---+\n| A | --> | B |\n+---+     +---+\n\nGo on.',
    'See below.',
    '(code)',
    'Go on.',
  );
  reads(
    t,
    'Code    Use\n----    ---\nACK     It came.\n\nNAK     It did not.\n\nGo on with the work.',
    '(code)',
    'Go on with the work.',
  );
  reads(t, 'Run:\n$ make all\nThen wait.', 'Run:', '(code)', 'Then wait.');
  const [{ text, literals }] = passagesOf(
    readText('Mail ops@example.org (see https://example.org/a), then set max_age.').blocks,
  );
  t.strictSame(
    literals.map(({ start, end }) => text.slice(start, end)),
    ['ops@example.org', 'https://example.org/a', 'max_age'],
  );
});

t.test('wrapping at any width gives the same sentences', async (t) => {
  const word = fc.constantFrom(
    'clerk',
    'sends',
    'the',
    'form',
    'to',
    'billing,',
    'Finance',
    'and',
    'files',
    '25',
    'copies',
  );
  const sentence = fc.array(word, { minLength: 8, maxLength: 25 }).map((words) => `Someone ${words.join(' ')} today.`);
  const property = fc.property(
    fc.array(sentence, { minLength: 3 }),
    fc.integer({ min: 50, max: 90 }),
    (sentences, width) => {
      const wrapped = sentences.join(' ').replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
      return sketch(readText(wrapped).blocks).join('\n') === sentences.join(' | ');
    },
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 300 }));
});

t.test('whatever the text, each letter is at its place and passages are in order', async (t) => {
  const parts = [
    'Go',
    'the pump',
    '.',
    ':',
    ' ',
    '\n',
    '\n\n',
    '\r\n',
    '    ',
    '\t',
    '1. ',
    '- ',
    '(a) ',
    '# ',
    '> ',
    '**',
    '`',
  ];
  const more = [
    '[',
    '](x)',
    '|',
    '---',
    '<b>',
    '<li>',
    '<div>',
    '{% x %}',
    '<!--',
    '-->',
    '\\',
    '“',
    '😀',
    '\f',
    'R1: ',
    '!!! a',
  ];
  const texts = fc.array(fc.constantFrom(...parts, ...more), { maxLength: 40, size: 'max' }).map((all) => all.join(''));
  for (const read of [readText, readMarkdown]) {
    const property = fc.property(texts, (source) => {
      const passages = passagesOf(read(source).blocks).filter(({ text }) => text);
      return passages.every(
        ({ text, starts, ends, span }, i) =>
          span.start >= (passages[i - 1]?.span.end ?? 0) &&
          [...text.matchAll(/[a-z]/gi)].every(
            ({ 0: letter, index }) => source.slice(starts[index], ends[index]) === letter,
          ),
      );
    });
    t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 1500 }), read.name);
  }
});

t.test('a step number needs no stop if it counts on', async (t) => {
  const expected = ['[1] Scan the ticket.', '[2] Prints a receipt.', '[3] Open the barrier.'];
  for (const read of [readText, readMarkdown]) {
    t.strictSame(sketch(read('1. Scan the ticket.\n2 Prints a receipt.\n3 Open the barrier.').blocks), expected);
    t.strictSame(sketch(read('1 Scan the ticket.\n\n2 Prints a receipt.\n\n3 Open the barrier.').blocks), expected);
    t.strictSame(sketch(read('1. Count them.\n\n12 Tickets make a book.').blocks), [
      '[1] Count them.',
      '12 Tickets make a book.',
    ]);
  }
});

t.test('orders in capitals are not headings', async (t) => {
  const read = (text) => sketch(readText(text).blocks);
  t.strictSame(read('LANDING\n\nLOWER FLAPS\nARM BRAKES\n\nWait.'), ['# LANDING', 'LOWER FLAPS | ARM BRAKES', 'Wait.']);
  t.strictSame(read('Wait.\n\nDO NOT RUN\n\nWalk.'), ['Wait.', 'DO NOT RUN', 'Walk.']);
  t.strictSame(read('Wait.\n\nLOWER THE FLAPS\n\nARM THE BRAKES\n\nWait.'), [
    'Wait.',
    'LOWER THE FLAPS',
    'ARM THE BRAKES',
    'Wait.',
  ]);
  t.strictSame(read('Wait.\n\nABOUT THE FLAPS\n\nLower them.'), ['Wait.', '## ABOUT THE FLAPS', 'Lower them.']);
});
