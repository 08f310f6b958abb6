// What one sentence does to the reading of its section: it goes on with the steps, or starts something of its own.

import type { Part } from '../../english/frames/frame.js';
import { isAtom, mainAtoms, mainFrames, mentionsIn, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { CUES, MARKERS } from '../../english/lexicon/connectives.js';
import { GRAMMAR, PRONOUNS } from '../../english/lexicon/function-words.js';
import type { Body, Statement } from '../../language/tree.js';
import { contains } from '../../source/span.js';
import { junction, not, withSpan } from '../expressions.js';
import { quantityOf } from '../logic/calls.js';
import { conditionOf } from '../logic/conditions.js';
import { declarationsOf } from '../logic/declarations.js';
import { precededBy } from '../logic/earlier-steps.js';
import { startDeclarations } from '../logic/starts.js';
import { stateRulesOf } from '../logic/state-rules.js';
import { termOf } from '../logic/terms.js';
import { withReceiver } from '../logic/triggers.js';
import type { TextContext } from '../setting/text-context.js';
import { awaiting, conditional, statement } from '../statements.js';
import { claimsIn, means, timesEarlierStep } from '../uses/claims.js';
import { additionOf, outerLinks, questionOf, withoutLinks, withStopsAndSkips, withTimeOut } from './additions.js';
import { limitsOnAttempts } from './attempt-rules.js';
import { endsInTestOfStep, isRecourse, sharesThings } from './branch-extent.js';
import {
  announcementIn,
  besideLaterSteps,
  duringEarlierStep,
  withArms,
  withEarlierArms,
  withOwnPace,
} from './concurrency.js';
import { withExceptions } from './exceptions.js';
import type { Addition, Flow } from './flow.js';
import { join } from './flow.js';
import {
  demonOf,
  isRequirement,
  isStaffStep,
  lapseOf,
  type ProcessStart,
  periodicTaskOf,
  permissionOf,
  reactionOf,
} from './process-starts.js';
import { repeated, repetitionOf } from './repetitions.js';
import { withRetries } from './retries.js';
import {
  applyAddition,
  hasBegun,
  type Process,
  type SectionState,
  startProcess,
  withDeclarations,
  withFlow,
} from './section-state.js';
import { actionsOf, isTransition } from './transitions.js';

/**
 * "The desk issues it before the tour begins" goes in front of the tour. In a text with no rule, the tour must be in the
 * last sentence, since a long manual uses one verb for many steps.
 */
function insertBeforeStep(part: Part, flow: Flow, context: TextContext): Flow | undefined {
  const link = outerLinks(part.frame).links.find(({ marker }) => marker === 'before');
  const start = link && precededBy(link, context)?.event.at.start;
  const isLater = (one: Statement): boolean => one.kind === 'call' && one.at.start === start;
  const at = link ? flow.findIndex((body) => body.some(isLater)) : -1;
  const host = flow[at];
  if (!link || !host || !(context.hasRules || (at === flow.length - 1 && !permissionOf(part)))) return undefined;
  // The earlier steps of that sentence stay in front.
  const cut = host.slice(0, host.findIndex(isLater)).findLastIndex(({ kind }) => kind === 'call') + 1;
  const { body } = additionOf({ ...part, frame: withoutLinks(part.frame, [link]) }, undefined, context);
  return flow.toSpliced(at, 1, ...(cut > 0 ? [host.slice(0, cut)] : []), body, host.slice(cut));
}

/** "She sends the quote. Large quotes must *first* be approved" goes in front of the sending. */
function insertFirst(part: Part, flow: Flow, context: TextContext): Flow | undefined {
  const [atom, second] = mainAtoms(part.frame);
  const isOwed =
    atom && !second && ((atom.kind === 'event' && atom.passive && atom.modal === 'must') || means(atom, 'needing'));
  const thing = isOwed && atom.marks.includes('already') ? context.discourse.thingOf(subjectOf(atom)) : undefined;
  const before = flow.at(-1) ?? [];
  const last = before.at(-1);
  return thing && last?.kind === 'call'
    ? [...flow.slice(0, -1), before.slice(0, -1), additionOf(part, undefined, context).body, [last]]
    : undefined;
}

function withLaterDeadline({ frame }: Part, flow: Flow): Flow | undefined {
  const [before = []] = flow.slice(-1);
  const last = before.at(-1);
  const limit = isAtom(frame) && timesEarlierStep(frame) ? frame.deadline?.limit : undefined;
  return limit && last?.kind === 'call' && !last.takes
    ? flow.with(-1, before.with(-1, { ...last, takes: { most: quantityOf(limit) } }))
    : undefined;
}

/** What a part starts, if it stands where something can start. */
function openingOf(
  part: Part,
  sentence: Sentence,
  next: Sentence | undefined,
  state: SectionState,
  context: TextContext,
): ProcessStart | undefined {
  if (state.nested || part.opening !== sentence.frames.parts[0]?.opening || part.cues.some((cue) => cue !== 'filler'))
    return undefined;
  const isFresh = !hasBegun(state.open) || state.open.opening?.reaction === true;
  const hasOtherwise = [...sentence.frames.parts, ...(next?.frames.parts.slice(0, 1) ?? [])].some(({ cues }) =>
    cues.includes('otherwise'),
  );
  const reaction =
    isFresh && ((isRequirement(part, sentence) && !isStaffStep(sentence, context)) || state.machine !== undefined)
      ? reactionOf(part, hasOtherwise, context)
      : undefined;
  const isTest = hasOtherwise && outerLinks(part.frame).links.every(({ marker }) => marker !== 'when');
  if (
    reaction &&
    !isTest &&
    (state.machine ||
      state.isListOfRequirements ||
      sentence.position.tag !== undefined ||
      outerLinks(part.frame).links.some(({ marker }) => marker !== 'if') ||
      part.frame.kind !== 'link' ||
      state.open.opening?.reaction)
  )
    return reaction;
  const demon =
    demonOf(part, context) ??
    lapseOf(part, context) ??
    permissionOf(part) ??
    (hasBegun(state.open) ? periodicTaskOf(part, context) : undefined);
  // "When a peer gets a CLOSE, … When a peer gets a RESET, …" are two occasions.
  const [own, other] = [demon?.pattern, state.open.opening?.pattern];
  const isRival =
    own?.kind === 'apply' &&
    other?.kind === 'apply' &&
    own.name === other.name &&
    own.args.some(({ kind }) => kind === 'placemarker');
  if (demon && isRival) return { ...demon, isRival };
  return demon && (demon.recurring || !hasBegun(state.open)) ? demon : undefined;
}

/** A sentence that asks for something, and gave nothing, is kept as text. */
function notUnderstood({ frames, passage, tooLong }: Sentence, context: TextContext): Statement[] {
  const unread = frames.parts.filter(({ frame }) => mainFrames(frame).some(({ kind }) => kind === 'opaque'));
  const isAsked =
    tooLong ||
    unread.some(
      ({ frame }) => frame.kind === 'link' && frames.closed && ['if', 'when', 'unless'].includes(frame.marker),
    ) ||
    (unread.length > 0 && frames.binding === true && frames.mood === 'statement');
  const mentions = unread
    .flatMap(({ frame }) => mentionsIn(frame))
    .map((one) => termOf(one, context))
    .filter(({ kind }) => kind !== 'anything');
  return isAsked ? [statement(passage.span, { kind: 'unknown', text: passage.text, mentions })] : [];
}

/** A precondition that is no plain fact, such as "the fines are below 10 euros", lets only such cases begin. */
function entryGuard({ frame }: Part, { position }: Sentence, context: TextContext): Body {
  const claims = position.caption === 'precondition' ? claimsIn(frame) : [];
  const tests = claims
    .filter((claim) => context.uses.get(claim.atom)?.kind === 'declaration' && claim.links.length === 0)
    .filter((claim) => startDeclarations(claim, context).length === 0)
    .map(({ atom }) => conditionOf({ ...atom, modal: undefined }, context));
  const test =
    frame.kind === 'or'
      ? undefined
      : junction(
          'and',
          tests.filter(({ kind }) => kind !== 'opaque'),
        );
  return test ? conditional(withSpan(not(test), frame.span), [statement(frame.span, { kind: 'stop' })]) : [];
}

/** After "If it does not, …", an "If it does, …" is the other branch. */
function isOtherAnswer({ kind }: Addition, { tree }: Sentence, flow: Flow): boolean {
  const last = flow.at(-1)?.at(-1);
  const isDenial =
    last?.kind === 'if' &&
    last.otherwise.length === 0 &&
    last.condition.kind === 'unary' &&
    !endsInTestOfStep(last.body);
  const words = tree?.words ?? [];
  return (
    kind === 'in-that-case' &&
    isDenial &&
    MARKERS.at(words, 0, 'if') !== undefined &&
    words[2]?.pos !== 'PUNCT' &&
    !PRONOUNS.at(words, 1, 'this')
  );
}

const isSequel = ({ cues }: Part, { tree }: Sentence): boolean =>
  cues.includes('next') || (tree?.words.slice(0, 4).some((_, at, words) => CUES.at(words, at, 'next')) ?? false);

/** "She may cancel at any time, in which case…" goes on with that standing permission, and not with the main steps. */
function withinAside(
  state: SectionState,
  move: Addition,
  { passage }: Sentence,
  context: TextContext,
): SectionState | undefined {
  const aside = state.closed.at(-1);
  return aside?.opening && contains(passage.span, aside.opening.span)
    ? { ...state, closed: state.closed.with(-1, { ...aside, flow: join(aside.flow, move, context.domain) }) }
    : undefined;
}

/** "If so, …", where "in that case, …" would go on with the branch before it. */
const isAnswerFirst = (sentence: Sentence | undefined): boolean =>
  MARKERS.at(sentence?.tree?.words ?? [], 0, 'if') !== undefined &&
  GRAMMAR.at(sentence?.tree?.words ?? [], 1, 'so', 'answer') !== undefined;

function addPart(
  said: Part,
  sentence: Sentence,
  next: Sentence | undefined,
  list: Body | undefined,
  before: SectionState,
  context: TextContext,
): SectionState {
  const plain = withStopsAndSkips(withRetries({ ...said, frame: withReceiver(said.frame) }, context));
  const part = withTimeOut(duringEarlierStep(withOwnPace(plain, context), before.open.flow, context), before.open.flow);
  const rules = stateRulesOf(said.frame, context) ?? limitsOnAttempts(said, context);
  if (rules) return withDeclarations(before, rules);
  const state = withDeclarations(before, declarationsOf(part.frame, context));
  const guard = entryGuard(part, sentence, context);
  if (guard.length > 0)
    return applyAddition(state, { kind: 'regardless', body: guard, opening: part.opening }, context);
  const timed = withLaterDeadline(part, state.open.flow);
  if (timed) return withFlow(state, timed);
  const repetition = repetitionOf(part, context);
  if (repetition) return withFlow(state, repeated(state.open.flow, repetition));
  const isStep =
    mainAtoms(said.frame).some((atom) => context.uses.get(atom)?.kind === 'step') || announcementIn(part) !== undefined;
  if (!state.nested && isTransition(said, sentence, state.machine, context))
    return withDeclarations(state, actionsOf(said, sentence, context));
  const early = isStep
    ? (insertBeforeStep(part, state.open.flow, context) ??
      (context.hasRules ? undefined : insertFirst(part, state.open.flow, context)))
    : undefined;
  if (early) return withFlow(state, early);
  const opening = isStep || list ? openingOf(part, sentence, next, state, context) : undefined;
  const told = additionOf(opening?.rest ?? part, list, context);
  // "Sometimes a part is missing. He then orders one."
  const addition: Addition =
    (state.isAnsweredNo && told.kind === 'in-that-case') ||
    (!state.question && isOtherAnswer(told, sentence, state.open.flow))
      ? { ...told, kind: 'otherwise' }
      : (state.isSupposed || isRecourse(told.body, state.open.flow)) && told.kind === 'next' && isSequel(part, sentence)
        ? { ...told, kind: 'in-that-case' }
        : told;
  const consequence = addition.kind === 'in-that-case' ? withinAside(state, addition, sentence, context) : undefined;
  if (consequence) return consequence;
  const question = questionOf(part, sentence, addition.body, context);
  const beside =
    !opening && context.hasRules && addition.kind === 'next'
      ? besideLaterSteps(part, sentence, state.open.flow, addition.body, context)
      : undefined;
  if (beside) return { ...withFlow(state, beside), labels: [] };
  const isSupposed = addition.body.length === 0 && part.cues.includes('sometimes');
  if (!opening)
    return {
      ...applyAddition(state, addition, context),
      question,
      isSupposed,
      isAnsweredNo:
        state.question !== undefined &&
        told.kind === 'otherwise' &&
        sentence.frames.parts.length === 1 &&
        isAnswerFirst(next),
    };
  const process: Process = { name: sentence.position.tag, opening, flow: [addition.body] };
  // A trigger with no steps of its own, as in "Whenever an order comes, a case is opened", is for the steps after it.
  // So is one that follows a mere introduction, with which it shares nothing.
  const [introduction = [], ...more] = state.open.flow;
  const isFirst =
    !state.open.opening &&
    more.length === 0 &&
    introduction.length === 1 &&
    !sharesThings(introduction, [awaiting(opening.pattern), ...addition.body]);
  const isAside =
    opening.isAside ??
    (hasBegun(state.open) && !opening.reaction && addition.body.length > 0 && !isFirst && !opening.isRival);
  return { ...(isAside ? { ...state, closed: [...state.closed, process] } : startProcess(state, process)), question };
}

/** `list` holds the statements of the list that the sentence leads into. */
export function addSentence(
  sentence: Sentence,
  next: Sentence | undefined,
  list: Body | undefined,
  before: SectionState,
  context: TextContext,
): SectionState {
  const parts = withArms(withExceptions(sentence.frames.parts), before.arms);
  const told = parts.reduce(
    (state, part) => addPart(part, sentence, next, part === parts.at(-1) ? list : undefined, state, context),
    before,
  );
  const announced = list ? undefined : parts.slice(-1).map(announcementIn)[0];
  if (announced)
    return announced.isOfEarlier
      ? withFlow(told, withEarlierArms(told.open.flow, announced.arms))
      : { ...told, arms: { left: announced.arms, begun: false } };
  const isEmpty = told.open === before.open && told.declarations.length === before.declarations.length;
  return isEmpty
    ? applyAddition(
        told,
        { kind: 'next', body: notUnderstood(sentence, context), opening: sentence.passage.span },
        context,
      )
    : told;
}
