// From a partial program to a program, the reason for each guess, and the holes in the text.
import type { Declaration, Program } from '../language/tree.js';
import { rewriteExpressions, statementsIn } from '../language/walk.js';
import { groupBy, uniqueBy } from '../source/collections.js';
import { bySpan } from '../source/span.js';
import { choiceOf, decisionOf, doubtsAbout } from './decisions.js';
import type { Evaluation, Problem } from './evaluation.js';
import type { Report } from './faults.js';
import { replayOf } from './replay.js';
import type { Remark, Rule } from './rules/rule.js';
import { RULES } from './rules/rules.js';
import { filled, interpretationOf, pickOf } from './search/reading.js';
import { type Solution, solve } from './solve.js';
import { declaring, prepare } from './task.js';
import { SEVERITIES } from './weights.js';

export interface Options {
  /** A text with no well-formed reading is called unintelligible. */
  readonly strict?: boolean;
  /** The rules in force. With none, salience alone settles every reference. */
  readonly rules?: readonly Rule[];
  /** How many statements the search of one part may simulate. Explaining its decisions may take as many again. */
  readonly budget?: number;
}

/** A step gets one finding, the gravest. */
function violationsIn({ best }: Solution): Report[] {
  const reported = best.penalties.flatMap(({ code, grade, fault }) => {
    const severity = SEVERITIES[grade];
    return severity ? [{ code, severity, fault }] : [];
  });
  return uniqueBy(reported, ({ fault: { span } }) => `${span.start} ${span.end}`);
}

const isGrave = ({ severity }: Report): boolean => severity !== 'note';

/** What the search says of itself: that it gave up, or with `strict` the paper's verdict on a text that no reading mends. */
function verdictsOn(solutions: readonly Solution[], strict: boolean): Report[] {
  // Giving up matters most when a fault is reported, since a reading that was not tried might be free of it.
  const limits = solutions.flatMap((solution): Report[] => {
    const span = solution.unsettled?.hole.span;
    const severity = violationsIn(solution).some(isGrave) ? 'warning' : 'note';
    return span ? [{ code: 'search-limit', severity, fault: { kind: 'search-limit', span } }] : [];
  });
  const span =
    strict &&
    solutions
      .filter(({ unsettled }) => !unsettled)
      .flatMap(violationsIn)
      .find(isGrave)?.fault.span;
  return span
    ? [...limits, { code: 'unintelligible', severity: 'error', fault: { kind: 'unintelligible', span } }]
    : limits;
}

export function evaluate(problem: Problem, { strict = false, rules = RULES, budget }: Options = {}): Evaluation {
  const { program: partial, domain, questions, doubtful, tasks, repairs } = prepare(problem, rules);
  let lastId = statementsIn(partial).reduce((most, { id }) => Math.max(most, id), 0);
  const solutions = tasks.map((task) => solve(task, () => ++lastId, budget));

  const reading = new Map(solutions.flatMap(({ best }) => [...best.reading]));
  const interpretation = interpretationOf(questions, reading);
  const checks = groupBy(
    solutions.flatMap((one) => one.checks),
    ({ question }) => [question],
  );
  const choices = [...questions.values()]
    .sort((a, b) => bySpan(a.hole, b.hole))
    .map((question) => choiceOf(question, reading, interpretation, checks.get(question) ?? []));

  const solved = new Map(
    tasks.flatMap(({ program }, i) => program.declarations.map((one, j) => [one, solutions[i]?.declarations[j]])),
  );
  const finished = (one: Declaration): Declaration =>
    solved.get(one) ?? rewriteExpressions(one, (whole) => filled(whole, interpretation));
  let program: Program = declaring(
    { declarations: partial.declarations.map(finished) },
    choices.map(({ question }) => pickOf(question, reading)),
  );
  const reviews = rules.map((rule) => {
    const revision = rule.review?.({ program, domain });
    program = revision?.program ?? program;
    return [rule, revision?.remarks ?? []] as const;
  });

  const reportsOf = ([{ code, severity = 'note' }, remarks]: readonly [Rule, readonly Remark[]]): Report[] =>
    remarks.map((fault) => ({ code, fault, severity: doubtful.has(fault.statement ?? -1) ? 'note' : severity }));
  const reports = [
    ...repairs.flatMap(reportsOf),
    ...solutions.flatMap(violationsIn),
    ...choices.flatMap(doubtsAbout),
    ...[...solutions.flatMap((one) => one.repairs), ...reviews].flatMap(reportsOf),
    ...verdictsOn(solutions, strict),
  ];
  return {
    program,
    domain,
    meanings: new Map(choices.map(({ question, meaning }) => [question.hole.id, meaning])),
    decisions: choices.map((choice) => decisionOf(choice, interpretation)),
    reports: reports.sort((a, b) => bySpan(a.fault, b.fault)),
    replay: replayOf(
      solutions.flatMap(({ changes }) => changes),
      choices,
    ),
  };
}
