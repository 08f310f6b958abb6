// The transitions of a program: its actions, its procedures and its demons.
import { printExpression } from '../../language/print-expression.js';
import type { Declaration, Demon, Parameter, Procedure } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import type { Effect, Term, Transition } from '../machine.js';
import { and, FALSE, or, exists as some, TRUE } from '../terms.js';
import { atomicEffects, isAtomic } from './atomic.js';
import { examine } from './conditions.js';
import { type Lowering, Names, type Place, placeIn, spanAt, within } from './context.js';
import { demonName, Watch } from './demons.js';
import { exists, pick } from './facts.js';
import { operandOf } from './operand.js';
import { Runs, widthOf } from './runs.js';
import { initialEffects } from './start.js';

type Action = Extract<Declaration, { kind: 'action' }>;

export interface Behaviour {
  readonly initial: readonly Effect[];
  readonly transitions: readonly Transition[];
  readonly finished: Term;
}

function parametersOf(place: Place, parameters: readonly Parameter[], need: 'brought' | 'ranged') {
  const binders = parameters.map(({ name, type }) => ({
    name: place.names.fresh(name),
    sort: place.lowering.objects.sort(type, need),
  }));
  const values = new Map(binders.map((binder) => [binder.name, operandOf(binder)]));
  return { binders, values, present: and([...values.values()].map((value) => exists(place, value))) };
}

export function behaviourOf(lowering: Lowering, declarations: readonly Declaration[]): Behaviour {
  const names = new Names();
  const isOwn = (declaration: Declaration): boolean => lowering.origin(declaration) === 'program';
  const placeOf = (declaration: Action | Procedure): Place =>
    placeIn(lowering, names.fresh(declaration.name), isOwn(declaration));
  // Every demon at the top is on the watch before any call is lowered.
  const watches = declarations.flatMap((one) =>
    one.kind === 'whenever' ? [new Watch(lowering, names.fresh(demonName(one)), one, isOwn(one))] : [],
  );
  const started: Runs[] = [];

  function arm(place: Place, demon: Demon): Effect[] {
    const watch = new Watch(lowering, names.fresh(demonName(demon)), demon, place.own, place);
    watches.push(watch);
    return watch.arm();
  }

  function runsOf(
    place: Place,
    { body }: Action | Procedure,
    inputs: ConstructorParameters<typeof Runs>[1],
    width: number,
  ): Runs {
    const runs = new Runs(place, inputs, width);
    runs.lower(body, arm);
    started.push(runs);
    return runs;
  }

  /** An action whose body may wait or loop starts a process. */
  function action(declaration: Action): Transition {
    const place = placeOf(declaration);
    const { binders, values, present } = parametersOf(place, declaration.parameters, 'ranged');
    const {
      matches: [guard],
      open,
      around,
    } = examine(within(place, values), declaration.guard ? [declaration.guard] : [], true, 'guard');
    const inputs = new Map([...values, ...(guard?.bound ?? [])]);
    const runs = isAtomic(lowering.domain, declaration.body)
      ? undefined
      : runsOf(place, declaration, inputs, widthOf(lowering, place.site.process, true));
    const effects = runs?.start(inputs) ?? atomicEffects(place, inputs, declaration.body);
    const { binders: matching = [], condition = TRUE } = guard ?? {};
    return {
      name: declaration.name,
      parameters: binders,
      guard: and([present, open.length > 0 ? TRUE : some(matching, condition), runs?.process.hasRoom ?? TRUE]),
      effects: matching.length + open.length > 0 ? around(pick(matching, condition, effects)) : effects,
      ...spanAt(place, declaration),
    };
  }

  /** An entry point runs once, from the start, on any arguments. */
  function entry(procedure: Procedure): Effect[] {
    const place = placeOf(procedure);
    const { binders, values, present } = parametersOf(place, procedure.parameters, 'brought');
    return pick(binders, present, runsOf(place, procedure, values, 1).start(values, false));
  }

  const procedures = declarations.filter(
    (one): one is Procedure => one.kind === 'procedure' && lowering.domain.procedures.get(one.name) === one,
  );
  const actions = [
    ...new Map(declarations.filter((one) => one.kind === 'action').map((one) => [one.name, one])).values(),
  ].map(action);
  const entries = procedures.filter(({ onCall }) => !onCall).flatMap(entry);
  for (const { runs, demon } of watches) runs.lower(demon.body, arm);
  const processes = [...started, ...watches.map(({ runs }) => runs)].map(({ process }) => process);

  /** Adds the runs that a transition starts. A demon that is raised starts its own. */
  const triggering = (transition: Transition, raised?: Watch): Transition => ({
    ...transition,
    effects: [
      ...transition.effects,
      ...watches.flatMap((watch) => (watch === raised ? [] : watch.completedBy(transition.effects))),
    ],
  });
  const firstOfEachPattern = new Map(
    watches.toReversed().map((watch) => [printExpression(watch.demon.pattern), watch]),
  );
  const raisings = watches.flatMap((watch) => {
    const raising =
      firstOfEachPattern.get(printExpression(watch.demon.pattern)) === watch || watch.isNested
        ? watch.raising()
        : undefined;
    return raising ? [triggering(raising, watch)] : [];
  });
  const steps = [...actions, ...processes.flatMap((process) => process.transitions())].map((one) => triggering(one));
  const { all, stated } = initialEffects(lowering, declarations);
  const initial = [...all, ...entries, ...watches.flatMap((watch) => watch.completedBy(stated, true))];

  const called = new Set(statementsIn({ declarations }).flatMap((one) => (one.kind === 'call' ? [one.name] : [])));
  const uncalled = procedures.filter((one) => one.onCall && isOwn(one) && !called.has(one.name));
  // Actions are there to go on, so to run out of them is a deadlock, unless it is the scope that has run out.
  const isSpent = or(
    lowering.objects.pools.map((pool) => and(pool.map((object) => exists(placeIn(lowering, '', false), object)))),
  );
  const mayRest = actions.length === 0 || procedures.length + watches.length > 0 ? TRUE : isSpent;
  return {
    initial,
    transitions: [
      ...raisings,
      ...steps,
      ...watches.flatMap((watch) => watch.finish()),
      ...uncalled.map(({ name, span }) => ({ name, parameters: [], guard: FALSE, effects: [], span })),
    ],
    finished: and([mayRest, ...processes.map(({ resting }) => resting)]),
  };
}
