// Noun phrases as terms.

import type { Bound, Measure, Mention, RoleFiller } from '../../english/frames/frame.js';
import { membersOf } from '../../english/frames/walk.js';
import type { Application, Expression } from '../../language/tree.js';
import { memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import type { Thing } from '../discourse/things.js';
import { anything, applied, binary, grouped, junction, keyOf, literal, named, not } from '../expressions.js';
import type { ListedValue } from '../setting/enumerations.js';
import type { Quantity } from '../setting/quantities.js';
import { isQuantified } from '../setting/team-size.js';
import type { TextContext } from '../setting/text-context.js';
import { isMember } from '../sharing/sharing.js';

const valueNamesIn = memoised(
  ({ all }: TextContext['enumerations']) => new Set(all.flatMap(({ values }) => [...values.values()])),
);

/** A thing may have the name of a listed value, and then needs another. */
export function termFor({ name }: Thing, span: Span, { enumerations }: TextContext): Expression {
  const isValue = valueNamesIn(enumerations).has(name);
  return named(isValue ? `the_${name}` : name, span);
}

/** The value that a phrase names in place of its thing: "a contractor", where each person is a contractor or an auditor. */
export function kindNamedBy(mention: Mention, { enumerations }: TextContext): ListedValue | undefined {
  const value = isGeneric(mention) || mention.proper ? enumerations.valueOf(mention) : undefined;
  return value?.enumeration.bearer &&
    !mention.adjectival &&
    (!value.enumeration.changing || mention.determiner === 'indefinite')
    ? value
    : undefined;
}

/** "Anyone else" and "everything else" are the things whose kinds the text has listed. */
function bearerMeantBy(mention: Mention, context: TextContext): Thing | undefined {
  const listed =
    mention.pronoun && mention.modifiers.length > 0
      ? context.enumerations.all.findLast(({ changing, bearer }) => !changing && bearer)
      : undefined;
  return (kindNamedBy(mention, context)?.enumeration ?? listed)?.bearer;
}

export const thingMeantBy = (mention: Mention | undefined, context: TextContext): Thing | undefined =>
  mention && (bearerMeantBy(mention, context) ?? context.discourse.thingOf(mention));

function mentionTerm(mention: Mention, context: TextContext): Expression {
  const player =
    context.people.doerOf(mention) ?? (isMember(mention, context.sharing, context) ? context.sharing.crowd : undefined);
  if (player) return named(player.name, mention.span);
  const team = context.teams.of(mention);
  if (
    team &&
    (mention.plural || isQuantified(mention) || mention.determiner === 'indefinite') &&
    mention.determiner !== 'another'
  )
    return named(team.name, mention.span);
  const { term, things } = context.discourse.meaningOf(mention);
  const bearer = bearerMeantBy(mention, context);
  if (bearer) return termFor(bearer, mention.span, context);
  const clashes = things.some((thing) => keyOf(termFor(thing, mention.span, context)) !== thing.name);
  const [first, ...rest] = things
    .slice(0, term.kind === 'group' ? undefined : 1)
    .map((thing) => termFor(thing, mention.span, context));
  const meant = clashes && first ? grouped(first, ...rest) : term;
  // A "who" is stated by its noun.
  return mention.antecedent && meant.kind !== 'group' ? { ...meant, span: mention.antecedent } : meant;
}

/** A coordination is one group. Members that mean the same are one. */
export function termOf(
  filler: RoleFiller | undefined,
  context: TextContext,
  span: Span = filler?.span ?? { start: 0, end: 0 },
): Expression {
  const terms = membersOf(filler)
    .map((one) => mentionTerm(one, context))
    .filter(({ kind }) => kind !== 'anything');
  const [first, ...rest] = terms.filter(
    (one, i) =>
      one.kind !== 'name' || terms.findIndex((other) => other.kind === 'name' && other.name === one.name) === i,
  );
  return first ? grouped(first, ...rest) : anything(span);
}

export const quantityTerm = ({ relation, bearer }: Quantity, span: Span, context: TextContext): Application =>
  applied(relation, [termFor(bearer, span, context)], span);

/** `mode(controller)`, for whichever thing has such values. */
export const valueHolder = (
  { enumeration: { relation, bearer } }: ListedValue,
  subject: Expression,
  span: Span,
  context: TextContext,
): Application => {
  const team = context.teams.all.find(({ name }) => name === bearer?.noun);
  const holder = team ? named(team.name, subject.span) : bearer && termFor(bearer, subject.span, context);
  return applied(relation, [holder ?? subject], span);
};

export const hasValue = (value: ListedValue, subject: Expression, span: Span, context: TextContext): Expression => ({
  ...binary('=', valueHolder(value, subject, span, context), named(value.name, span)),
  span,
});

/** Drops the `_` at the end of a list of arguments, down to `least` of them. */
export function withoutTrailingBlanks(args: readonly Expression[], least: number): Expression[] {
  const last = args.findLastIndex(({ kind }) => kind !== 'anything');
  return args.slice(0, Math.max(least, last + 1));
}

export function comparedWithBounds(
  term: Expression,
  { bounds, outside }: Pick<Measure, 'bounds' | 'outside'>,
  span: Span,
): Expression {
  const tests = bounds.map((bound) => ({ ...binary(bound.operator, term, literal(bound, span)), span }));
  const all = junction('and', tests) ?? term;
  return outside ? not(all) : all;
}

/** Things are counted in whole numbers, so "more than 3" is "4 or more", with nothing between. */
export const inWholeNumbers = (bounds: readonly Bound[]): Bound[] =>
  bounds.map((bound) =>
    bound.unit || !Number.isInteger(bound.value) || (bound.operator !== '>' && bound.operator !== '<=')
      ? bound
      : { operator: bound.operator === '>' ? '>=' : '<', value: bound.value + 1 },
  );
