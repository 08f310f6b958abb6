// How far a stated purpose has been met.
import type { Domain } from '../../language/domain.js';
import { placemarkersIn } from '../../language/scope.js';
import type { Expression } from '../../language/tree.js';
import { conjuncts } from '../../language/walk.js';
import type { Truth } from '../../store/values.js';
import { type Basis, union } from '../basis.js';
import { type BoundPattern, claimOf, truthIn } from '../simulator/claim.js';
import type { Run, Visit } from '../simulator/run.js';
import type { Belief } from '../simulator/state.js';

export interface Goal {
  readonly pattern: Expression;
  readonly claim: BoundPattern;
  /** True if it holds where the purpose is stated or at the end; otherwise what is known of it at the end. */
  readonly met: Truth;
  readonly evidence: readonly Belief[];
  readonly basis: Basis;
}

/** One for each conjunct of an `expect`. */
export function goalsOf({ statement, site, entry }: Visit, domain: Domain, run: Run): Goal[] {
  if (statement.kind !== 'expect') return [];
  const ending = run.endings[entry] ?? site.state;
  return conjuncts(statement.pattern).map((pattern) => {
    const claim = claimOf(pattern, site);
    const [now, then] = [truthIn(domain, site.state, claim), truthIn(domain, ending, claim)];
    const { answer: met, evidence } = now.answer ? now : then;
    return { pattern, claim, met, evidence, basis: union([now.basis, then.basis, ending.basis]) };
  });
}

/** Whether the steps achieve part of a goal, while the rest is neither met nor contradicted and has no placemarker. */
export function isPartlyProduced(goals: readonly Goal[]): boolean {
  const produced = goals.some(({ met, evidence }) => met && evidence.some(({ note }) => note.origin?.how === 'done'));
  const rest = goals.filter(({ met }) => !met);
  return (
    produced &&
    rest.length > 0 &&
    rest.every(({ met, pattern }) => met === undefined && placemarkersIn(pattern).length === 0)
  );
}
