// The places where a long sentence comes apart.
import type { Word } from '../tree.js';
import { type Clause, lower, wording } from './clause.js';
import { isTensed } from './faults.js';

const EXAMPLES = /^(, )?such as |^, (including|like|whether|for example|for instance|e\.g\.) /;
const MOST_WORDS_IN_A_SUBJECT = 8;

const hasTense = ({ form }: Word): boolean => /^(VB[ZD]|MD)$/.test(form);

/** Where a sentence trails off into examples, which the parser would join to whatever they follow. */
export function examplesAt({ sentence, head }: Clause): Word | undefined {
  const start = sentence.find(
    ({ index }) => index > head.index && EXAMPLES.test(`${wording(sentence.slice(index, index + 3))} `),
  );
  const rest = start ? sentence.slice(start.index) : [];
  const goesOn = rest.some(
    (word, i) =>
      (hasTense(word) && !/s$/.test(word.text)) ||
      word.pos === 'AUX' ||
      (word.pos === 'VERB' && /^(and|then)$/.test(rest[i - 1]?.text ?? '') && word.form !== 'VBG'),
  );
  return goesOn ? undefined : start;
}

/** The "and" or "or" between two whole clauses, where the parser took it to join two nouns. */
export function seamIn(clause: Clause): Word | undefined {
  const second = [clause.complement, ...clause.adverbials, ...clause.conjuncts].find(
    (one) =>
      one && one.head.index > clause.head.index && one.marker === '' && one.link === '' && (isTensed(one) || one.modal),
  );
  const links = clause.sentence.filter(
    (word) =>
      second &&
      /^(and|or)$/.test(lower(word)) &&
      word.index > clause.head.index &&
      word.index < second.head.index - 1 &&
      second.head.index - word.index <= MOST_WORDS_IN_A_SUBJECT,
  );
  return links.find(({ index }) => clause.sentence[index - 1]?.text === ',') ?? links.at(-1);
}

/** Two trees as one, the second a conjunct of the first. */
export function coordinated(left: readonly Word[], link: Word, right: readonly Word[]): Word[] {
  const first = left.slice(0, -1);
  const shift = first.length + 1;
  const rootOf = (words: readonly Word[]): number => words.findIndex(({ head }) => head < 0);
  return [
    ...first,
    { ...link, index: first.length, head: rootOf(right) + shift, label: 'cc' },
    ...right.map((word) => ({
      ...word,
      index: word.index + shift,
      ...(word.head < 0 ? { head: rootOf(left), label: 'conj' } : { head: word.head + shift }),
    })),
  ];
}
