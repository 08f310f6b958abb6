// Specific rule 3: a step that uses what only one branch makes belongs to that branch. English seldom says where a
// conditional ends.
import type { Body, Expression, Statement } from '../../language/tree.js';
import { bodiesOf, mapBodies, statementsIn } from '../../language/walk.js';
import type { Value } from '../../store/values.js';
import { rewriteBodies } from '../rewrite.js';
import type { Run, Visit } from '../simulator/run.js';
import { isMadeOnSomeBranches, MADE } from '../simulator/state.js';
import { placeOf } from './evidence.js';
import type { Remark, Rule } from './rule.js';

interface Need {
  readonly thing: Value;
  readonly maker: Statement;
  readonly participle?: string;
}

/** What a step handles that exists on one branch only. A word that fits the work of several branches needs none. */
function needOf({ step, site: { state } }: Visit, { timeline }: Run): Need | undefined {
  const [need] = (step?.args ?? []).flatMap(({ values, rivals }) => {
    const [thing] = values;
    if (thing === undefined || rivals.filter((one) => isMadeOnSomeBranches(state, one)).length !== 1) return [];
    const [made, ...others] = state.store.get({ relation: MADE, args: [thing] })?.note.cases ?? [];
    const isSole = made && others.length === 0 && values.length === 1;
    return isSole
      ? [{ thing, maker: made.origin.statement, participle: timeline[made.origin.time]?.step?.participle }]
      : [];
  });
  return need;
}

const makes = (body: Body, { maker }: Need): boolean => statementsIn(body).some(({ id }) => id === maker.id);

/** The conditional with the step at the end of the branch that makes what it needs. */
function within(conditional: Statement, step: Statement, need: Need): Statement {
  const extended = (body: Body): Body => {
    const last = body.at(-1);
    const deeper = last && bodiesOf(last).some((inner) => makes(inner, need));
    return deeper ? body.with(-1, within(last, step, need)) : [...body, step];
  };
  return mapBodies(conditional, (body) => (makes(body, need) ? extended(body) : body));
}

/** What tells that a conditional, or a step that may be skipped, has made the thing. */
function testFor(source: Statement, need: Need): Expression | undefined {
  if (source.kind === 'if' && !source.force) {
    const { condition } = source;
    return makes(source.body, need)
      ? condition
      : { kind: 'unary', operator: 'not', operand: condition, span: condition.span };
  }
  const made = source.kind === 'call' ? source.args[1] : undefined;
  const { participle, maker } = need;
  const span = placeOf(maker);
  return made && participle ? { kind: 'apply', name: participle, at: span, args: [made], span } : undefined;
}

/** The step under a test of its own, where it cannot join the branch itself. */
function guarded(source: Statement, step: Statement, need: Need, id: number): Statement | undefined {
  const [condition, { span, comments }] = [testFor(source, need), step];
  const body = [{ ...step, comments: [] }];
  return condition && { kind: 'if', id, span, comments, annotations: [], condition, body, otherwise: [] };
}

const isBranching = ({ kind, force }: Statement): boolean =>
  force !== undefined || ['if', 'case', 'choose'].includes(kind);

export const branchExtended: Rule = {
  code: 'branch-extended',
  repair({ program, run }, freshId) {
    const needs = new Map(run.visits.map((visit) => [visit.statement.id, needOf(visit, run)]));
    const remarks: Remark[] = [];
    const extendBranches = (body: Body): Body => {
      const kept: Statement[] = [];
      for (const step of body) {
        const need = needs.get(step.id);
        const source = need && kept.findLast((one) => isBranching(one) && makes([one], need));
        const joins = source !== undefined && source === kept.at(-1) && bodiesOf(source).length > 0;
        const repaired = source && (joins ? within(source, step, need) : guarded(source, step, need, freshId()));
        if (repaired)
          remarks.push({
            kind: 'branch-extended',
            span: placeOf(step),
            thing: need.thing,
            madeAt: placeOf(need.maker),
          });
        if (joins) kept.pop();
        kept.push(repaired ?? step);
      }
      return kept;
    };
    return { program: rewriteBodies(program, extendBranches), remarks };
  },
};
