// Whether a term could match, by propositional and linear reasoning alone. Its atoms are what lies under `not` and `or`.
import { IMPOSSIBLE } from '../box.js';
import type { Model } from '../model.js';
import type { Comparison, Term } from '../term.js';
import { contradictory, type Inequality, opposite, weightedSum } from './linear.js';

export function atomsOf(terms: readonly Term[]): Term[] {
  const all = new Set(terms);
  for (const term of all) {
    if (term.kind === 'not') all.add(term.of);
    if (term.kind === 'or') for (const part of term.parts) all.add(part);
  }
  return [...all].filter(({ kind }) => kind !== 'not' && kind !== 'or');
}

/** What is taken to be so of a history. */
export interface Assumptions {
  readonly atoms: ReadonlyMap<Term, boolean>;
  readonly inequalities: readonly Inequality[];
}

export class Logic {
  private readonly counts = new Map<Term, Inequality>();

  constructor(private readonly model: Model) {}

  inequalityOf({ tallies, bound }: Comparison): Inequality {
    return { ...weightedSum(...tallies.map(({ weight, pattern }) => [weight, this.countOf(pattern)] as const)), bound };
  }

  /** False only when no history that meets the assumptions matches. */
  allows(term: Term, { atoms, inequalities }: Assumptions = { atoms: new Map(), inequalities: [] }): boolean {
    const cases = [{ atoms, inequalities }];
    for (let assumed = cases.pop(); assumed; assumed = cases.pop()) {
      const open = this.evaluate(term, new Map(assumed.atoms));
      if (open === true) return true;
      if (open === false) continue;
      const inequality = open.kind === 'atLeast' ? this.inequalityOf(open) : undefined;
      for (const truth of [false, true]) {
        const more = [...assumed.inequalities, ...(inequality ? [truth ? inequality : opposite(inequality)] : [])];
        if (inequality && contradictory(more, this.model.budget)) continue;
        cases.push({ atoms: new Map(assumed.atoms).set(open, truth), inequalities: more });
      }
    }
    return false;
  }

  /** The term's value, or an atom that it waits for. */
  private evaluate(term: Term, known: Map<Term, boolean | Term>): boolean | Term {
    this.model.budget.spend(2);
    let value = known.get(term);
    if (value !== undefined) return value;
    if (term.kind === 'not') {
      const inner = this.evaluate(term.of, known);
      value = typeof inner === 'boolean' ? !inner : inner;
    } else if (term.kind === 'or') {
      const parts = term.parts.map((part) => this.evaluate(part, known));
      value = parts.includes(true) || (parts.find(Boolean) ?? false);
    } else value = term;
    known.set(term, value);
    return value;
  }

  /**
   * A count as a sum of variables. Each pair has one, so that `count Leave` is known to be `count response Release`
   * plus `count response Alarm`. A pattern of longer matches has a variable of its own.
   */
  private countOf(pattern: Term): Inequality {
    const { terms, alphabet } = this.model;
    let count = this.counts.get(pattern);
    if (!count) {
      const first = alphabet.filter(
        (pair) => pair.response !== IMPOSSIBLE && terms.after(pattern, pair) !== terms.never,
      );
      const single = first.every((pair) => terms.after(pattern, pair).matches);
      const variables = single ? first.map(({ id }) => id) : [alphabet.length + pattern.id];
      count = { weights: new Map(variables.map((variable) => [variable, 1])), bound: 0 };
      this.counts.set(pattern, count);
    }
    return count;
  }
}
