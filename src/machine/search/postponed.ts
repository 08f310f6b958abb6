// A reduced search puts actions off, and must not do so for ever. It does not if every state can reach one from which
// all actions were tried (Valmari and Hansen's condition on terminal components), so this finds the states that cannot.
import { spend } from '../budget.js';

export class Postponed {
  /** The states from which only some actions were tried, in order, each with where those led. */
  private readonly successors = new Map<number, readonly number[]>();
  /** Whether an action was ever put off. */
  isUsed = false;

  add(state: number, successors: readonly number[]): void {
    this.successors.set(state, successors);
    this.isUsed = true;
  }

  /** Call it when the queue is empty. Once all actions are tried from the states that it gives, no state so far is at fault. */
  takeIgnoring(): number[] {
    const { successors } = this;
    const latestFirst = [...successors].reverse();
    for (let before = -1; before !== successors.size; ) {
      before = successors.size;
      spend(latestFirst.length);
      for (const [state, next] of latestFirst) if (next.some((one) => !successors.has(one))) successors.delete(state);
    }
    // Each of the others leads on to one of these, since the numbers cannot rise for ever.
    const last = [...successors].filter(([state, next]) => next.every((one) => one <= state));
    successors.clear();
    return last.map(([state]) => state);
  }
}
