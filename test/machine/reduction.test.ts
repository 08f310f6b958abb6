import fc from 'fast-check';
import t from 'tap';
import { systemOf } from '../../src/machine/evaluate.js';
import { explore } from '../../src/machine/search/explore.js';
import { checked, machineOf } from './harness.js';

const flag = fc.constantFrom('p', 'q', 'r', 'u');
const { body } = fc.letrec((tie) => ({
  statement: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(fc.constantFrom('assert', 'assert', 'delete', 'await'), flag).map((words) => words.join(' ')),
    fc.constantFrom('ring(clerk, bell)', 'hand(clerk, form, guest)', 'hand(guest, form, clerk)'),
    fc.tuple(flag, tie('body')).map(([name, inner]) => `if ${name} then\n${inner}\nend`),
    fc.tuple(flag, tie('body')).map(([name, inner]) => `repeat\n${inner}\nuntil ${name}`),
    fc.tuple(tie('body'), tie('body')).map((both) => `parallel\n${both.join('\nand\n')}\nend`),
  ),
  body: fc.array(tie('statement'), { minLength: 1, maxLength: 2 }).map((lines) => lines.join('\n')),
}));

const programs = fc.tuple(body, body, body).map(
  ([first, second, third]) => `relation p\nrelation q\nrelation r\nrelation u\nconstraint apart: not (p and q)
    procedure one\n${first}\nend\nprocedure two\n${second}\nend\nwhenever r do\n${third}\nend`,
);

t.test('a reduced search finds what a full one finds', async (t) => {
  let saved = 0;
  const findings = ({ failures, deadlock, taken }) =>
    JSON.stringify([[...failures.keys()].sort(), deadlock !== undefined, taken.map(({ id }) => id)]);
  const agrees = (text) => {
    const system = systemOf(machineOf(text, 1), { scope: 1, integers: [0, 3] }, { watched: [] });
    const [full, reduced] = [undefined, system.reduction()].map((reduce) => explore(system, { states: 5000 }, reduce));
    saved += Number(reduced.states < full.states);
    return full.limit !== undefined || findings(full) === findings(reduced);
  };
  fc.assert(fc.property(programs, agrees), { seed: 6, numRuns: 50 });
  t.ok(saved > 10, `it saved states on ${saved} programs`);
});

t.test('independent procedures cost the sum of their steps, not the product', async (t) => {
  const text = Array.from(
    { length: 12 },
    (_, i) => `procedure p${i}\nwash(clerk, cup${i}); dry(clerk, cup${i})\nend`,
  ).join('\n');
  t.match(checked(text)['deadlock-free'], { verdict: 'holds', basis: /: 25 states/ });
});
