// What a verb requires or presumes must not be known to be false. What is unknown is assumed, at a price.
import type { Domain } from '../../../language/domain.js';
import { isAnonymous } from '../../../store/values.js';
import { type BoundPattern, instancesOf, truthIn } from '../../simulator/claim.js';
import type { Visit } from '../../simulator/run.js';
import { type Belief, MADE } from '../../simulator/state.js';
import { conditionsOf, patientOf, type RoutineCall } from '../../simulator/step.js';
import type { Grade } from '../../weights.js';
import {
  eventOf,
  gradeOnBranch,
  groundsOf,
  isOnlySuggested,
  latestSource,
  occasionOf,
  onAnyBranch,
  placeOf,
  propositionOf,
  type Settled,
  settledIn,
} from '../evidence.js';
import { restingOn, type Simulation } from '../rule.js';
import type { ErrorCheck, StepError } from './error.js';

type Strength = 'requires' | 'presumes';

function gradeOf(strength: Strength, settled: readonly Settled[], visit: Visit, partly: boolean): Grade {
  if (isOnlySuggested(settled)) return partly ? 'unlikely' : 'unusual';
  if (strength === 'requires') return partly ? gradeOnBranch(visit, settled) : 'error';
  const firm = settled.every(({ note }) => note.origin.how === 'done' && note.origin.time >= visit.frame.since);
  if (partly || !firm) return 'unlikely';
  // "Stop the pump, then switch it off" is loose wording and no fault. Who has a thing, or where it is, cannot be put
  // so loosely.
  return settled.some(({ fact }) => fact.args.length > 1) ? 'warning' : 'doubt';
}

/** A condition on an optional role is dropped when the call leaves that role out. */
const isWaived = ({ roles }: BoundPattern, { routine }: RoutineCall): boolean =>
  routine.parameters.some(({ name, optional }) => optional && roles.get(name)?.rivals.every(isAnonymous));

/** If the store has nothing on a condition for any candidate, it is assumed under every reading: no use backtracking. */
function isUnknownForAll({ pattern, roles }: BoundPattern, { site }: Visit, domain: Domain): boolean {
  const widened = new Map([...roles].map(([name, role]) => [name, { ...role, values: role.rivals }]));
  return (
    pattern.kind === 'apply' && truthIn(domain, site.state, { pattern, roles: widened }, true).evidence.length === 0
  );
}

/** The text tells the whole history of a thing that it makes, so to assume more of one is a stretch. */
function makingOf(step: RoutineCall, { site }: Visit): Belief | undefined {
  const [thing, rival] = patientOf(step)?.rivals ?? [];
  return thing !== undefined && rival === undefined
    ? site.state.store.get({ relation: MADE, args: [thing] })
    : undefined;
}

function judge(
  claim: BoundPattern,
  strength: Strength,
  aspect: string,
  visit: Visit,
  step: RoutineCall,
  { domain }: Simulation,
): StepError[] {
  if (isWaived(claim, step)) return [];
  const { answer, evidence, basis, guard } = onAnyBranch(
    visit.site.state,
    (state) => truthIn(domain, state, claim, strength === 'requires'),
    (truth) => truth === false,
  );
  if (answer && instancesOf(claim).length > 0) return [];
  const [span, needs] = [placeOf(visit.statement), propositionOf(claim)];
  const common = { statement: visit.statement.id, aspect };
  if (answer !== false) {
    const fault = { kind: 'precondition-assumed', span, needs } as const;
    if (isUnknownForAll(claim, visit, domain)) return [{ ...common, fault, grade: 'assumed', basis: restingOn(visit) }];
    const made = makingOf(step, visit);
    const grade = made?.truth && strength === 'requires' ? 'unlikely' : 'assumed';
    return [{ ...common, fault, grade, basis: restingOn(visit, basis, made?.note.basis ?? []) }];
  }
  const settled = settledIn(evidence);
  // "Sends a reminder" may send a new one each time, where "sends the reminder" has a hole for it.
  const isAny = step.routine.repeatable && visit.statement.kind === 'call' && visit.statement.args[1]?.kind === 'name';
  if (isAny && isOnlySuggested(settled)) return [];
  const [event, source, occasion] = [eventOf(step), latestSource(settled), occasionOf(guard)];
  return [
    {
      ...common,
      fault: { kind: 'precondition-false', span, event, needs, source, occasion },
      grade: gradeOf(strength, settled, visit, guard !== undefined),
      basis: restingOn(visit, basis),
      grounds: groundsOf(settled),
      causedAt: settled[0]?.note.origin.time,
    },
  ];
}

export const brokenPreconditions: ErrorCheck = (visit, simulation) => {
  const { step } = visit;
  if (!step) return [];
  return (['requires', 'presumes'] as const).flatMap((strength) =>
    conditionsOf(step, strength).flatMap((claim, i) =>
      judge(claim, strength, `${strength} ${i}`, visit, step, simulation),
    ),
  );
};
