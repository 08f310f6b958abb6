// An unconditional access that matches nothing creates symbolic objects, which are the program's input.
import { placemarkersIn } from '../../language/scope.js';
import type { Expression, Placemarker } from '../../language/tree.js';
import { conjuncts, mapExpression } from '../../language/walk.js';
import { atomsIn, rivalValues } from '../../store/constraints.js';
import { matches } from '../../store/match.js';
import { isAnonymous, isSymbolic, type Value } from '../../store/values.js';
import { type Bindings, isFunction } from '../../store/world.js';
import { type Basis, union } from '../basis.js';
import { basisOf, claimOf, instancesOf, lookUp } from './claim.js';
import { establish, write } from './effects.js';
import { exactly, invent, referentOf, type Scope, type Site } from './referent.js';
import type { Belief, Cause, SimulatedState } from './state.js';
import { perform, stepBehind } from './step.js';

/** The pattern as it reads once its placemarkers are bound. */
const asBound = (pattern: Expression): Expression =>
  mapExpression(pattern, (part) =>
    part.kind === 'placemarker' ? { kind: 'name', name: part.name, span: part.span } : part,
  );

export const bind = (scope: Scope, pattern: Expression, bindings: Bindings, basis: Basis): Scope =>
  placemarkersIn(pattern).reduce((so, { name }) => so.set(name, exactly(bindings.get(name) ?? name, basis)), scope);

/** Binds each of these to a new symbolic object. */
export const withSymbols = (site: Site, markers: readonly Pick<Placemarker, 'name' | 'type'>[]): Scope =>
  markers.reduce((scope, { name, type }) => scope.set(name, exactly(invent(site, name, site.tag, type))), site.scope);

/**
 * Binds what comes from outside. In `await received(form: Form)` it is the named object `form` if the text has one, and
 * otherwise a new symbolic one.
 */
export const withInputs = (site: Site, markers: readonly Pick<Placemarker, 'name' | 'type'>[]): Scope =>
  markers.reduce(
    (scope, { name }) => (site.domain.objects.has(name) ? scope.set(name, exactly(name)) : scope),
    withSymbols(site, markers),
  );

/** A scope for each known match of a pattern. A bare `x: Form` has none, since it speaks of forms in general. */
export function knownMatches(pattern: Expression, site: Site): { readonly scopes: Scope[]; readonly basis: Basis } {
  if (atomsIn(pattern).length === 0) return { scopes: [], basis: [] };
  const claim = claimOf(pattern, site);
  const found = lookUp(site.domain, site.state, (world) =>
    instancesOf(claim).flatMap((bindings) => matches(world, claim.pattern, bindings)),
  );
  const basis = union([found.basis, basisOf(claim)]);
  return { scopes: found.answer.map((bindings) => bind(site.scope, pattern, bindings, basis)), basis };
}

export const suppose = (pattern: Expression, site: Site, truth: boolean, cause: Cause): SimulatedState =>
  establish(site.domain, site.state, claimOf(truth ? asBound(pattern) : pattern, site), truth, cause);

/** The pattern comes true. Where it names an event, that step happens, with all its effects. */
export const makeHappen = (pattern: Expression, site: Site, cause: Cause): SimulatedState =>
  conjuncts(asBound(pattern)).reduce((state, conjunct) => {
    // One symbolic member stands for those that a quantifier speaks of.
    if (conjunct.kind === 'some' || conjunct.kind === 'every')
      return makeHappen(conjunct.body, { ...site, state, scope: withSymbols(site, [conjunct.binder]) }, cause);
    const step = stepBehind(conjunct, site);
    return suppose(conjunct, { ...site, state: step ? perform(site.domain, state, step, cause) : state }, true, cause);
  }, site.state);

/** Gives a value to each function among these arguments that has none yet. */
export const accessFunctions = (args: readonly Expression[], site: Site, cause: Cause): SimulatedState =>
  args
    .flatMap((arg) => atomsIn(arg.kind === 'hole' ? site.interpretation.meaningOf(arg).term : arg))
    .filter(({ name, args }) => isFunction(site.domain, name, args.length))
    .reduce((state, call) => {
      const related = [...call.args, call].map((term) => referentOf(term, site));
      return write(state, call.name, related, true, cause);
    }, site.state);

/** Two values of a single-valued relation are one thing, if the simulator invented either. */
export function identitiesIn({ domain }: Site, state: SimulatedState, changes: readonly Belief[]): [Value, Value][] {
  const isInvented = (value: Value): boolean => isSymbolic(value) && !isAnonymous(value);
  return changes
    .filter(({ truth }) => truth)
    .flatMap(({ fact }) =>
      lookUp(domain, state, (world) => rivalValues(world, fact)).answer.flatMap(({ value }): [Value, Value][] => {
        const own = fact.args.at(-1) ?? value;
        if (isInvented(own) && !isAnonymous(value)) return [[own, value]];
        return isInvented(value) && !isAnonymous(own) ? [[value, own]] : [];
      }),
    );
}
