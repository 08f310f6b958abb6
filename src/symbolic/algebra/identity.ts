// Symbolic terms share their parts, and would be far larger as trees. Whatever is asked of one is remembered.

import type { Term } from '../../machine/machine.js';
import { operandsOf } from '../../machine/terms.js';
import { memoised } from '../../source/memo.js';

const ids = new Map<string, number>();

function labelOf(term: Term): unknown {
  if (term.kind === 'literal') return term.value;
  if ('name' in term) return term.name;
  if ('binders' in term) return term.binders;
  return term.kind === 'binary' ? term.operator : term.kind === 'is' && term.sort;
}

/** The same for two terms that differ only in their spans, or in the order of operands where that does not matter. */
export const idOf: (term: Term) => number = memoised((term: Term) => {
  const operands = operandsOf(term).map(idOf);
  const commutes = 'operands' in term || (term.kind === 'binary' && ['=', '!='].includes(term.operator));
  const key = JSON.stringify([term.kind, labelOf(term), commutes ? operands.sort() : operands]);
  if (!ids.has(key)) ids.set(key, ids.size);
  return ids.get(key) as number;
});

export const same = (a: Term, b: Term): boolean => idOf(a) === idOf(b);

export const distinct = (terms: readonly Term[]): Term[] => [
  ...new Map(terms.map((term) => [idOf(term), term])).values(),
];

/** The bound variables that no quantifier in it binds. */
export const freeIn: (term: Term) => ReadonlySet<string> = memoised((term: Term) => {
  if (term.kind === 'bound') return new Set([term.name]);
  const free = new Set(operandsOf(term).flatMap((operand) => [...freeIn(operand)]));
  if ('binders' in term) for (const { name } of term.binders) free.delete(name);
  return free;
});

export const isClosed = (term: Term): boolean => freeIn(term).size === 0;

export const symbolsIn: (term: Term) => ReadonlySet<string> = memoised(
  (term: Term) =>
    new Set([...(term.kind === 'read' ? [term.name] : []), ...operandsOf(term).flatMap((one) => [...symbolsIn(one)])]),
);

export const mentions = (term: Term, symbols: Iterable<string>): boolean =>
  [...symbols].some((name) => symbolsIn(term).has(name));

/** Its size as a tree, which is what a reader would see. */
export const sizeOf: (term: Term) => number = memoised((term: Term) =>
  operandsOf(term).reduce((size, operand) => size + sizeOf(operand), 1),
);

/** Each part once, a whole before its operands. */
export function partsOf(terms: readonly Term[]): Term[] {
  const parts = new Map(terms.map((term) => [idOf(term), term]));
  for (const part of parts.values()) for (const operand of operandsOf(part)) parts.set(idOf(operand), operand);
  return [...parts.values()];
}
