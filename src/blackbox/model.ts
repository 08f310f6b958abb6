// What a box means: its alphabet of pairs, and the term of each pattern.
import type { Box, Pattern, Relation, Row, Sum } from './box.js';
import { Budget } from './budget.js';
import { Terms } from './derivatives.js';
import type { Pair, Term } from './term.js';

/** A pair with the rows that give it. */
export interface Letter extends Pair {
  readonly rows: readonly Row[];
}

export function alphabetOf({ rows }: Box): Letter[] {
  const letters = new Map<string, Pair & { rows: Row[] }>();
  for (const row of rows) {
    const [stimulus, response] = [row.stimulus.name, row.response.name];
    const letter = letters.get(`${stimulus} ${response}`) ?? { id: letters.size, stimulus, response, rows: [] };
    letter.rows.push(row);
    letters.set(`${stimulus} ${response}`, letter);
  }
  return [...letters.values()];
}

export class Model {
  readonly terms: Terms;
  private readonly macros: ReadonlyMap<string, Pattern>;
  private readonly translated = new Map<Pattern, Term>();

  constructor(
    readonly box: Box,
    readonly budget = new Budget(),
    readonly alphabet: readonly Letter[] = alphabetOf(box),
  ) {
    this.terms = new Terms(budget);
    this.macros = new Map(box.macros.map(({ name, pattern }) => [name, pattern]));
  }

  termOf(pattern: Pattern): Term {
    const term = this.translated.get(pattern) ?? this.translate(pattern);
    this.translated.set(pattern, term);
    return term;
  }

  /** The histories that some of these rows match. */
  guardOf(rows: readonly Row[]): Term {
    return this.terms.or(rows.map(({ history }) => this.termOf(history)));
  }

  letterOf({ stimulus, response }: Row): Letter {
    return this.alphabet.find((one) => one.stimulus === stimulus.name && one.response === response.name) as Letter;
  }

  private translate(pattern: Pattern): Term {
    const { terms } = this;
    switch (pattern.kind) {
      case 'name': {
        const macro = this.macros.get(pattern.name);
        return macro ? this.termOf(macro) : terms.pair('stimulus', pattern.name);
      }
      case 'response':
        return terms.pair('response', pattern.name);
      case 'not':
        return terms.not(this.termOf(pattern.of));
      case 'includes':
        return terms.atLeast([{ weight: 1, pattern: this.termOf(pattern.of) }], 1);
      case 'and':
      case 'or':
      case 'sequence':
        return terms[pattern.kind](pattern.parts.map((part) => this.termOf(part)));
      case 'comparison':
        return this.comparisonTerm(pattern.leftMinusRight, pattern.relation);
      default:
        return terms[pattern.kind];
    }
  }

  private comparisonTerm({ constant, counts }: Sum, relation: Relation): Term {
    const { terms } = this;
    const weighted = counts.map(({ sign, of }) => ({ weight: sign, pattern: this.termOf(of) }));
    const atLeast = terms.atLeast(weighted, -constant);
    const above = terms.atLeast(weighted, 1 - constant);
    if (relation === '=') return terms.and([atLeast, terms.not(above)]);
    return { '<': terms.not(atLeast), '<=': terms.not(above), '>=': atLeast, '>': above }[relation];
  }
}
