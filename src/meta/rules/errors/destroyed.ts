// A thing that has been done away with cannot be used.
import type { Value } from '../../../store/values.js';
import { read } from '../../../store/world.js';
import { inquire } from '../../simulator/claim.js';
import type { Referent } from '../../simulator/referent.js';
import type { Visit } from '../../simulator/run.js';
import { DESTROYED } from '../../simulator/state.js';
import { is, placeOf, spoken, the, was } from '../../words.js';
import { gravityOnBranch, groundsOf, onAnyBranch, onBranch, witnessesIn } from '../evidence.js';
import { type Inquest, restingOn, type Violation } from '../rule.js';

/** One can still speak of what is gone, or make it anew. */
function handled({ step, statement, mentions }: Visit): readonly Referent[] {
  if (!step) return ['assert', 'destroy', 'set'].includes(statement.kind) ? mentions : [];
  const { parameters, creates, destroys } = step.routine;
  return step.args.filter((_, i) => {
    const name = parameters[i]?.name ?? '';
    return !creates.includes(name) && (name !== 'topic' || destroys.includes(name));
  });
}

function useOf(thing: Value, referent: Referent, visit: Visit, { domain, problem, run }: Inquest): Violation[] {
  const { evidence, answer, basis, guard } = onAnyBranch(
    visit.site.state,
    (state) => inquire(domain, state, (world) => read(world, DESTROYED, [thing]).some(({ truth }) => truth)),
    (gone) => gone,
  );
  const [end] = witnessesIn(evidence);
  if (!answer || !end) return [];
  const [used, gone] = [visit.step, run.visits[end.note.origin.time]?.step].map(
    (step) => step && spoken(step.participle),
  );
  const isPatient = visit.step?.args[1] === referent;
  const [name, deed, fate] = [the(thing), (isPatient && used) || 'used', gone ?? 'destroyed'];
  return [
    {
      statement: visit.statement.id,
      aspect: 'destroyed',
      gravity: guard ? gravityOnBranch(visit, [end]) : 'error',
      basis: restingOn(visit, basis, referent.basis),
      grounds: groundsOf([end]),
      tell: () => ({
        message: `${name} ${is(thing)} ${deed} after ${is(thing) === 'is' ? 'it' : 'they'} ${was(thing)} ${fate}${onBranch(problem.text, guard)}`,
        span: placeOf(visit.statement),
        label: `so there is nothing to be ${deed} here`,
        related: [{ span: placeOf(end.note.origin.statement), message: `${name} ${is(thing)} ${fate} here` }],
        hint: `put this step before the one where ${name} ${is(thing)} ${fate}, or say that it uses a copy.`,
      }),
    },
  ];
}

/** The library's word for what a verb such as "purge" has probably done away with. */
const DEFUNCT = 'defunct';

function useOfDefunct(thing: Value, referent: Referent, visit: Visit): Violation[] {
  const { statement, site } = visit;
  const belief = site.state.store.get({ relation: DEFUNCT, args: [thing] });
  if (!belief?.truth) return [];
  const tell = () => ({
    message: `${the(thing)} may be gone by then`,
    span: placeOf(belief.note.origin?.statement ?? statement),
  });
  return [
    {
      statement: statement.id,
      aspect: DEFUNCT,
      gravity: 'unlikely',
      basis: restingOn(visit, belief.note.basis, referent.basis),
      tell,
    },
  ];
}

export const usesOfDestroyed = (visit: Visit, inquest: Inquest): Violation[] =>
  handled(visit).flatMap((referent) =>
    referent.values.flatMap((thing) => [
      ...useOf(thing, referent, visit, inquest),
      ...useOfDefunct(thing, referent, visit),
    ]),
  );
