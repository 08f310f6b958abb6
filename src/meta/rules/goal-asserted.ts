// Specific rule 4: where the steps produce a part of a stated goal, the passive sentence asks for the rest to be made so.
import type { Body, Statement } from '../../language/tree.js';
import { conjuncts, statementsIn } from '../../language/walk.js';
import { excerpt } from '../../source/span.js';
import { rewriteStatements } from '../rewrite.js';
import { goalsOf, isPartlyProduced } from './goals.js';
import type { Remark, Rule } from './rule.js';

export const goalAsserted: Rule = {
  code: 'goal-asserted',
  conclude({ problem, program, domain, run }) {
    const goals = new Map(run.visits.map((visit) => [visit.statement.id, goalsOf(visit, domain, run)]));
    const remarks: Remark[] = [];
    let lastId = statementsIn(program).reduce((most, { id }) => Math.max(most, id), 0);
    const completed = (statement: Statement): Body => {
      const own = goals.get(statement.id) ?? [];
      if (statement.kind !== 'expect' || !isPartlyProduced(own)) return [statement];
      const missing = conjuncts(statement.pattern).filter((_, i) => !own[i]?.met);
      for (const { span } of missing)
        remarks.push({
          message: `the steps achieve the rest of this aim, so "${excerpt(problem.text, span)}" is taken as something to be done too`,
          span,
          hint: 'add a step that says who does it.',
        });
      const asserted = missing.map((pattern): Statement => ({ ...statement, kind: 'assert', id: ++lastId, pattern }));
      return [...asserted, statement].map((one, i) => (i === 0 ? one : { ...one, comments: [] }));
    };
    return { program: rewriteStatements(program, completed), remarks };
  },
};
