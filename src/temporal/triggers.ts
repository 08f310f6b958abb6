// A property can hold for a poor reason: what it says must follow is never called for.
import { and, FALSE, type Formula } from './formula.js';

export interface Trigger<Atom> {
  /** The left side of an implication. */
  readonly condition: Formula<Atom>;
  /** The whole property with that implication's right side false. It holds exactly when the trigger never occurs. */
  readonly idle: Formula<Atom>;
}

/** The implications that a formula demands, from the outside in. */
export function triggersOf<Atom>(formula: Formula<Atom>): Trigger<Atom>[] {
  const inside = (part: Formula<Atom>, rebuild: (idle: Formula<Atom>) => Formula<Atom>): Trigger<Atom>[] =>
    triggersOf(part).map(({ condition, idle }) => ({ condition, idle: rebuild(idle) }));
  switch (formula.kind) {
    case 'implies':
      return [
        { condition: formula.left, idle: { ...formula, right: FALSE } },
        ...inside(formula.right, (right) => ({ ...formula, right })),
      ];
    case 'and':
      return formula.operands.flatMap((part, i) => inside(part, (idle) => and(...formula.operands.with(i, idle))));
    case 'always':
    case 'next':
      return inside(formula.operand, (operand) => ({ ...formula, operand }));
    case 'until':
    case 'unless':
      return inside(formula.left, (left) => ({ ...formula, left }));
    case 'release':
      return inside(formula.right, (right) => ({ ...formula, right }));
    default:
      return [];
  }
}
