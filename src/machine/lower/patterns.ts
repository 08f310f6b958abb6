// Terms and patterns. A pattern becomes a condition, with a binder for each placemarker that it matches.
import { NUMBER_TYPES } from '../../language/domain.js';
import { printExpression } from '../../language/print-expression.js';
import { type Application, type Expression, type Name, type Placemarker, THING } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { InputError } from '../../source/finding.js';
import { tuples } from '../concrete/layout.js';
import type { Binder, Sort, Term } from '../machine.js';
import {
  and,
  binary,
  equal,
  FALSE,
  forall,
  implies,
  literal,
  not,
  number,
  or,
  read,
  exists as some,
  TRUE,
  truth,
} from '../terms.js';
import { type Place, type Reading, spanAt, within } from './context.js';
import { definedness, exists, lookAt, note } from './facts.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import { definiens, exposed, nameWildcards } from './placemarkers.js';
import { opaqueRelation } from './relations.js';
import type { Fact } from './survey.js';

export interface Match {
  readonly binders: readonly Binder[];
  readonly condition: Term;
  /** What each placemarker stands for where the condition holds. */
  readonly bound: ReadonlyMap<string, Operand>;
}

export const argumentsOf = (use: Name | Application): readonly Expression[] => (use.kind === 'apply' ? use.args : []);

const isNumeric = (sort: Sort): boolean => NUMBER_TYPES.includes(sort);

/** Binds those of the placemarkers that are not in scope yet. */
export function bind(
  reading: Reading,
  placemarkers: readonly Placemarker[],
  pattern: Expression,
): Omit<Match, 'condition'> {
  const { lowering, scope, names } = reading;
  const fresh = [
    ...new Map(placemarkers.filter(({ name }) => !scope.has(name)).map((one) => [one.name, one])).values(),
  ];
  const definitions = new Map(
    fresh.map(({ name, type }) => [name, isNumeric(type) ? definiens(reading, pattern, name) : undefined]),
  );
  const binders: Binder[] = [];
  const bound = new Map<string, Operand>();
  for (const { name, type } of fresh.filter(({ name }) => !definitions.get(name))) {
    const binder = {
      name: names.fresh(name),
      sort: lowering.objects.sort(type, type === THING ? undefined : 'ranged'),
    };
    binders.push(binder);
    bound.set(name, operandOf(binder));
  }
  for (const [name, term] of definitions) if (term) bound.set(name, operand(within(reading, bound), term));
  return { binders, bound };
}

/** A placemarker that is in scope keeps its meaning. */
export function matchWithin(reading: Reading, written: Expression, counting = false): Match {
  const pattern = nameWildcards(reading, written, counting);
  const { binders, bound } = bind(reading, exposed(pattern), pattern);
  return { binders, bound, condition: condition(within(reading, bound), pattern) };
}

/** The placemarkers of a statement's pattern are new, even where an outer one has the same name. */
export function match(reading: Reading, pattern: Expression): Match {
  const own = new Set(subexpressions(pattern).flatMap((one) => (one.kind === 'placemarker' ? [one.name] : [])));
  return matchWithin({ ...reading, scope: new Map([...reading.scope].filter(([name]) => !own.has(name))) }, pattern);
}

export const matched = ({ binders, condition }: Match): Term => some(binders, condition);

function lookUp(reading: Reading, fact: Fact, atom: Expression): Operand {
  const use = note(reading, fact, reading.mode, { atom });
  const stand = reading.intercept?.(use);
  const value = lookAt(reading.lowering, fact);
  return stand ? { ...value, term: stand } : value;
}

/** Each way to take one member from every group among some terms. */
export const spread = (reading: Reading, terms: readonly Expression[]): (readonly Operand[])[] => [
  ...tuples(terms.map((term) => operands(reading, term))),
];

function applied(reading: Reading, use: Name | Application): readonly Operand[] {
  const { relations, domain, objects, variables } = reading.lowering;
  const args = argumentsOf(use);
  const relation = relations.findFunction(use.name, args.length);
  if (relation?.value) return spread(reading, args).map((tuple) => lookUp(reading, { relation, args: tuple }, use));
  const constant = variables.get(use.name);
  if (constant?.role === 'constant') return [{ term: read(use.name), sort: constant.sort }];
  const isCondition =
    use.kind === 'apply' || domain.relations.get(use.name)?.types.length === 0 || isDerived(reading, use);
  return [isCondition ? { term: condition(reading, use), sort: 'Bool' } : objects.named(use.name)];
}

/** A term's value, or the members of a group. */
export function operands(reading: Reading, term: Expression): readonly Operand[] {
  switch (term.kind) {
    case 'name':
    case 'placemarker':
      return reading.scope.get(term.name) ?? applied(reading, { ...term, kind: 'name' });
    case 'apply':
      return applied(reading, term);
    case 'hole':
      return [reading.lowering.objects.named(term.fallback)];
    case 'anything':
      return [];
    case 'group':
      return term.members.flatMap((member) => operands(reading, member));
    case 'literal': {
      const { value, unit } = term;
      if (unit && typeof value === 'number') return [reading.lowering.quantities.operandOf({ value, unit })];
      const made =
        typeof value === 'number' ? number(value) : literal(value, typeof value === 'string' ? 'String' : 'Bool');
      return [{ term: made, sort: (made as { sort: Sort }).sort }];
    }
    case 'count': {
      const { binders, condition: body } = matchWithin(reading, term.pattern, true);
      return [{ term: { kind: 'count', binders, body }, sort: 'Int' }];
    }
    default:
      return [
        arithmetic(reading, term) ??
          reading.lowering.past.recall(reading, term) ?? { term: condition(reading, term), sort: 'Bool' },
      ];
  }
}

export function operand(reading: Reading, term: Expression): Operand {
  const [only, ...others] = operands(reading, term);
  if (only && others.length === 0) return only;
  throw new InputError(
    `\`${printExpression(term)}\` stands where one value is needed`,
    reading.own ? { text: reading.lowering.text, span: term.span } : undefined,
  );
}

function arithmetic(reading: Reading, term: Expression): Operand | undefined {
  if (term.kind === 'unary' && term.operator === '-')
    return arithmetic(reading, {
      kind: 'binary',
      operator: '-',
      left: { ...term, kind: 'literal', value: 0 },
      right: term.operand,
      span: term.span,
    });
  if (term.kind !== 'binary') return undefined;
  const { operator } = term;
  if (operator !== '+' && operator !== '-' && operator !== '*' && operator !== '/') return undefined;
  const side = (one: Expression): Operand =>
    operator === '*' && one.kind === 'literal' && one.unit === 'percent'
      ? { term: number(Number(one.value) / 100), sort: 'Decimal' }
      : operand(reading, one);
  const [left, right] = [side(term.left), side(term.right)];
  const sort = operator === '/' || left.sort === 'Decimal' || right.sort === 'Decimal' ? 'Decimal' : 'Int';
  return { term: binary(operator, left.term, right.term), sort, defined: definedness([left, right]) };
}

const isDerived = ({ lowering }: Place, use: Name | Application): boolean =>
  lowering.domain.derivations.some(
    ({ head }) => head.name === use.name && head.args.length === argumentsOf(use).length,
  );

function atom(reading: Reading, use: Name | Application): Term {
  const { lowering } = reading;
  const written = argumentsOf(use);
  const relation =
    reading.scope.has(use.name) && use.kind === 'name' ? undefined : lowering.relations.find(use.name, written.length);
  const definition =
    !relation?.declared && isDerived(reading, use) ? lowering.define(use.name, written.length) : undefined;
  const sorts = definition?.sorts ?? relation?.args;
  if (!sorts) {
    const hasValue = use.kind === 'name' || lowering.relations.findFunction(use.name, written.length);
    return hasValue ? and(operands(reading, use).flatMap(({ term, defined = TRUE }) => [defined, term])) : FALSE;
  }
  const binders: Binder[] = [];
  const columns = sorts.map((sort, i) => {
    const arg = written[i] as Expression;
    if (arg.kind !== 'anything') return operands(reading, arg);
    binders.push({
      name: reading.names.fresh('any'),
      sort: lowering.objects.sort(sort, sort === THING ? undefined : 'ranged'),
    });
    return [operandOf(binders.at(-1) as Binder)];
  });
  const holds = (args: readonly Operand[]): Term => {
    if (definition || !relation)
      return and([definedness(args), { kind: 'call', name: definition?.name ?? '', args: termsOf(args) }]);
    if (reading.isRule && relation.verb) {
      const alike = lowering.relations.alike(use.name, args.length);
      return and([definedness(args), or(alike.map((one) => lookUp(reading, { relation: one, args }, use).term))]);
    }
    const { term, defined = TRUE } = lookUp(reading, { relation, args }, use);
    const value = relation.value && (written.at(-1) as Expression);
    if (!value) return and([defined, term]);
    if (value.kind === 'anything') note(reading, { relation, args }, 'probe');
    return and([defined, ...operands(reading, value).flatMap((one) => [one.defined ?? TRUE, equal(term, one.term)])]);
  };
  return some(binders, and([...tuples(columns)].map(holds)));
}

/** An open number is tried on both sides of a threshold. */
function markThreshold({ lowering }: Place, sides: readonly Operand[]): void {
  const isOpen = ({ term }: Operand): boolean =>
    term.kind === 'bound' ? term.name.includes('.') : term.kind === 'read' && lowering.survey.isEverOpen(term.name);
  if (!sides.some(isOpen)) return;
  for (const { term } of sides)
    if (term.kind === 'literal' && typeof term.value === 'number' && term.value > 0)
      lowering.landmarks.add(term.value - 1).add(term.value + 1);
    else if (term.kind === 'literal' && term.value === 0) lowering.landmarks.add(1);
}

function connective(reading: Reading, pattern: Extract<Expression, { kind: 'binary' }>): Term {
  const { operator, left, right } = pattern;
  const both = (): [Term, Term] => [condition(reading, left), condition(reading, right)];
  switch (operator) {
    case 'and':
      return and(both());
    case 'or':
      return or(both());
    case 'iff':
      return equal(...both());
    case 'implies': {
      const { binders, bound, condition: premise } = matchWithin(reading, left);
      return forall(binders, implies(premise, matched(matchWithin(within(reading, bound), right))));
    }
    case '!=':
    case '=':
    case '<':
    case '<=':
    case '>':
    case '>=': {
      const compare = (sides: readonly Operand[]): Term => {
        const [a, b] = termsOf(sides) as [Term, Term];
        if (operator !== '=' && operator !== '!=') markThreshold(reading, sides);
        const compared = binary(operator, a, b);
        return operator === '!=' ? or([not(definedness(sides)), compared]) : and([definedness(sides), compared]);
      };
      return and(spread(reading, [left, right]).map(compare));
    }
    default:
      throw new Error(`\`${operator}\` does not make a condition`);
  }
}

function quantified(reading: Reading, { kind, binder, body }: Extract<Expression, { binder: unknown }>): Term {
  const own = { name: reading.names.fresh(binder.name), sort: reading.lowering.objects.sort(binder.type, 'ranged') };
  const present = exists(reading, operandOf(own));
  const holds = matched(matchWithin(within(reading, [[binder.name, operandOf(own)]]), body));
  return kind === 'every' ? forall([own], implies(present, holds)) : some([own], and([present, holds]));
}

/** A pattern whose exposed placemarkers are in scope. */
export function condition(reading: Reading, pattern: Expression): Term {
  const lowered = ((): Term => {
    const recalled = reading.lowering.past.recall(reading, pattern);
    if (recalled) return recalled.term;
    switch (pattern.kind) {
      case 'opaque':
        return lookUp(reading, { relation: opaqueRelation(pattern.text), args: [] }, pattern).term;
      case 'every':
      case 'some':
        return quantified(reading, pattern);
      case 'name':
      case 'apply':
        return atom(reading, pattern);
      case 'placemarker':
        return and(operands(reading, pattern).map((object) => exists(reading, object)));
      case 'literal':
        return truth(pattern.value === true);
      case 'is': {
        const sort = reading.lowering.objects.sort(pattern.type);
        return and(
          operands(reading, pattern.subject).flatMap(({ term, defined = TRUE }) => [
            defined,
            { kind: 'is', operand: term, sort },
          ]),
        );
      }
      case 'unary':
        return not(matched(matchWithin(reading, pattern.operand)));
      case 'binary':
        return connective(reading, pattern);
      default:
        return TRUE;
    }
  })();
  return lowered.kind === 'literal' ? lowered : { ...lowered, ...spanAt(reading, pattern) };
}
