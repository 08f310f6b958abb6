// A constraint on inputs alone may be false before anyone has done anything. It is judged on the other runs.
import type { Machine, Variable } from '../machine.js';
import { assign, implies, not, read } from '../terms.js';

export function withFalseStartsExcused(machine: Machine): Machine {
  const names = new Set<string | undefined>(
    machine.claims?.flatMap(({ name, startsEitherWay }) => (startsEitherWay ? [name] : [])),
  );
  const flags = new Map(
    machine.invariants.flatMap((one, i) => (names.has(one.name) ? [[one, `excused.${i}`] as const] : [])),
  );
  const variables = [...flags.values()].map((name): Variable => ({ name, args: [], sort: 'Bool', role: 'control' }));
  return {
    ...machine,
    variables: [...machine.variables, ...variables],
    initial: [...machine.initial, ...[...flags].map(([{ predicate }, flag]) => assign(flag, [], not(predicate)))],
    invariants: machine.invariants.map((one) => {
      const flag = flags.get(one);
      return flag ? { ...one, predicate: implies(not(read(flag)), one.predicate) } : one;
    }),
  };
}
