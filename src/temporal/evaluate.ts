// The exact value of a formula on a lasso, in time linear in both.
import type { Formula } from './formula.js';
import { type Lasso, successor } from './lasso.js';

/** A formula's value at each position. */
export type Values<Atom> = (formula: Formula<Atom>) => readonly boolean[];

export function evaluator<State, Atom>(lasso: Lasso<State>, has: (state: State, atom: Atom) => boolean): Values<Atom> {
  const { states, loop } = lasso;
  const known = new Map<Formula<Atom>, readonly boolean[]>();
  const each = (value: (position: number) => unknown): boolean[] => states.map((_, i) => Boolean(value(i)));

  /** Solves `value(i) = step(i, value(i + 1))`. The first sweep settles the cycle's first state, and the second the rest. */
  function fixpoint(greatest: boolean, step: (position: number, later: boolean) => unknown): boolean[] {
    const values = each(() => greatest);
    let later = greatest;
    for (const first of [loop, 0])
      for (let i = states.length - 1; i >= first; i--) values[i] = later = Boolean(step(i, later));
    return values;
  }

  function compute(formula: Formula<Atom>): readonly boolean[] {
    if (formula.kind === 'atom') return states.map((state) => has(state, formula.atom));
    if ('operands' in formula) {
      const all = formula.operands.map(valuesOf);
      return each((i) => (formula.kind === 'and' ? all.every((one) => one[i]) : all.some((one) => one[i])));
    }
    const a = valuesOf('operand' in formula ? formula.operand : formula.left);
    const b = 'right' in formula ? valuesOf(formula.right) : [];
    switch (formula.kind) {
      case 'not':
        return each((i) => !a[i]);
      case 'implies':
        return each((i) => !a[i] || b[i]);
      case 'iff':
        return each((i) => a[i] === b[i]);
      case 'next':
        return each((i) => a[successor(lasso, i)]);
      case 'eventually':
        return fixpoint(false, (i, later) => a[i] || later);
      case 'always':
        return fixpoint(true, (i, later) => a[i] && later);
      case 'until':
      case 'unless':
        return fixpoint(formula.kind === 'unless', (i, later) => b[i] || (a[i] && later));
      case 'release':
        return fixpoint(true, (i, later) => b[i] && (a[i] || later));
    }
  }

  function valuesOf(formula: Formula<Atom>): readonly boolean[] {
    const values = known.get(formula) ?? compute(formula);
    known.set(formula, values);
    return values;
  }

  return valuesOf;
}

/** On a lasso whose states list the atoms that are true in them. */
export const valuesOn = <Atom>(trace: Lasso<readonly Atom[]>): Values<Atom> =>
  evaluator(trace, (state, atom: Atom) => state.includes(atom));

export const holds = <Atom>(formula: Formula<Atom>, trace: Lasso<readonly Atom[]>): boolean =>
  valuesOn(trace)(formula)[0] === true;
