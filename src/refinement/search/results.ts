// What the searches have found so far.
import type { Failure, StatePair } from '../obligations.js';

export interface Witness {
  readonly pair: StatePair;
  readonly failure: Failure;
}

/** What a verdict is about. An action may be called `initial`, so actions are marked. */
export type VerdictSubject = 'initial' | 'invariants' | `action ${string}`;

export const subjectOf = ({ action }: StatePair, of: Failure['of'] = 'step'): VerdictSubject =>
  of === 'invariants' ? of : action ? `action ${action.name}` : 'initial';

export class SearchResults {
  /** The shortest failure of each subject. */
  readonly witnesses = new Map<VerdictSubject, Witness>();
  /** How often each subject was put to the test. */
  readonly counts = new Map<VerdictSubject, number>();
  /** For an action that went wrong after another had: that other. */
  readonly suspects = new Map<VerdictSubject, string>();
  /** The bound that stopped a subject from being tested. */
  readonly limits = new Map<VerdictSubject, string>();

  record(pair: StatePair): void {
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
