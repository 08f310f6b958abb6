// An event as a fact: what the steps have recorded, or else what the world may have done.

import type { Atom, Event, Mention, Role } from '../../english/frames/frame.js';
import { membersOf, mentionAs, mentionsOf, ownerOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { MODALS } from '../../english/lexicon/function-words.js';
import { INTERACTION_NOUNS, INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { gerund, participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Expression } from '../../language/tree.js';
import { groupBy, uniqueBy } from '../../source/collections.js';
import { index, memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import type { Discourse } from '../discourse/discourse.js';
import { areCompatible } from '../discourse/naming.js';
import type { Thing } from '../discourse/things.js';
import { anything, applied, junction, keyOf, not, prefixed } from '../expressions.js';
import { assignRoles, isManner } from '../roles.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { asPassive, type StepEvent, stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { eventsWith } from '../setting/text-index.js';
import { means, participantsOf } from '../uses/claims.js';
import { stateFact } from './states.js';
import { termFor, termOf, thingMeantBy, withoutTrailingBlanks } from './terms.js';

export const anyOf = (facts: readonly Expression[]): Expression | undefined =>
  junction('or', [...new Map(facts.map((one) => [keyOf(one), one])).values()]);

/** `sent(form)` if nothing else is said, and otherwise `sent(_, form, billing)`. */
function recordedFact(verb: string, args: readonly Expression[], at: Span, span: Span, asEvent: boolean): Expression {
  const stated = args.filter(({ kind }) => kind !== 'anything');
  const isState = !asEvent && stated.length === 1 && stated[0] === args[1];
  return applied(participle(verb), isState ? stated : withoutTrailingBlanks(args, Math.min(2, args.length)), at, span);
}

/** The things of the steps that have more than a noun to their name, by that noun. */
const qualifiedThingsIn = memoised((stepEvents: readonly StepEvent[]) =>
  groupBy(new Set(stepEvents.flatMap(({ things }) => things.flat())), ({ noun, qualifiers }) =>
    qualifiers.length > 0 ? [noun] : [],
  ),
);

/** The event with each role that it states. With `asEvent` it keeps its actor's place, as a trigger does. */
export function eventFact(said: Event, context: TextContext, asEvent: boolean, stepEvent?: StepEvent): Expression {
  const event = asPassive(said, context);
  const { verb, fillers } = assignRoles(event, context.domain);
  const args = fillers.map((filler, i) => {
    if (!filler) return i === 1 && event.passive ? context.discourse.omitted(event, 'thing').term : anything(event.at);
    const [mention] = membersOf(filler);
    const [thing, team] = [thingMeantBy(mention, context), context.teams.of(mention)];
    const [other, second] = stepEvent?.things[i] ?? [];
    const isOpen =
      mention?.pronoun === 'anyone' ||
      mention?.pronoun === 'nobody' ||
      (mention?.determiner === 'any' && stepEvent !== undefined && !team);
    // Where the step leaves a role unsaid, or calls its thing by a fuller name, the step's words decide.
    const isUnsaid =
      stepEvent !== undefined && i !== 1 && (!other || other.name === 'reader') && thing?.name !== 'reader';
    if (isOpen || isUnsaid) return anything(filler.span);
    // "A tray" is not the dental tray, if the steps have a suture tray too.
    const hasRival = (one: Thing): boolean =>
      qualifiedThingsIn(context.stepEvents)
        .get(one.noun)
        ?.some((any) => any !== other) ?? false;
    const isOneOfSeveral = context.teams.all.some(({ name }) => name === thing?.name);
    return thing &&
      other &&
      !second &&
      !team &&
      !isOneOfSeveral &&
      thing !== other &&
      areCompatible(thing, other) &&
      !hasRival(thing)
      ? termFor(other, filler.span, context)
      : termOf(filler, context);
  });
  return recordedFact(stepEvent?.verb ?? verb, args, event.at, event.span, asEvent);
}

/** That a step has been taken, in the words of the step itself. */
export function stepFact({ verb, things, fillers }: StepEvent, span: Span, context: TextContext): Expression {
  const [actor = anything(span), object] = things.map(([thing]) =>
    thing ? termFor(thing, span, context) : anything(span),
  );
  const stated = object && fillers[1] ? [anything(span), object] : [actor, anything(span)];
  return recordedFact(verb, stated.slice(0, things.length), span, span, false);
}

/** What a step gets or gives: "obtains *the treasurer's countersignature*". */
function obtainedBy({ event, fillers }: StepEvent): Mention[] {
  const obtains =
    means(event, 'obtaining', 'giving', 'light', 'arriving') &&
    !INTERACTION_VERBS.of(event.verb).includes('withholding');
  const imposes =
    INTERACTION_VERBS.of(event.verb).includes('imposing') && membersOf(fillers[1])[0]?.determiner === 'indefinite';
  return obtains || imposes
    ? [...membersOf(fillers[1] ?? fillers[0]), ...(means(event, 'arriving') ? membersOf(fillers[0]) : [])]
    : [];
}

/** Whose assent a phrase speaks of: "*the doctor's* permission", "approval *from the board*". */
export const assenterOf = (mention: Mention): Mention | undefined =>
  INTERACTION_NOUNS.of(mention.noun).includes('assent')
    ? (mention.possessor ?? mentionAs({ roles: mention.attachments }, 'from', 'by'))
    : undefined;

/** The clerk's permission is not the doctor's, though both are "permission". */
export function isFromAnother(event: Event, wanted: Mention | undefined, { discourse }: TextContext): boolean {
  const given = mentionAs(event, 'object');
  const giver =
    (given && assenterOf(given)) ??
    mentionAs(event, INTERACTION_VERBS.of(event.verb).includes('granting') ? 'actor' : 'from');
  const [one, other] = [giver, wanted].map((who) => (who?.pronoun ? undefined : discourse.thingOf(who)));
  return one !== undefined && other !== undefined && !areCompatible(one, other);
}

const obtainingsByNoun = memoised(({ thingOf }: Discourse) =>
  index((stepEvent: StepEvent) => obtainedBy(stepEvent).map((one) => thingOf(one)?.noun)),
);

/** The steps that get or give a thing, under its name or one that is compatible. */
export const stepsObtaining = (thing: Thing, { discourse, stepEvents }: TextContext): StepEvent[] =>
  obtainingsByNoun(discourse)(stepEvents, thing.noun).filter((stepEvent) =>
    obtainedBy(stepEvent).some((one) => [discourse.thingOf(one)].some((other) => other && areCompatible(other, thing))),
  );

/** The steps that get or give what a verb brings about: for "approve", those that obtain an approval. */
export const stepsObtainingResult = index((stepEvent: StepEvent) =>
  obtainedBy(stepEvent).flatMap(({ verb, noun }) => (verb && noun !== verb ? [verb] : [])),
);

/** Steps with the same verb and things record the same fact, so one stands for all. */
const distinctSteps = memoised((stepEvents: readonly StepEvent[]) =>
  uniqueBy(stepEvents, ({ verb, event, things, awaited }) =>
    [verb, event.verb, awaited, ...things.map((role) => role.map(({ name }) => name))].join('/'),
  ),
);

/** What the steps record of an event, if any of them can bring it about. */
export function performedFact(event: Event, context: TextContext): Expression | undefined {
  const stepEvents = matchingSteps(event, distinctSteps(context.stepEvents), context);
  const done = stepEvents.filter(({ awaited }) => !awaited);
  const indirect = stepEvents.length > 0 ? [] : stepsObtainingResult(context.stepEvents, event.verb);
  return anyOf([
    ...(done.length > 0 ? done : stepEvents).map((stepEvent) => eventFact(event, context, false, stepEvent)),
    ...indirect
      .filter((one) => !isFromAnother(one.event, mentionAs(event, 'actor'), context))
      .map((stepEvent) => stepFact(stepEvent, event.span, context)),
  ]);
}

const stepsHandling = index(({ things }: StepEvent): (Thing | undefined)[] => things.flat());

/** The roles of a fact that no relation has a place for. A bare noun goes into its name: `signed_in_ink`. */
export function withRoles(
  words: string,
  args: readonly Expression[],
  roles: readonly Role[],
  atom: Atom,
  context: TextContext,
): Expression {
  const isHandled = (mention: Mention): boolean =>
    stepsHandling(context.stepEvents, context.discourse.thingOf(mention)).length > 0;
  const isWords = (role: Role): boolean =>
    role.filler.kind !== 'mention' ||
    isManner(role, context.domain) ||
    (role.filler.determiner === 'bare' && !role.filler.pronoun && !role.filler.proper && !isHandled(role.filler));
  const manner = atom.remarks.filter(({ kind }) => kind === 'manner').map(({ text }) => text);
  const name = [words, ...manner, ...roles.map((role) => (isWords(role) ? role.text : role.name))].join(' ');
  const others = roles.filter((role) => !isWords(role)).map(({ filler }) => termOf(filler, context));
  return applied(
    safeName(name),
    [...args, ...others].filter(({ kind }) => kind !== 'anything'),
    atom.at,
    atom.span,
  );
}

/** A step that goes on in the background: "starts a copy". */
export const isBackground = ({ event, things }: StepEvent): boolean =>
  means(event, 'beginning') && !means(event, 'issuing', 'opening') && (things[1]?.length ?? 0) > 0;

/** That the activity which a phrase names has begun, is under way, or is over. */
export function phaseFact(
  phase: 'begun' | 'ongoing' | 'over',
  mention: Mention | undefined,
  span: Span,
  context: TextContext,
): Expression | undefined {
  // A file or an inquiry that has been opened is not thereby complete.
  const named = stepEventsNamedBy(mention, context.stepEvents, context).filter(
    ({ event }) => phase !== 'over' || !means(event, 'opening'),
  );
  const facts = named.map((stepEvent) => {
    const [thing] = stepEvent.things[1] ?? [];
    if (isBackground(stepEvent) && thing && phase !== 'begun')
      return applied(phase === 'over' ? 'finished' : 'running', [termFor(thing, span, context)], span);
    return phase === 'ongoing'
      ? prefixed('being', stepFact(stepEvent, span, context))
      : stepFact(stepEvent, span, context);
  });
  return anyOf(facts);
}

/** Gives "if both have signed" its object, where a rule says "have signed *it*", so that the two are one fact. */
function withObjectFromRule(event: Event, { atoms, discourse, hasRules }: TextContext): Event {
  const doerOf = (one: Atom): string | undefined => discourse.thingOf(mentionAs(one, 'actor'))?.noun;
  const isFuller = (other: Event): boolean =>
    !other.passive && other.roles.length === 2 && doerOf(other) === doerOf(event);
  const fuller =
    hasRules && !event.passive && event.roles.length === 1 && doerOf(event)
      ? eventsWith(atoms, event.verb).filter(isFuller)
      : [];
  const roles = fuller.flatMap((one) => one.roles.filter(({ name }) => name !== 'actor'));
  const isOne = new Set(roles.map(({ filler }) => discourse.thingOf(membersOf(filler)[0]))).size === 1;
  return isOne
    ? {
        ...event,
        roles: [
          ...event.roles,
          ...roles.slice(0, 1).map((role) => ({ ...role, span: { start: event.span.end, end: event.span.end } })),
        ],
      }
    : event;
}

const mentionsByModifier = memoised((atoms: readonly Atom[]) =>
  groupBy(atoms.flatMap(mentionsOf), ({ modifiers }) => modifiers.map(({ word }) => word)),
);

/** "If the patient signs it" and "a signed form" are one fact, where nobody else is said to sign it. */
function withoutOnlyDoer(event: Event, { atoms, discourse, hasRules }: TextContext): Event {
  const object = hasRules && roleOf(event, 'actor') ? discourse.thingOf(mentionAs(event, 'object')) : undefined;
  if (!object) return event;
  const isIt = (one: Mention | undefined): boolean => discourse.thingOf(one)?.noun === object.noun;
  const alike = eventsWith(atoms, event.verb).filter((one) => isIt(mentionAs(one, 'object')));
  const doers = new Set(alike.map((one) => discourse.thingOf(mentionAs(one, 'actor'))?.noun));
  const isDescribed = mentionsByModifier(atoms).get(participle(event.verb))?.some(isIt);
  const isPlain = doers.delete(undefined) || isDescribed;
  return isPlain && doers.size <= 1
    ? { ...event, passive: true, roles: event.roles.filter(({ name }) => name !== 'actor') }
    : event;
}

export const isIntended = ({ modal }: Event): boolean => modal === 'want' || modal === 'need' || modal === 'must';

/** What no step does: the world decides whether it is so. */
export function outsideFact(said: Event, context: TextContext): Expression {
  const event = withoutOnlyDoer(withObjectFromRule(asPassive(said, context), context), context);
  const { verb, fillers, rest } = assignRoles(event, context.domain);
  // "It is expired" has a verb that takes no object.
  const [misfit] = event.passive && event.roles.length === 1 ? rest.filter(({ name }) => name === 'on') : [];
  if (misfit)
    return { ...stateFact(participle(verb), termOf(misfit.filler, context), event.at, context), span: event.span };
  const stated = fillers.flatMap((filler) => (filler ? [termOf(filler, context)] : []));
  const args = stated.length === 0 && event.passive ? [context.discourse.omitted(event, 'thing').term] : stated;
  const isAlone = !event.passive && stated.length <= 1 && !roleOf(event, 'object');
  const isOngoing =
    (event.tense === 'gerund' && !event.passive && event.marks.includes('addressed')) ||
    (isAlone && (event.tense === 'progressive' || event.tense === 'gerund' || means(event, 'operating')));
  // "If she cannot" leaves out what she cannot do.
  if (MODALS.of(verb).includes('can')) return withRoles('able', args, rest, event, context);
  const [first = '', ...particles] = verb.split('_');
  const word = isOngoing ? [gerund(first), ...particles].join(' ') : participle(verb).replaceAll('_', ' ');
  const able = event.modal === 'can' ? 'can be ' : isIntended(event) ? 'to be ' : '';
  const size = participantsOf(event).find((one) => one.size)?.size;
  if (size) return withRoles(`${able}${word} ${size.text.replace('%', ' percent')}`, args, rest, event, context);
  // "Gets it *wrong*" is not getting it.
  if (event.result) return withRoles(`${able}${word} ${event.result.text}`, args, rest, event, context);
  const other = able === '' && args.length > 1 ? context.dichotomies.get(word) : undefined;
  if (other) return not(withRoles(other, args, rest, event, context));
  const [only] = args;
  const isPlain =
    args.length === 1 && rest.length + event.remarks.length === 0 && able === '' && subjectOf(event) !== undefined;
  return isPlain && only
    ? { ...stateFact(word, only, event.at, context), span: event.span }
    : withRoles(able + word, args, rest, event, context);
}

/** "The controller's approval" as "the controller approves it". `topic` is what the sentence is about. */
export function eventNamed(mention: Mention, topic?: Mention): Event | undefined {
  if (!mention.verb || mention.pronoun) return undefined;
  const { span, text, logical } = mention;
  const owner = ownerOf(mention);
  // In "the expiry of the timer", it is the timer that expires.
  const by =
    (VERBS.of(mention.verb).includes('elapsing') ? owner : undefined) ??
    mentionAs({ roles: mention.attachments }, 'by', 'from') ??
    (mention.possessor?.pronoun === 'it' ? undefined : mention.possessor);
  const object = owner === by ? topic : (owner ?? topic);
  const role = (name: string, filler: Mention | undefined): Role[] =>
    filler ? [{ span: filler.span, text: filler.text, logical: filler.logical, name, senses: [], filler }] : [];
  const roles = [...role('actor', by), ...role('object', object)];
  return {
    kind: 'event',
    span,
    text,
    logical,
    at: mention.at,
    verb: mention.verb,
    senses: [],
    passive: object !== undefined,
    roles,
    tense: 'present',
    negated: false,
    marks: [],
    remarks: [],
  };
}
