// A description picks out the thing that it is known to be true of.
import { expressionsOf } from '../../language/walk.js';
import { holesOf } from '../hypotheses/questions.js';
import { claimOf, truthIn } from '../simulator/claim.js';
import { referentOf } from '../simulator/referent.js';
import type { Visit } from '../simulator/run.js';
import { latestSource, propositionOf, settledIn } from './evidence.js';
import { type Rule, restingOn, type Simulation, type Violation } from './rule.js';

function unmatched(visit: Visit, { domain }: Simulation): Violation[] {
  const { statement, site } = visit;
  return expressionsOf(statement)
    .flatMap(holesOf)
    .flatMap((hole) => {
      if (!hole.description) return [];
      const claim = claimOf(hole.description, { ...site, scope: site.scope.set('self', referentOf(hole, site)) });
      const { answer, evidence, basis } = truthIn(domain, site.state, claim);
      if (answer) return [];
      const possible = evidence.some(({ note }) => note.cases.some(({ truth }) => truth));
      const [description, source] = [propositionOf(claim), latestSource(settledIn(evidence))];
      const fault = { kind: 'description-unmatched', span: hole.span, description, source } as const;
      const grade = answer === false ? 'misfit' : possible ? 'assumed' : 'idle';
      return [{ statement: statement.id, aspect: `${hole.id}`, grade, basis: restingOn(visit, basis), fault }];
    });
}

export const descriptionUnmatched: Rule = {
  code: 'description-unmatched',
  check: (simulation) => simulation.run.visits.flatMap((visit) => unmatched(visit, simulation)),
};
