// A pattern is an entry of the lexicon in which these may stand beside words:
//
//     <VBN>   a word with this tag         ...   any words of the clause, or none      ^   the start
//     *       some words of the clause     $     the end of the clause               un- a word like "unpaid"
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

function fits(slot: string, word: Lexeme | undefined): boolean {
  if (!word || word.literal) return false;
  if (slot === 'un-') return /^un.{2,}d$/.test(word.lower);
  return [word.lower, word.lemma, `<${word.pos}>`, `<${word.form}>`].includes(slot);
}

/** The shortest match that starts at a word. */
export function matchAt(pattern: readonly string[], words: readonly Lexeme[], from: number): Found | undefined {
  function rest(slots: number, at: number, captures: readonly Stretch[]): Found | undefined {
    const slot = pattern[slots];
    if (slot === undefined) return { from, to: at, captures };
    if (slot === '^') return at === 0 ? rest(slots + 1, at, captures) : undefined;
    if (slot === '$') return endsClause(words[at]) ? rest(slots + 1, at, captures) : undefined;
    const taking = (to: number): Found | undefined =>
      rest(slots + 1, to, slot === '*' || slot.startsWith('<') ? [...captures, { from: at, to }] : captures);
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
  patterns.some((pattern) => words.some((_, at) => matchAt(pattern, words, at)));
