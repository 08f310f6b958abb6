// What one part of a sentence adds to the flow: its statements, and how its cue ("otherwise", "meanwhile") attaches
// them.

import type { Atom, Event, Frame, Link, Part } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  linksOf,
  mainAtoms,
  mainFrames,
  mapMainAtoms,
  membersOf,
  mentionAs,
  nominalOf,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { FLOW, isFlowWord } from '../../english/lexicon/flow.js';
import { GRAMMAR } from '../../english/lexicon/function-words.js';
import type { Body, Expression } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { isRest } from '../discourse/selection.js';
import { keyOf, not } from '../expressions.js';
import { conditionOf, subordinateCondition } from '../logic/conditions.js';
import { skippedBy } from '../logic/control.js';
import { withNotes } from '../logic/notes.js';
import { stepsOf } from '../logic/steps.js';
import type { TextContext } from '../setting/text-context.js';
import { rewriteBody, withForce } from '../statements.js';
import { claimsIn, means, participantsOf } from '../uses/claims.js';
import type { Addition, Flow } from './flow.js';
import { unforced } from './flow.js';
import { withStopLast } from './jumps.js';

const ATTACHING = [
  'otherwise',
  'in-that-case',
  'former',
  'latter',
  'alternatively',
  'meanwhile',
  'regardless',
] as const;

/** "All other guests", "anyone else", "longer bookings": the cases that the sentence before left. */
const isRemainder = (atom: Atom): boolean =>
  isRest(subjectOf(atom)) ||
  participantsOf(atom).some(
    (one) =>
      (one.determiner !== 'definite' || one.plural) &&
      !one.modifiers.some(({ senses }) => senses.includes('vacuous') && !senses.includes('other')) &&
      one.determiner !== 'another' &&
      (one === subjectOf(atom) || one === mentionAs(atom, 'object')) &&
      one.modifiers.some(({ senses }) => senses.includes('other') || senses.includes('comparative')) &&
      !wordsOf(atom.text).some((_, at, words) => GRAMMAR.at(words, at, 'additive')),
  );

/** "Whether it is open or shut" asks whether it is open. "Whether it is torn or stained" asks about both. */
const withoutOtherAnswer = (question: Expression): Expression =>
  question.kind === 'binary' &&
  question.operator === 'or' &&
  (question.right.kind === 'opaque' || keyOf(not(question.left)) === keyOf(question.right))
    ? question.left
    : question;

/** What an "if so" or "otherwise" after this part would answer: what it asks, what it waits for, or what it says may be so. */
export function questionOf(
  { frame }: Part,
  { frames: { mood } }: Sentence,
  body: Body,
  context: TextContext,
): Expression | undefined {
  if (mood === 'open-question') return undefined;
  const asked = framesIn(frame).findLast(
    (one): one is Atom =>
      isAtom(one) &&
      (one.content?.kind === 'whether' || (one.content?.kind === 'that' && means(one, 'asking', 'ensuring'))),
  );
  if (asked?.content) return withoutOtherAnswer(conditionOf(asked.content.frame, context));
  const timed = statementsIn(body).findLast((one) => one.kind === 'await' && one.within);
  if (timed?.kind === 'await' && body.at(-1) === timed) return timed.pattern;
  const [last] = mainAtoms(frame).slice(-1);
  const sought =
    last && means(last, 'asking') && body.length > 0 ? membersOf(roleOf(last, 'for')?.filler)[0] : undefined;
  if (sought) return conditionOf(nominalOf(sought), context);
  if (body.length > 0 || !last)
    return mood === 'question' && body.length === 0 ? conditionOf(frame, context) : undefined;
  // "If she accepts it, the process continues" has no step for its own case, and leaves the other open.
  if (frame.kind === 'link' && frame.marker === 'if') return subordinateCondition(frame, context);
  // Of "it is either full or empty", "the former" is the first.
  const said = frame.kind === 'or' ? (mainAtoms(frame)[0] ?? last) : last;
  return conditionOf(said.content?.kind === 'that' ? said.content.frame : { ...said, modal: undefined }, context);
}

/** `list` holds the statements of a list that the part leads into. */
export function additionOf(part: Part, list: Body | undefined, context: TextContext): Addition {
  const { cues, opening } = part;
  // "For all others, …"
  const isForRest =
    part.frame.kind === 'link' &&
    part.frame.marker === 'for' &&
    part.frame.subordinate.kind === 'nominal' &&
    membersOf(part.frame.subordinate.filler).some((one) => (one.plural && one.senses.includes('rival')) || isRest(one));
  const frame = isForRest && part.frame.kind === 'link' ? part.frame.main : part.frame;
  const told = stepsOf(frame, { ...context, list: list && { body: list, after: mainFrames(frame).at(-1) ?? frame } });
  const steps = list ? told : withStopLast(told);
  const chance = cues.find((cue) => cue === 'optionally' || cue === 'sometimes');
  const body = chance
    ? withForce(
        rewriteBody(steps, (one) => [one.force === 'should' ? unforced(one) : one]),
        'may',
      ).map((one) => (chance === 'sometimes' ? withNotes(one, { annotations: [chance] }) : one))
    : steps;
  // "Is logged and otherwise ignored" is ignored in all other respects.
  const isBesides =
    cues.includes('otherwise') &&
    cues.includes('filler') &&
    frame.kind === 'event' &&
    isFlowWord(frame.verb, 'dropping') &&
    frame.tense === 'participle';
  const isLeft =
    isForRest ||
    ((claimsIn(frame)[0]?.links ?? []).every(({ marker }) =>
      ['without', 'with', 'reason', 'purpose'].includes(marker),
    ) &&
      mainAtoms(frame).slice(0, 1).some(isRemainder));
  return {
    kind: (isBesides ? 'in-that-case' : ATTACHING.find((cue) => cues.includes(cue))) ?? (isLeft ? 'remainder' : 'next'),
    body,
    opening,
    sequel: cues.includes('next'),
  };
}

/** The links over all of a frame, the outermost first, and what is under them. */
export function outerLinks(frame: Frame): { links: Link[]; core: Frame } {
  if (frame.kind !== 'link') return { links: [], core: frame };
  const { links, core } = outerLinks(frame.main);
  return { links: [frame, ...links], core };
}

/** The frame without some of the links over all of it. */
export const withoutLinks = (frame: Frame, dropped: readonly Link[]): Frame =>
  frame.kind !== 'link'
    ? frame
    : dropped.includes(frame)
      ? withoutLinks(frame.main, dropped)
      : { ...frame, main: withoutLinks(frame.main, dropped) };

/** "Nothing further is done" is a stop, and "this step is optional" a skip, though neither is worded as a step. */
export function withStopsAndSkips(part: Part): Part {
  const order = (atom: Atom): Event => ({
    ...atom,
    kind: 'event',
    verb: 'stop',
    senses: ['stopping'],
    passive: false,
    tense: 'order',
    negated: false,
    roles: [],
    remarks: [],
  });
  const steered = (atom: Atom): Atom => {
    const words = wordsOf(atom.text);
    const isOver =
      means(atom, 'ending') &&
      atom.tense === 'present' &&
      !atom.negated &&
      atom.roles.length === 1 &&
      mentionAs(atom, 'actor')?.senses.includes('session') &&
      part.frame.kind === 'link';
    // "Nothing further happens until it is paid" only waits.
    const isPause = linksOf(part.frame).some(
      ({ marker, main }) => marker === 'until' && mainAtoms(main).includes(atom),
    );
    if (isPause && words.some((_, at) => FLOW.at(words, at, 'ending')))
      return { ...order(atom), verb: 'wait', senses: ['waiting'], tense: 'present', modal: undefined };
    if (isOver || words.some((_, at) => FLOW.at(words, at, 'ending'))) return { ...order(atom), modal: undefined };
    if (!skippedBy(atom)) return atom;
    const roles = atom.roles.map((role) => (role.name === 'subject' ? { ...role, name: 'object' } : role));
    // "Omit it for small loads" has a condition that is no clause.
    const isOpen = atom.kind === 'state' || atom.roles.some(({ senses }) => senses.length > 0);
    return { ...order(atom), verb: 'skip', senses: [], roles, modal: isOpen ? 'may' : atom.modal };
  };
  return mainAtoms(part.frame).every((atom) => steered(atom) === atom)
    ? part
    : { ...part, frame: mapMainAtoms(part.frame, steered) };
}

/** After a wait with a limit, "if it stays silent" is "otherwise". */
export function withTimeOut(part: Part, flow: Flow): Part {
  const { frame } = part;
  const isSilence =
    frame.kind === 'link' &&
    frame.marker === 'if' &&
    frame.subordinate.kind === 'state' &&
    !frame.subordinate.negated &&
    isFlowWord(frame.subordinate.predicate, 'silent');
  const isTimed = statementsIn(flow.at(-1) ?? []).some((one) => one.kind === 'await' && one.within);
  return isSilence && isTimed ? { ...part, cues: ['otherwise'], frame: frame.main } : part;
}
