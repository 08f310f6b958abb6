// Sets of histories as terms, with Brzozowski's derivatives: `after(term, pair)` is what the rest of a history must
// be, once `pair` has happened, for the whole to be in `term`. Equal terms are one object, so terms are the states of
// an automaton that is built as it is walked.
import type { Budget } from './budget.js';

/** A letter of a history. */
export interface Pair {
  readonly id: number;
  readonly stimulus: string;
  readonly response: string;
}

/** A count of `pattern` that is under way. `open` is what would complete a match begun since the last one ended. */
export interface Tally {
  readonly weight: number;
  readonly pattern: Term;
  readonly open: Term;
}

type Shape =
  | { readonly kind: 'none' | 'stim' }
  | { readonly kind: 'stimulus' | 'response'; readonly name: string }
  | { readonly kind: 'not'; readonly of: Term }
  | { readonly kind: 'or' | 'sequence'; readonly parts: readonly Term[] }
  /** Comparisons that differ only in their bound have the same `sum`. */
  | { readonly kind: 'atLeast'; readonly tallies: readonly Tally[]; readonly sum: string; readonly bound: number };

export type Term = Shape & {
  readonly id: number;
  /** Whether the empty history is in it: of a derivative, whether the history so far matches. */
  readonly matches: boolean;
  /** Whether it takes no count from another, and so has finitely many derivatives. */
  readonly regular: boolean;
  readonly derivatives: Term[];
};

export type Comparison = Term & { readonly kind: 'atLeast' };

const TERM_COST = 20;

export const keyOf = (terms: readonly Term[]): string => terms.map(({ id }) => id).join();

const allRegular = (terms: readonly Term[]): boolean => terms.every(({ regular }) => regular);

/** Of comparisons that differ only in their bound, a union needs only the weakest. */
function weakest(terms: Iterable<Term>): Term[] {
  const kept = new Map<string | number, { term: Term; strength: number }>();
  for (const term of terms) {
    const [atom, sign] = term.kind === 'not' ? [term.of, -1] : [term, 1];
    const [key, strength] = atom.kind === 'atLeast' ? [`${sign} ${atom.sum}`, sign * atom.bound] : [term.id, 0];
    if (strength < (kept.get(key)?.strength ?? Infinity)) kept.set(key, { term, strength });
  }
  return [...kept.values()].map(({ term }) => term);
}

export class Terms {
  private readonly known = new Map<string, Term>();
  readonly never: Term;
  readonly any: Term;
  readonly none: Term;
  readonly stim: Term;

  constructor(private readonly budget: Budget) {
    this.never = this.intern('never', { kind: 'or', parts: [] }, false);
    this.any = this.not(this.never);
    this.none = this.intern('none', { kind: 'none' }, true);
    this.stim = this.intern('stim', { kind: 'stim' }, false);
  }

  private intern(key: string, shape: Shape, matches: boolean, regular = true): Term {
    let term = this.known.get(key);
    if (!term) {
      this.budget.spend(TERM_COST);
      term = Object.assign(shape, { id: this.known.size, matches, regular, derivatives: [] });
      this.known.set(key, term);
    }
    return term;
  }

  pair(kind: 'stimulus' | 'response', name: string): Term {
    return this.intern(`${kind} ${name}`, { kind, name }, false);
  }

  not(of: Term): Term {
    return of.kind === 'not' ? of.of : this.intern(`!${of.id}`, { kind: 'not', of }, !of.matches, of.regular);
  }

  or(terms: readonly Term[]): Term {
    const all = new Set(terms.flatMap((term) => (term.kind === 'or' ? term.parts : term)));
    this.budget.spend(all.size);
    if (all.has(this.any)) return this.any;
    const parts = weakest(all).sort((a, b) => a.id - b.id);
    if (parts.length < 2) return parts[0] ?? this.never;
    const matches = parts.some((part) => part.matches);
    return this.intern(`|${keyOf(parts)}`, { kind: 'or', parts }, matches, allRegular(parts));
  }

  and(terms: readonly Term[]): Term {
    return this.not(this.or(terms.map((term) => this.not(term))));
  }

  sequence(terms: readonly Term[]): Term {
    this.budget.spend(terms.length);
    if (terms.includes(this.never)) return this.never;
    const parts = terms.filter((term) => term !== this.none);
    if (parts.length < 2) return parts[0] ?? this.none;
    const matches = parts.every((part) => part.matches);
    return this.intern(`:${keyOf(parts)}`, { kind: 'sequence', parts }, matches, allRegular(parts));
  }

  /** The histories in which the weighted counts of some patterns add up to at least `bound`. */
  atLeast(counts: readonly Omit<Tally, 'open'>[], bound: number): Term {
    const weights = new Map<Term, number>();
    for (const { pattern, weight } of counts) weights.set(pattern, (weights.get(pattern) ?? 0) + weight);
    const tallies = [...weights]
      .map(([pattern, weight]) => ({ pattern, weight, open: this.never }))
      .filter(({ weight }) => weight !== 0)
      .sort((a, b) => a.pattern.id - b.pattern.id);
    if (!tallies[0]) return bound <= 0 ? this.any : this.never;
    if (tallies[0].weight > 0) return this.comparison(tallies, bound);
    // With the first weight always positive, `a > b` and `b >= a` are a term and its negation.
    const opposite = tallies.map((tally) => ({ ...tally, weight: -tally.weight }));
    return this.not(this.comparison(opposite, 1 - bound));
  }

  private comparison(tallies: readonly Tally[], bound: number): Term {
    const rising = tallies.every(({ weight }) => weight > 0);
    if (rising && bound <= 0) return this.any;
    const sum = tallies.map(({ weight, pattern, open }) => `${weight}*${pattern.id}/${open.id}`).join();
    const regular = rising && tallies.every(({ pattern }) => pattern.regular);
    return this.intern(`${sum}>=${bound}`, { kind: 'atLeast', tallies, sum, bound }, bound <= 0, regular);
  }

  /** A match is counted as soon as it ends, which gives the most that do not overlap. */
  scan({ pattern, open }: Omit<Tally, 'weight'>, pair: Pair): { open: Term; counted: boolean } {
    const rest = this.or([this.after(open, pair), this.after(pattern, pair)]);
    return rest.matches ? { open: this.never, counted: true } : { open: rest, counted: false };
  }

  after(term: Term, pair: Pair): Term {
    const derivative = term.derivatives[pair.id] ?? this.derive(term, pair);
    term.derivatives[pair.id] = derivative;
    return derivative;
  }

  private derive(term: Term, pair: Pair): Term {
    this.budget.spend(1);
    switch (term.kind) {
      case 'none':
        return this.never;
      case 'stim':
        return this.none;
      case 'stimulus':
      case 'response':
        return pair[term.kind] === term.name ? this.none : this.never;
      case 'not':
        return this.not(this.after(term.of, pair));
      case 'or':
        return this.or(term.parts.map((part) => this.after(part, pair)));
      case 'sequence': {
        // The pair may fall to any part that has only possibly empty ones before it.
        const { parts } = term;
        const takers = parts.slice(0, parts.findIndex(({ matches }) => !matches) + 1 || parts.length);
        return this.or(takers.map((part, i) => this.sequence([this.after(part, pair), ...parts.slice(i + 1)])));
      }
      case 'atLeast': {
        let { bound } = term;
        const tallies = term.tallies.map((tally) => {
          const { open, counted } = this.scan(tally, pair);
          if (counted) bound -= tally.weight;
          return { ...tally, open };
        });
        return this.comparison(tallies, bound);
      }
    }
  }
}
