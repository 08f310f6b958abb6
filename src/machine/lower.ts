// From a program to its machine. docs/running.md says what each construct comes to mean.
import { domainOf } from '../language/domain.js';
import type { Declaration, Expression, Program } from '../language/tree.js';
import { subexpressions } from '../language/walk.js';
import { behaviourOf } from './lower/behaviour.js';
import { type Lowering, placeIn, type Source } from './lower/context.js';
import { define, lowerConstraint, type Universal, universal } from './lower/formulas.js';
import { Objects } from './lower/objects.js';
import { operand } from './lower/patterns.js';
import { Relations } from './lower/relations.js';
import { Survey, type Use } from './lower/survey.js';
import { DEFAULT_BOUNDS, type Machine, type Sort, type Term } from './machine.js';
import { equal, read } from './terms.js';

export type { Source, Universal };

export interface Lowered {
  readonly machine: Machine;
  /** One for each of the formulas that were given. */
  readonly formulas: readonly Universal[];
  /** All that those formulas read, as closed terms. */
  readonly watched: readonly Term[];
}

const isTemporal = (one: Expression): boolean =>
  'operator' in one && ['always', 'eventually', 'next', 'until', 'unless'].includes(one.operator);

/** The largest parts of a formula that speak of one state. */
function stateParts(formula: Expression): Expression[] {
  if (!subexpressions(formula).some(isTemporal)) return [formula];
  return formula.kind === 'unary'
    ? stateParts(formula.operand)
    : formula.kind === 'binary'
      ? [formula.left, formula.right].flatMap(stateParts)
      : [];
}

function pass(
  { text, program, background, facts }: Source,
  scope: number,
  given: readonly Expression[],
  surveyed: readonly Use[],
): Lowered & { uses: Use[] } {
  const programs: readonly Program[] = [...background, program, ...(facts ? [facts] : [])];
  const domain = domainOf(programs);
  const [library, own] = [new Set(background[0]?.declarations), new Set(program.declarations)];
  const objects = new Objects(domain, programs, scope);
  const lowering: Lowering = {
    text,
    domain,
    scope,
    objects,
    relations: new Relations(domain, objects, (declaration) => library.has(declaration)),
    survey: new Survey(domain, surveyed),
    uses: [],
    variables: new Map(),
    definitions: new Map(),
    landmarks: new Set(),
    repeats: [],
    define: (name, arity) => define(lowering, name, arity),
    origin: (declaration) => (own.has(declaration) ? 'program' : library.has(declaration) ? 'library' : 'domain'),
  };
  const declarations: readonly Declaration[] = programs.flatMap((one) => one.declarations);
  const constants = [
    ...new Map(declarations.filter((one) => one.kind === 'constant').map((one) => [one.name, one])).values(),
  ];
  for (const { name, type, value } of constants) {
    const sort: Sort = objects.sort(type, value ? undefined : 'ranged');
    lowering.variables.set(name, { name, args: [], sort, role: 'constant' });
  }
  const axioms = constants.flatMap(({ name, value }) =>
    value ? [equal(read(name), operand({ ...placeIn(lowering, '', false), mode: 'read' }, value).term)] : [],
  );
  const invariants = domain.constraints.map((constraint) => lowerConstraint(lowering, constraint));
  const formulas = given.map((formula) => universal(lowering, formula, false));
  const watched = formulas.flatMap(({ binders, lower }, i) =>
    stateParts(given[i] as Expression).map((part): Term => ({ kind: 'count', binders, body: lower(part) })),
  );
  const behaviour = behaviourOf(lowering, declarations);
  const machine: Machine = {
    sorts: objects.declarations(),
    variables: [...lowering.variables.values()],
    definitions: [...lowering.definitions.values()],
    axioms,
    invariants,
    constraints: [],
    ...behaviour,
    landmarks: [...lowering.landmarks],
  };
  return { machine, formulas, watched, uses: lowering.uses };
}

/**
 * The program must have passed its type check. `formulas` are the properties and predicates that will be asked of the
 * machine: an event is recorded with all its arguments only if something reads it so. Throws `LimitReached`.
 */
export function lower(
  source: Source,
  scope: number = DEFAULT_BOUNDS.scope,
  formulas: readonly Expression[] = [],
): Lowered {
  // The first pass takes nothing to be open, and only finds who reads and writes what.
  return pass(source, scope, formulas, pass(source, scope, formulas, []).uses);
}
