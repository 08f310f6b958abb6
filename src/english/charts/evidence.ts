// Whether a section is a chart at all, and which of its sentences are rules and not moves.
import { groupBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import type { Part } from '../frames/frame.js';
import { linksOf, mainAtoms } from '../frames/walk.js';
import type { Sentence } from '../layout/layout.js';
import { MARKERS } from '../lexicon/connectives.js';
import { NOUNS } from '../lexicon/senses.js';
import { participle } from '../participle.js';
import type { Lexeme } from '../trees/lexeme.js';
import type { Chart } from './names.js';
import { isGoal, isTest, type Phrase, phrasesIn, type TargetState } from './phrases.js';
import { forbids } from './rules.js';
import { type ChartVocabulary, isInClass, type Slot, slotsOf } from './slots.js';

export interface ScannedSentence {
  readonly sentence: Sentence;
  readonly slots: readonly Slot[];
  readonly phrases: readonly Phrase[];
}

/** Without a caption such as "Rule:". */
export function wordsAfterCaption({ tree, frames }: Sentence): readonly Lexeme[] {
  const words = tree?.words ?? [];
  return frames.caption ? words.slice(words.findIndex(({ text }) => text === ':') + 1) : words;
}

export function scan(sentence: Sentence, vocabulary: ChartVocabulary): ScannedSentence {
  const slots = slotsOf(wordsAfterCaption(sentence), vocabulary);
  return { sentence, slots, phrases: phrasesIn(slots) };
}

export const namesAs = ({ phrases }: ScannedSentence, role: Phrase['role']): string[] =>
  phrases.flatMap((one) => (one.role === role ? one.names.map(({ words }) => words) : []));

/** The words outside its tests: the "not" of "an order that is not Paid" forbids nothing. */
const wordsOutsideTests = ({ slots, phrases }: ScannedSentence): Slot[] =>
  slots.filter((_, at) => !phrases.some((one) => isTest(one) && at >= one.from && at < one.to));

/** Whether it is worded as a rule, by the grammar's reading or by its own words. */
export const isRuleLike = memoised((one: ScannedSentence): boolean => {
  const rest = wordsOutsideTests(one);
  const isFirm = (at: number): boolean => isInClass(rest[at], 'must', 'may');
  const isBan = rest.some(
    (slot, at) =>
      slot.lower === 'never' ||
      (isFirm(at) &&
        (rest.slice(Math.max(at - 1, 0), at + 2).some((one) => isInClass(one, 'not')) || forbids(rest.slice(0, 3)))),
  );
  const isOwed =
    rest.some((slot) => isInClass(slot, 'must')) &&
    (rest.some((slot) => isInClass(slot, 'staying', 'have') || slot.lower === 'eventually') ||
      one.slots.some(({ lower }) => lower === 'before'));
  const isDeadEnd =
    one.phrases.length === 1 &&
    one.phrases.every(isTest) &&
    forbids(rest) &&
    rest.some((slot) => isInClass(slot, 'way'));
  // "Once it has been Rejected, it stays Rejected."
  const [first, second] = one.phrases;
  const isKept =
    MARKERS.at(one.slots, 0, 'after') !== undefined &&
    second?.names[0]?.words === first?.names[0]?.words &&
    rest.some((slot) => isInClass(slot, 'staying'));
  return (
    isBan ||
    isKept ||
    isOwed ||
    isDeadEnd ||
    one.sentence.frames.caption === 'rules' ||
    namesAs(one, 'final').length > 0
  );
});

/**
 * Whether a sentence with "only" restricts a move that another sentence tells. Otherwise "may be Cancelled only while
 * Open" is itself the move, and no rule.
 */
export function restrictsToldMove(one: ScannedSentence, all: readonly ScannedSentence[]): boolean {
  const only = one.slots.findIndex((slot) => isInClass(slot, 'only'));
  if (only < 0) return false;
  const isOfSource =
    only === 0 || one.phrases.some((phrase) => isTest(phrase) && phrase.to > only) || namesAs(one, 'test').length === 0;
  const role = isOfSource ? 'target' : 'test';
  const own = namesAs(one, role);
  const isTold = all.some(
    (other) => other !== one && !isRuleLike(other) && namesAs(other, role).some((name) => own.includes(name)),
  );
  // "The till accepts a card only while it is Active" is a step that is taken in some states.
  const isStep = namesAs(one, 'target').length === 0 && !one.slots.some((slot) => isInClass(slot, 'may', 'must'));
  return !isStep && !namesAs(one, 'start').length && !namesAs(one, 'listing').length && (isTold || own.length === 0);
}

/** The requirements of a controller are reactions, and no moves. */
export function isController(sentences: readonly Sentence[]): boolean {
  const isReaction = ({ frame }: Part): boolean =>
    linksOf(frame).some(({ fronted }) => fronted) &&
    mainAtoms(frame).some(({ modal, negated }) => modal === 'shall' && !negated);
  const namesMode = (sentence: Sentence): boolean =>
    wordsAfterCaption(sentence).some(
      (word, at, words) =>
        NOUNS.of(word.lower).includes('mode') && at > 1 && /^\p{Lu}/u.test(words[at - 1]?.text ?? ''),
    );
  return (
    sentences.filter(({ frames }) => frames.parts.some(isReaction)).length > 1 || sentences.filter(namesMode).length > 2
  );
}

/** Whether its verb takes the bearer to a name, as no verb takes a thing to a person: "becomes", "moves it to", "marks it". */
function isPlainMove({ slots, phrases }: ScannedSentence): boolean {
  const isPlain = ({ verb = -1, from, to }: TargetState): boolean =>
    isInClass(slots[verb], 'entering', 'moving', 'placing') &&
    (!isInClass(slots[verb], 'placing') || slots[verb + 1]?.bearer === true || isInClass(slots[verb - 1], 'be')) &&
    slots.slice(from, to).every((slot) => !isInClass(slot, 'article') && slot.lower !== 'for');
  const hasArrow = slots.some((slot) => isInClass(slot, 'to') && !/\p{L}/u.test(slot.lower));
  return phrases.filter(isGoal).some((goal) => goal.role === 'target' && (hasArrow || isPlain(goal)));
}

/** Even a true chart may name a few states just once, such as its final ones. */
const SPARE_NAMES = 3;

/** "Starts as Draft", "the initial state is Draft", "is created as Draft". */
const isPlainStart = (one: ScannedSentence): boolean =>
  namesAs(one, 'start').length > 0 &&
  one.slots.some(({ bearer }) => bearer) &&
  one.slots.some(({ words }) =>
    words.some((word) => isInClass(word, 'starting', 'initial', 'state') || word.lower === 'as'),
  );

/**
 * Capitals also name people and places, and steps that set a status one after another are a procedure. So the passage must
 * be mostly about these names, most moves must say where they start, and the verbs or a start must show that they are states.
 */
export function isChart(all: readonly ScannedSentence[], { hasCapitals, names }: Chart): boolean {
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
  const isImplied = ({ slots }: ScannedSentence): boolean =>
    slots.some(({ lemma }, at) => slots[at + 1]?.bearer && names.has(participle(lemma)));
  // "…, which makes it Active. …, which makes it Blocked."
  const isMade = sourced.filter(isPlainMove).length > 1;
  const isEvident = hasCapitals
    ? (plain > 0 && (hasStart || isListed || participles.size > 1)) ||
      (hasStart && (isListed || participles.size > 1)) ||
      isMade ||
      (plain > 2 && plain * 3 >= all.length)
    : hasStart && (isListed || plain > 1 || (plain > 0 && sourced.some(isImplied)));
  // A manual capitalises many things once each. A state is entered and left, and so is named again.
  const uses = groupBy(
    all.flatMap(({ phrases }) => phrases.flatMap((one) => one.names)),
    ({ words }) => [words],
  );
  const reused = [...uses.values()].filter(({ length }) => length > 1).length;
  const isReused = reused > 1 && reused * 2 >= uses.size - SPARE_NAMES;
  return (
    isReused &&
    isEvident &&
    isChained &&
    moves.length > 1 &&
    sourced.length * 2 >= moves.length &&
    moves.length * 4 >= all.length
  );
}
