// `--set NAME=VALUE`: a constant's value, in place of any that the specification gives it.
import { InputError } from '../source/finding.js';
import { Universe } from './concrete/universe.js';
import type { Bounds, Machine, Term, Variable } from './machine.js';
import { withThresholds } from './samples.js';
import type { Value } from './system.js';
import { equal, literal, operandsOf, read } from './terms.js';

export const constantsOf = ({ variables }: Machine): Variable[] =>
  variables.filter(({ role, args }) => role === 'constant' && args.length === 0);

function parsed(universe: Universe, { name, sort }: Variable, written: string): Term {
  const base = universe.base(sort);
  const refuse = (wanted: string): never => {
    throw new InputError(`\`--set ${name}=${written}\`: \`${name}\` must be ${wanted}`);
  };
  if (base === 'String') return literal(written.replace(/^"(.*)"$/s, '$1'), base);
  if (base === 'Int')
    return /^[+-]?\d{1,15}$/.test(written) ? literal(Number(written), base) : refuse('a whole number');
  if (base === 'Decimal')
    return /^[+-]?\d{1,15}(\.\d+)?$/.test(written) ? literal(Number(written), base) : refuse('a number');
  const values: Value[] = universe.range(base).map((code) => universe.decode(code, base));
  const value =
    values.find((one) => String(one) === written) ??
    values.find((one) => String(one).toLowerCase() === written.toLowerCase());
  return value === undefined ? refuse(`one of ${values.join(', ')}`) : literal(value, base);
}

/** Settings for constants that the machine lacks are passed over. */
export function withSettings(machine: Machine, bounds: Bounds, settings: ReadonlyMap<string, string>): Machine {
  const set = constantsOf(machine).filter(({ name }) => settings.has(name));
  if (set.length === 0) return machine;
  const universe = new Universe(machine, bounds);
  const isReplaced = (axiom: Term): boolean =>
    axiom.kind === 'binary' &&
    axiom.operator === '=' &&
    set.some(({ name }) => axiom.left.kind === 'read' && axiom.left.name === name);
  const given = set.map((constant) =>
    equal(read(constant.name), parsed(universe, constant, settings.get(constant.name) ?? '')),
  );
  // A constant may be a threshold for the inputs.
  const numbers = given.flatMap((axiom) =>
    operandsOf(axiom).flatMap((term) =>
      term.kind === 'literal' && typeof term.value === 'number' ? [term.value] : [],
    ),
  );
  return {
    ...withThresholds(machine, numbers),
    axioms: [...given, ...machine.axioms.filter((axiom) => !isReplaced(axiom))],
  };
}
