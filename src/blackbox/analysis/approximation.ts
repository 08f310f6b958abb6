import type { Letter } from '../model.js';
import type { Term } from '../term.js';

/**
 * A question about a box in which only some pairs keep their conditions, while the others may occur at any time. It
 * has every history that the box has, and far fewer states.
 */
export interface Approximation {
  /** Is there a history in this? */
  readonly goal: Term;
  readonly letters: readonly Letter[];
  readonly guards: ReadonlyMap<Letter, Term>;
}
