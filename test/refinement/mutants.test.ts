// Every small change to the bridge, judged twice: by `refine`, and by a brute force that shares no code with it.
import { transformSync } from 'esbuild';
import t from 'tap';
import { example, refineCode, refineSpec } from './sides.js';

const D = 3;

/** Levels 0 and 1, written out again. A step gives nothing where it is not enabled. */
const LEVELS = [
  {
    map: ['n = a + b + c'],
    image: ({ a, b, c }) => [a + b + c],
    start: [0],
    invariant: ([n]) => n >= 0 && n <= D,
    steps: { mlout: ([n]) => n < D && [n + 1], mlin: ([n]) => n > 0 && [n - 1] },
  },
  {
    map: [],
    image: ({ a, b, c }) => [a, b, c],
    start: [0, 0, 0],
    invariant: ([a, b, c]) => Math.min(a, b, c) >= 0 && a * c === 0,
    steps: {
      mlout: ([a, b, c]) => a + b < D && c === 0 && [a + 1, b, c],
      ilin: ([a, b, c]) => a > 0 && [a - 1, b + 1, c],
      ilout: ([a, b, c]) => b > 0 && a === 0 && [a, b - 1, c + 1],
      mlin: ([a, b, c]) => c > 0 && [a, b, c - 1],
    },
  },
];

const fold = (name) => name.replaceAll('_', '').toLowerCase();

/** The length of the shortest run to each wrong step, and whether an invariant is false before any is taken. */
function bruteForce(level, { start, actions, invariant }) {
  const wrong = {};
  if (`${level.image(start)}` !== `${level.start}`) return { wrong: { initial: 0 }, broken: false };
  const seen = new Map([[JSON.stringify(start), [start, 0]]]);
  let broken = false;
  for (const [state, depth] of seen.values()) {
    broken ||= !invariant(state) || !level.invariant(level.image(state));
    for (const [name, act] of Object.entries(actions)) {
      const next = { ...state };
      const isEnabled = act(next) !== false;
      const step = (isEnabled && level.steps[fold(name)]) || ((same) => same);
      const key = JSON.stringify(next);
      if (`${step(level.image(state))}` !== `${level.image(next)}`) wrong[name] ??= depth + 1;
      else if (!seen.has(key) && seen.size < 2000) seen.set(key, [next, depth + 1]);
    }
  }
  return { wrong, broken };
}

/** The few forms of `.pspec` that the bridge uses, as JavaScript. */
function programOfSpec(text) {
  const js = (words) =>
    words
      .replace(/\b(a|b|c|ml_tl|il_tl)\b/g, 's.$1')
      .replace(/\b(red|green)\b/g, '"$1"')
      .replace(/\bd\b/g, `${D}`)
      .replace(/ = /g, ' === ')
      .replace(/set (\S+) === /g, '$1 = ')
      .replace(/if (.*) then (.*) end/g, ';if ($1) { $2 }')
      .replaceAll(' and ', ' && ')
      .replaceAll(' or ', ' || ');
  const facts = [.../^initially (.*)/m.exec(text)[1].matchAll(/(\w+)\((.*?)\)/g)];
  const constraints = [...text.matchAll(/^constraint \w+: (.*)/gm)].map(([, one]) => `(${js(one)})`);
  const actions = text
    .split(/^action /m)
    .slice(1)
    .map((one) => /^(\w+) when (.*?) do(.*)end\s*$/s.exec(one));
  return {
    start: Object.fromEntries(facts.map(([, name, value]) => [name, /\d/.test(value) ? Number(value) : value])),
    invariant: new Function('s', `return ${constraints.join(' && ')}`),
    actions: Object.fromEntries(
      actions.map(([, name, guard, body]) => [
        name,
        new Function('s', `if (!(${js(guard)})) return false; ${js(body)}`),
      ]),
    ),
  };
}

function programOfClass(text) {
  const module = {};
  new Function('module', transformSync(text, { loader: 'ts', format: 'cjs' }).code)(module);
  const { default: Bridge, invariants = {} } = module.exports;
  const names = Object.getOwnPropertyNames(Bridge.prototype).filter((name) => /^[mi]l/.test(name));
  return {
    start: { ...new Bridge(D) },
    invariant: (state) => Object.values(invariants).every((holds) => holds(state)),
    actions: Object.fromEntries(names.map((name) => [name, (s) => Object.setPrototypeOf(s, Bridge.prototype)[name]()])),
  };
}

const MUTATIONS = [
  [/ < /g, ' <= '],
  [/ > /g, ' >= '],
  [/ <= /g, ' < '],
  [/ >= /g, ' > '],
  [/ \+ /g, ' - '],
  [/ - /g, ' + '],
  [/ \+= /g, ' -= '],
  [/ -= /g, ' += '],
  [/ \|\| /g, ' && '],
  [/\b0\b/g, '1'],
  [/\b1\b/g, '2'],
  [/\bred\b/g, 'green'],
  [/\bgreen\b/g, 'red'],
  [/ and \w+ [=>] 0(?= do)/g, ''],
  [/(?<=when ).*?(?= do)/g, 'true'],
  [/; set \w+ = [\w +-]*?(?= end)/g, ''],
  [/if \(.*\) return false;/g, ''],
];

/** Each mutation at each place in a guard, an update or the initial state. */
function* mutantsOf(text) {
  for (const [pattern, replacement] of MUTATIONS)
    for (const { 0: found, index } of text.matchAll(pattern)) {
      const line = text.slice(text.lastIndexOf('\n', index) + 1, text.indexOf('\n', index));
      if (/^(#|\/\*|type|constraint|constant)|Bridge1\)/.test(line)) continue;
      const mutant = text.slice(0, index) + replacement + text.slice(index + found.length);
      yield [mutant, `"${found.trim()}" as "${replacement.trim()}" in: ${line.trim()}`];
    }
}

for (const [level, file, check, programOf] of [
  [0, 'bridge1.pspec', refineSpec, programOfSpec],
  [1, 'bridge2.pspec', refineSpec, programOfSpec],
  [0, 'bridge1.ts', refineCode, programOfClass],
])
  t.test(`mutants of ${file}`, async (t) => {
    const abstract = example(`bridge/bridge${level}.pspec`);
    const options = { map: LEVELS[level].map, states: 60, samples: 1, steps: 5 };
    const counts = { wrong: 0, right: 0 };
    for (const [mutant, change] of mutantsOf(example(`bridge/${file}`))) {
      const { wrong, broken } = bruteForce(LEVELS[level], programOf(mutant));
      const { verdicts, of } = await check(abstract, mutant, options);
      const blamed = verdicts.filter(({ name, verdict }) => verdict === 'fails' && name !== 'invariants');
      t.same(Object.fromEntries(blamed.map(({ name, trace }) => [name, trace.length])), wrong, change);
      if (broken || blamed.length === 0) t.equal(of.invariants.verdict, broken ? 'fails' : 'holds', change);
      counts[broken || Object.keys(wrong).length > 0 ? 'wrong' : 'right']++;
    }
    t.comment(`${file}: ${counts.wrong} wrong mutants, ${counts.right} harmless`);
    t.ok(counts.wrong >= 20 && counts.right > 0, 'there are both kinds');
  });
