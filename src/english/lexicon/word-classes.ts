// The files beside this one are data: each class of words is one list, and code asks for a class and never for a word.
//
// A list is entries between commas. An entry may be a phrase. `this|that` is either word, and `the?` may be left out.
// An entry in its base form also matches its inflections, so `be able to` covers "is able to".

export interface Spelled {
  readonly lower: string;
  readonly lemma: string;
}

export interface Match<Name> {
  readonly name: Name;
  /** The index of the first word after it. */
  readonly end: number;
}

interface Entry<Name> {
  readonly name: Name;
  readonly words: readonly string[];
}

/** `in this|that case` gives two phrases. A lone `COMMA` stands for the mark itself. */
function expand(entry: string): string[][] {
  return entry.split(/\s+/).reduce<string[][]>(
    (phrases, slot) => {
      const optional = slot.length > 1 && slot.endsWith('?');
      const choices = (optional ? slot.slice(0, -1) : slot).replace('COMMA', ',').split('|');
      return phrases.flatMap((words) => [...choices.map((word) => [...words, word]), ...(optional ? [words] : [])]);
    },
    [[]],
  );
}

export const entriesOf = (list: string): string[][] => list.split(',').flatMap((entry) => expand(entry.trim()));

/** The first of some entries, all of which begin rightly, whose other words follow. The grammar asks this at every word. */
function firstFit<Name>(
  entries: readonly Entry<Name>[] | undefined,
  words: readonly Spelled[],
  start: number,
  names: readonly Name[],
): Entry<Name> | undefined {
  if (!entries) return undefined;
  for (const entry of entries) {
    if (names.length > 0 && !names.includes(entry.name)) continue;
    let i = 1;
    while (
      i < entry.words.length &&
      (words[start + i]?.lower === entry.words[i] || words[start + i]?.lemma === entry.words[i])
    )
      i++;
    if (i === entry.words.length) return entry;
  }
  return undefined;
}

const NONE: readonly never[] = [];

const SIGNATURES = 2048;

/** A quick, rough hash. Most words are in no class, and this shows it in less time than a map would. */
const signatureOf = (word: string): number =>
  (word.charCodeAt(0) * 67 + word.charCodeAt(word.length - 1) * 13 + word.length * 431) & (SIGNATURES - 1);

export class WordClasses<Name extends string> {
  /** The longest entries come first. */
  private readonly byFirstWord = new Map<string, Entry<Name>[]>();
  private readonly signatures = new Uint8Array(SIGNATURES);
  private readonly byPhrase = new Map<string, Name[]>();

  constructor(lists: Readonly<Record<Name, string>>) {
    const entries = (Object.keys(lists) as Name[]).flatMap((name) =>
      entriesOf(lists[name]).map((words) => ({ name, words })),
    );
    for (const entry of entries.sort((a, b) => b.words.length - a.words.length)) {
      const [first = ''] = entry.words;
      this.byFirstWord.set(first, [...(this.byFirstWord.get(first) ?? []), entry]);
      this.signatures[signatureOf(first)] = 1;
      const phrase = entry.words.join(' ');
      this.byPhrase.set(phrase, [...this.of(phrase), entry.name]);
    }
  }

  private startingWith(word: string): readonly Entry<Name>[] | undefined {
    return this.signatures[signatureOf(word)] ? this.byFirstWord.get(word) : undefined;
  }

  /** The longest entry that starts at a word. With `names`, only those classes count. */
  at<Wanted extends Name>(words: readonly Spelled[], start: number, ...names: Wanted[]): Match<Wanted> | undefined {
    return this.among(names, words, start);
  }

  /** The same, for a caller that has the classes as a list. */
  among<Wanted extends Name>(
    names: readonly Wanted[],
    words: readonly Spelled[],
    start: number,
  ): Match<Wanted> | undefined {
    const word = start < 0 ? undefined : words[start];
    if (!word) return undefined;
    const { lower, lemma } = word;
    const written = firstFit(this.startingWith(lower), words, start, names);
    const base = lemma === lower ? undefined : firstFit(this.startingWith(lemma), words, start, names);
    const entry = base && base.words.length > (written?.words.length ?? 0) ? base : written;
    return entry && { name: entry.name as Wanted, end: start + entry.words.length };
  }

  /** The classes that list a whole word or phrase. */
  of(phrase: string): readonly Name[] {
    return this.byPhrase.get(phrase) ?? NONE;
  }
}

export type ClassOf<Classes> = Classes extends WordClasses<infer Name> ? Name : never;
