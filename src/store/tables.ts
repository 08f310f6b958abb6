// Inference by tabling: a derived goal is solved again and again until no round finds a new answer.
import type { Value } from './values.js';

export interface Answer {
  readonly args: readonly Value[];
  /** Otherwise it is merely not known to be false. */
  readonly certain: boolean;
}

export class Tables {
  private readonly answers = new Map<string, Map<string, Answer>>();
  private readonly solvedThisRound = new Set<string>();
  private readonly underWay: string[] = [];
  private grew = false;

  /** @param above The goals that wait, through a negation, for what is solved here. */
  constructor(private readonly above: readonly string[] = []) {}

  /** Negation needs finished answers, so what is negated is solved in tables of its own. */
  lowerStratum(): Tables {
    return new Tables([...this.above, ...this.underWay]);
  }

  /** The answers to a goal, or none at all when it depends on its own negation. */
  solve(goal: string, derive: () => readonly Answer[]): Answer[] | undefined {
    if (this.above.includes(goal)) return undefined;
    if (this.underWay.length > 0) this.extend(goal, derive);
    else
      do {
        this.grew = false;
        this.solvedThisRound.clear();
        this.extend(goal, derive);
      } while (this.grew);
    return [...(this.answers.get(goal)?.values() ?? [])];
  }

  private extend(goal: string, derive: () => readonly Answer[]): void {
    if (this.solvedThisRound.has(goal)) return;
    this.solvedThisRound.add(goal);
    const table = this.answers.get(goal) ?? new Map<string, Answer>();
    this.answers.set(goal, table);
    this.underWay.push(goal);
    for (const answer of derive()) {
      const known = table.get(answer.args.join());
      if (known && (known.certain || !answer.certain)) continue;
      table.set(answer.args.join(), answer);
      this.grew = true;
    }
    this.underWay.pop();
  }
}
