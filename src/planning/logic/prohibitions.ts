// What must not be done: at all, too often, by the wrong one, or too soon.

import type { Atom, Event, Frame, Link, Mention } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionAs, nominalOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { participle } from '../../english/participle.js';
import type { Expression } from '../../language/tree.js';
import { isGeneric } from '../discourse/kinds.js';
import { binary, junction, literal, not, opaque, placemarker, prefixed } from '../expressions.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { type Claim, isActivity, linked, means, participantsOf } from '../uses/claims.js';
import { conditionOf, restrictionOf, subordinateCondition } from './conditions.js';
import { countLimitOf } from './count-limits.js';
import { originOf } from './duties.js';
import { eventNamed, performedFact } from './events.js';
import { identityTest } from './restrictions.js';
import { ruleEventOf } from './rule-events.js';
import {
  constraint,
  forbiddenWhen,
  prohibition,
  type RuleDeclaration,
  restrictionsOf,
  timeCondition,
  unplacedWords,
  withoutForce,
} from './rule-parts.js';
import { isScaled } from './states.js';

/** A surgeon who operates takes a step, where a pump that operates is in a state. */
const isDoneBySomeone = (atom: Atom, context: TextContext): boolean =>
  matchingSteps(atom, context.stepEvents, context).some(
    ({ awaited, things: [doers = []] }) =>
      !awaited && doers.some((one) => context.discourse.ancestry(one.type).includes('Person')),
  );

/** "Must never run" and "must not become Closed" forbid a state. */
function forbidsState(atom: Atom, context: TextContext): boolean {
  if (!isActivity(atom) || context.enumerations.changeIn(atom)) return true;
  const isState =
    atom.passive &&
    atom.roles.length === 1 &&
    isScaled(participle(atom.verb)) &&
    (atom.marks.includes('each') ||
      atom.marks.includes('together') ||
      (context.enumerations.all.some(({ changing }) => changing) &&
        !context.enumerations.valueNamed(participle(atom.verb))));
  return (
    isState ||
    (!roleOf(atom, 'object') &&
      ((means(atom, 'operating') && !isDoneBySomeone(atom, context)) || atom.tense === 'progressive') &&
      !participantsOf(atom).some(({ count }) => count))
  );
}

function stateOf(atom: Atom, context: TextContext): Expression {
  const plain = withoutForce(atom);
  const change = plain.kind === 'event' ? context.enumerations.changeIn(plain) : undefined;
  const [bearer] = membersOf(change?.bearer);
  if (!change?.target || !bearer) return conditionOf(plain, context);
  return conditionOf(
    {
      ...plain,
      kind: 'state',
      predicate: '',
      senses: [],
      value: change.target,
      roles: [{ ...bearer, name: 'subject', senses: [], filler: bearer }],
    },
    context,
  );
}

/** "…not more than 25 minutes after it is sprayed", "…not within an hour of the dose": a test of the time since a step. */
function sinceOrigin(
  { atom, links }: Claim,
  context: TextContext,
): { link?: Link | undefined; condition: Expression } | undefined {
  const link = links.find(({ marker }) => marker === 'after');
  const from = atom.deadline?.from ?? link?.subordinate;
  const [bound] = atom.deadline
    ? [{ ...atom.deadline.limit, operator: '<' } as const]
    : ((atom.delay ?? atom.duration)?.bounds ?? []);
  const origin = from && bound && originOf(from, context);
  if (origin?.kind !== 'apply' || !bound || bound.operator === '=') return undefined;
  const compared = {
    ...binary(bound.operator, prefixed('elapsed', origin), literal(bound, atom.span)),
    span: atom.span,
  };
  return {
    link: atom.deadline?.from ? undefined : link,
    condition: bound.operator.startsWith('<') ? binary('and', origin, compared) : compared,
  };
}

/** "Must be washed before it is issued *again*" asks for a washing after each issue, and not for one at any time. */
function sinceLast(repeated: Atom, needed: Frame | undefined, context: TextContext): Expression | undefined {
  const [done, owed] = [repeated, needed].map((one) =>
    one && isActivity(one) ? performedFact(withoutForce(one), context) : undefined,
  );
  return repeated.marks.includes('again') && done?.kind === 'apply' && owed?.kind === 'apply'
    ? binary('since', done, owed)
    : undefined;
}

export function banOf(claim: Claim, context: TextContext): RuleDeclaration {
  const { atom } = claim;
  const timed = sinceOrigin(claim, context);
  if (timed && atom.kind === 'event') {
    const event = ruleEventOf(withoutForce(atom), context);
    const others = claim.links.filter((link) => link !== timed.link).map((link) => forbiddenWhen(link, claim, context));
    return prohibition(event, [...restrictionsOf(event), timed.condition, ...others], atom);
  }
  const conditions = claim.links.map(
    (link) =>
      (['until', 'before', 'without'].includes(link.marker) && sinceLast(atom, link.subordinate, context)) ||
      forbiddenWhen(link, claim, context),
  );
  if (atom.kind !== 'event' || forbidsState(atom, context))
    return constraint(not(junction('and', [stateOf(atom, context), ...conditions]) ?? opaque(atom)), claim, context);
  const event = ruleEventOf(withoutForce(atom), context);
  const late = atom.deadline && opaque(atom.deadline);
  return (
    countLimitOf(claim, atom, true, context) ??
    prohibition(event, [...restrictionsOf(event), ...conditions, ...unplacedWords(atom, context), late], atom)
  );
}

/** "Only a vet may sedate it", "Only boxes under 8 °C may be shelved", "It may be sent only if it is signed". */
export function restrictionRuleOf(claim: Claim, context: TextContext): RuleDeclaration {
  const { atom } = claim;
  const needed = claim.links.filter(
    ({ marker }) =>
      marker === 'only-if' || (atom.marks.includes('only') && ['if', 'when', 'after', 'while'].includes(marker)),
  );
  const others = claim.links
    .filter((link) => !needed.includes(link))
    .map((link) => forbiddenWhen(link, claim, context));
  const unmet = needed.map((link) => not(timeCondition(link, claim, context) ?? subordinateCondition(link, context)));
  if (atom.kind !== 'event' || forbidsState(atom, context))
    return constraint(
      not(junction('and', [stateOf(atom, context), ...unmet, ...others]) ?? opaque(atom)),
      claim,
      context,
    );
  const isByActor =
    needed.length === 0 && roleOf(atom, 'actor') !== undefined && atom.passive !== atom.marks.includes('sole');
  const actor = isByActor ? roleOf(atom, 'actor') : undefined;
  const open = actor && membersOf(actor.filler).every((one) => one.restrictions.length + one.attachments.length === 0);
  const event = ruleEventOf(
    { ...withoutForce(atom), roles: atom.roles.filter((role) => !open || role !== actor) },
    context,
  );
  if (open) {
    const doer = placemarker('actor', 'Thing', actor.span);
    const kinds = membersOf(actor.filler).map((one) =>
      identityTest({ ...doer, kind: 'name' }, { ...one, determiner: 'indefinite' }, context),
    );
    const whole = { ...event, invocation: { ...event.invocation, args: event.invocation.args.with(0, doer) } };
    return prohibition(
      whole,
      [
        not(junction('or', kinds) ?? opaque(actor)),
        ...restrictionsOf(event),
        ...others,
        ...unplacedWords(atom, context),
      ],
      atom,
    );
  }
  const focus =
    needed.length > 0 ? [] : event.restrictions.filter(({ role }) => (isByActor ? role === 'actor' : role !== 'actor'));
  const met = junction(
    'and',
    focus.map(({ condition }) => condition),
  );
  const rest = event.restrictions.filter((one) => !focus.includes(one)).map(({ condition }) => condition);
  return prohibition(
    event,
    [...(needed.length > 0 ? unmet : [not(met ?? opaque(atom))]), ...rest, ...others, ...unplacedWords(atom, context)],
    atom,
  );
}

/** The event that a link names, whether by a clause or by a noun. */
function eventUnder({ subordinate }: Link, topic: Mention | undefined, context: TextContext): Event | undefined {
  const [atom, second] = mainAtoms(subordinate);
  const [noun] =
    subordinate.kind === 'nominal'
      ? membersOf(subordinate.filler)
      : atom && means(atom, 'beginning') && !roleOf(atom, 'object')
        ? [subjectOf(atom)]
        : [];
  const told = stepEventsNamedBy(noun, context.stepEvents, context)[0]?.event;
  if (told)
    return {
      ...told,
      at: subordinate.span,
      roles: told.roles.filter(({ name }) => name === 'object'),
      marks: [],
      remarks: [],
      duration: undefined,
    };
  return noun && !atom
    ? eventNamed(noun, topic)
    : atom && isActivity(atom) && !second && subordinate.kind !== 'link'
      ? atom
      : undefined;
}

/** "It must be signed before it is sent" forbids sending what is not signed. */
export function precedenceRuleOf(claim: Claim, context: TextContext): RuleDeclaration | undefined {
  const { atom } = claim;
  const [link] = linked(claim, 'before');
  const later = link && eventUnder(link, mentionAs(atom, 'object') ?? subjectOf(atom), context);
  if (!later) return undefined;
  const event = ruleEventOf(withoutForce(later), context);
  // "Every bay must be tagged before the scaffold is opened" asks it of them all.
  const isOfAll = (one: Mention): boolean =>
    context.teams.of(one) !== undefined && !event.types.has(context.teams.of(one)?.name ?? '');
  const general = participantsOf(atom).filter((one) => isGeneric(one) && !one.count && !isOfAll(one));
  const inner = { ...context, scoped: new Set(general) };
  const [needed] = means(atom, 'needing') ? membersOf(roleOf(atom, 'object')?.filler) : [];
  const done =
    needed && link
      ? subordinateCondition({ ...link, marker: 'without', main: later, subordinate: nominalOf(needed) }, inner)
      : conditionOf({ ...withoutForce(atom), times: atom.times }, inner);
  const others = claim.links.filter((one) => one !== link).map((one) => forbiddenWhen(one, claim, context));
  return prohibition(
    event,
    [
      ...general.map((one) => restrictionOf(one, context)),
      ...restrictionsOf(event),
      ...others,
      sinceLast(later, atom, context) ?? not(done),
      ...unplacedWords(later, context),
    ],
    atom,
  );
}
