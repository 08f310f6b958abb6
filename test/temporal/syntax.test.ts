import fc from 'fast-check';
import t from 'tap';
import { printExpression } from '../../src/language/print-expression.js';
import { parseFormula } from '../../src/temporal/parse.js';
import { printFormula } from '../../src/temporal/print.js';
import { parseProperty } from '../../src/temporal/property.js';
import { parseSuite } from '../../src/temporal/suite.js';
import { parseTrace, printTrace } from '../../src/temporal/trace.js';
import { formulas, SEED, traces } from './arbitrary.js';

function failure(read) {
  try {
    read();
  } catch ({ name, message, place }) {
    return name === 'InputError' && `${place?.span.start}: ${message}`;
  }
}

t.test('precedence and spellings', async (t) => {
  for (const [text, meant] of [
    ['!a U b & c | d -> e <-> f', '((((!a U b) & c) | d) -> e) <-> f'],
    ['a U b W c R d', 'a U (b W (c R d))'],
    ['a -> b -> c', 'a -> (b -> c)'],
    ['[]<>a && ¬b || □◇c ∧ d V e', '(G F a & !b) | (G F c & (d R e))'],
    ['GFa & aUXb', 'G F a & (a U X b)'],
    ['F F1 | G2', 'F F1 | G2'],
    ['b X a', 'b & X a'],
    ['F R -> !P U R', 'F "R" -> (!P U "R")'],
    ['G(Fault -> true)', 'G("Fault" -> true)'],
  ])
    t.equal(printFormula(parseFormula(text)), meant, text);
  t.equal(printFormula(parseFormula('Freq & Go', { known: new Set(['req', 'Go']) })), 'F req & "Go"');
});

t.test('what is printed reads back', async (t) => {
  for (const formula of fc.sample(formulas(['a', 'P1', 'req', 'Finish', 'aUb', 'U', 'say "é"']), {
    seed: SEED,
    numRuns: 300,
  }))
    if (JSON.stringify(parseFormula(printFormula(formula))) !== JSON.stringify(formula)) t.fail(printFormula(formula));
  const all = fc.sample(fc.oneof(traces(['a', 'P1']), traces(['req', 'b'])), { seed: SEED, numRuns: 300 });
  const long = all.filter(({ states }) => states.length > 1);
  t.same(
    long.map(printTrace).map((text) => parseTrace(text)),
    long,
  );
});

t.test('traces', async (t) => {
  t.same(parseTrace('-P1P2(ab)—'), { states: [[], ['P1'], ['P2'], ['a', 'b'], []], loop: 4 });
  t.same(parseTrace('{b-}'), { states: [['b'], []], loop: 0 });
  t.same(parseTrace('(req busy), -, {ack, -}'), { states: [['req', 'busy'], [], ['ack'], []], loop: 2 });
});

t.test('errors point at the place', async (t) => {
  t.equal(
    failure(() => parseFormula('a U')),
    '3: expected a proposition, but the formula ends',
  );
  t.equal(
    failure(() => parseFormula('G(a & (b)')),
    '1: this `(` is never closed',
  );
  t.equal(
    failure(() => parseFormula('a b')),
    '2: expected an operator, but found `b`',
  );
  t.equal(
    failure(() => parseTrace('a{b}c')),
    '4: nothing can follow a cycle, since it repeats for ever',
  );
  t.equal(
    failure(() => parseTrace('a{}')),
    '2: a cycle needs at least one state',
  );
  t.equal(
    failure(() => parseTrace('req ack, -')),
    '4: expected a comma, but found `ack`',
  );
  t.equal(
    failure(() => parseTrace('')),
    '0: expected a state, but the trace ends',
  );
  t.equal(
    failure(() => parseSuite('a ; a ; true\na ; a ; yes')),
    '21: expected `true` or `false`, but found `yes`',
  );
  t.equal(
    failure(() => parseSuite('G a\na ; a ; true')),
    '0: expected 3 fields, but found 1',
  );
  t.match(
    failure(() => parseSuite('# nothing')),
    'it has no tests',
  );
});

t.test('nesting is limited, and a flat chain is not', async (t) => {
  for (const [open, close] of [
    ['(', ')'],
    ['!', ''],
    ['X(', ')'],
    ['a U ', ''],
  ]) {
    const nested = (n) => () => parseFormula(`${open.repeat(n)}a${close.repeat(n)}`);
    t.doesNotThrow(nested(200));
    t.match(failure(nested(201)), 'limit of 200');
    t.match(failure(nested(50_000)), 'limit of 200');
  }
  t.equal(parseFormula(Array(20_000).fill('a').join(' & ')).operands.length, 20_000);
});

t.test('a test file as people save it', async (t) => {
  const tests = parseSuite('Lift tests\r\nFormula;Trace;Expected\r\n\r\n"F a";-a;TRUE;\r\nG a ; a- ; false # ends\r\n');
  t.same(
    tests.map(({ line, expected }) => [line, expected]),
    [
      [4, true],
      [5, false],
    ],
  );
});

t.test('a property is LTL, a formula of the language, or English', async (t) => {
  const read = (text) => printExpression(parseProperty(text));
  t.equal(read('G(paid(o) -> F n + 1 <= 3)'), 'always (paid(o) implies eventually n + 1 <= 3)');
  t.equal(read('(a or b) and always c'), '(a or b) and always c');
  t.equal(read('a R b'), 'not (not a until not b)');
  t.equal(parseProperty('Every order is eventually shipped.'), undefined);
  t.equal(parseProperty('A refund is never paid'), undefined);
  t.match(
    failure(() => parseProperty('G(paid(o,) -> F b)')),
    /^9: expected/,
  );
});
