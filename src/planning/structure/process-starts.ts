// The sentences that start a process of their own, and are no next step: a demon, a reaction, a periodic task or a
// standing permission.

import type { Atom, Frame, Link, Part } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, mainFrames, mentionsIn, subjectOf } from '../../english/frames/walk.js';
import type { Element, Sentence } from '../../english/layout/layout.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { safeName } from '../../language/names.js';
import type { Expression } from '../../language/tree.js';
import { groupBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { applied, junction, not } from '../expressions.js';
import { conditionOf, subordinateCondition, withoutMode } from '../logic/conditions.js';
import { begins } from '../logic/control.js';
import { earlierMatchingSteps } from '../logic/earlier-steps.js';
import { stepFact } from '../logic/events.js';
import { isInRules } from '../logic/rule-words.js';
import { hasTimeLimit, withoutTimeLimit } from '../logic/time-limits.js';
import { isMoment, triggerOf, withIndefinitesBound } from '../logic/triggers.js';
import { linkOf } from '../paraphrase/rewrite.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { outerLinks, withoutLinks } from './additions.js';

export interface ProcessStart {
  readonly pattern: Expression;
  readonly span: Span;
  /** It can come again and again, and is answered before the next. */
  readonly reaction: boolean;
  readonly guard?: Expression | undefined;
  /** It opens a demon even in the middle of a procedure. */
  readonly recurring: boolean;
  /** It is another case of the occasion before it, which is therefore over. */
  readonly isRival?: boolean;
  /** The steps after it are none of its own. */
  readonly isAside?: boolean;
  /** The sentence's part, less what the pattern and the guard have taken. */
  readonly rest: Part;
}

const testOf = (link: Link, context: TextContext): Expression =>
  link.marker === 'unless' ? not(subordinateCondition(link, context)) : subordinateCondition(link, context);

/** "It shall stop within 100 ms of detecting an overload" is a reaction to detecting one. */
function withOriginAsTrigger(part: Part, context: TextContext): Part {
  const { frame } = part;
  const origin = isAtom(frame) ? frame.deadline?.from : undefined;
  const isOutside = origin && isAtom(origin) && earlierMatchingSteps(origin, context).length === 0;
  return isOutside ? { ...part, frame: linkOf('after', { ...origin, tense: 'present' }, frame) } : part;
}

/** "If no reply comes within 30 seconds" counts from the request, and "idle for an hour" from becoming idle. */
function timedReactionOf(part: Part, cause: Link, context: TextContext): ProcessStart | undefined {
  const { span } = cause.subordinate;
  const nouns = mentionsIn(cause.subordinate).map(({ noun }) => noun);
  const origin = context.stepEvents.findLast(
    ({ event, awaited, things }) =>
      !awaited && event.at.start < span.start && things[1]?.some(({ noun }) => nouns.includes(noun)),
  );
  const pattern = mainAtoms(cause.subordinate).some(({ deadline }) => deadline)
    ? origin && stepFact(origin, span, context)
    : conditionOf(withoutTimeLimit(cause.subordinate), context);
  const tested = (frame: Frame): Frame =>
    frame === cause
      ? { ...cause, marker: 'if' }
      : frame.kind === 'link'
        ? { ...frame, main: tested(frame.main) }
        : frame;
  return pattern && { pattern, span, reaction: false, recurring: true, rest: { ...part, frame: tested(part.frame) } };
}

/** "While in Night mode, when the door opens, the unit shall…". With no trigger, it reacts when its guard comes to hold. */
export function reactionOf(told: Part, hasOtherwise: boolean, context: TextContext): ProcessStart | undefined {
  const part = withOriginAsTrigger(told, context);
  const { links } = outerLinks(part.frame);
  const triggers = links.filter((link) => isMoment(link) || link.marker === 'when');
  const guards = links.filter(
    (link) =>
      !triggers.includes(link) &&
      !(hasOtherwise && triggers.length > 0 && link.marker === 'if') &&
      ['while', 'where', 'if', 'unless', 'only-if'].includes(link.marker),
  );
  const cause =
    triggers[0] ?? guards.findLast(({ marker }) => marker === 'if') ?? guards.find(({ marker }) => marker === 'while');
  if (!cause) return undefined;
  if (hasTimeLimit(cause.subordinate)) return timedReactionOf(part, cause, context);
  // "When the button is pressed while in Off mode" has its guard inside its trigger.
  const inner = outerLinks(cause.subordinate).links.filter(
    ({ marker }) => marker === 'while' || marker === 'if' || marker === 'after',
  );
  const said = withoutLinks(cause.subordinate, inner);
  const [trigger, ...others] = said.kind === 'and' ? said.operands : [said];
  const { first, mode } = trigger ? withoutMode(trigger, context) : {};
  const pattern =
    first &&
    (cause.marker === 'while'
      ? subordinateCondition(cause, context)
      : cause.marker === 'if' && first.kind === 'nominal'
        ? conditionOf(first, context)
        : triggerOf(first, { ...context, stepEvents: [] }));
  const also =
    others.length > 0 && cause.marker !== 'while'
      ? [subordinateCondition({ ...cause, subordinate: { ...said, kind: 'and', operands: others } }, context)]
      : [];
  const guard = junction('and', [
    ...[...guards, ...inner].filter((link) => link !== cause).map((link) => testOf(link, context)),
    ...also,
    mode,
  ]);
  const rest = { ...part, frame: withoutLinks(part.frame, [cause, ...guards]) };
  return pattern && { pattern, guard, span: cause.subordinate.span, reaction: true, recurring: true, rest };
}

/** "When a guest arrives, …" */
export function demonOf(part: Part, context: TextContext): ProcessStart | undefined {
  const { links, core } = outerLinks(part.frame);
  const isOpening = (link: Link): boolean =>
    isMoment(link) &&
    (link.marker === 'whenever' || (link.marker === 'when' && (link.fronted || mainAtoms(core).some(begins))));
  const link = links.find(isOpening);
  const pattern =
    link && links.indexOf(link) === links.findIndex(({ marker }) => marker !== 'purpose')
      ? triggerOf(link.subordinate, context)
      : undefined;
  if (!link || !pattern) return undefined;
  const rest = { ...part, frame: withoutLinks(part.frame, [link]) };
  return {
    pattern: withIndefinitesBound(pattern, link.subordinate, context),
    span: link.subordinate.span,
    reaction: false,
    recurring: link.marker === 'whenever',
    rest,
  };
}

/** "Compliance is audited quarterly" is no step of each case. */
export function periodicTaskOf(part: Part, context: TextContext): ProcessStart | undefined {
  const { frame } = part;
  const often = frame.kind === 'event' ? frame.remarks.find(({ text }) => isFlowWord(text, 'regularly')) : undefined;
  if (frame.kind !== 'event' || !often || isInRules(frame.verb, context)) return undefined;
  return {
    pattern: applied(safeName(often.text), [], often.span),
    span: often.span,
    reaction: false,
    recurring: true,
    isAside: true,
    rest: part,
  };
}

/** "The cleaner may open it at any time" is no step at one point of the flow. */
export function permissionOf(part: Part): ProcessStart | undefined {
  const { frame } = part;
  const isBounded = frame.kind === 'link' && (frame.marker === 'before' || frame.marker === 'until');
  const core = isBounded ? frame.main : frame;
  const atoms = core.kind === 'link' ? [] : mainAtoms(core);
  const isFree = ({ modal, marks }: Atom): boolean => (modal === 'may' || modal === 'can') && marks.includes('always');
  const span = { start: part.frame.span.end, end: part.frame.span.end };
  return atoms.some(isFree) && atoms.every(({ modal }) => modal)
    ? {
        pattern: applied('at_any_time', [], span),
        span: part.frame.span,
        reaction: false,
        recurring: true,
        isAside: true,
        rest: isBounded ? { ...part, frame: { ...frame, marker: 'unless' } } : part,
      }
    : undefined;
}

/** "A permit is valid for 90 days" starts a clock for each permit, and holds up no step. */
export function lapseOf(part: Part, context: TextContext): ProcessStart | undefined {
  const { frame } = part;
  const subject = frame.kind === 'state' && frame.duration ? subjectOf(frame) : undefined;
  if (frame.kind !== 'state' || !subject || !isGeneric(subject) || isInRules(subject.noun, context)) return undefined;
  const pattern = withIndefinitesBound(conditionOf({ ...frame, duration: undefined }, context), frame, context);
  return { pattern, span: frame.span, reaction: false, recurring: true, isAside: true, rest: part };
}

const stepsBySentence = memoised((stepEvents: TextContext['stepEvents']) =>
  groupBy(stepEvents, ({ sentence, awaited }) => (awaited ? [] : [sentence])),
);

/** Whether the text has a "While…, it shall…", which only requirements in the manner of EARS do. */
const hasEarsRequirements = memoised((stepEvents: TextContext['stepEvents']) =>
  stepEvents.some(
    ({ event, sentence }) =>
      event.modal === 'shall' &&
      outerLinks(sentence.frames.parts[0]?.frame ?? event).links.some(
        ({ marker, fronted }) => fronted && marker === 'while',
      ),
  ),
);

/** "The unit shall chime." and "While it moves, it shall flash." on lines of their own are no steps in a row. */
export function isListOfRequirements(elements: readonly Element[], context: TextContext): boolean {
  const paragraphsIn = (own: readonly Element[]): (readonly Sentence[])[] =>
    own.flatMap((one) =>
      one.kind === 'paragraph'
        ? [one.sentences]
        : one.kind === 'list'
          ? paragraphsIn(one.items.flatMap((item) => item.elements.slice(0, 1)))
          : [],
    );
  const told = paragraphsIn(elements)
    .map((sentences) => sentences.flatMap((one) => stepsBySentence(context.stepEvents).get(one) ?? []))
    .filter(({ length }) => length > 0);
  const isSingle = (stepEvents: readonly StepEvent[]): boolean =>
    new Set(stepEvents.map(({ sentence }) => sentence)).size === 1 &&
    stepEvents.some(({ event }) => event.modal === 'shall') &&
    stepEvents.every(
      (stepEvent) =>
        !isByStaff(stepEvent, context) && stepEvent.sentence.frames.parts.every(({ cues }) => cues.length === 0),
    );
  return hasEarsRequirements(context.stepEvents) && told.filter(isSingle).length > Math.max(1, told.length / 2);
}

const isByStaff = ({ fillers, things }: StepEvent, { discourse }: TextContext): boolean =>
  fillers[0] !== undefined &&
  (things[0] ?? []).some((one) => ['person', 'someone', 'organisation'].includes(discourse.animacy(one)));

export const isRequirement = ({ frame }: Part, { position }: Sentence): boolean =>
  mainFrames(frame)
    .map((one) => (one.kind === 'blank' ? one.stem?.modal : isAtom(one) ? one.modal : undefined))
    .some(
      (modal) =>
        modal === 'shall' ||
        (position.tag !== undefined && (modal === 'must' || modal === 'will' || modal === 'should')),
    );

/** A numbered "shall" among others that people carry out is a step of their procedure, and no reaction of a machine. */
export function isStaffStep(sentence: Sentence, context: TextContext): boolean {
  const { stepEvents } = context;
  const { numbered, tag } = sentence.position;
  const section =
    numbered && tag === undefined
      ? stepEvents.find((stepEvent) => stepEvent.sentence === sentence)?.section
      : undefined;
  if (!section) return false;
  const done = stepEvents.filter((stepEvent) => stepEvent.section === section && stepEvent.fillers[0]);
  return done.filter((stepEvent) => isByStaff(stepEvent, context)).length * 2 > done.length;
}

/** Whether a part speaks of the states that the steps take a thing through. */
export function speaksOfStates({ frame }: Part, { enumerations, discourse }: TextContext): boolean {
  const words = mentionsIn(frame).flatMap((one) => [
    enumerations.valueOf(one),
    ...(discourse.meaningOf(one).states ?? []).map(({ word }) => enumerations.valueNamed(word)),
  ]);
  return (
    words.some((value) => value?.enumeration.changing) ||
    framesIn(frame).some((one) => 'roles' in one && enumerations.changeIn(one))
  );
}
