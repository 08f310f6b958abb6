import fc from 'fast-check';
import t from 'tap';
import { parseExpression } from '../../src/language/parse.js';
import { Budget } from '../../src/machine/budget.js';
import { ModelChecker } from '../../src/temporal/checking/checker.js';
import { holds } from '../../src/temporal/evaluate.js';
import { formulaOf, printProperty } from '../../src/temporal/expressions.js';
import { parseFormula } from '../../src/temporal/parse.js';
import { printFormula } from '../../src/temporal/print.js';
import { exactly } from '../exactly.js';
import { formulas, SEED } from './arbitrary.js';

/** A state is an index into `labels`, and an edge is `[from, action, to]`. */
const systemOf = ({ edges }) => ({
  initial: () => [0],
  enabled: (state) =>
    [...new Set(edges.filter(([from]) => from === state).map(([, name]) => name))].map((name) => ({ name, args: [] })),
  step: (state, { name }) =>
    edges.filter(([from, by]) => from === state && by === name).map(([, , state]) => ({ state })),
  observe: (state) => ({ at: state }),
  key: String,
});

/** A name is true where it labels the state, or is the action just taken. */
function check(machine, formula, options = {}) {
  const meaning = (name) => (state, action) => action?.name === name || machine.labels[state].includes(name);
  const parsed = typeof formula === 'string' ? parseFormula(formula) : formula;
  const property = { name: 'p', formula: parsed, instances: [{ meaning }], show: printFormula };
  return new ModelChecker(systemOf(machine), options).check(property);
}

const actionsOf = ({ trace }) => trace.map(({ action }) => action).join(' ');
const edgesOf = (text) => text.split(', ').map((edge) => edge.split(' ').map((part, i) => (i === 1 ? part : +part)));

function isFair({ edges }, cycle, fairness) {
  const enabledAt = (name) => (step) => edges.some(([from, by]) => from === step[0] && by === name);
  const isOwed = (name) => (fairness === 'weak' ? cycle.every(enabledAt(name)) : cycle.some(enabledAt(name)));
  return fairness === 'none' || edges.every(([, name]) => !isOwed(name) || cycle.some(([, by]) => by === name));
}

function wordOf({ labels }, path, loop) {
  const states = [labels[0], ...path.map(([, name, to]) => [name, ...labels[to]])];
  return { states: loop < path.length ? states : [...states, labels[path.at(-1)?.[2] ?? 0]], loop: loop + 1 };
}

/** Every fair run that stops or closes a loop within so many steps, shortest first. */
function* fairRuns(machine, fairness, most) {
  const paths = [[]];
  for (const path of paths) {
    const here = path.at(-1)?.[2] ?? 0;
    const onward = machine.edges.filter(([from]) => from === here);
    if (onward.length === 0) yield { path, loop: path.length };
    for (const [loop, [from]] of path.entries())
      if (from === here && isFair(machine, path.slice(loop), fairness)) yield { path, loop };
    if (path.length < most) paths.push(...onward.map((edge) => [...path, edge]));
  }
}

const machines = fc.record({
  labels: fc.array(fc.subarray(['a', 'b']), { minLength: 4, maxLength: 4 }),
  edges: fc.uniqueArray(fc.tuple(fc.nat(3), fc.constantFrom('x', 'y', 'z'), fc.nat(3)), {
    minLength: 4,
    maxLength: 8,
    selector: String,
  }),
});

t.test('agrees with brute force on random machines', async (t) => {
  const DEPTH = 6;
  const seen = { holds: 0, vacuous: 0, prefix: 0, stop: 0, loop: 0 };
  const cases = fc.tuple(machines, formulas(['a', 'b', 'x'], 3), fc.constantFrom('none', 'weak', 'strong'));
  const faults = fc.sample(cases, { seed: SEED, numRuns: 1500 }).filter(([machine, formula, fairness]) => {
    const { verdict, trace, loop } = check(machine, formula, { fairness });
    const runs = [...fairRuns(machine, fairness, DEPTH)];
    const isBad = ({ path, loop }) => !holds(formula, wordOf(machine, path, loop));
    const bad = runs.filter(isBad);
    if (verdict !== 'fails') return ++seen[verdict] && bad.length > 0;
    const path = trace.map(({ action, state }, i) => [trace[i - 1]?.state.at ?? 0, action, state.at]);
    if (!path.every((step) => machine.edges.some((edge) => `${edge}` === `${step}`))) return true;
    const stopsSooner = bad.some((run) => run.loop === run.path.length && run.path.length < path.length);
    if (loop === undefined) {
      const extensions = runs.filter((run) => `${run.path.slice(0, path.length)}` === `${path}`);
      return ++seen.prefix && (stopsSooner || !extensions.every(isBad));
    }
    if (loop === path.length) return ++seen.stop && (stopsSooner || !isBad({ path, loop }));
    const isReal = path[loop][0] === path.at(-1)[2] && isFair(machine, path.slice(loop), fairness);
    return ++seen.loop && (!isReal || !isBad({ path, loop }) || bad[0]?.path.length < path.length);
  });
  t.same(faults.slice(0, 2), []);
  for (const [kind, count] of Object.entries(seen)) t.ok(count > 30, `${count} of the kind ${kind}`);
});

const shop = {
  labels: [[], ['accepted'], ['accepted'], ['shipped'], ['cancelled']],
  edges: edgesOf('0 accept 1, 1 pack 2, 2 ship 3, 2 cancel 4'),
};

t.test('a safety property fails with its shortest bad prefix', async (t) => {
  const verdict = check(shop, 'G(pack -> !accepted)');
  t.equal(actionsOf(verdict), 'accept pack');
  t.equal(verdict.loop, undefined);
  t.equal(verdict.reasons[0].message, '`pack` is true after step 2, but `!accepted` is false after step 2');
});

t.test('a run that stops stays in its last state', async (t) => {
  const verdict = check(shop, 'G(accepted -> F shipped)');
  t.match(verdict, { verdict: 'fails', loop: 3, initial: { at: 0 } });
  t.equal(actionsOf(verdict), 'accept pack cancel');
  t.match(verdict.reasons[0].message, '`shipped` is false after step 1, and for ever from then on');
  t.equal(check(shop, 'F G(shipped | cancelled)').verdict, 'holds');
});

t.test('fairness', async (t) => {
  const under = (edges) =>
    ['none', 'weak', 'strong'].map(
      (fairness) => check({ labels: [[], [], ['done']], edges: edgesOf(edges) }, 'F done', { fairness }).verdict,
    );
  t.same(under('0 idle 0, 0 finish 2'), ['fails', 'holds', 'holds']);
  t.same(under('0 rework 1, 1 check 0, 0 finish 2'), ['fails', 'fails', 'holds']);
});

t.test('a trigger that never occurs is vacuous, and is named', async (t) => {
  t.match(
    check(shop, 'G(lost -> F shipped)'),
    exactly({ verdict: 'vacuous', reasons: [{ message: /`lost` never occurs/ }] }),
  );
  t.match(check(shop, 'G(shipped -> G(cancelled -> false))'), { verdict: 'vacuous' });
  t.match(check(shop, 'G(ship -> shipped)'), { verdict: 'holds' });
});

const counter = {
  initial: () => [0],
  enabled: () => [{ name: 'count', args: [] }],
  step: (n) => [{ state: n + 1 }],
  observe: (n) => ({ n }),
  key: String,
};

const below = (text, bounds) => ({
  name: 'bounded',
  formula: formulaOf(parseExpression(text)),
  instances: bounds.map((bound) => ({ label: `limit = ${bound}`, meaning: () => (n) => n < bound })),
  show: printProperty,
});

t.test('an endless system can fail, and is otherwise unknown', async (t) => {
  const checker = new ModelChecker(counter, { states: 50 });
  const verdict = checker.check(below('always n < limit', [90, 7, 3]));
  t.equal(verdict.trace.length, 3, 'the shortest of all instances');
  t.equal(verdict.reasons[0].message, 'with limit = 3, `n < limit` is false after step 3');
  t.match(checker.check(below('always n < limit', [90])), { verdict: 'unknown', basis: /limit of 50 states/ });
  t.match(checker.check(below('always n < limit', [])), { verdict: 'vacuous' });
});

t.test('a budget ends the search', async (t) => {
  const check = () => new ModelChecker(counter).check(below('always n < limit', [1e9]));
  t.match(new Budget({ timeout: 60, memory: 1 }).run(check), { verdict: 'unknown', basis: /1 MB of memory/ });
});

t.test('a long cycle does not overflow the stack', async (t) => {
  const ring = { ...counter, step: (n) => [{ state: (n + 1) % 30_000 }] };
  const verdict = new ModelChecker(ring).check(below('eventually always n < limit', [29_999]));
  t.match([verdict.verdict, verdict.loop, verdict.trace.length], ['fails', 0, 30_000]);
});
