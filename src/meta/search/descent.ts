// When the search has not finished, its best reading is bettered a pick at a time, for as long as that helps.
import { uniqueBy } from '../../source/collections.js';
import type { Budget } from './budget.js';
import { pickOf } from './reading.js';
import { checkRivals, type RivalCheck } from './rivals.js';
import { attempt, type Task, type Trial } from './trial.js';

function better(task: Task, best: Trial, budget: Budget): Trial | undefined {
  const gain = ({ question, hypothesis, excess }: RivalCheck): number =>
    pickOf(question, best.reading).cost - (question.hypotheses[hypothesis]?.cost ?? 0) - excess;
  const gainful = checkRivals(task, best, budget).filter((check) => gain(check) > 0);
  const moves = uniqueBy(
    gainful.sort((a, b) => gain(b) - gain(a)),
    ({ question }) => question,
  );
  // Changes that help one by one may clash, so if all together do not help, half as many are tried.
  for (let count = moves.length; count > 0; count = Math.floor(count / 2)) {
    const picks = moves.slice(0, count).map(({ question, hypothesis }) => [question.hole.id, hypothesis] as const);
    const trial = attempt(task, new Map([...best.reading, ...picks]));
    budget.simulated(trial.steps);
    if (trial.cost < best.cost) return trial;
  }
  return undefined;
}

export function descend(task: Task, start: Trial, budget: Budget): Trial {
  let best = start;
  for (let next: Trial | undefined = start; next; next = budget.isLeft ? better(task, best, budget) : undefined)
    best = next;
  return best;
}
