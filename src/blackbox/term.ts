// A set of histories as a term, and what can be read off its shape.

/** A letter of a history. */
export interface Pair {
  readonly id: number;
  readonly stimulus: string;
  readonly response: string;
}

/** A count of `pattern` that is under way. `open` is what would complete a match begun since the last one ended. */
export interface RunningCount {
  readonly weight: number;
  readonly pattern: Term;
  readonly open: Term;
}

export type Shape =
  | { readonly kind: 'none' | 'stim' }
  | { readonly kind: 'stimulus' | 'response'; readonly name: string }
  | { readonly kind: 'not'; readonly of: Term }
  | { readonly kind: 'or' | 'sequence'; readonly parts: readonly Term[] }
  /** Comparisons that differ only in their bound have the same `sum`. */
  | {
      readonly kind: 'atLeast';
      readonly tallies: readonly RunningCount[];
      readonly sum: string;
      readonly bound: number;
    };

interface Distances {
  /** No shorter history is in the set. It is zero exactly when the empty one is. */
  readonly toMatch: number;
  /** No shorter history is outside it. */
  readonly toMiss: number;
}

export type Term = Shape &
  Distances & {
    readonly id: number;
    /** Whether the empty history is in it: of a derivative, whether the history so far matches. */
    readonly matches: boolean;
    /** Whether it takes no count from another, and so has finitely many derivatives. */
    readonly regular: boolean;
    /** Those found so far, by the id of the pair. */
    readonly derivatives: Term[];
  };

export type Comparison = Term & { readonly kind: 'atLeast' };

export const keyOf = (terms: readonly Term[]): string => terms.map(({ id }) => id).join();

/** The most that one pair can move a sum, up or down. */
const mostChangePerPair = (tallies: readonly RunningCount[], sign: 1 | -1): number =>
  tallies.reduce((sum, { weight }) => sum + Math.max(0, sign * weight), 0);

function distancesOf(shape: Shape): Distances {
  switch (shape.kind) {
    case 'none':
      return { toMatch: 0, toMiss: 1 };
    case 'not':
      return { toMatch: shape.of.toMiss, toMiss: shape.of.toMatch };
    case 'or':
      return {
        toMatch: shape.parts.reduce((least, { toMatch }) => Math.min(least, toMatch), Infinity),
        toMiss: shape.parts.reduce((most, { toMiss }) => Math.max(most, toMiss), 0),
      };
    case 'sequence': {
      const toMatch = shape.parts.reduce((sum, part) => sum + part.toMatch, 0);
      return { toMatch, toMiss: toMatch === 0 ? 1 : 0 };
    }
    case 'atLeast': {
      const { tallies, bound } = shape;
      if (bound > 0) return { toMatch: Math.ceil(bound / mostChangePerPair(tallies, 1)), toMiss: 0 };
      return { toMatch: 0, toMiss: Math.ceil((1 - bound) / mostChangePerPair(tallies, -1)) };
    }
    default:
      return { toMatch: 1, toMiss: 0 };
  }
}

function isRegular(shape: Shape): boolean {
  if (shape.kind === 'atLeast') return shape.tallies.every(({ weight, pattern }) => weight > 0 && pattern.regular);
  return 'parts' in shape ? shape.parts.every(({ regular }) => regular) : shape.kind !== 'not' || shape.of.regular;
}

export function termOf(id: number, shape: Shape): Term {
  const { toMatch, toMiss } = distancesOf(shape);
  const known = { id, toMatch, toMiss, matches: toMatch === 0, regular: isRegular(shape), derivatives: [] };
  return Object.assign(known, shape);
}
