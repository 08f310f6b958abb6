// What each primitive statement does to the state and to the scope. Nothing here decides what runs next.
import type { Primitive } from '../../language/flow-graph.js';
import { placemarkersIn } from '../../language/scope.js';
import { type Await, type Call, type Expression, THING } from '../../language/tree.js';
import { isFunction } from '../../store/world.js';
import { union } from '../basis.js';
import { accessFunctions, knownMatches, makeHappen, suppose, withInputs, withSymbols } from './access.js';
import { create, destroy, forget, letTimePass, retract } from './effects.js';
import { mentionsIn, referentOf, type Scope, type Site } from './referent.js';
import { type Cause, causedBy, type SimulatedState } from './state.js';
import { participleOf, perform, type RoutineCall, stepOf } from './step.js';

export interface StatementEffect {
  readonly state: SimulatedState;
  /** With the placemarkers that it binds. */
  readonly scope?: Scope;
  readonly step?: RoutineCall;
}

function call(statement: Call, before: Site, done: Cause): StatementEffect {
  const { domain } = before;
  const state = accessFunctions(statement.args, before, causedBy('assumed', done));
  const routine = domain.verbs.get(statement.name);
  if (!routine || domain.procedures.has(statement.name)) return { state };
  const site = { ...before, state };
  const given = statement.args.map((arg) => (arg.kind === 'anything' ? undefined : referentOf(arg, site)));
  const step = stepOf(routine, participleOf(domain, statement.name), given, statement.id);
  return { step, state: perform(domain, statement.takes ? letTimePass(domain, state, done) : state, step, done) };
}

function find(pattern: Expression, site: Site, done: Cause): StatementEffect {
  const { scopes, basis } = knownMatches(pattern, site);
  const scope = scopes[0] ?? withSymbols(site, placemarkersIn(pattern));
  const state = { ...site.state, basis: union([site.state.basis, basis]) };
  return { scope, state: suppose(pattern, { ...site, scope, state }, true, causedBy('assumed', done)) };
}

function set({ target, value, span }: Extract<Primitive, { kind: 'set' }>, site: Site, done: Cause): SimulatedState {
  const args = target.kind === 'apply' ? target.args : [];
  const cleared = retract(site.state, target.name, [...args.map((arg) => referentOf(arg, site)), undefined], done);
  const fact: Expression = { kind: 'apply', name: target.name, at: span, args: [...args, value], span };
  return suppose(fact, { ...site, state: cleared }, true, done);
}

/** A thing or a function's value is remembered as it is. Of anything else, such as a sum, nothing is known. */
function remember({ name, value }: Extract<Primitive, { kind: 'let' }>, site: Site): Scope {
  const isThing =
    value.kind === 'apply'
      ? isFunction(site.domain, value.name, value.args.length)
      : ['hole', 'literal', 'group'].includes(value.kind) ||
        (value.kind === 'name' && !site.domain.relations.has(value.name));
  return isThing ? site.scope.set(name, referentOf(value, site)) : withSymbols(site, [{ name, type: THING }]);
}

function arrive({ pattern }: Await, site: Site, done: Cause): StatementEffect {
  const scope = withInputs(site, placemarkersIn(pattern));
  const state = letTimePass(site.domain, site.state, done);
  return { scope, state: makeHappen(pattern, { ...site, scope, state }, causedBy('awaited', done)) };
}

export function effectOf(statement: Primitive | Await, site: Site, done: Cause): StatementEffect {
  const { domain, state } = site;
  switch (statement.kind) {
    case 'call':
      return call(statement, site, done);
    case 'find':
      return find(statement.pattern, site, done);
    case 'await':
      return arrive(statement, site, done);
    case 'assert':
    case 'delete':
      return { state: suppose(statement.pattern, site, statement.kind === 'assert', done) };
    case 'create': {
      const scope = withInputs(site, [statement.object]);
      return { scope, state: create(state, referentOf(statement.object, { ...site, scope }), done) };
    }
    case 'destroy':
      return { state: destroy(domain, state, referentOf(statement.object, site), done) };
    case 'set':
      return { state: set(statement, site, done) };
    case 'let':
      return { state, scope: remember(statement, site) };
    case 'wait':
      return { state: letTimePass(domain, state, done) };
    case 'unknown': {
      const things = statement.mentions.flatMap((mention) => mentionsIn(mention, site));
      return { state: things.reduce((so, thing) => forget(domain, so, thing, causedBy('missed', done)), state) };
    }
    case 'expect':
      return { state };
  }
}
