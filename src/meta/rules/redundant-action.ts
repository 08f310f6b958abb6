// General rule 5: an action must change something.
import { conjuncts } from '../../language/walk.js';
import { atomsIn, isEvent } from '../../store/constraints.js';
import { isAnonymous } from '../../store/values.js';
import type { Referent } from '../simulator/referent.js';
import type { Visit } from '../simulator/run.js';
import type { Belief } from '../simulator/state.js';
import { patientOf, type RoutineCall } from '../simulator/step.js';
import type { Grade } from '../weights.js';
import { eventOf, groundsOf, placeOf, type Settled, settledIn } from './evidence.js';
import { type Rule, restingOn, type Simulation, type Violation } from './rule.js';

const known = (referents: readonly Referent[]) =>
  referents.flatMap(({ values }) => values).filter((one) => !isAnonymous(one));

/**
 * Whether a step names only things that an earlier one did. With `anyActor`, a door that Ann locked is locked for Bob
 * too.
 */
function repeats(visit: Visit, earlier: Visit, anyActor: boolean): boolean {
  const before = new Set([...known(earlier.mentions), ...(anyActor ? known(visit.step?.args.slice(0, 1) ?? []) : [])]);
  return known(visit.mentions).every((thing) => before.has(thing));
}

const hasOpposite = ({ routine: { ensures } }: RoutineCall): boolean =>
  ensures !== undefined && conjuncts(ensures).every((one) => atomsIn(one).every(({ args }) => args.length === 1));

function gradeOf(step: RoutineCall, visit: Visit, earlier: Visit, settled: readonly Settled[]): Grade {
  const untold = step.roles.get('topic')?.values.length === 0;
  const loose = settled.some(({ note }) => note.origin.how !== 'done' || note.origin.time < visit.frame.since);
  // "Submerge it for three minutes" is done for the time that it takes.
  const lasts = visit.statement.kind === 'call' && visit.statement.takes?.least !== undefined;
  if (step.routine.repeatable || untold || loose || lasts) return 'unlikely';
  // "Turn on" and "switch on" bring about one state. "Sign" and "stamp" share a routine, and no more.
  const sameWord =
    earlier.step?.participle === step.participle || (earlier.step?.routine === step.routine && hasOpposite(step));
  const sameManner = visit.statement.annotations.every((one) => earlier.statement.annotations.includes(one));
  return sameWord && (sameManner || step.routine.ensures) ? 'warning' : 'doubt';
}

function redundant(visit: Visit, { domain, run }: Simulation): Violation[] {
  const { step, statement, site, changes } = visit;
  if (!step || statement.kind !== 'call' || statement.again || known([patientOf(step) ?? []].flat()).length === 0)
    return [];
  const { ensures, repeatable, creates, destroys } = step.routine;
  // A repeatable step is never redundant, but it can still steer the choice of its object where that has rivals.
  const maySteer = ensures && step.args[1] && step.args[1].rivals.length > 1;
  if (creates.length + destroys.length > 0 || (repeatable && !maySteer)) return [];
  // That the form counts as `signed` is an effect only if the verb ensures nothing else.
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
  const settled = settledIn(before.flatMap((belief) => (belief?.truth ? belief : [])));
  const earlier = run.timeline[settled[0]?.note.origin.time ?? -1];
  if (!earlier || earlier.statement === statement || !repeats(visit, earlier, ensures !== undefined)) return [];
  if (repeatable && earlier.step?.participle !== step.participle) return [];
  const fault = {
    kind: 'done-already',
    span: statement.at,
    event: eventOf(step),
    doneAt: placeOf(earlier.statement),
  } as const;
  const consulted = [...visit.mentions, ...earlier.mentions, ...before.flatMap((belief) => belief?.note ?? [])];
  const basis = restingOn(visit, ...consulted.map((one) => one.basis));
  return [
    {
      statement: statement.id,
      grade: gradeOf(step, visit, earlier, settled),
      grounds: groundsOf(settled),
      basis,
      fault,
    },
  ];
}

export const redundantAction: Rule = {
  code: 'redundant-action',
  check: (simulation) => simulation.run.visits.flatMap((visit) => redundant(visit, simulation)),
};
