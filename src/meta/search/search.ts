import type { Budget } from './budget.js';
import { CheapestSearch, type Nogood } from './cheapest.js';
import { descend } from './descent.js';
import type { Reading } from './reading.js';
import { attempt, type Task, type Trial } from './trial.js';

export interface Outcome {
  readonly best: Trial;
  /** Otherwise the budget ran out, and a cheaper reading may exist. */
  readonly complete: boolean;
}

const nogoodsOf = ({ penalties }: Trial): Omit<Nogood, 'id'>[] =>
  penalties.map(({ subject, cost, allowed }) => ({
    subject,
    cost,
    picks: [...allowed].sort(([a], [b]) => a - b),
  }));

/** @param first The trial of the most salient reading, if the caller has it. */
export function search(task: Task, budget: Budget, first: Trial = attempt(task, new Map())): Outcome {
  const costs = new Map([...task.questions].map(([id, { hypotheses }]) => [id, hypotheses.map(({ cost }) => cost)]));
  const solver = new CheapestSearch(costs, (nogoods) => budget.weighed(nogoods));
  const learnt = new Map<string, Nogood>();
  let trial = first;
  let best = trial;
  for (;;) {
    budget.simulated(trial.steps);
    const known = learnt.size;
    for (const nogood of nogoodsOf(trial)) {
      const key = JSON.stringify(nogood);
      if (nogood.picks.length > 0 && !learnt.has(key)) learnt.set(key, { ...nogood, id: learnt.size });
    }
    // Nogoods give a lower bound on cost. If the cheapest reading by that bound brings no new nogood, it is the
    // cheapest of all.
    if (learnt.size === known) return { best: trial.cost <= best.cost ? trial : best, complete: true };
    const reading: Reading | undefined = budget.isHalfLeft ? solver.cheapest([...learnt.values()]) : undefined;
    if (!reading) return { best: descend(task, best, budget), complete: false };
    trial = attempt(task, reading);
    if (trial.cost < best.cost) best = trial;
  }
}
