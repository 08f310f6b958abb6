import type { Domain } from '../language/domain.js';

/** A named object, a symbolic one, a number, a truth value, or a string with its quotes. */
export type Value = string | number | boolean;

/** `undefined` is unknown. */
export type Truth = boolean | undefined;

export const negate = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

/** Kleene's conjunction. */
export const allOf = (truths: readonly Truth[]): Truth =>
  truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;

export const literalValue = (literal: Value): Value =>
  typeof literal === 'string' ? JSON.stringify(literal) : literal;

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
  return value.startsWith('"') ? 'String' : (domain.objects.get(value) ?? partsOf(value)?.[2]);
}

/** Things with different names are distinct; a symbolic object may yet turn out to be anything. */
export function same(a: Value, b: Value): Truth {
  if (a === b && a !== UNKNOWN) return true;
  return isSymbolic(a) || isSymbolic(b) ? undefined : false;
}
