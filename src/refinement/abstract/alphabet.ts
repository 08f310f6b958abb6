// The calls to try on code: every action of the abstract side, whether or not it is ever allowed.
import { tuples } from '../../machine/concrete/layout.js';
import { Universe } from '../../machine/concrete/universe.js';
import type { Action } from '../../machine/system.js';
import { type Side, survey } from '../side.js';

export function alphabetOf({ machine, bounds, system }: Side): Action[] {
  if (!machine) return survey(system);
  const universe = new Universe(machine, bounds);
  const declared = machine.transitions
    .filter(({ shown }) => !shown)
    .flatMap(({ name, parameters }) => {
      const columns = parameters.map(({ sort }) => universe.range(sort).map((code) => universe.decode(code, sort)));
      return [...tuples(columns)].map((args) => ({ name, args }));
    });
  return machine.transitions.some(({ shown }) => shown) ? [...declared, ...survey(system)] : declared;
}
