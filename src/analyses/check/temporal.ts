// A temporal property of a machine, checked on the part of it that the property rests on.
import { orElse, withoutBudget, withShare } from '../../machine/budget.js';
import { cellsOf } from '../../machine/concrete/ground.js';
import type { MachineSystem, State } from '../../machine/evaluate.js';
import type { Term } from '../../machine/machine.js';
import { coneOf } from '../../machine/slicing/cone.js';
import { Part } from '../../machine/slicing/part.js';
import { realise } from '../../machine/slicing/realise.js';
import { ampleSets, exact } from '../../machine/slicing/systems.js';
import { type Path, traceOf, type Verdict } from '../../machine/verdict.js';
import { ModelChecker, type Options, type Property } from '../../temporal/checking/checker.js';
import { subformulas } from '../../temporal/formula.js';

export interface MachineProperty<Atom> extends Property<State, Atom> {
  /** All that its atoms read, as closed terms. */
  readonly watched: readonly Term[];
  /** Some atom is true just after an action. */
  readonly namesActions?: boolean;
}

export type TemporalOptions = Pick<Options<State>, 'states' | 'basis' | 'fairness'>;

/** A counterexample is looked for again with nothing left out, in up to this many states. */
const STATES_FOR_A_FULL_TRACE = 20_000;

export function checkTemporal<Atom>(
  whole: MachineSystem,
  property: MachineProperty<Atom>,
  options: TemporalOptions,
): Verdict {
  const { model } = whole;
  const { fairness = 'weak' } = options;
  const cells = property.watched.flatMap((term) => cellsOf(model.grounder.term(term)));

  function search(isSliced: boolean, isReduced: boolean, states = options.states) {
    const focus = { cells, moves: isSliced ? [] : [...model.moves.keys()] };
    const cone = withoutBudget(() => coneOf(model, focus));
    function check(): Verdict {
      const part = new Part(model, focus, cone);
      const system = exact(part);
      const tell = (path: Path<State>) => traceOf(whole, realise(system, path));
      return new ModelChecker(system, {
        ...options,
        states,
        tell,
        reduce: isReduced ? ampleSets(part) : undefined,
      }).check(property);
    }
    const verdict = orElse<Verdict>(check, ({ message }) => ({
      name: property.name,
      verdict: 'unknown',
      basis: message,
    }));
    return { verdict, isWhole: cone.moves.size === model.moves.length };
  }

  // A property that can count steps can tell that some were left out.
  if (property.namesActions || subformulas(property.formula).some(({ kind }) => kind === 'next'))
    return search(false, false).verdict;
  // With no fairness, any other section can keep this part waiting for ever. Strong fairness depends on the order of steps.
  const { verdict, isWhole } = search(fairness !== 'none', fairness === 'weak');
  if (verdict.verdict !== 'fails') return verdict;
  const isEndless = verdict.loop !== undefined;
  const states = Math.min(options.states ?? STATES_FOR_A_FULL_TRACE, STATES_FOR_A_FULL_TRACE);
  const again = withShare(1 / 2, () => search(!isEndless, false, states).verdict);
  if (again.verdict === 'fails') return again;
  return isWhole || !isEndless
    ? verdict
    : { ...verdict, basis: `${verdict.basis}; steps that cannot affect it are not shown` };
}
