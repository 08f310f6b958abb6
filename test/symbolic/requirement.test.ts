import { readFileSync } from 'node:fs';
import t from 'tap';
import { machineOfAslan } from '../../src/aslan/lower.js';
import { loadLibrary } from '../../src/assets/library.js';
import { readDomain } from '../../src/compiler/domains.js';
import { lower } from '../../src/machine/lower.js';
import { openSolver } from '../../src/solver/solver.js';
import { Executor } from '../../src/symbolic/executor.js';
import { prove } from '../../src/symbolic/prove.js';
import { PredicateReader } from '../../src/symbolic/reader.js';
import { assess } from '../../src/symbolic/requirement.js';
import { Describer } from '../../src/views/symbolic/describe.js';
import { exactly } from '../exactly.js';

const solver = await openSolver();
const LOCKERS = readFileSync('examples/aslan/lockers.asl', 'utf8');

function machineOf(text) {
  if (text.includes('SPECIFICATION')) return machineOfAslan(text);
  const background = [loadLibrary()];
  return lower({ text, program: readDomain(text, background), background }).machine;
}

function test(text, start, sequence, result, using = solver) {
  const [machine, notation] = [machineOf(text), text.includes('SPECIFICATION') ? 'aslan' : 'pspec'];
  const [executor, reader] = [new Executor(machine, using), new PredicateReader(machine, notation)];
  const [calls, from] = [reader.sequence({ text: sequence }), start && reader.start({ text: start })];
  const first = from ? executor.start(from, reader.declared) : executor.initial(reader.declared);
  const run = calls.reduce((so, call) => executor.step(so, call), first);
  const { verdict, endings } = assess(executor, run, 'result', reader.result({ text: result }));
  const describer = new Describer(executor, notation, { file: 'spec', text }, run);
  const paths = endings.map(({ path, verdict }) => `${verdict}: ${describer.all(describer.condition(path))}`);
  return { ...verdict, answer: verdict.classification ?? verdict.verdict, paths, endings, describer };
}

const proofs = (text) => Object.fromEntries(prove(machineOf(text), solver).map((verdict) => [verdict.name, verdict]));

t.test('a requirement that fails on one path, and is valid once the specification is mended', async (t) => {
  const requirement = [
    'full(l) & ~jammed(l) & tries(l) = n & n > 0 & n <= allowance & guess ~= code(l)',
    'enter(l, guess); night',
    'tries(l) = n - 1',
  ];
  const { answer, paths, endings, describer, initial, trace } = test(LOCKERS, ...requirement);
  t.equal(answer, 'unsatisfiable');
  t.same(paths, ['holds: n = 1', 'fails: n >= 2']);
  t.same(
    endings.map(({ path }) => describer.rows(path).find(({ place }) => place === 'tries(l)').value),
    ['0', 'allowance'],
  );
  t.same(
    trace.map(({ action, state }) => [action, state.tries[initial.l]]),
    [
      [`enter(${initial.l}, ${initial.guess})`, initial.n - 1],
      ['night', initial.allowance],
    ],
  );
  t.equal(test(LOCKERS.replace(/EXIT FORALL.*/, 'EXIT NOCHANGE'), ...requirement).answer, 'valid');
});

t.test('the classes of requirement', async (t) => {
  const text = `SPECIFICATION s TYPE key, natural IS TYPEDEF n: INTEGER (n >= 0)
    CONSTANT rank(key): INTEGER  VARIABLE x: INTEGER, n: natural, f(key): INTEGER
    AXIOM FORALL a, b: key (rank(a) = rank(b) -> a = b)  INITIAL x = 0  INVARIANT x >= 0
    TRANSITION grow EXIT x > x'
    TRANSITION flip EXIT x = x' + 1 | x = x' - 1
    TRANSITION drop ENTRY x > 0 EXIT x = x' - 1
    TRANSITION shrink EXIT n < n'
    TRANSITION put(k: key) EXIT f(k) = 1
    TRANSITION set(k: key) EXIT f(k) BECOMES 1
    TRANSITION lift EXIT FORALL k: key (f(k) > f'(k))
    END s`;
  for (const [start, sequence, result, expected] of [
    ['x = m', 'grow; grow', 'x >= m + 2', 'valid'],
    ['x = X', 'grow', 'x > X', 'valid'],
    ['x = m', 'grow', 'x = m + 5', 'satisfiable'],
    ['x = m', 'grow; grow', 'x > 2 * m', 'satisfiable'],
    ['x = m', 'grow', 'x = 5', 'unsatisfiable'],
    ['TRUE', 'flip; flip', "x = x'", 'satisfiable'],
    ['TRUE', 'flip; flip', "x = x' + 1", 'unsatisfiable'],
    ['f(b) = 7 & a ~= b', 'set(a)', 'f(b) = 7', 'valid'],
    ['f(b) = 7', 'set(a)', 'f(b) = 7', 'unsatisfiable'],
    ['f(b) = 7 & a ~= b', 'put(a)', 'f(b) = 7', 'satisfiable'],
    ['f(b) = 7 & rank(a) ~= rank(b)', 'put(a)', 'FORALL k: key (f(k) > 0)', 'satisfiable'],
    ['f(a) = 2', 'lift', 'f(a) = 9', 'satisfiable'],
    ['f(a) = m', 'lift', 'f(a) = 9', 'unsatisfiable'],
    ['a = b & rank(b) = 3', '', 'rank(a) = 3', 'valid'],
    ['rank(a) = rank(b)', '', 'a = b', 'valid'],
    ['TRUE', '', 'n >= 0', 'valid'],
    ['TRUE', '', 'x >= 0', 'unsatisfiable'],
    [undefined, 'grow', 'x > 0', 'valid'],
    ['n = -1', 'grow', 'FALSE', 'vacuous'],
    ['x = 0', 'drop', 'FALSE', 'vacuous'],
    ['n = 0', 'shrink', 'FALSE', 'vacuous'],
  ])
    t.equal(test(text, start, sequence, result).answer, expected, `${start}; ${sequence}; ${result}`);
  t.match(
    test(text, 'x = m', 'drop', 'x >= 0'),
    exactly({ answer: 'valid', basis: /left out/, paths: ['holds: m >= 1'] }),
  );
  t.match(test(text, 'n = m', 'shrink', 'n < m').basis, /left out/);
  t.notMatch(test(text, 'n = m & m > 0', 'shrink', 'n < m').basis, /left out/);
});

t.test('a limit of the solver is unknown, every time', async (t) => {
  const text = 'SPECIFICATION s VARIABLE x, y, z: INTEGER END s';
  const ask = async () => test(text, 'TRUE', '', 'x * x * x + y * y * y + z * z * z ~= 33', await openSolver(10_000));
  const [first, second] = [await ask(), await ask()];
  t.same([first.verdict, first.classification, first.basis], ['unknown', undefined, second.basis]);
});

t.test('induction', async (t) => {
  t.same(
    Object.values(proofs(LOCKERS)).map(({ verdict }) => verdict),
    Array(5).fill('holds'),
  );
  const broken = (from, to) => {
    const text = LOCKERS.replace(from, to);
    return Object.values(proofs(text))
      .filter(({ verdict }) => verdict !== 'holds')
      .map(
        ({ name, verdict, reasons: [{ span }] = [{}] }) =>
          `${name} ${verdict}${span ? `: ${text.slice(span.start, span.end)}` : ''}`,
      );
  };
  t.same(broken(' & jammed(l) BECOMES TRUE', ''), ['enter fails: (jammed(l) <-> tries(l) = 0)'], 'an EXCEPT');
  t.same(broken('~full(l) & ~jammed(l)', '~full(l)'), ['initial fails: (jammed(l) <-> tries(l) = 0)']);
  t.same(broken("delivered' + 1", '0'), ["enter fails: delivered >= delivered'"]);
  t.same(broken('tries(l) BECOMES 1', 'tries(l) BECOMES -1'), ['free fails: tries'], 'a type');
  t.same(broken('ENTRY jammed(l)', 'ENTRY jammed(l) & ~full(l)'), ['free vacuous']);

  const { initial, trace } = proofs(LOCKERS.replace(' & jammed(l) BECOMES TRUE', '')).enter;
  const [, locker] = /^enter\((\w+),/.exec(trace[0].action);
  t.same([initial.tries[locker], trace[0].state.tries[locker], trace[0].state.jammed.includes(locker)], [1, 0, false]);
});

const LOANS = `type Member is Person
type Book
constant most: Int
relation borrowed(Member, Book)
relation cites(Book, Book)
relation keeper(Book, Member) single
derive leads(a, b) if cites(a, b) or (cites(a, c) and leads(c, b))
initially most >= 2
constraint few: m: Member implies count borrowed(m, _) <= most
action borrow(m: Member, b: Book) when count borrowed(m, _) < most do
  assert borrowed(m, b)
  set keeper(b) = m
end
action grab(m: Member, b: Book) when most >= 2 do assert borrowed(m, b) end
action clear(m: Member) do for all borrowed(m, b: Book) do delete borrowed(m, b) end end
action cite(a: Book, b: Book) when not leads(b, a) do assert cites(a, b) end
`;

t.test('a .pspec file, with counts, loops and recursion over any number of objects', async (t) => {
  const { initial, borrow, grab } = proofs(LOANS);
  t.same([initial.verdict, borrow.verdict, grab.verdict], ['holds', 'holds', 'fails']);
  t.ok(grab.trace[0].state.borrowed.length > grab.initial.most, 'the count is real');
  for (const [start, sequence, result, expected] of [
    [
      'not borrowed(m, b) and count borrowed(m, _) = k',
      'borrow(m, b)',
      'count borrowed(m, _) = k + 1 and keeper(b, m)',
      'valid',
    ],
    ['borrowed(n, b) and m != n', 'clear(m)', 'not borrowed(m, _) and borrowed(n, b)', 'valid'],
    ['true', 'cite(a, b); cite(b, c)', 'leads(a, c)', 'valid'],
    [undefined, 'cite(a, b); cite(b, a)', 'false', 'vacuous'],
    [undefined, 'grab(m, b)', 'keeper(b) = m or keeper(b) != m', 'unsatisfiable'],
  ])
    t.equal(test(LOANS, start, sequence, result).answer, expected, `${sequence}; ${result}`);
});
