// After "the packer ships the large carton", "she opens the carton" means another one: one hardly works on what one has
// given away. It may come back unsaid, so this only steers the search.
import { conjuncts } from '../../language/walk.js';
import type { Visit } from '../simulator/run.js';
import { patientOf, type RoutineCall } from '../simulator/step.js';
import { placeOf } from './evidence.js';
import { type Rule, restingOn, type Violation } from './rule.js';

/** The library's relation for who has what. */
const HOLDS = 'holds';

/** Such a verb is judged by its own conditions, or gets the thing back. */
const speaksOfHolding = ({ routine: { requires, presumes, ensures, suggests } }: RoutineCall): boolean =>
  [requires, presumes, ensures, suggests].some((condition) =>
    (condition ? conjuncts(condition) : []).some(
      (one) =>
        one.kind === 'apply' && one.name === HOLDS && one.args[0]?.kind === 'name' && one.args[0].name === 'actor',
    ),
  );

function givenAway(visit: Visit): Violation[] {
  const { step, site, statement } = visit;
  const [actor, patient] = [step?.args[0], step && patientOf(step)];
  if (!step || !actor || !patient || patient.rivals.length < 2 || speaksOfHolding(step)) return [];
  const beliefs = actor.values.flatMap((one) =>
    patient.values.flatMap((thing) => site.state.store.get({ relation: HOLDS, args: [one, thing] }) ?? []),
  );
  const lost = beliefs.find(({ truth, note }) => truth === false && note.origin?.how === 'done');
  const thing = lost?.fact.args[1];
  if (!lost || thing === undefined) return [];
  const fault = { kind: 'perhaps-gone', span: placeOf(statement), thing } as const;
  const basis = restingOn(visit, actor.basis, patient.basis, lost.note.basis);
  return [{ fault, statement: statement.id, grade: 'unlikely', basis }];
}

export const outOfReach: Rule = {
  code: 'out-of-reach',
  check: ({ run }) => run.visits.flatMap(givenAway),
};
