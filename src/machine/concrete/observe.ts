// A state as a reader sees it.
import type { Variable } from '../machine.js';
import type { Datum, Observation } from '../system.js';
import { type Layout, type State, type Table, tuples } from './layout.js';
import type { Universe } from './universe.js';

type Entry = readonly [args: readonly string[], value: Datum];

/** A table for each argument in turn. */
function nested(entries: readonly Entry[], depth: number): Datum {
  if (depth === 0) return entries[0]?.[1] ?? null;
  const groups = new Map<string, Entry[]>();
  for (const [[first = '', ...rest], value] of entries)
    groups.set(first, [...(groups.get(first) ?? []), [rest, value]]);
  return Object.fromEntries([...groups].map(([argument, group]) => [argument, nested(group, depth - 1)]));
}

export function observer({ variables }: Layout, universe: Universe): (state: State) => Observation {
  function datum({ args, sort, table, presence }: Variable & { table: Table }, state: State): Datum {
    const decode = (tuple: readonly number[]) => tuple.map((code, i) => universe.decode(code, args[i] as string));
    const trueOf = ({ rows }: Table) => rows.filter(({ cell }) => state[cell] === 1).map((row) => row.args);
    if (sort === 'Bool' && args.length > 0 && presence === undefined)
      return trueOf(table).map((tuple) => (args.length === 1 ? (decode(tuple)[0] as Datum) : decode(tuple)));
    const present = presence === undefined ? undefined : variables.get(presence)?.table;
    const domain = present ? trueOf(present) : [...tuples(args.map((arg) => universe.range(arg)))];
    const valueAt = (tuple: readonly number[]) => state[table.cellAt(tuple) ?? -1] ?? universe.blank(sort);
    return nested(
      domain.map((tuple) => [decode(tuple).map(String), universe.decode(valueAt(tuple), sort)]),
      args.length,
    );
  }
  const shown = [...variables.values()].filter(({ role }) => role !== 'control');
  return (state) => Object.fromEntries(shown.map((variable) => [variable.name, datum(variable, state)]));
}
