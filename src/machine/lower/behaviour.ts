// The transitions of a program: its actions, its procedures and its demons, and the steps of the world around them.
import type { Owner } from '../../language/flow-graph.js';
import type { Declaration, Demon, Parameter, Procedure } from '../../language/tree.js';
import { isRule, statementsIn } from '../../language/walk.js';
import type { Constraint, Effect, Situation, Term, Transition } from '../machine.js';
import { and, FALSE, not, or, exists as some, TRUE } from '../terms.js';
import { atomicEffects, obstacleIn } from './atomic.js';
import { examine } from './conditions.js';
import { defineLater, type Lowering, Names, type Place, placeIn, spanAt, within } from './context.js';
import { byEvent, demonName, Watch } from './demons.js';
import { exists, pick } from './facts.js';
import { graceFor } from './grace.js';
import { busyName, changes, rechooseInputs } from './inputs.js';
import { type Operand, operandOf } from './operand.js';
import { areResting, conflicts, raisings, turns } from './reactions.js';
import { Runs, widthOf } from './runs.js';
import { initialEffects } from './start.js';
import type { Trigger } from './trigger.js';

type Action = Extract<Declaration, { kind: 'action' }>;

export interface Behaviour {
  readonly initial: readonly Effect[];
  readonly transitions: readonly Transition[];
  /** The constraints, as they are to be judged in each state. */
  readonly invariants: readonly Constraint[];
  /** No process is under way or due, and nothing more need happen. */
  readonly isOver: Term;
  /** Some process waits for an input. */
  readonly isExcused: Term;
  readonly conflicts: readonly Situation[];
  /** Whether some outside trigger comes only once for each thing. */
  readonly hasCases: boolean;
}

function parametersOf(place: Place, parameters: readonly Parameter[], need: 'brought' | 'ranged') {
  const binders = parameters.map(({ name, type }) => ({
    name: place.names.fresh(name),
    sort: place.lowering.objects.sort(type, need),
  }));
  const values = new Map(binders.map((binder) => [binder.name, operandOf(binder)]));
  return { binders, values, present: and([...values.values()].map((value) => exists(place, value))) };
}

/** Lowers every body. What is left to do is to fit them together. */
function lowerBodies(lowering: Lowering, declarations: readonly Declaration[]) {
  const names = new Names();
  const isOwn = (declaration: Declaration): boolean => lowering.origin(declaration) === 'program';
  const placeOf = (declaration: Action | Procedure): Place =>
    placeIn(lowering, names.fresh(declaration.name), isOwn(declaration), declaration);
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

  function runsOf(place: Place, owner: Owner, inputs: ReadonlyMap<string, Operand>, width: number): Runs {
    const runs = new Runs(place, inputs, width);
    runs.lower(owner, arm);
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
    const runs = obstacleIn(lowering.domain, declaration.body, () => false)
      ? runsOf(place, declaration, inputs, widthOf(lowering, place.site.process, true))
      : undefined;
    const effects = runs?.start(inputs) ?? [
      ...rechooseInputs(place),
      ...atomicEffects(place, inputs, declaration.body),
    ];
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
  for (const { runs, demon } of watches) runs.lower(demon, arm);
  const called = new Set(statementsIn({ declarations }).flatMap((one) => (one.kind === 'call' ? [one.name] : [])));
  const uncalled = procedures.filter((one) => one.onCall && isOwn(one) && !called.has(one.name));
  // A program of actions never finishes, so having none enabled is a deadlock, unless every object of the scope has
  // been created.
  const isSpent = or(
    lowering.objects.pools.map((pool) => and(pool.map((object) => exists(placeIn(lowering, '', false), object)))),
  );
  return {
    watches,
    started,
    actions,
    entries,
    uncalled: uncalled.map(({ name, span }): Transition => ({ name, parameters: [], guard: FALSE, effects: [], span })),
    mayRest: actions.length === 0 || procedures.length + watches.length > 0 ? TRUE : isSpent,
  };
}

const provided = (condition: Term, transitions: readonly Transition[]): Transition[] =>
  transitions.map((one) => ({ ...one, guard: and([one.guard, condition]) }));

const endingIn = (effects: readonly Effect[], transitions: readonly Transition[]): Transition[] =>
  transitions.map((one) => ({ ...one, effects: [...one.effects, ...effects] }));

/** `duties` are the triggers of the program's duties. */
export function behaviourOf(
  lowering: Lowering,
  declarations: readonly Declaration[],
  duties: readonly Trigger[],
  constraints: readonly Constraint[],
): Behaviour {
  const { watches, started, actions, entries, uncalled, mayRest } = lowerBodies(lowering, declarations);
  const [reactions, demons] = [
    watches.filter(({ demon }) => demon.reaction),
    watches.filter(({ demon }) => !demon.reaction),
  ];
  const processesOf = (all: readonly Watch[]) => all.map(({ runs }) => runs.process);
  const ordinary = [...started.map(({ process }) => process), ...processesOf(demons)];
  const processes = [...ordinary, ...processesOf(reactions)];
  const triggers = [...watches.map(({ trigger }) => trigger), ...duties];

  /** Adds what a transition sets off. A demon that is raised starts its own run. */
  const followed = (transition: Transition, raised?: Trigger): Transition => ({
    ...transition,
    effects: [
      ...transition.effects,
      ...lowering.listeners.flatMap(({ follows }) => follows?.(transition.effects) ?? []),
      ...triggers.flatMap((trigger) => (trigger === raised ? [] : trigger.completedBy(transition.effects))),
    ],
  });
  const allFollowed = (transitions: readonly Transition[]): Transition[] => transitions.map((one) => followed(one));

  // A rule is about one case: "pay the invoice once" is not broken because the same invoice might arrive twice.
  const hasRules = lowering.isAskedOfCases || declarations.some(isRule);
  const cases = byEvent(demons).flatMap(([watch]) => {
    const isCase = hasRules && watch.key !== watch.name && !watch.remembers;
    const raising = watch.raising(isCase);
    return raising ? [{ isCase, transition: followed(raising, watch.trigger) }] : [];
  });
  const grace = graceFor(lowering, constraints, reactions.length > 0);
  const events = endingIn(grace.begin, allFollowed(raisings(reactions, duties)));
  const changing = endingIn(grace.begin, allFollowed(changes(lowering)));
  const [acting, stepping, reacting] = [
    actions,
    ordinary.flatMap((process) => process.transitions()),
    processesOf(reactions).flatMap((process) => process.transitions()),
  ].map(allFollowed) as [Transition[], Transition[], Transition[]];
  const { all, stated } = initialEffects(lowering, declarations);
  const initial = [...all, ...entries, ...triggers.flatMap((trigger) => trigger.atStart(stated))];

  // Only now is it known which watches can have a run waiting.
  const isTurnDue = and([or(reactions.map(({ isDue }) => isDue)), areResting(reactions)]);
  const isReacting = or([isTurnDue, not(areResting(reactions))]);
  const isReactionUrgent = or([isTurnDue, ...processesOf(reactions).map(({ isUrgent }) => isUrgent)]);
  const isDemonDue = or(demons.map(({ isDue, runs }) => and([isDue, runs.process.hasRoom])));
  const isBusy = or([isTurnDue, isDemonDue, ...processes.map((process) => process.isBusy)]);
  const isUrgent = or([isTurnDue, isDemonDue, ...processes.map((process) => process.isUrgent)]);
  const outside = [
    ...provided(not(isReacting), [...cases.map(({ transition }) => transition), ...acting]),
    ...provided(and([not(isReacting), not(isBusy)]), events),
  ];
  // Once nothing is left to notice it, the world stands still.
  const isPaused = or(
    processes.map(({ main }) => main.some(({ isUrgent, isFree = FALSE }) => (isFree === FALSE ? isUrgent : TRUE))),
  );
  const drifting = provided(and([not(isBusy), watches.length + actions.length > 0 ? TRUE : isPaused]), changing);
  const isFree = or(processes.map(({ main }) => main.some((pause) => pause.isFree)));
  const mayHappen = or([isFree, ...[...outside, ...drifting].map(({ parameters, guard }) => some(parameters, guard))]);
  const transitions = [
    ...outside,
    ...provided(not(isReactionUrgent), [
      ...stepping,
      ...demons.flatMap((watch) => watch.finish(watch.runs.process.hasRoom)),
    ]),
    ...endingIn(grace.end, reacting),
    ...turns(reactions),
    ...drifting,
    ...allFollowed(lowering.clock.transitions(isUrgent, mayHappen)),
    ...uncalled,
  ];

  for (const process of processes) defineLater(lowering, busyName(process.name), process.isBusy);
  return {
    initial,
    transitions,
    invariants: grace.constraints(isReactionUrgent),
    isOver: and([mayRest, ...processes.map(({ resting }) => resting), ...watches.map(({ isDue }) => not(isDue))]),
    isExcused: or(processes.map(({ main }) => main.some(({ isExcused }) => (isExcused ? TRUE : FALSE)))),
    conflicts: conflicts(lowering, reactions),
    hasCases: cases.some(({ isCase }) => isCase),
  };
}
