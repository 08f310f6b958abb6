// Specific rule 3: a step that uses what only one branch makes belongs to that branch. English seldom says where a
// conditional ends.
import type { Body, Statement } from '../../language/tree.js';
import { bodiesOf, mapBodies, statementsIn } from '../../language/walk.js';
import type { Value } from '../../store/values.js';
import { rewriteBodies } from '../rewrite.js';
import type { Visit } from '../simulator/run.js';
import { isMadeOnSomeBranches, MADE } from '../simulator/state.js';
import { is, placeOf, the } from '../words.js';
import type { Remark, Rule } from './rule.js';

interface Need {
  readonly thing: Value;
  readonly maker: Statement;
}

/** What a step handles that exists on one branch only. A word that fits the work of several branches needs none. */
function needOf({ step, site: { state } }: Visit): Need | undefined {
  const [need] = (step?.args ?? []).flatMap(({ values, rivals }) => {
    const [thing] = values;
    if (thing === undefined || rivals.filter((one) => isMadeOnSomeBranches(state, one)).length !== 1) return [];
    const [made, ...others] = state.store.get({ relation: MADE, args: [thing] })?.note.cases ?? [];
    const isSole = made && others.length === 0 && values.length === 1;
    return isSole ? [{ thing, maker: made.origin.statement }] : [];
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

/** The step under a test of its own, where others stand between it and the conditional. */
function guarded(conditional: Statement, step: Statement, need: Need, id: number): Statement | undefined {
  if (conditional.kind !== 'if') return undefined;
  const { condition } = conditional;
  const test = makes(conditional.body, need)
    ? condition
    : ({ kind: 'unary', operator: 'not', operand: condition, span: condition.span } as const);
  return {
    ...conditional,
    id,
    span: step.span,
    comments: step.comments,
    annotations: [],
    condition: test,
    body: [{ ...step, comments: [] }],
    otherwise: [],
  };
}

const remarkOn = (step: Statement, { thing, maker }: Need): Remark => ({
  message: `${the(thing)} ${is(thing)} made in only one case, so this step is taken to belong to that case`,
  span: placeOf(step),
  related: [{ span: placeOf(maker), message: `${the(thing)} ${is(thing)} made here` }],
  hint: 'begin the step with "In that case", or say what happens in the other cases.',
});

export const branchExtended: Rule = {
  code: 'branch-extended',
  conclude({ program, run }) {
    const needs = new Map(run.visits.map((visit) => [visit.statement.id, needOf(visit)]));
    const remarks: Remark[] = [];
    let lastId = statementsIn(program).reduce((most, { id }) => Math.max(most, id), 0);
    const mended = (body: Body): Body => {
      const kept: Statement[] = [];
      for (const step of body) {
        const need = needs.get(step.id);
        const source =
          need && kept.findLast((one) => ['if', 'case', 'choose'].includes(one.kind) && makes([one], need));
        const adjacent = source !== undefined && source === kept.at(-1);
        const repaired = source && (adjacent ? within(source, step, need) : guarded(source, step, need, ++lastId));
        if (repaired) remarks.push(remarkOn(step, need));
        if (adjacent) kept.pop();
        kept.push(repaired ?? step);
      }
      return kept;
    };
    return { program: rewriteBodies(program, mended), remarks };
  },
};
