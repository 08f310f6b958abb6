import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import t from 'tap';
import { machineOfAslan } from '../../src/aslan/lower.js';
import { printTerm } from '../../src/aslan/print.js';
import { systemOf } from '../../src/machine/evaluate.js';
import { Lines } from '../../src/source/position.js';
import { PredicateReader } from '../../src/symbolic/reader.js';
import { generator } from '../symbolic/machines.js';

const spec = (body) => `SPECIFICATION s
TYPE door IS (front, back), bit IS TYPEDEF n: INTEGER (n >= 0 & n <= 1)
VARIABLE open: BOOLEAN, x, y: bit, f(door): bit
${body}
END s`;

/** The states after one transition, as the digits of x, y, f(front) and f(back). All start at 0, with `open` false. */
function after(transition) {
  const initial = 'INITIAL ~open & x = 0 & y = 0 & FORALL d: door (f(d) = 0)';
  const system = systemOf(machineOfAslan(spec(`${initial} TRANSITION go ${transition}`)));
  const [start] = system.initial();
  const states = system
    .enabled(start)
    .flatMap((action) => system.step(start, action).map(({ state }) => system.observe(state)));
  return [...new Set(states.map(({ x, y, f }) => `${x}${y}${f.front}${f.back}`))].sort().join(' ');
}

t.test('what an EXIT changes, keeps and leaves free', async (t) => {
  for (const [exit, expected] of [
    ["x = x' + 1", '1000'],
    ["x = y' + 5", '5000'],
    ["x >= x'", '0000 1000'],
    ['x = y', '0000 1100'],
    ['NOCHANGE', '0000'],
    ['NOCHANGE(x, f) & y = 1', '0100'],
    ['f(front) BECOMES 1', '0010'],
    ['f(front) = 1', '0010 0011'],
    ['f(front) = 1 & NOCHANGE(f(back))', '0010'],
    ['f(front) BECOMES 1 & f(back) BECOMES 1', '0011'],
    ['f(front) BECOMES 1 & f(back) >= 0', '0010'],
    ['f(front) BECOMES 1 & f(front) BECOMES 0', ''],
    ['f(front) BECOMES 1 | f(back) BECOMES 1', '0001 0010'],
    ['EXISTS d: door (f(d) BECOMES 1)', '0001 0010'],
    ['FORALL d: door (d = back -> f(d) BECOMES 1)', '0001'],
    ["IF open' THEN x = 1 & f(front) = 1 FI", '0000'],
    ["IF ~open' THEN x = 1 FI", '1000'],
    ["IF open' THEN x = 1 ELSE y = 1 FI", '0100'],
    ["IF open' THEN x = 0 FI & IF ~open' THEN x = 1 FI", '1000'],
    ["open' -> x = 1", '0000 1000'],
    ['x = 1 | y = 1', '0100 1000 1100'],
    ['FORALL d: door (IF d = back THEN f(d) = 1 FI)', '0001'],
    ["x = IF open' THEN 0 ELSE 7 / 2 FI", '3000'],
  ])
    t.equal(after(`EXIT ${exit}`), expected, exit);
});

t.test('the first ENTRY or EXCEPT that is true applies', async (t) => {
  t.equal(after('ENTRY open EXIT x = 1 EXCEPT x = 0 EXIT y = 1 EXCEPT TRUE EXIT x = 2'), '0100');
  t.equal(after('ENTRY open EXIT x = 1'), '');
  t.equal(after('ENTRY ~open'), '0000');
  t.equal(after('ENTRY open & open | ~open -> x = 1 EXIT y = 1'), '', '-> binds loosest');
});

t.test('a broken type, invariant or constraint is seen in a run', async (t) => {
  const text = spec("INITIAL x = 1 INVARIANT x < 3 CONSTRAINT x <= x' TRANSITION go EXIT x = x' + 2");
  const system = systemOf(machineOfAslan(text));
  const [start] = system.initial();
  const [{ state, violations }] = system.step(start, system.enabled(start)[0]);
  t.same(system.broken(start), []);
  t.same(
    [...violations, ...system.broken(state)].map(({ name }) => name),
    ['constraint', 'invariant', undefined],
  );
});

t.test('a file reads the same however it was saved', async (t) => {
  const text = readFileSync('examples/aslan/lockers.asl', 'utf8');
  const shape = (source) =>
    JSON.stringify(machineOfAslan(source), (key, value) => (key === 'span' ? undefined : value)).toLowerCase();
  for (const variant of [
    text.replaceAll('\n', '\r\n'),
    text.toLowerCase(),
    text.toUpperCase(),
    text.replaceAll("'", '’').replaceAll('<->', '↔').replaceAll('~', '¬'),
    `Parcel lockers\n==============\n\n${text.slice(text.indexOf('SPECIFICATION'))}`,
  ])
    t.equal(shape(variant), shape(text));
  const keywordsAsNames =
    "SPECIFICATION tank TYPE String VARIABLE level, exit: INTEGER, type: String TRANSITION end Entry level < exit Exit level = exit' END tank";
  t.same(machineOfAslan(keywordsAsNames).transitions[0].effects[0].changes, ['level']);
});

t.test('an error names its line and its cause', async (t) => {
  const failure = (text) => {
    try {
      return machineOfAslan(text);
    } catch ({ message, place, hint }) {
      return `${new Lines(place.text).positionOf(place.span.start).line}: ${message} ${hint ?? ''}`;
    }
  };
  for (const [body, expected] of [
    ['INITIAL x =\n& open', /^5: expected an expression, but found `&`/],
    ['INITIAL (x = 1\nINVARIANT open', /^5: expected an operator or `\)`, but found `INVARIANT`/],
    ['INITIAL opn', /^4: there is no variable or constant `opn` did you mean `open`/],
    ['INITIAL x = open', /^4: `open` is of type BOOLEAN, but `x` is bit/],
    ['INITIAL f(1) = 0', /^4: `1` is of type INTEGER, but door is needed/],
    ['INITIAL f = 0', /^4: `f` takes \(door\), but is given none/],
    ['INITIAL x + open > 0', /^4: .*a number is needed/],
    ['INITIAL 0 < x < 2', /^4: .*a < b & b < c/],
    ["INVARIANT x' = 1", /^4: a prime marks an old value, and the INVARIANT/],
    ['AXIOM x = 1', /^4: `x` is a variable, and an AXIOM speaks only of constants/],
    ['CONSTANT\nOpen: INTEGER', /^5: `Open` is already declared/],
    ['CONSTANT k: dor', /^4: there is no type `dor` did you mean `door`/],
    ['CONSTANT k: door\nj: door', /^5: .*separated by commas/],
    ['TYPE loop IS TYPEDEF n: loop (TRUE)', /^4: there is no type `loop`/],
    ['TRANSITION go\nENTRY x BECOMES 1', /^5: BECOMES cannot stand here/],
    ['TRANSITION go(d: door)\nEXIT d BECOMES front', /^5: `d` is not a variable/],
    ["TRANSITION go EXIT f(front)' = 1", /^4: .*straight after a variable's name/],
    ['TRANSITION go EXIT x = IF open THEN 1 FI', /^4: an IF that gives a value needs an ELSE/],
    ['TRANSITION go\nTRANSITION go', /^5: `go` is already declared/],
    ['/* never closed', /^4: this comment is never closed/],
    ['END s\nLEVEL lower', /^5: this is a second level/],
    [`INITIAL ${'('.repeat(5000)}open${')'.repeat(5000)}`, /^4: this is nested deeper than the limit of 200/],
    [`INITIAL x = 1${' + 1'.repeat(5000)}`, /^4: this chain has more operators than the limit/],
  ])
    t.match(failure(spec(body)), expected);
  t.match(failure(spec('INITIAL open').replace('END s', '')), /^4: expected `END`, but the text ends/);
  t.type(failure(spec(`INITIAL ${'('.repeat(200)}open${')'.repeat(200)}`)), 'object');
});

t.test('a printed predicate reads back with the same meaning', async (t) => {
  const property = fc.property(fc.nat(), fc.constantFrom('aslan', 'pspec'), (seed, notation) => {
    const { machine, predicate, oneOf } = generator(seed);
    const term = predicate('sometimes');
    const again = new PredicateReader(machine, notation).result({ text: printTerm(term, notation) });
    const system = systemOf({ ...machine, transitions: [] }, { scope: 0, integers: [0, 1] });
    const states = [...system.initial()];
    const [a, b] = [term, again].map((one) => system.evaluator(one, 'Bool'));
    return Array.from({ length: 20 }, () => [oneOf(states), oneOf(states)]).every((pair) => a(...pair) === b(...pair));
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 60 }));
});
