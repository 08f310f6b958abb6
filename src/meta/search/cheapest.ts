// The cheapest reading in the light of what simulation has taught so far. Nothing is simulated here.
import { components } from '../../source/collections.js';
import type { Reading } from './reading.js';

type Pick = readonly [hole: number, hypothesis: number];

/** Any reading with all these picks pays this much for the fault that `subject` names, and it pays for each fault only once. */
export interface Nogood {
  readonly id: number;
  readonly subject: string;
  /** In the order of the holes. Any one of a hole's hypotheses will do. */
  readonly picks: readonly (readonly [hole: number, hypotheses: readonly number[]])[];
  readonly cost: number;
}

interface Solution {
  readonly cost: number;
  readonly picks: readonly Pick[];
}

/** A key for the cache. A nogood loses picks and cost as holes are settled, so its id alone is not enough. */
const remainderOf = ({ id, picks, cost }: Nogood): string => `${id} ${picks.length} ${cost}`;

/** Nogoods that share neither a hole nor a subject, even through others, are solved apart. */
const independent = (nogoods: readonly Nogood[]): Nogood[][] =>
  components(nogoods, ({ subject, picks }) => [subject, ...picks.map(([hole]) => hole)]);

/** What one pick makes a reading pay, and the nogoods that it can still run into. */
function after(nogoods: readonly Nogood[], [hole, hypothesis]: Pick): { paid: number; rest: Nogood[] } {
  const live = nogoods.flatMap((nogood) => {
    const [first, ...picks] = nogood.picks;
    if (first?.[0] !== hole) return [nogood];
    return first[1].includes(hypothesis) ? [{ ...nogood, picks }] : [];
  });
  const due = new Map<string, number>();
  for (const { subject, picks, cost } of live)
    if (picks.length === 0) due.set(subject, Math.max(cost, due.get(subject) ?? 0));
  const rest = live.flatMap((nogood) => {
    const cost = nogood.cost - (due.get(nogood.subject) ?? 0);
    return cost > 0 ? [{ ...nogood, cost }] : [];
  });
  return { paid: [...due.values()].reduce((total, cost) => total + cost, 0), rest };
}

/** Each level of recursion settles one hole of a connected group. Deeper than this, the stack would give out. */
const DEEPEST = 500;

export class CheapestSearch {
  private readonly solved = new Map<string, Solution>();

  /**
   * @param costs Of each hole's hypotheses, rising.
   * @param spend Charges for looking at so many nogoods, and says whether the budget allows it.
   */
  constructor(
    private readonly costs: ReadonlyMap<number, readonly number[]>,
    private readonly spend: (nogoods: number) => boolean,
  ) {}

  /** Ties go to the earlier hypothesis of the earlier hole. There is no answer once the budget is spent. */
  cheapest(nogoods: readonly Nogood[]): Reading | undefined {
    const solution = this.apart(nogoods, 0);
    return solution && new Map(solution.picks);
  }

  private apart(nogoods: readonly Nogood[], depth: number): Solution | undefined {
    if (!this.spend(nogoods.length)) return undefined;
    const solutions: Solution[] = [];
    for (const group of independent(nogoods)) {
      const key = group
        .sort((a, b) => a.id - b.id)
        .map(remainderOf)
        .join();
      const solution = this.solved.get(key) ?? this.branch(group, depth);
      if (!solution) return undefined;
      this.solved.set(key, solution);
      solutions.push(solution);
    }
    return {
      cost: solutions.reduce((total, { cost }) => total + cost, 0),
      picks: solutions.flatMap(({ picks }) => picks),
    };
  }

  private branch(nogoods: readonly Nogood[], depth: number): Solution | undefined {
    if (depth > DEEPEST) return undefined;
    const hole = nogoods.reduce((least, { picks }) => Math.min(least, picks[0]?.[0] ?? least), Infinity);
    const costs = this.costs.get(hole) ?? [0];
    let best: Solution = { cost: Infinity, picks: [] };
    for (const [hypothesis, cost] of costs.entries()) {
      const dearer = cost - (costs[0] ?? 0);
      if (dearer >= best.cost) break;
      const { paid, rest } = after(nogoods, [hole, hypothesis]);
      const own = dearer + paid;
      if (own >= best.cost) continue;
      const others = this.apart(rest, depth + 1);
      if (!others) return undefined;
      if (own + others.cost < best.cost)
        best = { cost: own + others.cost, picks: [[hole, hypothesis], ...others.picks] };
    }
    return best;
  }
}
