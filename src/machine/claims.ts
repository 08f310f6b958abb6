// Turns a search's result into a verdict. Finding no failure is `holds` only if the claim was understood and put to the
// test.
import type { Claim, Machine, Situation } from './machine.js';
import { FALSE, not, rewriteMachine } from './terms.js';
import type { Verdict } from './verdict.js';

/** What a search for something found: a run that gets there, that none does, or neither. */
export type Search = (name: string) => Verdict;

const nameOfSituation = ({ when }: Situation, index: number): string =>
  typeof when === 'string' ? when : `situation ${index}`;

/** The machine in which nothing is wrong but to come to an occasion for one of these claims, or into a situation. */
export function probeOf(machine: Machine, claims: readonly Claim[]): { machine: Machine; names: string[] } {
  const { situations = [] } = machine;
  const names = new Set([...claims.map(({ name }) => name), ...situations.map(nameOfSituation)]);
  const probing = rewriteMachine(machine, (effect) => {
    if (effect.kind !== 'require' || effect.limit) return [effect];
    return effect.name !== undefined && names.has(effect.name) ? [{ ...effect, condition: FALSE }] : [];
  });
  const invariants = situations.flatMap((situation, i) =>
    typeof situation.when === 'string' ? [] : [{ name: nameOfSituation(situation, i), predicate: not(situation.when) }],
  );
  const owing = claims.flatMap(({ name, occasion }) => (occasion ? [{ name, predicate: not(occasion) }] : []));
  return { machine: { ...probing, invariants: [...invariants, ...owing] }, names: [...names] };
}

/** Whether the verdict on a claim hangs on there being an occasion for it. */
export const needsOccasion = (claim: Claim, { verdict }: Verdict): boolean =>
  verdict === 'holds' && claim.unused !== undefined && claim.doubts.length + claim.idle.length === 0;

const withName = (name: string, reasons: Claim['doubts']) => reasons.map((reason) => ({ name, ...reason }));

/** `occasion` is the search for one, where `needsOccasion`. */
export function qualifyVerdict(claim: Claim, found: Verdict, occasion?: Verdict): Verdict {
  const { name, doubts, gaps, idle, opaque, unused, notes } = claim;
  const instead = (verdict: Verdict['verdict'], reasons: Claim['doubts']): Verdict => ({
    name,
    verdict,
    basis: reasons[0]?.message ?? found.basis,
    reasons: withName(name, reasons),
    ...(found.formula && { formula: found.formula }),
  });
  if (doubts.length > 0) return instead('unknown', doubts);
  const isTold = found.verdict === 'fails' && !claim.isConstant;
  if (idle.length > 0 && !isTold) return instead('vacuous', idle);
  const noted = { ...found, basis: [found.basis, ...notes].join('; ') };
  if (found.verdict === 'fails') return { ...noted, reasons: [...(found.reasons ?? []), ...withName(name, opaque)] };
  if (found.verdict !== 'holds') return found;
  if (occasion?.verdict === 'holds' && unused) return instead('vacuous', [unused]);
  if (occasion?.verdict === 'unknown') return { name, verdict: 'unknown', basis: occasion.basis };
  return gaps.length > 0 ? instead('unknown', gaps) : noted;
}

/** One verdict for each kind of situation that the machine has. */
export function judgeSituations(machine: Machine, search: Search): Verdict[] {
  const { situations = [] } = machine;
  const searched = situations.map((situation, i) => ({ situation, found: search(nameOfSituation(situation, i)) }));
  return [...new Set(situations.map(({ name }) => name))].map((name) => {
    const own = searched.filter(({ situation }) => situation.name === name);
    const faults = own.filter(({ situation, found }) => found.verdict === (situation.wanted ? 'holds' : 'fails'));
    const reasonOf = ({ situation: { message, span } }: (typeof own)[number]) => ({ message, span });
    const [first] = faults;
    if (first)
      return unlessDoubted(machine, {
        ...first.found,
        name,
        verdict: 'fails',
        reasons: (first.situation.wanted ? faults : [first]).map(reasonOf),
      });
    const open = own.find(({ found }) => found.verdict === 'unknown' || found.verdict === 'vacuous')?.found;
    const basis = own.find(({ found }) => found.verdict === 'holds')?.found.basis ?? 'each was reached';
    return open ? { ...open, name } : { name, verdict: 'holds', basis };
  });
}

/** The claims that the text alone shows to be `unknown` or `vacuous`, for a command that has no verdict for each claim. */
export const undecidableClaims = ({ claims = [] }: Machine): Verdict[] =>
  claims
    .filter(({ doubts, idle }) => doubts.length + idle.length > 0)
    .map((claim) => qualifyVerdict(claim, { name: claim.name, verdict: 'holds', basis: '' }));

/** The rules that no run within a scope could break, for a command that does not raise it. */
export const rulesNeedingLargerScope = ({ claims = [] }: Machine, scope: number): Verdict[] =>
  claims
    .filter((claim) => claim.kind === 'rule' && claim.scope > scope && claim.doubts.length + claim.idle.length === 0)
    .map(({ name, scope: needed }) => ({ name, verdict: 'unknown', basis: `its count may need --scope ${needed}` }));

/** For a verdict that may rest on any of the steps. */
export function unlessDoubted<Judged extends Verdict>({ doubts = [] }: Machine, found: Judged): Judged | Verdict {
  if (!doubts[0] || found.verdict === 'unknown' || found.verdict === 'vacuous') return found;
  return {
    name: found.name,
    verdict: 'unknown',
    basis: `it rests on the steps, in which ${doubts[0].message}`,
    reasons: doubts,
  };
}

const hasSteps = ({ transitions }: Machine): boolean => transitions.some(({ statements }) => statements?.length !== 0);

/** A verdict on the machine as a whole cannot pass while a claim was left out of it, or where there is nothing to check. */
export function qualifySummary(machine: Machine, found: Verdict): Verdict {
  const { claims } = machine;
  const isOfFlow = ['deadlock-free', 'steps-reachable'].includes(found.name);
  // Words that were not understood may be just what would let a step be taken.
  if (isOfFlow && found.verdict === 'fails') return unlessDoubted(machine, found);
  if (!claims || found.verdict !== 'holds') return found;
  if (!hasSteps(machine)) return { name: found.name, verdict: 'vacuous', basis: 'there is no step to check' };
  const doubted = claims.find(({ doubts }) => doubts.length > 0);
  if (!doubted || isOfFlow) return found;
  return { ...found, verdict: 'unknown', basis: `${found.basis}; leaves out \`${doubted.name}\`` };
}
