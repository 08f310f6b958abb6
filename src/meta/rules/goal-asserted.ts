// Specific rule 4: where the steps produce a part of a stated goal, the passive sentence asks for the rest to be made so.
import type { Body, Statement } from '../../language/tree.js';
import { conjuncts } from '../../language/walk.js';
import { rewriteStatements } from '../rewrite.js';
import { goalsOf, isPartlyProduced } from './goals.js';
import type { Remark, Rule } from './rule.js';

export const goalAsserted: Rule = {
  code: 'goal-asserted',
  repair({ program, domain, run }, freshId) {
    const goals = new Map(run.visits.map((visit) => [visit.statement.id, goalsOf(visit, domain, run)]));
    const remarks: Remark[] = [];
    const withAssertions = (statement: Statement): Body => {
      const own = goals.get(statement.id) ?? [];
      if (statement.kind !== 'expect' || !isPartlyProduced(own)) return [statement];
      const missing = conjuncts(statement.pattern).filter((_, i) => !own[i]?.met);
      for (const { span } of missing) remarks.push({ kind: 'goal-asserted', span });
      const asserted = missing.map((pattern): Statement => ({ ...statement, kind: 'assert', id: freshId(), pattern }));
      return [...asserted, statement].map((one, i) => (i === 0 ? one : { ...one, comments: [] }));
    };
    return { program: rewriteStatements(program, withAssertions), remarks };
  },
};
