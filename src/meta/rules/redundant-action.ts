// General rule 5: an action must change something.
import { conjuncts } from '../../language/walk.js';
import { atomsIn, isEvent } from '../../store/constraints.js';
import { isAnonymous } from '../../store/values.js';
import type { Referent } from '../simulator/referent.js';
import type { Visit } from '../simulator/run.js';
import type { Belief } from '../simulator/state.js';
import { patientOf, type Step } from '../simulator/step.js';
import type { Gravity } from '../weights.js';
import { placeOf, stepWords } from '../words.js';
import { groundsOf, type Witness, witnessesIn } from './evidence.js';
import { type Inquest, type Rule, restingOn, type Violation } from './rule.js';

const known = (referents: readonly Referent[]) =>
  referents.flatMap(({ values }) => values).filter((one) => !isAnonymous(one));

/** Whether a step names nothing that an earlier one did not. Who brings a state about makes no difference. */
function repeats(visit: Visit, earlier: Visit, anyActor: boolean): boolean {
  const before = new Set([...known(earlier.mentions), ...(anyActor ? known(visit.step?.args.slice(0, 1) ?? []) : [])]);
  return known(visit.mentions).every((thing) => before.has(thing));
}

function gravityOf(step: Step, visit: Visit, earlier: Visit, witnesses: readonly Witness[]): Gravity {
  const untold = step.roles.get('topic')?.values.length === 0;
  const loose = witnesses.some(({ note }) => note.origin.how !== 'done' || note.origin.time < visit.frame.since);
  if (step.routine.repeatable || untold || loose) return 'unlikely';
  const sameWord = earlier.step?.participle === step.participle;
  const sameManner = visit.statement.annotations.every((one) => earlier.statement.annotations.includes(one));
  return sameWord && (sameManner || step.routine.ensures) ? 'warning' : 'doubt';
}

function redundant(visit: Visit, { domain, run }: Inquest): Violation[] {
  const { step, statement, site, changes } = visit;
  if (!step || statement.kind !== 'call' || statement.again || known([patientOf(step) ?? []].flat()).length === 0)
    return [];
  const { ensures, repeatable, creates, destroys } = step.routine;
  if (creates.length + destroys.length > 0 || (repeatable && !ensures)) return [];
  // The record of the deed itself is no effect, unless the verb makes nothing else true.
  const stated = ensures ? atomsIn(ensures) : [];
  const affirms = ensures !== undefined && conjuncts(ensures).some(({ kind }) => kind === 'apply');
  const isEffect = ({ fact: { relation, args }, note }: Belief): boolean =>
    note.origin?.time === visit.time &&
    note.origin.how === 'done' &&
    !args.some(isAnonymous) &&
    (stated.some((atom) => atom.name === relation && atom.args.length === args.length) ||
      (!affirms && relation === step.participle && !isEvent(domain, relation, args.length)));
  const effects = changes.filter(isEffect);
  const before = effects.map(({ fact }) => site.state.store.get(fact));
  if (effects.some(({ truth }, i) => before[i]?.truth !== truth)) return [];
  const witnesses = witnessesIn(before.flatMap((belief) => (belief?.truth ? belief : [])));
  const earlier = run.visits[witnesses[0]?.note.origin.time ?? -1];
  if (!earlier || earlier.statement === statement || !repeats(visit, earlier, ensures !== undefined)) return [];
  if (repeatable && earlier.step?.participle !== step.participle) return [];
  const tell = () => ({
    message: `${stepWords(step)} a second time with nothing undoing it in between, so this step changes nothing`,
    span: placeOf(statement),
    label: 'so this has no effect',
    related: [{ span: placeOf(earlier.statement), message: 'it is already done here' }],
    hint: 'leave out one of the two steps, or check whether this one is meant for something else.',
  });
  const consulted = [...visit.mentions, ...earlier.mentions, ...before.flatMap((belief) => belief?.note ?? [])];
  const basis = restingOn(visit, ...consulted.map((one) => one.basis));
  return [
    {
      statement: statement.id,
      gravity: gravityOf(step, visit, earlier, witnesses),
      grounds: groundsOf(witnesses),
      basis,
      tell,
    },
  ];
}

export const redundantAction: Rule = {
  code: 'redundant-action',
  check: (inquest) => inquest.run.visits.flatMap((visit) => redundant(visit, inquest)),
};
