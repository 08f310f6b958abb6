// From a program to its machine. docs/running.md says what each construct comes to mean.

import { nameOf } from '../language/print.js';
import { printExpression } from '../language/print-expression.js';
import type { Declaration, Expression } from '../language/tree.js';
import { isRule, subexpressions } from '../language/walk.js';
import { behaviourOf } from './lower/behaviour.js';
import { Claims, type Found, type Stated } from './lower/claims.js';
import { type Lowering, placeIn, type Source } from './lower/context.js';
import { withFalseStartsExcused } from './lower/false-starts.js';
import { lowerConstraint, lowerFinal, type Universal, universal } from './lower/formulas.js';
import { measure } from './lower/measures.js';
import { operand } from './lower/patterns.js';
import { lowerDuty, lowerProhibition } from './lower/rules.js';
import { loweringOf, programsOf } from './lower/setup.js';
import { clashingDeadlines, listedStates } from './lower/situations.js';
import { type Claim, DEFAULT_BOUNDS, type Machine, type Sort, type Term } from './machine.js';
import { equal, forall, or, read, rewriteMachine, TRUE } from './terms.js';

export type { Source, Universal };

export interface Lowered {
  readonly machine: Machine;
  /** One for each of the formulas that were given. */
  readonly formulas: readonly (Universal & { readonly claim?: Claim })[];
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

/** Declares the constants, and gives what is known of them. */
function axiomsOf(lowering: Lowering, declarations: readonly Declaration[]): Term[] {
  const constants = [
    ...new Map(declarations.filter((one) => one.kind === 'constant').map((one) => [one.name, one])).values(),
  ];
  for (const { name, type, value } of constants) {
    const sort: Sort = lowering.objects.sort(type, value ? undefined : 'ranged');
    lowering.variables.set(name, { name, args: [], sort, role: 'constant' });
  }
  return constants.flatMap(({ name, value }) =>
    value ? [equal(read(name), operand({ ...placeIn(lowering, '', false), mode: 'read' }, value).term)] : [],
  );
}

/** A claim whose failure would mean nothing must not fail `constraints` or end a run, so it is always met. */
function without(machine: Machine, names: ReadonlySet<string | undefined>): Machine {
  if (names.size === 0) return machine;
  const kept = rewriteMachine(machine, (effect) => [
    effect.kind === 'require' && names.has(effect.name) ? { ...effect, condition: TRUE } : effect,
  ]);
  return { ...kept, invariants: machine.invariants.filter(({ name }) => !names.has(name)) };
}

/** Gives the way to put the machine together, since the first pass needs only the uses. */
function pass(source: Source, lowering: Lowering, given: readonly Expression[]): () => Lowered {
  const declarations = programsOf(source).flatMap((one) => one.declarations);
  const axioms = axiomsOf(lowering, declarations);
  const rules = [...new Map(declarations.filter(isRule).map((rule) => [nameOf(rule), rule])).values()];
  const duties = new Map(
    rules.flatMap((rule, i) => (rule.kind === 'duty' ? [[rule, lowerDuty(lowering, rule, `duty.${i}`)] as const] : [])),
  );
  const found = new Map<Stated, Found>(duties);
  for (const rule of rules)
    if (rule.kind === 'prohibition') found.set(rule, { subjects: lowerProhibition(lowering, rule) });
  const constraints = lowering.domain.constraints.map((constraint) => lowerConstraint(lowering, constraint));
  const finals = declarations.flatMap((one) => (one.kind === 'final' ? [lowerFinal(lowering, one)] : []));
  const properties = given.map(
    (formula): Stated & { formula: Expression } =>
      declarations.find(
        (one): one is Stated & { formula: Expression } =>
          one.kind === 'property' && printExpression(one.formula) === printExpression(formula),
      ) ?? { kind: 'property', formula, comments: [], span: formula.span },
  );
  const formulas = properties.map((property) => universal(lowering, property.formula, property, false));
  const atoms = formulas.map(({ binders, lower }, i) =>
    stateParts(given[i] as Expression).map((part): Term => forall(binders, lower(part))),
  );
  const behaviour = behaviourOf(
    lowering,
    declarations,
    [...duties.values()].flatMap(({ trigger }) => trigger ?? []),
    constraints,
  );

  return () => {
    const initial = [
      ...behaviour.initial,
      ...[...duties.values()].flatMap((duty) => duty.initial),
      ...lowering.past.initial,
    ];
    const situations = [
      ...behaviour.conflicts,
      ...clashingDeadlines(lowering, declarations),
      ...listedStates(lowering, declarations),
    ];
    const measures = measure(
      lowering,
      {
        sorts: lowering.objects.declarations(),
        variables: [...lowering.variables.values()],
        definitions: [...lowering.definitions.values()],
        axioms,
        invariants: [
          ...behaviour.invariants,
          ...[...duties.values()].flatMap((duty) => duty.invariants(behaviour.isOver)),
        ],
        constraints: [],
        initial,
        transitions: behaviour.transitions,
        finished: or([behaviour.isOver, behaviour.isExcused, ...finals]),
        landmarks: [...lowering.landmarks],
        situations,
        needsCalendar: lowering.clock.needsCalendar,
      },
      atoms.flat(),
    );
    const judge = new Claims(lowering, declarations, measures, behaviour.hasCases);
    const stated = [
      ...rules,
      ...lowering.domain.constraints.filter((one) => one.name || lowering.origin(one) === 'program'),
    ];
    const claims = stated.map((one) => judge.of(one, found.get(one)));
    const isEmpty = ({ kind, doubts, idle, isConstant }: Claim): boolean =>
      doubts.length > 0 || (idle.length > 0 && (kind === 'rule' || isConstant));
    const machine = without(
      { ...measures.machine, claims, doubts: judge.doubts },
      new Set(claims.filter(isEmpty).map(({ name }) => name)),
    );
    return {
      machine: withFalseStartsExcused(machine),
      formulas: formulas.map((formula, i) => ({
        ...formula,
        claim: judge.of(properties[i] as Stated, undefined, atoms[i]),
      })),
    };
  };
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
  const first = loweringOf(source, scope, formulas, []);
  pass(source, first, formulas);
  return pass(source, loweringOf(source, scope, formulas, first.uses), formulas)();
}
