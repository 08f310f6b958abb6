// A chart is a passage that names the states of a thing and tells of the moves between them. Which words are names shows
// only in the passage as a whole, so its sentences are read again once they are known.

import type { Passage } from '../../documents/document.js';
import type { Frame, Part } from '../frames/frame.js';
import { framesOf } from '../frames/read.js';
import { linksOf, mainAtoms } from '../frames/walk.js';
import { type Element, type Sentence, sentencesIn } from '../layout/layout.js';
import type { Grammar } from '../layout/sentences.js';
import { NOUNS } from '../lexicon/senses.js';
import type { Lexeme } from '../trees/lexeme.js';
import { treeOf } from '../trees/trees.js';
import { movesIn, type Reader, type Trail } from './moves.js';
import { type Chart, chartIn } from './names.js';
import { type Goal, isGoal, isTest, type Phrase, phrasesIn } from './phrases.js';
import { forbids, ruleIn } from './rules.js';
import { is, isComma, type Slot, slotsOf, type Vocabulary } from './slots.js';
import { startIn } from './starts.js';

interface Scanned {
  readonly sentence: Sentence;
  readonly slots: readonly Slot[];
  readonly phrases: readonly Phrase[];
}

/** Without a caption such as "Rule:". */
function wordsOf({ tree, frames }: Sentence): readonly Lexeme[] {
  const words = tree?.words ?? [];
  return frames.caption ? words.slice(words.findIndex(({ text }) => text === ':') + 1) : words;
}

function scan(sentence: Sentence, vocabulary: Vocabulary): Scanned {
  const slots = slotsOf(wordsOf(sentence), vocabulary);
  return { sentence, slots, phrases: phrasesIn(slots) };
}

const namesAs = ({ phrases }: Scanned, role: Phrase['role']): string[] =>
  phrases.flatMap((one) => (one.role === role ? one.names.map(({ words }) => words) : []));

/** The words outside its tests: the "not" of "an order that is not Paid" forbids nothing. */
const outside = ({ slots, phrases }: Scanned): Slot[] =>
  slots.filter((_, at) => !phrases.some((one) => isTest(one) && at >= one.from && at < one.to));

/** Whether it is worded as a rule, by the grammar's reading or by its own words. */
function isRuleLike(one: Scanned): boolean {
  const rest = outside(one);
  const isFirm = (at: number): boolean => is(rest[at], 'must', 'may');
  const isBan = rest.some(
    (slot, at) =>
      slot.lower === 'never' ||
      (isFirm(at) &&
        (rest.slice(Math.max(at - 1, 0), at + 2).some((one) => is(one, 'not')) || forbids(rest.slice(0, 3)))),
  );
  const isOwed =
    rest.some((slot) => is(slot, 'must')) &&
    (rest.some((slot) => is(slot, 'staying', 'have') || slot.lower === 'eventually') ||
      one.slots.some(({ lower }) => lower === 'before'));
  const isDeadEnd =
    one.phrases.length === 1 && one.phrases.every(isTest) && forbids(rest) && rest.some((slot) => is(slot, 'way'));
  return isBan || isOwed || isDeadEnd || one.sentence.frames.caption === 'rules' || namesAs(one, 'final').length > 0;
}

/** "May be Cancelled only while Open" is the move itself, unless another sentence tells of one like it. */
function restricts(one: Scanned, all: readonly Scanned[]): boolean {
  const only = one.slots.findIndex((slot) => is(slot, 'only'));
  const isOfSource =
    only === 0 || one.phrases.some((phrase) => isTest(phrase) && phrase.to > only) || namesAs(one, 'test').length === 0;
  const role = isOfSource ? 'target' : 'test';
  const own = namesAs(one, role);
  const isTold = all.some(
    (other) => other !== one && !isRuleLike(other) && namesAs(other, role).some((name) => own.includes(name)),
  );
  return only >= 0 && !namesAs(one, 'start').length && !namesAs(one, 'listing').length && (isTold || own.length === 0);
}

/** The requirements of a controller are reactions, and no moves. */
function isController(sentences: readonly Sentence[]): boolean {
  const isReaction = ({ frame }: Part): boolean =>
    linksOf(frame).some(({ fronted }) => fronted) &&
    mainAtoms(frame).some(({ modal, negated }) => modal === 'shall' && !negated);
  const namesMode = (sentence: Sentence): boolean =>
    wordsOf(sentence).some(
      (word, at, words) =>
        NOUNS.of(word.lower).includes('mode') && at > 1 && /^\p{Lu}/u.test(words[at - 1]?.text ?? ''),
    );
  return (
    sentences.filter(({ frames }) => frames.parts.some(isReaction)).length > 1 || sentences.filter(namesMode).length > 2
  );
}

/** Whether its verb takes the bearer to a name, as no verb takes a thing to a person: "becomes", "moves it to", "marks it". */
function isPlainMove({ slots, phrases }: Scanned): boolean {
  const isPlain = ({ verb = -1, from, to }: Goal): boolean =>
    is(slots[verb], 'entering', 'moving', 'placing') &&
    (!is(slots[verb], 'placing') || slots[verb + 1]?.bearer === true || is(slots[verb - 1], 'be')) &&
    slots.slice(from, to).every((slot) => !is(slot, 'article') && slot.lower !== 'for');
  const hasArrow = slots.some((slot) => is(slot, 'to') && !/\p{L}/u.test(slot.lower));
  return phrases.filter(isGoal).some((goal) => goal.role === 'target' && (hasArrow || isPlain(goal)));
}

/** "Starts as Draft", "the initial state is Draft", "is created as Draft". */
const isPlainStart = (one: Scanned): boolean =>
  namesAs(one, 'start').length > 0 &&
  one.slots.some(({ bearer }) => bearer) &&
  one.slots.some(({ words }) => words.some((word) => is(word, 'starting', 'initial', 'state') || word.lower === 'as'));

/**
 * Capitals also name people and places, and steps that set a status one after another are a procedure. So the passage must
 * be mostly about these names, most moves must say where they start, and the verbs or a start must show that they are states.
 */
function isChart(all: readonly Scanned[], { hasCapitals }: Chart): boolean {
  const moves = all.filter(
    (one) => !isRuleLike(one) && one.phrases.some(({ role }) => role === 'target' || role === 'test'),
  );
  const sourced = moves.filter(({ phrases }) => phrases.some(isTest));
  const entered = all.flatMap((one) => [...namesAs(one, 'target'), ...namesAs(one, 'start')]);
  const isChained = sourced.some((one) => namesAs(one, 'test').some((name) => entered.includes(name)));
  const isListed = all.some((one) => namesAs(one, 'listing').length > 2);
  const hasStart = all.some(isPlainStart);
  const participles = new Set(entered.filter((name) => /\p{L}{3}ed$/u.test(name)));
  const plain = moves.filter(isPlainMove).length;
  const isEvident = hasCapitals
    ? (plain > 0 && (hasStart || isListed || participles.size > 1)) ||
      (hasStart && (isListed || participles.size > 1)) ||
      plain > 2
    : isListed && hasStart;
  return (
    isEvident && isChained && moves.length > 1 && sourced.length * 2 >= moves.length && moves.length * 4 >= all.length
  );
}

const withParts = (sentence: Sentence, parts: readonly Part[]): Sentence => ({
  ...sentence,
  frames: {
    ...sentence.frames,
    parts,
    signals: { ...sentence.frames.signals, faults: 0, retagged: 0, disagreements: 0 },
  },
});

const framesBy = (grammar: Grammar) => (passage: Passage) =>
  framesOf(treeOf(passage, grammar.model), { ...grammar, expectsOrder: false });

const partOf = (frame: Frame): Part => ({ cues: [], opening: frame.span, frame });

/** It names a state, so it matters to the chart, and it must not pass for commentary. */
function unread(sentence: Sentence): Sentence {
  const { span, text } = sentence.passage;
  return {
    ...sentence,
    frames: { ...sentence.frames, binding: true, parts: [partOf({ kind: 'opaque', span, text, logical: true })] },
  };
}

/**
 * A chart has one start. If nothing is worded as one, "a car is Available when it joins the fleet" is, provided that it comes
 * before every move.
 */
function withOneStart(all: readonly Scanned[]): (slots: readonly Slot[]) => Phrase[] {
  const first = all.find((one) => !isRuleLike(one) && one.phrases.some(({ role }) => role !== 'listing'));
  const stated = all.find((one) => namesAs(one, 'start').length > 0);
  const opening = stated ?? (first?.phrases.some(isTest) ? undefined : first);
  return (slots) => {
    const phrases = phrasesIn(slots);
    const start = slots === opening?.slots ? phrases.find(isGoal) : undefined;
    return phrases.map((one) => (isGoal(one) ? { ...one, role: one === start ? 'start' : 'target' } : one));
  };
}

/** A rule that speaks of more than states is left to the grammar, if that took it for a rule. */
function asRule({ sentence, phrases }: Scanned, chart: Chart): Sentence {
  const whole = scan(sentence, chart.loosely);
  // What follows "is final, and…" names no state, and only says so again.
  const end = whole.slots.findIndex(
    (slot, at) => isComma(slot) && whole.phrases.every(({ role, to }) => role === 'final' && to <= at),
  );
  const loose = end > 0 && whole.phrases.length > 0 ? { ...whole, slots: whole.slots.slice(0, end) } : whole;
  const rule = ruleIn(loose.slots, loose.phrases, chart, sentence.passage);
  if (rule) return withParts(sentence, [partOf(rule)]);
  const atoms = sentence.frames.parts.flatMap(({ frame }) => mainAtoms(frame));
  return phrases.length === 0 || atoms.some(({ modal, marks }) => modal || marks.length > 0)
    ? sentence
    : unread(sentence);
}

/** The first letters of each word that has a meaning of its own. */
const stemsIn = (slots: readonly Slot[]): string[] =>
  slots.flatMap(({ lower, words: [word] }) =>
    lower !== '' && ['VERB', 'NOUN', 'ADJ'].includes(word?.pos ?? '') ? [lower.slice(0, 3)] : [],
  );

function reread(all: readonly Scanned[], chart: Chart, grammar: Grammar): Map<Sentence, Sentence> {
  const rules = all.filter((one) => isRuleLike(one) || restricts(one, all));
  const read = new Map(rules.map((one) => [one.sentence, asRule(one, chart)]));
  const ruled = rules.flatMap(({ sentence, slots }) => (read.get(sentence) === sentence ? stemsIn(slots) : []));
  const reader: Reader = {
    chart,
    finals: all.flatMap((one) => (one.sentence.frames.caption === 'rules' ? [] : namesAs(one, 'final'))),
    isBesideRules: (slots) => rules.length > 0 && !stemsIn(slots).some((stem) => ruled.includes(stem)),
    phrasesIn: withOneStart(all),
    framesOf: framesBy(grammar),
  };
  let trail: Trail = { from: [], to: [] };
  for (const { sentence, slots, phrases } of all.filter((one) => !rules.includes(one))) {
    const moves = movesIn(slots, trail, reader);
    const isMove = moves !== undefined && moves.trail !== trail;
    if (isMove || phrases.length > 0) read.set(sentence, moves ? withParts(sentence, moves.parts) : unread(sentence));
    trail = moves?.trail ?? trail;
  }
  return read;
}

function startsIn(sentences: readonly Sentence[], grammar: Grammar): Map<Sentence, Sentence> {
  return new Map(
    sentences.flatMap((sentence) => {
      const frames = startIn(wordsOf(sentence), framesBy(grammar));
      return frames ? [[sentence, withParts(sentence, frames.map(partOf))] as const] : [];
    }),
  );
}

function replaced(elements: readonly Element[], read: ReadonlyMap<Sentence, Sentence>): Element[] {
  return elements.map((element) => {
    if (element.kind === 'paragraph')
      return { ...element, sentences: element.sentences.map((one) => read.get(one) ?? one) };
    return element.kind === 'list'
      ? { ...element, items: element.items.map((item) => ({ ...item, elements: replaced(item.elements, read) })) }
      : element;
  });
}

/** The elements of a section, with their sentences read as a chart if they are one. */
export function withChart(elements: readonly Element[], grammar: Grammar): readonly Element[] {
  const sentences = sentencesIn(elements).filter(({ tree }) => tree);
  if (isController(sentences)) return replaced(elements, startsIn(sentences, grammar));
  const chart = chartIn(sentences.map(wordsOf));
  const all = chart ? sentences.map((sentence) => scan(sentence, chart)) : [];
  if (!chart || !isChart(all, chart)) return elements;
  const read = reread(all, chart, grammar);
  const lost = [...read.values()].filter(({ frames }) => frames.parts[0]?.frame.kind === 'opaque');
  return lost.length * 2 < read.size ? replaced(elements, read) : elements;
}
