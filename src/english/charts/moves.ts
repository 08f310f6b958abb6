// A sentence that starts a thing in a state or moves it between states, as frames: one part for each move.

import type { Passage } from '../../documents/document.js';
import { bySpan } from '../../source/span.js';
import type { Atom, Frame, Part, SentenceFrames } from '../frames/frame.js';
import { framesIn, linksOf, mainAtoms, mapMainAtoms, mentionAs, subjectOf } from '../frames/walk.js';
import { AROUND_STATES } from '../lexicon/states.js';
import { changeEvent, type SourceWords, stateIn, statesAs, underLink } from './frames.js';
import { byVerb, impliedGoal, withImpliedGoals } from './implied.js';
import type { Chart } from './names.js';
import { paraphrase } from './paraphrase.js';
import { AUXILIARIES, type Phrase, type StateTest, skipBack } from './phrases.js';
import { goalOf, type Segment, segmentsOf } from './segments.js';
import { isComma, isInClass, isPunctuation, type Slot, type StateName, type States, spanOf } from './slots.js';

/** Where the last move began and ended. */
export interface LastMove {
  readonly from: readonly StateName[];
  readonly to: readonly StateName[];
  /** The condition of that move. */
  readonly condition?: Frame | undefined;
  readonly isStart?: boolean;
}

export interface ChartContext {
  readonly chart: Chart;
  /** The states that the text says have no way out. */
  readonly finals: readonly string[];
  /** Whether the text has rules, and none of them speaks of these words. A move then counts even if its cause cannot be read. */
  isIrrelevantToRules(slots: readonly Slot[]): boolean;
  phrasesIn(slots: readonly Slot[]): Phrase[];
  framesOf(passage: Passage): SentenceFrames;
}

/** The states that a phrase means. "Any state except Closed" and "not Closed" mean all the others. */
export function namesOf(
  { names, excepted }: States,
  denied: boolean,
  chart: Chart,
  span: StateName['span'],
): StateName[] {
  if (denied === (excepted === true)) return [...names];
  const others = [...chart.names].filter((words) => !names.some((one) => one.words === words));
  return others.map((words) => ({ words, span }));
}

const NEGATIVE: readonly StateTest['marker'][] = ['unless', 'except', 'before', 'until', 'without'];

export const isNegativeTest = ({ negated, marker }: StateTest): boolean => negated !== NEGATIVE.includes(marker);

export const isOfPast = ({ past, marker }: StateTest): boolean =>
  past || ['before', 'until', 'without'].includes(marker);

/** Where a move starts. None means anywhere, and undefined that the words leave it open. */
function sourcesOf(
  slots: readonly Slot[],
  segment: Segment,
  lastMove: LastMove,
  { chart, finals }: ChartContext,
): StateName[] | undefined {
  const span = spanOf(slots.slice(segment.from, segment.to).flatMap(({ words }) => words));
  const present = segment.tests.filter((test) => !isOfPast(test));
  // With no other source, "once it has been Approved" is where it now is.
  const stated = present.length > 0 ? present : segment.tests.filter((test) => !isNegativeTest(test)).slice(0, 1);
  const open = (names: readonly StateName[]): StateName[] => names.filter(({ words }) => !finals.includes(words));
  const [first, ...others] = stated.map((test) =>
    test.excepted || isNegativeTest(test) ? open(namesOf(test, isNegativeTest(test), chart, span)) : test.names,
  );
  if (first) {
    const common = first.filter(({ words }) => others.every((names) => names.some((one) => one.words === words)));
    return common.length > 0 ? common : undefined;
  }
  if (segment.joint === 'onward') return lastMove.to.length === 1 ? [...lastMove.to] : undefined;
  if (segment.joint === 'beside' && (segment.from > 0 || lastMove.from.length > 0))
    return lastMove.from.length > 0 || segment.contrary ? [...lastMove.from] : undefined;
  // "When the hold is lifted" can only be said of what is On Hold.
  const nouns = slots.filter((_, at) => slots[at - 1]?.lower === 'the').map(({ lower }) => lower);
  const held = [...chart.names].filter(
    (name) =>
      nouns.some((noun) => name.endsWith(` ${noun}`)) && !segment.main?.names.some(({ words }) => words === name),
  );
  if (held.length === 1 && slots.some((slot) => isInClass(slot, 'lifted')))
    return held.map((words) => ({ words, span }));
  const isAnytime = slots.some(({ lower }) => lower === 'anytime');
  const isPronoun = slots.find(({ bearer }) => bearer)?.words[0]?.lower === 'it' && slots[0]?.bearer === true;
  if (isPronoun && !isAnytime) return lastMove.isStart ? [...lastMove.to] : undefined;
  return finals.length > 0 ? open(namesOf({ names: [] }, true, chart, span)) : [];
}

/** What the paraphrase says, with the change in the place of its plain verb. */
function withChange(
  frames: SentenceFrames,
  at: StateName['span'],
  noun: string,
  changed: (atom: Atom) => Atom,
): Frame | undefined {
  const [first] = frames.parts;
  const operands = frames.parts.map(({ frame }) => frame);
  const isChange = (atom: Atom): boolean =>
    atom.at.start === at.start && atom.kind === 'event' && atom.modal === 'will';
  const isOfBearer = (atom: Atom): boolean =>
    [subjectOf(atom), mentionAs(atom, 'object')].some((one) => one?.noun === noun || one?.word === noun);
  const whole: Frame | undefined =
    first && (operands.length > 1 ? { ...first.frame, kind: 'and', operands } : first.frame);
  const isChosen = whole && framesIn(whole).some((one) => one.kind === 'or' && mainAtoms(one).some(isChange));
  const isFound = whole && mainAtoms(whole).some((atom) => isChange(atom) && isOfBearer(atom));
  return isFound && !isChosen ? mapMainAtoms(whole, (atom) => (isChange(atom) ? changed(atom) : atom)) : undefined;
}

/** A step that is only done in some states. It must not change them in words that name none: "goes back to where it was". */
function stepIn(
  { parts: [only, second] }: SentenceFrames,
  from: readonly StateName[],
  whole: SourceWords,
): Frame | undefined {
  const isMove = (atom: Atom): boolean =>
    atom.kind === 'event' &&
    AROUND_STATES.of(atom.verb.split(' ')[0] ?? '').includes('moving') &&
    !mentionAs(atom, 'object')?.modifiers.length &&
    (atom.content !== undefined ||
      atom.remarks.length > 0 ||
      atom.roles.some(({ senses }) => senses.includes('recipient')));
  const atoms = only ? mainAtoms(only.frame) : [];
  if (!only || second || atoms.length === 0 || atoms.some(isMove)) return undefined;
  return from.length > 0 ? underLink('if', stateIn(from, whole), only.frame) : only.frame;
}

/** Of "starts in Idle with the valve shut", the grammar reads the rest. */
function startIn({ parts: [first] }: SentenceFrames, to: readonly StateName[], whole: SourceWords): Frame {
  const [atom] = first ? mainAtoms(first.frame) : [];
  const roles = atom?.roles.filter(({ name }) => name === 'actor' || name === 'with') ?? [];
  return {
    ...changeEvent([...statesAs('in', to), ...roles], atom?.at ?? whole.span, whole),
    verb: 'start',
    senses: ['booting'],
  };
}

interface ChartMove {
  readonly frame: Frame;
  readonly lastMove: LastMove;
}

function moveOf(
  slots: readonly Slot[],
  segment: Segment,
  lastMove: LastMove,
  context: ChartContext,
): ChartMove | undefined {
  const { chart } = context;
  const { main, tests } = segment;
  const noun = chart.bearer.at(-1) ?? '';
  const own = slots.slice(segment.from, segment.to);
  const words = own.flatMap((slot) => slot.words).sort(bySpan);
  const whole = { span: spanOf(words), text: words.map(({ text }) => text).join(' ') };
  if (main?.role === 'listing')
    return { frame: { ...stateIn([], whole), roles: statesAs('list', main.names) }, lastMove };
  const goal = main ? goalOf(segment) : impliedGoal(slots, segment, chart);
  const from = goal?.role === 'start' ? [] : sourcesOf(slots, segment, lastMove, context);
  const isDeniedMove =
    goal?.verb !== undefined &&
    slots.slice(skipBack(slots, goal.verb, ...AUXILIARIES), goal.verb + 2).some((slot) => isInClass(slot, 'not'));
  if ((main && !goal) || !from || isDeniedMove) return undefined;
  const { passage, at } = paraphrase(slots, segment, goal, noun);
  const frames = context.framesOf(passage);
  const to = goal ? namesOf(goal, false, chart, whole.span) : [];
  if (goal?.role === 'start') return { frame: startIn(frames, to, whole), lastMove: { from, to, isStart: true } };
  const changed = ({ roles, remarks, at }: Pick<Atom, 'roles' | 'remarks' | 'at'>): Atom => ({
    ...changeEvent([...statesAs('from', from), ...statesAs('to', to), ...roles], at, whole),
    remarks: context.isIrrelevantToRules(own) ? [] : remarks,
  });
  const isOfBearer = segment.from > 0 || own.some(({ bearer }) => bearer);
  const bare =
    at && context.isIrrelevantToRules(own) && isOfBearer
      ? underLink('if', { ...whole, kind: 'opaque', logical: false }, changed({ roles: [], remarks: [], at }))
      : undefined;
  // The words before the change may make a clause of their own: "she starts work on it, moving it to Busy".
  const caused = (): Frame | undefined => {
    const to = slots.findLastIndex(
      (slot, i) => i < (goal?.from ?? 0) && i > segment.from && (isComma(slot) || isInClass(slot, 'and')),
    );
    const isLast = slots.slice(goal?.to, segment.to).every(isPunctuation);
    const cause =
      at && to > 0 && isLast
        ? stepIn(context.framesOf(paraphrase(slots, { ...segment, to }, undefined, noun).passage), [], whole)
        : undefined;
    return (
      cause &&
      at && { ...whole, logical: false, kind: 'and', operands: [cause, changed({ roles: [], remarks: [], at })] }
    );
  };
  const said = at ? (withChange(frames, at, noun, changed) ?? bare ?? caused()) : stepIn(frames, from, whole);
  if (!said) return undefined;
  const history = tests.filter(
    (test) => isOfPast(test) && (isNegativeTest(test) || !test.names.every((name) => from.includes(name))),
  );
  const tested = history.reduce<Frame>(
    (inner, test) =>
      underLink(isNegativeTest(test) ? 'unless' : 'if', { ...stateIn(test.names, whole), tense: 'perfect' }, inner),
    said,
  );
  const condition = linksOf(said).find(({ marker }) => marker === 'if')?.subordinate;
  const frame = segment.contrary && lastMove.condition ? underLink('unless', lastMove.condition, tested) : tested;
  return { frame, lastMove: goal ? { from, to, condition } : lastMove };
}

/** Undefined where some move was not understood. */
export function movesIn(
  whole: readonly Slot[],
  before: LastMove,
  context: ChartContext,
): { parts: Part[]; lastMove: LastMove } | undefined {
  const parts: Part[] = [];
  let lastMove = before;
  for (const slots of byVerb(whole, context.chart)) {
    const segments = segmentsOf(slots, withImpliedGoals(slots, context.phrasesIn(slots), context.chart));
    for (const segment of segments ?? []) {
      const move = moveOf(slots, segment, lastMove, context);
      if (!move) return undefined;
      parts.push({ cues: [], opening: move.frame.span, frame: move.frame });
      ({ lastMove } = move);
    }
  }
  return parts.length > 0 ? { parts, lastMove } : undefined;
}
