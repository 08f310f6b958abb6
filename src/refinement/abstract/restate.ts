// The inverse of `observe`, which lets a search go on after a step that the abstract side could not follow.
import { layoutOf, type State } from '../../machine/concrete/layout.js';
import { Universe } from '../../machine/concrete/universe.js';
import type { Bounds, Machine } from '../../machine/machine.js';
import type { Datum, Observation, Value } from '../../machine/system.js';
import { rowsOf, sameArgument } from '../data.js';

export type Restate = (base: State, image: Observation) => State;

/** Gives `base` with the variables of an image. What no cell can hold is lost, so the caller must look at the result. */
export function restater(machine: Machine, bounds: Bounds): Restate {
  const universe = new Universe(machine, bounds);
  const { variables } = layoutOf(machine, universe);
  return (base, image) => {
    const state = [...base];
    for (const [name, datum] of Object.entries(image)) {
      const variable = variables.get(name);
      if (!variable) continue;
      const rows = rowsOf(datum);
      const presence = variables.get(variable.presence ?? '')?.table;
      const rowAt = (codes: readonly number[]): readonly Datum[] | undefined =>
        rows.find((row) =>
          variable.args.every((sort, i) => sameArgument(universe.decode(codes[i] ?? 0, sort), row[i] ?? null)),
        );
      for (const { args, cell } of presence?.rows ?? []) state[cell] = Number(rowAt(args) !== undefined);
      for (const { args, cell } of variable.table.rows) {
        const row = rowAt(args);
        state[cell] = row ? universe.encode((row[args.length] ?? true) as Value) : universe.blank(variable.sort);
      }
    }
    return state;
  };
}
