// The abstract side leaves its inputs to the world, so either branch of "if the amount is over 5000" is allowed. A
// call such as `receive(request, amount)` tells it what the amount is, and from then on only one branch is.
import type { State } from '../../machine/concrete/layout.js';
import { Universe } from '../../machine/concrete/universe.js';
import { systemOf } from '../../machine/evaluate.js';
import type { Binder, Bounds, Effect, Machine, Variable } from '../../machine/machine.js';
import type { Value } from '../../machine/system.js';
import { assign, bound, effectsIn, equal, FALSE, implies, read, rewriteMachine, TRUE } from '../../machine/terms.js';
import { type MethodCall, type Side, withLandmarks } from '../side.js';

type Assignment = Extract<Effect, { kind: 'assign' }>;

interface Choice {
  readonly binder: Binder;
  readonly assignment: Assignment;
}

/** If an effect is one by which the world sets a variable: it picks whatever value it likes, and first assigns it. */
function choiceOf({ variables }: Machine, effect: Effect): Choice | undefined {
  if (effect.kind !== 'pick' || effect.where.kind !== 'literal' || effect.binders.length !== 1) return undefined;
  const [[binder], [assignment]] = [effect.binders, effect.body];
  if (assignment?.kind !== 'assign' || assignment.value.kind !== 'bound' || assignment.value.name !== binder?.name)
    return undefined;
  const variable = variables.find(({ name }) => name === assignment.name);
  return variable?.role === 'state' && variable.args.length <= 1 ? { binder, assignment } : undefined;
}

const choicesIn = (machine: Machine): Choice[] =>
  effectsIn(machine).flatMap((effect) => choiceOf(machine, effect) ?? []);

/** Each input, with the values at which the machine tries it. */
export function inputsOf(machine: Machine, bounds: Bounds): Map<string, readonly Value[]> {
  const universe = new Universe(machine, bounds);
  return new Map(
    choicesIn(machine).map(({ binder: { sort }, assignment }) => [assignment.name, universe.values(sort)]),
  );
}

const [toldName, isToldName] = [(name: string): string => `${name}.told`, (name: string): string => `${name}.is_told`];

/** The machine in which an input that a call has given is no longer chosen freely. */
function withGivenInputs(machine: Machine, inputs: readonly Variable[]): Machine {
  const constrained = rewriteMachine(machine, (effect) => {
    const { name = '', args = [], value = TRUE } = choiceOf(machine, effect)?.assignment ?? {};
    const where = implies(read(isToldName(name), args), equal(value, read(toldName(name), args)));
    return [effect.kind === 'pick' && inputs.some((input) => input.name === name) ? { ...effect, where } : effect];
  });
  // A state has a cell only where some effect can put a value. These steps are never taken, and only make room.
  const room = inputs.map(({ name, args }) => {
    const parameters = args.map((sort, i) => ({ name: `told.${i}`, sort }));
    const places = parameters.map((one) => bound(one.name));
    const effects = [assign(isToldName(name), places, TRUE), assign(toldName(name), places, read(name, places))];
    return { name: toldName(name), parameters, guard: FALSE, effects, statements: [] };
  });
  const variables = inputs.flatMap(({ name, args, sort }): Variable[] => [
    { name: toldName(name), args, sort, role: 'control' },
    { name: isToldName(name), args, sort: 'Bool', role: 'control' },
  ]);
  return {
    ...constrained,
    variables: [...machine.variables, ...variables],
    transitions: [...constrained.transitions, ...room],
  };
}

/** The side that can be told these inputs. */
export function withInputsFromCalls(side: Side, tells: NonNullable<MethodCall['told']>): Side {
  const inputs = side.machine?.variables.filter(({ name }) => tells.some(([input]) => input === name)) ?? [];
  if (!side.machine || inputs.length === 0) return side;
  const choices = choicesIn(side.machine);
  const numbers = tells.map(([, value]) => value).filter((value) => typeof value === 'number');
  const machine = withGivenInputs(withLandmarks(side.machine, numbers), inputs);
  const system = systemOf(machine, side.bounds);
  const { layout, universe } = system.model;

  /** What an input is about: the one thing of which the text ever asks it, or else the last thing that the call names. */
  function subjectOf(name: string, { args }: MethodCall): number[] {
    const asked = choices.flatMap(({ assignment }) => (assignment.name === name ? assignment.args : []));
    const named = new Set(asked.map((term) => (term.kind === 'literal' ? term.value : undefined)));
    const [only] = named.size === 1 ? named : [];
    const subject = asked.length === 0 ? undefined : (only ?? args.findLast((arg) => typeof arg === 'string'));
    return subject === undefined ? [] : [universe.encode(subject)];
  }

  function tell(state: unknown, attempt: MethodCall): State {
    const told = (state as State).slice();
    for (const [name, value] of attempt.told ?? []) {
      const subject = subjectOf(name, attempt);
      const values = { [name]: value, [toldName(name)]: value, [isToldName(name)]: true };
      for (const [variable, content] of Object.entries(values)) {
        const { table, args } = layout.variables.get(variable) ?? {};
        const cell = args?.length === subject.length ? table?.cellAt(subject) : undefined;
        if (cell !== undefined) told[cell] = universe.encode(content);
      }
    }
    return told;
  }

  return { ...side, machine, system, tell };
}
