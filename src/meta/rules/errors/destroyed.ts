// A thing that has been done away with cannot be used.
import { labelOf, type Value } from '../../../store/values.js';
import { isOfType, read } from '../../../store/world.js';
import { lookUp } from '../../simulator/claim.js';
import type { Referent } from '../../simulator/referent.js';
import type { Visit } from '../../simulator/run.js';
import { DESTROYED } from '../../simulator/state.js';
import { gradeOnBranch, groundsOf, occasionOf, onAnyBranch, placeOf, settledIn } from '../evidence.js';
import { restingOn, type Simulation } from '../rule.js';
import type { ErrorCheck, StepError } from './error.js';

/** One can still speak of what is gone, or make it anew. */
function handled({ step, statement, mentions }: Visit): readonly Referent[] {
  if (!step) return ['assert', 'destroy', 'set'].includes(statement.kind) ? mentions : [];
  const { parameters, creates, destroys } = step.routine;
  return step.args.filter((_, i) => {
    const name = parameters[i]?.name ?? '';
    return !creates.includes(name) && (name !== 'topic' || destroys.includes(name));
  });
}

/** The library's type for what arises anew with each round of work. */
const BY_PRODUCT = 'ByProduct';

function useOf(thing: Value, referent: Referent, visit: Visit, { domain, run, uses }: Simulation): StepError[] {
  const { evidence, answer, basis, guard } = onAnyBranch(
    visit.site.state,
    (state) => lookUp(domain, state, (world) => read(world, DESTROYED, [thing]).some(({ truth }) => truth)),
    (gone) => gone,
  );
  const [end] = settledIn(evidence);
  if (!answer || !end || isOfType(domain, thing, BY_PRODUCT)) return [];
  const { time, statement } = end.note.origin;
  const fate = run.timeline[time]?.step?.participle;
  // "Spin, and discard the liquid. Spin again, and discard the liquid": what only comes up to be thrown away arises anew.
  const isWaste =
    fate !== undefined && fate === visit.step?.participle && uses.inSteps.get(labelOf(thing))?.[0]?.visit.time === time;
  return [
    {
      fault: {
        kind: 'used-when-gone',
        span: placeOf(visit.statement),
        thing,
        use: visit.step?.args[1] === referent ? visit.step.participle : undefined,
        fate,
        goneAt: placeOf(statement),
        occasion: occasionOf(guard),
      },
      statement: visit.statement.id,
      aspect: 'destroyed',
      grade: isWaste ? 'doubt' : guard ? gradeOnBranch(visit, [end]) : 'error',
      basis: restingOn(visit, basis, referent.basis),
      grounds: groundsOf([end]),
      causedAt: time,
    },
  ];
}

/** The library's word for what a verb such as "purge" has probably done away with. */
const DEFUNCT = 'defunct';

function useOfDefunct(thing: Value, referent: Referent, visit: Visit): StepError[] {
  const { statement, site } = visit;
  const belief = site.state.store.get({ relation: DEFUNCT, args: [thing] });
  if (!belief?.truth) return [];
  return [
    {
      fault: { kind: 'perhaps-gone', span: placeOf(belief.note.origin?.statement ?? statement), thing },
      statement: statement.id,
      aspect: DEFUNCT,
      grade: 'unlikely',
      basis: restingOn(visit, belief.note.basis, referent.basis),
    },
  ];
}

export const usesOfDestroyed: ErrorCheck = (visit, simulation) =>
  handled(visit).flatMap((referent) =>
    referent.values.flatMap((thing) => [
      ...useOf(thing, referent, visit, simulation),
      ...useOfDefunct(thing, referent, visit),
    ]),
  );
