// The picks that a fact or a violation depends on. Every reading that makes the same picks gives the same fact.

/** `"7 0 2"` says that hole 7 has its first or third hypothesis. It is a string, so that equal ones merge. */
type Term = string;

/**
 * Terms, or other bases, none of them empty. A thing that a long text keeps coming back to gathers thousands of terms,
 * and few facts are ever behind a violation, so a large union only points to its parts.
 */
export type Basis = readonly (Term | Basis)[];

/** The hypotheses that a basis allows each of its holes. */
export type Allowed = ReadonlyMap<number, readonly number[]>;

export const UNCONDITIONAL: Basis = [];

/** Up to this length, a union is copied. Most are far shorter, and add nothing new. */
const SHORT = 24;

export const picking = (hole: number, hypotheses: readonly number[]): Basis => [[hole, ...hypotheses].join(' ')];

function joined(a: Basis, b: Basis): Basis {
  if (b.length === 0 || a === b) return a;
  if (a.length === 0) return b;
  const added = b.filter((member) => !a.includes(member));
  if (added.length === 0) return a;
  return a.length + added.length <= SHORT ? a.concat(added) : [a, b];
}

export const union = (bases: readonly Basis[]): Basis => bases.reduce(joined, UNCONDITIONAL);

export function allowedBy(basis: Basis): Allowed {
  const allowed = new Map<number, number[]>();
  const members = new Set(basis);
  for (const member of members) {
    if (typeof member !== 'string') for (const inner of member) members.add(inner);
    else {
      const [hole = 0, ...hypotheses] = member.split(' ').map(Number);
      allowed.set(hole, allowed.get(hole)?.filter((one) => hypotheses.includes(one)) ?? hypotheses);
    }
  }
  return allowed;
}
