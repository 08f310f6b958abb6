// What a fact or a violation depends on. Under any reading that meets all its terms, it comes out the same.

/** `"7 0 2"` says that hole 7 has its first or third hypothesis. It is a string, so that equal ones merge. */
type Term = string;

export type Basis = readonly Term[];

export const UNCONDITIONAL: Basis = [];

export const picking = (hole: number, hypotheses: readonly number[]): Basis => [[hole, ...hypotheses].join(' ')];

export function union(bases: readonly Basis[]): Basis {
  let all = UNCONDITIONAL;
  let terms: Set<Term> | undefined;
  for (const basis of bases) {
    if (basis.length === 0 || basis === all) continue;
    if (all.length === 0) all = basis;
    else {
      terms ??= new Set(all);
      for (const term of basis) terms.add(term);
    }
  }
  return terms && terms.size > all.length ? [...terms] : all;
}

/** The hypotheses that a basis allows each of its holes. */
export function allowedBy(basis: Basis): Map<number, number[]> {
  const allowed = new Map<number, number[]>();
  for (const term of basis) {
    const [hole = 0, ...hypotheses] = term.split(' ').map(Number);
    allowed.set(hole, allowed.get(hole)?.filter((one) => hypotheses.includes(one)) ?? hypotheses);
  }
  return allowed;
}

export const holesBehind = (basis: Basis): number[] => [...allowedBy(basis).keys()];
