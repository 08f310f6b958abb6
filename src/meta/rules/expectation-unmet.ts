// General rule 7: all expectations must be fulfilled.

import type { Domain } from '../../language/domain.js';
import type { Expression } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import { atomsIn } from '../../store/constraints.js';
import { labelOf } from '../../store/values.js';
import type { Visit } from '../simulator/run.js';
import { isOnlySuggested, latestSource, propositionOf, settledIn } from './evidence.js';
import { type Goal, goalsOf, isPartlyProduced } from './goals.js';
import { type Rule, restingOn, type Simulation, type Violation } from './rule.js';

const ensuredIn = memoised(({ verbs, participles }: Domain): ReadonlySet<string> => {
  const effects = [...new Set(verbs.values())].flatMap(({ ensures }) => (ensures ? atomsIn(ensures) : []));
  return new Set([...participles.keys(), ...effects.map(({ name }) => name)]);
});

/** The simulator cannot follow quantifiers, counts, the past or words that were not understood. */
const isOfTheState = (part: Expression): boolean =>
  !['every', 'some', 'count', 'opaque'].includes(part.kind) &&
  !('operator' in part && ['ever', 'being', 'times', 'since'].includes(part.operator));

/** A purpose that no verb could bring about, such as "the customer is happy", is beyond checking. */
function isAttainable({ pattern }: Goal, domain: Domain): boolean {
  const ensured = ensuredIn(domain);
  const atoms = atomsIn(pattern);
  return (
    atoms.length > 0 && atoms.every(({ name }) => ensured.has(name)) && subexpressions(pattern).every(isOfTheState)
  );
}

/** A sentence that was not understood may have met the goal, or one branch may have. */
function mayBeMet({ claim, evidence, met }: Goal, { uses }: Simulation): boolean {
  const things = [...claim.roles.values()].flatMap(({ rivals }) => rivals.map(labelOf));
  const named = atomsIn(claim.pattern).flatMap(({ args }) =>
    args.flatMap((arg) => (arg.kind === 'name' ? arg.name : [])),
  );
  const missed = [...things, ...named].some((name) =>
    uses.inSteps.get(name)?.some(({ visit }) => visit.statement.kind === 'unknown'),
  );
  return met === undefined
    ? missed || evidence.some(({ note }) => note.cases.length > 0)
    : isOnlySuggested(settledIn(evidence));
}

/**
 * "To ensure that the keys are protected" states a general purpose: the verb leaves no mark, and no step handles the keys.
 * So does "so that they are not blocked", when nothing blocks them.
 */
function isGeneralPurpose({ claim, met }: Goal, visit: Visit, { domain, uses }: Simulation): boolean {
  if (met !== undefined) return false;
  if (claim.pattern.kind === 'unary') return true;
  const atoms = atomsIn(claim.pattern);
  const leavesNoMark = atoms.every(({ name }) => {
    const routine = domain.verbs.get(domain.participles.get(name) ?? '');
    return routine?.repeatable && !routine.ensures;
  });
  const things = visit.mentions.flatMap(({ rivals }) => rivals.map(labelOf));
  return leavesNoMark && !things.some((thing) => uses.inSteps.get(thing)?.some((use) => use.visit.step));
}

function unmet(visit: Visit, simulation: Simulation): Violation[] {
  const { domain, run } = simulation;
  const goals = goalsOf(visit, domain, run);
  const goal = goals.find((one) => !one.met && isAttainable(one, domain));
  if (!goal || isPartlyProduced(goals)) return [];
  const [aim, source] = [propositionOf(goal.claim), latestSource(settledIn(goal.evidence))];
  const fault = { kind: 'aim-unmet', span: goal.pattern.span, aim, contradicted: goal.met === false, source } as const;
  const basis = restingOn(visit, ...goals.map((one) => one.basis));
  // In "the trained staff are competent", the part that can be checked only describes who is meant.
  const isIncidental = goals.some((one) => !isAttainable(one, domain));
  return [
    {
      statement: visit.statement.id,
      grade: isGeneralPurpose(goal, visit, simulation)
        ? 'unlikely'
        : isIncidental || mayBeMet(goal, simulation)
          ? 'doubt'
          : 'warning',
      basis,
      fault,
    },
  ];
}

export const expectationUnmet: Rule = {
  code: 'expectation-unmet',
  check: (simulation) => simulation.run.visits.flatMap((visit) => unmet(visit, simulation)),
};
