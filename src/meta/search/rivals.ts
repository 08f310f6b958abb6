// Why not the others: each hypothesis that lost is tried in the winning reading, to see what strikes it out.
import { printExpression } from '../../language/print.js';
import { groupBy, sum } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import type { Question } from '../hypotheses/question.js';
import type { Interpretation } from '../simulator/referent.js';
import type { Budget } from './budget.js';
import { filled, interpretationOf, type Reading } from './reading.js';
import { attempt, type Penalty, type Task, type Trial } from './trial.js';

export interface Rival {
  readonly question: Question;
  readonly hypothesis: number;
}

export interface RivalCheck extends Rival {
  /** How much dearer its faults are than the winner's. */
  readonly excess: number;
  /** The worst fault that it brings, if it brings more than it mends. */
  readonly objection?: Penalty;
}

const holeOf = ({ question }: Rival): number => question.hole.id;

/**
 * Most holes do not bear on each other, so one simulation tries a rival for each. Where two changed holes share a
 * fault, it cannot be put down to either, so they are tried again in this many times as many batches.
 */
const SPREAD = 4;

/** Batches in which no hole comes twice, and neighbours are kept apart. */
function batchesOf(rivals: readonly Rival[], spacing: number): Rival[][] {
  const places = [...groupBy(rivals, (rival) => [holeOf(rival)]).values()].flatMap((own, i) =>
    own.map((rival, turn) => ({ rival, place: turn * spacing + (i % spacing) })),
  );
  return [...groupBy(places, ({ place }) => [place])]
    .sort(([a], [b]) => a - b)
    .map(([, batch]) => batch.map(({ rival }) => rival));
}

/** The penalties of one trial that another does not have, under each hole that they rest on. */
function surplus(trial: Trial, other: Trial): Map<number, Penalty[]> {
  const costs = new Map(other.penalties.map(({ subject, cost }) => [subject, cost]));
  return groupBy(
    trial.penalties.filter(({ subject, cost }) => cost !== costs.get(subject)),
    ({ allowed }) => [...allowed.keys()],
  );
}

const total = (penalties: readonly Penalty[]): number => sum(penalties.map(({ cost }) => cost));

/** Several hypotheses often come to one thing, as when "she" may mean the clerk or an earlier "she". One is tried for all. */
function rivalsIn(question: Question, reading: Reading, interpretation: Interpretation): Rival[] {
  const things = question.hypotheses.map(({ term }) => printExpression(filled(term, interpretation)));
  const chosen = things[reading.get(question.hole.id) ?? 0];
  return things.flatMap((thing, hypothesis) =>
    thing !== chosen && things.indexOf(thing) === hypothesis ? { question, hypothesis } : [],
  );
}

/** A rival that the budget does not reach is not checked. */
export function checkRivals(
  task: Task,
  best: Trial,
  budget: Budget,
  questions = [...task.questions.values()],
): RivalCheck[] {
  const checks: RivalCheck[] = [];
  const interpretation = interpretationOf(task.questions, best.reading);
  let waiting = questions.flatMap((question) => rivalsIn(question, best.reading, interpretation));
  for (let spacing = 1; waiting.length > 0 && budget.isLeft; spacing *= SPREAD) {
    const batches = batchesOf(waiting, spacing);
    waiting = [];
    for (const batch of batches) {
      if (!budget.isLeft) break;
      const changed = new Map(batch.map((rival) => [holeOf(rival), rival.hypothesis]));
      const trial = attempt(task, new Map([...best.reading, ...changed]));
      budget.simulated(trial.steps);
      const [brought, mended] = [surplus(trial, best), surplus(best, trial)];
      const isShared = memoised(
        ({ allowed }: Penalty) => [...allowed.keys()].filter((hole) => changed.has(hole)).length > 1,
      );
      for (const rival of batch) {
        const [worse = [], better = []] = [brought.get(holeOf(rival)), mended.get(holeOf(rival))];
        const shared = worse.some(isShared) || better.some(isShared);
        const excess = total(worse) - total(better);
        const [objection] = excess > 0 ? worse : [];
        if (shared) waiting.push(rival);
        else checks.push({ ...rival, excess, ...(objection && { objection }) });
      }
    }
  }
  return checks;
}
