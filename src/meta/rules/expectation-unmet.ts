// General rule 7: all expectations must be fulfilled.

import type { Domain } from '../../language/domain.js';
import { memoised } from '../../source/memo.js';
import { excerpt } from '../../source/span.js';
import { atomsIn } from '../../store/constraints.js';
import { labelOf } from '../../store/values.js';
import type { Visit } from '../simulator/run.js';
import { claimWords } from '../words.js';
import { isHearsay, testimony, witnessesIn } from './evidence.js';
import { type Goal, goalsOf, isPartlyProduced } from './goals.js';
import { type Inquest, type Rule, restingOn, type Violation } from './rule.js';

const ensuredIn = memoised(({ verbs, participles }: Domain): ReadonlySet<string> => {
  const effects = [...new Set(verbs.values())].flatMap(({ ensures }) => (ensures ? atomsIn(ensures) : []));
  return new Set([...participles.keys(), ...effects.map(({ name }) => name)]);
});

/** A purpose that no verb could bring about, such as "the customer is happy", is beyond checking. */
function isAttainable({ pattern }: Goal, domain: Domain): boolean {
  const ensured = ensuredIn(domain);
  const atoms = atomsIn(pattern);
  return atoms.length > 0 && atoms.every(({ name }) => ensured.has(name));
}

/** A sentence that was not understood, or one branch, may have seen to it. */
function mayBeMet({ claim, evidence, met }: Goal, { uses }: Inquest): boolean {
  const things = [...claim.roles.values()].flatMap(({ rivals }) => rivals.map(labelOf));
  const named = atomsIn(claim.pattern).flatMap(({ args }) =>
    args.flatMap((arg) => (arg.kind === 'name' ? arg.name : [])),
  );
  const missed = [...things, ...named].some((name) =>
    uses.inSteps.get(name)?.some(({ visit }) => visit.statement.kind === 'unknown'),
  );
  return met === undefined
    ? missed || evidence.some(({ note }) => note.cases.length > 0)
    : isHearsay(witnessesIn(evidence));
}

function unmet(visit: Visit, inquest: Inquest): Violation[] {
  const { domain, problem, run } = inquest;
  const goals = goalsOf(visit, domain, run);
  const goal = goals.find((one) => !one.met && isAttainable(one, domain));
  if (!goal || isPartlyProduced(goals)) return [];
  const { span } = goal.pattern;
  const tell = () => ({
    message: `the stated aim is "${excerpt(problem.text, span)}", but ${goal.met === false ? `in the end ${claimWords(domain, goal.claim, false)}` : 'no step brings that about'}`,
    span,
    label: 'following the steps does not achieve this',
    related: witnessesIn(goal.evidence)
      .slice(0, 1)
      .map((witness) => testimony(domain, witness)),
    hint: `add a step after which ${claimWords(domain, goal.claim, true)}, or correct the aim.`,
  });
  const basis = restingOn(visit, ...goals.map((one) => one.basis));
  return [{ statement: visit.statement.id, gravity: mayBeMet(goal, inquest) ? 'doubt' : 'warning', basis, tell }];
}

export const expectationUnmet: Rule = {
  code: 'expectation-unmet',
  check: (inquest) => inquest.run.visits.flatMap((visit) => unmet(visit, inquest)),
};
