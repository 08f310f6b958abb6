// What to pass to the user's methods. It is derived from the abstract side wherever that can tell.
import { tuples } from '../../../machine/concrete/layout.js';
import type { Action, Observation, Value } from '../../../machine/system.js';
import { showDatum } from '../../../refinement/data.js';
import { namesake, normaliseName } from '../../../refinement/names.js';
import { type MethodCall, take } from '../../../refinement/side.js';
import type { Answers, Call, Methods, Parameter } from './protocol.js';

const MOST_CALLS = 1000;

export const distinct = <T>(items: readonly T[]): T[] => [
  ...new Map(items.map((one) => [JSON.stringify(one), one])).values(),
];

/** TypeScript's `private` leaves no mark on the object, so it is read from the source. */
export const isHelper = (name: string, source: string): boolean =>
  name.startsWith('_') ||
  [...source.matchAll(/\b(?:private|protected)\s+(?:(?:override|readonly|async)\s+)*([\p{ID_Continue}$]+)/gu)].some(
    ([, found]) => found === name,
  );

export interface Trial {
  readonly methods: Methods;
  readonly given: Answers['load']['calls'];
  /** The abstract action from which each method takes its arguments. */
  readonly namesakes: ReadonlyMap<string, string>;
  readonly alphabet: readonly Action[];
  /** What the abstract side leaves to the world, with the values worth trying. */
  readonly inputs: ReadonlyMap<string, readonly Value[]>;
  readonly integers: readonly [number, number];
}

export const numbersFrom = ([low, high]: Trial['integers']): number[] =>
  Array.from({ length: Math.min(high - low + 1, MOST_CALLS) }, (_, i) => low + i);

/** `book` and `bookId` are named after `book_1`. */
export const isNamedAfter = (name: string, value: Value | undefined): boolean =>
  typeof value === 'string' && normaliseName(name).startsWith(normaliseName(value.replace(/_\d+$/, '')));

/** The place of a parameter that stands for no argument of the namesake. */
const NOWHERE = -1;

/**
 * Which arguments of its namesake a method takes. If it has too few parameters for all, or one that is named after a
 * later argument, `book` takes the one whose values are `book_1` and `book_2`; and failing that, an argument that
 * varies goes before one that never does. An input, or a name beside a named one, may stand for none.
 */
function positionsOf(
  parameters: readonly Parameter[],
  lists: readonly (readonly Value[])[],
  inputs: readonly string[],
): number[] {
  const all = [...lists.reduce((a, b) => (b.length > a.length ? b : a), []).keys()];
  if (parameters.some(({ name }) => name === '...')) return all;
  const named = parameters.map(({ name }) => all.find((i) => lists.some((args) => isNamedAfter(name, args[i]))));
  const isInput = (i: number): boolean =>
    named[i] === undefined && namesake(parameters[i]?.name ?? '', inputs) !== undefined;
  const isInOrder = named.every((position, i) => (position ?? i) === i && !isInput(i));
  if (isInOrder && parameters.length >= all.length) return parameters.map((_, i) => (i < all.length ? i : NOWHERE));
  const varies = (i: number): number => Number(lists.some((args) => args[i] !== lists[0]?.[i]));
  const isHidden = (i: number): boolean =>
    parameters.length >= all.length && i < (named.find((one) => one !== undefined) ?? 0);
  const rest = all.filter((i) => !named.includes(i) && !isHidden(i)).sort((a, b) => varies(b) - varies(a));
  return named.map((position, i) => position ?? (isInput(i) ? undefined : rest.shift()) ?? NOWHERE);
}

/** The calls to try, each with the inputs that its arguments give. */
export function callsOf({
  methods,
  given,
  namesakes,
  alphabet,
  inputs,
  integers,
}: Trial): (Call & Pick<MethodCall, 'told'>)[] {
  const things = distinct(alphabet.flatMap(({ args }) => args));
  const inputOf = ({ name }: Parameter): string | undefined => namesake(name, [...inputs.keys()]);
  function valuesOf(parameter: Parameter): readonly (Value | undefined)[] {
    const named = things.filter((thing) => isNamedAfter(parameter.name, thing));
    const input = inputs.get(inputOf(parameter) ?? '');
    return input ?? (named.length > 0 ? named : parameter.optional ? [undefined] : numbersFrom(integers));
  }
  return Object.entries(methods).flatMap(([name, parameters]) => {
    const lists = alphabet.filter((action) => action.name === namesakes.get(name)).map(({ args }) => args);
    const positions = positionsOf(parameters, lists, [...inputs.keys()]);
    const columns = (args: readonly Value[]) =>
      positions.map((position, i) =>
        args[position] === undefined && parameters[i] ? valuesOf(parameters[i]) : [args[position]],
      );
    const derived = distinct(
      (lists.length > 0 ? lists : [[]]).flatMap((args) => take(tuples(columns(args)), MOST_CALLS)),
    );
    const trimmed = derived.map((args) => args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1));
    return (Object.hasOwn(given, name) ? (given[name] ?? []) : trimmed).map((args) => {
      const told = parameters.flatMap((parameter, i) => {
        const input = positions[i] === NOWHERE && inputOf(parameter);
        const values = input ? (inputs.get(input) ?? []) : [];
        const fits = typeof args[i] === 'number' ? typeof values[0] === 'number' : values.includes(args[i] as Value);
        return input && fits ? [[input, args[i] as Value] as const] : [];
      });
      return { name, args, positions, ...(told.length > 0 && { told }) };
    });
  });
}

/** The call as a trace shows it. */
export const actionOf = ({ name, args, positions, told }: Call & Pick<MethodCall, 'told'>, id: number): MethodCall => ({
  name,
  id,
  positions,
  told,
  args: args.map((arg) =>
    typeof arg === 'object' || arg === undefined ? showDatum(arg as Observation) : (arg as Value),
  ),
});
