// The values of variables, as two sides that were written apart can compare them.
import type { Datum, Observation } from '../machine/system.js';

export type Table = { readonly [argument: string]: Datum };

export const isList = (datum: Datum): datum is readonly Datum[] => Array.isArray(datum);
export const isTable = (datum: Datum): datum is Table => typeof datum === 'object' && datum !== null && !isList(datum);

/** Enough digits for any measurement, and few enough that the order of a sum does not matter. */
const PRECISION = 12;

const keyOfTuple = (datum: Datum): string => (isList(datum) ? `(${datum.map(keyOfTuple)})` : keyOf(datum));

/** Equal exactly for equal values. A list is a relation, so its order and repeats mean nothing. */
export function keyOf(datum: Datum): string {
  if (typeof datum === 'number') return String(Number.isInteger(datum) ? datum : Number(datum.toPrecision(PRECISION)));
  if (isList(datum)) return `[${[...new Set(datum.map(keyOfTuple))].sort()}]`;
  if (!isTable(datum)) return JSON.stringify(datum);
  const entries = Object.entries(datum).map(([argument, value]) => [JSON.stringify(argument), keyOf(value)]);
  const present = entries.filter(([, value]) => value !== 'null' && value !== '{}');
  return `{${present.map((entry) => entry.join(':')).sort()}}`;
}

/** A relation's tuples, or a function's arguments with its value last. */
export function rowsOf(datum: Datum): (readonly Datum[])[] {
  if (isList(datum)) return datum.map((row) => (isList(row) ? row : [row]));
  if (!isTable(datum)) return datum === null ? [] : [[datum]];
  return Object.entries(datum).flatMap(([argument, value]) => rowsOf(value).map((row) => [argument, ...row]));
}

/** A table's arguments are always text, so `3` must find `"3"`. */
export const sameArgument = (a: Datum, b: Datum): boolean =>
  typeof a === 'object' || typeof b === 'object' ? keyOf(a) === keyOf(b) : String(a) === String(b);

export const numbersIn = (datum: Datum): number[] =>
  rowsOf(datum)
    .flat()
    .filter((value) => typeof value === 'number');

export const pickVariables = (observation: Observation, names: readonly string[]): Observation =>
  Object.fromEntries(names.map((name) => [name, observation[name] ?? null]));

export const differences = (a: Observation, b: Observation): string[] =>
  Object.keys(a).filter((name) => keyOf(a[name] ?? null) !== keyOf(b[name] ?? null));

export function showDatum(datum: Datum = null): string {
  if (isList(datum)) return `[${datum.map(showDatum).join(', ')}]`;
  if (!isTable(datum)) return datum === null ? 'nothing' : datum === '' ? '""' : String(datum);
  const entries = Object.entries(datum).map(([argument, value]) => `${argument}: ${showDatum(value)}`);
  return `{${entries.join(', ')}}`;
}

export const showValues = (observation: Observation, names: readonly string[] = Object.keys(observation)): string =>
  names.map((name) => `${name} = ${showDatum(observation[name])}`).join(', ');
