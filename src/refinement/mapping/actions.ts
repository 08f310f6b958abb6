// Which abstract action each concrete one stands for.
import { InputError } from '../../source/finding.js';
import { listed, namesake } from '../names.js';

/** `[concrete, abstract]`. */
export type Pairing = readonly [string, string];

/** Event-B's name for the action that does nothing. */
const SKIP = 'skip';

export function requireName(name: string, names: readonly string[], what: string): string {
  const found = namesake(name, names);
  if (found === undefined) throw new InputError(`\`${name}\` is no ${what}`, undefined, `there are ${listed(names)}.`);
  return found;
}

/** An action that is not in the result stutters. */
export function mapActions(
  abstract: readonly string[],
  concrete: readonly string[],
  pairings: readonly Pairing[],
): ReadonlyMap<string, string> {
  const pairs = new Map(concrete.map((name) => [name, namesake(name, abstract)]));
  for (const [from, to] of pairings)
    pairs.set(
      requireName(from, concrete, 'action of the concrete side'),
      to === SKIP ? namesake(to, abstract) : requireName(to, abstract, 'action of the abstract side'),
    );
  return new Map([...pairs].filter((pair): pair is [string, string] => pair[1] !== undefined));
}
