// Derivations, constraints and properties, in which a name that is no object is a placemarker.
import { isKindOf } from '../../language/domain.js';
import { nameOf } from '../../language/print.js';
import { type Declaration, type Expression, type Placemarker, THING } from '../../language/tree.js';
import { mapExpression, operandsOf, subexpressions } from '../../language/walk.js';
import type { Binder, Constraint, Sort, Term } from '../machine.js';
import { and, bound, equal, forall, implies, or } from '../terms.js';
import { type Lowering, placeIn, type Reading, spanAt, within } from './context.js';
import { exists } from './facts.js';
import { type Operand, operandOf } from './operand.js';
import { bind, condition, match, matched, operand } from './patterns.js';

type Derivation = Extract<Declaration, { kind: 'derive' }>;

const derivationsOf = ({ domain }: Lowering, name: string, arity: number): Derivation[] =>
  domain.derivations.filter(({ head }) => head.name === name && head.args.length === arity);

/** The types that a formula's uses of a name want of it. */
function typesWanted(lowering: Lowering, formula: Expression, name: string, seen: readonly Derivation[]): Sort[] {
  const { relations, domain } = lowering;
  const isIt = (one: Expression): boolean => one.kind === 'name' && one.name === name;
  const valueSort = (term: Expression): Sort[] => {
    if (term.kind === 'literal') return [{ number: 'Int', string: 'String' }[typeof term.value as string] ?? 'Bool'];
    const isUse = term.kind === 'name' || term.kind === 'apply';
    const sort = isUse && relations.findFunction(term.name, term.kind === 'apply' ? term.args.length : 0)?.value;
    const listed = term.kind === 'name' && domain.objects.get(term.name);
    return sort ? [sort] : listed && !lowering.objects.isObject(listed) ? [listed] : [];
  };
  return subexpressions(formula).flatMap((one): Sort[] => {
    if (one.kind === 'placemarker') return one.name === name ? [one.type] : [];
    if (one.kind === 'binary' && one.operator === '=')
      return isIt(one.left) ? valueSort(one.right) : isIt(one.right) ? valueSort(one.left) : [];
    if (one.kind !== 'apply') return [];
    const relation = relations.find(one.name, one.args.length) ?? relations.findFunction(one.name, one.args.length);
    const derivations = derivationsOf(lowering, one.name, one.args.length).filter((other) => !seen.includes(other));
    const sorts =
      derivations.length > 0 ? headSorts(lowering, derivations, seen) : [...(relation?.args ?? []), relation?.value];
    return one.args.flatMap((arg, i) => (isIt(arg) ? (sorts[i] ?? []) : []));
  });
}

export function typeOf(lowering: Lowering, formula: Expression, name: string, seen: readonly Derivation[] = []): Sort {
  const narrower = (a: Sort, b: Sort): Sort => (a === THING || isKindOf(lowering.domain, b, a) ? b : a);
  return typesWanted(lowering, formula, name, seen).reduce(narrower, THING);
}

/** Where the rules of a derived relation disagree on an argument, it is any object. */
function headSorts(lowering: Lowering, derivations: readonly Derivation[], seen: readonly Derivation[]): Sort[] {
  const rows = derivations.map(({ head, condition }) =>
    head.args.map((arg) => {
      if (arg.kind === 'name' && isFree(lowering, arg.name))
        return typeOf(lowering, condition, arg.name, [...seen, ...derivations]);
      return arg.kind === 'placemarker'
        ? arg.type
        : operand({ ...placeIn(lowering, '', false), mode: 'read' }, arg).sort;
    }),
  );
  return (rows[0] ?? []).map((sort, i) =>
    rows.every((row) => row[i] === sort) || !lowering.objects.isObject(sort) ? sort : THING,
  );
}

export function isFree({ objects, variables, relations, domain }: Lowering, name: string): boolean {
  const isBare = relations.find(name, 0) ?? relations.findFunction(name, 0);
  const isDerived = domain.derivations.some(({ head }) => head.name === name && head.args.length === 0);
  return !objects.has(name) && variables.get(name)?.role !== 'constant' && !isBare && !isDerived;
}

/** The formula with each free name written as the placemarker that it is. */
const withPlacemarkers = (lowering: Lowering, formula: Expression): Expression =>
  mapExpression(formula, (one) =>
    one.kind === 'name' && isFree(lowering, one.name)
      ? { ...one, kind: 'placemarker', type: typeOf(lowering, formula, one.name) }
      : one,
  );

/**
 * The universal placemarkers of a formula: `m` in `count borrowed(m, b: Book) <= 5`. A quantifier's own are left out,
 * and so are those that a count counts.
 */
function universals(lowering: Lowering, formula: Expression): Placemarker[] {
  const names = (one: Expression): string[] => {
    if (one.kind === 'name' || one.kind === 'placemarker') return [one.name];
    if ('binder' in one) {
      const own = subexpressions(one).flatMap((part) => (part.kind === 'placemarker' ? [part.name] : []));
      return names(one.body).filter((name) => !own.includes(name));
    }
    if (one.kind !== 'count') return operandsOf(one).flatMap(names);
    const parts = subexpressions(one.pattern);
    const counted = parts.flatMap((part) =>
      part.kind === 'placemarker' ? [part.name] : part.kind === 'anything' ? ['_'] : [],
    );
    return counted.length === 0 ? [] : names(one.pattern).filter((name) => !counted.includes(name));
  };
  const wanted = new Set(names(formula));
  return subexpressions(withPlacemarkers(lowering, formula)).filter(
    (one): one is Placemarker => one.kind === 'placemarker' && wanted.has(one.name),
  );
}

/** A formula whose placemarkers are universal. */
export interface Universal {
  readonly binders: readonly Binder[];
  /** Lowers a part of the formula that has no temporal operator. The binders are free in the result. */
  lower(part: Expression): Term;
}

export function universal(
  lowering: Lowering,
  formula: Expression,
  owner: Declaration,
  own: boolean,
): Universal & { reading: Reading } {
  const outer: Reading = { ...placeIn(lowering, 'formula.', own, owner), mode: 'watch' };
  const { binders, bound } = bind(outer, universals(lowering, formula), formula);
  const reading = within(outer, bound);
  const types = new Map(
    subexpressions(withPlacemarkers(lowering, formula)).flatMap((one) =>
      one.kind === 'placemarker' ? [[one.name, one.type]] : [],
    ),
  );
  const marked = (one: Expression): Expression => {
    const type = one.kind === 'name' && !bound.has(one.name) && types.get(one.name);
    return type ? { ...one, kind: 'placemarker', type } : one;
  };
  return { binders, reading, lower: (part) => condition(reading, mapExpression(part, marked)) };
}

/** A constraint speaks of the objects that exist, unless it speaks of history. */
export function lowerConstraint(
  lowering: Lowering,
  declaration: Extract<Declaration, { formula: unknown }>,
): Constraint {
  const { formula } = declaration;
  const name = lowering.origin(declaration) === 'program' ? nameOf(declaration) : declaration.name;
  const { binders, reading, lower } = universal(
    lowering,
    formula,
    declaration,
    lowering.origin(declaration) === 'program',
  );
  const isHistory = subexpressions(formula).some(
    (one) => one.kind === 'apply' && lowering.relations.find(one.name, one.args.length)?.verb,
  );
  const premise = and(isHistory ? [] : binders.map((binder) => exists(reading, operandOf(binder))));
  return {
    ...(name && { name }),
    predicate: forall(binders, implies(premise, lower(formula))),
    ...spanAt(reading, declaration),
  };
}

/** Whether a state matches a `final` declaration, for some value of its placemarkers. */
export const lowerFinal = (lowering: Lowering, final: Declaration & { pattern: Expression }): Term =>
  matched(
    match({ ...placeIn(lowering, 'formula.', false, final), mode: 'watch' }, withPlacemarkers(lowering, final.pattern)),
  );

/** A placemarker that stands as a condition, like `x: Loan` in `x: Loan and overdue(x)`, tests the type of a bound name. */
function withTypeTests(formula: Expression, { scope }: Reading): Expression {
  const tested = (one: Expression): Expression => {
    if (one.kind === 'placemarker' && scope.has(one.name))
      return { kind: 'is', subject: { kind: 'name', name: one.name, span: one.span }, type: one.type, span: one.span };
    if (one.kind === 'unary' && one.operator === 'not') return { ...one, operand: tested(one.operand) };
    const isLogical = one.kind === 'binary' && ['and', 'or', 'implies'].includes(one.operator);
    return isLogical ? { ...one, left: tested(one.left), right: tested(one.right) } : one;
  };
  return tested(formula);
}

export function define(lowering: Lowering, relation: string, arity: number): { name: string; sorts: Sort[] } {
  const derivations = derivationsOf(lowering, relation, arity);
  const isOverloaded = lowering.domain.derivations.some(
    ({ head }) => head.name === relation && head.args.length !== arity,
  );
  const name = isOverloaded || lowering.domain.relations.has(relation) ? `${relation}/${arity}` : relation;
  const sorts = headSorts(lowering, derivations, []).map((sort) => lowering.objects.sort(sort));
  if (lowering.definitions.has(name)) return { name, sorts };

  const place = placeIn(lowering, `${name}.`, false);
  const parameters = sorts.map((sort, i) => {
    const arg = derivations[0]?.head.args[i];
    return { name: place.names.fresh(arg && 'name' in arg && isFree(lowering, arg.name) ? arg.name : 'x'), sort };
  });
  const rule = (derivation: Derivation): Term => {
    let reading: Reading = {
      ...place,
      site: { ...place.site, owner: derivation },
      own: lowering.origin(derivation) === 'program',
      mode: 'read',
    };
    const fits = derivation.head.args.flatMap((arg, i): Term[] => {
      const parameter = operandOf(parameters[i] as Binder) satisfies Operand;
      const binds =
        (arg.kind === 'placemarker' || (arg.kind === 'name' && isFree(lowering, arg.name))) &&
        !reading.scope.has(arg.name);
      if (!binds) return [equal(parameter.term, operand(reading, arg).term)];
      reading = within(reading, [[arg.name, parameter]]);
      return arg.kind === 'placemarker' && arg.type !== parameter.sort
        ? [{ kind: 'is', operand: parameter.term, sort: arg.type }]
        : [];
    });
    const { scope } = reading;
    const unmarked = (one: Expression): Expression =>
      one.kind === 'placemarker' && scope.has(one.name) ? { kind: 'name', name: one.name, span: one.span } : one;
    const pattern = withTypeTests(withPlacemarkers(lowering, derivation.condition), reading);
    return and([...fits, matched(match(reading, mapExpression(pattern, unmarked)))]);
  };
  // It is entered before its body is lowered, as that may use it.
  lowering.definitions.set(name, { name, parameters, sort: 'Bool', body: bound('') });
  lowering.definitions.set(name, { name, parameters, sort: 'Bool', body: or(derivations.map(rule)) });
  return { name, sorts };
}
