import type { Domain } from '../language/domain.js';
import type { Expression, Quantity } from '../language/tree.js';
import { measure } from '../language/units.js';

/** A named object, a symbolic one, a number, a quantity such as `5 kg`, a truth value, or a string with its quotes. */
export type Value = string | number | boolean;

/** `undefined` is unknown. */
export type Truth = boolean | undefined;

export const negate = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

/** Kleene's conjunction. */
export const allOf = (truths: readonly Truth[]): Truth =>
  truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;

export const amount = (value: number, unit: string | undefined): Value => (unit ? `${value} ${unit}` : value);

export const literalValue = ({ value, unit }: Extract<Expression, { kind: 'literal' }>): Value =>
  typeof value === 'number' ? amount(value, unit) : typeof value === 'string' ? JSON.stringify(value) : value;

/** A bare number has the empty unit. No name starts with a digit or a sign. */
export function quantityOf(value: Value): Quantity | undefined {
  if (typeof value !== 'string') return typeof value === 'number' ? { value, unit: '' } : undefined;
  const [, number, unit = ''] = /^(-?\d\S*) (\S+)$/.exec(value) ?? [];
  return number === undefined ? undefined : { value: Number(number), unit };
}

/** Two numbers in one unit, if they are of one dimension. */
export function commensurate(a: Value, b: Value): readonly [number, number] | undefined {
  const [x, y] = [a, b].map(quantityOf).map((one) => one && measure(one));
  return x && x.dimension === y?.dimension ? [x.value, y.value] : undefined;
}

const SYMBOLIC = /^([^"].*)#[^#:]*(?::(\w+))?$/;
const partsOf = (value: Value): RegExpExecArray | null =>
  typeof value === 'string' && value.includes('#') ? SYMBOLIC.exec(value) : null;

/** An object whose identity is not known. Without a type it is anonymous: nothing is known about it at all. */
export const symbolic = (label: string, tag: string | number, type?: string): Value =>
  `${label}#${tag}${type === undefined ? '' : `:${type}`}`;

/** The value of a term that has no known value. It is not even known to equal itself. */
export const UNKNOWN = symbolic('_', '');

export const isSymbolic = (value: Value): boolean => partsOf(value) !== null;

export const isAnonymous = (value: Value): boolean => isSymbolic(value) && partsOf(value)?.[2] === undefined;

/** A value as a specification would write it. */
export const labelOf = (value: Value): string => partsOf(value)?.[1] ?? String(value);

export function typeOf(domain: Domain, value: Value): string | undefined {
  if (typeof value === 'boolean') return 'Bool';
  if (typeof value === 'number') return Number.isInteger(value) ? 'Int' : 'Decimal';
  if (value.startsWith('"')) return 'String';
  return domain.objects.get(value) ?? (quantityOf(value) ? 'Decimal' : partsOf(value)?.[2]);
}

/** Things with different names are distinct; a symbolic object may yet turn out to be anything. */
export function same(a: Value, b: Value): Truth {
  if (a === b && a !== UNKNOWN) return true;
  if (isSymbolic(a) || isSymbolic(b)) return undefined;
  if (!quantityOf(a) || !quantityOf(b)) return false;
  const pair = commensurate(a, b);
  return pair && pair[0] === pair[1];
}

/** By the look of its name: `drafts`, but not `status` or `pass`. */
export const isPlural = (value: Value): boolean => /(?<![sui])s$/.test(labelOf(value));
