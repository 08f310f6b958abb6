// One reading, simulated and judged.
import { sum, uniqueBy } from '../../source/collections.js';
import { type Allowed, allowedBy } from '../basis.js';
import type { Rule, Rulebook, Simulation, Violation } from '../rules/rule.js';
import { type IsUsedOutside, usesIn } from '../rules/uses.js';
import { type SimulationInput, simulate } from '../simulator/simulate.js';
import { WEIGHTS } from '../weights.js';
import { interpretationOf, pickOf, type Questions, type Reading } from './reading.js';

/** One independent part of a program, with all that stays the same from one reading of it to the next. */
export interface Task extends SimulationInput, Rulebook {
  readonly questions: Questions;
  readonly rules: readonly Rule[];
  /** The ids of the statements that may have been misread. A fault that rests on one is only a note. */
  readonly doubtful: ReadonlySet<number>;
  readonly isUsedOutside: IsUsedOutside;
}

export interface Penalty extends Omit<Violation, 'basis'> {
  /** The picks that it rests on. */
  readonly allowed: Allowed;
  readonly code: string;
  /** Unique among a reading's penalties, and the same for the same fault under another reading. */
  readonly subject: string;
  readonly cost: number;
}

/** It does not keep its simulation, so holding on to it costs little. */
export interface Trial {
  readonly reading: Reading;
  /** The dearest first. */
  readonly penalties: readonly Penalty[];
  readonly cost: number;
  /** How many statements were simulated. */
  readonly steps: number;
}

function penaltyOf({ code }: Rule, { basis, ...violation }: Violation, { doubtful }: Task): Penalty {
  const { statement, aspect = '', grounds = [] } = violation;
  const isDoubtful = [statement, ...grounds].some((id) => doubtful.has(id));
  const grade = isDoubtful && ['error', 'warning'].includes(violation.grade) ? 'doubt' : violation.grade;
  return {
    ...violation,
    grade,
    code,
    subject: `${code} ${statement} ${aspect}`,
    cost: WEIGHTS[grade],
    allowed: allowedBy(basis),
  };
}

export function simulationOf(task: Task, reading: Reading): Simulation {
  const { program, domain, prohibitions, stated } = task;
  const run = simulate(task, interpretationOf(task.questions, reading));
  return { program, domain, prohibitions, stated, run, uses: usesIn(run, task.isUsedOutside) };
}

export function attempt(task: Task, reading: Reading, simulation = simulationOf(task, reading)): Trial {
  const all = task.rules.flatMap((rule) => (rule.check?.(simulation) ?? []).map((one) => penaltyOf(rule, one, task)));
  const penalties = uniqueBy(
    all.sort((a, b) => b.cost - a.cost),
    ({ subject }) => subject,
  );
  const picks = [...task.questions.values()].map((question) => pickOf(question, reading));
  const cost = sum([...penalties, ...picks].map((one) => one.cost));
  return { reading, penalties, cost, steps: simulation.run.timeline.length };
}
