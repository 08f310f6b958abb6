// Reads the paragraphs, lists and branches of a section in order, and gathers their statements.
import { mainAtoms } from '../../english/frames/walk.js';
import { type Branch, type Element, type Item, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { leadsIn } from '../../english/layout/lists.js';
import type { Body } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import type { Span } from '../../source/span.js';
import { junction } from '../expressions.js';
import { conditionOf } from '../logic/conditions.js';
import { begins, stepLabel } from '../logic/control.js';
import { isInRules } from '../logic/rule-words.js';
import { waitBeforeTest, withoutTimeLimit } from '../logic/time-limits.js';
import { triggerOf, withIndefinitesBound } from '../logic/triggers.js';
import type { TextContext } from '../setting/text-context.js';
import { conditional, inParallel, oneOf, statement, withUnread } from '../statements.js';
import { addSentence } from './add-sentence.js';
import { outerLinks } from './additions.js';
import { type Flow, underFirstTest } from './branch-extent.js';
import { asOneOption, withExtension } from './extensions.js';
import { withStopLast } from './jumps.js';
import { demonOf, isRequirement } from './process-starts.js';
import {
  applyAddition,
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
  state: SectionState,
  context: TextContext,
  under?: string,
): { body: Body; state: SectionState } {
  const inner = readElements(elements, emptySection({ nested: true }), context);
  const narrowed = inner.declarations.map((one) =>
    under && (one.kind === 'prohibition' || one.kind === 'constraint' || one.kind === 'duty')
      ? withUnread(one, [under])
      : one,
  );
  return { body: inner.open.flow.flat(), state: withDeclarations(state, narrowed) };
}

function listUnder(
  leadIn: Sentence,
  items: readonly Item[],
  state: SectionState,
  context: TextContext,
): { body: Body; state: SectionState } {
  const { span, text } = leadIn.passage;
  const under = leadIn.frames.parts.some(({ frame }) =>
    outerLinks(frame).links.some(({ marker }) => ['if', 'when', 'while', 'unless'].includes(marker)),
  )
    ? text
    : undefined;
  if (leadIn.frames.leadIn !== 'alternatives' && leadIn.frames.leadIn !== 'concurrent')
    return readApart([{ kind: 'list', items }], state, context, under);
  const each = items.map(({ elements }) => readApart(elements, emptySection({}), context, under));
  const bodies = each.map(({ body }) => body);
  return {
    body: (leadIn.frames.leadIn === 'alternatives' ? oneOf : inParallel)(bodies, span),
    state: withDeclarations(
      state,
      each.flatMap((one) => one.state.declarations),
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
  state: SectionState,
  context: TextContext,
): boolean {
  const part = first?.frames.parts[0];
  if (state.nested || !part || !first) return false;
  const demon = hasBegun(state.open) && !first.position.numbered ? demonOf(part, context) : undefined;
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
  return tag !== undefined || isFresh || state.isListOfRequirements === true;
}

/** One sentence in which nobody in particular does anything to anything in particular. */
const isIntroduction = ([first = [], second]: Flow, context: TextContext): boolean =>
  statementsIn(first).every((one) => one.kind !== 'call' || !isInRules(one.name, context)) &&
  !second &&
  statementsIn(first).every((one) => one.kind !== 'call' || one.args.slice(1).every(({ kind }) => kind !== 'hole'));

function readParagraph(
  paragraph: Extract<Element, { kind: 'paragraph' }>,
  items: readonly Item[] | undefined,
  state: SectionState,
  context: TextContext,
): SectionState {
  const { sentences, tag } = paragraph;
  const read = (from: SectionState): SectionState =>
    sentences.reduce<SectionState>(
      (all, one, i) => {
        const listed = items && i === sentences.length - 1 ? listUnder(one, items, all, context) : undefined;
        return addSentence(one, sentences[i + 1], listed?.body, listed?.state ?? all, context);
      },
      { ...from, opensParagraph: !sentences[0]?.position.listed },
    );
  const { open } = state;
  const following = open.opening && open.flow.length === 1 ? { ...state, open: { ...open, isApart: true } } : state;
  const isAlone = standsAlone(paragraph, state, context);
  // After a mere introduction, or with "the process starts when…", the paragraphs that follow go on from this one.
  const opensProcess = sentences[0]?.frames.parts.some(({ frame }) => mainAtoms(frame).some(begins));
  const isMain =
    tag === undefined &&
    !state.isListOfRequirements &&
    !open.opening &&
    (opensProcess || (isAlone && isIntroduction(open.flow, context)));
  if (isMain && !state.nested && (isAlone || open.flow.length <= 2)) return read(startProcess(state, { flow: [] }));
  if (!isAlone) return read(open.opening?.reaction ? startProcess(state, { flow: [] }) : following);
  const alone = read({ ...state, closed: [], open: { name: tag, flow: [] }, labels: [] });
  return {
    ...alone,
    closed: [...state.closed, ...startProcess(alone, state.open).closed],
    open: state.open,
    labels: state.labels,
  };
}

function numbered(state: SectionState, number: string | undefined, span: Span): SectionState {
  const label =
    number !== undefined && /^\d/.test(number) ? [statement(span, { kind: 'label', label: stepLabel(number) })] : [];
  return { ...state, labels: [...state.labels, ...label] };
}

/**
 * An item that opens with an "if" is all about that case, and so is a paragraph among instructions. But an "if" that
 * has a list under it ends with that list.
 */
function asOneCase(
  elements: readonly Element[],
  before: SectionState,
  state: SectionState,
  context: TextContext,
): SectionState {
  const [from, { flow }] = [before.open.flow.length, state.open];
  const sentences = sentencesIn(elements);
  const [opener] = sentences;
  const [first, ...rest] = sentences.flatMap(({ frames }) => frames.parts);
  const isCase =
    !(opener && leadsIn(opener)) &&
    first?.frame.kind === 'link' &&
    first.frame.marker === 'if' &&
    first.frame.fronted &&
    state.closed === before.closed &&
    flow.length > from + 1 &&
    rest.every(({ cues }) => !cues.includes('regardless') && !(context.hasRules && cues.includes('next')));
  return isCase ? withFlow(state, [...flow.slice(0, from), underFirstTest(flow.slice(from).flat())]) : state;
}

const readItem = (elements: readonly Element[], before: SectionState, context: TextContext): SectionState =>
  asOneCase(elements, before, readElements(elements, before, context), context);

/** The items under a question are done if the answer is yes, unless they are themselves the answers. */
function readList(
  items: readonly Item[],
  asked: Sentence | undefined,
  state: SectionState,
  context: TextContext,
): SectionState {
  const [first] = items[0]?.elements ?? [];
  const part = first?.kind === 'paragraph' ? first.sentences[0]?.frames.parts[0] : undefined;
  const answers =
    part && (part.frame.kind === 'link' || part.cues.includes('otherwise') || part.cues.includes('in-that-case'));
  // A label spans its whole list, so that a jump can tell its own list's step 1 from another's.
  const spans = sentencesIn([{ kind: 'list', items }]).map(({ passage }) => passage.span);
  const span = { start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 };
  if (!asked || !state.question || answers)
    return items.reduce((all, { number, elements }) => readItem(elements, numbered(all, number, span), context), state);
  const inner = readApart([{ kind: 'list', items }], state, context);
  return applyAddition(inner.state, { kind: 'in-that-case', body: inner.body, opening: asked.passage.span }, context);
}

function readBranch(
  { conditions, triggers, elements, extends: step, anytime = false }: Branch,
  before: SectionState,
  context: TextContext,
): SectionState {
  const framesOf = (sentences: readonly Sentence[]) =>
    sentences.flatMap(({ frames }) => frames.parts.map(({ frame }) => frame));
  const { body: told, state } = readApart(elements, before, context, conditions[0]?.passage.text);
  // "She aborts it. The till charges the rest" is all done before the end.
  const steps = told.some(({ kind }) => kind === 'resume') ? told : withStopLast(told);
  const condition = junction(
    'and',
    framesOf(conditions).map((frame) => conditionOf(withoutTimeLimit(frame), context)),
  );
  const waits = framesOf(conditions).flatMap((frame) =>
    condition && steps.length > 0 ? waitBeforeTest(frame, condition) : [],
  );
  const body = [...waits, ...conditional(condition, steps)];
  const pattern = junction(
    'and',
    framesOf(triggers).map((frame) =>
      ((one) => one && withIndefinitesBound(one, frame, context))(triggerOf(frame, context)),
    ),
  );
  if (pattern)
    return {
      ...state,
      closed: [
        ...state.closed,
        { opening: { pattern, span: pattern.span, reaction: false, recurring: true }, flow: [body] },
      ],
    };
  const opening = steps[0]?.span ?? { start: 0, end: 0 };
  if (step === undefined)
    return applyAddition(
      { ...state, question: undefined },
      { kind: condition ? 'next' : 'remainder', body, opening },
      context,
    );
  return withFlow(
    state,
    withExtension(state.open.flow, { step, anytime }, condition ? body : underFirstTest(asOneOption(body))),
  );
}

export function readElements(elements: readonly Element[], from: SectionState, context: TextContext): SectionState {
  const lastOf = (element: Element | undefined): Sentence | undefined =>
    element?.kind === 'paragraph' ? element.sentences.at(-1) : undefined;
  const takesList = (element: Element | undefined): boolean =>
    ((last) => last !== undefined && last.frames.mood === 'statement' && leadsIn(last) && governs(last))(
      lastOf(element),
    );
  return elements.reduce((state, element, i) => {
    const [before, next] = [elements[i - 1], elements[i + 1]];
    switch (element.kind) {
      case 'paragraph': {
        const told = readParagraph(
          element,
          next?.kind === 'list' && takesList(element) ? next.items : undefined,
          state,
          context,
        );
        const isOneOfSeveral = lastOf(element)?.position.instructing && (lastOf(before) ?? lastOf(next));
        return isOneOfSeveral ? asOneCase([element], state, told, context) : told;
      }
      case 'list':
        return takesList(before)
          ? state
          : readList(
              element.items,
              lastOf(before)?.frames.mood === 'question' ? lastOf(before) : undefined,
              state,
              context,
            );
      case 'stage':
        return numbered(state, element.number, element.span);
      case 'branch':
        return readBranch(element, state, context);
      default:
        return state;
    }
  }, from);
}
