// A sentence as the reader of charts sees it. Each list of states is one slot, and so is each phrase for the thing that
// has them. Any other word is a slot of its own.

import type { Span } from '../../source/span.js';
import { PRONOUNS } from '../lexicon/function-words.js';
import { NOUNS } from '../lexicon/senses.js';
import { AROUND_STATES, STATE_PHRASES } from '../lexicon/states.js';
import type { ClassOf, Spelled } from '../lexicon/word-classes.js';
import type { Lexeme } from '../trees/lexeme.js';

export interface StateName {
  /** In lower case. */
  readonly words: string;
  readonly span: Span;
}

export interface States {
  readonly names: readonly StateName[];
  /** They are all the states but these. */
  readonly excepted?: boolean;
}

export interface Slot extends Spelled {
  readonly words: readonly Lexeme[];
  readonly states?: States;
  /** Its states stood before the bearer's noun: "a *Paid* order". */
  readonly leading?: boolean;
  readonly bearer?: boolean;
}

export interface ChartVocabulary {
  /** The noun of the thing that has the states, last, and the words that may stand before it. */
  readonly bearer: readonly string[];
  /** The index after the name of a state that starts here. */
  nameEnd(words: readonly Lexeme[], at: number): number | undefined;
}

export type NeighbourClass = ClassOf<typeof AROUND_STATES>;

export const isInClass = (word: Spelled | undefined, ...classes: NeighbourClass[]): boolean =>
  word !== undefined && AROUND_STATES.among(classes, [word], 0) !== undefined;

export const isComma = (word: Spelled | undefined): boolean => word?.lower === ',';
export const isPunctuation = (word: Spelled | undefined): boolean => /^[,.;:!\-–—]$/.test(word?.lower ?? '');

export const spanOf = (words: readonly Lexeme[]): Span => ({
  start: words[0]?.span.start ?? 0,
  end: words.at(-1)?.span.end ?? 0,
});

export const nameIn = (words: readonly Lexeme[]): string =>
  words
    .map(({ lower }) => lower)
    .join(' ')
    .replaceAll('_', ' ');

const skipping = (words: readonly Spelled[], from: number, holds: (word: Spelled) => boolean): number =>
  words[from] && holds(words[from]) ? skipping(words, from + 1, holds) : from;

interface SlotMatch extends States {
  readonly end: number;
}

/** "Draft", "the Draft state", "status Draft". */
function nameAt(words: readonly Lexeme[], at: number, vocabulary: ChartVocabulary): SlotMatch | undefined {
  const start = vocabulary.nameEnd(words, at) ? at : skipping(words, at, ({ lower }) => lower === 'the');
  const first = isInClass(words[start], 'state') && !vocabulary.nameEnd(words, start) ? start + 1 : start;
  const end = vocabulary.nameEnd(words, first);
  if (end === undefined || (first > at && isBearer(words[end], vocabulary))) return undefined;
  const own = words.slice(first, end);
  return { names: [{ words: nameIn(own), span: spanOf(own) }], end: end + Number(isInClass(words[end], 'state')) };
}

/** "Paid, Held or back to Open". A further name that has a condition of its own is a move of its own. */
function listAt(words: readonly Lexeme[], at: number, vocabulary: ChartVocabulary): SlotMatch | undefined {
  const first = nameAt(words, at, vocabulary);
  if (!first) return undefined;
  const joint = first.end + Number(isComma(words[first.end]));
  const isJoined = isInClass(words[joint], 'or') || ['and', '/'].includes(words[joint]?.lower ?? '');
  const glued = (word: Spelled): boolean =>
    word.lower === 'back' ||
    isInClass(word, 'to', 'in', 'from', 'as') ||
    (isInClass(word, 'article') && isInClass(words[at - 1], 'article'));
  const starts = isInClass(words[joint], 'or')
    ? [0, 1, 2].filter((n) => n <= skipping(words, joint + 1, glued) - joint - 1)
    : [0];
  const rest =
    isJoined || joint > first.end
      ? starts.map((n) => listAt(words, joint + Number(isJoined) + n, vocabulary)).find(Boolean)
      : undefined;
  const isOwnMove =
    rest && isJoined && joint > first.end && rest.names.length === 1 && words[rest.end]?.pos === 'SCONJ';
  return rest && !isOwnMove && (isJoined || rest.names.length > 1 || isPunctuation(words[rest.end]))
    ? { names: [...first.names, ...rest.names], end: rest.end }
    : first;
}

/** A list, or "any state except" and a list. */
function statesAt(words: readonly Lexeme[], at: number, vocabulary: ChartVocabulary): SlotMatch | undefined {
  const any = STATE_PHRASES.at(words, at, 'any');
  if (!any) return listAt(words, at, vocabulary);
  const except = STATE_PHRASES.at(words, any.end + Number(isComma(words[any.end])), 'except');
  return { names: [], end: any.end, ...(except && listAt(words, except.end, vocabulary)), excepted: true };
}

const isBearer = (word: Lexeme | undefined, { bearer }: ChartVocabulary): boolean =>
  word !== undefined && [word.lemma, word.lower, word.lower.replace(/s$/, '')].includes(bearer.at(-1) ?? '');

/** The index after the bearer's noun, and the words of its name before that. */
function nounEnd(words: readonly Lexeme[], at: number, vocabulary: ChartVocabulary): number | undefined {
  if (isBearer(words[at], vocabulary)) return at + 1;
  // "An Active employee" is short for an employee record.
  const isShort =
    vocabulary.nameEnd(words, at - 1) === at && vocabulary.bearer.slice(1).includes(words[at]?.lemma ?? '');
  return (
    (vocabulary.bearer.includes(words[at]?.lower ?? '') ? nounEnd(words, at + 1, vocabulary) : undefined) ??
    (isShort ? at + 1 : undefined)
  );
}

const slotOf = (
  words: readonly Lexeme[],
  { lower = '', lemma = '', states, leading, bearer }: Partial<Slot>,
): Slot => ({ lower, lemma, words, states, leading, bearer });

interface SlotsRead {
  readonly slots: readonly Slot[];
  readonly end: number;
}

/** "It", "its status", "an order", "a Paid order", "a Draft", "the status of the order". */
function bearerAt(words: readonly Lexeme[], at: number, vocabulary: ChartVocabulary): SlotsRead | undefined {
  const whole = (end: number): SlotsRead => ({ slots: [slotOf(words.slice(at, end), { bearer: true })], end });
  const isMoved =
    isInClass(words[skipping(words, at + 1, (word) => isInClass(word, 'idle', 'may'))], 'entering', 'moving') ||
    isInClass(words[at - 1], 'moving', 'placing');
  if (isInClass(words[at], 'pronoun') || (PRONOUNS.at(words, at, 'they') && isMoved)) return whole(at + 1);
  const start = at + Number(isInClass(words[at], 'article') || words[at]?.lower === 'its');
  if (start > at && isInClass(words[start], 'initial') && NOUNS.at(words, start + 1, 'substitute'))
    return whole(start + 2);
  if (start > at && isInClass(words[start], 'state') && !statesAt(words, at, vocabulary) && words[at]?.lower !== 'no')
    return words[start + 1]?.lower === 'of' ? bearerAt(words, start + 2, vocabulary) : whole(start + 1);
  // "Begins as an unsigned Draft"
  const isDescribed = words[at - 1]?.lower === 'as' && start > at && !vocabulary.nameEnd(words, start);
  const states = listAt(words, start + Number(isDescribed), vocabulary);
  const isNoun = states !== undefined && start > at && words[at]?.lower !== 'the' && words[at]?.lower !== 'that';
  const from = states?.end ?? start;
  const noun = nounEnd(words, from, vocabulary) ?? (states && words[from]?.lower === 'one' ? from + 1 : undefined);
  const isVerb = start === at && !states && words[at]?.pos === 'VERB';
  if ((noun === undefined && (!isNoun || words[from]?.pos === 'NOUN')) || isVerb) return undefined;
  const last = noun ?? from;
  const end = words[last]?.lower === "'s" && isInClass(words[last + 1], 'state') ? last + 2 : last;
  if (words[end]?.lower === "'s") return undefined;
  if (!states) return whole(end);
  const named = slotOf(words.slice(start, from), { states, leading: true });
  // "Becomes a Draft" and "starts as a Draft invoice" name the state alone.
  return (isInClass(words[at - 1], 'entering', 'be') && !isInClass(words[end], 'to')) ||
    (isInClass(words[at - 1], 'as', 'to') &&
      (noun === undefined ||
        !isBearer(words[noun - 1], vocabulary) ||
        words[at - 1]?.lower === 'as' ||
        (words[at - 1]?.lower === 'into' &&
          words.slice(0, at).some((word) => isBearer(word, vocabulary) || isInClass(word, 'pronoun')))))
    ? { slots: [slotOf(words.slice(at, end), { states })], end }
    : { slots: [slotOf([...words.slice(at, start), ...words.slice(from, end)], { bearer: true }), named], end };
}

export function slotsOf(words: readonly Lexeme[], vocabulary: ChartVocabulary): Slot[] {
  const slots: Slot[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at] as Lexeme;
    const states = statesAt(words, at, vocabulary);
    const phrase = STATE_PHRASES.at(words, at, 'from', 'ever', 'anytime');
    const read = bearerAt(words, at, vocabulary) ??
      (states && { slots: [slotOf(words.slice(at, states.end), { states })], end: states.end }) ??
      (phrase && { slots: [slotOf(words.slice(at, phrase.end), { lower: phrase.name })], end: phrase.end }) ?? {
        // The parser takes many a verb of these sentences for a plural noun, whose lemma is the same.
        slots: [slotOf([word], { lower: word.lower, lemma: word.lemma })],
        end: at + 1,
      };
    slots.push(...read.slots);
    at = read.end;
  }
  return slots;
}

/** "The states", "five statuses" */
export const isPluralState = (word: Spelled): boolean => isInClass(word, 'state') && /es$/.test(word.lower);
