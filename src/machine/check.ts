// The verdicts that need no formula: constraints, deadlock, and steps that can never be taken.
import type { MachineSystem, State } from './evaluate.js';
import type { Machine, Transition } from './machine.js';
import { counted, explore, type Limits } from './search/explore.js';
import type { Violation } from './system.js';
import { type Path, traceOf, type Verdict } from './verdict.js';

/** A step is all the transitions with one name and place. One that only steers a process is no step. */
function untaken(machine: Machine, taken: readonly Transition[]): Violation[] {
  const keyOf = ({ name, span }: Transition): string => `${name} ${span?.start} ${span?.end}`;
  const reached = new Set(taken.map(keyOf));
  const missed = machine.transitions.filter((one) => one.statements?.length !== 0 && !reached.has(keyOf(one)));
  return [...new Map(missed.map((one) => [keyOf(one), one])).values()].map(({ name, span }) => ({
    message: `\`${name}\` can never happen`,
    span,
  }));
}

/** `reach` says how far a search that ends reaches, as in `exhaustive within scope 2`. */
export function checkMachine(machine: Machine, system: MachineSystem, reach: string, limits: Limits): Verdict[] {
  const { states, failures, deadlock, taken, limit } = explore(system, limits);

  function verdict(name: string, path: Path<State> | undefined, reasons: readonly Violation[] = []): Verdict {
    if (path)
      return {
        name,
        verdict: 'fails',
        basis: `a shortest counterexample, ${reach.replace(/^exhaustive /, '')}`,
        ...traceOf(system, path),
        reasons,
      };
    if (limit) return { name, verdict: 'unknown', basis: limit };
    if (states === 0) return { name, verdict: 'vacuous', basis: 'no state meets the initial condition' };
    return {
      name,
      verdict: reasons.length > 0 ? 'fails' : 'holds',
      basis: `${reach}: ${counted(states)}`,
      ...(reasons.length > 0 && { reasons }),
    };
  }

  const constraint = (name?: string): Verdict =>
    verdict(name ?? 'constraints', failures.get(name)?.path, failures.get(name)?.violations);
  const named = new Set(
    [...machine.invariants, ...machine.constraints].flatMap(({ name }) =>
      name && name !== 'constraints' ? [name] : [],
    ),
  );
  const waits = (deadlock && system.waiting?.(deadlock.steps.at(-1)?.state ?? deadlock.start)) ?? [];
  const missed = untaken(machine, taken.map(system.transitionOf));
  const allTaken: Verdict = {
    name: 'steps-reachable',
    verdict: 'holds',
    basis: `each was taken within the first ${counted(states)}`,
  };
  return [
    ...[...named].map(constraint),
    constraint(),
    verdict(
      'deadlock-free',
      deadlock,
      deadlock && (waits.length > 0 ? waits : [{ message: 'nothing more can happen' }]),
    ),
    limit && states > 0 && missed.length === 0 ? allTaken : verdict('steps-reachable', undefined, missed),
  ];
}
