import fc from 'fast-check';
import t from 'tap';
import { compileRule } from '../../src/refinement/mapping/compile.js';
import { parseRule } from '../../src/refinement/mapping/parse.js';
import { exactly } from '../exactly.js';
import { example, refineSpec } from './sides.js';

const evaluate = (text, state) =>
  compileRule(parseRule(`x = ${text}`), { variables: Object.keys(state), symbols: ['red'] })(state, []);

t.test('a rule reads fields, tables and relations', async (t) => {
  const state = {
    island: { cars: 2 },
    queue: ['ann', 'bob'],
    lent: [['ann', 1]],
    owed: { ann: 4 },
    light: 'red',
    name: 'if a.b',
  };
  for (const [text, value] of [
    ['island.cars + 0.5', 2.5],
    ['queue.length', 2],
    ['count lent(_, 1)', 1],
    ['lent("bob", _)', false],
    ['owed("ann")', 4],
    ['owed("bob")', null],
    ['queue("bob") and light = red', true],
    ['name = "if a.b"', true],
    ['1 + if light != red then 1 else if island.cars > 1 then 2 else 3', 3],
    ['if false then 1 else 2 end * 5', 10],
  ])
    t.equal(evaluate(text, state), value, text);
});

t.test('arithmetic and conditionals agree with JavaScript', async (t) => {
  const { term } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('a', 'b', '2').map((one) => [one, one]),
      fc
        .tuple(tie('term'), fc.constantFrom('+', '-', '*'), tie('term'))
        .map(([x, sign, y]) => [0, 1].map((i) => `(${x[i]}) ${sign} (${y[i]})`)),
      fc
        .tuple(tie('term'), tie('term'), tie('term'))
        .map(([x, y, z]) => [`if (${x[0]}) < b then ${y[0]} else ${z[0]}`, `(${x[1]}) < b ? ${y[1]} : ${z[1]}`]),
    ),
  }));
  const small = fc.integer({ min: -3, max: 3 });
  const agree = ([text, js], a, b) => evaluate(text, { a, b }) === new Function('a', 'b', `return ${js}`)(a, b);
  t.doesNotThrow(() => fc.assert(fc.property(term, small, small, agree), { seed: 1, numRuns: 200 }));
});

t.test('a mapping that does not fit says where', async (t) => {
  const [level0, level1] = [0, 1].map((n) => example(`bridge/bridge${n}.pspec`));
  for (const [map, message, words] of [
    [[], 'the mapping leaves out the abstract variable `n`'],
    [['a + b'], 'expected an abstract variable and `=`', 'a + b'],
    [['m = a'], '`m` is no variable of the abstract side', 'm'],
    [['n = a', 'n = b'], '`n` is mapped twice', 'n'],
    [['n = a + cars'], '`cars` is no variable of the concrete side', 'cars'],
    [['n = if a > 0 then * else 1'], 'found `*`', '*'],
    [['n = (if a > 0 then 1)'], 'expected `else`', ')'],
    [['n = a + (b > 0)'], 'is false, and not a number', '(b > 0)'],
    [['n = a > 0'], 'this gives false, but `n` is of type Int', 'a > 0'],
    [['n(x) = a'], '`n` takes 0 arguments', 'n'],
    [['n = eventually a'], 'cannot be used in a mapping', 'eventually a'],
  ]) {
    const error = t.throws(() => refineSpec(level0, level1, { map }), { name: 'InputError', message });
    t.equal(error.place?.text.slice(error.place.span.start, error.place.span.end), words);
  }
});

t.test('a relation or a function is mapped for each argument', async (t) => {
  const abstract = `type Book = atlas | novel
    relation out(Book)
    relation loans(Book, Int) single
    initially loans(atlas, 0) and loans(novel, 0)
    action borrow(b: Book) when not out(b) do assert out(b); set loans(b) = loans(b) + 1 end`;
  const concrete = `type Book = atlas | novel
    relation stock(Book, Int) single
    initially stock(atlas, 1) and stock(novel, 1)
    action borrow(b: Book) when stock(b) > 0 do set stock(b) = stock(b) - 1 end`;
  const map = ['out(b) = stock(b) = 0', 'loans(b: Book) = 1 - stock(b)'];
  t.same(refineSpec(abstract, concrete, { map }).odd, {});
  const { of } = refineSpec(abstract, concrete.replace('set stock(b)', 'set stock(atlas)'), { map });
  t.match(
    of.borrow,
    exactly({ trace: [{ action: 'borrow(novel)' }], reasons: [{ message: 'it gives out = [atlas]' }] }),
  );
});
