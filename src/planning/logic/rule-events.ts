// The event that a rule speaks of, tied to the steps that can perform it.

import type { Event, Mention, Role } from '../../english/frames/frame.js';
import { membersOf, mentionAs, mentionsOf, roleOf, withInner } from '../../english/frames/walk.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { safeName } from '../../language/names.js';
import { type Expression, type Invocation, THING } from '../../language/tree.js';
import { isGeneric } from '../discourse/kinds.js';
import { areCompatible } from '../discourse/naming.js';
import type { Thing } from '../discourse/things.js';
import { anything, junction, likeliest, named, not, opaque, withSpan } from '../expressions.js';
import { withoutDescription, wordingFrom } from '../paraphrase/rewrite.js';
import { assignRoles, isManner, isTime } from '../roles.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { asPassive, type StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { means } from '../uses/claims.js';
import { nominalFact, restrictionOf } from './conditions.js';
import { stepsObtainingResult } from './events.js';
import { factOf } from './facts.js';
import { atomsOfHaving, isHeadcount } from './possessions.js';
import { identityTest } from './restrictions.js';
import { kindNamedBy, termOf, thingMeantBy, withoutTrailingBlanks } from './terms.js';

export interface RuleEvent {
  readonly invocation: Invocation;
  /** The type of each name that stands for any thing of its kind. */
  readonly types: ReadonlyMap<string, string>;
  /** What narrows its phrases, by the name of each phrase's role. */
  readonly restrictions: readonly { readonly role: string; readonly condition: Expression }[];
}

const isAnyone = ({ pronoun, senses }: Mention): boolean =>
  pronoun === 'anyone' ||
  pronoun === 'nobody' ||
  pronoun === 'anything' ||
  pronoun === 'nothing' ||
  senses.includes('anyone');

/** The narrowest type that a rule's thing shares with the steps' things of its noun. */
function commonType(thing: Thing, others: readonly Thing[], { discourse }: TextContext): string {
  // "A circuit board" is the "new board" that the steps have made, if they have no other.
  const isOnly = (other: Thing): boolean =>
    other.noun === thing.noun && other.qualifiers.join() === 'new' && new Set(others).size === 1;
  const alike = others.filter((other) => areCompatible(thing, other) || isOnly(other));
  return (
    discourse
      .ancestry(thing.type)
      .find((type) => alike.every((other) => discourse.ancestry(other.type).includes(type))) ?? THING
  );
}

/** "In one session" and "for the same instalment" say what a count is of. A procedure runs once, so they add nothing. */
const isOccasion = ({ name, filler, senses }: Role, context: TextContext): boolean =>
  name === 'per' ||
  (senses.length + Number(filler.kind === 'mention') > 0 &&
    membersOf(filler).some(
      (one) =>
        one.count?.[0]?.value === 1 ||
        one.determiner === 'each' ||
        one.modifiers.some((word) => word.senses.includes('same')) ||
        (one.determiner === 'indefinite' && isTime(one, context.domain)),
    ));

/** The words under which the steps give a role that the rule has too. */
function extraOf(role: Role, stepEvents: readonly StepEvent[], context: TextContext): Role | undefined {
  const nouns = membersOf(role.filler).map((one) => context.discourse.thingOf(one)?.noun);
  const alike = stepEvents
    .flatMap(({ rest }) => rest)
    .filter((other) => membersOf(other.filler).some((one) => nouns.includes(context.discourse.thingOf(one)?.noun)));
  return (
    alike[0] ??
    stepEvents.flatMap(({ rest }) => rest).find((other) => other.name === role.name && !isManner(other, context.domain))
  );
}

/** "Staff may not destroy it" binds whoever does, and so does "it is forbidden to". */
function withoutIdleActor(event: Event, context: TextContext): Event {
  const actor = mentionAs(event, 'actor');
  const isWorkforce =
    actor &&
    INTERACTION_NOUNS.of(actor.noun).includes('workforce') &&
    isGeneric(actor) &&
    !restrictionOf(actor, context) &&
    actor.modifiers.length === 0 &&
    // "Operators" are one role among others, where the steps have an operator.
    !context.stepEvents.some(({ things: [doers = []] }) => doers.some(({ noun }) => noun === actor.noun));
  const isDummy =
    actor?.pronoun === 'it' &&
    context.discourse.thingOf(actor) === context.discourse.thingOf(mentionAs(event, 'object'));
  return (isWorkforce || isDummy) && !event.marks.includes('sole') && roleOf(event, 'object')
    ? { ...event, passive: true, roles: event.roles.filter(({ name }) => name !== 'actor') }
    : event;
}

/** "From an account *that is frozen*": no step names the account in that role, but the case has only one. */
function isOfTheCase(
  mention: Mention | undefined,
  { stepEvents, discourse, atoms, uses }: TextContext,
): mention is Mention {
  const thing = discourse.thingOf(mention);
  const tested = atoms
    .filter((atom) => uses.get(atom)?.kind !== 'rule' && atom.at.start !== mention?.at.start)
    .flatMap(mentionsOf);
  return (
    thing !== undefined &&
    stepEvents.length > 0 &&
    tested.some((one) => one.at.start !== mention?.at.start && discourse.thingOf(one) === thing)
  );
}

/** "To an employee" narrows nothing, where the case has just the one. */
const isBystander = (mention: Mention, context: TextContext): boolean =>
  mention.modifiers.length + mention.restrictions.length + mention.attachments.length === 0 &&
  !mention.count &&
  isOfTheCase(mention, context) &&
  context.stepEvents.some(({ things: [doers = []] }) => doers.some(({ noun }) => noun === mention.noun));

/** "It must be decided", where the step is "a decision is issued". */
function asTold(event: Event, context: TextContext): Event {
  const isPlain =
    event.roles.every(({ name }) => name === 'actor' || name === 'object') &&
    membersOf(roleOf(event, 'object')?.filler).every((one) => !restrictionOf(one, context));
  const [told] =
    isPlain && matchingSteps(event, context.stepEvents, context).length === 0
      ? stepsObtainingResult(context.stepEvents, event.verb)
      : [];
  return told
    ? {
        ...event,
        verb: told.event.verb,
        senses: told.event.senses,
        passive: true,
        roles: told.event.roles.filter(({ name }) => name === 'object'),
      }
    : event;
}

/** "It must not be used", where a step does something *with* it. */
function asUsed(event: Event, context: TextContext): Event {
  const [tool] =
    means(event, 'using') && matchingSteps(event, context.stepEvents, context).length === 0
      ? membersOf(roleOf(event, 'object')?.filler)
      : [];
  const isWithIt = ({ name, filler }: Role): boolean =>
    name === 'with' && membersOf(filler).some(({ noun }) => noun === tool?.noun);
  const stepEvents = context.stepEvents.filter(({ rest }) => rest.some(isWithIt));
  const [stepEvent] = new Set(stepEvents.map(({ verb }) => verb)).size === 1 ? stepEvents : [];
  const role = stepEvent?.rest.find(isWithIt);
  return stepEvent && role && tool
    ? {
        ...event,
        verb: stepEvent.event.verb,
        senses: stepEvent.event.senses,
        passive: false,
        roles: [{ ...role, ...wordingFrom(tool), filler: tool }],
      }
    : event;
}

/** "To an employee *on probation*", where a step asks whether she is. */
function testOfRole({ name, filler, span }: Role, context: TextContext): Expression | undefined {
  const [value] = membersOf(filler);
  const test = context.atoms.find(
    (atom) =>
      atom.kind === 'state' &&
      !context.uses.has(atom) &&
      atom.predicate === name &&
      membersOf(atom.value)[0]?.noun === value?.noun,
  );
  const fact = test && value?.determiner === 'bare' ? factOf(test, context) : undefined;
  return fact && withSpan(fact, span);
}

/** With `counting`, the rule limits how often it happens. */
export function ruleEventOf(said: Event, context: TextContext, counting = false): RuleEvent {
  const event = asUsed(asTold(withoutIdleActor(asPassive(said, context), context), context), context);
  const { verb, parameters, fillers, rest } = assignRoles(event, context.domain);
  const stepEvents = matchingSteps(
    {
      ...event,
      roles: event.roles.filter(({ filler }) => membersOf(filler).every((one) => !kindNamedBy(one, context))),
    },
    context.stepEvents,
    context,
  );
  const types = new Map<string, string>();
  const restrictions: { role: string; condition: Expression }[] = [];
  const narrow = (role: string, condition: Expression | undefined): void =>
    void (condition && restrictions.push({ role, condition }));

  function termAt(filler: Role['filler'], role: string, others: readonly Thing[]): Expression {
    const members = membersOf(filler);
    const [first] = members;
    const thing = thingMeantBy(first, context);
    const things = new Set(members.map((one) => thingMeantBy(one, context)));
    if (!first || !thing) return anything(filler.span);
    const name = things.size > 1 ? role : (likeliest(termOf(first, context)) as { name?: string }).name;
    const term = named(name ?? thing.name, filler.span);
    const isKind = members.every((one) => kindNamedBy(one, context));
    narrow(
      role,
      junction(
        'or',
        members.map((one) =>
          things.size > 1
            ? junction('and', [identityTest(term, one, context), restrictionOf(one, context)])
            : restrictionOf(one, context),
        ),
      ),
    );
    const isOpen = things.size > 1 || (isAnyone(first) && !isKind);
    const alike = others.filter((other) => other.noun === thing.noun);
    // "The cold store" is not any store, where the steps have a dry store too.
    const isSingledOut = alike.includes(thing) && alike.some((other) => !areCompatible(other, thing));
    if (isOpen || isGeneric(first) || context.teams.of(first) || (alike.length > 0 && !isSingledOut))
      types.set(term.name, isOpen ? THING : commonType(thing, others, context));
    return term;
  }

  const args = fillers.map((filler, i) => {
    const others = stepEvents.flatMap(({ things }) => things[i] ?? []);
    // "We", or a role that an order leaves to the reader, narrows nothing, unless the rule says "only".
    const isUnsaid =
      (membersOf(filler)[0]?.pronoun === 'we' ||
        stepEvents.some(({ things }) => (things[i] ?? []).every(({ name }) => name === 'reader'))) &&
      !event.marks.includes('sole');
    // "Collect blood *from a donor*", where no step says from whom: it is the case's one donor.
    const isLeftOut =
      i > 0 &&
      stepEvents.length > 0 &&
      stepEvents.every((one) => !one.fillers[i] && !one.things[i]?.length) &&
      isOfTheCase(membersOf(filler)[0], context);
    const isDropped = isLeftOut || (isUnsaid && i !== 1);
    if (isDropped)
      narrow(
        parameters[i]?.name ?? '',
        junction(
          'or',
          membersOf(filler).map((one) =>
            isHeadcount(one, context) ? nominalFact(one, context) : restrictionOf(one, context),
          ),
        ),
      );
    return filler && !isDropped
      ? termAt(filler, parameters[i]?.name ?? '', others)
      : anything(filler?.span ?? (i === 0 ? roleOf(said, 'actor')?.filler.span : undefined) ?? event.at);
  });
  const topic = membersOf(fillers[1] ?? fillers[0])[0];
  const occasion = counting ? rest.findIndex((role) => isOccasion(role, context)) : -1;
  const extras = rest.slice(0, occasion < 0 ? undefined : occasion).flatMap((role) => {
    const like = extraOf(role, stepEvents, context);
    const [mention] = membersOf(role.filler);
    // "Booked twice *for Saturday*", where a step books it for a customer, says only which day the text is about.
    if (counting && like && membersOf(like.filler)[0]?.noun !== mention?.noun && mention?.proper) return [];
    if (like && role.filler === mention)
      return [
        {
          word: safeName(like.name),
          value: termAt(
            role.filler,
            role.name,
            stepEvents
              .flatMap((stepEvent) => stepEvent.rest)
              .flatMap((one) => membersOf(one.filler).flatMap((other) => context.discourse.thingOf(other) ?? [])),
          ),
        },
      ];
    // "…without a form *on file*", where the steps ask whether there is one on file too.
    const isEchoed = atomsOfHaving(context.atoms).some((atom) =>
      atom.roles.some((other) => other.span.start !== role.span.start && other.text === role.text),
    );
    const isSetting =
      isEchoed ||
      ((mention?.determiner === 'definite' || mention?.pronoun === 'it') &&
        stepEvents.length > 0 &&
        !isManner(role, context.domain));
    if (role.senses.includes('having') || role.senses.includes('lacking'))
      narrow(
        role.name,
        withSpan(
          role.senses.includes('having')
            ? nominalFact(role.filler, context, topic)
            : not(nominalFact(role.filler, context, topic)),
          role.span,
        ),
      );
    else if (stepEvents.length === 0 && role.filler === mention && !isManner(role, context.domain))
      return [{ word: safeName(role.name), value: termAt(role.filler, role.name, []) }];
    else if (role.filler === mention && isOfTheCase(mention, context) && restrictionOf(mention, context))
      narrow(role.name, restrictionOf(mention, context));
    else if (testOfRole(role, context)) narrow(role.name, testOfRole(role, context));
    else if (!isSetting && !(mention?.determiner === 'indefinite' && (counting || isBystander(mention, context))))
      narrow(role.name, opaque(role));
    return [];
  });
  const inner = fillers
    .flatMap(membersOf)
    .flatMap(withInner)
    // What a step asks about, as in "under embargo", is among the restrictions already.
    .flatMap((one) =>
      one.attachments.filter(
        (role) =>
          !restrictionOf(
            { ...withoutDescription(one), determiner: one.determiner, modifiers: [], attachments: [role] },
            context,
          ),
      ),
    )
    .filter(
      ({ name, senses }) =>
        name !== 'of' && name !== 'except' && !senses.includes('having') && !senses.includes('lacking'),
    );
  for (const role of inner.filter(({ filler, logical }) => (logical || membersOf(filler).some(isGeneric)) && !counting))
    narrow(
      role.name,
      (isOfTheCase(membersOf(role.filler)[0], context) &&
        restrictionOf(membersOf(role.filler)[0] as Mention, context)) ||
        opaque(role),
    );
  const [name = verb] = stepEvents.filter(({ awaited }) => !awaited).map((stepEvent) => stepEvent.verb);
  return { invocation: { name, at: event.at, args: withoutTrailingBlanks(args, 1), extras }, types, restrictions };
}
