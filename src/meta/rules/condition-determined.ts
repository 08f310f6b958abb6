// General rule 2: a condition must not be determined, or one of its branches is never taken.
import { instancesOf, truthIn } from '../simulator/claim.js';
import type { Visit } from '../simulator/run.js';
import type { Grade } from '../weights.js';
import { groundsOf, type Settled, settledIn, sourceOf } from './evidence.js';
import { type Rule, restingOn, type Simulation, type Violation } from './rule.js';

/** "Start the pump. If it is not running, call the fitter" provides for a step that fails. */
const isPrecaution = ({ statement }: Visit, [latest]: readonly Settled[]): boolean =>
  statement.kind === 'if' &&
  statement.condition.kind === 'unary' &&
  statement.otherwise.length === 0 &&
  latest?.truth === true;

function gradeOf(settled: readonly Settled[], visit: Visit, { run }: Simulation): Grade {
  const origins = settled.map(({ note }) => note.origin);
  if (origins.some(({ how, time }) => how !== 'done' || time < visit.frame.since)) return 'unlikely';
  if (isPrecaution(visit, settled)) return 'doubt';
  // "Checks the form. If the form is checked…" asks how the step turned out.
  return origins.some(({ time }) => run.timeline[time]?.step?.routine.repeatable) ? 'doubt' : 'warning';
}

function determined(visit: Visit, simulation: Simulation): Violation[] {
  const { domain } = simulation;
  return (visit.tests ?? []).flatMap(({ condition: { span }, claim }, i) => {
    const { answer, evidence, basis } = truthIn(domain, visit.site.state, claim);
    const settled = settledIn(evidence);
    const [latest] = settled;
    if (answer === undefined || !latest || instancesOf(claim).length === 0) return [];
    const fault = { kind: 'condition-determined', span, holds: answer, source: sourceOf(latest) } as const;
    const [grade, grounds] = [gradeOf(settled, visit, simulation), groundsOf(settled)];
    return [{ statement: visit.statement.id, aspect: `${i}`, grade, grounds, basis: restingOn(visit, basis), fault }];
  });
}

export const conditionDetermined: Rule = {
  code: 'condition-determined',
  check: (simulation) => simulation.run.visits.flatMap((visit) => determined(visit, simulation)),
};
