// What the steps of a text do, so that a condition or a rule can be tied to the steps that bring it about.

import type { Atom, Event, Frame, Link, Marker, Measure, Mention } from '../../english/frames/frame.js';
import { isFrequency } from '../../english/frames/times.js';
import {
  allFrames,
  isAtom,
  mainAtoms,
  mainFrames,
  membersOf,
  mentionAs,
  mentionsIn,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { type Section, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import type { Domain } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import { concatenated } from '../../source/collections.js';
import { index } from '../../source/memo.js';
import type { Discourse } from '../discourse/discourse.js';
import { areCompatible } from '../discourse/naming.js';
import { isAgent, type Thing } from '../discourse/things.js';
import { assignRoles, type RoleAssignment } from '../roles.js';
import { claimsIn, isActivity, isDenied, isProcess, means } from '../uses/claims.js';
import { isLasting } from '../uses/declaration-forms.js';

export interface StepEvent extends RoleAssignment {
  readonly event: Event;
  readonly sentence: Sentence;
  readonly section: Section;
  /** By parameter, what its phrases most likely mean. */
  readonly things: readonly (readonly Thing[])[];
  /** A step waits for it, and the world does it. */
  readonly awaited: boolean;
  /** How long the text says that it takes. */
  readonly duration: Measure | undefined;
}

export interface StepContext {
  readonly domain: Domain;
  readonly discourse: Discourse;
}

/** "The form goes to billing" is "the form is sent to billing", since a form cannot act. */
export function asPassive(event: Event, { discourse }: StepContext): Event {
  const [role, subject] = [roleOf(event, 'actor'), mentionAs(event, 'actor')];
  const thing = discourse.thingOf(subject);
  if (!event.undergone || event.passive || !role || !thing || event.content || isProcess(subject)) return event;
  const isDirected = event.roles.some(({ senses }) => senses.includes('recipient'));
  const isInert = !isAgent(discourse.animacy(thing));
  const fits = means(event, 'travelling')
    ? isDirected
    : event.undergone !== 'perform' || roleOf(event, 'object') !== undefined || subject?.verb !== undefined;
  const others = event.roles.filter((one) => one !== role && one.name !== 'object');
  return fits && isInert
    ? { ...event, verb: event.undergone, passive: true, roles: [{ ...role, name: 'object' }, ...others] }
    : event;
}

/** ", having first collected them" */
export const isDoneFirst = (frame: Frame): boolean =>
  isActivity(frame) && frame.tense === 'gerund' && frame.marks.includes('already');

/** ", recording the readings on the form" is a further step. ", saying why" and ", allowing a week" are not. */
export const isAlongside = (frame: Frame, { verbs }: Domain): boolean =>
  isActivity(frame) &&
  frame.tense === 'gerund' &&
  !frame.passive &&
  !isDenied(frame) &&
  !isDoneFirst(frame) &&
  !frame.times &&
  roleOf(frame, 'object') !== undefined &&
  verbs.has(safeName(frame.verb)) &&
  !means(frame, 'describing', 'using', 'making', 'keeping', 'giving', 'beginning') &&
  !INTERACTION_VERBS.of(frame.verb).includes('stating');

/** "Wear gloves when handling it" is for as long as that goes on, and tells no step of handling. */
export const isMeanwhile = ({ marker, subordinate, main }: Link): boolean =>
  marker === 'when' &&
  mainFrames(subordinate).every((one) => isAtom(one) && one.tense === 'gerund') &&
  mainAtoms(main).every((one) => one.tense === 'order' || subjectOf(one)?.pronoun === 'reader');

const isWho = (atom: Atom): boolean => subjectOf(atom)?.senses.includes('who') === true;

/** "…to the officer who may approve it" goes on with the story, though no comma sets it off. */
export const isAfterwards = (frame: Frame): boolean =>
  mainAtoms(frame).some(
    (atom) =>
      (isWho(atom) && isActivity(atom) && (atom.modal === 'may' || atom.modal === 'can' || atom.modal === 'should')) ||
      (atom.modal === 'will' && isActivity(atom)),
  );

/** "The committee, which meets quarterly" or "on Tuesdays" tells what it does in general. */
const isHabit = (atom: Atom): boolean =>
  !roleOf(atom, 'object') &&
  (atom.remarks.some(({ text }) => isFlowWord(text, 'regularly')) ||
    atom.roles.some(
      ({ senses, filler }) =>
        senses.includes('upon') && membersOf(filler).every(({ plural, determiner }) => plural && determiner === 'bare'),
    ));

/** ", who keeps it" tells what happens next. ", which is blue" does not. */
export function sequelsOf(host: Atom, { discourse, domain }: StepContext, changes: (atom: Atom) => boolean): Frame[] {
  // Whatever is called or told can act: "calls the depot, which sends the van".
  const hostVerb = host.kind === 'event' ? host.verb : undefined;
  const isNext = (atom: Atom): boolean => {
    const actor = discourse.thingOf(mentionAs(atom, 'actor'));
    const isDone =
      isActivity(atom) &&
      !isDenied(atom) &&
      !isLasting(atom) &&
      atom.tense === 'present' &&
      !means(atom, 'describing') &&
      !isHabit(atom);
    const isSomeone = isWho(atom) || (actor !== undefined && isAgent(discourse.animacy(actor)));
    // "…a ticket, which is sent to the customer"
    const isListed =
      atom.kind === 'event' &&
      domain.verbs.has(safeName(atom.verb)) &&
      (atom.roles.some(({ senses }) => senses.includes('recipient')) ||
        (atom.passive && (atom.modal === 'may' || subjectOf(atom)?.antecedent === undefined)) ||
        (!atom.passive && mentionAs(atom, 'object')?.determiner === 'definite' && isFlowWord(hostVerb, 'contacting')));
    // "…, after which it goes to the cashier"
    const isSent =
      atom.kind === 'event' &&
      atom.undergone === 'send' &&
      atom.tense === 'present' &&
      !isDenied(atom) &&
      roleOf(atom, 'to') !== undefined;
    return (
      changes(atom) ||
      isSent ||
      (isDone && (isSomeone || isListed || atom.modal === 'will' || means(atom, 'passing', 'failing')))
    );
  };
  const later = mentionsIn(host).filter(
    ({ at }) =>
      at.start > host.at.start && at.start < host.span.end && !(host.content && at.start >= host.content.span.start),
  );
  return later
    .flatMap(({ sequels, restrictions }) => [...sequels, ...restrictions.filter(isAfterwards)])
    .filter((one) => mainAtoms(one).some(isNext));
}

export function thingsOf(event: Event, { fillers }: RoleAssignment, { discourse }: StepContext): Thing[][] {
  const omitted = (i: number): Thing[] =>
    i > 1 ? [] : discourse.omitted(event, i === 0 ? 'actor' : 'thing').things.slice(0, 1);
  const meant = (mention: Mention): readonly Thing[] => {
    const { term, things } = discourse.meaningOf(mention);
    return term.kind === 'group' ? things : things.slice(0, 1);
  };
  return fillers.map((filler, i) => (filler ? concatenated(membersOf(filler).map(meant)) : omitted(i)));
}

/** The events of a sentence that are steps, and those that its steps wait for. */
function eventsIn(
  { frames }: Sentence,
  isStep: (atom: Atom) => boolean,
  context: StepContext,
): { event: Event; awaited: boolean }[] {
  const claims = frames.parts.flatMap(({ frame }) => claimsIn(frame)).filter(({ atom }) => isStep(atom));
  const links = [...new Set(claims.flatMap((claim) => claim.links))].filter((link) => !isMeanwhile(link));
  const under = (...markers: Marker[]): Atom[] =>
    links.filter(({ marker }) => markers.includes(marker)).flatMap(({ subordinate }) => mainAtoms(subordinate));
  const sequels = claims.flatMap(({ atom }) => sequelsOf(atom, context, () => false)).flatMap(mainAtoms);
  const isOwn = ({ tense }: Atom): boolean => tense === 'gerund';
  const [earlier, beside] = [under('when', 'whenever', 'after', 'until'), under('besides', 'while')];
  const chosen = links.flatMap(({ marker, subordinate }) =>
    marker === 'with' &&
    (subordinate.kind === 'or' || isDoneFirst(subordinate) || isAlongside(subordinate, context.domain))
      ? mainAtoms(subordinate)
      : [],
  );
  const done = [
    ...claims.map(({ atom }) => atom),
    ...sequels,
    ...earlier.filter(isOwn),
    ...beside.filter((one) => one.tense !== 'progressive' && roleOf(one, 'object')),
    ...chosen,
    ...links.flatMap(({ marker, main, subordinate }) =>
      marker === 'by' && means(main, 'beginning', 'completing') ? mainAtoms(subordinate) : [],
    ),
  ];
  const events = (atoms: readonly Atom[], awaited: boolean) =>
    atoms
      .filter(isActivity)
      .filter((one) => !isDenied(one))
      .map((event) => ({ event: asPassive(event, context), awaited }));
  return [
    ...events(done, false),
    ...events(
      earlier.filter((one) => !isOwn(one)),
      true,
    ),
  ].sort((a, b) => a.event.at.start - b.event.at.start);
}

/** Their object names what is done: "gives a tour". */
const lightStepsOn = index(({ event, awaited, things }: StepEvent) =>
  !awaited && means(event, 'beginning', 'calling', 'staging', 'making') && event.undergone !== 'send'
    ? (things[1] ?? []).map(({ noun }) => noun)
    : [],
);

const stepsDoing = index(({ verb, awaited }: StepEvent) => (awaited ? [] : [verb]));

/** The step that a noun speaks of: "the review" is reviewing something, and "the tour" is giving one. */
export function stepEventsNamedBy(
  mention: Mention | undefined,
  stepEvents: readonly StepEvent[],
  { discourse }: StepContext,
): StepEvent[] {
  const thing = discourse.thingOf(mention);
  if (!mention || !thing) return [];
  const byObject = lightStepsOn(stepEvents, thing.noun).filter(({ things }) =>
    things[1]?.some((one) => areCompatible(one, thing)),
  );
  return byObject.length > 0 ? byObject : [...stepsDoing(stepEvents, safeName(mention.verb ?? thing.noun))];
}

/** "…which takes 10 minutes" and "the review takes 3 days" give an earlier step its length. */
function withDurations(
  stepEvents: readonly StepEvent[],
  sentences: readonly Sentence[],
  context: StepContext,
): StepEvent[] {
  const lasting = sentences
    .flatMap(({ frames }) => allFrames(frames))
    .filter(isAtom)
    .filter(isLasting);
  const lengths = new Map(
    lasting.map((atom) => {
      const subject = subjectOf(atom);
      const earlier = stepEvents.filter(({ event, awaited }) => event.at.start < atom.at.start && !awaited);
      const named = subject?.pronoun && subject.pronoun !== 'it' ? [] : stepEventsNamedBy(subject, stepEvents, context);
      const isLatest = !subject || subject.pronoun !== undefined || subject.senses.includes('step');
      return [
        named.findLast((one) => earlier.includes(one)) ?? named[0] ?? (isLatest ? earlier.at(-1) : undefined),
        atom.duration,
      ] as const;
    }),
  );
  return stepEvents.map((stepEvent) => ({ ...stepEvent, duration: lengths.get(stepEvent) ?? stepEvent.duration }));
}

export function stepEventsIn(
  sections: readonly Section[],
  isStep: (atom: Atom) => boolean,
  context: StepContext,
): StepEvent[] {
  return sections.flatMap((section) => {
    const sentences = sentencesIn(section.elements);
    const stepEvents = sentences.flatMap((sentence) =>
      eventsIn(sentence, isStep, context).map(({ event, awaited }): StepEvent => {
        const assignment = assignRoles(event, context.domain);
        return {
          event,
          ...assignment,
          sentence,
          section,
          awaited,
          things: thingsOf(event, assignment, context),
          duration: isFrequency(event) ? undefined : event.duration,
        };
      }),
    );
    return withDurations(stepEvents, sentences, context);
  });
}
