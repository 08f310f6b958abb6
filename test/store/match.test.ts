// The store against a matcher that scans a list of facts and tries every binding.
import fc from 'fast-check';
import t from 'tap';
import { domainOf } from '../../src/language/domain.js';
import { parseExpression, parseProgram } from '../../src/language/parse.js';
import { breachesOf, rivalValues } from '../../src/store/constraints.js';
import { matches, truthOf, valueIn } from '../../src/store/match.js';
import { keyOf, Store } from '../../src/store/store.js';

const THINGS = ['a', 'b', 'c', 'd'];
const domain = domainOf([
  parseProgram(`
object a, b, c, d: Thing
relation red(Thing)
relation edge(Thing, Thing)
relation boss(Thing, Thing) single
relation size(Thing, Int) single
derive path(x, y) if edge(x, y) or (path(x, z) and edge(z, y))
derive lonely(x) if red(x) and not path(x, _)
`),
]);

const thing = fc.constantFrom(...THINGS);
const fact = fc.oneof(
  fc.record({ relation: fc.constant('red'), args: fc.tuple(thing) }),
  fc.record({ relation: fc.constant('edge'), args: fc.tuple(thing, thing) }),
);
const edits = fc.array(fc.tuple(fact, fc.constantFrom(true, true, true, false, 'remove')), { maxLength: 20 });
const storeOf = (all) =>
  all.reduce(
    (store, [fact, truth]) => (truth === 'remove' ? store.remove(fact) : store.put({ fact, truth })),
    Store.empty(),
  );
const tableOf = (all) => new Map(all.map(([fact, truth]) => [keyOf(fact), truth === 'remove' ? undefined : truth]));
const worldOf = (store, closed) => ({ store, domain, closed: () => closed });
const stating = (...facts) => worldOf(storeOf(facts.map(([relation, ...args]) => [{ relation, args }, true])), false);

function patterns(terms, relations) {
  const term = fc.constantFrom(...terms);
  const atom = fc.tuple(fc.constantFrom(...relations), term, term).map(([name, ...args]) => ({
    name,
    args: ['red', 'lonely'].includes(name) ? args.slice(1) : args,
  }));
  return fc.letrec((tie) => ({
    pattern: fc.oneof(
      { maxDepth: 3 },
      atom,
      fc.record({ operator: fc.constant('not'), parts: fc.tuple(tie('pattern')) }),
      fc.record({ operator: fc.constantFrom('and', 'or'), parts: fc.tuple(tie('pattern'), tie('pattern')) }),
    ),
  })).pattern;
}

function written({ name, args, operator, parts }) {
  if (name) return `${name}(${args.join(', ')})`;
  return operator === 'not' ? `(not ${written(parts[0])})` : `(${parts.map(written).join(` ${operator} `)})`;
}

/** Kleene's logic as arithmetic: false is 0, unknown a half, and true 1. */
function naive({ name, args, operator, parts }, degreeOf) {
  if (name) return degreeOf(name, args);
  const degrees = parts.map((part) => naive(part, degreeOf));
  return operator === 'not' ? 1 - degrees[0] : Math[operator === 'and' ? 'min' : 'max'](...degrees);
}

/** The true facts with all that follows from them, by Warshall's closure. */
function closureOf(table) {
  const known = new Set([...table].flatMap(([key, truth]) => (truth ? [key, key.replace('edge', 'path')] : [])));
  for (const via of THINGS)
    for (const x of THINGS)
      for (const y of THINGS)
        if (known.has(`path(${x}, ${via})`) && known.has(`path(${via}, ${y})`)) known.add(`path(${x}, ${y})`);
  for (const x of THINGS)
    if (known.has(`red(${x})`) && !THINGS.some((y) => known.has(`path(${x}, ${y})`))) known.add(`lonely(${x})`);
  return known;
}

const holds = (name, property) => t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 400 }), name);
const keys = (entries) =>
  entries
    .map(({ fact }) => keyOf(fact))
    .sort()
    .join();

holds(
  'the index finds what a scan finds, from any argument',
  fc.property(
    edits,
    fc.option(thing, { nil: undefined }),
    fc.option(thing, { nil: undefined }),
    thing,
    (all, x, y, z) => {
      const last = new Map(all.map(([fact, truth]) => [keyOf(fact), { fact, truth }]));
      const entries = [...last.values()].filter(({ truth }) => truth !== 'remove');
      const fits = ({ fact: { relation, args } }) =>
        relation === 'edge' && (x ?? args[0]) === args[0] && (y ?? args[1]) === args[1];
      const store = storeOf(all);
      return (
        keys(store.select('edge', [x, y])) === keys(entries.filter(fits)) &&
        keys(store.about(z)) === keys(entries.filter(({ fact }) => fact.args.includes(z)))
      );
    },
  ),
);

holds(
  'a pattern about named things is true, false or unknown as in Kleene’s logic',
  fc.property(edits, patterns(THINGS, ['red', 'edge']), (all, pattern) => {
    const table = tableOf(all);
    const degree = naive(pattern, (relation, args) => Number(table.get(keyOf({ relation, args })) ?? 0.5));
    return Number(truthOf(worldOf(storeOf(all), false), parseExpression(written(pattern))) ?? 0.5) === degree;
  }),
);

holds(
  'the matches are the bindings that satisfy a pattern, through recursion and negation',
  fc.property(
    edits,
    fc.constantFrom('edge', 'path'),
    patterns(['x', 'y', 'a'], ['red', 'edge', 'path', 'lonely']),
    (all, binder, rest) => {
      const pattern = { operator: 'and', parts: [{ name: binder, args: ['x', 'y'] }, rest] };
      const known = closureOf(tableOf(all));
      const satisfies = (values) =>
        naive(pattern, (relation, args) =>
          Number(known.has(keyOf({ relation, args: args.map((arg) => values[arg] ?? arg) }))),
        );
      const expected = THINGS.flatMap((x) => THINGS.flatMap((y) => (satisfies({ x, y }) ? x + y : [])));
      const found = matches(worldOf(storeOf(all), true), parseExpression(written(pattern)));
      return (
        found
          .map((one) => one.get('x') + one.get('y'))
          .sort()
          .join() === expected.join()
      );
    },
  ),
);

t.test('a change leaves the old store as it was', async (t) => {
  const red = { relation: 'red', args: ['a'] };
  const before = storeOf([[red, true]]);
  t.same([before.remove(red).about('a').length, before.about('a').length], [0, 1]);
});

t.test('functions, arithmetic and counts', async (t) => {
  const world = stating(['boss', 'a', 'b'], ['size', 'b', 4], ['edge', 'a', 'b'], ['edge', 'a', 'c']);
  const truth = (pattern) => truthOf(world, parseExpression(pattern));
  t.equal(valueIn(world, parseExpression('size(boss(a)) * count edge(a, _)')), 8);
  t.strictSame(['boss(a) = b', 'boss(a, c)', 'boss(b, c)', 'size(a) < 5'].map(truth), [
    true,
    false,
    undefined,
    undefined,
  ]);
  t.same(rivalValues(world, { relation: 'boss', args: ['a', 'd'] }), [{ value: 'b', differs: true }]);
});

t.test('a constraint is certainly broken only when its conclusion is known to be false', async (t) => {
  const formula = parseExpression('boss(x, y) implies size(y) > size(x)');
  const certainties = (...facts) =>
    breachesOf(stating(['boss', 'a', 'b'], ...facts), formula).map(({ certain }) => certain);
  t.same(certainties(['size', 'a', 1], ['size', 'b', 2]), []);
  t.same(certainties(['size', 'a', 2], ['size', 'b', 1]), [true]);
  t.same(certainties(['size', 'a', 2]), [false]);
});
