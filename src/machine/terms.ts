// Building a machine's terms, with the obvious simplifications, and walking them.
import { spend } from './budget.js';
import type { Binder, Definition, Effect, Machine, Sort, Term } from './machine.js';
import type { Value } from './system.js';

type Operator = Extract<Term, { kind: 'binary' }>['operator'];

export const literal = (value: Value, sort: Sort): Term => ({ kind: 'literal', value, sort });
export const truth = (value: boolean): Term => literal(value, 'Bool');
export const number = (value: number): Term => literal(value, Number.isInteger(value) ? 'Int' : 'Decimal');
export const TRUE = truth(true);
export const FALSE = truth(false);

export const bound = (name: string): Term => ({ kind: 'bound', name });

/** Nearly all the work of lowering passes through here, so this is where it counts against the budget. */
export function read(name: string, args: readonly Term[] = []): Term {
  spend(20);
  return { kind: 'read', name, args };
}

export const call = (name: string, args: readonly Term[] = []): Term => ({ kind: 'call', name, args });
export const binary = (operator: Operator, left: Term, right: Term): Term => ({
  kind: 'binary',
  operator,
  left,
  right,
});
export const assign = (name: string, args: readonly Term[], value: Term): Effect => ({
  kind: 'assign',
  name,
  args,
  value,
});

export const isLiteral = (term: Term, value: Value): boolean => term.kind === 'literal' && term.value === value;

export function not(operand: Term): Term {
  if (operand.kind === 'literal') return truth(!operand.value);
  return operand.kind === 'not' ? operand.operand : { kind: 'not', operand };
}

function junction(kind: 'and' | 'or', terms: readonly Term[]): Term {
  const unit = kind === 'and';
  const operands = terms.flatMap((term) => (term.kind === kind ? term.operands : isLiteral(term, unit) ? [] : [term]));
  if (operands.some((operand) => isLiteral(operand, !unit))) return truth(!unit);
  return operands.length > 1 ? { kind, operands } : (operands[0] ?? truth(unit));
}

export const and = (terms: readonly Term[]): Term => junction('and', terms);
export const or = (terms: readonly Term[]): Term => junction('or', terms);

export const equal = (left: Term, right: Term): Term =>
  left.kind === 'literal' && right.kind === 'literal' ? truth(left.value === right.value) : binary('=', left, right);

export const implies = (left: Term, right: Term): Term =>
  left.kind === 'literal' || right.kind === 'literal' ? or([not(left), right]) : binary('implies', left, right);

export const exists = (binders: readonly Binder[], body: Term): Term =>
  binders.length === 0 || isLiteral(body, false) ? body : { kind: 'exists', binders, body };

export const forall = (binders: readonly Binder[], body: Term): Term =>
  binders.length === 0 || isLiteral(body, true) ? body : { kind: 'forall', binders, body };

/** The term with `f` applied to each term directly inside it. */
export function mapOperands(term: Term, f: (operand: Term) => Term): Term {
  switch (term.kind) {
    case 'literal':
    case 'bound':
      return term;
    case 'read':
    case 'call':
      return { ...term, args: term.args.map((arg) => f(arg)) };
    case 'not':
    case 'is':
      return { ...term, operand: f(term.operand) };
    case 'and':
    case 'or':
      return { ...term, operands: term.operands.map((operand) => f(operand)) };
    case 'binary':
      return { ...term, left: f(term.left), right: f(term.right) };
    case 'if':
      return { ...term, condition: f(term.condition), body: f(term.body), otherwise: f(term.otherwise) };
    default:
      return { ...term, body: f(term.body) };
  }
}

export function operandsOf(term: Term): Term[] {
  const operands: Term[] = [];
  mapOperands(term, (operand) => {
    operands.push(operand);
    return operand;
  });
  return operands;
}

/** The term and all inside it, each before its operands. */
export const subterms = (term: Term): Term[] => [term, ...operandsOf(term).flatMap(subterms)];

/** The effects and all inside them. */
export const subeffects = (effects: readonly Effect[]): Effect[] =>
  effects.flatMap((effect) => [
    effect,
    ...subeffects('body' in effect ? effect.body : []),
    ...subeffects('otherwise' in effect ? effect.otherwise : []),
  ]);

/** Rewrites effects from the inside out: `f` gets each with its bodies already rewritten. */
export function rewriteEffects(effects: readonly Effect[], f: (effect: Effect) => readonly Effect[]): Effect[] {
  return effects.flatMap((effect) =>
    f({
      ...effect,
      ...('body' in effect && { body: rewriteEffects(effect.body, f) }),
      ...('otherwise' in effect && { otherwise: rewriteEffects(effect.otherwise, f) }),
    }),
  );
}

export const rewriteMachine = (machine: Machine, f: (effect: Effect) => readonly Effect[]): Machine => ({
  ...machine,
  initial: rewriteEffects(machine.initial, f),
  transitions: machine.transitions.map((one) => ({ ...one, effects: rewriteEffects(one.effects, f) })),
});

/** The variables that a term reads, through definitions too. */
export function variablesIn(definitions: ReadonlyMap<string, Definition>, term: Term): Set<string> {
  const names = (whole: Term): string[] =>
    subterms(whole).flatMap((one) => (one.kind === 'read' || one.kind === 'call' ? [one.name] : []));
  const reached = new Set(names(term));
  for (const name of reached) for (const further of names(definitions.get(name)?.body ?? TRUE)) reached.add(further);
  return reached;
}

export const assignsAny = (effects: readonly Effect[], variables: ReadonlySet<string>): boolean =>
  subeffects(effects).some((effect) => effect.kind === 'assign' && variables.has(effect.name));

/** The terms of an effect, but not those of its bodies. */
export function termsOf(effect: Effect): Term[] {
  if (effect.kind === 'assign') return [...effect.args, effect.value];
  if (effect.kind === 'such-that') return [effect.predicate];
  return ['where' in effect ? effect.where : effect.condition];
}

/** Every effect of a machine, at any depth. */
export const effectsIn = ({ initial, transitions }: Machine): Effect[] =>
  subeffects([...initial, ...transitions.flatMap(({ effects }) => effects)]);

/** Every whole term of a machine. */
export const termsIn = (machine: Machine): Term[] => [
  ...machine.sorts.flatMap((sort) => (sort.kind === 'subset' ? [sort.predicate] : [])),
  ...machine.definitions.map(({ body }) => body),
  ...machine.axioms,
  ...[...machine.invariants, ...machine.constraints].map(({ predicate }) => predicate),
  ...machine.transitions.flatMap(({ guard, shown = [] }) => [guard, ...shown]),
  ...effectsIn(machine).flatMap(termsOf),
  ...(machine.finished ? [machine.finished] : []),
];

/** The definitions that call one another in a circle with this one. None if it is not recursive. */
export function cycleOf(definitions: readonly Definition[], name: string): Definition[] {
  const callees = new Map(
    definitions.map((one) => [
      one.name,
      subterms(one.body).flatMap((term) => (term.kind === 'call' ? [term.name] : [])),
    ]),
  );
  const reachedFrom = (start: string): Set<string> => {
    const reached = new Set(callees.get(start));
    for (const caller of reached) for (const callee of callees.get(caller) ?? []) reached.add(callee);
    return reached;
  };
  const reached = reachedFrom(name);
  return definitions.filter((other) => reached.has(other.name) && reachedFrom(other.name).has(name));
}
