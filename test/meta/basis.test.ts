import fc from 'fast-check';
import t from 'tap';
import { allowedBy, picking, union } from '../../src/meta/basis.js';

const picks = fc.tuple(fc.nat(80), fc.subarray([0, 1, 2, 3], { minLength: 1 }));
const merges = fc.array(fc.array(fc.nat(), { maxLength: 6 }), { minLength: 40, maxLength: 80 });

t.test('however unions are nested, they allow what all of their picks allow', async (t) => {
  let nested = 0;
  const property = fc.property(fc.array(picks, { minLength: 60, maxLength: 120 }), merges, (leaves, steps) => {
    const made = leaves.map((pick) => ({ basis: picking(...pick), picks: new Set([pick]) }));
    for (const places of steps) {
      const parts = [made.at(-1), ...places.map((place) => made[place % made.length])];
      made.push({
        basis: union(parts.map(({ basis }) => basis)),
        picks: new Set(parts.flatMap(({ picks }) => [...picks])),
      });
    }
    const { basis, picks } = made.at(-1);
    nested += basis.some(Array.isArray);
    const allowed = allowedBy(basis);
    return Array.from({ length: 81 }).every((_, hole) => {
      const own = [...picks].filter(([one]) => one === hole);
      const expected =
        own.length > 0 ? [0, 1, 2, 3].filter((i) => own.every(([, some]) => some.includes(i))) : undefined;
      return String(allowed.get(hole)) === String(expected);
    });
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 60 }));
  t.ok(nested > 30, 'most were too long to be copied');
});
