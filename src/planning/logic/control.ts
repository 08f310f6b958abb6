// Clauses about the flow itself: it begins, ends, goes on or goes back.

import type { Atom, Mention } from '../../english/frames/frame.js';
import { linksOf, mainAtoms, mentionAs, mentionsOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { NOUNS } from '../../english/lexicon/senses.js';
import { safeName } from '../../language/names.js';
import type { Body } from '../../language/tree.js';
import { attemptAt, isWordOf, standsForAttempt } from '../setting/attempts.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { stepEventAt } from '../setting/step-event-index.js';
import { type StepEvent, stepEventsNamedBy } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { statement } from '../statements.js';
import { isAboutProcess, isProcess, means, participantsOf } from '../uses/claims.js';
import { stepNumberIn } from '../uses/step-numbers.js';

export const stepLabel = (number: string): string => safeName(`step ${number}`);

/** The label of a step that has no number. `structure/jumps.ts` finds the step by it, and gives it a better name. */
export const eventLabel = ({ event }: StepEvent): string => `@${event.at.start}`;

/** "Is considered to be complete" says the same as "ends". */
function isEnding(atom: Atom): boolean {
  if (atom.kind === 'state') return atom.senses.includes('over');
  const said = means(atom, 'defining') && atom.content ? mainAtoms(atom.content.frame) : [];
  return means(atom, 'ending', 'completing') || said.some(isEnding);
}

export const begins = (atom: Atom): boolean =>
  means(atom, 'beginning') &&
  (isAboutProcess(atom) || subjectOf(atom)?.pronoun === 'anything' || isWholeProcess(mentionAs(atom, 'object')));

const isWholeProcess = (mention: Mention | undefined): boolean =>
  isProcess(mention) &&
  mention?.modifiers.every(
    ({ word, senses }) => senses.length > 0 || mention.senses.length > 1 || word === mention.noun,
  ) === true;

function ends(atom: Atom): boolean {
  const isOrdered = atom.tense === 'order' && means(atom, 'stopping') && !roleOf(atom, 'object') && !atom.content;
  // To close or cancel a session is a step, which later steps may ask about.
  const isCalledOff = atom.kind === 'event' && isFlowWord(atom.verb, 'cancelling');
  const isOver =
    (roleOf(atom, 'object') ? means(atom, 'completing', 'stopping') && !isCalledOff : means(atom, 'ending')) &&
    (mentionAs(atom, 'object') ?? mentionAs(atom, 'actor'))?.senses.includes('session') === true;
  // "…, which ends the case"
  const isOutcome =
    means(atom, 'ending') &&
    mentionAs(atom, 'actor')?.antecedent !== undefined &&
    isFlowWord(mentionAs(atom, 'object')?.noun, 'affair');
  return (
    isOrdered ||
    isOver ||
    isOutcome ||
    (means(atom, 'failing') && isAboutProcess(atom) && atom.roles.length === 1) ||
    (isEnding(atom) && (isAboutProcess(atom) || isProcess(mentionAs(atom, 'object'))))
  );
}

/** "She gives up", "the clerk files it and stops", and "the sale ends" where no step has started a sale. */
function quits(atom: Atom, { stepEvents, discourse, hasRules }: TextContext): boolean {
  if (
    atom.kind !== 'event' ||
    atom.passive ||
    atom.content ||
    atom.modal === 'shall' ||
    atom.roles.some(({ name }) => name !== 'actor')
  )
    return false;
  if (!hasRules || !means(atom, 'stopping')) return isWordOf(atom.verb, 'quitting');
  const subject = discourse.thingOf(mentionAs(atom, 'actor'));
  const others = stepEvents.filter(({ event }) => event.at.start !== atom.at.start && !means(event, 'ending'));
  const plays = (role: number): boolean =>
    others.some(({ things }) => things[role]?.some((thing) => thing === subject));
  const isOwnEnd = !plays(1) && plays(0) !== means(atom, 'completing');
  return isWordOf(atom.verb, 'quitting') || isOwnEnd;
}

/** "Two tasks", "the checks", "both jobs": a phrase for steps, and for no thing. */
export const isSteps = (mention: Mention): boolean =>
  mention.senses.some((sense) => sense === 'task' || sense === 'step' || sense === 'ahead') ||
  isFlowWord(mention.noun, 'work');

/** "Carries out the following steps" and "the following actions are taken" only point to them. */
export const pointsAhead = (atom: Atom): boolean =>
  means(atom, 'calling', 'proceeding', 'making') &&
  atom.roles.every(({ senses }) => senses.length === 0) &&
  (atom.marks.includes('ahead') ||
    participantsOf(atom).some(
      ({ senses, modifiers, determiner }) =>
        senses.includes('ahead') ||
        (senses.some((sense) => sense === 'step' || sense === 'process' || sense === 'task') &&
          (determiner === 'pointing' || modifiers.some((one) => one.senses.includes('ahead')))),
    ));

/** The phrase for the steps in "two tasks are carried out in parallel". */
export function concurrentSteps(atom: Atom): Mention | undefined {
  const steps = [mentionAs(atom, 'object'), subjectOf(atom)].find(
    (one) => one && isSteps(one) && (one.plural || one.senses.includes('ahead')),
  );
  const isTogether =
    atom.marks.includes('together') || steps?.modifiers.some(({ word }) => isFlowWord(word, 'concurrent'));
  const isSaidOfThem = atom.kind !== 'event' || means(atom, 'stative', 'calling', 'beginning', 'making', 'proceeding');
  return isTogether && isSaidOfThem && !atom.negated ? steps : undefined;
}

/** It goes before the label of a step that is to be skipped. `structure/skips.ts` makes the jump. */
export const SKIP = 'skip ';

export function skippedBy(atom: Atom): string | undefined {
  const isSkip =
    atom.kind === 'event'
      ? isFlowWord(atom.verb, 'skipping')
      : atom.kind === 'state' && atom.senses.includes('optional');
  const step = isSkip && !atom.negated ? (mentionAs(atom, 'object') ?? mentionAs(atom, 'subject')) : undefined;
  if (!step || !(step.senses.includes('step') || step.pronoun === 'this')) return undefined;
  const [number] = step.suffix;
  return number ? stepLabel(number) : step.modifiers.some(({ senses }) => senses.includes('ahead')) ? 'next' : 'this';
}

/** The label of a procedure's first statement. */
export const START_LABEL = 'start';

/** The label of the end of a round of a loop. */
export const NEXT_ITEM = 'next_item';

/** "Skip to the next employee" */
function isToNextItem(atom: Atom): boolean {
  const item = mentionAs(atom, 'to', 'on to', 'with');
  const isNext =
    item?.modifiers.some(({ senses }) => senses.includes('ahead')) === true &&
    !isSteps(item) &&
    !item.senses.includes('text');
  return isNext && means(atom, 'continuing') && !roleOf(atom, 'object');
}

const isInLoop = (atom: Atom, { procedures }: TextContext): boolean =>
  procedures.loopNouns.has(mentionAs(atom, 'to', 'on to', 'with')?.noun ?? '');

/** "Either task may be completed first" adds nothing. */
const leavesOrderOpen = (atom: Atom): boolean =>
  (atom.modal === 'may' || atom.modal === 'can') &&
  atom.marks.includes('already') &&
  means(atom, 'completing', 'beginning', 'arriving') &&
  (subjectOf(atom)?.determiner === 'any' || !roleOf(atom, 'object'));

/** "Two tasks are triggered" only announces the steps that follow. */
function announces(atom: Atom): boolean {
  const what = mentionAs(atom, 'object');
  const areSteps =
    what?.plural === true &&
    what.count !== undefined &&
    what.senses.some((sense) => sense === 'task' || sense === 'process');
  return areSteps && means(atom, 'beginning', 'making', 'calling') && !roleOf(atom, 'actor');
}

const isToStart = (atom: Atom): boolean =>
  [mentionAs(atom, 'to', 'back to', 'from', 'at')].some(
    (one) =>
      isFlowWord(one?.noun, 'outset') &&
      one?.attachments.every(({ filler }) => filler.kind === 'mention' && isProcess(filler)),
  );

/** "*The review* starts again." */
const isAboutStep = (atom: Atom, context: TextContext): boolean =>
  atom.roles.length === 1 &&
  atom.marks.includes('again') &&
  subjectOf(atom)?.verb !== undefined &&
  context.stepEvents.some(({ verb, event }) => verb === subjectOf(atom)?.verb && event.at.start < atom.at.start);

/** The earlier step that "the review is repeated" or "goes back to check it" means. */
function earlierStepEvent(atom: Atom, context: TextContext): StepEvent | undefined {
  const own = stepEventAt(atom, context.stepEvents);
  const isAround = ({ section, sentence }: StepEvent): boolean =>
    !own || (section === own.section && sentence.position.tag === own.sentence.position.tag);
  const earlier = context.stepEvents.filter(
    (stepEvent) => stepEvent.event.at.start < atom.at.start && !stepEvent.awaited && isAround(stepEvent),
  );
  const told = atom.content ? mainAtoms(atom.content.frame).flatMap((one) => matchingSteps(one, earlier, context)) : [];
  const mentions = [atom, ...(atom.content ? mainAtoms(atom.content.frame) : [])]
    .flatMap(mentionsOf)
    .filter((one) => !one.pronoun && !isWholeProcess(one));
  const byVerb = (mention: Mention): StepEvent[] =>
    earlier.filter(({ verb }) =>
      mention.modifiers.some(({ word }) => word === verb || word.startsWith(verb.slice(0, -1))),
    );
  const named = mentions.flatMap((one) => [...stepEventsNamedBy(one, earlier, context), ...byVerb(one)]);
  const handling = earlier.find(({ things }) =>
    mentions.some((one) => things[1]?.includes(context.discourse.thingOf(one) as never)),
  );
  const isWhole = isAboutProcess(atom) || isProcess(mentionAs(atom, 'object'));
  return (
    context.stepEvents.find(({ event }) => event === atom.content?.frame) ??
    told.at(-1) ??
    named.at(-1) ??
    handling ??
    (isWhole ? earlier[0] : undefined)
  );
}

/** "Repeat the steps to set up the second disk" is done once more. As a jump it would never end. */
function isForOther(atom: Atom, { stepEvents }: TextContext): boolean {
  const parts = stepEventAt(atom, stepEvents)?.sentence.frames.parts ?? [];
  const hasAim = atom.content?.kind === 'infinitive' || roleOf(atom, 'for') !== undefined;
  return (
    atom.tense === 'order' && hasAim && parts.every(({ frame, cues }) => frame.kind !== 'link' && cues.length === 0)
  );
}

/** "If it fails, try again" goes back. With no condition, a jump would never let the steps go on. */
function isBareRetry(atom: Atom, { stepEvents, hasRules }: TextContext): boolean {
  const isAgain =
    atom.kind === 'event' && standsForAttempt(atom) && (atom.marks.includes('again') || isWordOf(atom.verb, 'retry'));
  const isBare = atom.roles.every(({ name }) => name === 'actor') && !atom.content && !atom.times;
  const parts = isAgain && isBare && !hasRules ? stepEventAt(atom, stepEvents)?.sentence.frames.parts : undefined;
  return parts?.some(({ frame }) => linksOf(frame).some(({ marker }) => marker === 'if')) ?? false;
}

/** The statements of an atom that steers the flow; none for one that only says it goes on; undefined for any other. */
export function controlStatements(atom: Atom, context: TextContext): Body | undefined {
  const { span } = atom;
  const number = stepNumberIn(atom);
  const skipped = skippedBy(atom);
  if (skipped) return [statement(span, { kind: 'resume', label: SKIP + skipped })];
  if (isToNextItem(atom) && isInLoop(atom, context)) return [statement(span, { kind: 'resume', label: NEXT_ITEM })];
  if (concurrentSteps(atom) || leavesOrderOpen(atom)) return [];
  if (
    number !== undefined &&
    (means(atom, 'continuing', 'returning', 'beginning') || (atom.marks.includes('again') && roleOf(atom, 'from')))
  )
    return [statement(span, { kind: 'resume', label: stepLabel(number) })];
  // "The job is finished."
  const isDone =
    context.hasRules &&
    !atom.modal &&
    atom.tense === 'present' &&
    atom.roles.length === 1 &&
    isEnding(atom) &&
    subjectOf(atom)?.senses.includes('task') &&
    subjectOf(atom)?.modifiers.length === 0 &&
    subjectOf(atom)?.determiner === 'definite' &&
    !subjectOf(atom)?.plural;
  // "…the use case resumes at step 3; otherwise *it* ends."
  const subject =
    atom.roles.length === 1 && isEnding(atom) && subjectOf(atom)?.pronoun === 'it'
      ? context.discourse.thingOf(subjectOf(atom))
      : undefined;
  if (
    ends(atom) ||
    NOUNS.of(subject?.words ?? '').includes('process') ||
    (context.uses.has(atom) && (isDone || quits(atom, context)))
  )
    return [statement(span, { kind: 'stop' })];
  const isBack = atom.marks.includes('back') || atom.marks.includes('again') || means(atom, 'returning');
  const goesBack =
    isBack &&
    ((means(atom, 'continuing', 'beginning', 'returning') && (isAboutProcess(atom) || isAboutStep(atom, context))) ||
      (means(atom, 'returning') &&
        !roleOf(atom, 'object') &&
        mentionsOf(atom).some(({ senses }) => senses.includes('step'))));
  const repeats =
    (isBack && isToStart(atom)) ||
    (means(atom, 'redoing') && !isForOther(atom, context)) ||
    (means(atom, 'returning') && isProcess(mentionAs(atom, 'object')));
  // "Restarts the configuration process" starts it all again, and not the step that configures.
  const isAfresh = atom.kind === 'event' && isFlowWord(atom.verb, 'afresh') && !roleOf(atom, 'object');
  const restarts = isAfresh || isToStart(atom) || (means(atom, 'returning') && isProcess(mentionAs(atom, 'object')));
  if (
    (goesBack || repeats || isAfresh) &&
    restarts &&
    context.stepEvents.some(({ event }) => event.at.start < atom.at.start)
  )
    return [statement(span, { kind: 'resume', label: START_LABEL })];
  const stepEvent = goesBack || repeats ? earlierStepEvent(atom, context) : undefined;
  if (stepEvent) return [statement(span, { kind: 'resume', label: eventLabel(stepEvent) })];
  const attempt = isBareRetry(atom, context) ? attemptAt(atom, context) : undefined;
  if (attempt && attempt.event.at.start < atom.at.start)
    return [statement(span, { kind: 'resume', label: eventLabel(attempt) })];
  const goesOn = means(atom, 'proceeding') && atom.roles.every(({ name }) => name === 'actor') && !atom.content;
  // Whoever "initiates the process" takes a step.
  const isStart =
    begins(atom) &&
    (isAboutProcess(atom) || !roleOf(atom, 'actor') || !roleOf(atom, 'object') || atom.content !== undefined);
  return isStart || announces(atom) || goesOn || (isAboutProcess(atom) && means(atom, 'continuing', 'beginning'))
    ? []
    : undefined;
}
