// The evaluator and the search, against an interpreter that does everything the slow and obvious way.
import fc from 'fast-check';
import t from 'tap';
import { systemOf } from '../../src/machine/evaluate.js';
import { explore } from '../../src/machine/search/explore.js';
import { simulate } from '../../src/machine/search/simulate.js';
import { assign, binary, bound, literal, number, read, truth } from '../../src/machine/terms.js';

const KEYS = ['a', 'b'];
const NUMBERS = [0, 1, 2];
const BOUNDS = { scope: 0, integers: [0, 2] };
const CELLS = { n: ['n'], p: ['p a', 'p b'], f: ['f a', 'f b'] };
const valuesOf = (cell) => ({ n: NUMBERS, p: [false, true], f: KEYS })[cell[0]];
const x = [{ name: 'x', sort: 'Key' }];

const { effects, condition } = fc.letrec((tie) => {
  const deep = (...options) => fc.oneof({ maxDepth: 3, depthIdentifier: 'term' }, ...options);
  const aged = (term) => fc.tuple(term, fc.boolean()).map(([one, old]) => ({ ...one, old }));
  const applied = (name) => aged(tie('key').map((key) => read(name, [key])));
  const operation = (operators, side) =>
    fc.tuple(fc.constantFrom(...operators), tie(side), tie(side)).map((parts) => binary(...parts));
  const overKeys = (...kinds) =>
    fc.record({ kind: fc.constantFrom(...kinds), binders: fc.constant(x), body: tie('condition') });
  return {
    key: deep(fc.constantFrom(bound('x'), ...KEYS.map((key) => literal(key, 'Key'))), applied('f')),
    number: deep(
      fc.oneof(fc.constantFrom(...NUMBERS.map(number)), aged(fc.constant(read('n')))),
      operation(['+', '-', '*', 'div'], 'number').map((term) => binary('mod', term, binary('+', number(1), number(2)))),
      overKeys('count'),
      fc.record({
        kind: fc.constant('if'),
        condition: tie('condition'),
        body: tie('number'),
        otherwise: tie('number'),
      }),
    ),
    condition: deep(
      fc.oneof(fc.boolean().map(truth), aged(fc.constant(read('p', [bound('x')])))),
      applied('p'),
      fc.record({ kind: fc.constant('not'), operand: tie('condition') }),
      fc.record({
        kind: fc.constantFrom('and', 'or'),
        operands: fc.array(tie('condition'), { minLength: 2, maxLength: 3 }),
      }),
      operation(['implies', '='], 'condition'),
      operation(['=', '!=', '<', '<=', '>', '>='], 'number'),
      operation(['=', '!='], 'key'),
      overKeys('forall', 'exists'),
    ),
    effect: fc.oneof(
      { maxDepth: 2, depthIdentifier: 'effect' },
      tie('number').map((value) => assign('n', [], value)),
      fc.tuple(tie('key'), tie('condition')).map(([key, value]) => assign('p', [key], value)),
      fc.tuple(tie('key'), tie('key')).map(([key, value]) => assign('f', [key], value)),
      fc.record({
        kind: fc.constant('if'),
        condition: tie('condition'),
        body: tie('effects'),
        otherwise: tie('effects'),
      }),
      fc.record({
        kind: fc.constantFrom('each', 'pick'),
        binders: fc.constant(x),
        where: tie('condition'),
        body: tie('effects'),
      }),
      fc.record({
        kind: fc.constant('such-that'),
        changes: fc.subarray(['n', 'p', 'f'], { minLength: 1, maxLength: 2 }),
        predicate: tie('condition'),
      }),
    ),
    effects: fc.array(tie('effect'), { minLength: 1, maxLength: 2 }),
  };
});

const machines = fc
  .record({
    transitions: fc.array(fc.record({ guard: condition, effects }), { minLength: 1, maxLength: 3 }),
    invariant: condition,
  })
  .map(({ transitions, invariant }) => ({
    sorts: [{ kind: 'objects', name: 'Key', members: KEYS, open: false }],
    variables: [
      { name: 'n', args: [], sort: 'Int', role: 'state' },
      { name: 'p', args: ['Key'], sort: 'Bool', role: 'state' },
      { name: 'f', args: ['Key'], sort: 'Key', role: 'state' },
    ],
    definitions: [],
    axioms: [],
    initial: [],
    invariants: [{ predicate: { kind: 'exists', binders: x, body: invariant } }],
    constraints: [],
    transitions: transitions.map((one, i) => ({ ...one, name: `t${i}`, parameters: x })),
  }));

const mod = (a, b) => (b === 0 ? 0 : a - Math.abs(b) * Math.floor(a / Math.abs(b)));
const OPERATORS = {
  implies: (a, b) => !a || b,
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  div: (a, b) => (b === 0 ? 0 : (a - mod(a, b)) / b),
  mod,
};

function value(term, now, old, key) {
  const of = (inner, x = key) => value(inner, now, old, x);
  const matches = () => KEYS.filter((x) => of(term.body, x)).length;
  return {
    literal: () => term.value,
    bound: () => key,
    read: () => (term.old ? old : now)[[term.name, ...term.args.map((arg) => of(arg))].join(' ')],
    not: () => !of(term.operand),
    and: () => term.operands.every((one) => of(one)),
    or: () => term.operands.some((one) => of(one)),
    binary: () => OPERATORS[term.operator](of(term.left), of(term.right)),
    if: () => of(of(term.condition) ? term.body : term.otherwise),
    forall: () => matches() === KEYS.length,
    exists: () => matches() > 0,
    count: matches,
  }[term.kind]();
}

const after = (effects, start, old, key) =>
  effects.reduce((states, effect) => states.flatMap((now) => outcomes(effect, now, old, key)), [start]);

function outcomes(effect, now, old, key) {
  const of = (term, x = key) => value(term, now, old, x);
  if (effect.kind === 'assign')
    return [{ ...now, [[effect.name, ...effect.args.map((arg) => of(arg))].join(' ')]: of(effect.value) }];
  if (effect.kind === 'if') return after(of(effect.condition) ? effect.body : effect.otherwise, now, old, key);
  if (effect.kind === 'such-that')
    return effect.changes
      .flatMap((name) => CELLS[name])
      .reduce(
        (states, cell) => states.flatMap((state) => valuesOf(cell).map((one) => ({ ...state, [cell]: one }))),
        [now],
      )
      .filter((state) => value(effect.predicate, state, old, key));
  const met = KEYS.filter((x) => of(effect.where, x));
  if (effect.kind === 'pick') return met.flatMap((x) => after(effect.body, now, old, x));
  return met.reduce((states, x) => states.flatMap((state) => after(effect.body, state, old, x)), [now]);
}

const BLANK = { n: 0, 'p a': false, 'p b': false, 'f a': 'a', 'f b': 'a' };
const spelled = (state) => Object.values(state).join();
const observed = ({ n, p, f }) => [n, p.includes('a'), p.includes('b'), f.a, f.b].join();

/** Each reachable state, with its distance and its steps. */
function bruteForce({ transitions }) {
  const graph = new Map([[spelled(BLANK), { state: BLANK, depth: 0 }]]);
  for (const node of graph.values()) {
    const { state, depth } = node;
    const steps = transitions.flatMap(({ name, guard, effects }) =>
      KEYS.filter((key) => value(guard, state, state, key)).flatMap((key) =>
        after(effects, state, state, key).map((next) => [`${name} ${key}`, next]),
      ),
    );
    node.steps = [...new Set(steps.map(([action, next]) => `${action} ${spelled(next)}`))].sort();
    for (const [, next] of steps)
      if (!graph.has(spelled(next))) graph.set(spelled(next), { state: next, depth: depth + 1 });
  }
  return graph;
}

t.test('on random machines, every step, verdict and shortest trace agrees with brute force', async (t) => {
  const seen = { states: 0, failures: 0, deadlocks: 0 };
  const agrees = (machine) => {
    const graph = bruteForce(machine);
    const system = systemOf(machine, BOUNDS);
    const states = new Map([...system.initial()].map((state) => [system.key(state), state]));
    for (const state of states.values()) {
      const steps = system
        .enabled(state)
        .flatMap((action) => system.step(state, action).map((outcome) => ({ action, ...outcome })));
      const listed = steps
        .map(({ action, state }) => `${action.name} ${action.args} ${observed(system.observe(state))}`)
        .sort();
      if (String(listed) !== String(graph.get(observed(system.observe(state))).steps)) return false;
      for (const step of steps) states.set(system.key(step.state), step.state);
    }
    const nodes = [...graph.values()];
    const failure = nodes.find(({ state }) => !value(machine.invariants[0].predicate, state, state))?.depth;
    const deadlock = nodes.find(({ steps }) => steps.length === 0)?.depth;
    seen.states += graph.size;
    seen.failures += Number(failure > 0);
    seen.deadlocks += Number(deadlock > 0);
    const searches = [system, { ...system, packing: undefined }].map((one) => explore(one, { states: 1000 }));
    const sampled = simulate(system, { seed: 1, samples: 5, steps: 10 });
    return (
      searches.every(({ states }) => states === graph.size) &&
      searches.every(
        (found) =>
          found.failures.get(undefined)?.path.steps.length === failure && found.deadlock?.steps.length === deadlock,
      ) &&
      (sampled.endings.failed === 0 || sampled.shown.path.steps.length >= failure)
    );
  };
  fc.assert(fc.property(machines, agrees), { seed: 6, numRuns: 250 });
  t.ok(
    seen.states > 500 && seen.failures > 3 && seen.deadlocks > 3,
    `the machines were not trivial: ${JSON.stringify(seen)}`,
  );
});
