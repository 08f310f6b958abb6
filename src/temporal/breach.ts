// Where on a lasso a formula broke: a walk down the formula and along the lasso, to the smallest part that is at fault.
import type { Values } from './evaluate.js';
import { type Formula, not } from './formula.js';
import { type Lasso, successor } from './lasso.js';

export interface Breach<Atom> {
  /** What is false, and should be true. */
  readonly formula: Formula<Atom>;
  readonly position: number;
  /** It was to hold at some time, and never does from there on. */
  readonly forever: boolean;
  /** The triggers that called for it, outermost first. */
  readonly causes: readonly { readonly formula: Formula<Atom>; readonly position: number }[];
}

/** The formula must be false at the start. */
export function breachOf<Atom>(whole: Formula<Atom>, lasso: Lasso<unknown>, valuesOf: Values<Atom>): Breach<Atom> {
  const causes: Breach<Atom>['causes'][number][] = [];
  const isTrue = (formula: Formula<Atom>, position: number): boolean => valuesOf(formula)[position] === true;

  function first(formula: Formula<Atom>, value: boolean, from: number): number | undefined {
    let position = from;
    for (const _ of lasso.states) {
      if (isTrue(formula, position) === value) return position;
      position = successor(lasso, position);
    }
    return undefined;
  }

  const here = (formula: Formula<Atom>, position: number, forever = false): Breach<Atom> => ({
    formula,
    position,
    forever,
    causes,
  });

  const firstFailure = (formula: Formula<Atom>, from: number): Breach<Atom> =>
    descend(formula, first(formula, false, from) ?? from);

  function descend(formula: Formula<Atom>, at: number): Breach<Atom> {
    switch (formula.kind) {
      case 'and': {
        const culprit = formula.operands.find((part) => !isTrue(part, at));
        return culprit ? descend(culprit, at) : here(formula, at);
      }
      case 'implies':
        causes.push({ formula: formula.left, position: at });
        return descend(formula.right, at);
      case 'next':
        return descend(formula.operand, successor(lasso, at));
      case 'always':
        return firstFailure(formula.operand, at);
      case 'eventually':
        return here(formula.operand, at, true);
      case 'until':
      case 'unless':
        return first(formula.left, false, at) === undefined
          ? here(formula.right, at, true)
          : firstFailure(formula.left, at);
      case 'release':
        return firstFailure(formula.right, at);
      case 'not':
        if (formula.operand.kind === 'eventually') return firstFailure(not(formula.operand.operand), at);
        if (formula.operand.kind === 'next') return descend(not(formula.operand.operand), successor(lasso, at));
        return here(formula, at);
      default:
        return here(formula, at);
    }
  }

  return descend(whole, 0);
}
