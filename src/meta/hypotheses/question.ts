// A hole, with its possible completions in the order in which they are tried.
import type { Domain } from '../../language/domain.js';
import type { Declaration, Expression, Hole } from '../../language/tree.js';
import type { Decision, Exclusion } from '../evaluation.js';
import type { HoleContext } from './setting.js';

export interface Hypothesis {
  readonly term: Expression;
  /** What a reading pays for picking it. A question lists its hypotheses from the cheapest up. */
  readonly cost: number;
  /** The relations that the term uses and the text does not declare. */
  readonly declares?: readonly Declaration[];
  /** It is a value of an enumeration, tried because the argument was left out. */
  readonly literal?: boolean;
}

export interface Question {
  readonly hole: Hole;
  readonly kind: Decision['kind'];
  readonly hypotheses: readonly [Hypothesis, ...Hypothesis[]];
  /** For a hole in a rule or a definition: the hypotheses after the first, which no simulation can tell from it. */
  readonly untried: readonly Hypothesis[];
  readonly implausible: readonly { readonly term: Expression; readonly reason: Exclusion }[];
  readonly answered: boolean;
}

/** One kind of informality: the ordered completions of a hole. With none, the hole stands for its fallback. */
export type Proposer = (hole: Hole, setting: HoleContext, domain: Domain) => readonly Hypothesis[];
