// One reading, simulated and judged.
import type { Domain } from '../../language/domain.js';
import type { Program } from '../../language/tree.js';
import { sum, uniqueBy } from '../collections.js';
import type { Problem } from '../evaluation.js';
import type { Rule, Violation } from '../rules/rule.js';
import { usesIn } from '../rules/uses.js';
import type { Run } from '../simulator/run.js';
import { simulate } from '../simulator/simulate.js';
import { WEIGHTS } from '../weights.js';
import { interpretationOf, pickOf, type Questions, type Reading } from './reading.js';

/** All that stays the same from one reading to the next. */
export interface Task {
  readonly problem: Problem;
  readonly program: Program;
  readonly domain: Domain;
  readonly questions: Questions;
  readonly rules: readonly Rule[];
}

export interface Penalty extends Violation {
  readonly code: string;
  /** Unique among a reading's penalties, and the same for the same fault under another reading. */
  readonly matter: string;
  readonly cost: number;
}

export interface Trial {
  readonly reading: Reading;
  readonly run: Run;
  /** The dearest first. */
  readonly penalties: readonly Penalty[];
  readonly cost: number;
}

function penaltyOf({ code }: Rule, violation: Violation, { doubtful }: Problem): Penalty {
  const { statement, aspect = '', grounds = [] } = violation;
  const shaky = [statement, ...grounds].some((id) => doubtful.has(id));
  const gravity = shaky && ['error', 'warning'].includes(violation.gravity) ? 'doubt' : violation.gravity;
  return { ...violation, gravity, code, matter: `${code} ${statement} ${aspect}`, cost: WEIGHTS[gravity] };
}

export function attempt({ problem, program, domain, questions, rules }: Task, reading: Reading): Trial {
  const interpretation = interpretationOf(questions, reading);
  const run = simulate(program, domain, interpretation);
  const inquest = { problem, program, domain, run, uses: usesIn(run, problem.asides, interpretation) };
  const all = rules.flatMap((rule) => (rule.check?.(inquest) ?? []).map((one) => penaltyOf(rule, one, problem)));
  const penalties = uniqueBy(
    all.sort((a, b) => b.cost - a.cost),
    ({ matter }) => matter,
  );
  const picks = [...questions.values()].map((question) => pickOf(question, reading));
  return { reading, run, penalties, cost: sum([...penalties, ...picks].map(({ cost }) => cost)) };
}
