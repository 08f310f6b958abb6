// What the program says around a reference: the type that its place requires, and the things in context.
import type { Domain } from '../../language/domain.js';
import { scopedStatements } from '../../language/scope.js';
import { type Declaration, type Expression, type Hole, type Statement, THING } from '../../language/tree.js';
import { bodiesOf, expressionsOf, operandsOf, subexpressions } from '../../language/walk.js';

/** The paper's order within a category: bound by a test or a loop, a parameter, anything else. */
export const BINDING_ORDER = { scope: 0, parameter: 1, other: 2 } as const;

export interface Contextual {
  readonly name: string;
  readonly type: string;
  readonly standing: number;
}

export interface HoleContext {
  /** The type that the verb or relation wants here. */
  readonly required: string;
  readonly isActor: boolean;
  /** The latest first. */
  readonly context: readonly Contextual[];
}

export const NO_SETTING: HoleContext = { required: THING, isActor: false, context: [] };

/** Things named longer ago than this many others have left the context. */
const MOST_IN_CONTEXT = 20;

/** The name that a term most likely stands for. */
export function likeliestName(term: Expression): string | undefined {
  if (term.kind !== 'hole') return term.kind === 'name' || term.kind === 'placemarker' ? term.name : undefined;
  const [first] = term.candidates;
  return first ? likeliestName(first.term) : term.fallback;
}

export function typeOfTerm(term: Expression, { context }: Pick<HoleContext, 'context'>, domain: Domain): string {
  if (term.kind === 'apply') return domain.relations.get(term.name)?.types.at(-1) ?? THING;
  if (term.kind === 'placemarker') return term.type;
  const name = likeliestName(term) ?? '';
  return context.find((one) => one.name === name)?.type ?? domain.objects.get(name) ?? THING;
}

const markersOf = (node: Statement | Declaration): string[] =>
  expressionsOf(node)
    .flatMap(subexpressions)
    .flatMap((part) => (part.kind === 'placemarker' ? part.name : []));

/** The context of each statement of a declaration. */
export function contextsIn(declaration: Declaration, domain: Domain): Map<Statement, Contextual[]> {
  const standings = new Map<string, number>();
  if ('parameters' in declaration)
    for (const { name } of declaration.parameters) standings.set(name, BINDING_ORDER.parameter);
  let named: string[] = [];
  return new Map(
    scopedStatements(declaration).map(({ statement, scope }) => {
      const context = [...new Set([...named, ...scope.keys()])].flatMap((name) => {
        const type = scope.get(name) ?? domain.objects.get(name);
        const standing = (scope.has(name) ? standings.get(name) : undefined) ?? BINDING_ORDER.other;
        return type === undefined ? [] : [{ name, type, standing }];
      });
      const governs = statement.kind === 'whenever' ? BINDING_ORDER.parameter : BINDING_ORDER.scope;
      for (const name of markersOf(statement))
        standings.set(name, bodiesOf(statement).length > 0 ? governs : BINDING_ORDER.other);
      const own = expressionsOf(statement)
        .flatMap(subexpressions)
        .flatMap((part) => likeliestName(part) ?? []);
      named = [...new Set([...own.reverse(), ...named])].slice(0, MOST_IN_CONTEXT);
      return [statement, context];
    }),
  );
}

export const parameterTypes = (name: string, domain: Domain): string[] =>
  (domain.procedures.get(name) ?? domain.verbs.get(name))?.parameters.map(({ type }) => type) ?? [];

type Placed = readonly [Hole, HoleContext];

function holesUnder(expression: Expression, setting: HoleContext, domain: Domain): Placed[] {
  if (expression.kind === 'hole') return [[expression, setting]];
  const types = expression.kind === 'apply' ? domain.relations.get(expression.name)?.types : undefined;
  return operandsOf(expression).flatMap((operand, i) =>
    holesUnder(operand, expression.kind === 'group' ? setting : { ...setting, required: types?.[i] ?? THING }, domain),
  );
}

/** The holes of a declaration in text order, each in its setting. */
export const holesIn = (declaration: Declaration, domain: Domain): Placed[] =>
  [...contextsIn(declaration, domain)].flatMap(([statement, context]) => {
    const types = statement.kind === 'call' ? parameterTypes(statement.name, domain) : [];
    const arity = statement.kind === 'call' ? statement.args.length : 0;
    const hasActor = statement.kind === 'call' && !domain.procedures.has(statement.name);
    return expressionsOf(statement).flatMap((expression, i) => {
      const required = (i < arity ? types[i] : undefined) ?? THING;
      return holesUnder(expression, { required, isActor: hasActor && i === 0, context }, domain);
    });
  });
