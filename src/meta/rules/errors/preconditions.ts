// What a verb requires or presumes must not be known to be false. What is unknown is assumed, at a price.
import { isAnonymous } from '../../../store/values.js';
import { type Claim, consult, instancesOf } from '../../simulator/claim.js';
import type { Visit } from '../../simulator/run.js';
import { conditionsOf, type Step } from '../../simulator/step.js';
import type { Gravity } from '../../weights.js';
import { claimWords, placeOf, stepWords } from '../../words.js';
import { groundsOf, onAnyBranch, onBranch, testimony, type Witness, witnessesIn } from '../evidence.js';
import { type Inquest, restingOn, type Violation } from '../rule.js';

type Strength = 'requires' | 'presumes';

function gravityOf(
  strength: Strength,
  step: Step,
  witnesses: readonly Witness[],
  visit: Visit,
  partly: boolean,
): Gravity {
  if (witnesses.some(({ note }) => note.origin.how === 'suggested')) return partly ? 'unlikely' : 'unusual';
  if (strength === 'requires') return partly ? 'warning' : 'error';
  const firm = witnesses.every(({ note }) => note.origin.how === 'done' && note.origin.time >= visit.frame.since);
  if (partly || !firm) return 'unlikely';
  return step.routine.repeatable ? 'unusual' : 'warning';
}

/** A role that a call may leave out, and does, asks for nothing. One that is `someone` leaves its conditions unknown. */
const isWaived = ({ roles }: Claim, { routine }: Step): boolean =>
  routine.parameters.some(({ name, optional }) => optional && roles.get(name)?.rivals.every(isAnonymous));

function judge(
  claim: Claim,
  strength: Strength,
  aspect: string,
  visit: Visit,
  step: Step,
  { domain, problem }: Inquest,
): Violation[] {
  if (isWaived(claim, step)) return [];
  const { answer, evidence, basis, guard } = onAnyBranch(
    visit.site.state,
    (state) => consult(domain, state, claim, strength === 'requires'),
    (truth) => truth === false,
  );
  if (answer && instancesOf(claim).length > 0) return [];
  const [statement, span] = [visit.statement.id, placeOf(visit.statement)];
  const common = { statement, aspect, basis: restingOn(visit, basis) };
  if (answer !== false) {
    const tell = () => ({ message: `nothing says that ${claimWords(domain, claim, true)}`, span });
    return [{ ...common, gravity: 'assumed', tell }];
  }
  const witnesses = witnessesIn(evidence);
  return [
    {
      ...common,
      gravity: gravityOf(strength, step, witnesses, visit, guard !== undefined),
      grounds: groundsOf(witnesses),
      tell: () => ({
        message: `${stepWords(step)} when ${claimWords(domain, claim, false)}${onBranch(problem.text, guard)}`,
        span,
        label: `this can be done only if ${claimWords(domain, claim, true)}`,
        related: witnesses.slice(0, 1).map((witness) => testimony(domain, witness)),
        hint: `move this step to where ${claimWords(domain, claim, true)}, or add a step that brings that about.`,
      }),
    },
  ];
}

export function brokenPreconditions(visit: Visit, inquest: Inquest): Violation[] {
  const { step } = visit;
  if (!step) return [];
  return (['requires', 'presumes'] as const).flatMap((strength) =>
    conditionsOf(step, strength).flatMap((claim, i) =>
      judge(claim, strength, `${strength} ${i}`, visit, step, inquest),
    ),
  );
}
