import t from 'tap';
import { and, binary, bound, equal, exists, forall, literal, not, number, or, read } from '../../src/machine/terms.js';
import { openSolver } from '../../src/solver/solver.js';

const solver = await openSolver();
const scalars = (sort, ...names) => names.map((name) => ({ name, args: [], sort }));
const [p, q, x, y, z] = ['p', 'q', 'x', 'y', 'z'].map((name) => read(name));
const values =
  (...terms) =>
  (model) =>
    terms.map((term) => model.value(term));
const is = (operand, sort) => ({ kind: 'is', operand, sort });

t.test('propositions and linear arithmetic', async (t) => {
  const theory = { variables: [...scalars('Bool', 'p', 'q'), ...scalars('Int', 'x', 'y'), ...scalars('Decimal', 'z')] };
  t.equal(solver.check(theory, [or([p, q]), not(p), not(q)]).status, 'unsat');
  t.equal(solver.check(theory, [binary('<', x, y), binary('<', y, binary('+', x, number(1)))]).status, 'unsat');
  const sums = [equal(binary('+', x, y), number(-1)), equal(binary('-', x, y), number(7)), not(p)];
  t.same(solver.solve(theory, [...sums, equal(z, binary('/', x, number(4)))], values(x, y, z, p)), {
    status: 'sat',
    example: [3, -4, 0.75, false],
  });
});

t.test('division is Euclidean, and by zero gives zero', async (t) => {
  const cases = [
    ['div', -7, 2],
    ['mod', -7, 2],
    ['div', 7, 0],
    ['mod', 7, 0],
    ['/', 0.5, 0],
  ].map(([operator, a, b]) => binary(operator, number(a), number(b)));
  t.same(solver.solve({ variables: [] }, [], values(...cases)).example, [-4, 1, 0, 0, 0]);
});

t.test('objects', async (t) => {
  const sorts = [
    { kind: 'objects', name: 'Thing', members: [], open: false },
    { kind: 'objects', name: 'Book', members: ['atlas'], open: true, parent: 'Thing' },
    { kind: 'objects', name: 'Desk', members: ['front', 'back'], open: false, parent: 'Thing' },
    { kind: 'objects', name: 'Light', members: ['red', 'green'], open: false },
    { kind: 'subset', name: 'Few', binder: { name: 'n', sort: 'Int' }, predicate: binary('<', bound('n'), number(0)) },
  ];
  const variables = [
    ...scalars('Thing', 'x'),
    ...scalars('Light', 'y'),
    { name: 'pages', args: ['Book'], sort: 'Few' },
    ...scalars('String', 'z'),
  ];
  const status = (...assertions) => solver.check({ sorts, variables }, assertions).status;
  t.equal(status(is(x, 'Book'), is(x, 'Desk')), 'unsat', 'siblings share nothing');
  t.equal(status(not(is(x, 'Book')), not(is(x, 'Desk'))), 'unsat', 'a closed parent has nothing else');
  t.equal(status(not(equal(y, literal('red', 'Light'))), not(equal(y, literal('green', 'Light')))), 'unsat');
  t.equal(status(equal(z, literal('a', 'String')), equal(z, literal('b', 'String'))), 'unsat');
  const book = [{ name: 'b', sort: 'Book' }];
  t.equal(
    status(exists(book, equal(read('pages', [bound('b')]), number(0)))),
    'unsat',
    'a variable keeps to its subset',
  );
  const desks = { kind: 'count', binders: [{ name: 'd', sort: 'Desk' }], body: not(equal(bound('d'), x)) };
  t.equal(status(is(x, 'Desk'), not(equal(desks, number(1)))), 'unsat');

  const atlas = literal('atlas', 'Book');
  const two = and([
    is(x, 'Book'),
    not(equal(x, atlas)),
    forall(book, or([x, atlas].map((one) => equal(bound('b'), one)))),
  ]);
  const { example } = solver.solve({ sorts, variables }, [two], (model) => [model.value(x), model.members('Book')]);
  t.same(example, ['book_1', ['atlas', 'book_1']]);
});

t.test('a limit is unknown, every time', async (t) => {
  const cube = (n) => binary('*', n, binary('*', n, n));
  const hard = [equal(binary('+', cube(x), binary('+', cube(y), cube(z))), number(33))];
  const ask = async () => (await openSolver(20_000)).check({ variables: scalars('Int', 'x', 'y', 'z') }, hard);
  const first = await ask();
  t.equal(first.status, 'unknown');
  t.same(await ask(), first);
});
