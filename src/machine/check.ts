// The verdicts that need no formula: constraints, deadlock, and steps that can never be taken.

import { orElse } from './budget.js';
import { type MachineSystem, type State, systemOf } from './evaluate.js';
import type { Bounds, Machine, Transition } from './machine.js';
import type { Failure, Limits } from './search/explore.js';
import { counted } from './search/walk.js';
import { checkTasks } from './slicing/plan.js';
import { type Answer, surveyOf } from './slicing/survey.js';
import type { Violation } from './system.js';
import { traceOf, type Verdict, withTimeJoined } from './verdict.js';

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

/** A witness is only an example, so little is spent on finding the shortest. */
const FOR_A_WITNESS = 1000;

/** Whether each of some constraints can be broken. */
export function searchFor(
  machine: Machine,
  bounds: Bounds,
  names: readonly string[],
  within: string,
  limits: Limits,
): Verdict[] {
  function search(): Verdict[] {
    const system = systemOf(machine, bounds);
    const survey = surveyOf(system, { ...limits, forTheShortest: FOR_A_WITNESS }, checkTasks);
    return names.map((name) => {
      const { failure, limit, states } = survey.broken(name);
      if (failure)
        return {
          name,
          verdict: 'fails',
          basis: `a witness${within}`,
          ...traceOf(system, withTimeJoined(failure.path)),
        };
      return limit
        ? { name, verdict: 'unknown', basis: limit }
        : { name, verdict: 'holds', basis: `exhaustive${within}${states > 0 ? `: ${counted(states)}` : ''}` };
    });
  }
  return orElse(search, ({ message }) => names.map((name) => ({ name, verdict: 'unknown', basis: message })));
}

/** `within` gives the bounds, as in ` within scope 2`. */
export function checkMachine(machine: Machine, system: MachineSystem, within: string, limits: Limits): Verdict[] {
  const survey = surveyOf(system, limits);

  function verdictOf(
    name: string,
    { states, limit, failure, isShortest }: Answer,
    reasons: readonly Violation[] = [],
  ): Verdict {
    if (failure) {
      const basis = isShortest
        ? `a shortest counterexample${within}`
        : `a counterexample${within}; there may be a shorter one`;
      return {
        name,
        verdict: 'fails',
        basis,
        ...traceOf(system, withTimeJoined(failure.path)),
        reasons: failure.violations,
      };
    }
    if (limit) return { name, verdict: 'unknown', basis: limit };
    if (states === 0) return { name, verdict: 'vacuous', basis: 'no state meets the initial condition' };
    const basis = `exhaustive${within}: ${counted(states)}`;
    return reasons.length > 0 ? { name, verdict: 'fails', basis, reasons } : { name, verdict: 'holds', basis };
  }

  function stuck({ path }: Failure<State>): Failure<State> {
    const waits = system.waiting?.(path.steps.at(-1)?.state ?? path.start) ?? [];
    return { path, violations: waits.length > 0 ? waits : [{ message: 'nothing more can happen' }] };
  }

  const constraint = (name?: string): Verdict => verdictOf(name ?? 'constraints', survey.broken(name));
  const [deadlock, steps] = [survey.deadlock(), survey.steps()];
  const { states, taken, limit } = steps;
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
    verdictOf('deadlock-free', { ...deadlock, failure: deadlock.failure && stuck(deadlock.failure) }),
    limit && states > 0 && missed.length === 0 ? allTaken : verdictOf('steps-reachable', steps, missed),
  ];
}
