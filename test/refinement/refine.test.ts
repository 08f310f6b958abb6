import fc from 'fast-check';
import t from 'tap';
import { exactly } from '../exactly.js';
import { actionsIn, example, refineSpec } from './sides.js';

const [level0, level1, level2] = [0, 1, 2].map((n) => example(`bridge/bridge${n}.pspec`));
const SUM = { map: ['n = a + b + c'] };

t.test('the bridge refines step by step', async (t) => {
  const first = refineSpec(level0, level1, SUM);
  t.same(Object.keys(first.of), ['initial', 'invariants', 'ml_out', 'il_in', 'il_out', 'ml_in']);
  t.same(first.odd, {});
  t.equal(first.basis, 'exhaustive over 16 states');
  t.same(first.refines, { ml_out: 'ml_out', ml_in: 'ml_in' });
  t.same(refineSpec(level1, level2, { progress: true }).odd, {});
  t.same(refineSpec(level0, level2, SUM).odd, {}, 'and so over two levels at once');
});

t.test('a failure carries both sides, and what was expected', async (t) => {
  const { of, odd } = refineSpec(level0, level1.replace('set b = b + 1', 'set b = b + 2'), SUM);
  t.equal(odd.il_in, 'fails');
  t.match(
    of.il_in,
    exactly({
      initial: { a: 0, b: 0, c: 0 },
      initialAbstract: { n: 0 },
      trace: [
        { action: 'ml_out', state: { a: 1 }, abstract: { n: 1 } },
        { action: 'il_in', state: { a: 0, b: 2 }, abstract: { n: 2 } },
      ],
      expected: [{ n: 1 }],
    }),
  );
  t.equal(of.il_out.verdict, 'holds', 'an action that only the failing one leads to is still judged');
  t.match(of.invariants.reasons, exactly([{ name: 'capacity', side: 'abstract' }]));
});

t.test('an action that goes wrong only after another is not blamed', async (t) => {
  const { odd } = refineSpec(level0, level1, { map: ['n = a + b'] });
  t.same(odd, { il_out: 'fails', ml_in: 'unknown' });
});

t.test('an action that is never enabled is vacuous, and --progress sees the stop', async (t) => {
  const stuck = level1.replace('when c > 0', 'when c > 9');
  t.same(refineSpec(level0, stuck, SUM).odd, { ml_in: 'vacuous' });
  const { of } = refineSpec(level0, stuck, { ...SUM, progress: true });
  t.same(actionsIn(of['deadlock-free']), ['ml_out', 'il_in', 'il_out']);
});

t.test('actions can be paired by hand', async (t) => {
  const renamed = level1.replace('action ml_out', 'action enter');
  t.match(refineSpec(level0, renamed, SUM), exactly({ odd: { enter: 'fails' }, unrefined: ['ml_out'] }));
  t.same(refineSpec(level0, renamed, { ...SUM, pairings: [['enter', 'ml_out']] }).odd, {});
  t.match(refineSpec(level0, level1, { ...SUM, pairings: [['ml_in', 'skip']] }).odd, { ml_in: 'fails' });
  t.throws(() => refineSpec(level0, level1, { ...SUM, pairings: [['ml_in', 'leave']] }), /`leave` is no action/);
});

const counter = (actions) => `relation n(Int) single\ninitially n(0)\n${actions}`;

t.test('the concrete side may settle a choice, but not add one', async (t) => {
  const either = counter('action grow when n < 5 do choose\nset n = n + 1\nor\nset n = n + 2\nend end');
  const one = counter('action grow when n < 5 do set n = n + 2 end');
  t.same(refineSpec(either, one).odd, {});
  t.same(refineSpec(one, either).odd, { grow: 'fails' });
});

t.test('arguments must agree, and each side meets the numbers of the other', async (t) => {
  const add = (guard) => counter(`action add(k: Int) when n = 0 and ${guard} do set n = k end`);
  t.same(actionsIn(refineSpec(add('k < 100'), add('k >= 0')).of.add), ['add(100)']);
  t.same(refineSpec(add('k >= 0'), add('k = 77')).odd, {});
});

t.test('a number outside the range of an open one is no failure', async (t) => {
  const open = 'constant d: Int\naction rest do nothing end';
  t.same(refineSpec(open, 'constant half: Int = 7\naction rest do nothing end', { map: ['d = 2 * half'] }).odd, {});
});

t.test('a hidden variable may take any values that fit, and a hidden action may happen unseen', async (t) => {
  const twice = counter('action load when n = 0 do set n = 1 end\naction fire when n = 1 do set n = 0 end');
  const always = 'action fire do nothing end';
  t.same(refineSpec(twice, always, { hidden: ['n'] }).odd, { fire: 'fails' });
  t.same(refineSpec(twice, always, { hidden: ['n', 'load'] }).odd, {});
  t.throws(() => refineSpec(twice, 'action wait do nothing end', { hidden: ['n'] }), /nothing to check/);
});

t.test('a procedure is followed through its tests and calls', async (t) => {
  const manual = (steps) =>
    `type Claim\nrelation valid(Claim)\nwhenever received(clerk, claim: Claim) do\n${steps}\nend`;
  const branch = 'if valid(claim) then approve(clerk, claim) else reject(clerk, claim) end';
  const abstract = manual(`check(clerk, claim)\n${branch}`);
  const check = (steps) => refineSpec(abstract, manual(steps), { required: [], states: 5000 }).odd;
  t.same(check(`check(clerk, claim)\nstamp(clerk, claim)\n${branch}`), {}, 'an added step stutters');
  t.same(check('check(clerk, claim)\napprove(clerk, claim)'), {}, 'a branch may be settled');
  t.match(check('approve(clerk, claim)\ncheck(clerk, claim)'), { approve: 'fails' });
  t.match(check(`check(clerk, claim)\n${branch.replace('approve', 'reject')}`), { reject: 'fails' });
});

t.test('a space without end is sampled, and the failure is shrunk to the shortest', async (t) => {
  const walk = (up) => counter(`action up do ${up} end\naction down do set n = n - 1 end\naction idle do nothing end`);
  const abstract = walk('set n = n + 1');
  const options = { states: 20, samples: 100, steps: 100 };
  t.match(refineSpec(abstract, abstract, { ...options, samples: 7 }).of.up, {
    verdict: 'holds',
    basis: /^sampled 7 times/,
  });
  const faulty = walk('if n = 25 then set n = 0 else set n = n + 1 end');
  for (const seed of [1, 2, 3]) {
    const { of, odd } = refineSpec(abstract, faulty, { ...options, seed });
    t.same(odd, { up: 'fails' });
    t.same(actionsIn(of.up), Array(26).fill('up'));
  }
});

t.test('with nothing mapped, refinement is the inclusion of traces', async (t) => {
  const edge = fc.tuple(fc.nat(2), fc.constantFrom('a', 'b'), fc.nat(2));
  const automaton = fc.array(edge, { minLength: 1, maxLength: 6 });
  const actionOf = (edges, label) => {
    const own = edges.filter((one) => one[1] === label);
    const guard = own.map(([from]) => `n = ${from}`).join(' or ') || 'false';
    const pairs = own.map(([from, , to]) => `(n = ${from} and m = ${to})`).join(' or ') || 'false';
    return `action ${label} when ${guard} do find node(m: Int) and (${pairs}); set n = m end\n`;
  };
  const nodes = 'relation node(Int)\ninitially node(0) and node(1) and node(2)\n';
  const textOf = (edges) => counter(nodes + actionOf(edges, 'a') + actionOf(edges, 'b'));
  const after = (edges, states, label) => [
    ...new Set(edges.filter(([from, own]) => own === label && states.includes(from)).map(([, , to]) => to)),
  ];
  const includes = (upper, lower, above, below, depth) =>
    below.length === 0 ||
    (above.length > 0 &&
      (depth === 0 ||
        ['a', 'b'].every((x) => includes(upper, lower, after(upper, above, x), after(lower, below, x), depth - 1))));
  const seen = new Set();
  const property = fc.property(automaton, automaton, (upper, lower) => {
    const expected = includes(upper, lower, [0], [0], 10);
    seen.add(expected);
    return (
      !Object.values(refineSpec(textOf(upper), textOf(lower), { required: [] }).odd).includes('fails') === expected
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  t.equal(seen.size, 2, 'both answers came up');
});
