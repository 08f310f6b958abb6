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

export class WordClasses<Name extends string> {
  /** The longest entries come first. */
  private readonly byFirstWord = new Map<string, Entry<Name>[]>();

  constructor(lists: Readonly<Record<Name, string>>) {
    const entries = (Object.keys(lists) as Name[]).flatMap((name) =>
      entriesOf(lists[name]).map((words) => ({ name, words })),
    );
    for (const entry of entries.sort((a, b) => b.words.length - a.words.length)) {
      const [first = ''] = entry.words;
      this.byFirstWord.set(first, [...(this.byFirstWord.get(first) ?? []), entry]);
    }
  }

  /** The longest entry that starts at a word. With `names`, only those classes count. */
  at<Wanted extends Name>(words: readonly Spelled[], start: number, ...names: Wanted[]): Match<Wanted> | undefined {
    const word = words[start];
    if (!word) return undefined;
    const fits = (entry: Entry<Name>): entry is Entry<Wanted> =>
      (names.length === 0 || names.includes(entry.name as Wanted)) &&
      entry.words.every((wanted, i) => words[start + i]?.lower === wanted || words[start + i]?.lemma === wanted);
    const written = this.byFirstWord.get(word.lower)?.find(fits);
    const base = word.lemma === word.lower ? undefined : this.byFirstWord.get(word.lemma)?.find(fits);
    const entry = base && base.words.length > (written?.words.length ?? 0) ? base : written;
    return entry && { name: entry.name, end: start + entry.words.length };
  }

  /** The classes that list a whole word or phrase. */
  of(phrase: string): Name[] {
    const [first = ''] = phrase.split(' ');
    return (this.byFirstWord.get(first) ?? []).flatMap(({ name, words }) => (words.join(' ') === phrase ? [name] : []));
  }
}

export type ClassOf<Classes> = Classes extends WordClasses<infer Name> ? Name : never;
