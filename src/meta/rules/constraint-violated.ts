// General rule 1: an error cannot occur during meta-evaluation.
import type { Program } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import { labelOf } from '../../store/values.js';
import type { Retrial, Visit } from '../simulator/run.js';
import { type Grade, SEVERITIES } from '../weights.js';
import { againWithoutEarlierState } from './errors/again.js';
import { brokenConstraints, secondValues } from './errors/constraints.js';
import { usesOfDestroyed } from './errors/destroyed.js';
import type { StepError } from './errors/error.js';
import { brokenPreconditions } from './errors/preconditions.js';
import { brokenProhibitions } from './errors/prohibitions.js';
import type { Rule, Simulation, Violation } from './rule.js';

const ERRORS = [usesOfDestroyed, brokenPreconditions, brokenConstraints, secondValues, brokenProhibitions];

const reactionsIn = memoised(({ declarations }: Program) => {
  const reactions = declarations.filter((one) => one.kind === 'whenever' && one.reaction);
  return new Map(reactions.flatMap((one) => statementsIn({ declarations: [one] }).map(({ id }) => [id, one] as const)));
});

/** Two requirements that both begin "upon a request" seldom mean one and the same request. */
function isAcrossReactions({ fault, statement, causedAt = -1 }: StepError, { program, run }: Simulation): boolean {
  const [own, other] = [statement, run.timeline[causedAt]?.statement.id ?? -1].map((id) =>
    reactionsIn(program).get(id),
  );
  return fault.kind !== 'rule-broken' && own !== undefined && other !== undefined && own !== other;
}

/** A step that no way leads to cannot go wrong, though it may be meant to be reached. */
const firstTime = (visit: Visit, simulation: Simulation): Violation[] =>
  [...ERRORS, againWithoutEarlierState]
    .flatMap((errorsIn) => errorsIn(visit, simulation))
    .map((error) =>
      SEVERITIES[error.grade] && (!visit.site.state.live || isAcrossReactions(error, simulation))
        ? { ...error, grade: 'remote' }
        : error,
    );

/**
 * In "repeat: take a slip, shred the slip", each round has a slip of its own, so a thing that first comes up inside a
 * loop is let be. Writers also leave out how a thing gets back for another round, so only its destruction is a warning.
 */
function gradeOnRetrial(
  { fault, grade }: StepError,
  visit: Visit,
  { kind, since }: Retrial,
  { uses }: Simulation,
): Grade | undefined {
  const isSure = grade === 'error' && (kind === 'round' || visit.frame.branchedAt <= since);
  if (fault.kind !== 'used-when-gone')
    return grade !== 'error' ? undefined : isSure && kind === 'race' ? 'warning' : 'remote';
  const firstUse = uses.inSteps.get(labelOf(fault.thing))?.[0]?.visit.time ?? since;
  if (!SEVERITIES[grade] || (kind === 'round' && firstUse >= since)) return undefined;
  return isSure ? 'warning' : 'remote';
}

/** The errors that an earlier round, or another arm of a `parallel`, brings about. */
function onRetrial(visit: Visit, simulation: Simulation): Violation[] {
  const { retrial } = visit.frame;
  if (!retrial || !visit.site.state.live) return [];
  return ERRORS.flatMap((errorsIn) => errorsIn(visit, simulation)).flatMap((error) => {
    const grade = (error.causedAt ?? -1) >= retrial.since && gradeOnRetrial(error, visit, retrial, simulation);
    const fault = { ...error.fault, occasion: { kind: retrial.kind } };
    return grade ? { ...error, grade, fault, aspect: `${error.aspect} ${retrial.kind}` } : [];
  });
}

export const constraintViolated: Rule = {
  code: 'constraint-violated',
  check: (simulation) =>
    simulation.run.timeline.flatMap((visit) => (visit.frame.retrial ? onRetrial : firstTime)(visit, simulation)),
};
