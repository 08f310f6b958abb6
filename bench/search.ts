// How the search scales: `npx tsx bench/search.ts`. It exits with 1 if either bound is broken.
import { loadLibrary } from '../src/assets/library.js';
import { parseProgram } from '../src/language/parse.js';
import type { Expression } from '../src/language/tree.js';
import { mapExpression, rewriteExpressions } from '../src/language/walk.js';
import { evaluate } from '../src/meta/evaluate.js';
import type { Problem } from '../src/meta/evaluation.js';
import { RULES } from '../src/meta/rules/rules.js';
import { Budget, defaultBudget } from '../src/meta/search/budget.js';
import { search } from '../src/meta/search/search.js';
import type { Task } from '../src/meta/search/trial.js';
import { prepare } from '../src/meta/task.js';

const MOST_GROWTH = 12;
const REPEATS = 3;

/** `it(a, b)` is a pronoun that may mean either. */
function pronoun(part: Expression): Expression {
  if (part.kind !== 'apply' || part.name !== 'it') return part;
  const candidates = part.args.map((term, distance) => ({ term, distance }));
  const { span } = part;
  return {
    kind: 'hole',
    id: span.start,
    form: 'pronoun',
    type: 'Thing',
    candidates,
    implausible: [],
    fallback: 'it',
    span,
  };
}

function problemOf(lines: readonly string[]): Problem {
  const text = `procedure main\n${lines.join('\n')}\nend\n`;
  const declarations = parseProgram(text).declarations.map((one) =>
    rewriteExpressions(one, (whole) => mapExpression(whole, pronoun)),
  );
  return {
    background: [loadLibrary()],
    program: { declarations },
    asides: [],
    doubtful: new Set(),
    answers: new Map(),
  };
}

const times = (count: number, line: (i: number) => string): string[] =>
  Array.from({ length: count }, (_, i) => line(i));

/** The nearest candidate of each pronoun has been shredded, so every one needs a backtrack. */
const unrelated = (count: number): Problem =>
  problemOf(times(count, (i) => `shred(clerk, draft${i})\nsign(clerk, it(draft${i}, letter${i}))`));

/** More forms are shredded than there are, and each pronoun may mean any of them. */
const hopeless = (count: number): Problem =>
  problemOf(times(count + 1, () => `shred(clerk, it(${times(count, (i) => `form${i}`).join(', ')}))`));

function measure(problem: Problem) {
  const budget = new Budget(defaultBudget(0));
  const { complete } = search(prepare(problem, RULES).tasks[0] as Task, budget);
  const durations = Array.from({ length: REPEATS }, () => {
    const start = process.cpuUsage();
    evaluate(problem);
    return process.cpuUsage(start).user / 1000;
  });
  const errors = evaluate(problem).reports.filter(({ severity }) => severity === 'error').length;
  return { steps: Math.round(budget.spent), ms: Math.round(Math.min(...durations)), complete, errors };
}

const [many, few, illFormed] = [measure(unrelated(200)), measure(unrelated(20)), measure(hopeless(9))];
console.table({
  '20 unrelated references': few,
  '200 unrelated references': many,
  'no well-formed reading': illFormed,
});
const growth = { steps: many.steps / few.steps, time: many.ms / few.ms };
console.log(`200 cost ${growth.steps.toFixed(1)} times the steps of 20, and ${growth.time.toFixed(1)} times the time`);

// The few simulations under way when the budget runs out are finished.
const withinBudget = illFormed.steps <= 1.01 * defaultBudget(0);
if (Math.max(growth.steps, growth.time) > MOST_GROWTH || !withinBudget || many.errors > 0) process.exitCode = 1;
