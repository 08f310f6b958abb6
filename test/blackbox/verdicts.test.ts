import { readFileSync } from 'node:fs';
import t from 'tap';
import { namesIn } from '../../src/blackbox/box.js';
import { readBox } from '../../src/blackbox/read.js';
import { verdictsOf } from '../../src/blackbox/verdicts.js';
import { exactly } from '../exactly.js';

const example = (name) => readFileSync(`examples/boxes/${name}.box`, 'utf8');
const check = (text) => verdictsOf(readBox(text));
const outcomes = (text) => check(text).map(({ verdict }) => verdict);
const actions = ({ trace }) => trace.map(({ action }) => action);
const unreachableLines = ({ cases }) => cases.flatMap(({ kind, lines }) => (kind === 'witness' ? [] : lines));
const times = (count, stimulus) => Array(count).fill(stimulus);

t.test('the examples are proved complete and disjoint, with every row reachable', async (t) => {
  for (const name of ['editor', 'browser', 'safe', 'checkout'])
    t.match(check(example(name)), exactly(times(3, { verdict: 'holds', basis: /^proved/ })), name);
  const box = readBox(example('checkout'));
  t.same([box.rows.length, namesIn(box, 'stimulus').length], [40, 25]);
});

t.test('each row of the editor has a shortest witness', async (t) => {
  const witnesses = check(example('editor'))[2].cases.map(({ moves }) => moves.map(({ stimulus }) => stimulus).join());
  t.same(witnesses, ['Char', 'Char,Back', 'Back', 'Save', 'Save,Save']);
});

t.test('every gap and overlap is told, and the trace is the shortest', async (t) => {
  const [complete, disjoint] = check(`
    count A < 2    | A | X
    not (any : A)  | B | Y
    any            | C | X
    includes B     | C | Y
    B : A          | C | Z`);
  t.same(actions(complete), ['A', 'B']);
  t.match(
    complete.cases,
    exactly([
      { message: '`A` has no row after A/X ×2', add: '| not count A < 2 | A | Impossible |' },
      { message: '`B` has no row after A/X', add: '| (any : A) | B | Impossible |' },
    ]),
  );
  t.same(actions(disjoint), ['B', 'C']);
  t.same(
    disjoint.cases.map(({ lines, moves }) => `${lines} in ${moves.length}`),
    ['4,5 in 2', '4,6 in 3', '5,6 in 3'],
  );
});

t.test('a fault that takes 20 stimuli is found', async (t) => {
  const depth = 'count response Up - count response Down';
  const lift = `${depth} < 20 | Push | Up\n${depth} > 0 | Pop | Down\n${depth} <= 0 | Pop | Empty`;
  t.same(actions(check(lift)[0]), times(21, 'Push'));
  const code = [...'ABBABAABBAABABBABAAB'];
  const lock = `any | A | X\nany | B | X\nany | C | X\nany : ${code.join(' : ')} | C | Y`;
  t.same(actions(check(lock)[1]), [...code, 'C']);
  const echo = `any | A | X\nany | B | X\nnot (any : B${' : stim'.repeat(39)}) | C | Y`;
  t.match(actions(check(echo)[0]), { length: 41, 0: 'B', 40: 'C' }, 'among a million million states');
});

t.test('only histories that the box can produce count, and Impossible ends one', async (t) => {
  t.same(outcomes('none | A | X\nincludes response X | A | Y'), ['holds', 'holds', 'holds']);
  const [complete, , reachable] = check('any | A | impossible\nnot includes A | B | Y\nincludes A | B | Z');
  t.equal(complete.verdict, 'holds');
  t.equal(reachable.verdict, 'fails');
  t.same(unreachableLines(reachable), [3]);
});

t.test('after an overlap, each row continues', async (t) => {
  const [complete] = check('any | A | X\nany | A | Y\nnot includes response Y | B | Z');
  t.match(complete.trace, exactly([{ action: 'A', state: { response: 'Y' } }, { action: 'B' }]));
});

t.test('counts without bound are settled by linear reasoning and invariants', async (t) => {
  const free = 'any | A | X\nany | B | Y\nany | C | Z\n';
  const cycle = 'count A > count B and count B > count C | D | X\ncount C >= count A | D | Y\n';
  t.match(check(free + cycle)[1], { verdict: 'holds', basis: 'proved by logic' });
  const pipeline = `
    any                                   | Order | In
    count response In > count response Mid  | Pack  | Mid
    count response In = count response Mid  | Pack  | Wait
    count response Mid > count response Out | Ship  | Out
    count response Mid = count response Out | Ship  | Wait
    count response Out > count Order        | Ship  | Loss`;
  const [complete, disjoint, reachable] = check(pipeline);
  t.match(complete, { verdict: 'holds', basis: 'proved by logic and an invariant' });
  t.equal(disjoint.verdict, 'holds');
  t.match(reachable.reasons[0].message, 'line 7 matches no history');
  t.same(unreachableLines(reachable), [7]);
});

t.test('what is neither proved nor found is unknown', async (t) => {
  const [complete] = check('any | A | X\ncount A - count B < 100000000 | B | Y');
  t.match(complete, { verdict: 'unknown', basis: /no history of up to \d+ stimuli/, trace: undefined });
});

t.test('a question ignores the parts of the box that it does not depend on', async (t) => {
  const switches = Array.from({ length: 40 }, (_, i) => {
    const on = `any : response On${i} : (not includes response Off${i})`;
    return `${on} | Flip${i} | Off${i}\nnot includes Flip${i} or any : response Off${i} : (not includes Flip${i}) | Flip${i} | On${i}`;
  });
  t.match(
    check(switches.join('\n')),
    exactly([{ verdict: 'holds', basis: 'proved by automata' }, { verdict: 'holds' }, { verdict: 'holds' }]),
  );
});

t.test('macros that double at each level are not expanded', async (t) => {
  const macros = Array.from({ length: 50 }, (_, i) => `let m${i + 1} = (m${i} and not includes B) or (m${i} : none)`);
  t.same(outcomes(`let m0 = A\n${macros.join('\n')}\nany | A | X\nm50 | B | X\nnot m50 | B | Y`), times(3, 'holds'));
});
