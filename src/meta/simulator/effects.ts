import type { Domain } from '../../language/domain.js';
import type { Expression } from '../../language/tree.js';
import { product } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import { isEvent } from '../../store/constraints.js';
import { asRelation, valueIn } from '../../store/match.js';
import type { Fact } from '../../store/store.js';
import { type Truth, UNKNOWN, type Value } from '../../store/values.js';
import { type Basis, UNCONDITIONAL, union } from '../basis.js';
import { type BoundPattern, basisOf, instancesOf, lookUp } from './claim.js';
import { anonymous, exactly, excluding, type Referent } from './referent.js';
import { believe, type Cause, causedBy, DESTROYED, MADE, markAsDependent, type SimulatedState } from './state.js';

const dependingOn = (cause: Cause, referents: readonly Referent[]): Cause => ({
  origin: cause.origin,
  basis: union([cause.basis, ...referents.map(({ basis }) => basis)]),
});

/**
 * In `lock(it)`, where "it" is the door but could be the gate, `locked(gate)` is marked as depending on that choice.
 * Where several arguments differ from this reading, the last alone is named, since keeping it keeps the fact untouched.
 * @param own The mark for the facts that this reading touches.
 */
function markRivals(
  state: SimulatedState,
  args: readonly Referent[],
  factsOf: (things: readonly Value[]) => readonly Fact[],
  own: Basis,
): SimulatedState {
  if (own.length === 0 && args.every(({ basis }) => basis.length === 0)) return state;
  return product(args.map(({ rivals }) => rivals)).reduce((marked, tuple) => {
    const place = tuple.findLastIndex((thing, i) => !args[i]?.values.includes(thing));
    const [arg, thing] = [args[place], tuple[place]];
    const basis = arg && thing !== undefined ? excluding(arg, thing) : own;
    return factsOf(tuple).reduce((so, fact) => markAsDependent(so, fact, basis), marked);
  }, state);
}

/** Writes a relation of these things, and marks the facts that a rival reading would have written instead. */
export function write(
  state: SimulatedState,
  relation: string,
  args: readonly Referent[],
  truth: Truth,
  why: Cause,
): SimulatedState {
  const cause = dependingOn(why, args);
  const untested = state.isUntested(relation, args.length);
  const isKnown = (tuple: Value[]): boolean => state.store.get({ relation, args: tuple }) !== undefined;
  if (untested && !truth && !product(args.map(({ values }) => values)).some(isKnown)) return state;
  const marked = untested ? state : markRivals(state, args, (tuple) => [{ relation, args: tuple }], UNCONDITIONAL);
  return product(args.map(({ values }) => values)).reduce(
    (so, tuple) => believe(so, { relation, args: tuple }, truth, cause),
    marked,
  );
}

/** Changes what is known of the facts that `find` gives for these things. */
function revise(
  state: SimulatedState,
  things: readonly Referent[],
  find: (things: readonly Value[]) => readonly Fact[],
  truth: Truth,
  why: Cause,
): SimulatedState {
  const cause = dependingOn(why, things);
  const marked = markRivals(state, things, find, cause.basis);
  return product(things.map(({ values }) => values))
    .flatMap(find)
    .reduce((so, fact) => {
      const { truth: known, note } = so.store.get(fact) ?? {};
      if (known === truth || (known === undefined && truth !== undefined)) return so;
      return believe(so, fact, truth, { ...cause, basis: union([cause.basis, note?.basis ?? []]) });
    }, marked);
}

/** Makes false all that is known to fit, where an argument left `undefined` fits anything. */
export function retract(
  state: SimulatedState,
  relation: string,
  args: readonly (Referent | undefined)[],
  cause: Cause,
): SimulatedState {
  const fitting = (given: readonly Value[]): Fact[] => {
    const rest = [...given];
    const template = args.map((arg) => arg && rest.shift());
    return state.store.select(relation, template).map(({ fact }) => fact);
  };
  const given = args.filter((arg) => arg !== undefined);
  return revise(state, given, fitting, false, cause);
}

/** Makes the state of a thing unknown. Its history stays. */
export function forget(domain: Domain, state: SimulatedState, thing: Referent, cause: Cause): SimulatedState {
  const standing = (things: readonly Value[]): Fact[] =>
    things
      .flatMap((value) => state.store.about(value, (relation, arity) => !isEvent(domain, relation, arity)))
      .map(({ fact }) => fact);
  const contested = standing(thing.values).filter((fact) => state.store.get(fact)?.note.cases.length);
  const cleared = contested.reduce((so, fact) => believe(so, fact, undefined, dependingOn(cause, [thing])), state);
  return revise(cleared, [thing], standing, undefined, cause);
}

const changingInputs = memoised(({ relations }: Domain) =>
  [...relations.values()].filter(({ input }) => input === 'changing'),
);

/** While time passes the world may change its inputs, unless a step has set them. */
export const letTimePass = (domain: Domain, state: SimulatedState, cause: Cause): SimulatedState =>
  changingInputs(domain)
    .flatMap(({ name, types }) => state.store.select(name, Array(types.length).fill(undefined)))
    .filter(({ truth, note }) => (truth === undefined ? note.cases.length > 0 : note.origin?.how !== 'done'))
    .reduce((so, { fact, note }) => {
      const basis = union([cause.basis, note.basis]);
      return believe(so, fact, undefined, causedBy('missed', { ...cause, basis }));
    }, state);

export const destroy = (domain: Domain, state: SimulatedState, thing: Referent, cause: Cause): SimulatedState =>
  write(forget(domain, state, thing, cause), DESTROYED, [thing], true, cause);

/** Brings a thing into being, unless it is in use already: then the step only works on it. */
export function create(state: SimulatedState, thing: Referent, why: Cause): SimulatedState {
  const history = thing.values.flatMap((value) =>
    state.store.about(value, (relation, arity) => !state.isUntested(relation, arity)),
  );
  const gone = history.some(({ fact, truth, note }) => fact.relation === DESTROYED && (truth || note.cases.length > 0));
  const basis = union([why.basis, thing.basis, ...history.map(({ note }) => note.basis)]);
  const cause = { ...why, basis };
  const cleared = gone ? history.reduce((so, { fact }) => believe(so, fact, undefined, cause), state) : state;
  const inUse = !gone && history.some(({ note }) => note.origin !== undefined || note.cases.length > 0);
  const born = inUse ? { values: [], rivals: thing.rivals, basis } : thing;
  return write(write(cleared, DESTROYED, [born], false, cause), MADE, [born], true, cause);
}

/** Makes a claim true or false, as far as that settles single facts: a true `or` settles none. */
export function establish(
  domain: Domain,
  state: SimulatedState,
  claim: BoundPattern,
  truth: boolean,
  why: Cause,
): SimulatedState {
  const cause = { ...why, basis: union([why.basis, basisOf(claim)]) };
  const [bindings] = instancesOf(claim);

  const argument = (term: Expression): Referent | undefined => {
    const role = term.kind === 'name' ? claim.roles.get(term.name) : undefined;
    if (role) return role;
    const { answer, basis } = lookUp(domain, state, (world) => valueIn(world, term, bindings));
    if (answer === UNKNOWN) return { values: [], rivals: [], basis };
    return answer === undefined ? undefined : exactly(answer, basis);
  };

  const atom = (so: SimulatedState, name: string, terms: readonly Expression[], holds: boolean): SimulatedState => {
    const args = terms.map(argument);
    if (!holds && args.includes(undefined)) return retract(so, name, args, cause);
    const whoever = anonymous(cause.origin.statement.id);
    const filled = args.map((arg) => arg ?? whoever);
    return write(so, name, filled, holds, cause);
  };

  const settle = (so: SimulatedState, pattern: Expression, holds: boolean): SimulatedState => {
    if (pattern.kind === 'apply') return atom(so, pattern.name, pattern.args, holds);
    if (pattern.kind === 'name') return claim.roles.has(pattern.name) ? so : atom(so, pattern.name, [], holds);
    if (pattern.kind === 'unary') return pattern.operator === 'not' ? settle(so, pattern.operand, !holds) : so;
    if (pattern.kind !== 'binary') return so;
    if (pattern.operator === (holds ? 'and' : 'or'))
      return settle(settle(so, pattern.left, holds), pattern.right, holds);
    if (pattern.operator === '!=') return settle(so, { ...pattern, operator: '=' }, !holds);
    const relation = asRelation(domain, pattern);
    return relation ? atom(so, relation.name, relation.args, holds) : so;
  };

  return settle(state, claim.pattern, truth);
}
