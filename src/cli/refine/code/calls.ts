// What to pass to the user's constructor and methods. It is derived from the abstract side wherever that can tell.
import { tuples } from '../../../machine/concrete/layout.js';
import type { Action, Observation, Value } from '../../../machine/system.js';
import { restricted, showDatum } from '../../../refinement/data.js';
import { namesake, plain } from '../../../refinement/names.js';
import { type Attempt, type Side, take } from '../../../refinement/side.js';
import { InputError } from '../../../source/finding.js';
import type { Answers, Call, Parameter, Start } from './protocol.js';

const MOST_STARTS = 1000;
const MOST_CALLS = 1000;

const distinct = <T>(items: readonly T[]): T[] => [...new Map(items.map((one) => [JSON.stringify(one), one])).values()];

/** The values that the abstract constants can have. Those that break a constraint are no business of the code's. */
function constantsOf({ machine, system }: Side): Observation[] {
  const names = machine?.variables.filter(({ role }) => role === 'constant').map(({ name }) => name) ?? [];
  const states = take(system.initial(), MOST_STARTS);
  const sound = states.filter((state) => !system.broken?.(state).length);
  return distinct((sound.length > 0 ? sound : states).map((state) => restricted(system.observe(state), names)));
}

/** A parameter takes the constant of its name. One with a default keeps that, unless `--set` says otherwise. */
export function startsOf(
  parameters: readonly Parameter[],
  abstract: Side,
  set: Readonly<Record<string, Value>>,
): Start[] {
  const taken = parameters.map(({ name }) => namesake(name, Object.keys(set)));
  const fields = Object.fromEntries(Object.entries(set).filter(([name]) => !taken.includes(name)));
  const starts = constantsOf(abstract).map((constants) => {
    const args = parameters.map(({ name, optional }, i) => {
      if (name === '{') return optional ? set : { ...constants, ...set };
      if (taken[i] !== undefined) return set[taken[i]];
      const constant = namesake(name, Object.keys(constants));
      if (optional || constant !== undefined) return optional ? undefined : constants[constant as string];
      throw new InputError(
        `the constructor needs \`${name}\`, which is no constant of the abstract side`,
        undefined,
        `give it with --set ${name}=VALUE, or export a function that builds the object.`,
      );
    });
    return { args: args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1), fields };
  });
  return distinct(starts);
}

/** TypeScript's `private` leaves no mark on the object, so it is read from the source. */
export const isHelper = (name: string, source: string): boolean =>
  name.startsWith('_') ||
  [...source.matchAll(/\b(?:private|protected)\s+(?:(?:override|readonly|async)\s+)*([\p{ID_Continue}$]+)/gu)].some(
    ([, found]) => found === name,
  );

export interface Trial {
  readonly methods: Answers['methods'];
  readonly given: Answers['load']['calls'];
  readonly namesakes: ReadonlyMap<string, string>;
  readonly alphabet: readonly Action[];
  readonly integers: readonly [number, number];
}

/**
 * Which arguments of its namesake a method takes. If it has too few parameters for all, `book` takes the one whose
 * values are `book_1` and `book_2`; and failing that, an argument that varies goes before one that never does.
 */
function positionsOf(parameters: readonly Parameter[], lists: readonly (readonly Value[])[]): number[] {
  const all = [...lists.reduce((a, b) => (b.length > a.length ? b : a), []).keys()];
  if (parameters.length >= all.length || parameters.some(({ name }) => name === '...')) return all;
  const stemsAt = (i: number): string[] => lists.map((args) => plain(String(args[i]).replace(/_\d+$/, '')));
  const named = parameters.map(({ name }) => all.find((i) => stemsAt(i).some((stem) => plain(name).startsWith(stem))));
  const varies = (i: number): number => Number(lists.some((args) => args[i] !== lists[0]?.[i]));
  const rest = all.filter((i) => !named.includes(i)).sort((a, b) => varies(b) - varies(a));
  return named.map((i) => i ?? (rest.shift() as number));
}

export function callsOf({ methods, given, namesakes, alphabet, integers: [low, high] }: Trial): Call[] {
  const numbers = Array.from({ length: Math.min(high - low + 1, MOST_CALLS) }, (_, i) => low + i);
  const open = (length: number) => take(tuples(Array.from({ length }, () => numbers)), MOST_CALLS);
  return Object.entries(methods).flatMap(([name, parameters]) => {
    const lists = alphabet.filter((action) => action.name === namesakes.get(name)).map(({ args }) => args);
    const positions = positionsOf(parameters, lists);
    const known = lists.length > 0 ? distinct(lists.map((args) => positions.map((i) => args[i]))) : [[]];
    const needed = parameters.filter(({ optional }) => !optional).length;
    const derived = known.flatMap((args) => open(needed - args.length).map((more) => [...args, ...more]));
    return (Object.hasOwn(given, name) ? (given[name] ?? []) : derived).map((args) => ({ name, args, positions }));
  });
}

/** The call as a trace shows it. */
export const actionOf = ({ name, args, positions }: Call, id: number): Attempt => ({
  name,
  id,
  positions,
  args: args.map((arg) =>
    typeof arg === 'object' || arg === undefined ? showDatum(arg as Observation) : (arg as Value),
  ),
});
