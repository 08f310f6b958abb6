// What a verb requires or presumes must not be known to be false. What is unknown is assumed, at a price.
import type { Domain } from '../../../language/domain.js';
import { isAnonymous } from '../../../store/values.js';
import { type Claim, consult, instancesOf } from '../../simulator/claim.js';
import type { Visit } from '../../simulator/run.js';
import { conditionsOf, type Step } from '../../simulator/step.js';
import type { Gravity } from '../../weights.js';
import { claimWords, placeOf, stepWords } from '../../words.js';
import {
  gravityOnBranch,
  groundsOf,
  isHearsay,
  onAnyBranch,
  onBranch,
  testimony,
  type Witness,
  witnessesIn,
} from '../evidence.js';
import { type Inquest, restingOn, type Violation } from '../rule.js';

type Strength = 'requires' | 'presumes';

function gravityOf(strength: Strength, witnesses: readonly Witness[], visit: Visit, partly: boolean): Gravity {
  if (isHearsay(witnesses)) return partly ? 'unlikely' : 'unusual';
  if (strength === 'requires') return partly ? gravityOnBranch(visit, witnesses) : 'error';
  const firm = witnesses.every(({ note }) => note.origin.how === 'done' && note.origin.time >= visit.frame.since);
  if (partly || !firm) return 'unlikely';
  // States have near synonyms, as in "stop the pump, then switch it off". Who has a thing, or where it is, has none.
  return witnesses.some(({ fact }) => fact.args.length > 1) ? 'warning' : 'doubt';
}

/** A role that a call may leave out, and does, asks for nothing. One that is `someone` leaves its conditions unknown. */
const isWaived = ({ roles }: Claim, { routine }: Step): boolean =>
  routine.parameters.some(({ name, optional }) => optional && roles.get(name)?.rivals.every(isAnonymous));

/** If the store has nothing on a condition for any candidate, it is assumed under every reading: no use backtracking. */
function isUnheardOf({ pattern, roles }: Claim, { site }: Visit, domain: Domain): boolean {
  const widened = new Map([...roles].map(([name, role]) => [name, { ...role, values: role.rivals }]));
  return (
    pattern.kind === 'apply' && consult(domain, site.state, { pattern, roles: widened }, true).evidence.length === 0
  );
}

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
    return [
      { ...common, ...(isUnheardOf(claim, visit, domain) && { basis: restingOn(visit) }), gravity: 'assumed', tell },
    ];
  }
  const witnesses = witnessesIn(evidence);
  return [
    {
      ...common,
      gravity: gravityOf(strength, witnesses, visit, guard !== undefined),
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
