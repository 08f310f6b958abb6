// "Again" restores or repeats an earlier state, which must have held.
import { conjuncts } from '../../../language/walk.js';
import { read } from '../../../store/world.js';
import { inquire } from '../../simulator/claim.js';
import type { Visit } from '../../simulator/run.js';
import { patientOf } from '../../simulator/step.js';
import { is, placeOf, spoken, the } from '../../words.js';
import { testimony, witnessesIn } from '../evidence.js';
import { type Inquest, restingOn, type Violation } from '../rule.js';

export function groundlessAgain(visit: Visit, { domain }: Inquest): Violation[] {
  const { statement, step } = visit;
  const patient = step && patientOf(step);
  const [thing] = patient?.values ?? [];
  if (statement.kind !== 'call' || !statement.again || !step || !patient || thing === undefined) return [];
  const {
    answer: [before],
    basis,
  } = inquire(domain, visit.site.state, (world) => read(world, step.participle, [thing]));
  const common = { statement: statement.id, aspect: 'again', basis: restingOn(visit, basis, patient.basis) };
  const [state, span] = [`${the(thing)} ${is(thing)} ${spoken(step.participle)}`, placeOf(statement)];
  if (before?.truth === undefined && !before?.note.cases.length)
    return [{ ...common, gravity: 'unlikely', tell: () => ({ message: `nothing earlier says that ${state}`, span }) }];
  const { ensures, repeatable } = step.routine;
  // A state that has an opposite is restored; any other deed is simply done over.
  const restores = !repeatable && ensures !== undefined && conjuncts(ensures).some(({ kind }) => kind === 'unary');
  if (restores && before?.truth === undefined)
    return [{ ...common, gravity: 'assumed', tell: () => ({ message: `nothing says that this was undone`, span }) }];
  if (!restores || !before?.truth) return [];
  const tell = () => ({
    message: `${state} again, though nothing has undone that since the last time`,
    span,
    related: witnessesIn([before]).map((witness) => testimony(domain, witness)),
    hint: 'add the step that undoes it, or leave this one out.',
  });
  return [{ ...common, gravity: 'doubt', tell }];
}
