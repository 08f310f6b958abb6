import t from 'tap';
import { open } from '../../src/index.js';
import { CASES, versionsOf } from './cases.js';

const check = async (text, options = {}) =>
  Object.fromEntries(
    (await (await open(text, { name: 'case.pspec' })).check(options)).verdicts.map((one) => [one.name, one]),
  );

const unsound = (verdicts) =>
  Object.values(verdicts).flatMap(({ name, verdict, basis, reasons }) =>
    verdict === 'holds' ? [] : [`${name} ${verdict}: ${basis}; ${reasons?.[0]?.message}`],
  );

for (const [kind, text] of Object.entries(CASES))
  t.test(kind, async (t) => {
    const [sound, flawed] = versionsOf(text);
    t.same(unsound(await check(sound)), [], 'the sound version passes');
    t.match(await check(flawed), { main: { verdict: 'fails' }, constraints: { verdict: 'fails' } });
  });
