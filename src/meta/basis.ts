/** The ids of the open holes that something depends on: under any reading that agrees on these, it comes out the same. */
export type Basis = readonly number[];

export const UNCONDITIONAL: Basis = [];

export function union(bases: readonly Basis[]): Basis {
  const some = bases.filter((basis) => basis.length > 0);
  return some.length > 1 ? [...new Set(some.flat())] : (some[0] ?? UNCONDITIONAL);
}
