// Nouns that name a step: "upon receipt of the form", "carries out an inspection".
import type { Clause, Phrase } from '../english/clauses/clause.js';
import type { Vocabulary } from './vocabulary.js';

const IRREGULAR: Readonly<Record<string, string>> = {
  receipt: 'receive',
  reception: 'receive',
  analysis: 'analyse',
  decision: 'decide',
  choice: 'choose',
  sale: 'sell',
  destruction: 'destroy',
  production: 'produce',
  resolution: 'resolve',
  maintenance: 'maintain',
  suspension: 'suspend',
};

/** A noun's ending, and what its verb may have there. */
const ENDINGS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/ication$/, ['y']],
  [/l?ation$/, ['', 'e', 'ate', 'l', 'late']],
  [/ission$/, ['it']],
  [/ion$/, ['', 'e']],
  [/ment$/, ['']],
  [/(al|ance|ure|age)$/, ['', 'e']],
  [/(?<=(.))\1?ing$/, ['', 'e']],
  [/y$/, ['']],
  [/$/, ['']],
];

/** The listed verb that a noun comes from. */
export const verbBehind = (noun: string, vocabulary: Vocabulary): string | undefined =>
  [
    ...(Object.hasOwn(IRREGULAR, noun) ? [IRREGULAR[noun] ?? noun] : []),
    ...ENDINGS.flatMap(([ending, tails]) => (ending.test(noun) ? tails.map((tail) => noun.replace(ending, tail)) : [])),
  ].find((verb) => vocabulary.isListed(verb));

/** "Receipt of the form by the clerk" as the clause "the form is received by the clerk". */
export function clauseBehind(phrase: Phrase, vocabulary: Vocabulary): Clause | undefined {
  const verb = phrase.pronoun ? undefined : verbBehind(phrase.head.lemma, vocabulary);
  if (verb === undefined) return undefined;
  const patient = phrase.attachments.find(({ preposition }) => preposition === 'of' || preposition === 'on');
  return {
    head: phrase.head,
    words: phrase.words,
    span: phrase.span,
    extent: phrase.span,
    sentence: phrase.words,
    verb,
    form: 'present',
    passive: true,
    perfect: false,
    negated: false,
    marker: '',
    link: '',
    ...(patient && { subject: patient.phrase }),
    obliques: phrase.attachments.filter((attachment) => attachment !== patient),
    adverbs: [],
    adverbials: [],
    conjuncts: [],
  };
}
