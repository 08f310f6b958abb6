import t from 'tap';
import { explain } from '../../src/compiler/explain.js';
import { check } from '../../src/language/check.js';
import { printProgram } from '../../src/language/print.js';
import { evaluated, findings, problemOf, steps } from './partial.js';

/** The repaired program on one line, once it is known to be well typed and to come with its note. */
function repaired(t, code, text) {
  const problem = problemOf(text);
  const { program, findings } = explain(problem);
  t.same(check(program, problem.background), []);
  t.same([...new Set(findings.map((finding) => `${finding.severity} ${finding.code}`))], [`note ${code}`]);
  return printProgram(program).replace(/\s+/g, ' ');
}

const HIVES = 'type Hive, Queen\nobject west: Hive\nrelation queen(Hive, Queen) single';

t.test('an unresolved reference becomes a parameter', async (t) => {
  const procedure = `${HIVES}\nprocedure winterise on call\nwrap(ann, the_Hive())\nend`;
  const program = repaired(t, 'parameter-added', steps('weigh(ann, west); winterise()', procedure));
  t.match(program, 'procedure winterise(hive: Hive) on call wrap(ann, hive) end');
  t.match(program, 'winterise(west)');
  t.same(findings(steps('winterise()', procedure)), [], 'but only if the caller can resolve it');
});

t.test('a parameter gives way to the component that is used', async (t) => {
  const procedure = (more) =>
    `${HIVES}\nprocedure spot_queen(hive: Hive) on call\nmark(ann, queen(hive))\n${more}\nend`;
  const program = repaired(t, 'parameter-narrowed', steps('spot_queen(west)', procedure('')));
  t.match(program, 'procedure spot_queen(hive_queen: Queen) on call mark(ann, hive_queen) end');
  t.match(program, 'spot_queen(queen(west))');
  t.same(findings(steps('spot_queen(west)', procedure('close(ann, hive)'))), []);
});

t.test('a step that uses what one branch makes joins that branch', async (t) => {
  const conditional = 'if empty(comb) then prepare(ann, syrup) end';
  t.match(
    repaired(t, 'branch-extended', steps(`${conditional}; warm(ann, syrup); pour(ann, syrup); close(ann, lid)`)),
    'if empty(comb) then prepare(ann, syrup) warm(ann, syrup) pour(ann, syrup) end close(ann, lid)',
  );
  t.match(
    repaired(t, 'branch-extended', steps(`${conditional}; close(ann, lid); pour(ann, syrup)`)),
    'end close(ann, lid) if empty(comb) then pour(ann, syrup) end',
  );
  const either =
    'if empty(comb) then prepare(ann, syrup) else prepare(ann, fondant) end; weigh(ann, it(fondant, syrup))';
  t.notMatch(findings(steps(either)).join(), /branch-extended|result-unused/, 'unless it fits the work of both');
});

t.test('the rest of a partly produced goal is asserted', async (t) => {
  t.match(
    repaired(t, 'goal-asserted', steps('seal(ann, jar); expect sealed(jar) and labelled(jar)')),
    'seal(ann, jar) assert labelled(jar) expect',
  );
});

const cases = (...conditions) =>
  steps(
    `case jar\n${conditions.map((one) => `when ${one} then weigh(ann, jar)`).join('\n')}\nend`,
    'type Shade = pale | amber | dark\nrelation shade(Thing, Shade) single\nrelation water(Thing, Decimal) single',
  );
const said = (text) => evaluated(text).findings.map(({ code, message }) => `${code}: ${message.split(', so')[0]}`);

t.test('cases must cover every value, and only once', async (t) => {
  t.same(said(cases('shade(jar) = pale', 'shade(jar) = dark')), ['missing-case: none of these cases covers "amber"']);
  t.same(said(cases('shade(jar) = pale', 'shade(jar) != pale')), []);
  t.same(said(cases('water(jar) < 18', 'water(jar) > 18')), ['missing-case: none of these cases covers exactly 18']);
  t.same(said(cases('water(jar) <= 17', 'water(jar) > 20')), [
    'missing-case: none of these cases covers a value that is above 17 and at most 20 (such as 19)',
  ]);
  t.same(said(cases('water(jar) <= 17', 'water(jar) >= 18')), [], 'whole numbers leave no gap');
  t.same(said(cases('water(jar) <= 18', 'water(jar) >= 18')), ['overlapping-cases: two cases apply to exactly 18']);
});

t.test('two changes from one state must not be possible together', async (t) => {
  const machine = (occasion) => `
type Mood = calm | busy | swarming
relation mood(Mood) single
relation warm()
relation crowded()
action wake_up when mood = calm and warm do set mood = busy end
action swarm when mood = calm and ${occasion} do set mood = swarming end`;
  t.same(findings(machine('warm')), ['warning overlapping-cases: mood = calm and warm']);
  t.same(findings(machine('crowded')), ['warning overlapping-cases: mood = calm and crowded']);
  t.same(findings(machine('not warm')), []);
});

t.test('steps with no actor are noted once a section', async (t) => {
  t.same(said(steps('weigh(someone, jar); seal(someone, jar)')), [
    'actor-unstated: nobody is said to do this step ("weigh"), nor 1 more step after it',
  ]);
});
