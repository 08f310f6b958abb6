import t from 'tap';
import { open } from '../../src/index.js';

const LAMPS = `type Lamp
relation lit(Lamp)
action flicker do
  for all l: Lamp do
    choose
      assert lit(l)
    or
      delete lit(l)
    end
  end
end
constraint few: count (l: Lamp and lit(l)) <= 199`;

const verdictAt = async (scope) =>
  (await (await open(LAMPS, { name: 'lamps.pspec' })).check({ scope, timeout: 60 })).verdicts.find(
    ({ name }) => name === 'few',
  );

t.test('a step with too many outcomes to hold gives no verdict, and says why', async (t) => {
  t.match(await verdictAt(200), { verdict: 'unknown', basis: /one step has more than \d+ outcomes/ });
});
