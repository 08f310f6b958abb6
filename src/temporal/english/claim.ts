// The atoms of an English sentence: something, and what is said of it.
import { PRONOUNS } from '../../english/lexicon/function-words.js';
import { safeName } from '../../language/names.js';
import { atom, atomsOf, type Formula, mapAtoms } from '../formula.js';
import { isLetter } from '../trace.js';

export interface Claim {
  readonly subject: string;
  /** Empty if the subject is itself a proposition: "a holds", "an alarm occurs". */
  readonly predicate: string;
}

export type Meaning = Formula<Claim>;

export const claim = (subject: string, predicate = ''): Meaning => atom({ subject, predicate });

const isPronoun = (subject: string): boolean =>
  PRONOUNS.of(subject).some((name) => ['it', 'they', 'this'].includes(name));

/** "The doors open" and "the door is opened" are one proposition. */
export const stemOf = (words: string): string =>
  words
    .split(' ')
    .map((word) => (word.length > 3 ? word.replace(/(ing|ed|es|e|s)$/, '').replace(/(.)\1$/, '$1') : word))
    .join(' ');

/** A pronoun stands for the first subject of which the sentence says something. */
export function withoutPronouns(meaning: Meaning, sentence: string): Meaning {
  const place = ({ subject, predicate }: Claim): number =>
    ` ${sentence} `.indexOf(` ${subject} `) + (predicate ? 0 : sentence.length);
  const [topic] = atomsOf(meaning)
    .filter(({ subject }) => !isPronoun(subject))
    .sort((a, b) => place(a) - place(b));
  return mapAtoms(meaning, (one) => {
    if (!isPronoun(one.subject)) return one;
    return topic ? { ...one, subject: topic.subject } : { subject: one.predicate || one.subject, predicate: '' };
  });
}

/** Gives each claim a name, such as `door_open`. */
export function withNames(meaning: Meaning): Formula {
  const names = new Map<string, string>();
  return mapAtoms(meaning, ({ subject, predicate }) => {
    const words = `${subject} ${predicate}`.trim();
    const name = names.get(stemOf(words)) ?? (isLetter(words) ? words : safeName(words));
    names.set(stemOf(words), name);
    return name;
  });
}
