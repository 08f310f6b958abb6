// A `case` must provide for every listed outcome and every number.
import type { Domain } from '../../language/domain.js';
import type { Statement } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { holdsAt, isNegligible, samplesFor, stretchOf } from './coverage.js';
import type { Remark, Rule } from './rule.js';

function gapsIn(statement: Statement, domain: Domain): Remark[] {
  if (statement.kind !== 'case' || statement.otherwise.length > 0 || statement.arms.length < 2) return [];
  // Where each case leaves, the steps after them are for the rest.
  if (statement.arms.every(({ body }) => ['stop', 'resume'].includes(body.at(-1)?.kind ?? ''))) return [];
  const conditions = statement.arms.map(({ condition }) => condition);
  return [...samplesFor(conditions, domain)].flatMap(([quantity, all]): Remark[] => {
    const samples = all.filter((one) => !isNegligible(one));
    const claimants = samples.map(({ value }) =>
      conditions.filter((one) => holdsAt(one, quantity, value, domain) !== false),
    );
    const missed = samples.filter((_, i) => claimants[i]?.length === 0);
    // "Over 100, tell the manager; over 1,000, tell the director too": thresholds that pile up are no set of cases.
    const piled = [claimants[0], claimants.at(-1)].some((claiming) => claiming?.length === conditions.length);
    const [first, ...rest] = conditions;
    if (missed.length === 0 || piled || !first) return [];
    const [values, others] = [stretchOf(missed, samples), rest.map(({ span }) => span)];
    return [{ kind: 'gap', span: first.span, values, others, statement: statement.id }];
  });
}

export const missingCase: Rule = {
  code: 'missing-case',
  severity: 'warning',
  review: ({ program, domain }) => ({
    program,
    remarks: statementsIn(program).flatMap((one) => gapsIn(one, domain)),
  }),
};
