// Finds the names of a chart's states, and the noun of their bearer, which is the thing that is in them: the "permit"
// of "a Draft permit".
import { commonest } from '../../source/collections.js';
import { MARKERS } from '../lexicon/connectives.js';
import { MODALS } from '../lexicon/function-words.js';
import { NOUNS } from '../lexicon/senses.js';
import { participle } from '../participle.js';
import type { Lexeme } from '../trees/lexeme.js';
import { AUXILIARIES, isGoal, isTest, type Phrase, phrasesIn, skipBack, skipForward } from './phrases.js';
import { plainNamesIn } from './plain-names.js';
import {
  type ChartVocabulary,
  isComma,
  isInClass,
  isPluralState,
  isPunctuation,
  nameIn,
  type Slot,
  slotsOf,
} from './slots.js';

type Words = readonly Lexeme[];

const MOST_WORDS_IN_A_NAME = 4;

const isCapital = (word: Lexeme | undefined): boolean =>
  word !== undefined && (word.literal || /^\p{Lu}\p{L}/u.test(word.text)) && !isInClass(word, 'state');

/** A run of capitalised words may be a name. At the start of a sentence, a capital shows nothing. */
function capitalsEnd(words: Words, at: number): number | undefined {
  const word = words[at];
  if (!isCapital(word)) return undefined;
  const opens =
    at === 0 && !word?.literal && !isInClass(words[1], 'to') && !isPunctuation(words[1] ?? { lower: '.', lemma: '' });
  const isAcronym =
    words[at - 1]?.lower === 'the' &&
    /^\p{Lu}{2,4}$/u.test(word?.text ?? '') &&
    /[^s]s$/.test(words[at + 1]?.lower ?? '') &&
    !isInClass(words[at + 1], 'state');
  // The "SIM" of "becomes Active when its SIM is registered" is not written as the names are.
  const isOdd =
    /^\p{Lu}{2,4}$/u.test(word?.text ?? '') && words.some(({ text }, i) => i > 0 && /^\p{Lu}\p{Ll}/u.test(text));
  const isGrammar =
    isAcronym ||
    isOdd ||
    (at === 0 && isInClass(word, 'way')) ||
    isInClass(word, 'article', 'not', 'from') ||
    MODALS.at(words, at, 'must', 'shall', 'may');
  if (
    opens ||
    isGrammar ||
    (at > 0 && isInClass(word, 'initial') && words[at - 1]?.text === ':' && !isPunctuation(words[at + 1]))
  )
    return undefined;
  const joins = (next: number): boolean =>
    isInClass(words[next], 'joining') ||
    (isInClass(words[next - 1], 'ready') &&
      isInClass(words[next], 'to') &&
      (words[next + 1]?.asVerb ?? 0) > (words[next + 1]?.asNoun ?? 0) &&
      !/(ed|ing)$/.test(words[next + 1]?.lower ?? ''));
  // "Checked In" is one name, and "Ready On Hold" is two.
  const isNext = (next: number): boolean =>
    isInClass(words[next], 'opening') && (isCapital(words[next + 1]) || joins(next + 1));
  let end = at + 1;
  while (!word?.literal && !isNext(end) && (isCapital(words[end]) || (joins(end) && isCapital(words[end + 1])))) end++;
  return end === at + 1 && isInClass(word, 'opening') && words[end]?.pos === 'NOUN' ? end + 1 : end;
}

/** After "starts as", and in a list of states, a word needs no capital to be a name. */
function listedEnd(words: Words, at: number): number | undefined {
  const end = at + 1 + Number(isInClass(words[at], 'opening'));
  const closes = isPunctuation(words[end]) || isInClass(words[end], 'or', 'and', 'state');
  const isWord =
    ['ADJ', 'VERB', 'NOUN', 'PROPN'].includes(words[end - 1]?.pos ?? '') && !isInClass(words[end - 1], 'state');
  if (!closes || !isWord) return undefined;
  const lead = skipBack(words, at, 'as', 'in', 'idle', 'article');
  const isListed = words.slice(0, at).some(isPluralState) || words.filter(isPunctuation).length > 2;
  const follows =
    isPunctuation(words[at - 1]) ||
    isInClass(words[at - 1], 'or', 'and', 'be') ||
    (isInClass(words[at - 1], 'state') && isListed);
  const isStart = lead < at && isInClass(words[lead - 1], 'starting');
  return isStart || (isListed && follows) ? end : undefined;
}

const isNoun = (word: Lexeme | undefined): word is Lexeme =>
  word !== undefined &&
  /^\p{L}/u.test(word.text) &&
  !['PRON', 'ADP', 'AUX'].includes(word.pos) &&
  !isInClass(word, 'state', 'article', 'be', 'to', 'idle', 'or', 'and', 'may', 'must') &&
  (word.pos === 'NOUN' || word.asNoun > 0 || /^\p{Lu}+$/u.test(word.text));

/** The noun that most often follows a name, or stands before "starts", "becomes" or "from". */
function bearerIn(sentences: readonly Words[], nameEnd: ChartVocabulary['nameEnd']): string[] {
  const votes = sentences.flatMap((words) =>
    words.flatMap((word, at) => {
      const named = isInClass(words[at - 1], 'article') ? nameEnd(words, at) : undefined;
      const verb = skipForward(words as never, at + 1, 'be', 'may', 'idle', 'which');
      const isBefore =
        isInClass(words[verb], 'starting', 'entering', 'moving', 'creating', 'from', 'have') ||
        nameEnd(words, skipForward(words as never, verb, 'in', 'to'));
      // In "each car at the shop begins as…", the noun before the verb is not its subject.
      const lead = skipBack(words, at - Number(isNoun(words[at - 1])), 'article') - 1;
      const host = words[lead - 1];
      const isSubject = isInClass(words[verb], 'starting');
      if (isSubject && isNoun(word) && words[lead]?.pos === 'ADP' && isNoun(host)) return [host, host, host];
      return [
        ...(named !== undefined && isNoun(words[named]) && words[named].pos !== 'VERB' ? [words[named]] : []),
        ...(isNoun(word) &&
        (isSubject || (word.pos !== 'VERB' && !nameEnd(words, at))) &&
        !isInClass(word, 'moving') &&
        isBefore
          ? isSubject
            ? [word, word, word]
            : [word]
          : []),
      ];
    }),
  );
  const noun = commonest(votes.map(({ lemma }) => lemma.replace(/(?<=[^su])s$/, '')));
  const words = sentences.find((one) => one.some(({ lemma }) => lemma === noun)) ?? [];
  const head = words.findIndex(({ lemma }) => lemma === noun);
  const start = words.findLastIndex(
    (word, at) =>
      at < head && (!['NOUN', 'ADJ', 'PROPN', 'VERB'].includes(word.pos) || nameEnd(words, at) !== undefined),
  );
  return noun ? ['new', ...words.slice(start + 1, Math.max(head, 0)).map(({ lower }) => lower), noun] : [];
}

/** "Sends it to Finance" names no state. */
function isEvidence(phrase: Phrase, slots: readonly Slot[]): boolean {
  if (phrase.role === 'test')
    return phrase.marker !== 'while' || slots.slice(phrase.from, phrase.to).some(({ bearer }) => bearer);
  if (phrase.role === 'listing') return phrase.names.length > 2 || slots.some((slot) => isInClass(slot, 'state'));
  if (phrase.role !== 'target') return phrase.role !== 'unread';
  const verb = slots[phrase.verb ?? -1];
  return verb ? !isInClass(verb, 'carrying') : slots.filter(({ states }) => states).length > 1;
}

/** With no capitals, "is filled, which makes it full" and "when the pages are missing" tell the cause of a move, and name no state. */
function isCause(phrase: Phrase, slots: readonly Slot[]): boolean {
  const { from, to } = phrase;
  if (isTest(phrase)) return !['described', 'from', 'while'].includes(phrase.marker);
  if (phrase.role !== 'target' || !isInClass(slots[phrase.verb ?? -1], 'be')) return false;
  const subject = skipBack(slots, phrase.verb ?? from, ...AUXILIARIES) - 1;
  const isOfBearer = slots[subject]?.bearer || slots[subject]?.states || isInClass(slots[subject], 'and', 'or');
  const isFollowed =
    isComma(slots[to]) && slots.slice(to + 1, to + 3).some((slot) => isInClass(slot, 'which', 'placing', 'entering'));
  return !isOfBearer || isFollowed || MARKERS.at(slots, subject - 1, 'when', 'if') !== undefined;
}

/** "Once closed, …" names a state, where the step that closes it gives no other. */
function namesByVerb(sentences: readonly Words[], vocabulary: ChartVocabulary): string[] {
  const opening = sentences.flatMap(([once, word, comma]) =>
    once && word && MARKERS.at([once], 0, 'after') && isComma(comma) ? [word.lower] : [],
  );
  return sentences.flatMap((words) => {
    const slots = slotsOf(words, vocabulary);
    const done = slots.flatMap(({ lemma }, at) => (lemma && slots[at + 1]?.bearer ? [participle(lemma)] : []));
    return phrasesIn(slots).some(isGoal) ? [] : done.filter((word) => opening.includes(word));
  });
}

/** Whether a word that has no capital stands where a name can. */
const fitsPlainly = (words: Words, at: number, end: number, { bearer }: Pick<ChartVocabulary, 'bearer'>): boolean =>
  bearer.includes(words[end]?.lemma ?? '') ||
  isInClass(words[end], 'state', 'to', 'or') ||
  NOUNS.at(words, end, 'substitute') !== undefined ||
  isPunctuation(words[at - 1]) ||
  bearer.includes(words[at - 1]?.lemma ?? '') ||
  (isInClass(words[at - 1], 'article') && isPunctuation(words[end])) ||
  MARKERS.at(words, at - 1, 'after') !== undefined ||
  words[at - 1]?.lower === 'it' ||
  isInClass(
    words[skipBack(words, at, 'idle', 'not') - 1],
    'be',
    'to',
    'from',
    'in',
    'as',
    'or',
    'and',
    'entering',
    'staying',
    'starting',
    'placing',
    'state',
  );

export interface Chart extends ChartVocabulary {
  readonly names: ReadonlySet<string>;
  readonly hasCapitals: boolean;
  /** The same, where any use of a name's word counts: "a cancelled order", though the state is Cancelled. */
  readonly loosely: ChartVocabulary;
}

export function chartIn(sentences: readonly Words[]): Chart | undefined {
  const capitals = sentences.flatMap((words) => words.filter((_, at) => capitalsEnd(words, at))).length;
  const hasCapitals = capitals >= sentences.length;
  const plainEnd = plainNamesIn(sentences);
  const guessed: ChartVocabulary['nameEnd'] = (words, at) =>
    capitalsEnd(words, at) ?? (hasCapitals ? undefined : (listedEnd(words, at) ?? plainEnd(words, at)));
  const bearer = bearerIn(sentences, guessed);
  if (bearer.length === 0) return undefined;
  const isBearer = (words: Words, at: number): boolean => at >= 0 && words[at]?.lemma === bearer.at(-1);
  const beforeBearer: ChartVocabulary['nameEnd'] = (words, at) =>
    ((end) => (isBearer(words, at) ? undefined : end && end - Number(isBearer(words, end - 1))))(guessed(words, at));
  const evidence = sentences.flatMap((words) => {
    const slots = slotsOf(words, { bearer, nameEnd: beforeBearer });
    return phrasesIn(slots).filter((phrase) => isEvidence(phrase, slots) && (hasCapitals || !isCause(phrase, slots)));
  });
  const names = new Set([
    ...evidence.flatMap((phrase) => phrase.names.map(({ words }) => words)),
    ...(hasCapitals ? [] : namesByVerb(sentences, { bearer, nameEnd: beforeBearer })),
  ]);
  const firstWords = new Set([...names].map((name) => name.split(' ')[0]));
  const knownEnd = (words: Words, at: number): number | undefined => {
    const first = words[at]?.lower;
    // Most words begin no name. One with a space or an underscore in it may be a whole name.
    if (first !== undefined && !firstWords.has(first) && !/[ _]/.test(first)) return undefined;
    return Array.from({ length: MOST_WORDS_IN_A_NAME }, (_, i) => at + MOST_WORDS_IN_A_NAME - i).find(
      (end) => end <= words.length && names.has(nameIn(words.slice(at, end))),
    );
  };
  const looseEnd: ChartVocabulary['nameEnd'] = (words, at) =>
    ((end) =>
      end !== undefined && (isCapital(words[at]) || fitsPlainly(words, at, end, { bearer })) ? end : undefined)(
      knownEnd(words, at),
    );
  const nameEnd: ChartVocabulary['nameEnd'] = (words, at) => {
    const end = looseEnd(words, at);
    const isVerb = at === 0 && words[at]?.form === 'VB' && isInClass(words[1], 'article');
    return !isVerb && (!hasCapitals || isCapital(words[at]) || isBearer(words, end ?? -1)) ? end : undefined;
  };
  return { bearer, names, hasCapitals, nameEnd, loosely: { bearer, nameEnd: looseEnd } };
}
