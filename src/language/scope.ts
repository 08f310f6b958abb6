// Which placemarkers a statement can see, and so which of its names are named objects.
import { concatenated } from '../source/collections.js';
import { memoised } from '../source/memo.js';
import { type Domain, domainOf } from './domain.js';
import {
  type Body,
  type Declaration,
  type Expression,
  type Placemarker,
  type Program,
  SOMEONE,
  type Statement,
} from './tree.js';
import { bodiesOf, expressionsOf, operandsOf } from './walk.js';

/** The type of each placemarker in sight. */
export type Scope = ReadonlyMap<string, string>;

export interface Scoped {
  readonly statement: Statement;
  /** What its own expressions can see, their own placemarkers included. */
  readonly scope: Scope;
}

/** The type of what `let` binds. It fits everywhere, since the value's own type is checked where it is written. */
export const REMEMBERED = '_';

/** A quantifier keeps its placemarkers to itself. */
export const placemarkersIn = (expression: Expression): Placemarker[] => addPlacemarkers([expression], []);

function addPlacemarkers(expressions: readonly Expression[], found: Placemarker[]): Placemarker[] {
  for (const one of expressions) {
    if (one.kind === 'placemarker') found.push(one);
    else if (one.kind !== 'every' && one.kind !== 'some') addPlacemarkers(operandsOf(one), found);
  }
  return found;
}

/** The scope with the placemarkers of these expressions added. */
export function bind(scope: Scope, expressions: readonly Expression[]): Scope {
  const bound = addPlacemarkers(expressions, []);
  return bound.length === 0 ? scope : new Map([...scope, ...bound.map(({ name, type }) => [name, type] as const)]);
}

export const parameterScope = (declaration: Declaration): Scope =>
  new Map('parameters' in declaration ? declaration.parameters.map(({ name, type }) => [name, type]) : []);

/** What a statement binds for those after it. A block keeps its placemarkers to itself. */
function after(scope: Scope, statement: Statement): Scope {
  if (statement.kind === 'let') return new Map([...scope, [statement.name, REMEMBERED]]);
  if (statement.kind === 'atomic') return statement.body.reduce(after, scope);
  return bodiesOf(statement).length > 0 && statement.kind !== 'await' ? scope : bind(scope, expressionsOf(statement));
}

function scopedStatement(statement: Statement, outer: Scope): Scoped[] {
  const own = bind(outer, expressionsOf(statement));
  switch (statement.kind) {
    case 'if':
      return [{ statement, scope: own }, ...scopedBody(statement.body, own), ...scopedBody(statement.otherwise, outer)];
    case 'case': {
      const shared = bind(outer, [statement.subject]);
      const arms = statement.arms.flatMap((arm) => scopedBody(arm.body, bind(shared, [arm.condition])));
      return [{ statement, scope: own }, ...arms, ...scopedBody(statement.otherwise, shared)];
    }
    case 'repeat': {
      const scope = bind(statement.body.reduce(after, outer), [statement.until]);
      return [{ statement, scope }, ...scopedBody(statement.body, outer)];
    }
    default:
      return [{ statement, scope: own }, ...bodiesOf(statement).flatMap((body) => scopedBody(body, own))];
  }
}

function scopedBody(body: Body, outer: Scope): Scoped[] {
  let scope = outer;
  const all: Scoped[] = [];
  for (const statement of body) {
    for (const one of scopedStatement(statement, scope)) all.push(one);
    scope = after(scope, statement);
  }
  return all;
}

/** Every statement of a declaration with its scope, in text order. */
export function scopedStatements(declaration: Declaration): Scoped[] {
  if (declaration.kind === 'whenever') return scopedStatement(declaration, new Map());
  const scope = bind(parameterScope(declaration), expressionsOf(declaration));
  return concatenated(bodiesOf(declaration).map((body) => scopedBody(body, scope)));
}

const unbound = (expressions: readonly Expression[], scope: Scope): string[] =>
  expressions.flatMap((one) => {
    if (one.kind === 'name') return scope.has(one.name) ? [] : [one.name];
    return unbound(operandsOf(one), 'binder' in one ? bind(scope, [one.binder, one.body]) : scope);
  });

function unboundIn(declaration: Declaration): string[] {
  const own = declaration.kind === 'initially' || declaration.kind === 'action' ? expressionsOf(declaration) : [];
  return [
    ...unbound(own, bind(parameterScope(declaration), own)),
    ...scopedStatements(declaration).flatMap(({ statement, scope }) => unbound(expressionsOf(statement), scope)),
  ];
}

const unboundInProgram = memoised(({ declarations }: Program) => declarations.flatMap(unboundIn));

/** A relation without arguments, or a function without any, is written as a bare name. */
function isBareRelation({ relations, derivations }: Domain, name: string): boolean {
  const relation = relations.get(name);
  if (relation) return relation.types.length <= (relation.single ? 1 : 0);
  return derivations.some(({ head }) => head.name === name && head.args.length === 0);
}

/**
 * The names that stand for one fixed thing: `someone`, declared objects, constants and values, and the objects that
 * statements name. Any other bare name in a `derive`, `constraint` or `property` is a placemarker.
 */
export function namedObjects(programs: readonly Program[], domain: Domain = domainOf(programs)): Set<string> {
  const used = programs.flatMap(unboundInProgram);
  return new Set([SOMEONE, ...domain.objects.keys(), ...used.filter((name) => !isBareRelation(domain, name))]);
}
