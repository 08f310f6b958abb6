import fc from 'fast-check';
import t from 'tap';
import { printLexicon, readLexicon } from '../../src/english/syntax/lexicon.js';

t.test('a printed lexicon answers as the map that it came from', async (t) => {
  const word = fc.stringMatching(/^[ab'-]{1,4}$/);
  const entries = fc.array(fc.tuple(word, fc.stringMatching(/^[0-9a-z]{5}$/)), { size: 'medium' });
  for (const [pairs, others] of fc.sample(fc.tuple(entries, fc.array(word)), { seed: 1, numRuns: 40 })) {
    const map = new Map(pairs);
    const lexicon = readLexicon(printLexicon(map));
    const asked = [...map.keys(), ...others, '', 'a b', 'zz'];
    t.strictSame(
      asked.map((one) => lexicon.get(one)),
      asked.map((one) => map.get(one)),
    );
  }
});
