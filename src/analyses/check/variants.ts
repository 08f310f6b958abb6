// Some verdicts are earned only if they stand in a second version of the machine too: a larger one, or one with
// another calendar.
import type { Claim } from '../../machine/machine.js';
import type { Verdict } from '../../machine/verdict.js';

/** The greatest scope that `--scope` takes. */
const MOST_SCOPE = 200;

const sameIn = (verdicts: readonly Verdict[], { name }: Verdict): Verdict | undefined =>
  verdicts.find((one) => one.name === name);

/** "At most three" cannot be broken by two. Such a claim is judged again at the scope that it needs. */
export function withScopeRaised(
  verdicts: readonly Verdict[],
  claims: readonly Claim[],
  scope: number,
  checkAt: (scope: number) => readonly Verdict[],
): Verdict[] {
  const isUnbroken = (name: string): boolean => verdicts.some((one) => one.name === name && one.verdict === 'holds');
  const cramped = claims.filter((claim) => claim.scope > scope && isUnbroken(claim.name));
  const feasible = cramped.map((claim) => claim.scope).filter((needed) => needed <= MOST_SCOPE);
  const wider = feasible.length > 0 ? checkAt(Math.max(...feasible)) : [];
  return verdicts.map((verdict) => {
    const needed = cramped.find(({ name }) => name === verdict.name)?.scope;
    if (needed === undefined) return verdict;
    const again = needed <= MOST_SCOPE ? sameIn(wider, verdict) : undefined;
    if (again && again.verdict !== 'unknown') return again;
    const basis = `it holds within scope ${scope}, but its count needs scope ${needed}${again ? `, and there ${again.basis}` : ''}`;
    return { name: verdict.name, verdict: 'unknown', basis };
  });
}

/** Business days last longer when a weekend falls among them. */
export const onEveryCalendar = (shortest: readonly Verdict[], longest: readonly Verdict[]): Verdict[] =>
  shortest.map((verdict) => {
    const other = sameIn(longest, verdict);
    // A step or a state need only be reached on some calendar.
    if (verdict.name.endsWith('-reachable')) return verdict.verdict === 'holds' ? verdict : (other ?? verdict);
    if (other?.verdict === verdict.verdict) return verdict;
    return {
      name: verdict.name,
      verdict: 'unknown',
      basis: 'it depends on how many weekends fall among the business days',
    };
  });

/** `constraints` fails with any rule or constraint, and cannot pass while one is undecided. */
export function withSummary(verdicts: readonly Verdict[], claims: readonly Claim[]): Verdict[] {
  const own = verdicts.filter(({ name }) => claims.some((claim) => claim.name === name && claim.kind !== 'property'));
  const worst = own.find(({ verdict }) => verdict === 'fails') ?? own.find(({ verdict }) => verdict === 'unknown');
  return verdicts.map((one) => {
    if (one.name !== 'constraints' || one.verdict === 'fails' || !worst || worst.verdict === one.verdict) return one;
    return { ...worst, name: one.name };
  });
}
