// After "she approves or rejects it", a test of which she did can go only one way from each of the two steps.
import { participle } from '../english/participle.js';
import { printExpression } from '../language/print.js';
import type { Call, Expression, Program, Statement } from '../language/tree.js';
import { statementsIn } from '../language/walk.js';

/** The calls of the option that was chosen, and those of the others. */
export interface Outcome {
  readonly done: readonly Call[];
  readonly forgone: readonly Call[];
}

/** By the id of each call that is part of a choice. The innermost choice counts. */
export function outcomesOf(program: Program): Map<number, Outcome> {
  const choices = statementsIn(program).flatMap((one) =>
    one.kind === 'choose' ? [one.options.map((option) => option.filter((step) => step.kind === 'call'))] : [],
  );
  return new Map(
    choices.flatMap((options) =>
      options.flatMap((done) =>
        done.map(({ id }) => [id, { done, forgone: options.filter((other) => other !== done).flat() }] as const),
      ),
    ),
  );
}

function reports(condition: Expression, call: Call): boolean {
  const args = call.args.map(printExpression);
  return (
    condition.kind === 'apply' &&
    condition.name === participle(call.name) &&
    condition.args.every((arg) => arg.kind === 'anything' || args.includes(printExpression(arg)))
  );
}

function truthOf(condition: Expression, outcome: Outcome): boolean | undefined {
  if (condition.kind === 'unary') {
    const truth = truthOf(condition.operand, outcome);
    return truth === undefined ? undefined : !truth;
  }
  if (outcome.done.some((call) => reports(condition, call))) return true;
  return outcome.forgone.some((call) => reports(condition, call)) ? false : undefined;
}

/** Which of a statement's bodies, by position, can still be taken. */
export function waysAfter(statement: Statement, outcome: Outcome | undefined): (way: number) => boolean {
  const conditions =
    statement.kind === 'if'
      ? [statement.condition]
      : statement.kind === 'case'
        ? statement.arms.map(({ condition }) => condition)
        : [];
  const truths = outcome ? conditions.map((condition) => truthOf(condition, outcome)) : [];
  return (way) => (truths.includes(true) ? way === truths.indexOf(true) : truths[way] !== false);
}
