// Brzozowski's derivatives: `after(term, pair)` is what the rest of a history must be, once `pair` has happened, for
// the whole to be in `term`. Equal terms are one object, so they are the states of an automaton that is built as it is
// walked.
import type { Budget } from './budget.js';
import { keyOf, type Pair, type RunningCount, type Shape, type Term, termOf } from './term.js';

const TERM_COST = 20;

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
    this.never = this.intern('never', { kind: 'or', parts: [] });
    this.any = this.not(this.never);
    this.none = this.intern('none', { kind: 'none' });
    this.stim = this.intern('stim', { kind: 'stim' });
  }

  private intern(key: string, shape: Shape): Term {
    let term = this.known.get(key);
    if (!term) {
      this.budget.spend(TERM_COST);
      term = termOf(this.known.size, shape);
      this.known.set(key, term);
    }
    return term;
  }

  pair(kind: 'stimulus' | 'response', name: string): Term {
    return this.intern(`${kind} ${name}`, { kind, name });
  }

  not(of: Term): Term {
    return of.kind === 'not' ? of.of : this.intern(`!${of.id}`, { kind: 'not', of });
  }

  or(terms: readonly Term[]): Term {
    const all = new Set(terms.flatMap((term) => (term.kind === 'or' ? term.parts : term)));
    this.budget.spend(all.size);
    if (all.has(this.any)) return this.any;
    const parts = weakest(all).sort((a, b) => a.id - b.id);
    if (parts.length < 2) return parts[0] ?? this.never;
    return this.intern(`|${keyOf(parts)}`, { kind: 'or', parts });
  }

  and(terms: readonly Term[]): Term {
    return this.not(this.or(terms.map((term) => this.not(term))));
  }

  sequence(terms: readonly Term[]): Term {
    this.budget.spend(terms.length);
    if (terms.includes(this.never)) return this.never;
    const parts = terms.filter((term) => term !== this.none);
    if (parts.length < 2) return parts[0] ?? this.none;
    return this.intern(`:${keyOf(parts)}`, { kind: 'sequence', parts });
  }

  /** The histories in which the weighted counts of some patterns add up to at least `bound`. */
  atLeast(counts: readonly Omit<RunningCount, 'open'>[], bound: number): Term {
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

  private comparison(tallies: readonly RunningCount[], bound: number): Term {
    if (bound <= 0 && tallies.every(({ weight }) => weight > 0)) return this.any;
    const sum = tallies.map(({ weight, pattern, open }) => `${weight}*${pattern.id}/${open.id}`).join();
    return this.intern(`${sum}>=${bound}`, { kind: 'atLeast', tallies, sum, bound });
  }

  /** A match is counted as soon as it ends, which gives the most that do not overlap. */
  scan({ pattern, open }: Omit<RunningCount, 'weight'>, pair: Pair): { open: Term; counted: boolean } {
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
        // The pair may belong to any part before which all parts can be empty.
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
