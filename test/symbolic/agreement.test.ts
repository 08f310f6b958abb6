// The concrete evaluator, trying every state, is the oracle. SEEDS=100..600 tries other machines.
import t from 'tap';
import { systemOf } from '../../src/machine/evaluate.js';
import { LimitReached } from '../../src/machine/system.js';
import { and, bound, equal, forall, literal, not, number, or, read, TRUE } from '../../src/machine/terms.js';
import { openSolver } from '../../src/solver/solver.js';
import { Executor } from '../../src/symbolic/executor.js';
import { factsOf } from '../../src/symbolic/paths.js';
import { prove } from '../../src/symbolic/prove.js';
import { assess } from '../../src/symbolic/requirement.js';
import { generator, VALUES, VARIABLES } from './machines.js';

const [first, last] = (process.env.SEEDS ?? '1..16').split('..').map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, i) => first + i);
const BOUNDS = { scope: 0, integers: [0, 1] };
const solver = await openSolver();

const termOf = (value, sort) => (typeof value === 'number' ? number(value) : literal(value, sort));
const CALLS = [
  { name: 'go', args: [literal('b', 'Tool')] },
  { name: 'go', args: [literal('c', 'Tool')] },
  { name: 'stop', args: [] },
];
const CELLS = VARIABLES.flatMap(({ name, args: [arg], sort }) =>
  (arg ? VALUES[arg].map((value) => [literal(value, value === 'a' ? 'Thing' : 'Tool')]) : [[]]).map((args) => ({
    term: read(name, args),
    sort,
  })),
);

const outcomes = (system, state, { name, args }) =>
  system
    .enabled(state)
    .filter(
      (action) => action.name === name && (!args || String(action.args) === String(args.map(({ value }) => value))),
    )
    .flatMap((action) => system.step(state, action));

function pathsOf(executor, run, call) {
  try {
    return executor.step(run, call).paths;
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
  }
}

/** Most answers must be definite, and of several kinds, or agreement would be cheap. */
function tally(t, answers, kinds) {
  t.comment(
    JSON.stringify(
      Object.fromEntries([...new Set(answers)].map((kind) => [kind, answers.filter((one) => one === kind).length])),
    ),
  );
  t.ok(answers.filter((one) => one === 'unknown').length < answers.length / 3, 'few are unknown');
  for (const kind of kinds) t.ok(answers.includes(kind), `some are ${kind}`);
}

t.test('a step has the same outcomes, whether or not the objects are listed', async (t) => {
  const answers = [];
  for (const seed of seeds) {
    const { machine, oneOf } = generator(seed, seed % 2 === 0);
    const [system, executor] = [systemOf(machine, BOUNDS), new Executor(machine, solver)];
    executor.simplifies = seed % 4 < 2;
    const readers = CELLS.map(({ term, sort }) => system.evaluator(term, sort));
    const is = (state) => and(CELLS.map(({ term, sort }, i) => equal(term, termOf(readers[i](state), sort))));
    const onlyThese = forall(
      [{ name: 'x', sort: 'Thing' }],
      or(VALUES.Thing.map((one) => equal(bound('x'), literal(one, one === 'a' ? 'Thing' : 'Tool')))),
    );
    const [start, call] = [executor.start(TRUE), oneOf(CALLS)];
    const paths = pathsOf(executor, start, call);
    if (!paths) {
      answers.push('unknown');
      continue;
    }
    const states = [...system.initial()];
    for (const state of [oneOf(states), oneOf(states)]) {
      const ends = (claim) =>
        executor.prover.check([
          executor.valueOn(start.paths[0], and([onlyThese, is(state)])),
          or(paths.map((path) => and([...factsOf(path), executor.valueOn(path, claim)]))),
        ]).status;
      const expected = outcomes(system, state, call).map((outcome) => is(outcome.state));
      for (const outcome of expected.slice(0, 3))
        t.not(ends(outcome), 'unsat', `seed ${seed}: an outcome is on some path`);
      answers.push(ends(not(or(expected))));
      t.not(answers.at(-1), 'sat', `seed ${seed}: no path has another`);
    }
  }
  tally(t, answers, ['unsat']);
});

t.test('a requirement is classified as by trying every start', async (t) => {
  const answers = [];
  for (const seed of seeds) {
    const { machine, oneOf, predicate } = generator(seed + 1_000_000);
    const [system, executor] = [systemOf(machine, BOUNDS), new Executor(machine, solver)];
    const [start, calls] = [predicate('never'), [oneOf(CALLS), oneOf(CALLS)].slice(seed % 2)];
    const run = calls.reduce((so, call) => executor.step(so, call), executor.start(start));
    const distinct = (states) => [...new Map(states.map((state) => [system.key(state), state])).values()];
    const runs = [...system.initial()]
      .filter((state) => system.evaluator(start, 'Bool')(state))
      .map((from) => ({
        from,
        ends: calls.reduce(
          (states, call) => distinct(states.flatMap((state) => outcomes(system, state, call).map((one) => one.state))),
          [from],
        ),
      }))
      .filter(({ ends }) => ends.length > 0);
    for (const result of [predicate('sometimes'), or([predicate('never'), predicate('sometimes')])]) {
      const meets = system.evaluator(result, 'Bool');
      const always = (quantifier) => runs.every(({ from, ends }) => ends[quantifier]((end) => meets(end, from)));
      const expected =
        runs.length === 0 ? 'vacuous' : always('every') ? 'valid' : always('some') ? 'satisfiable' : 'unsatisfiable';
      const { verdict, classification } = assess(executor, run, 'result', result).verdict;
      answers.push(classification ?? (verdict === 'vacuous' ? verdict : 'unknown'));
      if (answers.at(-1) !== 'unknown') t.equal(answers.at(-1), expected, `seed ${seed}`);
      else if (verdict === 'fails') t.match(expected, /satisfiable/, `seed ${seed}`);
    }
  }
  tally(t, answers, ['valid', 'satisfiable', 'unsatisfiable']);
});

t.test('a transition is proved exactly if it keeps the invariant from every state', async (t) => {
  const answers = [];
  for (const seed of seeds) {
    const { machine } = generator(seed + 2_000_000);
    const system = systemOf(machine, BOUNDS);
    const states = [...system.initial()].filter((state) => system.broken(state).length === 0);
    for (const { name, verdict } of prove(machine, solver).slice(1)) {
      const all = states.flatMap((state) => outcomes(system, state, { name }));
      const breaks = all.some(({ state, violations = [] }) => violations.length + system.broken(state).length > 0);
      answers.push(verdict);
      if (verdict !== 'unknown')
        t.equal(verdict, all.length === 0 ? 'vacuous' : breaks ? 'fails' : 'holds', `seed ${seed}: ${name}`);
    }
  }
  tally(t, answers, ['holds', 'fails']);
});
