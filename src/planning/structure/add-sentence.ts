// What one sentence does to the reading of its section: it goes on with the steps, or starts something of its own.

import type { Part } from '../../english/frames/frame.js';
import { mainAtoms, mainFrames, mentionsIn } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { CUES } from '../../english/lexicon/connectives.js';
import type { Body, Statement } from '../../language/tree.js';
import { declarationsOf } from '../logic/declarations.js';
import { stateRulesOf } from '../logic/state-rules.js';
import { termOf } from '../logic/terms.js';
import { precededBy, withReceiver } from '../logic/triggers.js';
import type { TextContext } from '../setting/text-context.js';
import { awaiting, statement } from '../statements.js';
import { additionOf, outerLinks, questionOf, withoutLinks, withSteering, withTimeOut } from './additions.js';
import { announcementIn, besideLaterSteps, withArms, withEarlierArms, withOwnPace } from './concurrency.js';
import { withExceptions } from './exceptions.js';
import { isRecourse, sharesThings } from './extents.js';
import type { Addition, Flow } from './flow.js';
import { limitsOnAttempts } from './limits.js';
import { demonOf, isRequirement, isStaffStep, type ProcessStart, reactionOf, routineOf } from './openings.js';
import { repeated, repetitionOf } from './repetitions.js';
import { withRetries } from './retries.js';
import {
  applyMove,
  hasBegun,
  type Process,
  type SectionState,
  startProcess,
  withDeclarations,
  withFlow,
} from './section-state.js';
import { actionsOf, isTransition } from './transitions.js';

/** "The desk issues it before the tour begins" goes in front of the tour, wherever it is told. */
function insertBeforeStep(part: Part, flow: Flow, scene: TextContext): Flow | undefined {
  const link = outerLinks(part.frame).links.find(({ marker }) => marker === 'before');
  const start = link && precededBy(link, scene)?.event.at.start;
  const at = flow.findIndex((body) => body.some((one) => one.kind === 'call' && one.at.start === start));
  return link && at >= 0
    ? flow.toSpliced(at, 0, additionOf({ ...part, frame: withoutLinks(part.frame, [link]) }, undefined, scene).body)
    : undefined;
}

/** What a part starts, if it stands where something can start. */
function openingOf(
  part: Part,
  sentence: Sentence,
  next: Sentence | undefined,
  story: SectionState,
  scene: TextContext,
): ProcessStart | undefined {
  if (story.nested || part.opening !== sentence.frames.parts[0]?.opening || part.cues.some((cue) => cue !== 'filler'))
    return undefined;
  const isFresh = !hasBegun(story.open) || story.open.opening?.reaction === true;
  const hasOtherwise = [...sentence.frames.parts, ...(next?.frames.parts.slice(0, 1) ?? [])].some(({ cues }) =>
    cues.includes('otherwise'),
  );
  const reaction =
    isFresh && ((isRequirement(part, sentence) && !isStaffStep(sentence, scene)) || story.machine !== undefined)
      ? reactionOf(part, hasOtherwise, scene)
      : undefined;
  const isTest = hasOtherwise && outerLinks(part.frame).links.every(({ marker }) => marker !== 'when');
  if (
    reaction &&
    !isTest &&
    (story.machine ||
      story.isListOfRequirements ||
      sentence.position.tag !== undefined ||
      outerLinks(part.frame).links.some(({ marker }) => marker !== 'if') ||
      story.open.opening?.reaction)
  )
    return reaction;
  const demon = demonOf(part, scene) ?? (hasBegun(story.open) ? routineOf(part, scene) : undefined);
  // "When a peer gets a CLOSE, … When a peer gets a RESET, …" are two occasions.
  const [own, other] = [demon?.pattern, story.open.opening?.pattern];
  const isRival =
    own?.kind === 'apply' &&
    other?.kind === 'apply' &&
    own.name === other.name &&
    own.args.some(({ kind }) => kind === 'placemarker');
  if (demon && isRival) return { ...demon, isRival };
  return demon && (demon.recurring || !hasBegun(story.open)) ? demon : undefined;
}

/** A sentence that asks for something, and gave nothing, is kept as text. */
function notUnderstood({ frames, passage, tooLong }: Sentence, scene: TextContext): Statement[] {
  const unread = frames.parts.filter(({ frame }) => mainFrames(frame).some(({ kind }) => kind === 'opaque'));
  const isAsked =
    tooLong ||
    unread.some(
      ({ frame }) => frame.kind === 'link' && frames.closed && ['if', 'when', 'unless'].includes(frame.marker),
    ) ||
    (unread.length > 0 && frames.binding === true && frames.mood === 'statement');
  const mentions = unread
    .flatMap(({ frame }) => mentionsIn(frame))
    .map((one) => termOf(one, scene))
    .filter(({ kind }) => kind !== 'anything');
  return isAsked ? [statement(passage.span, { kind: 'unknown', text: passage.text, mentions })] : [];
}

const isSequel = ({ cues }: Part, { tree }: Sentence): boolean =>
  cues.includes('next') || (tree?.words.slice(0, 4).some((_, at, words) => CUES.at(words, at, 'next')) ?? false);

function addPart(
  said: Part,
  sentence: Sentence,
  next: Sentence | undefined,
  list: Body | undefined,
  before: SectionState,
  scene: TextContext,
): SectionState {
  const plain = withSteering(withRetries({ ...said, frame: withReceiver(said.frame) }, scene));
  const part = withTimeOut(withOwnPace(plain, scene), before.open.flow);
  const rules = stateRulesOf(said.frame, scene) ?? limitsOnAttempts(said, scene);
  if (rules) return withDeclarations(before, rules);
  const story = withDeclarations(before, declarationsOf(part.frame, scene));
  const repetition = repetitionOf(part, scene);
  if (repetition) return withFlow(story, repeated(story.open.flow, repetition));
  const isStep =
    mainAtoms(said.frame).some((atom) => scene.uses.get(atom)?.kind === 'step') || announcementIn(part) !== undefined;
  if (!story.nested && isTransition(said, sentence, story.machine, scene))
    return withDeclarations(story, actionsOf(said, sentence, scene));
  const early = isStep && scene.hasRules ? insertBeforeStep(part, story.open.flow, scene) : undefined;
  if (early) return withFlow(story, early);
  const opening = isStep || list ? openingOf(part, sentence, next, story, scene) : undefined;
  const told = additionOf(opening?.rest ?? part, list, scene);
  // "Sometimes a part is missing. He then orders one."
  const move: Addition =
    (story.isSupposed || isRecourse(told.body, story.open.flow)) && told.kind === 'next' && isSequel(part, sentence)
      ? { ...told, kind: 'in-that-case' }
      : told;
  const question = questionOf(part, sentence, move.body, scene);
  const beside =
    !opening && scene.hasRules && move.kind === 'next'
      ? besideLaterSteps(part, sentence, story.open.flow, move.body, scene)
      : undefined;
  if (beside) return { ...withFlow(story, beside), labels: [] };
  const isSupposed = move.body.length === 0 && part.cues.includes('sometimes');
  if (!opening) return { ...applyMove(story, move, scene), question, isSupposed };
  const episode: Process = { name: sentence.position.tag, opening, flow: [move.body] };
  // A trigger with no steps of its own, as in "Whenever an order comes, a case is opened", is for the steps after it.
  // So is one that follows a mere introduction, with which it shares nothing.
  const [introduction = [], ...more] = story.open.flow;
  const isFirst =
    !story.open.opening &&
    more.length === 0 &&
    introduction.length === 1 &&
    !sharesThings(introduction, [awaiting(opening.pattern), ...move.body]);
  const isAside = hasBegun(story.open) && !opening.reaction && move.body.length > 0 && !isFirst && !opening.isRival;
  return { ...(isAside ? { ...story, closed: [...story.closed, episode] } : startProcess(story, episode)), question };
}

/** `list` holds the statements of the list that the sentence leads into. */
export function addSentence(
  sentence: Sentence,
  next: Sentence | undefined,
  list: Body | undefined,
  before: SectionState,
  scene: TextContext,
): SectionState {
  const parts = withArms(withExceptions(sentence.frames.parts));
  const told = parts.reduce(
    (story, part) => addPart(part, sentence, next, part === parts.at(-1) ? list : undefined, story, scene),
    before,
  );
  const announced = list ? undefined : parts.slice(-1).map(announcementIn)[0];
  if (announced)
    return announced.isOfEarlier
      ? withFlow(told, withEarlierArms(told.open.flow, announced.arms))
      : { ...told, arms: { left: announced.arms, begun: false } };
  const isEmpty = told.open === before.open && told.declarations.length === before.declarations.length;
  return isEmpty
    ? applyMove(told, { kind: 'next', body: notUnderstood(sentence, scene), opening: sentence.passage.span }, scene)
    : told;
}
