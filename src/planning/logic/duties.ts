// What must be done, and from when its time runs.

import type { Atom, Event, Frame } from '../../english/frames/frame.js';
import {
  linksOf,
  membersOf,
  mentionAs,
  mentionsOf,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import type { Expression } from '../../language/tree.js';
import { isGeneric } from '../discourse/kinds.js';
import {
  binary,
  bindFirstMentions,
  joined,
  junction,
  likeliest,
  literal,
  namesIn,
  not,
  opaque,
  prefixed,
} from '../expressions.js';
import { wordingFrom } from '../paraphrase/rewrite.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { originAmong } from '../setting/origins.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { withoutPlacemarkers } from '../structure/single-case.js';
import { type Claim, linked, participantsOf } from '../uses/claims.js';
import { quantityOf } from './calls.js';
import { conditionOf, subordinateCondition } from './conditions.js';
import { ruleEventOf } from './rule-events.js';
import {
  bindGeneralNames,
  declarationAt,
  forbiddenWhen,
  type RuleDeclaration,
  restrictionsOf,
  unplacedWords,
  withoutForce,
} from './rule-parts.js';
import { isMoment, triggerOf } from './triggers.js';

/** What a deadline counts from, if the sentence does not say: the arrival of what the duty is about. */
export function arrivalOf(atom: Atom, context: TextContext): Expression | undefined {
  const things = participantsOf(atom).map((one) => context.discourse.thingOf(one)?.noun);
  const arrival = context.stepEvents.find(
    ({ awaited, things: own }) => awaited && own.flat().some(({ noun }) => things.includes(noun)),
  );
  // "A customer" has a name only inside the demon that waits for her.
  const roles = arrival?.event.roles.filter(({ filler }) =>
    membersOf(filler).every((one) => !isGeneric(one) || things.includes(context.discourse.thingOf(one)?.noun)),
  );
  return (
    arrival &&
    roles &&
    triggerOf({ ...arrival.event, roles, span: atom.at, at: arrival.event.at }, { ...context, stepEvents: [] })
  );
}

/** What the first step waits for, where a noun names it: "On receipt of a call, …". */
function openingTrigger(context: TextContext): Expression | undefined {
  const links = context.stepEvents[0]?.sentence.frames.parts.flatMap(({ frame }) => linksOf(frame)) ?? [];
  const link = links.find((one) => one.fronted && isMoment(one));
  return link && triggerOf(link.subordinate, context);
}

/**
 * The trigger from which a deadline counts. If no step matches the words, it is the event that starts the procedure.
 */
export function originOf(from: Frame, context: TextContext): Expression | undefined {
  // "It offers the job as soon as the report arrives" tells the step before its trigger.
  const opening = context.stepEvents.filter(({ sentence }) => sentence === context.stepEvents[0]?.sentence);
  const origin = originAmong(from, context.stepEvents.toReversed(), context) ?? opening.find(({ awaited }) => awaited);
  if (!origin) return from.kind === 'opaque' ? opaque(from) : openingTrigger(context);
  // The very words that the step waits for give the very same pattern.
  const said = origin.awaited ? context.atoms.find(({ at }) => at.start === origin.event.at.start) : undefined;
  return triggerOf(
    {
      ...(said ?? origin.event),
      span: from.span,
      modal: undefined,
      deadline: undefined,
      duration: undefined,
      tense: 'present',
    },
    origin.awaited ? context : { ...context, stepEvents: [] },
  );
}

/** "A carer or a nurse must answer" is met by whoever does, where the steps have nobody else do it. */
function withoutEitherDoer(atom: Event, context: TextContext): Event {
  const doers = roleOf(atom, 'actor')?.filler;
  const anyone = { ...atom, roles: atom.roles.filter(({ name }) => name !== 'actor') };
  const isNamed = ({ things: [own = []] }: StepEvent): boolean =>
    own.every(({ noun }) => membersOf(doers).some((one) => one.noun === noun));
  const isEither = doers?.kind === 'coordination' && doers.conjunction === 'or';
  return isEither && matchingSteps(anyone, context.stepEvents, context).every(isNamed)
    ? { ...anyone, passive: true }
    : atom;
}

export function dutyOfClaim(claim: Claim, atom: Event, context: TextContext): RuleDeclaration {
  const event = ruleEventOf(withoutForce(withoutEitherDoer(atom, context)), context);
  const timed = linked(claim, 'when', 'whenever', 'after', 'if');
  const stated = timed.map((link) =>
    link.marker === 'if' ? subordinateCondition(link, context) : triggerOf(link.subordinate, context),
  );
  const origin = atom.deadline?.from
    ? originOf(atom.deadline.from, context)
    : timed.some(({ marker }) => marker !== 'if')
      ? undefined
      : (arrivalOf(atom, context) ?? openingTrigger(context));
  const others = claim.links.filter((link) => !timed.includes(link)).map((link) => forbiddenWhen(link, claim, context));
  const trigger = junction('and', [
    origin,
    ...stated,
    ...restrictionsOf(event),
    ...others,
    ...unplacedWords(atom, context),
  ]);
  const isIn = (patterns: readonly (Expression | undefined)[], name: string): boolean =>
    patterns.some((one) => one && namesIn(one).includes(name));
  // "A trapped passenger" is the one whom the steps speak of, unless the trigger's event brings each in.
  const isTheOne = (name: string): boolean =>
    !isIn([origin, ...stated], name) &&
    context.stepEvents.some(({ things, fillers }) =>
      things.some(
        (own, i) =>
          own[0]?.name === name &&
          membersOf(fillers[i]).some((one) => one.determiner === 'definite' || one.restrictions.length > 0),
      ),
    );
  const narrowed = [...event.types].filter(([name]) => isIn([trigger], name));
  const bound = new Map(narrowed.filter(([name]) => !isTheOne(name)));
  const invocation = bindGeneralNames(
    { ...event, types: new Map([...event.types].filter(([name]) => !isIn([trigger], name))) },
    [],
  );
  const within = atom.deadline && quantityOf(atom.deadline.limit);
  return {
    kind: 'duty',
    ...declarationAt(atom.span),
    force: atom.modal === 'should' ? 'should' : 'must',
    event: invocation,
    ...(trigger && { trigger: bindFirstMentions(likeliest(trigger), bound) }),
    ...(within && { within }),
  };
}

/** "It must be in the fridge within an hour" is a duty to do the step that puts it there. */
export function asPlacing({ atom }: Claim, { stepEvents, discourse }: TextContext): Event | undefined {
  const [thing, place] =
    atom.kind === 'state' && atom.deadline
      ? [subjectOf(atom), membersOf(atom.value)[0]].map((one) => discourse.thingOf(one))
      : [];
  const placing = stepEvents.find(
    ({ event, awaited }) =>
      !awaited && thing && place && mentionsOf(event).some((one) => discourse.thingOf(one)?.noun === place.noun),
  );
  const subject = subjectRole(atom);
  const roles = (placing?.event.roles ?? [])
    .filter(({ name }) => name !== 'actor' && name !== 'object')
    .map((role) => ({ ...role, span: { start: atom.at.end, end: atom.span.end } }));
  return (
    placing &&
    subject && {
      ...placing.event,
      ...wordingFrom(atom),
      at: atom.at,
      passive: true,
      modal: atom.modal,
      deadline: atom.deadline,
      duration: undefined,
      remarks: [],
      // The step may put it there under another name: the batch, as pouches.
      roles: [{ ...subject, name: 'object', filler: mentionAs(placing.event, 'object') ?? subject.filler }, ...roles],
    }
  );
}

/** "It must be answered or passed on within a day": one of them comes in the end, and the time never runs out before it has. */
export function eitherDuty(claims: readonly Claim[], context: TextContext): RuleDeclaration[] | undefined {
  const timed = claims.findLast(({ atom }) => atom.deadline);
  const rule = timed?.atom.kind === 'event' ? dutyOfClaim(timed, timed.atom, context) : undefined;
  if (rule?.kind !== 'duty' || !rule.within || rule.trigger?.kind !== 'apply') return undefined;
  const origin = withoutPlacemarkers(rule.trigger);
  const general = new Set(claims.flatMap(({ atom }) => participantsOf(atom)));
  const done = claims.map(({ atom }) =>
    prefixed('ever', conditionOf(withoutForce(atom), { ...context, scoped: general })),
  );
  const met = likeliest(joined('or', ...(done as [Expression])));
  const isLate = binary('and', binary('>', prefixed('elapsed', origin), literal(rule.within, rule.span)), not(met));
  const formula = prefixed(
    'always',
    binary('implies', origin, binary('and', not(isLate), prefixed('eventually', met))),
  );
  return [{ kind: 'property', ...declarationAt(rule.span), formula }];
}
