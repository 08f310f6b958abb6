import { mainAtoms } from '../../english/frames/walk.js';
import { type Branch, type Element, type Item, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { leadsIn } from '../../english/layout/lists.js';
import type { Body } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import type { Span } from '../../source/span.js';
import { junction } from '../expressions.js';
import { conditionOf } from '../logic/conditions.js';
import { begins, stepLabel } from '../logic/control.js';
import { generalised, triggerOf } from '../logic/triggers.js';
import type { TextContext } from '../setting/text-context.js';
import { conditional, inParallel, oneOf, statement, withUnread } from '../statements.js';
import { addSentence } from './add-sentence.js';
import { outerLinks } from './additions.js';
import { asOneOption, withExtension } from './extensions.js';
import { type Flow, underFirstTest } from './extents.js';
import { demonOf, isRequirement } from './openings.js';
import {
  applyMove,
  emptySection,
  hasBegun,
  type SectionState,
  startProcess,
  withDeclarations,
  withFlow,
} from './section-state.js';

/**
 * Reads a nested list or branch into a body of its own. A rule inside it does not state the condition `under` which it
 * stands, so that is marked as unread.
 */
function readApart(
  elements: readonly Element[],
  story: SectionState,
  scene: TextContext,
  under?: string,
): { body: Body; story: SectionState } {
  const inner = readElements(elements, emptySection({ nested: true }), scene);
  const narrowed = inner.declarations.map((one) =>
    under && (one.kind === 'prohibition' || one.kind === 'constraint' || one.kind === 'duty')
      ? withUnread(one, [under])
      : one,
  );
  return { body: inner.open.flow.flat(), story: withDeclarations(story, narrowed) };
}

function listUnder(
  leadIn: Sentence,
  items: readonly Item[],
  story: SectionState,
  scene: TextContext,
): { body: Body; story: SectionState } {
  const { span, text } = leadIn.passage;
  const under = leadIn.frames.parts.some(({ frame }) =>
    outerLinks(frame).links.some(({ marker }) => ['if', 'when', 'while', 'unless'].includes(marker)),
  )
    ? text
    : undefined;
  if (leadIn.frames.leadIn !== 'alternatives' && leadIn.frames.leadIn !== 'concurrent')
    return readApart([{ kind: 'list', items }], story, scene, under);
  const each = items.map(({ elements }) => readApart(elements, emptySection({}), scene, under));
  const bodies = each.map(({ body }) => body);
  return {
    body: (leadIn.frames.leadIn === 'alternatives' ? oneOf : inParallel)(bodies, span),
    story: withDeclarations(
      story,
      each.flatMap((one) => one.story.declarations),
    ),
  };
}

/** Whether a lead-in has anything to say of its list. If not, the list's steps simply follow. */
const governs = ({ frames }: Sentence): boolean =>
  (frames.leadIn !== undefined && frames.leadIn !== 'ahead') ||
  frames.parts
    .slice(-1)
    .some(({ frame, cues }) => frame.kind === 'link' || cues.some((cue) => cue !== 'next' && cue !== 'filler'));

/** A requirement stands alone, and so does a paragraph that opens on a fresh occasion: "When a guest leaves, …". */
function standsAlone(
  { tag, sentences: [first] }: Extract<Element, { kind: 'paragraph' }>,
  story: SectionState,
  scene: TextContext,
): boolean {
  const part = first?.frames.parts[0];
  if (story.nested || !part || !first) return false;
  const demon = hasBegun(story.open) && !first.position.numbered ? demonOf(part, scene) : undefined;
  // "When every crew has reported" looks back to the steps before.
  const looksBack = outerLinks(part.frame).links.some(({ subordinate }) =>
    mainAtoms(subordinate).some(({ tense }) => tense === 'perfect'),
  );
  const isFresh =
    demon !== undefined &&
    !looksBack &&
    (isRequirement(part, first) ||
      (demon.pattern.kind === 'apply' &&
        demon.pattern.args.find(({ kind }) => kind !== 'anything')?.kind === 'placemarker'));
  return tag !== undefined || isFresh || story.isListOfRequirements === true;
}

/** One sentence in which nobody in particular does anything to anything in particular. */
const isIntroduction = ([first = [], second]: Flow, { hasRules: ruled }: TextContext): boolean =>
  !ruled &&
  !second &&
  statementsIn(first).every((one) => one.kind !== 'call' || one.args.slice(1).every(({ kind }) => kind !== 'hole'));

function readParagraph(
  paragraph: Extract<Element, { kind: 'paragraph' }>,
  items: readonly Item[] | undefined,
  story: SectionState,
  scene: TextContext,
): SectionState {
  const { sentences, tag } = paragraph;
  const read = (from: SectionState): SectionState =>
    sentences.reduce<SectionState>(
      (all, one, i) => {
        const listed = items && i === sentences.length - 1 ? listUnder(one, items, all, scene) : undefined;
        return addSentence(one, sentences[i + 1], listed?.body, listed?.story ?? all, scene);
      },
      { ...from, opensParagraph: !sentences[0]?.position.listed },
    );
  const { open } = story;
  const following = open.opening && open.flow.length === 1 ? { ...story, open: { ...open, isApart: true } } : story;
  const isAlone = standsAlone(paragraph, story, scene);
  // After a mere introduction, or with "the process starts when…", the paragraphs that follow go on from this one.
  const opensProcess = sentences[0]?.frames.parts.some(({ frame }) => mainAtoms(frame).some(begins));
  const isMain =
    tag === undefined &&
    !story.isListOfRequirements &&
    !open.opening &&
    (opensProcess || (isAlone && isIntroduction(open.flow, scene)));
  if (isMain && !story.nested && (isAlone || open.flow.length <= 2)) return read(startProcess(story, { flow: [] }));
  if (!isAlone) return read(open.opening?.reaction ? startProcess(story, { flow: [] }) : following);
  const alone = read({ ...story, closed: [], open: { name: tag, flow: [] }, labels: [] });
  return {
    ...alone,
    closed: [...story.closed, ...startProcess(alone, story.open).closed],
    open: story.open,
    labels: story.labels,
  };
}

function numbered(story: SectionState, number: string | undefined, span: Span): SectionState {
  const label =
    number !== undefined && /^\d/.test(number) ? [statement(span, { kind: 'label', label: stepLabel(number) })] : [];
  return { ...story, labels: [...story.labels, ...label] };
}

/**
 * An item that opens with an "if" is all about that case, and so is a paragraph among instructions. But an "if" that
 * has a list under it ends with that list.
 */
function asOneCase(
  elements: readonly Element[],
  before: SectionState,
  story: SectionState,
  scene: TextContext,
): SectionState {
  const [from, { flow }] = [before.open.flow.length, story.open];
  const sentences = sentencesIn(elements);
  const [opener] = sentences;
  const [first, ...rest] = sentences.flatMap(({ frames }) => frames.parts);
  const isCase =
    !(opener && leadsIn(opener)) &&
    first?.frame.kind === 'link' &&
    first.frame.marker === 'if' &&
    first.frame.fronted &&
    story.closed === before.closed &&
    flow.length > from + 1 &&
    rest.every(({ cues }) => !cues.includes('regardless') && !(scene.hasRules && cues.includes('next')));
  return isCase ? withFlow(story, [...flow.slice(0, from), underFirstTest(flow.slice(from).flat())]) : story;
}

const tellItem = (elements: readonly Element[], before: SectionState, scene: TextContext): SectionState =>
  asOneCase(elements, before, readElements(elements, before, scene), scene);

/** The items under a question are done if the answer is yes, unless they are themselves the answers. */
function readList(
  items: readonly Item[],
  asked: Sentence | undefined,
  story: SectionState,
  scene: TextContext,
): SectionState {
  const [first] = items[0]?.elements ?? [];
  const part = first?.kind === 'paragraph' ? first.sentences[0]?.frames.parts[0] : undefined;
  const answers =
    part && (part.frame.kind === 'link' || part.cues.includes('otherwise') || part.cues.includes('in-that-case'));
  // A label spans its whole list, so that a jump can tell its own list's step 1 from another's.
  const spans = sentencesIn([{ kind: 'list', items }]).map(({ passage }) => passage.span);
  const span = { start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 };
  if (!asked || !story.question || answers)
    return items.reduce((all, { number, elements }) => tellItem(elements, numbered(all, number, span), scene), story);
  const inner = readApart([{ kind: 'list', items }], story, scene);
  return applyMove(inner.story, { kind: 'in-that-case', body: inner.body, opening: asked.passage.span }, scene);
}

function readBranch(
  { conditions, triggers, elements, extends: step, anytime = false }: Branch,
  before: SectionState,
  scene: TextContext,
): SectionState {
  const framesOf = (sentences: readonly Sentence[]) =>
    sentences.flatMap(({ frames }) => frames.parts.map(({ frame }) => frame));
  const { body: steps, story } = readApart(elements, before, scene, conditions[0]?.passage.text);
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
    return applyMove(
      { ...story, question: undefined },
      { kind: condition ? 'next' : 'remainder', body, opening },
      scene,
    );
  return withFlow(
    story,
    withExtension(story.open.flow, { step, anytime }, condition ? body : underFirstTest(asOneOption(body))),
  );
}

export function readElements(elements: readonly Element[], from: SectionState, scene: TextContext): SectionState {
  const lastOf = (element: Element | undefined): Sentence | undefined =>
    element?.kind === 'paragraph' ? element.sentences.at(-1) : undefined;
  const takesList = (element: Element | undefined): boolean =>
    ((last) => last !== undefined && last.frames.mood === 'statement' && leadsIn(last) && governs(last))(
      lastOf(element),
    );
  return elements.reduce((story, element, i) => {
    const [before, next] = [elements[i - 1], elements[i + 1]];
    switch (element.kind) {
      case 'paragraph': {
        const told = readParagraph(
          element,
          next?.kind === 'list' && takesList(element) ? next.items : undefined,
          story,
          scene,
        );
        const isOneOfSeveral = lastOf(element)?.position.instructing && (lastOf(before) ?? lastOf(next));
        return isOneOfSeveral ? asOneCase([element], story, told, scene) : told;
      }
      case 'list':
        return takesList(before)
          ? story
          : readList(
              element.items,
              lastOf(before)?.frames.mood === 'question' ? lastOf(before) : undefined,
              story,
              scene,
            );
      case 'stage':
        return numbered(story, element.number, element.span);
      case 'branch':
        return readBranch(element, story, scene);
      default:
        return story;
    }
  }, from);
}
