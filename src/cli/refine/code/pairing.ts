// How the shapes of ordinary code line up with the abstract actions, where names alone do not say.
import type { Action } from '../../../machine/system.js';
import { CONSTRUCT, namesake, normaliseName } from '../../../refinement/names.js';
import type { Side } from '../../../refinement/side.js';
import { isNamedAfter } from './calls.js';
import type { Methods } from './protocol.js';
import type { Constructor } from './starts.js';

/** The kind of thing that a class is named after, as `Order` is after `order_1`. */
export function thingOf({ name }: Constructor, alphabet: readonly Action[]): string | undefined {
  const thing = alphabet.flatMap(({ args }) => args).find((arg) => isNamedAfter(name, arg));
  return thing === undefined ? undefined : String(thing).replace(/_\d+$/, '');
}

/** With one object for each thing, building one is an action too, and every action names its thing first. */
export function forEachThing(methods: Methods, thing: string): Methods {
  const identity = { name: thing, optional: false };
  return Object.fromEntries(
    Object.entries({ [CONSTRUCT]: [], ...methods }).map(([name, parameters]) => [name, [identity, ...parameters]]),
  );
}

/** A method that starts with one of these asks, or undoes. */
const OTHER_VERBS = /^(can|is|has|get|may|should|needs|undo|un|cancel|retry|on|after|before)$/;

/**
 * The abstract action that each of some methods is likely to stand for. `expressShip` and `shipOrder` have `ship` among
 * their words. To build an object is the first action about its thing, if no method has that already.
 */
export function likelyNamesakes(
  methods: readonly string[],
  { actions, bookkeeping }: Side,
  paired: ReadonlyMap<string, string>,
  aboutThing: readonly Action[],
): Map<string, string> {
  const steps = actions.filter((name) => !bookkeeping.includes(name));
  function likely(method: string): string | undefined {
    const first = aboutThing.find(({ name }) => steps.includes(name))?.name;
    if (method === CONSTRUCT) return [...paired.values()].includes(first ?? '') ? undefined : first;
    const words = method.split(/_|(?=\p{Lu})/u).map(normaliseName);
    const [only, ...others] = words.flatMap((word) => namesake(word, steps) ?? []);
    return others.length > 0 || (OTHER_VERBS.test(words[0] ?? '') && words[0] !== normaliseName(only ?? ''))
      ? undefined
      : only;
  }
  return new Map(methods.flatMap((method) => [likely(method) ?? []].flat().map((action) => [method, action] as const)));
}
