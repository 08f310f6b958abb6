// A property has words that a procedure has not: letters for propositions, and adverbials such as "infinitely often", whose
// order matters and which frames do not keep. They are marked here, and the rest is left as English for the grammar.
import { MARKERS } from '../../english/lexicon/connectives.js';
import { GRAMMAR, PREPOSITIONS } from '../../english/lexicon/function-words.js';
import { PROPOSITIONS } from '../../english/lexicon/temporal.js';
import { tokenise } from '../../english/syntax/tokenise.js';
import { isLetter } from '../trace.js';
import { withAdverbialsLifted } from './lifting.js';
import { plain, rewriteWords, startsPredicate, type Word } from './word.js';

/** What the tokeniser leaves of "won't" and "can't". */
const CLIPPED = new Map(Object.entries({ wo: 'will', ca: 'can', sha: 'shall' }));

/** Lower case, but for propositions such as `P1`. A capital that opens the sentence counts only beside others. */
function tokensOf(sentence: string): Word[] {
  const texts = tokenise(
    sentence
      .replace(/["“”`]|[.!]\s*$/g, '')
      .replaceAll('’', "'")
      .replace(/[,;]|[.!](?=\s)/g, ' $& '),
  ).map(({ text }) => text);
  const isCapital = (text: string): boolean => isLetter(text) && /^\p{Lu}/u.test(text);
  const keepsFirst = texts.slice(1).some(isCapital);
  return texts.map((text, i) => {
    const lower = /^[.!]$/.test(text) ? ';' : text.toLowerCase();
    return isCapital(text) && (i > 0 || keepsFirst)
      ? { ...plain(text), isLetter: true }
      : plain(CLIPPED.get(lower) ?? lower);
  });
}

/** "One of the following holds: a, b" as "one of a, b holds". */
function withListInPlace(words: readonly Word[]): readonly Word[] {
  const colon = words.findIndex(({ lower }) => lower === ':');
  const start = words.findIndex((_, at) => PROPOSITIONS.at(words, at, 'following'));
  if (start < 0 || colon < start) return words;
  const list = words.slice(colon + 1);
  const last = list.at(-2)?.lower === ',' ? list.with(-2, plain('and')) : list;
  const rest = words.slice(start + 2, colon);
  return [...words.slice(0, start), ...last, ...(startsPredicate(rest, 0) ? rest : rest.slice(1))];
}

/** Wordings that say no more than "holds" or "does not hold". */
const withPlainVerbs = (words: readonly Word[]): Word[] =>
  rewriteWords(words, (at) => {
    const found = PROPOSITIONS.at(words, at, 'empty', 'takes-place', 'stops');
    if (found?.name !== 'stops')
      return found && { end: found.end, words: found.name === 'empty' ? [] : [plain('occurs')] };
    const end = found.end + Number(GRAMMAR.at(words, found.end, 'to') !== undefined);
    if (PROPOSITIONS.at(words, end, 'holds')) return { end: end + 1, words: [plain('not'), plain('holds')] };
    return words[end]?.lower.endsWith('ing') ? { end, words: [plain('is'), plain('not')] } : undefined;
  });

/** "is neither idle nor busy" as "is not idle or busy". */
function withPlainDenial(words: readonly Word[]): readonly Word[] {
  const neither = words.findIndex((_, at) => GRAMMAR.at(words, at, 'neither') && GRAMMAR.at(words, at - 1, 'be'));
  const nor = words.findIndex((_, at) => at > neither && GRAMMAR.at(words, at, 'nor'));
  return neither < 0 || nor < 0 ? words : words.with(neither, plain('not')).with(nor, plain('or'));
}

/** "a" is an article only before a word that can go on with a noun phrase. */
function isProposition(words: readonly Word[], at: number): boolean {
  const [word, after] = [words[at] as Word, words[at + 1]];
  if (word.isLetter || word.lower !== 'a') return word.isLetter ?? isLetter(word.lower);
  if (!after || !/^\p{L}/u.test(after.shown) || /\p{L}[^su]s$/u.test(after.lower) || startsPredicate(words, at + 1))
    return true;
  const grammar = GRAMMAR.at(words, at + 1, 'and', 'or', 'nor', 'but', 'sequence', 'else', 'to', 'by');
  return (
    (grammar ?? MARKERS.at(words, at + 1) ?? PREPOSITIONS.at(words, at + 1, 'place')) !== undefined ||
    after.lower === 'only'
  );
}

export function wordsOf(sentence: string): Word[] {
  const words = withAdverbialsLifted(withPlainDenial(withPlainVerbs(withListInPlace(tokensOf(sentence)))));
  return words.map((word, at) => {
    // "One of them" is lifted out but for its last word, which is then the subject.
    if (words[at - 1]?.choice && PROPOSITIONS.at(words, at, 'them')) return plain('they');
    return isProposition(words, at) ? { ...word, isLetter: true } : word;
  });
}
