// What the classes of numbers mean for the machine: the unit of each variable, and the samples of each input.
import { NUMBER_TYPES } from '../../language/domain.js';
import type { Machine, SortDeclaration, Term } from '../machine.js';
import { samplesAround, samplesOf } from '../samples.js';
import { TRUE } from '../terms.js';
import type { Lowering } from './context.js';
import { NumberClasses } from './numbers.js';
import type { Relation } from './relations.js';

/** Several inputs that are compared with one another must fit into one gap in any order. */
const MOST_PER_GAP = 4;

export interface Measures {
  readonly machine: Machine;
  /** Why a relation's numbers cannot be compared at all. */
  mismatch(relation: Relation): string | undefined;
  /** Why its samples may miss a case. */
  gap(relation: Relation): string | undefined;
}

export function measure({ uses, quantities }: Lowering, machine: Machine, watched: readonly Term[]): Measures {
  const isNumeric = ({ value = '' }: Relation): boolean => NUMBER_TYPES.includes(value);
  const inputs = new Map(
    uses.flatMap(({ relation }) => (relation.input && isNumeric(relation) ? [[relation.key, relation]] : [])),
  );
  if (inputs.size === 0 && quantities.isEmpty) return { machine, mismatch: () => undefined, gap: () => undefined };
  const classes = new NumberClasses(machine, watched);
  const unitsOf = (name: string): string[] => [...classes.of(name).units].filter(Boolean);
  const inputsBeside = (name: string): string[] => [...classes.of(name).members].filter((member) => inputs.has(member));

  const sorts = [...inputs.values()].map(({ key, value = '' }): SortDeclaration => {
    const { thresholds, isOrdered } = classes.of(key);
    const facts = inputsBeside(key).reduce((sum, name) => sum + (inputs.get(name)?.args.length ? MOST_PER_GAP : 1), 0);
    const perGap = isOrdered ? Math.min(MOST_PER_GAP, facts) : 1;
    const samples = samplesAround(thresholds, value === 'Int', perGap);
    return { kind: 'subset', name: samplesOf(key), binder: { name: 'value', sort: value }, predicate: TRUE, samples };
  });
  const variables = machine.variables.map((variable) => {
    const [unit, other] = variable.role === 'control' ? [] : unitsOf(variable.name);
    return unit && !other ? { ...variable, unit } : variable;
  });
  return {
    machine: { ...machine, sorts: [...machine.sorts, ...sorts], variables },
    mismatch({ key }) {
      const [unit, other] = unitsOf(key);
      if (unit && other) return `\`${key}\` is compared with both ${unit} and ${other}, which do not convert`;
      const isUnclear = unit && classes.of(key).units.has('') && quantities.isAmbiguous(unit);
      return isUnclear ? `\`${key}\` is compared with a number that has no unit, and several are in use` : undefined;
    },
    gap: ({ key }) =>
      inputs.has(key) && classes.of(key).isInexact
        ? `the input \`${key}\` takes part in arithmetic, so the values that were tried may miss a case`
        : undefined,
  };
}
