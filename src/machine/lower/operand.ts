import type { Binder, Sort, Term } from '../machine.js';
import { bound } from '../terms.js';

/** A term with its sort. One that applies a partial function has a value only where `defined` is true. */
export interface Operand {
  readonly term: Term;
  readonly sort: Sort;
  readonly defined?: Term;
}

export const operandOf = ({ name, sort }: Binder): Operand => ({ term: bound(name), sort });

export const termsOf = (operands: readonly Operand[]): Term[] => operands.map(({ term }) => term);
