import t from 'tap';
import { reactive, thresholds, timed } from './generated.js';
import { verdictsOn } from './harness.js';

const SEEDS = Number(process.env.SEEDS ?? 25);

for (const generate of [thresholds, timed, reactive])
  t.test(`${generate.name} programs agree with brute force`, async (t) => {
    const tally = { kept: 0, broken: 0 };
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { text, rules, broken } = generate(seed);
      const verdicts = await verdictsOn(text);
      const expected = (name) => (broken.includes(name) ? /fails/ : /holds|vacuous/);
      const wrong = rules.filter((name) => !expected(name).test(verdicts[name].verdict));
      if (wrong.length > 0)
        t.fail(`seed ${seed}: ${wrong.map((name) => `${name} ${verdicts[name].verdict}`)}`, { text });
      tally.broken += broken.length;
      tally.kept += rules.length - broken.length;
    }
    t.ok(Math.min(tally.kept, tally.broken) > SEEDS / 4, `${tally.kept} rules are kept and ${tally.broken} broken`);
  });
