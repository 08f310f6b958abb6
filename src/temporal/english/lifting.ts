// Finds the phrases of time and of choice, and lifts them out of the words that the grammar is shown.
import { MARKERS } from '../../english/lexicon/connectives.js';
import { GRAMMAR } from '../../english/lexicon/function-words.js';
import { NUMBERS } from '../../english/lexicon/quantities.js';
import {
  CHOICES,
  MOMENTS,
  OPEN_ENDS,
  OPENERS,
  RANKS,
  TEMPORAL_ADVERBS,
  TEMPORAL_MARKERS,
} from '../../english/lexicon/temporal.js';
import type { ClassOf } from '../../english/lexicon/word-classes.js';
import { isLetter } from '../trace.js';
import { LIFTED, plain, rewriteWords, startsPredicate, type Word } from './word.js';

/** The plain marker that the grammar is shown for each of a property's own. */
const SHOWN: Record<ClassOf<typeof TEMPORAL_MARKERS>, string> = {
  iff: 'if',
  implies: 'if',
  whenever: 'whenever',
  once: 'after',
  'only-after': 'after',
  'steps-after': 'after',
  'within-after': 'after',
  until: 'until',
};

/** Numbers, ordinals and moments get the lemma by which the lexicon's entries ask for them. */
const withSlots = (words: readonly Word[]): Word[] =>
  rewriteWords(words, (at) => {
    const word = words[at] as Word;
    const moment = MOMENTS.at(words, at);
    const text = words.slice(at, moment?.end).map(({ lower }) => lower);
    if (moment) return { end: moment.end, words: [{ ...plain(text.join(' ')), lemma: 'STEP' }] };
    const [, digits, ending] = /^(\d{1,2})(\p{L}{2})?$/u.exec(word.lower) ?? [];
    const [rank] = RANKS.of(word.lower);
    const count = Number(digits ?? rank ?? NUMBERS.of(word.lower)[0]);
    return Number.isNaN(count)
      ? undefined
      : { end: at + 1, words: [{ ...word, count, lemma: (rank ?? ending) ? 'NTH' : 'N' }] };
  });

/** "a implies b" and "a holds implies that …" join clauses, but "a fault implies an alarm" is one. */
const joinsClauses = (words: readonly Word[], at: number, end: number): boolean =>
  end > at + 1 ||
  isLetter(words[at - 1]?.lower ?? '') ||
  words.slice(0, at).some((_, i) => i > 0 && startsPredicate(words, i) && words[i - 1]?.lower !== 'it');

function withAdverbials(words: readonly Word[]): Word[] {
  return rewriteWords(words, (at) => {
    const [time, marker] = [TEMPORAL_ADVERBS.at(words, at), TEMPORAL_MARKERS.at(words, at)];
    const [choice, open] = [CHOICES.at(words, at), OPEN_ENDS.at(words, at)];
    const end = Math.max(...[time, marker, choice, open].map((found) => found?.end ?? 0));
    const count = words.slice(at, end).findLast((word) => word.count !== undefined)?.count ?? 1;
    const isLast = end === words.length || words[end]?.lower === ',';
    const one = (word: Partial<Word>) => ({ end, words: [{ ...LIFTED, ...word }] });
    // With nothing after it, "before" is "beforehand".
    if (MARKERS.at(words, at, 'before')?.end === words.length)
      return { end: words.length, words: [{ ...LIFTED, adverbial: { name: 'before', count } }] };
    if (end === 0) return undefined;
    if (end === open?.end && isLast && words.some(({ lower }) => MARKERS.of(lower).includes('until')))
      return one({ isOpenEnd: true });
    if ((GRAMMAR.at(words, at, 'and')?.end ?? 0) > end) return { end: end + 1, words: [plain('and')] };
    if (end === choice?.end) return one({ choice: choice.name });
    const name = end === marker?.end ? marker.name : undefined;
    if (name === 'implies' && !joinsClauses(words, at, end)) return undefined;
    if (name && !isLast) return one({ ...plain(SHOWN[name]), marker: name, count });
    // "Immediately after" with nothing after it is the next step.
    if (name === 'steps-after') return one({ adverbial: { name: 'later', count } });
    // Without its "not", the "does" of "does not open" would be taken for the verb.
    const shown = time?.name === 'not' && GRAMMAR.at(words, at - 1, 'do') ? 'not' : '';
    return time && { end: time.end, words: [{ ...LIFTED, shown, adverbial: { name: time.name, count } }] };
  });
}

/** "It is never the case that …" leaves its adverbials, which then govern all that follows. */
function withOpeners(words: readonly Word[]): Word[] {
  return rewriteWords(words, (at) => {
    const places = [...words.keys()].filter((i) => i >= at && !words[i]?.adverbial);
    const opener = words[at]?.adverbial
      ? undefined
      : OPENERS.at(
          places.map((i) => words[i] as Word),
          0,
        );
    if (!opener) return undefined;
    const end = (places[opener.end - 1] as number) + 1;
    const adverbials = [
      ...words.slice(at, end).flatMap(({ adverbial }) => adverbial ?? []),
      { name: opener.name, count: 1 },
    ];
    return { end, words: adverbials.map((adverbial) => ({ ...LIFTED, adverbial: { ...adverbial, isWide: true } })) };
  });
}

/** An adverbial between commas loses them, and one that opens a clause with a comma governs all of that clause. */
function withoutCommas(words: readonly Word[]): Word[] {
  const isComma = (at: number): boolean => words[at]?.lower === ',';
  const opensClause = (at: number): boolean =>
    at === 0 ||
    MARKERS.at(words, at - 1) !== undefined ||
    GRAMMAR.at(words, at - 1, 'and', 'or', 'but', 'sequence') !== undefined;
  return rewriteWords(words, (at) => {
    const start = at + Number(isComma(at));
    let end = start;
    while (words[end]?.adverbial && !words[end]?.shown) end++;
    const adverbials = words.slice(start, end);
    if (adverbials.length === 0 || !(isComma(end) || (isComma(at) && end === words.length))) return undefined;
    if (isComma(at) && (end === words.length || startsPredicate(words, end + 1)))
      return { end: end + 1, words: adverbials };
    if (!isComma(at) && !opensClause(at)) return undefined;
    const wide = adverbials.map((word) => ({
      ...word,
      adverbial: word.adverbial && { ...word.adverbial, isWide: true },
    }));
    return { end: end + 1, words: [...(isComma(at) && !opensClause(at) ? [plain(',')] : []), ...wide] };
  });
}

export const withAdverbialsLifted = (words: readonly Word[]): Word[] =>
  withoutCommas(withOpeners(withAdverbials(withSlots(words))));
