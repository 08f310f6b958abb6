// Code as people write it when they have no checker in mind.

import t from 'tap';
import { exactly } from '../exactly.js';
import { actionsIn, example, refineClass, refineCode } from './sides.js';

const QUICK = { samples: 10, steps: 20, required: [] };

const LOANS = `type Loan
input relation sum(Loan, Decimal) single fixed
input relation secured(Loan) fixed
whenever opened(_, loan: Loan) do
  assess(clerk, loan)
  if sum(loan) > 800 and not secured(loan) then refuse(clerk, loan) else grant(clerk, loan) end
end`;

const counter = (guard) => `export default class Counter {
  n = 0;
  constructor(readonly d: number) { if (d < 1) throw new RangeError('d'); }
  async mlOut() { ${guard} }
  mlIn() { if (this.n === 0) throw new RangeError('empty'); this.n--; }
}`;
const SOUND = counter('if (this.n >= this.d) throw new RangeError("full"); this.n++;');
const OVERFULL = counter('if (this.n > this.d) throw new RangeError("full"); this.n++;');

t.test('with --throws-refuse, a throw that changes nothing is a guard', async (t) => {
  const odd = async (text, throwsRefuse) =>
    (await refineCode(example('bridge/bridge0.pspec'), text, { throwsRefuse, samples: 30 })).odd;
  t.same(await odd(SOUND, true), {});
  t.same(await odd(SOUND, false), { mlOut: 'fails', mlIn: 'fails' });
  t.match(await odd(OVERFULL, true), { mlOut: 'fails' });
  t.match(
    await odd(counter('if (++this.n > this.d) throw new RangeError("full");'), true),
    { mlOut: 'fails' },
    'too late',
  );
});

t.test('an argument that is named after an input settles the conditions on it', async (t) => {
  const desk = (isRisky) => `export default class Desk {
    loans = new Map();
    open(loanId, sum, secured) { if (this.loans.size > 0) return false; this.loans.set(loanId, { at: 'new', sum, secured }); }
    assess(loanId) { return this.#move(loanId, 'new', 'assessed', () => true); }
    refuse(loanId) { return this.#move(loanId, 'assessed', 'done', ({ sum, secured }) => ${isRisky}); }
    grant(loanId) { return this.#move(loanId, 'assessed', 'done', ({ sum, secured }) => !(${isRisky})); }
    #move(id, from, to, may) { const loan = this.loans.get(id); if (loan?.at !== from || !may(loan)) return false; loan.at = to; }
  }`;
  t.same((await refineCode(LOANS, desk('sum > 800 && !secured'), QUICK)).odd, {});
  const { of } = await refineCode(LOANS, desk('sum >= 800 && !secured'), QUICK);
  t.same(actionsIn(of.refuse), ['open(loan_1, 800, false)', 'assess(loan_1)', 'refuse(loan_1)']);
  const listed = `${desk('sum > 5000')}\nexport const calls = { open: [['loan_1', 4000.5, false]] };`;
  t.match((await refineCode(LOANS, listed, QUICK)).odd, { grant: 'fails' }, 'at any value');
});

t.test('a class that is named after a thing has one object for each', async (t) => {
  const loan = (more) => `export default class Loan {
    at = 'new';
    constructor(readonly id: string, private ledger: { note(id: string): Promise<void> }) {}
    async assess() { if (this.at !== 'new') return false; await this.ledger.note(this.id); this.at = 'assessed'; }
    grant() { if (this.at !== 'assessed') return false; this.at = 'granted'; }
    canGrant() { return true; }
    grantTerms() { return '5%'; }
    ${more}
  }`;
  const sound = await refineCode(LOANS, loan(''), QUICK);
  t.same(sound.odd, {});
  t.match(sound, { basis: /exhaustive over \d+ states.*a stand-in for `ledger`/, refines: { constructor: 'open' } });
  const { odd, of } = await refineCode(LOANS, loan('quickGrant() { this.at = "granted"; }'), QUICK);
  t.same(odd, { quickGrant: 'fails' }, 'a method with a step among its words does that step');
  t.same(actionsIn(of.quickGrant), ['constructor(loan_1)', 'quickGrant(loan_1)']);
});

t.test('a class can be the abstract side', async (t) => {
  const options = { throwsRefuse: true, samples: 10 };
  t.match(
    await refineClass(SOUND, SOUND, options),
    exactly({ basis: /^exhaustive over 9 states/, compared: ['d', 'n'] }),
  );
  t.same(actionsIn((await refineClass(SOUND, OVERFULL, options)).of.mlOut), ['mlOut', 'mlOut']);
  await t.rejects(refineClass(SOUND, SOUND), { hint: /--throws-refuse/ });
});

t.test('each file is loaded from its own place, and CommonJS is not made strict', async (t) => {
  const folder = t.testdir({
    'main.mjs': '',
    'main.cjs': '',
    lib: {
      'limit.txt': '3',
      'limit.mjs': `import { readFileSync } from 'node:fs'; export default Number(readFileSync(new URL('limit.txt', import.meta.url)));`,
      'next.cjs': 'module.exports = function (n) { sum = n + 1; return sum; };',
    },
  });
  const body = 'class Bridge { n = 0; mlOut() { if (this.n >= limit) return false; this.n = next(this.n); } }';
  for (const [file, text] of [
    ['main.mjs', `import limit from './lib/limit.mjs'; import next from './lib/next.cjs'; export default ${body}`],
    [
      'main.cjs',
      `limit = +require('fs').readFileSync(__dirname + '/lib/limit.txt'); next = require('./lib/next.cjs'); module.exports = ${body}`,
    ],
    [
      'main.cjs',
      'function Bridge(d) { this.n = 0; this.d = d; } Bridge.prototype.mlOut = function () { if (this.n >= this.d) return false; old = this.n; this.n = old + 1; }; module.exports = Bridge;',
    ],
  ])
    t.same(
      (await refineCode(example('bridge/bridge0.pspec'), text, { path: `${folder}/${file}`, samples: 1 })).odd,
      {},
      file,
    );
});
