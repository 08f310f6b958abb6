import fc from 'fast-check';
import t from 'tap';
import { holds } from '../../src/temporal/evaluate.js';
import { parseFormula } from '../../src/temporal/parse.js';
import { boundariesOf } from '../../src/temporal/patterns/boundaries.js';
import { publishedFormula } from '../../src/temporal/patterns/catalogue.js';
import { CLASSES, occurs, parseComposite } from '../../src/temporal/patterns/composite.js';
import { meets } from '../../src/temporal/patterns/meaning.js';
import { PATTERNS, slotsOf } from '../../src/temporal/patterns/pattern.js';
import { templateOf } from '../../src/temporal/patterns/templates.js';
import { printFormula } from '../../src/temporal/print.js';
import { printTrace } from '../../src/temporal/trace.js';
import { differenceOf } from '../../src/temporal/witness.js';
import { exactly } from '../exactly.js';
import { allTraces, PLAIN_PATTERNS, SEED, subsetsOf, traces } from './arbitrary.js';

const namesOf = (pattern) => slotsOf(pattern).flatMap((slot) => pattern[slot].names);
const classesOver = (names) => CLASSES.flatMap((kind) => [false, true].map((event) => ({ class: kind, event, names })));
const OPEN = PLAIN_PATTERNS.filter(({ kind }) => PATTERNS[kind].takesComposites);

/** The first trace on which a template and its direct predicate differ. */
function disagreement(pattern, some) {
  const formula = templateOf(pattern);
  for (const trace of [...some, ...boundariesOf(pattern).map(({ trace }) => trace)])
    if (holds(formula, trace) !== meets(pattern, trace)) return [`${printFormula(formula)} on ${printTrace(trace)}`];
  return [];
}

/** `LONGER=1` adds a state to the short traces, and takes minutes. */
const LONGER = Number(process.env.LONGER ?? 0);

/** All traces of two or three states over the propositions: in any combination if they are few, or else one at a time. */
function shortTraces(pattern) {
  const names = namesOf(pattern);
  const letters = names.length <= 3 ? subsetsOf(names) : [[], ['a', 'b'], ...names.map((name) => [name])];
  return allTraces(letters, (names.length <= 2 ? 3 : 2) + LONGER);
}

t.test('each plain template agrees with its direct predicate on short traces', async (t) => {
  const bounds = PLAIN_PATTERNS.filter(({ kind }) => kind === 'bounded-existence').flatMap((one) =>
    [0, 1].map((bound) => ({ ...one, bound })),
  );
  t.same(
    [...PLAIN_PATTERNS, ...bounds].flatMap((one) => disagreement(one, shortTraces(one))),
    [],
  );
});

t.test('so does each class of composite in each slot', async (t) => {
  const patterns = OPEN.flatMap((one) =>
    slotsOf(one).flatMap((slot) => classesOver(['a', 'b']).map((composite) => ({ ...one, [slot]: composite }))),
  );
  t.equal(patterns.length, 520);
  t.same(
    patterns.flatMap((one) => disagreement(one, shortTraces(one))),
    [],
  );
});

t.test('and composites in all slots at once, on longer traces', async (t) => {
  const composite = (...names) => fc.constantFrom(...classesOver(names));
  const slots = fc.record({
    P: composite('a', 'b', 'c'),
    Q: composite('d', 'e'),
    L: composite('f', 'a'),
    R: composite('g', 'h'),
  });
  const some = fc.sample(traces([...'abcdefgh'], 12), { seed: SEED, numRuns: 40 });
  const patterns = fc.sample(fc.tuple(fc.constantFrom(...OPEN), slots), { seed: SEED, numRuns: 60 });
  t.same(
    patterns.flatMap(([one, filled]) => disagreement({ ...one, ...filled }, some)),
    [],
  );
});

t.test('the classes are those of the literature', async (t) => {
  const N = '!a & !b & !c';
  for (const [text, meant] of [
    ['at-least-one(a, b, c)', 'a | b | c'],
    ['Parallel_C(a b c)', 'a & b & c'],
    ['consecutive(a, b, c)', 'a & X(b & X c)'],
    ['eventual(a, b, c)', 'a & X(!b U (b & X(!c U c)))'],
    ['AtLeastOneE(a, b, c)', `${N} & ((${N}) U (a | b | c))`],
    ['parallel-event(a, b, c)', `${N} & ((${N}) U (a & b & c))`],
    ['consecutive-event(a, b, c)', `${N} & ((${N}) U (a & !b & !c & X(b & !c & X c)))`],
    ['eventual-event(a, b, c)', `${N} & ((${N}) U (a & !b & !c & ((!b & !c) U (b & !c & (!c U c)))))`],
  ]) {
    const composite = parseComposite(text);
    const begins = printFormula(occurs(composite));
    t.equal(
      differenceOf(parseFormula(composite.event ? `(${N}) U (${begins})` : begins), parseFormula(meant)),
      undefined,
      text,
    );
  }
  t.throws(() => parseComposite('serial(a, b)'), /not a class/);
  t.throws(() => parseComposite('parallel(a, a)'), /listed twice/);
});

t.test('the catalogue departs from its wording in 13 places, one of them outside the chains', async (t) => {
  const departing = PLAIN_PATTERNS.filter((one) => differenceOf(publishedFormula(one), templateOf(one)));
  t.equal(departing.length, 13);
  t.match(
    departing.filter(({ kind }) => !kind.includes('chain')),
    exactly([{ kind: 'precedence', scope: 'after' }]),
  );
});

t.test('every pattern has boundary traces on both sides', async (t) => {
  t.same(
    PLAIN_PATTERNS.filter((one) => new Set(boundariesOf(one).map(({ expected }) => expected)).size < 2),
    [],
  );
});
