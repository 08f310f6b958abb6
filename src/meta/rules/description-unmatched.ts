// A description picks out the thing that it is known to be true of.
import { expressionsOf } from '../../language/walk.js';
import { excerpt } from '../../source/span.js';
import { holesOf } from '../hypotheses/questions.js';
import { claimOf, consult } from '../simulator/claim.js';
import { referentOf } from '../simulator/referent.js';
import type { Visit } from '../simulator/run.js';
import { claimWords } from '../words.js';
import { testimony, witnessesIn } from './evidence.js';
import { type Inquest, type Rule, restingOn, type Violation } from './rule.js';

function unmatched(visit: Visit, { domain, problem }: Inquest): Violation[] {
  const { statement, site } = visit;
  return expressionsOf(statement)
    .flatMap(holesOf)
    .flatMap((hole) => {
      if (!hole.description) return [];
      const claim = claimOf(hole.description, { ...site, scope: site.scope.set('self', referentOf(hole, site)) });
      const { answer, evidence, basis } = consult(domain, site.state, claim);
      if (answer) return [];
      const possible = evidence.some(({ note }) => note.cases.some(({ truth }) => truth));
      const tell = () => ({
        message: `it is not known to be "${excerpt(problem.text, hole.span)}"${witnessesIn(evidence).length > 0 ? `, since ${claimWords(domain, claim, false)}` : ''}`,
        span: hole.span,
        related: witnessesIn(evidence)
          .slice(0, 1)
          .map((witness) => testimony(domain, witness)),
      });
      const gravity = answer === false ? 'misfit' : possible ? 'assumed' : 'idle';
      return [{ statement: statement.id, aspect: `${hole.id}`, gravity, basis: restingOn(visit, basis), tell }];
    });
}

export const descriptionUnmatched: Rule = {
  code: 'description-unmatched',
  check: (inquest) => inquest.run.visits.flatMap((visit) => unmatched(visit, inquest)),
};
