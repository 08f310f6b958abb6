// What a noun phrase calls its thing.
import { lower, type Phrase } from '../../english/clauses/clause.js';
import type { Word } from '../../english/tree.js';

/** These point at a thing, and tell it from no other. */
const VACUOUS =
  /^(respective|corresponding|relevant|appropriate|necessary|same|said|aforementioned|above|given|particular|specific|certain|entire|whole|own|several|various|multiple|many|few|more|such|possible|actual|required|following|current|suitable|proper|single|only|individual)$/;

/** These set a thing against another of its kind. */
const CONTRASTIVE =
  /^(new|old|first|second|third|last|next|previous|other|another|different|original|former|latter|alternative|additional|further|main|primary|secondary|left|right|upper|lower|inner|outer|front|rear|local|remote|internal|external|senior|junior)$/;

/** "A member of the sales department" and "a copy of the form" are named by both nouns. */
const MOST_WORDS_OF_OWNER = 3;

export interface Naming {
  /** The head, in the singular. */
  readonly noun: string;
  /** The words before it that narrow it. */
  readonly qualifiers: readonly string[];
  /** Those of them that are participles: what was done to it. */
  readonly participles: readonly Word[];
  /** The noun of its possessor or its "of". */
  readonly owner?: string;
  /** The words that follow it, which a later name may put before it: "a notice of delay" is "the delay notice". */
  readonly about?: readonly string[];
  /** All of it, as the text has it. */
  readonly words: string;
}

export const isContrastive = (qualifier: string): boolean => CONTRASTIVE.test(qualifier);

export const isParticiple = (word: Word): boolean =>
  word.pos === 'VERB'
    ? /^VB[ND]$/.test(word.form)
    : /^(re|un)(wound|built|set|sold|sent|done|made)$/.test(word.text) ||
      (word.pos === 'ADJ' &&
        /[a-z]{3}ed$|^(frozen|broken|written|chosen|hidden|stolen|torn|worn|sent|paid|sold|burnt|lost|spent)$/.test(
          word.text,
        ));

const telling = (phrase: Phrase): Word[] => phrase.modifiers.filter((word) => !VACUOUS.test(lower(word)));

const spelled = (phrase: Phrase): string[] => [...telling(phrase), phrase.head, ...phrase.suffix].map(lower);

export const ownerOf = (phrase: Phrase): Phrase | undefined =>
  phrase.possessor ?? phrase.attachments.find(({ preposition }) => preposition === 'of')?.phrase;

export function namingOf(phrase: Phrase): Naming {
  const modifiers = telling(phrase);
  const owner = ownerOf(phrase);
  const named = owner && !owner.pronoun ? owner : undefined;
  const ownerWords = named ? spelled(named).slice(-MOST_WORDS_OF_OWNER) : [];
  const own = spelled(phrase);
  const words = !named ? own : named === phrase.possessor ? [...ownerWords, ...own] : [...own, 'of', ...ownerWords];
  return {
    noun: phrase.head.lemma,
    qualifiers: [...modifiers, ...phrase.suffix].flatMap((word) => lower(word).split('-')),
    participles: modifiers.filter(isParticiple),
    ...(named && { owner: named.head.lemma }),
    about: phrase.attachments
      .filter(({ preposition }) => /^(of|about|for|on)$/.test(preposition))
      .flatMap(({ phrase: topic }) => spelled(topic)),
    words: words.join(' '),
  };
}

/** The words of its kind: those of its name, less what was done to it. */
export const kindOf = (phrase: Phrase): string[] => [
  ...telling(phrase)
    .filter((word) => !isParticiple(word))
    .map(lower),
  phrase.head.lemma,
];
