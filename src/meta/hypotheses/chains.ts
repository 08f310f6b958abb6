// "She… she… she…": each pronoun may mean whatever the last one does, and such a chain is as long as the text.
// Cutting it short keeps what a decision rests on small.
import type { Expression } from '../../language/tree.js';
import { mapExpression, subexpressions } from '../../language/walk.js';
import type { Question } from './question.js';

const LONGEST = 3;

export class Chains {
  private readonly links = new Map<number, { readonly length: number; readonly likeliest: Expression }>();

  add({ hole, hypotheses }: Question): void {
    const inner = hypotheses.flatMap(({ term }) => subexpressions(term));
    const lengths = inner.map((part) => (part.kind === 'hole' ? (this.links.get(part.id)?.length ?? 0) : 0));
    this.links.set(hole.id, { length: 1 + Math.max(...lengths), likeliest: hypotheses[0].term });
  }

  /** The term, with each hole at the end of a long chain replaced by what it most likely means. */
  shortened(term: Expression): Expression {
    return mapExpression(term, (part) => {
      const link = part.kind === 'hole' ? this.links.get(part.id) : undefined;
      return link && link.length >= LONGEST ? { ...link.likeliest, span: part.span } : part;
    });
  }
}
