const MIRRORED = { '=': '=', '!=': '!=', '<': '>', '>': '<', '<=': '>=', '>=': '<=' } as const;

type Comparison = keyof typeof MIRRORED;

/** The operator that says the same with its sides swapped: `a < b` is `b > a`. Undefined if it is no comparison. */
export function mirror(operator: Comparison): Comparison;
export function mirror(operator: string): Comparison | undefined;
export function mirror(operator: string): Comparison | undefined {
  return MIRRORED[operator as Comparison];
}
