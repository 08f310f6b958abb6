import fc from 'fast-check';
import t from 'tap';
import { jsonPieces } from '../../src/source/json-pieces.js';

t.test('the pieces join to what JSON.stringify gives', async (t) => {
  const lists = [0, 499, 500, 501, 1000, 1234].map((length) => ({ list: Array.from({ length }, (_, i) => ({ i })) }));
  const samples = [...fc.sample(fc.jsonValue(), { seed: 1, numRuns: 300 }), ...lists, { a: undefined, b: [undefined] }];
  t.strictSame(
    samples.map((data) => [...jsonPieces(data)].join('')),
    samples.map((data) => JSON.stringify(data)),
  );
});
