// Spot is an independent implementation of LTL, run as a separate program.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import t from 'tap';
import { holds } from '../../src/temporal/evaluate.js';
import { atomsOf, iff, mapAtoms } from '../../src/temporal/formula.js';
import { parseFormula } from '../../src/temporal/parse.js';
import { publishedFormula } from '../../src/temporal/patterns/catalogue.js';
import { printFormula } from '../../src/temporal/print.js';
import { printTrace } from '../../src/temporal/trace.js';
import { differenceOf, witnessOf } from '../../src/temporal/witness.js';
import { formulas, PLAIN_PATTERNS, SEED, traces } from './arbitrary.js';

const withSpot = { skip: spawnSync('ltlfilt', ['--version']).error && 'no Spot' };
const NAMES = ['a', 'b', 'c'];

function run(program, args, input = '') {
  const { status, stdout, stderr } = spawnSync(program, args, { input, encoding: 'utf8' });
  if (status > 1) throw new Error(stderr);
  return stdout.split('\n').filter(Boolean);
}

/** Which of the formulas pass one of Spot's filters. */
function filtered(some, filter) {
  const lines = new Set(run('ltlfilt', ['--format=%L', filter], some.map(printFormula).join('\n')));
  return some.map((_, i) => lines.has(String(i + 1)));
}

function wordOf({ states, loop }) {
  const letters = states.map((state) => NAMES.map((name) => (state.includes(name) ? name : `!${name}`)).join('&'));
  return [...letters.slice(0, loop), `cycle{${letters.slice(loop).join(';')}}`].join(';');
}

t.test('the evaluator agrees on 10,000 random formulas, over 100 random traces', withSpot, async (t) => {
  const all = fc.sample(formulas(NAMES, 3), { seed: SEED, numRuns: 10_000 });
  let held = 0;
  const faults = fc.sample(traces(NAMES), { seed: SEED, numRuns: 100 }).flatMap((trace, i) => {
    const some = all.slice(100 * i, 100 * (i + 1));
    const values = filtered(some, `--accept-word=${wordOf(trace)}`);
    held += values.filter(Boolean).length;
    return some
      .filter((one, j) => holds(one, trace) !== values[j])
      .map((one) => `${printFormula(one)} ; ${printTrace(trace)}`);
  });
  t.same(faults, []);
  t.ok(held > 3000 && held < 7000, `${held} hold`);
});

t.test('the automaton agrees on which formulas can be met', withSpot, async (t) => {
  const parts = fc.array(formulas(['a', 'b'], 3), { minLength: 3, maxLength: 3 });
  const some = fc.sample(parts, { seed: SEED, numRuns: 400 }).map((operands) => ({ kind: 'and', operands }));
  const contradictory = filtered(some, '--equivalent-to=false');
  const witnesses = some.map(witnessOf);
  t.same(
    witnesses.map((one) => !one),
    contradictory,
  );
  t.ok(witnesses.every((one, i) => !one || holds(some[i], one)));
  t.ok(contradictory.filter(Boolean).length > 40);
});

const orders = (names) =>
  names.length === 0 ? [[]] : names.flatMap((name, i) => orders(names.toSpliced(i, 1)).map((rest) => [name, ...rest]));

t.test("the plain patterns are Spot's Dwyer formulas", withSpot, async (t) => {
  const theirs = run('genltl', ['--dac-patterns', '--full-parentheses']).map((text) => parseFormula(text));
  const samples = fc.sample(traces(['p0', 'p1', 'p2', 'p3', 'p4', 'p5']), { seed: SEED, numRuns: 40 });
  // Spot numbers the propositions, so each formula is first given the renaming that fits, and Spot then judges that.
  const claims = PLAIN_PATTERNS.map(publishedFormula).map((ours, i) => {
    const names = atomsOf(ours);
    const renamings = orders(names).map((order) => mapAtoms(ours, (name) => `p${order.indexOf(name)}`));
    const fitting = renamings.find(
      (one) => samples.every((trace) => holds(one, trace) === holds(theirs[i], trace)) && !differenceOf(one, theirs[i]),
    );
    return iff(fitting ?? renamings[0], theirs[i]);
  });
  t.same(filtered(claims, '--equivalent-to=true'), Array(55).fill(true));
});

t.test('Spot reads the same atoms, whatever their names', withSpot, async (t) => {
  const names = ['Finish', 'Go', 'Xray', 'GF', 'F1', 'R', 'U', 'W', 'M', 'V', 'xor', 'tRue', 'größe', 'Ready', 'a_1'];
  const printed = names.map((atom) => printFormula({ kind: 'always', operand: { kind: 'atom', atom } }));
  t.strictSame(run('ltlfilt', ['--format=%[n]x'], printed.join('\n')), names);
});
