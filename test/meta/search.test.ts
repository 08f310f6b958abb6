import fc from 'fast-check';
import t from 'tap';
import { RULES } from '../../src/meta/rules/rules.js';
import { Budget } from '../../src/meta/search/budget.js';
import { search } from '../../src/meta/search/search.js';
import { attempt } from '../../src/meta/search/trial.js';
import { prepare } from '../../src/meta/task.js';
import { product } from '../../src/source/collections.js';
import { exactly } from '../exactly.js';
import { evaluated, findings, meanings, problemOf, steps } from './partial.js';

const term = (names) =>
  fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...names) },
    { weight: 1, arbitrary: fc.shuffledSubarray(names, { minLength: 2 }).map((some) => `it(${some.join(', ')})`) },
  );
const [who, what] = [term(['ann', 'bob']), term(['map', 'pen', 'jar'])];
const phrase = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const verb = fc.constantFrom('write', 'shred', 'lock', 'unlock', 'sign', 'approve', 'reject', 'read', 'receive');
const state = phrase(fc.constantFrom('locked', 'approved', 'signed', 'not locked'), '(', what, ')');
const { body } = fc.letrec((tie) => ({
  body: fc.array(tie('statement'), { minLength: 1, maxLength: 3 }).map((all) => all.join('\n')),
  statement: fc.oneof(
    { maxDepth: 1 },
    { weight: 10, arbitrary: phrase(verb, '(', who, ', ', what, ')', fc.constantFrom('', '', '', ' again')) },
    { weight: 3, arbitrary: phrase(fc.constantFrom('hand', 'send'), '(', who, ', ', what, ', ', who, ')') },
    { weight: 2, arbitrary: phrase(fc.constantFrom('put', 'take_out'), '(', who, ', ', what, ', ', what, ')') },
    phrase('expect ', state),
    phrase('await signed(', who, ', ', what, ')'),
    phrase('unknown "?" about ', what),
    phrase('if ', state, ' then\n', tie('body'), '\nelse\n', tie('body'), '\nend'),
    phrase('choose\n', tie('body'), '\nor\n', tie('body'), '\nend'),
    phrase('parallel\n', tie('body'), '\nand\n', tie('body'), '\nend'),
    phrase('for all pen: Thing do\n', tie('body'), '\nend'),
    phrase('repeat\n', tie('body'), '\nuntil ', state),
    phrase('may ', verb, '(', who, ', ', what, ')'),
    phrase('if ', state, ' then ', fc.constantFrom('stop', 'resume at top', 'resume at middle'), ' end'),
  ),
}));
const declarations = fc.subarray([
  'constraint: not (written(x, y) and approved(x, y))',
  'constraint: sent(_, y) implies signed(y)',
  'constraint: inside(y, x) implies count inside(_, x) <= 1',
  'rule: never read(_, x) when locked(x) and not signed(x)',
  'whenever approved(jar) do lock(bob, map) end',
  'on signed(pen) while locked(map) do shred(bob, jar) end',
]);
const PREAMBLE = 'object ann, bob: Person\nobject map, pen, jar: Thing\n';
const programs = fc
  .tuple(declarations, body, body)
  .map(([some, first, second]) => steps(`top:\n${first}\nmiddle:\n${second}`, PREAMBLE + some.join('\n')))
  .filter((text) => text.split('it(').length > 2 && text.split('it(').length <= 6);

t.test('the search finds the reading that plain enumeration finds', async (t) => {
  let backtracked = 0;
  const property = fc.property(programs, (text) => {
    const [task] = prepare(problemOf(text), RULES).tasks;
    const ids = [...task.questions.keys()].sort((a, b) => a - b);
    const picks = product(ids.map((id) => [...task.questions.get(id).hypotheses.keys()]));
    const costs = picks.map((some) => attempt(task, new Map(some.map((pick, i) => [ids[i], pick]))).cost);
    const cheapest = picks[costs.indexOf(Math.min(...costs))];
    const { best, complete } = search(task, new Budget(Infinity));
    if (cheapest.some((pick) => pick > 0)) backtracked++;
    return complete && ids.every((id, i) => (best.reading.get(id) ?? 0) === cheapest[i]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  t.ok(backtracked > 10, 'in many of them the most salient reading loses');
});

const unrelated = (n) =>
  steps(Array.from({ length: n }, (_, i) => `shred(ann, old${i})\nread(ann, it(old${i}, new${i}))`).join('\n'));

t.test('unrelated decisions are all revised by one simulation', async (t) => {
  const [task] = prepare(problemOf(unrelated(40)), RULES).tasks;
  const budget = new Budget(Infinity);
  const { best } = search(task, budget);
  t.same(new Set(best.reading.values()), new Set([1]));
  t.equal(best.reading.size, 40);
  t.ok(budget.spent < 3 * 80);
});

t.test('a later step sends the search straight back to the decision that matters', async (t) => {
  const between = Array.from({ length: 25 }, (_, i) => `read(ann, it(left${i}, right${i}))`).join('\n');
  const text = steps(`shred(ann, it(map, pen))\n${between}\nsign(ann, map)`);
  t.same(meanings(text, { budget: 200 }).slice(0, 3), ['pen', 'left0', 'left1']);
  t.notMatch(findings(text, { budget: 200 }).join(), /search-limit|constraint/);
});

t.test('when the budget runs out, the best reading so far comes with a finding', async (t) => {
  const text = steps('shred(ann, map)\nread(ann, it(map, pen))');
  t.same(meanings(text, { budget: 1 }), ['map']);
  t.same(findings(text, { budget: 1 }), ['error constraint-violated: read', 'warning search-limit: it(map, pen)']);
});

t.test('strictly, warnings are errors and a text with no well-formed reading is unintelligible', async (t) => {
  const twice = steps('lock(ann, jar)\nlock(ann, jar)');
  t.same(findings(twice, { strict: true }), ['error redundant-action: lock', 'error unintelligible: lock']);
  t.same(findings(steps('lock(ann, jar)\nlock(ann, it(jar, box))'), { strict: true }), []);
});

t.test('a decision says what struck out each candidate, and the replay where', async (t) => {
  const text = steps('shred(ann, map)\nread(ann, it(map, pen, jar))');
  const { decisions, replay } = evaluated(text);
  const at = { start: text.indexOf('shred'), end: text.indexOf('(ann') };
  const reason = 'the map is read after it was shredded';
  t.match(
    decisions,
    exactly([
      {
        status: 'preferred',
        candidates: [
          { thing: 'map', verdict: 'rejected', rule: 'constraint-violated', at, reason },
          { thing: 'pen', verdict: 'chosen' },
          { thing: 'jar', verdict: 'possible' },
        ],
      },
    ]),
  );
  t.match(replay[1], exactly({ added: ['read(ann, pen)', 'read(pen)'], backtracks: [{ thing: 'map', reason }] }));
});
