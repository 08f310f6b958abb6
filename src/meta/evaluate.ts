// From a partial program to a program, the reason for each guess, and the holes in the text.
import { type Expression, type Program, SOMEONE } from '../language/tree.js';
import { mapExpression, statementsIn } from '../language/walk.js';
import { hardened } from '../source/finding.js';
import { bySpan } from '../source/span.js';
import { groupBy } from './collections.js';
import { choiceOf, decisionOf } from './decisions.js';
import type { Evaluation, Problem } from './evaluation.js';
import { doubtsAbout, searchLimit, unintelligible, violationsAmong } from './findings.js';
import { likeliestName } from './hypotheses/setting.js';
import { replayOf } from './replay.js';
import { rewriteExpressions } from './rewrite.js';
import { findingsOf, type Rule } from './rules/rule.js';
import { RULES } from './rules/rules.js';
import { usesIn } from './rules/uses.js';
import { Budget, defaultBudget } from './search/budget.js';
import { interpretationOf, pickOf } from './search/reading.js';
import { hearRivals } from './search/rivals.js';
import { search } from './search/search.js';
import { declaring, taskOf } from './task.js';

export interface Options {
  /** Warnings count as errors, and a text with no well-formed reading is called unintelligible. */
  readonly strict?: boolean;
  /** The rules in force. With none, salience alone settles every reference. */
  readonly rules?: readonly Rule[];
  /** How many statements the search may simulate. Explaining its decisions may take as many again. */
  readonly budget?: number;
}

function withoutHoles({ declarations }: Program, meanings: ReadonlyMap<number, Expression>): Program {
  const fill = (part: Expression): Expression =>
    part.kind === 'hole' ? { ...(meanings.get(part.id) ?? part), span: part.span } : part;
  return { declarations: declarations.map((one) => rewriteExpressions(one, (whole) => mapExpression(whole, fill))) };
}

export function evaluate(problem: Problem, { strict = false, rules = RULES, budget }: Options = {}): Evaluation {
  const { task, repairs } = taskOf(problem, rules);
  const steps = budget ?? defaultBudget(statementsIn(task.program).length);
  const { best, complete } = search(task, new Budget(steps));
  const { reading, run } = best;
  const interpretation = interpretationOf(task.questions, reading);
  const questions = [...task.questions.values()].sort((a, b) => bySpan(a.hole, b.hole));
  // A party that is left unnamed is no guess, and needs no defence.
  const guessed = questions.filter((question) => likeliestName(pickOf(question, reading).term) !== SOMEONE);
  const hearings = groupBy(hearRivals(task, best, new Budget(steps), guessed), ({ question }) => [question]);
  const choices = questions.map((question) =>
    choiceOf(question, reading, interpretation, hearings.get(question) ?? []),
  );
  const meanings = new Map(choices.map((choice) => [choice.question.hole.id, choice.meaning]));

  const violations = violationsAmong(best.penalties);
  const findings = [...repairs, ...violations, ...choices.flatMap((choice) => doubtsAbout(choice, problem.text))];
  const uses = usesIn(run, problem.asides, interpretation);
  let program = declaring(
    withoutHoles(task.program, meanings),
    questions.map((question) => pickOf(question, reading)),
  );
  for (const rule of rules) {
    const revision = rule.conclude?.({ ...task, program, run, uses });
    program = revision?.program ?? program;
    findings.push(...findingsOf(rule, revision));
  }

  const open = questions.find(({ hypotheses }) => hypotheses.length > 1);
  const fault = violations.find(({ severity }) => severity !== 'note');
  if (!complete && open) findings.push(searchLimit(open.hole.span, fault !== undefined));
  if (strict && complete && fault) findings.push(unintelligible(fault));
  return {
    program,
    meanings,
    decisions: choices.map((choice) => decisionOf(choice, interpretation)),
    findings: (strict ? findings.map(hardened) : findings).sort(bySpan),
    replay: replayOf(run, choices),
  };
}
