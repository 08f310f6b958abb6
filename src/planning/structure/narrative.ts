// The fourth stage: goes through the elements of a section in order, and gathers their statements into procedures.

import type { Part } from '../../english/frames/frame.js';
import { mainAtoms, mainFrames, mentionsIn } from '../../english/frames/walk.js';
import { leadsIn } from '../../english/layout/elements.js';
import { type Branch, type Element, type Item, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import type { Body, Declaration, Expression, Statement } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import type { Span } from '../../source/span.js';
import { junction } from '../expressions.js';
import { conditionOf } from '../logic/conditions.js';
import { stepLabel } from '../logic/control.js';
import { declarationsOf } from '../logic/declarations.js';
import { termOf } from '../logic/terms.js';
import { generalised, precededBy, triggerOf } from '../logic/triggers.js';
import type { Scene } from '../setting/scene.js';
import { conditional, inParallel, oneOf, speaksOf, statement, withUnread } from '../statements.js';
import { withExceptions } from './exceptions.js';
import { type Flow, join, type Move } from './flow.js';
import { moveOf, peeled, questionOf, type Repetition, repetitionOf, withoutLinks } from './moves.js';
import { demonOf, isRequirement, type Opening, reactionOf, speaksOfStates, transitionOf } from './openings.js';

/** A procedure, a demon or a reaction, while it is being read. */
export interface Episode {
  /** A requirement is named by its identifier. */
  readonly name?: string | undefined;
  readonly opening?: Omit<Opening, 'rest'> | undefined;
  readonly flow: Flow;
}

/** Where the reading of a section stands. */
export interface Narrative {
  /** The episodes that are over, and the one that the next sentence goes on with. */
  readonly closed: readonly Episode[];
  readonly open: Episode;
  readonly declarations: readonly Declaration[];
  /** What the sentence before left to be answered. */
  readonly question?: Expression | undefined;
  /** The step numbers that no statement has taken yet. */
  readonly labels: Body;
  /** It stands inside a statement or is called, so nothing in it starts an episode of its own. */
  readonly nested: boolean;
  /** The section describes a state machine. */
  readonly machine: boolean;
}

export const beginning = (particulars: Partial<Narrative>): Narrative => ({
  closed: [],
  open: { flow: [] },
  declarations: [],
  labels: [],
  nested: false,
  machine: false,
  ...particulars,
});

const hasBegun = ({ flow, opening }: Episode): boolean =>
  opening !== undefined || flow.some((body) => body.some(({ kind }) => kind !== 'label'));

const withFlow = (story: Narrative, flow: Flow): Narrative => ({ ...story, open: { ...story.open, flow } });

const declaring = (story: Narrative, declarations: readonly Declaration[]): Narrative => ({
  ...story,
  declarations: [...story.declarations, ...declarations],
});

const opened = (story: Narrative, open: Episode): Narrative => ({
  ...story,
  closed: hasBegun(story.open) ? [...story.closed, story.open] : story.closed,
  open,
  labels: [],
});

/** Reads some elements apart from the flow around them. A rule among them is under a condition that it does not state. */
function apart(
  elements: readonly Element[],
  story: Narrative,
  scene: Scene,
  under?: string,
): { body: Body; story: Narrative } {
  const inner = narrate(elements, beginning({ nested: true }), scene);
  const narrowed = inner.declarations.map((one) =>
    under && (one.kind === 'prohibition' || one.kind === 'constraint' || one.kind === 'duty')
      ? withUnread(one, [under])
      : one,
  );
  return { body: inner.open.flow.flat(), story: declaring(story, narrowed) };
}

function listUnder(
  leadIn: Sentence,
  items: readonly Item[],
  story: Narrative,
  scene: Scene,
): { body: Body; story: Narrative } {
  const { span, text } = leadIn.passage;
  const under = leadIn.frames.parts.some(({ frame }) =>
    peeled(frame).links.some(({ marker }) => ['if', 'when', 'while', 'unless'].includes(marker)),
  )
    ? text
    : undefined;
  if (leadIn.frames.leadIn !== 'alternatives' && leadIn.frames.leadIn !== 'concurrent')
    return apart([{ kind: 'list', items }], story, scene, under);
  const each = items.map(({ elements }) => apart(elements, beginning({}), scene, under));
  const bodies = each.map(({ body }) => body);
  return {
    body: (leadIn.frames.leadIn === 'alternatives' ? oneOf : inParallel)(bodies, span),
    story: declaring(
      story,
      each.flatMap((one) => one.story.declarations),
    ),
  };
}

/** The loop takes in the sentences since its item was first handled; with no item, the last sentence. */
function repeated(flow: Flow, { loop, item, whole, from }: Repetition): Flow {
  const first = item === undefined ? -1 : flow.findIndex((body, i) => i >= flow.length - 6 && speaksOf(body, item));
  const numbered = flow.findIndex((body) => body.some((one) => one.kind === 'label' && one.label === from));
  const at = numbered >= 0 ? numbered : whole ? 0 : first;
  // "She weighs each crate. This is repeated for every item" tells one loop twice.
  const isRestated =
    item !== undefined && at < 0 && statementsIn(flow.slice(-3).flat()).some(({ kind }) => kind === 'for-all');
  return flow.length === 0 || isRestated ? flow : [...flow.slice(0, at), loop(flow.slice(at).flat())];
}

function moved(story: Narrative, move: Move, scene: Scene): Narrative {
  if (move.body.length === 0) return story;
  const isOwn = move.kind === 'next' || move.kind === 'regardless';
  const body = isOwn ? [...story.labels, ...move.body] : move.body;
  return withFlow(
    { ...story, labels: [] },
    join(story.open.flow, { ...move, body, question: story.question }, scene.domain),
  );
}

/** "The desk issues it before the tour begins" goes in front of the tour, wherever it is told. */
function earlier(part: Part, flow: Flow, scene: Scene): Flow | undefined {
  const link = peeled(part.frame).links.find(({ marker }) => marker === 'before');
  const start = link && precededBy(link, scene)?.event.at.start;
  const at = flow.findIndex((body) => body.some((one) => one.kind === 'call' && one.at.start === start));
  return link && at >= 0
    ? flow.toSpliced(at, 0, moveOf({ ...part, frame: withoutLinks(part.frame, [link]) }, undefined, scene).body)
    : undefined;
}

/** What a part starts, if it stands where something can start. */
function openingOf(
  part: Part,
  sentence: Sentence,
  next: Sentence | undefined,
  story: Narrative,
  scene: Scene,
): Opening | undefined {
  if (story.nested || part.opening !== sentence.frames.parts[0]?.opening || part.cues.some((cue) => cue !== 'filler'))
    return undefined;
  const isFresh = !hasBegun(story.open) || story.open.opening?.reaction === true;
  const hasOtherwise = [...sentence.frames.parts, ...(next?.frames.parts.slice(0, 1) ?? [])].some(({ cues }) =>
    cues.includes('otherwise'),
  );
  const reaction = isFresh && (isRequirement(part, sentence) || story.machine) ? reactionOf(part, scene) : undefined;
  const isTest = hasOtherwise && peeled(part.frame).links.every(({ marker }) => marker !== 'when');
  if (
    reaction &&
    !isTest &&
    (story.machine ||
      sentence.position.tag !== undefined ||
      peeled(part.frame).links.some(({ marker }) => marker !== 'if') ||
      story.open.opening?.reaction)
  )
    return reaction;
  const demon = demonOf(part, scene);
  return demon && (demon.recurring || !hasBegun(story.open)) ? demon : undefined;
}

function actionOf(part: Part, sentence: Sentence, scene: Scene): Declaration[] {
  const transition = transitionOf(part, scene);
  if (!transition) return [];
  const { guard, body } = transition;
  return [
    {
      kind: 'action',
      name: '',
      parameters: [],
      ...(guard && { guard }),
      body,
      comments: [],
      span: sentence.passage.span,
    },
  ];
}

/** A sentence that asks for something, and gave nothing, is kept as text. */
function notUnderstood({ frames, passage, tooLong }: Sentence, scene: Scene): Statement[] {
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

function tellPart(
  part: Part,
  sentence: Sentence,
  next: Sentence | undefined,
  list: Body | undefined,
  before: Narrative,
  scene: Scene,
): Narrative {
  const story = declaring(before, declarationsOf(part.frame, scene));
  const repetition = repetitionOf(part, scene);
  if (repetition) return withFlow(story, repeated(story.open.flow, repetition));
  const isStep = mainAtoms(part.frame).some((atom) => scene.uses.get(atom)?.kind === 'step');
  const isChange = mainAtoms(part.frame).some((atom) => (scene.enumerations.changeIn(atom)?.from.length ?? 0) > 0);
  if (
    isStep &&
    !story.nested &&
    (isChange ||
      (story.machine &&
        !isRequirement(part, sentence) &&
        speaksOfStates(part, scene) &&
        !mainAtoms(part.frame).every((atom) => atom.tense === 'order')))
  )
    return declaring(
      story,
      (part.frame.kind === 'and' && part.frame.operands.every(({ kind }) => kind === 'link')
        ? part.frame.operands
        : [part.frame]
      ).flatMap((frame) => actionOf({ ...part, frame }, sentence, scene)),
    );
  const early = isStep && scene.ruled ? earlier(part, story.open.flow, scene) : undefined;
  if (early) return withFlow(story, early);
  const opening = isStep || list ? openingOf(part, sentence, next, story, scene) : undefined;
  const move = moveOf(opening?.rest ?? part, list, scene);
  const question = questionOf(part, sentence, move.body, scene);
  if (!opening) return { ...moved(story, move, scene), question };
  const episode: Episode = { name: sentence.position.tag, opening, flow: [move.body] };
  // A trigger with no steps of its own, as in "Whenever an order comes, a case is opened", is for the steps after it.
  const isAside = hasBegun(story.open) && !opening.reaction && move.body.length > 0;
  return { ...(isAside ? { ...story, closed: [...story.closed, episode] } : opened(story, episode)), question };
}

/** Whether a lead-in has anything to say of its list. If not, the list's steps simply follow. */
const governs = ({ frames }: Sentence): boolean =>
  (frames.leadIn !== undefined && frames.leadIn !== 'ahead') ||
  frames.parts
    .slice(-1)
    .some(({ frame, cues }) => frame.kind === 'link' || cues.some((cue) => cue !== 'next' && cue !== 'filler'));

function tell(
  sentence: Sentence,
  next: Sentence | undefined,
  items: readonly Item[] | undefined,
  before: Narrative,
  scene: Scene,
): Narrative {
  const listed = items && listUnder(sentence, items, before, scene);
  const parts = withExceptions(sentence.frames.parts);
  const told = parts.reduce(
    (story, part) => tellPart(part, sentence, next, part === parts.at(-1) ? listed?.body : undefined, story, scene),
    listed?.story ?? before,
  );
  const isEmpty = told.open === before.open && told.declarations.length === before.declarations.length;
  return isEmpty
    ? moved(told, { kind: 'next', body: notUnderstood(sentence, scene), opening: sentence.passage.span }, scene)
    : told;
}

/** A requirement stands alone, and so does a paragraph that opens on a fresh occasion: "When a guest leaves, …". */
function standsAlone(
  { tag, sentences: [first] }: Extract<Element, { kind: 'paragraph' }>,
  story: Narrative,
  scene: Scene,
): boolean {
  const part = first?.frames.parts[0];
  if (story.nested || !part || !first) return false;
  const demon = hasBegun(story.open) && !first.position.numbered ? demonOf(part, scene) : undefined;
  const isFresh =
    demon !== undefined &&
    (isRequirement(part, first) ||
      (demon.pattern.kind === 'apply' &&
        demon.pattern.args.find(({ kind }) => kind !== 'anything')?.kind === 'placemarker'));
  return tag !== undefined || isFresh;
}

function tellParagraph(
  paragraph: Extract<Element, { kind: 'paragraph' }>,
  items: readonly Item[] | undefined,
  story: Narrative,
  scene: Scene,
): Narrative {
  const { sentences, tag } = paragraph;
  const read = (from: Narrative): Narrative =>
    sentences.reduce(
      (all, one, i) => tell(one, sentences[i + 1], i === sentences.length - 1 ? items : undefined, all, scene),
      from,
    );
  if (!standsAlone(paragraph, story, scene))
    return read(story.open.opening?.reaction ? opened(story, { flow: [] }) : story);
  const alone = read({ ...story, closed: [], open: { name: tag, flow: [] }, labels: [] });
  return {
    ...alone,
    closed: [...story.closed, ...opened(alone, story.open).closed],
    open: story.open,
    labels: story.labels,
  };
}

function numbered(story: Narrative, number: string | undefined, span: Span): Narrative {
  const label =
    number !== undefined && /^\d/.test(number) ? [statement(span, { kind: 'label', label: stepLabel(number) })] : [];
  return { ...story, labels: [...story.labels, ...label] };
}

/** The items under a question are done if the answer is yes, unless they are themselves the answers. */
function tellList(items: readonly Item[], asked: Sentence | undefined, story: Narrative, scene: Scene): Narrative {
  const [first] = items[0]?.elements ?? [];
  const part = first?.kind === 'paragraph' ? first.sentences[0]?.frames.parts[0] : undefined;
  const answers =
    part && (part.frame.kind === 'link' || part.cues.includes('otherwise') || part.cues.includes('in-that-case'));
  // A label spans its whole list, so that a jump can tell its own list's step 1 from another's.
  const spans = sentencesIn([{ kind: 'list', items }]).map(({ passage }) => passage.span);
  const span = { start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 };
  if (!asked || !story.question || answers)
    return items.reduce((all, { number, elements }) => narrate(elements, numbered(all, number, span), scene), story);
  const inner = apart([{ kind: 'list', items }], story, scene);
  return moved(inner.story, { kind: 'in-that-case', body: inner.body, opening: asked.passage.span }, scene);
}

function tellBranch(
  { conditions, triggers, elements, extends: step }: Branch,
  before: Narrative,
  scene: Scene,
): Narrative {
  const framesOf = (sentences: readonly Sentence[]) =>
    sentences.flatMap(({ frames }) => frames.parts.map(({ frame }) => frame));
  const { body: steps, story } = apart(elements, before, scene, conditions[0]?.passage.text);
  const condition = junction(
    'and',
    framesOf(conditions).map((frame) => conditionOf(frame, scene)),
  );
  const body = conditional(condition, steps);
  const pattern = junction(
    'and',
    framesOf(triggers).map((frame) => ((one) => one && generalised(one, frame, scene))(triggerOf(frame, scene))),
  );
  if (pattern)
    return {
      ...story,
      closed: [
        ...story.closed,
        { opening: { pattern, span: pattern.span, reaction: false, recurring: true }, flow: [body] },
      ],
    };
  const opening = steps[0]?.span ?? { start: 0, end: 0 };
  if (step === undefined)
    return moved({ ...story, question: undefined }, { kind: condition ? 'next' : 'remainder', body, opening }, scene);
  const { flow } = story.open;
  const next = flow.findIndex((own) =>
    statementsIn(own).some((one) => one.kind === 'label' && one.label === stepLabel(String(Number(step) + 1))),
  );
  const end = flow.at(-1)?.at(-1)?.kind === 'stop' ? flow.length - 1 : flow.length;
  return withFlow(story, flow.toSpliced(next < 0 ? end : next, 0, body));
}

export function narrate(elements: readonly Element[], from: Narrative, scene: Scene): Narrative {
  const lastOf = (element: Element | undefined): Sentence | undefined =>
    element?.kind === 'paragraph' ? element.sentences.at(-1) : undefined;
  const takesList = (element: Element | undefined): boolean =>
    ((last) => last !== undefined && last.frames.mood === 'statement' && leadsIn(last) && governs(last))(
      lastOf(element),
    );
  return elements.reduce((story, element, i) => {
    const [before, next] = [elements[i - 1], elements[i + 1]];
    switch (element.kind) {
      case 'paragraph':
        return tellParagraph(
          element,
          next?.kind === 'list' && takesList(element) ? next.items : undefined,
          story,
          scene,
        );
      case 'list':
        return takesList(before)
          ? story
          : tellList(
              element.items,
              lastOf(before)?.frames.mood === 'question' ? lastOf(before) : undefined,
              story,
              scene,
            );
      case 'stage':
        return numbered(story, element.number, element.span);
      case 'branch':
        return tellBranch(element, story, scene);
      default:
        return story;
    }
  }, from);
}
