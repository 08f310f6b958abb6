/** The operator that says the same with the two sides swapped: `a < b` is `b > a`. */
export const MIRRORED = { '=': '=', '!=': '!=', '<': '>', '>': '<', '<=': '>=', '>=': '<=' } as const;
