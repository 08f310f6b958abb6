import { participle } from '../src/english/participle.js';
import type { GoldWord, Sentence } from './treebank.js';

/** A projective tree, nested so that it is easy to cut and graft. */
export interface Phrase extends Omit<GoldWord, 'head'> {
  readonly left: readonly Phrase[];
  readonly right: readonly Phrase[];
}

export function nest(sentence: Sentence, at = sentence.findIndex(({ head }) => head < 0)): Phrase {
  const dependents = (side: number): Phrase[] =>
    sentence.flatMap(({ head }, i) => (head === at && Math.sign(i - at) === side ? [nest(sentence, i)] : []));
  return { ...(sentence[at] as GoldWord), left: dependents(-1), right: dependents(1) };
}

/** The phrase and all those within it, in the order of their words. */
export const within = (phrase: Phrase): Phrase[] => [
  ...phrase.left.flatMap(within),
  phrase,
  ...phrase.right.flatMap(within),
];

export function flatten(phrase: Phrase, start = 0, head = -1): GoldWord[] {
  const at = start + phrase.left.flatMap(within).length;
  const words: GoldWord[] = [];
  const append = (dependents: readonly Phrase[]): void => {
    for (const dependent of dependents) words.push(...flatten(dependent, start + words.length, at));
  };
  const { text, lemma, pos, form, label } = phrase;
  append(phrase.left);
  words.push({ text, lemma, pos, form, head, label: head < 0 ? 'root' : label });
  append(phrase.right);
  return words;
}

/** `tag` is a part of speech, then any form: `VERB VBZ`. */
export function leaf(text: string, tag: string, label: string): Phrase {
  const [pos = '', form = ''] = tag.split(' ');
  return { text, lemma: text, pos, form, label, left: [], right: [] };
}

export const before = (phrase: Phrase, ...more: Phrase[]): Phrase => ({ ...phrase, left: [...more, ...phrase.left] });
export const after = (phrase: Phrase, ...more: Phrase[]): Phrase => ({ ...phrase, right: [...phrase.right, ...more] });
export const labelled = (phrase: Phrase, label: string): Phrase => ({ ...phrase, label });
export const has = (phrase: Phrase, label: RegExp): boolean =>
  [...phrase.left, ...phrase.right].some((dependent) => label.test(dependent.label));

function withS(word: string): string {
  if (word === 'have') return 'has';
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh|[dg]o)$/.test(word) ? `${word}es` : `${word}s`;
}

function withIng(verb: string): string {
  const doubled = verb + verb.slice(-1);
  if (participle(verb) === `${doubled}ed` || /^[^aeiou]+[aeiou][^aeiouwxy]$/.test(verb)) return `${doubled}ing`;
  return `${verb.replace(/ie$/, 'y').replace(/([^eo])e$/, '$1')}ing`;
}

const INFLECTIONS: Record<string, (lemma: string) => string> = {
  VBZ: withS,
  NNS: withS,
  VBN: participle,
  VBG: withIng,
};

export const inflect = (phrase: Phrase, form: string, lemma = phrase.lemma): Phrase => ({
  ...phrase,
  lemma,
  form,
  text: INFLECTIONS[form]?.(lemma) ?? lemma,
});
