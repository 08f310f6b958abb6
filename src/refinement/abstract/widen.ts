// The abstract side tries an open number at only a few values. If the concrete side chooses another, that value is
// added, since it is no fault.
import { Universe } from '../../machine/concrete/universe.js';
import { systemOf } from '../../machine/evaluate.js';
import type { System } from '../../machine/system.js';
import { effectsIn } from '../../machine/terms.js';
import { type Side, withLandmarks } from '../side.js';

/** The same system over the same states, in which open numbers also take these values; nothing if that adds nothing. */
export type Widen = (numbers: readonly number[]) => System | undefined;

export function widener({ machine, bounds }: Side): Widen {
  if (!machine) return () => undefined;
  const universe = new Universe(machine, bounds);
  const numeric = ({ sort }: { sort: string }): boolean => universe.isNumeric(sort);
  const chooses =
    machine.variables.some((variable) => variable.role === 'constant' && numeric(variable)) ||
    machine.transitions.some(({ parameters }) => parameters.some(numeric)) ||
    effectsIn(machine).some((one) => one.kind === 'such-that' || (one.kind === 'pick' && one.binders.some(numeric)));
  // A table with numbers for arguments would grow, and its states would no longer fit.
  const indexed = machine.variables.some(({ args }) => args.some((sort) => universe.isNumeric(sort)));
  const ranges = ['Decimal', ...machine.sorts.flatMap((sort) => ('samples' in sort ? [sort.name] : []))].map(
    (sort) => new Set(universe.range(sort)),
  );
  return (numbers) => {
    const outside = numbers.filter((number) => ranges.some((range) => !range.has(number)));
    return chooses && !indexed && outside.length > 0 ? systemOf(withLandmarks(machine, outside), bounds) : undefined;
  };
}
