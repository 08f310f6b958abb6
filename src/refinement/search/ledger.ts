// What the searches have found so far.
import type { Failure, Pair } from '../obligations.js';

export interface Witness {
  readonly pair: Pair;
  readonly failure: Failure;
}

/** What a verdict is about. An action may be called `initial`, so actions are marked. */
export type Subject = 'initial' | 'invariants' | `action ${string}`;

export const subjectOf = ({ action }: Pair, of: Failure['of'] = 'step'): Subject =>
  of === 'invariants' ? of : action ? `action ${action.name}` : 'initial';

export class Ledger {
  /** The shortest failure of each subject. */
  readonly witnesses = new Map<Subject, Witness>();
  /** How often each subject was put to the test. */
  readonly counts = new Map<Subject, number>();
  /** For an action that went wrong after another had: that other. */
  readonly suspects = new Map<Subject, string>();
  /** The bound that stopped a subject from being tested. */
  readonly limits = new Map<Subject, string>();

  record(pair: Pair): void {
    for (const subject of pair.refused ? [] : [subjectOf(pair), 'invariants' as const])
      this.counts.set(subject, (this.counts.get(subject) ?? 0) + 1);
    for (const failure of pair.failures) {
      const subject = subjectOf(pair, failure.of);
      const culprit = failure.of === 'step' ? pair.before?.culprit : undefined;
      if (culprit) this.suspects.set(subject, culprit);
      else if (pair.depth < (this.witnesses.get(subject)?.pair.depth ?? Infinity))
        this.witnesses.set(subject, { pair, failure });
    }
  }
}
