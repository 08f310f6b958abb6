// General rule 2: a condition must not be determined, or one of its branches is never taken.
import { excerpt } from '../../source/span.js';
import { consult, instancesOf } from '../simulator/claim.js';
import type { Visit } from '../simulator/run.js';
import type { Gravity } from '../weights.js';
import { factWords } from '../words.js';
import { groundsOf, testimony, type Witness, witnessesIn } from './evidence.js';
import { type Inquest, type Rule, restingOn, type Violation } from './rule.js';

/** "Start the pump. If it is not running, call the fitter" provides for a step that fails. */
const isPrecaution = ({ statement }: Visit, [latest]: readonly Witness[]): boolean =>
  statement.kind === 'if' &&
  statement.condition.kind === 'unary' &&
  statement.otherwise.length === 0 &&
  latest?.truth === true;

function gravityOf(witnesses: readonly Witness[], visit: Visit, { run }: Inquest): Gravity {
  const origins = witnesses.map(({ note }) => note.origin);
  if (origins.some(({ how, time }) => how !== 'done' || time < visit.frame.since)) return 'unlikely';
  if (isPrecaution(visit, witnesses)) return 'doubt';
  // "Checks the form. If the form is checked…" asks how the step turned out.
  return origins.some(({ time }) => run.visits[time]?.step?.routine.repeatable) ? 'doubt' : 'warning';
}

function determined(visit: Visit, inquest: Inquest): Violation[] {
  const { domain, problem } = inquest;
  return (visit.tests ?? []).flatMap(({ condition: { span }, claim }, i) => {
    const { answer, evidence, basis } = consult(domain, visit.site.state, claim);
    const witnesses = witnessesIn(evidence);
    const [latest] = witnesses;
    if (answer === undefined || !latest || instancesOf(claim).length === 0) return [];
    const tell = () => ({
      message: `"${excerpt(problem.text, span)}" is ${answer ? 'always' : 'never'} so here, because by now ${factWords(domain, latest.fact, latest.truth)}`,
      span,
      label: answer ? 'so there is no other case' : 'so the steps for this case are never taken',
      related: [testimony(domain, latest)],
      hint: 'test this before the earlier step, say how that step can turn out otherwise, or drop the condition.',
    });
    const [gravity, grounds] = [gravityOf(witnesses, visit, inquest), groundsOf(witnesses)];
    return [{ statement: visit.statement.id, aspect: `${i}`, gravity, grounds, basis: restingOn(visit, basis), tell }];
  });
}

export const conditionDetermined: Rule = {
  code: 'condition-determined',
  check: (inquest) => inquest.run.visits.flatMap((visit) => determined(visit, inquest)),
};
