// A sentence that starts a thing in a state or moves it between states, as frames: one part for each move.
import type { Passage } from '../../documents/document.js';
import type { Atom, Frame, Part, SentenceFrames } from '../frames/frame.js';
import { framesIn, linksOf, mainAtoms, mapMainAtoms, mentionAs, subjectOf } from '../frames/walk.js';
import { STATE_PHRASES } from '../lexicon/states.js';
import { participle } from '../participle.js';
import { change, stateIn, statesAs, under } from './frames.js';
import type { Chart } from './names.js';
import { paraphrase } from './paraphrase.js';
import { AUXILIARIES, backOver, type Goal, type Phrase, type Test } from './phrases.js';
import { goalOf, type Segment, segmentsOf } from './segments.js';
import { is, type Name, type Slot, type States, spanOf } from './slots.js';

/** Where the last move began and ended. */
export interface Trail {
  readonly from: readonly Name[];
  readonly to: readonly Name[];
  /** What it was taken under. */
  readonly condition?: Frame | undefined;
  readonly isStart?: boolean;
}

export interface Reader {
  readonly chart: Chart;
  /** The states that the text says have no way out. */
  readonly finals: readonly string[];
  framesOf(passage: Passage): SentenceFrames;
}

/** The states themselves, where a phrase says which are left out. */
export function namesOf({ names, excepted }: States, denied: boolean, chart: Chart, span: Name['span']): Name[] {
  if (denied === (excepted === true)) return [...names];
  const others = [...chart.names].filter((words) => !names.some((one) => one.words === words));
  return others.map((words) => ({ words, span }));
}

const NEGATIVE: readonly Test['marker'][] = ['unless', 'except', 'before', 'until', 'without'];

export const isDenied = ({ negated, marker }: Test): boolean => negated !== NEGATIVE.includes(marker);

export const isOfPast = ({ past, marker }: Test): boolean => past || ['before', 'until', 'without'].includes(marker);

/** "Cancels an Open order" takes it to Cancelled, if there is such a state. */
function impliedGoal(slots: readonly Slot[], { from, to }: Segment, { names }: Chart): Goal | undefined {
  const nameOf = ({ lemma }: Slot): string => (lemma === '' ? '' : participle(lemma));
  const verb = slots.find(
    (slot, at) =>
      at >= from &&
      at < to &&
      names.has(nameOf(slot)) &&
      (slots[at + 1]?.bearer || is(slots[backOver(slots, at, 'idle') - 1], 'be')),
  );
  const end = to - Number(slots[to - 1]?.lower === '.');
  return verb && { role: 'target', names: [{ words: nameOf(verb), span: spanOf(verb.words) }], from: end, to: end };
}

/** Where a move starts. None means anywhere, and undefined that the words leave it open. */
function sourcesOf(
  slots: readonly Slot[],
  segment: Segment,
  trail: Trail,
  { chart, finals }: Reader,
): Name[] | undefined {
  const span = spanOf(slots.slice(segment.from, segment.to).flatMap(({ words }) => words));
  const present = segment.tests.filter((test) => !isOfPast(test));
  // With no other source, "once it has been Approved" is where it now is.
  const stated = present.length > 0 ? present : segment.tests.filter((test) => !isDenied(test)).slice(0, 1);
  const open = (names: readonly Name[]): Name[] => names.filter(({ words }) => !finals.includes(words));
  const [first, ...others] = stated.map((test) =>
    test.excepted || isDenied(test) ? open(namesOf(test, isDenied(test), chart, span)) : test.names,
  );
  if (first) {
    const common = first.filter(({ words }) => others.every((names) => names.some((one) => one.words === words)));
    return common.length > 0 ? common : undefined;
  }
  if (segment.joint === 'onward') return trail.to.length === 1 ? [...trail.to] : undefined;
  if (segment.joint === 'beside' && (segment.from > 0 || trail.from.length > 0))
    return trail.from.length > 0 || segment.contrary ? [...trail.from] : undefined;
  const isAnytime = slots.some((_, at) => STATE_PHRASES.at(slots, at, 'anytime'));
  const isPronoun = slots.find(({ bearer }) => bearer)?.words[0]?.lower === 'it' && slots[0]?.bearer === true;
  if (isPronoun && !isAnytime) return trail.isStart ? [...trail.to] : undefined;
  return finals.length > 0 ? open(namesOf({ names: [] }, true, chart, span)) : [];
}

/** What the paraphrase says, with the change in the place of its plain verb. */
function withChange(
  frames: SentenceFrames,
  at: Name['span'],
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

interface Move {
  readonly frame: Frame | undefined;
  readonly trail: Trail;
}

function moveOf(slots: readonly Slot[], segment: Segment, trail: Trail, reader: Reader): Move | undefined {
  const { chart } = reader;
  const { main } = segment;
  const noun = chart.bearer.at(-1) ?? '';
  const words = slots.slice(segment.from, segment.to).flatMap((slot) => slot.words);
  const whole = { span: spanOf(words), text: words.map(({ text }) => text).join(' ') };
  if (main?.role === 'listing') return { frame: { ...stateIn([], whole), roles: statesAs('list', main.names) }, trail };
  const goal = main ? goalOf(segment) : impliedGoal(slots, segment, chart);
  const from = goal?.role === 'start' ? [] : sourcesOf(slots, segment, trail, reader);
  const isDeniedMove =
    goal?.verb !== undefined &&
    slots.slice(backOver(slots, goal.verb, ...AUXILIARIES), goal.verb + 2).some((slot) => is(slot, 'not'));
  if ((main && !goal) || !from || isDeniedMove) return undefined;
  const { passage, at } = paraphrase(slots, segment, goal, noun);
  const frames = reader.framesOf(passage);
  const to = goal ? namesOf(goal, false, chart, whole.span) : [];
  const changed = (atom: Atom): Atom => {
    const roles = [...statesAs('from', from), ...statesAs(goal?.role === 'start' ? 'in' : 'to', to), ...atom.roles];
    const plain = { ...change(roles, atom.at, whole), remarks: atom.remarks };
    return goal?.role === 'start' ? { ...plain, verb: 'start', senses: ['booting'] } : plain;
  };
  const [only, second] = frames.parts.map((part) => part.frame);
  // A step that is only done in some states must not change them in words that name none: "goes back to where it was".
  const isHidden =
    !goal &&
    only &&
    mainAtoms(only).some(
      (atom) =>
        atom.kind === 'event' &&
        atom.senses.includes('changing') &&
        atom.roles.some(({ name }) => is({ lower: name.split(' ').at(-1) ?? '', lemma: '' }, 'to')) &&
        !atom.verb.startsWith('send'),
    );
  const said = at
    ? withChange(frames, at, noun, changed)
    : only && !second && !isHidden
      ? from.length > 0
        ? under('if', stateIn(from, whole), only)
        : only
      : undefined;
  if (!said) return undefined;
  const history = segment.tests.filter(
    (test) =>
      isOfPast(test) && test.names !== from && (isDenied(test) || !test.names.every((name) => from.includes(name))),
  );
  const tested = history.reduce<Frame>(
    (inner, test) =>
      under(isDenied(test) ? 'unless' : 'if', { ...stateIn(test.names, whole), tense: 'perfect' }, inner),
    said,
  );
  const condition = linksOf(said).find(({ marker }) => marker === 'if')?.subordinate;
  const frame = segment.contrary && trail.condition ? under('unless', trail.condition, tested) : tested;
  return { frame, trail: goal ? { from, to, condition, isStart: goal.role === 'start' } : trail };
}

/** Undefined where some move was not understood. */
export function movesIn(
  slots: readonly Slot[],
  phrases: readonly Phrase[],
  before: Trail,
  reader: Reader,
): { parts: Part[]; trail: Trail } | undefined {
  const parts: Part[] = [];
  let trail = before;
  for (const segment of segmentsOf(slots, phrases) ?? []) {
    const move = moveOf(slots, segment, trail, reader);
    if (!move?.frame) return undefined;
    parts.push({ cues: [], opening: move.frame.span, frame: move.frame });
    ({ trail } = move);
  }
  return parts.length > 0 ? { parts, trail } : undefined;
}
