// The step that a text means by "the attempt", "tries again" and "the third failure".

import type { Atom, Event, Mention, Wording } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, mentionAs, roleOf, subjectOf } from '../../english/frames/walk.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { ATTEMPTS, NEW_START, ORDINALS } from '../../english/lexicon/attempts.js';
import { GRAMMAR } from '../../english/lexicon/function-words.js';
import type { ClassOf } from '../../english/lexicon/word-classes.js';
import { means, participantsOf } from '../uses/claims.js';
import { matchingSteps } from './matching-steps.js';
import type { StepEvent } from './step-events.js';
import type { TextContext } from './text-context.js';

type Sense = ClassOf<typeof ATTEMPTS>;

export const isWordOf = (word: string | undefined, ...senses: Sense[]): boolean =>
  ATTEMPTS.of(word ?? '').some((sense) => senses.includes(sense));

export function says({ text }: Pick<Wording, 'text'>, sense: Sense): boolean {
  const words = wordsOf(text);
  // The "more" of "no more than" adds nothing.
  return words.some((_, at) => ATTEMPTS.at(words, at, sense) && !GRAMMAR.at(words, at + 1, 'than'));
}

/** The 3 of "a third time". */
export const ordinalIn = ({ text }: Pick<Wording, 'text'>): number | undefined =>
  Math.max(0, ...wordsOf(text).map(({ lower }) => ORDINALS.indexOf(lower) + 1)) || undefined;

export const isAttemptNoun = (mention: Mention | undefined): boolean =>
  isWordOf(mention?.noun, 'attempt', 'retry', 'failure');

/** "Tries", "retries the upload" and "makes an attempt" do not say what is done. */
export function standsForAttempt(event: Event): boolean {
  const isVerb = event.verb !== 'go' && event.verb !== 'time' && isWordOf(event.verb, 'attempt', 'retry');
  const made = isWordOf(event.verb, 'making') ? mentionAs(event, 'object') : undefined;
  // To "record the failure" is not to try again.
  return isVerb || (isAttemptNoun(made) && !(made?.determiner === 'definite' && isWordOf(made.noun, 'failure')));
}

const isRepeat = ({ event }: StepEvent): boolean =>
  event.marks.includes('again') ||
  isWordOf(event.verb, 'retry') ||
  mentionAs(event, 'object')?.determiner === 'another' ||
  (standsForAttempt(event) && says(event, 'further'));

const firstTimes = ({ stepEvents }: TextContext): StepEvent[] =>
  stepEvents.filter(
    (stepEvent) =>
      !stepEvent.awaited && !isRepeat(stepEvent) && !means(stepEvent.event, 'passing', 'failing', 'persisting'),
  );

/** The step that an event does once more: "sends it again", "resends it". */
export function originalOf(event: Event, context: TextContext): StepEvent | undefined {
  const earlier = firstTimes(context).filter((stepEvent) => stepEvent.event.at.start < event.at.start);
  const stems = NEW_START.flatMap((prefix) => (event.verb.startsWith(prefix) ? [event.verb.slice(prefix.length)] : []));
  // "Resends the file" does not send the page again.
  const object = context.hasRules ? undefined : context.discourse.thingOf(mentionAs(event, 'object'));
  const isOfOther = ({ things }: StepEvent): boolean =>
    object !== undefined && things[1]?.some(({ noun }) => noun === object.noun) === false;
  const alike = [event.verb, ...stems].flatMap((verb) => [
    ...matchingSteps({ ...event, verb }, earlier, context),
    ...earlier.filter((stepEvent) => stepEvent.event.verb === verb && !isOfOther(stepEvent)),
  ]);
  return alike[0];
}

/** The step whose noun this is: "three calls" are of calling, and "two reminders" of sending one. */
export function stepCountedBy(mention: Mention, context: TextContext): StepEvent | undefined {
  const stepEvents = firstTimes(context);
  const words = [mention.verb, mention.noun, ...mention.modifiers.map(({ word }) => word)];
  return (
    stepEvents.find(
      ({ things, event, fillers }) =>
        !means(event, 'asking') && fillers[1] && things[1]?.some(({ noun }) => noun === mention.noun),
    ) ??
    stepEvents.find(({ verb }) =>
      words.some((word) => word === verb || (verb.length > 4 && word?.startsWith(verb.slice(0, -1)))),
    )
  );
}

/** The steps that a rule sets a limit to. */
export function stepsLimitedByRules(context: TextContext): StepEvent[] {
  const isCounting = (atom: Atom): boolean =>
    atom.times !== undefined || participantsOf(atom).some(({ count }) => count);
  const limits = [...context.uses].flatMap(([atom, { kind }]) => (kind === 'rule' && isCounting(atom) ? [atom] : []));
  return limits.flatMap((atom) => [
    ...matchingSteps(atom, firstTimes(context), context),
    ...participantsOf(atom).flatMap((one) => (one.count && stepCountedBy(one, context)) || []),
  ]);
}

/** The step that is being tried at some words of the text. */
export function attemptAt(words: Atom | Mention, context: TextContext): StepEvent | undefined {
  const earlier = firstTimes(context).filter(({ event }) => event.at.start < words.at.start);
  const thing = context.discourse.thingOf(
    words.kind === 'mention' ? undefined : (mentionAs(words, 'object') ?? subjectOf(words)),
  );
  const isAlways = ({ sentence, event }: StepEvent): boolean =>
    sentence.frames.parts.some(
      ({ frame, cues }) =>
        mainAtoms(frame).some(({ at }) => at === event.at) &&
        !cues.includes('otherwise') &&
        linksOf(frame).every(({ marker }) => marker !== 'if'),
    );
  const isWork = (stepEvent: StepEvent): boolean =>
    isAlways(stepEvent) &&
    !(means(stepEvent.event, 'continuing') && !roleOf(stepEvent.event, 'object')) &&
    !means(stepEvent.event, 'setting', 'adding', 'waiting', 'asking');
  return (
    stepsLimitedByRules(context)[0] ??
    earlier.findLast(({ event }) => event.modal === 'try' || standsForAttempt(event)) ??
    firstTimes(context).flatMap((stepEvent) =>
      context.stepEvents.some((other) => isRepeat(other) && originalOf(other.event, context) === stepEvent)
        ? [stepEvent]
        : [],
    )[0] ??
    earlier.find((stepEvent) => isWork(stepEvent) && thing !== undefined && stepEvent.things[1]?.includes(thing)) ??
    earlier.findLast(isWork)
  );
}
