// What `check` examines: a system, and what the atoms of each property mean in it.
import type { Expression } from '../../language/tree.js';
import { tuples } from '../../machine/concrete/layout.js';
import { type MachineSystem, type State, systemOf } from '../../machine/evaluate.js';
import { formulaOver } from '../../machine/formula.js';
import type { Lowered, Universal } from '../../machine/lower.js';
import type { Claim, Machine } from '../../machine/machine.js';
import type { Limits } from '../../machine/search/explore.js';
import type { Proposition } from '../../machine/spec.js';
import type { System } from '../../machine/system.js';
import type { Verdict } from '../../machine/verdict.js';
import { blaming, FileError, InputError } from '../../source/finding.js';
import type { Instance } from '../../temporal/checking/checker.js';
import type { Fairness } from '../../temporal/checking/cycles.js';
import { formulaOf } from '../../temporal/expressions.js';
import { atomsOf } from '../../temporal/formula.js';
import type { OpenSpec } from '../spec.js';
import { checkClaims } from './claims.js';
import { actionsOf, FLAG, type Stated, withoutActions } from './properties.js';

export interface Subject<S> {
  readonly system: System<S>;
  readonly instances: readonly (readonly Instance<S, Expression>[])[];
  /** For each property of a program. */
  readonly claims?: readonly (Claim | undefined)[];
  verdicts(limits: Limits & { readonly fairness?: Fairness }): readonly Verdict[];
}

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

function foreign(machine: Machine, formulas: readonly Expression[], properties: readonly Stated[]): Lowered {
  return blaming(FLAG, () => {
    const parts = formulas.map((formula) => atomsOf(formulaOf(formula)));
    const over = parts.map((atoms, i) => formulaOver(machine, atoms, properties[i]?.text ?? ''));
    return {
      machine,
      formulas: over,
      watched: over.flatMap(({ binders, lower }, i) =>
        (parts[i] ?? []).map((atom) => ({ kind: 'count' as const, binders, body: lower(atom) })),
      ),
    };
  });
}

export function machineSubject(
  spec: OpenSpec,
  plain: Machine,
  properties: readonly Stated[],
  within: string,
): Subject<State> {
  const actions = actionsOf(spec);
  const stated = properties.map(({ formula }) => withoutActions(formula, actions));
  const { machine, formulas, watched } =
    (properties.length > 0 && spec.lowerWith?.(stated, spec.bounds.scope)) || foreign(plain, stated, properties);
  const system = systemOf(machine, spec.bounds, { watched });
  return {
    system,
    instances: formulas.map((formula) => instancesOf(system, formula, actions)),
    claims: formulas.map(({ claim }) => claim),
    verdicts: (limits) => spec.verdicts?.() ?? checkClaims(machine, system, { ...limits, bounds: spec.bounds, within }),
  };
}

export function otherSubject(spec: OpenSpec, properties: readonly Stated[]): Subject<unknown> {
  const instanceOf = ({ text = '' }: Stated): Instance<unknown, Expression> => ({
    meaning(atom) {
      if (atom.kind === 'literal') return () => atom.value === true;
      const proposition = atom.kind === 'name' && spec.proposition?.(atom.name);
      if (proposition) return proposition;
      throw new FileError(FLAG, new InputError(`${spec.file} has no such proposition`, { text, span: atom.span }));
    },
  });
  return {
    system: spec.system(),
    instances: properties.map((one) => [instanceOf(one)]),
    verdicts: () => spec.verdicts?.() ?? [],
  };
}
