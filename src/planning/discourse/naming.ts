// What a noun phrase calls its thing.

import type { Mention, Modifier } from '../../english/frames/frame.js';
import { membersOf, ownerOf, roleOf } from '../../english/frames/walk.js';
import { groupBy, uniqueBy } from '../../source/collections.js';

/** "A member of the sales department" and "a copy of the form" are named by both nouns. */
const MOST_WORDS_OF_OWNER = 3;

export interface Naming {
  /** The head, in the singular. */
  readonly noun: string;
  /** The words before it that narrow it. */
  readonly qualifiers: readonly string[];
  /** Those of them that are participles: what was done to it. */
  readonly participles: readonly string[];
  /** Those that are no nouns or numbers: "red", "glazed". */
  readonly adjectives: readonly string[];
  /** A capital makes one of them a label: "a HELLO frame". */
  readonly labelled?: boolean;
  /** The noun of its possessor or its "of". */
  readonly owner?: string;
  /** The words that follow it, which a later name may put before it: "a notice of delay" is "the delay notice". */
  readonly about?: readonly string[];
  /** All of it, as the text has it. */
  readonly words: string;
}

/** The ending of "the form(s)". */
export const OPTIONAL_PLURAL = /\(s\)?$/;

/** What a bracket holds where it only gives a thing a second name: "(RFP)", "(AcqDiv)". */
export const isShortName = (text: string): boolean => /^\p{Lu}\p{L}*\p{Lu}\p{L}*$/u.test(text);

const meaningfulModifiers = ({ modifiers }: Mention): Modifier[] =>
  modifiers.filter(({ senses }) => !senses.includes('vacuous'));

const spelled = (mention: Mention): string[] => [
  ...meaningfulModifiers(mention).map(({ word }) => word),
  mention.word.replace(OPTIONAL_PLURAL, ''),
  ...mention.suffix,
];

/** The nouns that stand with names of which neither is short for the other. */
export function variedNouns(mentions: readonly Mention[]): Set<string> {
  const namings = uniqueBy(mentions.filter(({ pronoun }) => !pronoun).map(namingOf), ({ words }) => words);
  const isRival = (a: Naming, b: Naming): boolean =>
    withoutWords(withoutWords(a.qualifiers, a.adjectives), b.qualifiers).length > 0 &&
    withoutWords(withoutWords(b.qualifiers, b.adjectives), a.qualifiers).length > 0;
  const byNoun = [...groupBy(namings, ({ noun }) => [noun])];
  return new Set(byNoun.flatMap(([noun, all]) => (all.some((a) => all.some((b) => isRival(a, b))) ? [noun] : [])));
}

/** "A second nurse" is the `second_nurse`, and "another bike" the `other_bike`. */
export function asAnother(mention: Mention): Naming {
  const naming = namingOf(mention);
  const [first, second = ''] = mention.text.toLowerCase().split(' ');
  const word = first === 'a' ? second : 'other';
  const { qualifiers, adjectives, words } = naming;
  return { ...naming, qualifiers: [word, ...qualifiers], adjectives: [word, ...adjectives], words: `${word} ${words}` };
}

export function namingOf(mention: Mention): Naming {
  const modifiers = meaningfulModifiers(mention);
  const owner = ownerOf(mention);
  // "Snakes of all lengths" are just snakes.
  const isAnySort = owner?.determiner === 'all' && owner.senses.some((one) => one === 'quantity' || one === 'kind');
  const named = owner && !owner.pronoun && !isAnySort ? owner : undefined;
  // "The times of sunset and sunrise"
  const owners = roleOf({ roles: mention.attachments }, 'of')?.filler;
  const joined =
    owners?.kind === 'coordination' && !mention.possessor && owners.members.length === 2
      ? membersOf(owners)
          .slice(1)
          .flatMap((one) => [owners.conjunction, ...spelled(one).slice(-2)])
      : [];
  const ownerWords = named ? [...spelled(named).slice(-MOST_WORDS_OF_OWNER), ...joined] : [];
  const own = spelled(mention);
  const words = !named ? own : named === mention.possessor ? [...ownerWords, ...own] : [...own, 'of', ...ownerWords];
  return {
    noun: mention.noun.replace(OPTIONAL_PLURAL, ''),
    qualifiers: [...modifiers.map(({ word }) => word), ...mention.suffix].flatMap((word) => word.split('-')),
    participles: modifiers.filter(({ kind }) => kind === 'participle').map(({ word }) => word),
    adjectives: modifiers.filter(({ kind }) => kind === 'participle' || kind === 'adjective').map(({ word }) => word),
    labelled: modifiers.some(
      ({ capitalised, word }) => (capitalised && !mention.proper) || mention.text.includes(word.toUpperCase()),
    ),
    owner: named?.noun,
    about: mention.attachments
      .filter(({ senses }) => senses.includes('topic'))
      .flatMap(({ filler }) => membersOf(filler).flatMap(spelled)),
    words: words.join(' '),
  };
}

/** The words that name its type: "signed order form" gives "order form". */
export const typeWordsOf = (mention: Mention): string[] => [
  ...meaningfulModifiers(mention).flatMap(({ word, kind }) => (kind === 'participle' ? [] : [word])),
  mention.noun,
];

const singular = (word: string): string => word.replace(/(?<=...)s$/, '');

export const qualifyingWords = ({ qualifiers, owner }: Naming): string[] =>
  owner === undefined ? [...qualifiers] : [...qualifiers, owner];

export const withoutWords = (words: readonly string[], others: readonly string[]): string[] =>
  words.filter((word) => !others.some((other) => singular(other) === singular(word)));

/** At this distance a candidate makes no reader hesitate. */
export const CLEARLY_BEHIND = 1.05;

/** "The voucher" and "the new voucher" may well be one thing, so a choice between them is no ambiguity. */
export const distanceOfRival = (distance: number, rival: Naming, first: Naming): number =>
  rival !== first && areCompatible(rival, first) && qualifyingWords(rival).length !== qualifyingWords(first).length
    ? Math.max(distance, CLEARLY_BEHIND)
    : distance;

/** One name is the other, or is short for it: "the complaint" and "the guest complaint". */
export const areCompatible = (a: Naming, b: Naming): boolean =>
  a.noun === b.noun &&
  (withoutWords(qualifyingWords(a), qualifyingWords(b)).length === 0 ||
    withoutWords(qualifyingWords(b), qualifyingWords(a)).length === 0);
