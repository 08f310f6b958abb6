// An atom about several things: "A and B", "all", "any", "at least two".
import type { Atom, Mention, Operator, RoleFiller } from '../../english/frames/frame.js';
import { safeName } from '../../language/names.js';
import type { Expression } from '../../language/tree.js';
import { groupBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { applied, binary, literal, not, opaque, placemarker } from '../expressions.js';
import type { Team } from '../setting/team-size.js';
import type { TextContext } from '../setting/text-context.js';
import { isAbsent, participantsOf } from '../uses/claims.js';
import { performedFact } from './events.js';
import { isHeadcount } from './possessions.js';

/** The alternatives or the members of a coordination, each as an atom of its own. */
export function expandCoordination<A extends Atom>(
  atom: A,
  wanted: (filler: RoleFiller) => boolean = () => true,
): { conjunction: 'and' | 'or' | 'nor'; atoms: A[] } | undefined {
  const role = atom.roles.find(
    ({ filler, name }) => filler.kind === 'coordination' && name !== 'list' && wanted(filler),
  );
  const whole = atom.kind === 'state' && atom.value?.kind === 'coordination' ? atom.value : role?.filler;
  if (whole?.kind !== 'coordination') return undefined;
  const replaced = (filler: RoleFiller): A =>
    whole === role?.filler
      ? { ...atom, roles: atom.roles.map((one) => (one === role ? { ...one, filler } : one)) }
      : { ...atom, value: filler };
  return { conjunction: whole.conjunction, atoms: whole.members.map(replaced) };
}

export function quantified(mention: Mention, { name, type, size }: Team, body: Expression, span: Span): Expression {
  const binder = placemarker(name, type, mention.span);
  const { determiner, count } = mention;
  const [bound] = determiner === 'indefinite' || determiner === 'bare' ? (count ?? []) : [];
  const isOne = bound
    ? bound.value === 1 && (bound.operator === '=' || bound.operator === '>=')
    : !mention.plural && determiner === 'indefinite';
  const isSome = determiner === 'any' || determiner === 'another' || isAbsent(mention) || isOne;
  if (bound && !isSome && !(bound.operator === '=' && bound.value === size)) {
    const counted: Expression = { kind: 'count', pattern: binary('and', binder, body), span };
    return {
      ...binary(
        bound.operator === '=' && !bound.stressed ? '>=' : bound.operator,
        counted,
        literal({ value: bound.value }, span),
      ),
      span,
    };
  }
  const whole: Expression = { kind: isSome ? 'some' : 'every', binder, body, span };
  return determiner === 'not-all' ? not(whole) : whole;
}

const BOUND_WORDS: Record<Operator, string> = {
  '=': '',
  '!=': 'other than',
  '<': 'fewer than',
  '<=': 'at most',
  '>': 'more than',
  '>=': 'at least',
};

const countedByNoun = memoised((atoms: readonly Atom[]) =>
  groupBy(atoms.flatMap(participantsOf), ({ count, noun }) => (count ? [noun] : [])),
);

/** "Fails on 3 machines" and "fails on 5 machines" must not become one fact. */
const hasOtherCount = ({ noun, count }: Mention, { atoms }: TextContext): boolean =>
  (countedByNoun(atoms).get(noun) ?? []).some((other) => other.count?.[0]?.value !== count?.[0]?.value);

/**
 * With no members to range over, "all" becomes part of the relation's name. So does "at least two", unless a rule could
 * turn on the number.
 */
export function withQuantifier(fact: Expression, atom: Atom, context: TextContext): Expression {
  const isCounted = (one: Mention): boolean =>
    one.count !== undefined &&
    (one.count[0]?.operator !== '=' ||
      (one.determiner === 'indefinite' &&
        one.count[0].value > 1 &&
        (!context.hasRules || hasOtherCount(one, context))));
  const isWhole = ({ determiner }: Mention): boolean =>
    determiner === 'all' ||
    determiner === 'each' ||
    (determiner === 'both' && context.hasRules) ||
    determiner === 'not-all';
  const mention = participantsOf(atom).find((one) => isWhole(one) || isCounted(one));
  const core = fact.kind === 'unary' ? fact.operand : fact;
  const isTotal = mention && !mention.count && mention.determiner !== 'not-all';
  if (
    !mention ||
    context.teams.of(mention) ||
    context.scoped?.has(mention) ||
    (fact.kind === 'binary' && isHeadcount(mention, context)) ||
    (isTotal && atom.kind === 'event' && performedFact(atom, context))
  )
    return fact;
  const [bound, second] = mention.count ?? [];
  if (bound && !second && !context.hasRules && fact.kind === 'apply')
    return applied(
      safeName(`${fact.name} ${BOUND_WORDS[bound.operator]} ${bound.value}`),
      fact.args,
      fact.at,
      fact.span,
    );
  // The number in "all three" is only how many there are.
  if (core.kind !== 'apply' || (mention.count && mention.determiner !== 'all')) return opaque(atom);
  const all = applied(`${fact === core ? 'all' : 'none'}_${core.name}`, core.args, core.at, core.span);
  return mention.determiner === 'not-all' ? not(all) : all;
}
