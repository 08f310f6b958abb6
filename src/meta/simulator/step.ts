// A routine is simulated by assuming its preconditions and asserting its postconditions.

import { Map as PersistentMap } from 'immutable';
import type { Domain } from '../../language/domain.js';
import type { Expression, Routine } from '../../language/tree.js';
import { conjuncts } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import { type BoundPattern, claimAbout } from './claim.js';
import { create, destroy, establish, write } from './effects.js';
import { anonymous, identified, type Referent, referentOf, type Scope, type Site } from './referent.js';
import { type Cause, causedBy, type SimulatedState } from './state.js';

/** A verb done to things. */
export interface RoutineCall {
  readonly routine: Routine;
  /** The name of the facts that record it. */
  readonly participle: string;
  /** One for each parameter, the actor first. One that was left out is anonymous. */
  readonly args: readonly Referent[];
  /** The arguments that are known, under their parameters' names. */
  readonly roles: Scope;
}

export function stepOf(
  routine: Routine,
  participle: string,
  given: readonly (Referent | undefined)[],
  tag: number,
): RoutineCall {
  const roles = routine.parameters.map(({ name }, i) => [name, given[i] ?? anonymous(`${tag}.${i}`)] as const);
  const args = roles.map(([, referent]) => referent);
  return { routine, participle, args, roles: PersistentMap(roles).map(identified) };
}

/** The step that a pattern such as `received(sales, order)` or `approved(order)` says has happened. */
export function stepBehind(pattern: Expression, site: Site): RoutineCall | undefined {
  if (pattern.kind !== 'apply') return undefined;
  const routine = site.domain.verbs.get(site.domain.participles.get(pattern.name) ?? '');
  if (!routine) return undefined;
  const given = pattern.args.map((arg) => (arg.kind === 'anything' ? undefined : referentOf(arg, site)));
  const isState = given.length === 1 && routine.parameters.length > 1;
  return stepOf(routine, pattern.name, isState ? [undefined, ...given] : given, site.tag);
}

/** The conjuncts of one of its routine's conditions. One about a role that is `someone` says nothing. */
export const conditionsOf = (
  step: RoutineCall,
  which: 'requires' | 'presumes' | 'ensures' | 'suggests',
): BoundPattern[] => {
  const condition = step.routine[which];
  return condition ? conjuncts(condition).map((conjunct) => claimAbout(conjunct, step.roles)) : [];
};

/** What the step is done to: the thing whose state its participle names. */
export const patientOf = ({ args }: RoutineCall): Referent | undefined => args[1] ?? args[0];

export const rolesNamed = (step: RoutineCall, names: readonly string[]): Referent[] =>
  names.flatMap((name) => step.roles.get(name) ?? []);

/**
 * `send(clerk, form, bank)` records `sent(clerk, form, bank)`, `sent(clerk, form)` and `sent(form)`, since a pattern
 * may use any.
 */
function recordEvent(state: SimulatedState, step: RoutineCall, cause: Cause): SimulatedState {
  const patient = patientOf(step);
  const events = step.args.map((_, i) => step.args.slice(0, i + 1)).slice(1);
  const records = patient ? [...events, [identified(patient)]] : [[]];
  return records.reduce((so, args) => write(so, step.participle, args, true, cause), state);
}

export function perform(domain: Domain, before: SimulatedState, step: RoutineCall, cause: Cause): SimulatedState {
  const [assumed, suggested] = [causedBy('assumed', cause), causedBy('suggested', cause)];
  let state = before;
  for (const claim of conditionsOf(step, 'requires')) state = establish(domain, state, claim, true, assumed);
  for (const thing of rolesNamed(step, step.routine.creates)) state = create(state, thing, cause);
  for (const thing of rolesNamed(step, step.routine.destroys)) state = destroy(domain, state, thing, cause);
  state = recordEvent(state, step, cause);
  for (const claim of conditionsOf(step, 'suggests')) state = establish(domain, state, claim, true, suggested);
  for (const claim of conditionsOf(step, 'ensures')) state = establish(domain, state, claim, true, cause);
  return state;
}

const byVerb = memoised(
  (participles: Domain['participles']) => new Map([...participles].map(([done, verb]) => [verb, done])),
);

/** The name of the facts that a verb's calls record. */
export const participleOf = ({ participles }: Domain, verb: string): string => byVerb(participles).get(verb) ?? verb;
