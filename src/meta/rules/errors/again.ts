// "Again" restores or repeats an earlier state, which must have held.
import { conjuncts } from '../../../language/walk.js';
import { read } from '../../../store/world.js';
import type { Fault } from '../../faults.js';
import { lookUp } from '../../simulator/claim.js';
import { patientOf } from '../../simulator/step.js';
import type { Grade } from '../../weights.js';
import { eventOf, latestSource, settledIn } from '../evidence.js';
import { restingOn } from '../rule.js';
import type { ErrorCheck, StepError } from './error.js';

export const againWithoutEarlierState: ErrorCheck = (visit, { domain }) => {
  const { statement, step } = visit;
  const patient = step && patientOf(step);
  const [thing] = patient?.values ?? [];
  if (statement.kind !== 'call' || !statement.again || !step || !patient || thing === undefined) return [];
  const { answer, basis } = lookUp(domain, visit.site.state, (world) => read(world, step.participle, [thing]));
  const error = (grade: Grade, earlier: Fault<'again'>['earlier']): StepError[] => [
    {
      fault: {
        kind: 'again',
        span: statement.at,
        event: eventOf(step),
        earlier,
        source: latestSource(settledIn(answer)),
      },
      statement: statement.id,
      aspect: 'again',
      grade,
      basis: restingOn(visit, basis, patient.basis),
    },
  ];
  const [before] = answer;
  if (before?.truth === undefined && !before?.note.cases.length) return error('unlikely', 'never-done');
  const { ensures, repeatable } = step.routine;
  // A state that has an opposite is restored; anything else is simply done over.
  const restores = !repeatable && ensures !== undefined && conjuncts(ensures).some(({ kind }) => kind === 'unary');
  if (!restores || before.truth === false) return [];
  return before.truth ? error('doubt', 'still-so') : error('assumed', 'perhaps-undone');
};
