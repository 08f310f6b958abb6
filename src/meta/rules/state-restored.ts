// After "unfold the tripod and connect the scanner", "fold it" means the tripod: a step most likely restores what an
// earlier one undid. The library says this only the other way round, since a thing may well be folded for the first time.
import type { Domain } from '../../language/domain.js';
import type { Routine } from '../../language/tree.js';
import { conjuncts } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import { atomsIn } from '../../store/constraints.js';
import type { Value } from '../../store/values.js';
import type { Visit } from '../simulator/run.js';
import { participleOf, patientOf } from '../simulator/step.js';
import { eventOf, placeOf } from './evidence.js';
import { type Rule, restingOn, type Violation } from './rule.js';

/** The participles that a routine makes false, of verbs that presume what it makes true: `unfolded` for `fold`. */
const undoingsIn = memoised((domain: Domain) =>
  memoised(({ name, ensures, presumes }: Routine): string[] => {
    if (!ensures || (presumes && conjuncts(presumes).some((one) => one.kind === 'apply' && one.args.length === 1)))
      return [];
    const parts = conjuncts(ensures);
    const states = [participleOf(domain, name), ...parts.flatMap((one) => (one.kind === 'apply' ? one.name : []))];
    return parts
      .flatMap((one) => (one.kind === 'unary' ? atomsIn(one) : []))
      .map((denied) => denied.name)
      .filter((participle) => {
        const presumed = domain.verbs.get(domain.participles.get(participle) ?? '')?.presumes;
        return (
          presumed !== undefined && conjuncts(presumed).some((one) => one.kind === 'apply' && states.includes(one.name))
        );
      });
  }),
);

function restoresNothing(visit: Visit, domain: Domain): Violation[] {
  const { step, site, statement } = visit;
  const patient = step && patientOf(step);
  if (!step || !patient) return [];
  const beliefsAbout = (things: readonly Value[]) =>
    undoingsIn(domain)(step.routine).flatMap((relation) =>
      things.flatMap((thing) => site.state.store.get({ relation, args: [thing] }) ?? []),
    );
  const all = beliefsAbout(patient.rivals);
  // After "switch it off", "switch the cooler on" restores something only under one reading of the "it".
  const couldRestore = all.some(({ truth, note }) => truth || (!note.origin && note.basis.length > 0));
  if (!couldRestore || beliefsAbout(patient.values).some(({ truth }) => truth)) return [];
  const fault = { kind: 'restores-nothing', span: placeOf(statement), event: eventOf(step) } as const;
  const basis = restingOn(visit, patient.basis, ...all.map(({ note }) => note.basis));
  return [{ fault, statement: statement.id, grade: patient.rivals.length > 1 ? 'assumed' : 'unlikely', basis }];
}

export const stateRestored: Rule = {
  code: 'state-restored',
  check: ({ run, domain }) => run.visits.flatMap((visit) => restoresNothing(visit, domain)),
};
