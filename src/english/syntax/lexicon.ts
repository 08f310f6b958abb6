/** What WordNet knows of an uninflected word. Each class holds 0 if the word is never that, else 1 (rare) to 9. */
export interface Entry {
  readonly noun: number;
  readonly verb: number;
  readonly adjective: number;
  readonly adverb: number;
  /** WordNet's file number for its commonest noun sense (18 holds people, 28 times); 0 if it is no noun. */
  readonly topic: number;
}

/** From a word to its entry, packed as one base-36 digit a field. */
export type Lexicon = Pick<ReadonlyMap<string, string>, 'get'>;

const FIELDS = ['noun', 'verb', 'adjective', 'adverb', 'topic'] as const;
const ABSENT: Entry = { noun: 0, verb: 0, adjective: 0, adverb: 0, topic: 0 };

export const packEntry = (entry: Entry): string => FIELDS.map((field) => entry[field].toString(36)).join('');

export function lookUp(lexicon: Lexicon, word: string): Entry {
  const packed = lexicon.get(word);
  if (packed === undefined) return ABSENT;
  const digit = (at: number): number => Number.parseInt(packed.charAt(at), 36);
  return { noun: digit(0), verb: digit(1), adjective: digit(2), adverb: digit(3), topic: digit(4) };
}

/** A line for each word, in order: the word, then its entry. */
export const printLexicon = (entries: ReadonlyMap<string, string>): string =>
  [...entries]
    .map(([word, packed]) => `${word} ${packed}\n`)
    .sort()
    .join('');

/** By bisection. `low` and `high` are always starts of lines. */
function search(table: string, word: string): string | undefined {
  for (let low = 0, high = table.length; low < high; ) {
    const start = table.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const gap = table.indexOf(' ', start);
    const listed = table.slice(start, gap);
    if (listed === word) return table.slice(gap + 1, gap + 1 + FIELDS.length);
    if (listed < word) low = table.indexOf('\n', gap) + 1;
    else high = start;
  }
  return undefined;
}

/** It searches what `printLexicon` gave, since indexing 80,000 words would take longer than a short text does. */
export function readLexicon(table: string): Lexicon {
  const known = new Map<string, string | undefined>();
  return {
    get(word) {
      if (!known.has(word)) known.set(word, search(table, word));
      return known.get(word);
    },
  };
}
