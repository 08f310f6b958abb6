// What `check` examines: a system, and what the atoms of each property mean in it.

import type { Expression } from '../../language/tree.js';
import { qualifyVerdict } from '../../machine/claims.js';
import { tuples } from '../../machine/concrete/layout.js';
import { type MachineSystem, type State, systemOf } from '../../machine/evaluate.js';
import { formulaOver } from '../../machine/formula.js';
import type { Lowered, Universal } from '../../machine/lower.js';
import type { Machine, Term } from '../../machine/machine.js';
import type { Limits } from '../../machine/search/explore.js';
import type { Proposition } from '../../machine/spec.js';
import type { Verdict } from '../../machine/verdict.js';
import { blaming, FileError, InputError } from '../../source/finding.js';
import { type Instance, ModelChecker } from '../../temporal/checking/checker.js';
import { formulaOf, printProperty } from '../../temporal/expressions.js';
import { atomsOf } from '../../temporal/formula.js';
import type { OpenSpec } from '../spec.js';
import { checkClaims } from './claims.js';
import { actionsOf, FLAG, type Stated, withoutActions } from './properties.js';
import { checkTemporal, type TemporalOptions } from './temporal.js';

export interface Subject {
  /** Those that need no formula. */
  verdicts(limits: Limits & Pick<TemporalOptions, 'fairness'>): readonly Verdict[];
  /** The verdict on each of the properties. */
  readonly properties: readonly ((options: TemporalOptions) => Verdict)[];
}

const statementOf = ({ name, formula, span }: Stated) => ({
  name,
  span,
  formula: formulaOf(formula),
  show: printProperty,
});

function instancesOf(
  system: MachineSystem,
  { binders, lower }: Universal,
  actions: ReadonlySet<string>,
): Instance<State, Expression>[] {
  return [...tuples(binders.map(({ sort }) => system.range(sort)))].map((values) => {
    const bindings = new Map(binders.map(({ name }, i) => [name, values[i] ?? '']));
    const meaning = (atom: Expression): Proposition<State> => {
      if (atom.kind === 'name' && actions.has(atom.name)) return (_, action) => action?.name === atom.name;
      const evaluate = system.evaluator(lower(atom), 'Bool', bindings);
      return (state) => evaluate(state) === true;
    };
    return { label: [...bindings].map(([name, value]) => `${name} = ${value}`).join(', ') || undefined, meaning };
  });
}

/** The formulas over a machine that came from no program. */
const foreign = (machine: Machine, formulas: readonly Expression[], properties: readonly Stated[]) => ({
  machine,
  formulas: formulas.map((formula, i) =>
    blaming(FLAG, () => formulaOver(machine, atomsOf(formulaOf(formula)), properties[i]?.text ?? '')),
  ),
});

export function machineSubject(spec: OpenSpec, plain: Machine, properties: readonly Stated[], within: string): Subject {
  const actions = actionsOf(spec);
  const stated = properties.map(({ formula }) => withoutActions(formula, actions));
  const { machine, formulas } =
    (properties.length > 0 && spec.lowerWith?.(stated, spec.bounds.scope)) || foreign(plain, stated, properties);
  const system = systemOf(machine, spec.bounds);
  return {
    verdicts: (limits) => checkClaims(machine, system, { ...limits, bounds: spec.bounds, within }),
    properties: properties.map((property, i) => (options) => {
      const [statement, meaning] = [statementOf(property), formulas[i] as Lowered['formulas'][number]];
      const atoms = atomsOf(statement.formula);
      const ofStates = atoms.filter((atom) => !(atom.kind === 'name' && actions.has(atom.name)));
      const watched = ofStates.map(
        (atom): Term => ({ kind: 'count', binders: meaning.binders, body: meaning.lower(atom) }),
      );
      const instances = instancesOf(system, meaning, actions);
      const found = checkTemporal(
        system,
        { ...statement, instances, watched, namesActions: ofStates.length < atoms.length },
        options,
      );
      return meaning.claim ? qualifyVerdict({ ...meaning.claim, name: found.name }, found) : found;
    }),
  };
}

export function otherSubject(spec: OpenSpec, properties: readonly Stated[]): Subject {
  const instanceOf = ({ text = '' }: Stated): Instance<unknown, Expression> => ({
    meaning(atom) {
      if (atom.kind === 'literal') return () => atom.value === true;
      const proposition = atom.kind === 'name' && spec.proposition?.(atom.name);
      if (proposition) return proposition;
      throw new FileError(FLAG, new InputError(`${spec.file} has no such proposition`, { text, span: atom.span }));
    },
  });
  const system = spec.system();
  return {
    verdicts: () => spec.verdicts?.() ?? [],
    properties: properties.map(
      (one) => (options) =>
        new ModelChecker(system, options).check({ ...statementOf(one), instances: [instanceOf(one)] }),
    ),
  };
}
