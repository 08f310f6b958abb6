// The oracle is a search of the whole machine, with no cell forgotten, no input put off and no order left out.

import fc from 'fast-check';
import t from 'tap';
import { checkTemporal } from '../../src/analyses/check/temporal.js';
import { fromPspec, openWritten } from '../../src/analyses/spec.js';
import { loadLibrary } from '../../src/assets/library.js';
import { parseExpression } from '../../src/language/parse.js';
import { systemOf } from '../../src/machine/evaluate.js';
import { explore } from '../../src/machine/search/explore.js';
import { surveyOf } from '../../src/machine/slicing/survey.js';
import { showAction } from '../../src/machine/system.js';
import { ModelChecker } from '../../src/temporal/checking/checker.js';
import { formulaOf, printProperty } from '../../src/temporal/expressions.js';
import { atomsOf } from '../../src/temporal/formula.js';
import { actionsOf, checked, machineOf } from './harness.js';
import { programs } from './programs.js';

const BOUNDS = { scope: 1, integers: [1, 2] };
const RUNS = Number(process.env.RUNS ?? 40);

/** Whether the whole machine has this run, state for state. */
function isRun(system, { start, steps }) {
  const follows = ({ action, state }, i) => {
    const from = steps[i - 1]?.state ?? start;
    const same = system.enabled(from).find((one) => one.id === action.id && showAction(one) === showAction(action));
    return same && system.step(from, same).some((outcome) => system.key(outcome.state) === system.key(state));
  };
  return [...system.initial()].some((state) => system.key(state) === system.key(start)) && steps.every(follows);
}

t.test('the parts give the verdicts of the whole, with real and shortest runs', async (t) => {
  const seen = { saved: 0, broken: 0, stuck: 0 };
  const agrees = (text) => {
    const system = systemOf(machineOf(text, 1), BOUNDS);
    const whole = explore(system, { states: 4000 });
    fc.pre(!whole.limit);
    const survey = surveyOf(system, { states: 100_000 });
    const ids = ({ taken }) => String([...new Set(taken.map(({ id }) => id))].sort());
    const pairs = [
      [survey.broken(), whole.failures.get(undefined)?.path],
      [survey.broken('apart'), whole.failures.get('apart')?.path],
      [survey.deadlock(), whole.deadlock],
    ];
    seen.saved += Number(survey.steps().states < whole.states);
    seen.broken += Number(whole.failures.size > 0);
    seen.stuck += Number(whole.deadlock !== undefined);
    const fits = ([{ limit, failure, isShortest }, path]) =>
      path
        ? isShortest && failure.path.steps.length === path.steps.length && isRun(system, failure.path)
        : !failure && !limit;
    return pairs.every(fits) && ids(survey.steps()) === ids(whole);
  };
  fc.assert(fc.property(programs, agrees), { seed: 6, numRuns: RUNS });
  t.ok(
    Object.values(seen).every((count) => count > 3),
    `the programs were not trivial: ${JSON.stringify(seen)}`,
  );
});

t.test('so does a temporal property, under each kind of fairness', async (t) => {
  const formulas = fc.constantFrom(
    'eventually p',
    'always (p implies eventually q)',
    'always eventually not r',
    'eventually always (u or wet)',
    '(not q) unless p',
    'always (p implies next p)',
  );
  const seen = { holds: 0, fails: 0, vacuous: 0 };
  const agrees = async (text, written, fairness) => {
    const spec = await openWritten(fromPspec('', text, [loadLibrary()]), { scope: 1, intRange: BOUNDS.integers });
    const formula = parseExpression(written);
    const {
      machine,
      formulas: [{ lower }],
    } = spec.lowerWith([formula]);
    const system = systemOf(machine, BOUNDS);
    const meaning = (atom) => {
      const isTrue = system.evaluator(lower(atom), 'Bool');
      return (state) => isTrue(state);
    };
    const instances = [{ meaning }];
    const property = { name: written, formula: formulaOf(formula), instances, show: printProperty };
    const { verdict } = new ModelChecker(system, { states: 3000, fairness }).check(property);
    fc.pre(verdict !== 'unknown');
    seen[verdict]++;
    const watched = atomsOf(property.formula).map((atom) => lower(atom));
    return checkTemporal(system, { ...property, watched }, { fairness }).verdict === verdict;
  };
  const fairness = fc.constantFrom('weak', 'weak', 'strong', 'none');
  await fc.assert(fc.asyncProperty(programs, formulas, fairness, agrees), { seed: 6, numRuns: RUNS });
  t.ok(seen.holds > 3 && seen.fails > 3, `the properties were not trivial: ${JSON.stringify(seen)}`);
});

const each = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const statesOf = ({ basis }) => Number(/([\d,]+) states/.exec(basis)[1].replaceAll(',', ''));

t.test('independent procedures cost the sum of their steps, not the product', async (t) => {
  const text = each(12, (i) => `procedure p${i}\nwash(clerk, cup${i}); dry(clerk, cup${i})\nend`);
  t.match(checked(text)['deadlock-free'], { verdict: 'holds', basis: /: 36 states/ });
});

t.test('so do forty tests in a row, and the run that breaks a rule has the inputs that it needs', async (t) => {
  const steps = each(40, (i) => `if c${i} then ring(clerk, bell${i}) end`);
  const text = `${each(40, (i) => `relation c${i}`)}\nrelation late\nconstraint prompt: not late
    procedure main\n${steps}\nif c3 and c30 then assert late end\nend`;
  const verdicts = checked(text);
  t.ok(statesOf(verdicts['deadlock-free']) < 500);
  t.same(
    actionsOf(verdicts.prompt).filter((action) => action.startsWith('ring')),
    ['ring(clerk, bell3)', 'ring(clerk, bell30)'],
  );
});

t.test('a test on any of sixty inputs is not split into every case', async (t) => {
  const items = Array.from({ length: 60 }, (_, i) => `item${i}`).join(', ');
  const text = `object ${items}: Thing\nrelation want(Thing, Thing)
    procedure main\nif want(reader, _) then review(reader, _) end\nend`;
  t.same(
    Object.values(checked(text)).map(({ verdict }) => verdict),
    ['holds', 'holds', 'holds'],
  );
});

t.test('a section that is stuck is a deadlock only if the others can stop', async (t) => {
  const stuck = 'relation ready\nprocedure waits\nawait ready\nend\naction idle when false do assert ready end\n';
  t.match(checked(`${stuck}procedure works\nwash(cook, cup)\nend`)['deadlock-free'], {
    verdict: 'fails',
    trace: { length: 1 },
  });
  t.match(checked(`${stuck}procedure spins\ntop:\nwash(cook, cup); resume at top\nend`)['deadlock-free'], {
    verdict: 'holds',
  });
});

t.test('random runs find a fault that lies too deep for the search', async (t) => {
  const text = `relation n(Int) single\ninitially n(0)\nconstraint small: n < 200
    action tick do set n = n + 1 end\naction late when n = 150 do set n = 151 end`;
  t.match(checked(text, 2, 50), {
    small: { verdict: 'fails', basis: /there may be a shorter one/, trace: { length: 200 } },
    'steps-reachable': { verdict: 'holds' },
    'deadlock-free': { verdict: 'unknown' },
  });
});
