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
export type Lexicon = ReadonlyMap<string, string>;

const FIELDS = ['noun', 'verb', 'adjective', 'adverb', 'topic'] as const;
const ABSENT: Entry = { noun: 0, verb: 0, adjective: 0, adverb: 0, topic: 0 };

export const packEntry = (entry: Entry): string => FIELDS.map((field) => entry[field].toString(36)).join('');

export function lookUp(lexicon: Lexicon, word: string): Entry {
  const packed = lexicon.get(word);
  if (packed === undefined) return ABSENT;
  const digit = (at: number): number => Number.parseInt(packed.charAt(at), 36);
  return { noun: digit(0), verb: digit(1), adjective: digit(2), adverb: digit(3), topic: digit(4) };
}

/** One line for each distinct entry: the entry, then its words. */
export function printLexicon(lexicon: Lexicon): string {
  const lines = new Map<string, string>();
  for (const [word, packed] of lexicon) lines.set(packed, `${lines.get(packed) ?? packed} ${word}`);
  return [...lines.values()].join('\n');
}

export function readLexicon(text: string): Lexicon {
  const lexicon = new Map<string, string>();
  for (const line of text.split('\n')) {
    const words = line.split(' ');
    const packed = words.shift() ?? '';
    for (const word of words) lexicon.set(word, packed);
  }
  return lexicon;
}
