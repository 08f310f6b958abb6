import fc from 'fast-check';
import { atom, FALSE, TRUE } from '../../src/temporal/formula.js';
import { plain } from '../../src/temporal/patterns/composite.js';
import { PATTERNS, SCOPES } from '../../src/temporal/patterns/pattern.js';

export const SEED = 2007;

export function formulas(names, depth = 4) {
  const leaf = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...names.map(atom)) },
    { weight: 1, arbitrary: fc.constantFrom(TRUE, FALSE) },
  );
  if (depth === 0) return leaf;
  const part = formulas(names, depth - 1);
  const unary = fc.record({ kind: fc.constantFrom('not', 'next', 'eventually', 'always'), operand: part });
  const kinds = fc.constantFrom('implies', 'iff', 'until', 'unless', 'release');
  return fc.oneof(
    { weight: 1, arbitrary: leaf },
    { weight: 4, arbitrary: unary },
    { weight: 3, arbitrary: fc.record({ kind: kinds, left: part, right: part }) },
    { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom('and', 'or'), operands: fc.tuple(part, part) }) },
  );
}

export const traces = (names, most = 7) =>
  fc
    .tuple(fc.array(fc.subarray(names), { minLength: 1, maxLength: most }), fc.nat())
    .map(([states, n]) => ({ states, loop: n % states.length }));

/** Every lasso of up to so many states, each of which is one of the letters. */
export function* allTraces(letters, most) {
  let words = [[]];
  for (let length = 1; length <= most; length++) {
    words = words.flatMap((word) => letters.map((letter) => [...word, letter]));
    for (const states of words) for (let loop = 0; loop < length; loop++) yield { states, loop };
  }
}

export const subsetsOf = (names) =>
  Array.from({ length: 2 ** names.length }, (_, bits) => names.filter((_, i) => (bits >> i) & 1));

/** All 55, in the catalogue's order. */
export const PLAIN_PATTERNS = Object.keys(PATTERNS).flatMap((kind) =>
  Object.keys(SCOPES).map((scope) => ({
    kind,
    scope,
    bound: 2,
    ...Object.fromEntries([...'PQSZLR'].map((slot) => [slot, plain(slot)])),
  })),
);
