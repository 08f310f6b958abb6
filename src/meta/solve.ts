// One part of a program, from its search to its repairs. Nothing that comes back holds on to a simulation.
import { type Declaration, SOMEONE } from '../language/tree.js';
import { rewriteExpressions, statementsIn } from '../language/walk.js';
import type { Question } from './hypotheses/question.js';
import { likeliestName } from './hypotheses/setting.js';
import { type Change, changesIn } from './replay.js';
import type { Remark, Rule } from './rules/rule.js';
import { Budget, defaultBudget } from './search/budget.js';
import { filled, interpretationOf, pickOf, type Reading } from './search/reading.js';
import { checkRivals, type RivalCheck } from './search/rivals.js';
import { search } from './search/search.js';
import { attempt, simulationOf, type Task, type Trial } from './search/trial.js';

/** What is kept of a simulation. */
interface Conclusion {
  /** The part's declarations in their order, without holes and repaired. */
  readonly declarations: readonly Declaration[];
  readonly repairs: readonly (readonly [Rule, readonly Remark[]])[];
  readonly changes: readonly Change[];
}

export interface Solution extends Conclusion {
  readonly best: Trial;
  readonly checks: readonly RivalCheck[];
  /** The first hole that was in question, if the budget ran out. */
  readonly unsettled?: Question;
}

function conclude(task: Task, reading: Reading, freshId: () => number): Conclusion & { readonly trial: Trial } {
  const simulation = simulationOf(task, reading);
  const interpretation = interpretationOf(task.questions, reading);
  let declarations: readonly Declaration[] = task.program.declarations.map((one) =>
    rewriteExpressions(one, (whole) => filled(whole, interpretation)),
  );
  const repairs = task.rules.flatMap((rule) => {
    const revision = rule.repair?.({ ...simulation, program: { declarations } }, freshId);
    declarations = revision?.program.declarations ?? declarations;
    return revision ? [[rule, revision.remarks] as const] : [];
  });
  return { declarations, repairs, changes: changesIn(simulation.run), trial: attempt(task, reading, simulation) };
}

export function solve(task: Task, freshId: () => number, budget?: number): Solution {
  const steps = budget ?? defaultBudget(statementsIn(task.program).length);
  // The most salient reading usually wins, and then it need not be simulated twice.
  const first = conclude(task, new Map(), freshId);
  const { best, complete } = search(task, new Budget(steps), first.trial);
  const { reading } = best;
  const questions = [...task.questions.values()].sort((a, b) => a.hole.span.start - b.hole.span.start);
  // A party that is left unnamed is no guess, and needs no defence.
  const guessed = questions.filter((question) => likeliestName(pickOf(question, reading).term) !== SOMEONE);
  const { declarations, repairs, changes } = [...reading.values()].some(Boolean)
    ? conclude(task, reading, freshId)
    : first;
  return {
    declarations,
    repairs,
    changes,
    best,
    checks: checkRivals(task, best, new Budget(steps), guessed),
    unsettled: complete ? undefined : questions.find(({ hypotheses }) => hypotheses.length > 1),
  };
}
