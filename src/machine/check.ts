// The verdicts that need no formula: constraints, deadlock, and steps that can never be taken.
import { type MachineSystem, type State, systemOf } from './evaluate.js';
import type { Bounds, Machine, Transition } from './machine.js';
import { type Exploration, explore, type Failure, type Found, type Limits } from './search/explore.js';
import { counted } from './search/walk.js';
import type { Violation } from './system.js';
import { traceOf, type Verdict } from './verdict.js';

/** A step is all the transitions with one name and place. One that only steers a process is no step, and a fallback need not be taken. */
function untaken(machine: Machine, taken: readonly Transition[]): Violation[] {
  const keyOf = ({ name, span }: Transition): string => `${name} ${span?.start} ${span?.end}`;
  const reached = new Set(taken.map(keyOf));
  const missed = machine.transitions.filter(
    (one) => one.statements?.length !== 0 && !one.fallback && !reached.has(keyOf(one)),
  );
  return [...new Map(missed.map((one) => [keyOf(one), one])).values()].map(({ name, span }) => ({
    message: `\`${name}\` can never happen`,
    span,
  }));
}

/** A reduced search settles the verdicts. A full one, up to this many states, then looks for the shortest stories. */
const FOR_THE_SHORTEST = 200_000;

function search(system: MachineSystem, limits: Limits): { all: Exploration<State>; shortest?: Exploration<State> } {
  const reduce = system.reduction();
  const all = explore(system, limits, reduce);
  if (!reduce) return { all, shortest: all };
  const goal = (found: Found<unknown>): boolean =>
    found.failures.size >= all.failures.size && (!all.deadlock || found.deadlock !== undefined);
  return goal({ failures: new Map() })
    ? { all }
    : { all, shortest: explore(system, { ...limits, states: Math.min(limits.states, FOR_THE_SHORTEST), goal }) };
}

/** Whether each of some constraints can be broken. The search ends when all have been. */
export function searchFor(
  machine: Machine,
  bounds: Bounds,
  names: readonly string[],
  within: string,
  limits: Limits,
): Verdict[] {
  const system = systemOf(machine, bounds, { watched: [] });
  const goal = ({ failures }: Found<unknown>): boolean => names.every((name) => failures.has(name));
  const { failures, limit, states } = explore(system, { ...limits, goal }, system.reduction());
  return names.map((name) => {
    const failure = failures.get(name);
    if (failure) return { name, verdict: 'fails', basis: `a witness${within}`, ...traceOf(system, failure.path) };
    return limit
      ? { name, verdict: 'unknown', basis: limit }
      : { name, verdict: 'holds', basis: `exhaustive${within}: ${counted(states)}` };
  });
}

/** `within` gives the bounds, as in ` within scope 2`. */
export function checkMachine(machine: Machine, system: MachineSystem, within: string, limits: Limits): Verdict[] {
  const { all, shortest } = search(system, limits);
  const { states, taken, limit } = all;

  function settled(name: string, reasons: readonly Violation[] = []): Verdict {
    if (limit) return { name, verdict: 'unknown', basis: limit };
    if (states === 0) return { name, verdict: 'vacuous', basis: 'no state meets the initial condition' };
    const basis = `exhaustive${within}: ${counted(states)}`;
    return reasons.length > 0 ? { name, verdict: 'fails', basis, reasons } : { name, verdict: 'holds', basis };
  }

  function refuted(name: string, failureIn: (found: Exploration<State>) => Failure<State> | undefined): Verdict {
    const best = shortest && failureIn(shortest);
    const failure = best ?? failureIn(all);
    if (!failure) return settled(name);
    const basis = best ? `a shortest counterexample${within}` : `a counterexample${within}; there may be a shorter one`;
    return { name, verdict: 'fails', basis, ...traceOf(system, failure.path), reasons: failure.violations };
  }

  function stuck({ deadlock: path }: Exploration<State>): Failure<State> | undefined {
    if (!path) return undefined;
    const waits = system.waiting?.(path.steps.at(-1)?.state ?? path.start) ?? [];
    return { path, violations: waits.length > 0 ? waits : [{ message: 'nothing more can happen' }] };
  }

  const constraint = (name?: string): Verdict => refuted(name ?? 'constraints', ({ failures }) => failures.get(name));
  const named = new Set(
    [...(machine.claims ?? []), ...machine.invariants, ...machine.constraints].flatMap(({ name }) =>
      name && name !== 'constraints' ? [name] : [],
    ),
  );
  const missed = untaken(machine, taken.map(system.transitionOf));
  const allTaken: Verdict = {
    name: 'steps-reachable',
    verdict: 'holds',
    basis: `each was taken within the first ${counted(states)}`,
  };
  return [
    ...[...named].map(constraint),
    constraint(),
    refuted('deadlock-free', stuck),
    limit && states > 0 && missed.length === 0 ? allTaken : settled('steps-reachable', missed),
  ];
}
