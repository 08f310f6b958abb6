// A limit on how often a step is taken: "A voucher may be redeemed only once."
import type { Event, Measure } from '../../english/frames/frame.js';
import { mentionAs } from '../../english/frames/walk.js';
import { participle } from '../../english/participle.js';
import type { Expression, Invocation } from '../../language/tree.js';
import { anything, applied, binary, literal, opaque, prefixed } from '../expressions.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { TextContext } from '../setting/text-context.js';
import type { Claim } from '../uses/claims.js';
import { means, participantsOf } from '../uses/claims.js';
import { ruleEventOf } from './rule-events.js';
import type { RuleDeclaration } from './rule-parts.js';
import { forbiddenWhen, prohibition, restrictionsOf, unplacedWords, withoutForce } from './rule-parts.js';
import { quantityTerm } from './terms.js';

/** "Has been retried 3 times" is the fact that the event records, counted. */
const countOf = ({ name, args, at }: Invocation): Expression =>
  prefixed(
    'times',
    applied(participle(name), args.length > 1 ? args.with(0, anything(at)) : [...args, anything(at)], at),
  );

/** The most times that are allowed: three for "at most three" and for "never more than three". */
function mostAllowed({ bounds: [bound] }: Pick<Measure, 'bounds'>, isForbidden: boolean): number {
  const strict = isForbidden ? bound?.operator !== '>' : bound?.operator === '<';
  return (bound?.value ?? 0) - Number(strict);
}

export function countLimitOf(
  claim: Claim,
  atom: Event,
  isForbidden: boolean,
  context: TextContext,
): RuleDeclaration | undefined {
  const several = participantsOf({
    ...atom,
    roles: atom.roles.filter(({ senses }) => !senses.includes('having')),
  }).find(
    ({ count, partitive }) =>
      count && !partitive && (isForbidden ? count[0]?.operator.startsWith('>') || (count[0]?.value ?? 0) > 1 : true),
  );
  const limit =
    atom.times ??
    (several?.count && { bounds: several.count }) ??
    (isForbidden && atom.marks.includes('again') && claim.links.length === 0
      ? { bounds: [{ operator: '>', value: 1 } as const] }
      : undefined);
  if (!limit) return undefined;
  // What is "reserved for two customers at once" has been reserved twice, where no step frees it.
  const isKept =
    several !== undefined &&
    atom.roles.some(({ filler, senses }) => filler === several && senses.length > 0) &&
    !context.stepEvents.some(
      ({ event, things }) =>
        (means(event, 'releasing') || event.verb === 'cancel') &&
        things[1]?.some(({ noun }) => noun === mentionAs(atom, 'object')?.noun),
    );
  const isAtOnce = !isKept && (atom.marks.includes('at-once') || atom.marks.includes('together'));
  const roles = atom.times
    ? atom.roles
    : atom.roles.filter(({ filler, name }) => filler !== several || name === 'object');
  const event = ruleEventOf({ ...withoutForce(atom), roles }, context, true);
  const each =
    several && !atom.times
      ? event.invocation.args.map((arg) =>
          arg.span === several.span && context.teams.of(several) ? anything(arg.span) : arg,
        )
      : event.invocation.args;
  const tally = countOf({ ...event.invocation, args: each });
  const number = literal({ value: mostAllowed(limit, isForbidden) }, atom.span);
  const underWay: Expression = tally.kind === 'unary' ? prefixed('being', tally.operand) : tally;
  // One step that sells "the packs" sells some number of them.
  const isBatch =
    !atom.times &&
    several !== undefined &&
    mentionAs(atom, 'object') === several &&
    !context.teams.of(several) &&
    matchingSteps(atom, context.stepEvents, context).some((stepEvent) => mentionAs(stepEvent.event, 'object')?.plural);
  const size = isBatch ? context.quantities.of(several, undefined) : undefined;
  const reached = isBatch
    ? size && context.quantities.isTested(size)
      ? binary(
          '>=',
          quantityTerm(size, atom.span, context),
          literal({ value: mostAllowed(limit, isForbidden) + 1 }, atom.span),
        )
      : opaque(several)
    : isAtOnce
      ? mostAllowed(limit, isForbidden) === 1
        ? underWay
        : opaque(atom)
      : { ...binary('>=', tally, number), span: atom.span };
  return prohibition(
    event,
    [
      reached,
      ...restrictionsOf(event),
      ...claim.links.map((link) => forbiddenWhen(link, claim, context)),
      ...unplacedWords(
        { ...atom, duration: undefined, remarks: atom.remarks.filter(({ kind }) => kind === 'stray') },
        context,
      ),
    ],
    atom,
  );
}
