// What rules ask of the beliefs behind an answer, and how they put those into a fault.

import { printExpression } from '../../language/print.js';
import { SOMEONE, type Statement } from '../../language/tree.js';
import { uniqueBy } from '../../source/collections.js';
import type { Span } from '../../source/span.js';
import { type Basis, union } from '../basis.js';
import type { Event, Occasion, Proposition, Source } from '../faults.js';
import { recall } from '../simulator/branches.js';
import type { BoundPattern, Lookup } from '../simulator/claim.js';
import type { Visit } from '../simulator/run.js';
import type { Belief, Guard, Origin, SimulatedState } from '../simulator/state.js';
import { patientOf, type RoutineCall } from '../simulator/step.js';
import type { Grade } from '../weights.js';

/** A belief that is known one way or the other. */
export type Settled = Belief & { readonly truth: boolean; readonly note: { readonly origin: Origin } };

/** The latest first. */
export const settledIn = (evidence: readonly Belief[]): Settled[] =>
  [...new Set(evidence)]
    .filter((belief): belief is Settled => belief.truth !== undefined && belief.note.origin !== undefined)
    .sort((a, b) => b.note.origin.time - a.note.origin.time);

/** Whether an answer rests on what only usually follows from a step. */
export const isOnlySuggested = (settled: readonly Settled[]): boolean =>
  settled.some(({ note }) => note.origin.how === 'suggested');

export const groundsOf = (settled: readonly Settled[]): number[] => settled.map(({ note }) => note.origin.statement.id);

/** Where a finding on a statement points: at its verb, if it has one. */
export const placeOf = (statement: Statement): Span => (statement.kind === 'call' ? statement.at : statement.span);

export const sourceOf = ({ fact, truth, note }: Settled): Source => ({
  at: placeOf(note.origin.statement),
  fact,
  holds: truth,
});

export const latestSource = ([latest]: readonly Settled[]): Source | undefined => latest && sourceOf(latest);

export const eventOf = (step: RoutineCall): Event => ({
  participle: step.participle,
  things: patientOf(step)?.values ?? [],
  actors: step.roles.get('actor')?.values ?? [],
});

export function propositionOf({ pattern, roles }: BoundPattern, holds = true): Proposition {
  if (pattern.kind === 'unary' && pattern.operator === 'not')
    return propositionOf({ pattern: pattern.operand, roles }, !holds);
  if (pattern.kind !== 'apply') return { formula: pattern, holds };
  const args = pattern.args.map((arg) => {
    const role = arg.kind === 'name' ? roles.get(arg.name) : undefined;
    return role || arg.kind === 'anything' ? (role?.values[0] ?? SOMEONE) : printExpression(arg);
  });
  return { fact: { relation: pattern.name, args }, holds };
}

export interface BranchLookup<Answer> extends Lookup<Answer> {
  /** The branch on which the answer is a bad one, when it is not so on all. */
  readonly guard?: Guard;
}

/** Asks of a state and, if the answer is not bad there, of each branch on which the evidence differs. */
export function onAnyBranch<Answer>(
  state: SimulatedState,
  ask: (state: SimulatedState) => Lookup<Answer>,
  isBad: (answer: Answer) => boolean,
): BranchLookup<Answer> {
  const overall = ask(state);
  if (isBad(overall.answer)) return overall;
  const guards = overall.evidence.flatMap(({ note }) => note.cases.map(({ guard }) => guard));
  const bases: Basis[] = [overall.basis];
  for (const guard of uniqueBy(guards, ({ key }) => key)) {
    const lookup = ask(recall(state, guard, []));
    bases.push(lookup.basis);
    if (isBad(lookup.answer)) return { ...lookup, basis: union(bases), guard };
  }
  return { ...overall, basis: union(bases) };
}

/**
 * The grade of a fault on one earlier branch. After "if it is approved, shred it", a step under "if it is rejected"
 * may be on no path with the shredding, so a step under a later condition is only doubted.
 */
export const gradeOnBranch = ({ frame }: Visit, settled: readonly Settled[]): Grade =>
  settled.some(({ note }) => note.origin.time < frame.branchedAt) ? 'doubt' : 'warning';

export const occasionOf = (guard: Guard | undefined): Occasion | undefined =>
  guard && { kind: 'branch', condition: guard.span, holds: guard.holds };
