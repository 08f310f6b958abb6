// A pattern is an entry of the lexicon in which these may stand beside words:
//
//     <VBN>   a word of this class         ...   any words of the clause, or none      ^   the start
//     *       some words of the clause     $     the end of the clause               un- a word like "unpaid"
import { memoised } from '../../source/memo.js';
import { INTERACTION_WORDS } from '../lexicon/interactions.js';
import type { Lexeme } from '../trees/lexeme.js';

/** The words from one index up to another. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export interface Found extends Stretch {
  /** What each `*` and `<TAG>` has matched. */
  readonly captures: readonly Stretch[];
}

/** A gap of more words than this would join words that have nothing to do with each other. */
const LONGEST_GAP = 14;

const endsClause = (word: Lexeme | undefined): boolean => !word || /^[,;:.!?]$/.test(word.text);

const isWord = (slot: string): boolean => !/^(<.*|[*^$]|\.\.\.|un-)$/.test(slot);

const wordsNeededBy = memoised((pattern: readonly string[]) => pattern.filter(isWord));

/** Whether a pattern's own words are all among these. Few patterns pass, and only those need be tried at each word. */
export function mayMatchIn(words: readonly Lexeme[]): (pattern: readonly string[]) => boolean {
  const spellings = new Set<string>();
  for (const { lower, lemma } of words) spellings.add(lower).add(lemma);
  return (pattern) => wordsNeededBy(pattern).every((word) => spellings.has(word));
}

function fits(slot: string, word: Lexeme | undefined): boolean {
  if (!word || word.literal) return false;
  // The parser takes the "servers" of "three servers each report" for a verb.
  if (slot === '<plural>') return word.asNoun > 0 && word.lower.endsWith('s');
  if (slot === '<ing>') return word.asVerb > 0 && word.lower.endsWith('ing');
  if (slot === '<Name>') return /^\p{Lu}\p{Ll}/u.test(word.text) && word.index > 0;
  if (slot === 'un-') return /^un.{2,}d$/.test(word.lower);
  if (!slot.startsWith('<')) return slot === word.lower || slot === word.lemma;
  const classes: readonly string[] = [word.pos, word.form, ...INTERACTION_WORDS.of(word.lower)];
  return classes.includes(slot.slice(1, -1));
}

/** The shortest match that starts at a word. */
export function matchAt(pattern: readonly string[], words: readonly Lexeme[], from: number): Found | undefined {
  function rest(slots: number, at: number, captures: readonly Stretch[]): Found | undefined {
    const slot = pattern[slots];
    if (slot === undefined) return { from, to: at, captures };
    if (slot === '^') return at === 0 ? rest(slots + 1, at, captures) : undefined;
    if (slot === '$') return endsClause(words[at]) ? rest(slots + 1, at, captures) : undefined;
    const taking = (to: number): Found | undefined =>
      rest(
        slots + 1,
        to,
        slot === '*' || slot === 'un-' || slot.startsWith('<') ? [...captures, { from: at, to }] : captures,
      );
    if (slot !== '*' && slot !== '...') return fits(slot, words[at]) ? taking(at + 1) : undefined;
    for (let to = at; to <= at + LONGEST_GAP; to++) {
      const found = to > at || slot === '...' ? taking(to) : undefined;
      if (found || endsClause(words[to])) return found;
    }
    return undefined;
  }
  return rest(0, from, []);
}

export const hasMatch = (patterns: readonly (readonly string[])[], words: readonly Lexeme[]): boolean =>
  patterns.filter(mayMatchIn(words)).some((pattern) => words.some((_, at) => matchAt(pattern, words, at)));
