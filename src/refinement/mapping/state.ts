// The refinement mapping: from what the concrete side shows to the abstract variables.
import { tuples } from '../../machine/concrete/layout.js';
import { Universe } from '../../machine/concrete/universe.js';
import type { Variable } from '../../machine/machine.js';
import type { Datum, Observation, Value } from '../../machine/system.js';
import { InputError } from '../../source/finding.js';
import { isTable, rowsOf, showDatum } from '../data.js';
import { listed, namesake } from '../names.js';
import type { Side } from '../side.js';
import { compileRule, type Reader } from './compile.js';
import type { Rule } from './parse.js';

export interface StateMapping {
  /** The abstract variables that it defines. The others may have any values that fit the run. */
  readonly compared: readonly string[];
  /** Throws an `InputError` where a rule has no value of the right type. */
  image(concrete: Observation): Observation;
}

export interface StateOptions {
  readonly rules: readonly Rule[];
  readonly hidden: readonly string[];
  /** The variables that are compared even if no rule defines them. By default, all. */
  readonly required?: readonly string[];
}

type Image = (concrete: Observation) => Datum;

const isRelation = ({ args, sort, presence }: Variable): boolean => sort === 'Bool' && args.length > 0 && !presence;
const row = (tuple: readonly Datum[]): Datum => (tuple.length === 1 ? (tuple[0] as Datum) : tuple);

const tabulate = (columns: readonly Value[][], at: (args: Value[]) => Datum, args: Value[] = []): Datum => {
  const column = columns[args.length];
  return column ? Object.fromEntries(column.map((arg) => [arg, tabulate(columns, at, [...args, arg])])) : at(args);
};

/** Code may keep a relation as a table: of truth values, or of the last argument for the others. */
function asRelation(datum: Datum, variable: Variable | undefined, universe: Universe | undefined): Datum {
  if (!variable || !isRelation(variable) || !isTable(datum)) return datum;
  const { args } = variable;
  return rowsOf(datum)
    .filter((tuple) => tuple[args.length] !== false)
    .map((tuple) => row(args.map((sort, i) => (universe?.isNumeric(sort) ? Number(tuple[i]) : (tuple[i] ?? null)))));
}

/** The rule's value for every argument, in the shape in which the abstract side shows its variable. */
function imageOf(rule: Rule, read: Reader, variable: Variable | undefined, universe: Universe | undefined): Image {
  const { name, parameters, text } = rule;
  const arity = variable?.args.length ?? 0;
  if (parameters.length > 0 && parameters.length !== arity)
    throw new InputError(`\`${name}\` takes ${arity} arguments here, not ${parameters.length}`, {
      text,
      span: rule.head,
    });
  if (!variable || !universe || parameters.length < arity)
    return (concrete) => asRelation(read(concrete, []), variable, universe);
  const type = universe.isNumeric(variable.sort) ? 'number' : variable.sort === 'Bool' ? 'boolean' : 'string';
  const typed: Reader = (concrete, args) => {
    const value = read(concrete, args);
    if (value === null || typeof value === type) return value;
    const message = `this gives ${showDatum(value)}, but \`${name}\` is of type ${variable.sort}`;
    throw new InputError(message, { text, span: rule.value.span });
  };
  const columns = variable.args.map((sort) => universe.values(sort));
  if (isRelation(variable)) return (concrete) => [...tuples(columns)].filter((args) => typed(concrete, args)).map(row);
  return (concrete) => tabulate(columns, (args) => typed(concrete, args));
}

export function mapState(abstract: Side, concrete: Side, { rules, hidden, required }: StateOptions): StateMapping {
  const universe = abstract.machine && new Universe(abstract.machine, abstract.bounds);
  const declared = new Map(abstract.machine?.variables.map((variable) => [variable.name, variable]));
  const symbols = [abstract, concrete].flatMap(({ machine, bounds }) => {
    const own = machine && new Universe(machine, bounds);
    return own ? Array.from({ length: own.size }, (_, code) => String(own.decode(code, 'String'))) : [];
  });

  const images = new Map<string, Image>();
  for (const rule of rules) {
    const name = namesake(rule.name, abstract.variables);
    const place = { text: rule.text, span: rule.head };
    const hint = `the abstract variable stands on the left, and there are ${listed(abstract.variables)}.`;
    if (!name) throw new InputError(`\`${rule.name}\` is no variable of the abstract side`, place, hint);
    if (images.has(name)) throw new InputError(`\`${name}\` is mapped twice`, place);
    const read = compileRule(rule, { variables: concrete.variables, symbols });
    images.set(name, imageOf(rule, read, declared.get(name), universe));
  }

  const missing: string[] = [];
  for (const name of (required ?? abstract.variables).filter((one) => !images.has(one) && !hidden.includes(one))) {
    const same = namesake(name, concrete.variables);
    if (same) images.set(name, (shown) => asRelation(shown[same] ?? null, declared.get(name), universe));
    else if (declared.get(name)?.role !== 'constant') missing.push(name);
  }
  if (missing.length > 0)
    throw new InputError(
      `the mapping leaves out the abstract variable${missing.length > 1 ? 's' : ''} ${listed(missing)}`,
      undefined,
      `add --map "${missing[0]} = ..." over ${listed(concrete.variables)}, or --hide ${missing[0]} not to compare it.`,
    );

  const compared = abstract.variables.filter((name) => images.has(name));
  return {
    compared,
    image: (shown) => Object.fromEntries(compared.map((name) => [name, images.get(name)?.(shown) ?? null])),
  };
}
