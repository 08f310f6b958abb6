// One spelling for everything that means the same: placemarkers go by their types, constants by their values,
// quantities are in base units, and the parts of an `and` are in order.

import { expressionsIn } from '../../compiler/usage.js';
import { participle } from '../../english/participle.js';
import { type Domain, domainOf } from '../../language/domain.js';
import { printExpression } from '../../language/print-expression.js';
import type { Declaration, Expression, Invocation, Parameter, Quantity } from '../../language/tree.js';
import { measure } from '../../language/units.js';
import { mapExpression, statementsIn, subexpressions } from '../../language/walk.js';
import { mirror } from '../../source/comparisons.js';
import type { WrittenProgram } from '../spec.js';

/** One of the two texts. */
export interface Version {
  readonly written: WrittenProgram;
  readonly domain: Domain;
  /** Those of the program and its domain files, without the verb library's. */
  readonly declarations: readonly Declaration[];
  readonly constants: Bindings;
  /** The other version's word for a verb or participle of this one. */
  readonly synonyms: ReadonlyMap<string, string>;
  /** The unit in which amounts of each dimension are tried and shown. Both versions have the same. */
  readonly units: ReadonlyMap<string, string>;
}

/** What each placemarker and parameter stands for, in canonical form. */
export type Bindings = ReadonlyMap<string, Expression>;

const NOWHERE = { start: 0, end: 0 };

export function versionOf(written: WrittenProgram, settings: ReadonlyMap<string, Expression>): Version {
  const programs = [...written.background, written.program];
  const declarations = programs.slice(1).flatMap((one) => one.declarations);
  const constants = new Map<string, Expression>();
  const version = {
    written,
    domain: domainOf(programs),
    declarations,
    constants,
    synonyms: new Map(),
    units: new Map(),
  };
  for (const one of declarations) {
    const value = one.kind === 'constant' && (settings.get(one.name) ?? one.value);
    if (value) constants.set(one.name, canonical(version, value));
  }
  return version;
}

/** For each dimension, the smallest unit that the versions write. */
export function unitsOf(versions: readonly Version[]): Map<string, string> {
  const units = expressionsIn(versions.flatMap(({ declarations }) => declarations))
    .flatMap((one) => (one.kind === 'literal' && one.unit) || [])
    .map((unit) => ({ unit, ...measure({ value: 1, unit }) }));
  return new Map(units.sort((a, b) => b.value - a.value).map(({ dimension, unit }) => [dimension, unit]));
}

const verbsIn = ({ declarations }: Version): Set<string> =>
  new Set(
    [...statementsIn({ declarations }), ...declarations].flatMap((one) =>
      one.kind === 'call' ? [one.name] : 'event' in one ? [one.event.name] : [],
    ),
  );

/**
 * A verb that only one version has stands for a verb that only the other has, if the library gives both the same
 * effects. A routine with no effects only groups words that take the same roles, like `enter` and `leave`.
 */
export function synonymsOf(version: Version, other: Version): Map<string, string> {
  const [own, theirs] = [verbsIn(version), verbsIn(other)];
  const synonyms = new Map<string, string>();
  for (const verb of [...own].filter((one) => !theirs.has(one))) {
    const routine = version.domain.verbs.get(verb);
    if (!routine?.ensures && !routine?.creates.length && !routine?.destroys.length) continue;
    const match = [...theirs].find(
      (one) => !own.has(one) && other.domain.verbs.get(one) === routine && ![...synonyms.values()].includes(one),
    );
    if (match) synonyms.set(verb, match);
  }
  return synonyms;
}

/** Names each parameter and placemarker after its type, with a number for the second of that type. */
export function bindingsIn(
  parameters: readonly Parameter[],
  expressions: readonly Expression[],
  outer: Bindings = new Map(),
): Bindings {
  const inside = expressions
    .flatMap(subexpressions)
    .flatMap((one) => ('binder' in one ? [one.binder] : one.kind === 'placemarker' ? [one] : []));
  const bindings = new Map(outer);
  const counts = new Map<string, number>();
  for (const { name, type } of [...parameters, ...inside]) {
    if (bindings.has(name)) continue;
    counts.set(type, (counts.get(type) ?? 0) + 1);
    bindings.set(name, {
      kind: 'name',
      name: `${type}${counts.get(type) === 1 ? '' : `#${counts.get(type)}`}`,
      span: NOWHERE,
    });
  }
  return bindings;
}

export function inBaseUnits(quantity: Quantity): Quantity {
  const { value, dimension } = measure(quantity);
  return { value, unit: dimension };
}

const byText = (a: Expression, b: Expression): number => (printExpression(a) < printExpression(b) ? -1 : 1);

function ordered(whole: Extract<Expression, { kind: 'binary' }>, isValue: (term: Expression) => boolean): Expression {
  const { operator, left, right } = whole;
  if (operator === 'and' || operator === 'or') {
    const partsOf = (one: Expression): Expression[] =>
      one.kind === 'binary' && one.operator === operator ? [...partsOf(one.left), ...partsOf(one.right)] : [one];
    return partsOf(whole)
      .sort(byText)
      .reduce((first, second) => ({ ...whole, left: first, right: second }));
  }
  const mirrored = mirror(operator);
  const isBackwards = isValue(left) === isValue(right) ? byText(left, right) > 0 : isValue(left);
  return mirrored && isBackwards ? { ...whole, operator: mirrored, left: right, right: left } : whole;
}

/** The listed values that a name is one of. */
export const alternativesTo = ({ objects, enumerations }: Domain, term: Expression): readonly string[] | undefined =>
  term.kind === 'name' ? enumerations.get(objects.get(term.name) ?? '') : undefined;

export function canonical(version: Version, expression: Expression, bindings: Bindings = new Map()): Expression {
  const { domain, constants, synonyms } = version;
  const isValue = (term: Expression): boolean => term.kind === 'literal' || alternativesTo(domain, term) !== undefined;
  return mapExpression(expression, (one): Expression => {
    switch (one.kind) {
      case 'name':
      case 'placemarker':
        return bindings.get(one.name) ?? constants.get(one.name) ?? one;
      case 'literal':
        return one.unit ? { ...one, ...inBaseUnits({ value: Number(one.value), unit: one.unit }) } : one;
      case 'apply': {
        const synonym = synonyms.get(domain.participles.get(one.name) ?? '');
        return synonym ? { ...one, name: participle(synonym) } : one;
      }
      case 'every':
      case 'some':
        return {
          ...one,
          binder: { ...one.binder, name: printExpression(bindings.get(one.binder.name) ?? one.binder) },
        };
      case 'group':
        return { ...one, members: one.members.toSorted(byText) };
      case 'binary':
        return ordered(one, isValue);
      default:
        return one;
    }
  });
}

export const canonicalText = (version: Version, expression: Expression, bindings?: Bindings): string =>
  printExpression(canonical(version, expression, bindings));

/** An actor who is not named is the same as one who is left open, and so is a role that is left off the end. */
export function eventText(version: Version, { name, args, extras }: Invocation, bindings: Bindings): string {
  const roles = args.map((arg) => canonicalText(version, arg, bindings).replace(/^someone$/, '_'));
  const others = extras.map(({ word, value }) => `${word} ${canonicalText(version, value, bindings)}`).sort();
  const given = roles.slice(0, roles.findLastIndex((role) => role !== '_') + 1);
  return `${version.synonyms.get(name) ?? name}(${[...given, ...others].join(', ')})`;
}
