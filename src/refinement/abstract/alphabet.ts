// The calls to try on code: every action of the abstract side, whether or not it is ever allowed.
import { tuples } from '../../machine/concrete/layout.js';
import { Universe } from '../../machine/concrete/universe.js';
import type { Term } from '../../machine/machine.js';
import type { Action, Value } from '../../machine/system.js';
import { bound } from '../../machine/terms.js';
import { actionsNearStart, type Side } from '../side.js';

export function alphabetOf({ machine, bounds, system }: Side): Action[] {
  if (!machine) return actionsNearStart(system);
  const universe = new Universe(machine, bounds);
  return machine.transitions.flatMap(({ name, parameters, shown = parameters.map(({ name }) => bound(name)) }) => {
    function valuesOf(term: Term): Value[] {
      if (term.kind === 'literal') return [term.value];
      const named = term.kind === 'bound' ? parameters : (machine?.variables ?? []);
      const sort = named.find((one) => 'name' in term && one.name === term.name)?.sort ?? 'Decimal';
      return universe.values(sort);
    }
    return [...tuples(shown.map(valuesOf))].map((args) => ({ name, args }));
  });
}
