// Induction starts from any state that meets the invariant, even one that no run reaches, such as "about to pay, and
// never approved". The author of a procedure cannot rule that out, since no formula can say where a process stands. So
// the states that runs do reach stand in for a stronger invariant.
import type { Expression } from '../../language/tree.js';
import { expressionsOf, isRule, subexpressions } from '../../language/walk.js';
import { Budget, orElse } from '../../machine/budget.js';
import type { Verdict } from '../../machine/verdict.js';
import { hasOpenNumbers } from '../basis.js';
import { checkRules } from '../check/check.js';
import type { OpenSpec } from '../spec.js';

const ALLOWANCE = { timeout: 60, memory: 2000 };

const isAboutThePast = (part: Expression): boolean =>
  'operator' in part && ['ever', 'since', 'times', 'elapsed', 'being'].includes(part.operator);

/** In actions and constraints alone, as in Aslan, a formula can speak of all the state, so a weak invariant is a fault. */
export function hasHiddenState({ source }: OpenSpec): boolean {
  const declarations = source?.program.declarations ?? [];
  return (
    declarations.some(
      (one) =>
        isRule(one) || one.kind === 'procedure' || one.kind === 'whenever' || (one.kind === 'relation' && one.input),
    ) || declarations.flatMap(expressionsOf).flatMap(subexpressions).some(isAboutThePast)
  );
}

const endsWith = ({ trace }: Verdict, name: string): boolean => `${trace?.at(-1)?.action}(`.startsWith(`${name}(`);

/** `searched` are the verdicts of `check`. With `isComplete`, that search tried every case of each number. */
function settled(step: Verdict, searched: readonly Verdict[], isComplete: boolean): Verdict {
  const { name } = step;
  const run = searched.find((one) => one.verdict === 'fails' && endsWith(one, name));
  if (run) return { ...run, name };
  const all = searched.find((one) => one.name === 'constraints');
  if (all?.verdict === 'holds' && isComplete)
    return { name, verdict: 'holds', basis: `proved from every state that a run reaches; ${all.basis}` };
  const why =
    all?.verdict === 'holds' ? `though no run breaks it; ${all.basis}` : 'and no run was found to break it here';
  return { ...step, verdict: 'unknown', basis: `not inductive, ${why}` };
}

/**
 * The verdicts of an induction, with each failure either shown by a real run or withdrawn. What induction cannot judge,
 * such as whether a duty is met in the end or a rule is ever put to the test, gets the verdict of the search.
 */
export function withReachableStates(spec: OpenSpec, proofs: readonly Verdict[]): Verdict[] {
  const claims = new Set(spec.machine?.claims?.map(({ name }) => name));
  const searched = orElse(
    () => new Budget(ALLOWANCE).run(() => checkRules(spec)),
    (): Verdict[] => [],
  ).filter(({ name }) => name === 'constraints' || claims.has(name));
  const isComplete = !hasOpenNumbers(spec);
  const own = proofs.map((proof) => {
    if (!claims.has(proof.name))
      return proof.verdict === 'fails' && proof.name !== 'initial' ? settled(proof, searched, isComplete) : proof;
    const found = searched.find(({ name }) => name === proof.name);
    return found && (isComplete || found.verdict !== 'holds') ? found : proof;
  });
  const isNews = ({ name, verdict }: Verdict): boolean =>
    claims.has(name) && (verdict === 'fails' || verdict === 'vacuous') && !own.some((one) => one.name === name);
  return [...own, ...searched.filter(isNews)];
}
