import t from 'tap';
import { exactly } from '../exactly.js';
import { actionsIn, example, refineCode } from './sides.js';

const level0 = example('bridge/bridge0.pspec');

/** Level 0 as a class, with more members or others in their place. */
const bridge = (members = '', before = '') => `${before}
class Base {
  n = 0;
  mlOut() { if (this.n >= 3) return false; this.n++; }
  mlIn() { if (this.n <= 0) return false; this.n--; }
}
export default class Bridge extends Base {
  ${members}
}`;

t.test('the bridge refines step by step as classes', async (t) => {
  const check = async (abstract, file, map) =>
    (await refineCode(example(`bridge/${abstract}.pspec`), example(`bridge/${file}.ts`), { map, progress: true })).odd;
  t.same(await check('bridge0', 'bridge0'), {});
  t.same(await check('bridge0', 'bridge1', ['n = a + b + c']), {});
  t.same(await check('bridge1', 'bridge2'), {});
  const on = (side) => `if bridge.towards = "${side}" then bridge.cars else 0`;
  const map = [`mainland = mainland.cars + ${on('island')}`, `island = island.cars + ${on('mainland')}`];
  t.same(await check('places', 'places', map), {}, 'and as objects behind an adapter');
});

t.test('a throw is reported at its step and its line', async (t) => {
  const text = bridge('mlIn() {\n if (this.n === 2) throw new RangeError("jam");\n return super.mlIn(); }');
  const { odd, of } = await refineCode(level0, text);
  t.same(odd, { mlIn: 'fails' });
  t.same(actionsIn(of.mlIn), ['mlOut', 'mlOut', 'mlIn']);
  const [{ message, span }] = of.mlIn.reasons;
  t.equal(message, 'it threw RangeError: jam');
  t.match(text.slice(span.start, span.end), /^(throw )?new RangeError/);
});

t.test('async methods are awaited, and what they let slip is caught', async (t) => {
  const { odd, of } = await refineCode(
    level0,
    bridge(`async mlOut() { await new Promise((done) => setTimeout(done, 1)); return super.mlOut(); }
      async rejects() { if (this.n === 1) throw 'no'; }
      forgets() { if (this.n === 2) Promise.reject(new Error('lost')); }
      quits() { if (this.n === 3) process.exit(7); }`),
    { samples: 1 },
  );
  t.same(odd, { rejects: 'fails', forgets: 'fails', quits: 'fails' });
  t.same(
    [of.rejects, of.forgets, of.quits].map(({ trace, reasons }) => [trace.length, reasons[0].message]),
    [
      [2, "it threw 'no'"],
      [3, 'it threw Error: lost'],
      [4, 'it called process.exit(7)'],
    ],
  );
});

t.test('a hang ends its step, and the others are still judged', async (t) => {
  const text = bridge('spins() { while (this.n === 1); }\nwaits() { if (this.n === 2) return new Promise(() => {}); }');
  const { odd, of } = await refineCode(level0, text, { timeout: 2, samples: 1 });
  t.same(odd, { spins: 'fails', waits: 'fails' });
  t.same(actionsIn(of.waits), ['mlOut', 'mlOut', 'waits']);
  t.equal(of.spins.reasons[0].message, 'it did not return within 2 s');
});

t.test('a refusal must change nothing that is mapped', async (t) => {
  const { of } = await refineCode(level0, bridge('mlOut() { return ++this.n <= 3; }'));
  t.match(of.mlOut.trace.at(-1), { refused: true, abstract: { n: 4 } });
});

t.test('helpers are no actions', async (t) => {
  const text = bridge('private bump() { this.n++; }\n_drop() { this.n--; }\n#clear() {}\nreset() { this.n = 0; }');
  t.same((await refineCode(level0, text)).odd, { reset: 'fails' });
  t.same(Object.keys((await refineCode(level0, text, { ignored: ['reset'] })).of).slice(2), ['mlOut', 'mlIn']);
  const emitter = bridge('', 'import { EventEmitter } from "node:events";').replace(
    'Base {',
    'Base extends EventEmitter {',
  );
  t.same((await refineCode(level0, emitter)).refines, { mlOut: 'ml_out', mlIn: 'ml_in' });
});

t.test('state that no field shows is still found', async (t) => {
  const tiring = 'mlIn() { if (this.n > 0 && ++this.#trips === 3) this.n--; return super.mlIn(); }';
  const hidden = await refineCode(level0, bridge(`#trips = 0;\n${tiring}`), { states: 30 });
  t.equal(hidden.of.mlIn.trace.length, 6, 'a #private field is part of the state');
  const closure = `export default () => {
    let [n, trips] = [0, 0];
    return { get n() { return n; }, mlOut: () => n < 3 && ++n, mlIn: () => n > 0 && (n -= ++trips === 3 ? 2 : 1) };
  }`;
  t.same((await refineCode(level0, closure, { samples: 100 })).odd.mlIn, 'fails', 'a closure takes sampling');
});

t.test('code that does not repeat itself is sampled', async (t) => {
  const { odd, basis } = await refineCode(level0, bridge('id = Math.random();'), { samples: 5 });
  t.same(odd, {});
  t.match(basis, /^sampled 5 times.*did not give the same state twice/);
});

t.test('the constructor takes the constants', async (t) => {
  const open = level0.replace('= 3', '\ninitially d > 0');
  const text = example('bridge/bridge0.ts');
  t.equal((await refineCode(open, text)).basis.split(' as ')[0], 'exhaustive over 9 states', 'd is 1, 2 and 3');
  t.match((await refineCode(level0, text.replace('d: number', 'd = 4'))).odd, { initial: 'fails' });
  await t.rejects(refineCode(level0, bridge('constructor(log: string) { super(); }')), /needs `log`/);
  const logging = bridge('constructor(log: string) { super(); log.trim(); }');
  t.same((await refineCode(level0, logging, { set: { log: 'x' } })).odd, {});
  const { of } = await refineCode(level0, logging, { set: { log: 1 } });
  t.match(of.initial, exactly({ verdict: 'fails', reasons: [{ message: /TypeError/ }] }));
});

t.test('arguments come from the abstract side, or from `calls`', async (t) => {
  const account = `type Holder = ann | bob
    relation funded(Holder)
    action pay(holder: Holder, sum: Int) when sum > 0 and sum <= 50 do assert funded(holder) end`;
  const code = (guard, more = '') => `export default class Account {
    funded = new Set();
    pay(holder, sum) { if (${guard}) return false; this.funded.add(holder); }
  }${more}`;
  t.same((await refineCode(account, code('sum <= 0'))).odd, {});
  t.same(actionsIn((await refineCode(account, code('sum < 0'))).of.pay), ['pay(ann, 0)']);
  const calls = '\nexport const calls = { pay: [["bob", 49], ["bob", 51]] };';
  t.same(actionsIn((await refineCode(account, code('sum <= 0', calls))).of.pay), ['pay(bob, 51)']);
});

t.test('a module is loaded with its imports, in either system of modules', async (t) => {
  const folder = t.testdir({
    'package.json': '{}',
    'main.js': '',
    'limit.ts': 'export const limit: number = 3;',
    node_modules: { step: { 'index.js': 'exports.one = require("node:fs").existsSync(__filename) ? 1 : 0;' } },
  });
  const path = `${folder}/main.js`;
  const body = 'class Bridge { n = 0; mlOut() { return this.n < limit && (this.n += one); } }';
  for (const text of [
    `import { limit } from './limit.js'; import { one } from 'step'; export ${body}`,
    `const { limit } = require('./limit'); const { one } = require('step'); module.exports = ${body}`,
  ])
    t.match(await refineCode(level0, text, { path, samples: 1 }), { of: { mlOut: { verdict: 'holds' } } });
  await t.rejects(refineCode(level0, 'export default 5', { path }), /default export must be a class/);
  await t.rejects(refineCode(level0, 'import "./gone.js"', { path }), /Could not resolve/);
  await t.rejects(refineCode(level0, 'throw new Error("early")', { path }), /cannot be loaded: it threw Error: early/);
});
