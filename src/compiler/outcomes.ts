// Which ways out of a test are closed. After "she approves or rejects it", a test of which she did can go only one
// way from each of the two steps, and cases that cover every outcome leave nothing for "otherwise".
import { participle } from '../english/participle.js';
import type { Domain } from '../language/domain.js';
import type { Way } from '../language/flow-graph.js';
import { printExpression } from '../language/print.js';
import type { Body, Call, Expression, Program, Statement } from '../language/tree.js';
import { statementsIn } from '../language/walk.js';
import { coverEveryValue } from '../meta/rules/coverage.js';

/** The calls of the option that was chosen, and those of the others. */
export interface Outcome {
  readonly done: readonly Call[];
  readonly forgone: readonly Call[];
}

const callsIn = (body: Body): Call[] => body.filter((one) => one.kind === 'call');

function optionsOf(statement: Statement): Call[][] {
  if (statement.kind === 'choose') return statement.options.map(callsIn);
  return statement.force ? [callsIn([statement])] : [];
}

/** By the id of each call that is part of a choice. The innermost choice counts. */
export const outcomesOf = (program: Program): Map<number, Outcome> =>
  new Map(
    statementsIn(program)
      .map(optionsOf)
      .flatMap((options) =>
        options.flatMap((done) =>
          done.map(({ id }) => [id, { done, forgone: options.filter((other) => other !== done).flat() }] as const),
        ),
      ),
  );

function reports(condition: Expression, call: Call): boolean {
  const args = call.args.map(printExpression);
  return (
    condition.kind === 'apply' &&
    condition.name === participle(call.name) &&
    condition.args.every((arg) => arg.kind === 'anything' || args.includes(printExpression(arg)))
  );
}

function truthOf(condition: Expression, outcome: Outcome): boolean | undefined {
  if (condition.kind === 'unary' && condition.operator === 'not') {
    const truth = truthOf(condition.operand, outcome);
    return truth === undefined ? undefined : !truth;
  }
  if (outcome.done.some((call) => reports(condition, call))) return true;
  return outcome.forgone.some((call) => reports(condition, call)) ? false : undefined;
}

/** Whether one of a node's ways can be taken directly after a step with this outcome. */
export function isOpenAfter(outcome: Outcome, way: Way, siblings: readonly Way[]): boolean {
  const truths = siblings.map((one) => (one.kind === 'when' ? truthOf(one.condition, outcome) : undefined));
  return truths[way.index] !== false && !truths.slice(0, way.index).includes(true);
}

/** "If it is valid… If it is forged…": when no step settles such arms, the world makes exactly one of them so. */
function namesOutcomes(conditions: readonly Expression[], program: Program): boolean {
  const statements = statementsIn(program);
  const isSettled = (name: string): boolean =>
    statements.some((one) =>
      one.kind === 'call'
        ? participle(one.name) === name
        : (one.kind === 'assert' || one.kind === 'delete') && printExpression(one.pattern).includes(`${name}(`),
    );
  return conditions.length > 1 && conditions.every((one) => one.kind === 'apply' && !isSettled(one.name));
}

/** Whether each option of a choice has a step that one of the conditions reports. */
const isReportedBy = (conditions: readonly Expression[], choice: Statement): boolean =>
  choice.kind === 'choose' &&
  choice.options.every((option) => callsIn(option).some((call) => conditions.some((one) => reports(one, call))));

/** Whether a way is the `otherwise` of a `case` whose arms leave nothing for it. */
export function isUnreachableOtherwise({ kind, from }: Way, program: Program, domain: Domain): boolean {
  if (kind !== 'otherwise' || from.kind !== 'test' || from.statement.kind !== 'case') return false;
  if (from.statement.otherwise.length > 0) return false;
  const conditions = from.statement.arms.map(({ condition }) => condition);
  for (let node = from.scopedBy; node && node.kind !== 'label'; node = node.scopedBy)
    if (node.kind === 'choice' && !node.statement.force && isReportedBy(conditions, node.statement)) return true;
  return coverEveryValue(conditions, domain) || namesOutcomes(conditions, program);
}
