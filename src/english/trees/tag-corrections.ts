// Mistakes that the tagger often makes, and that the words around show to be mistakes.

import { CUES, MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, DETERMINERS, GRAMMAR, MODALS, PREPOSITIONS, PRONOUNS } from '../lexicon/function-words.js';
import { scaleOf } from '../lexicon/opposites.js';
import { FRACTIONS, RANGES, TIME_UNITS } from '../lexicon/quantities.js';
import { ADJECTIVES, NOUNS, VERBS } from '../lexicon/senses.js';
import { participle } from '../participle.js';
import { lemma } from '../syntax/lemma.js';
import { lookUp } from '../syntax/lexicon.js';
import type { Model } from '../syntax/model.js';
import { tagOf } from '../syntax/tags.js';
import type { Lexeme } from './lexeme.js';

type Words = readonly Lexeme[];

/** The class that a word must have, if the rule knows better than the tagger. */
type TagCorrection = (word: Lexeme, words: Words, model: Model) => Partial<Lexeme> | false | undefined;

const NOUN = { pos: 'NOUN', form: 'NN' };
const name = ({ lower }: Lexeme) => ({ pos: 'PROPN', form: 'NNP', lemma: lower });
const adjective = ({ lower }: Lexeme) => ({ pos: 'ADJ', form: '', lemma: lower });

const isCapitalised = (word: Lexeme | undefined): boolean => /^\p{Lu}/u.test(word?.text ?? '');
const isNominal = (word: Lexeme | undefined): boolean => ['NOUN', 'PROPN', 'ADJ'].includes(word?.pos ?? '');

/** "Step 3", "at 02:00" */
const numbered: TagCorrection = ({ index, pos, text }, words) =>
  ((pos === 'VERB' && NOUNS.at(words, index, 'step') && /^\d/.test(words[index + 1]?.text ?? '')) ||
    /^\d{1,2}:\d\d$|'clock$/.test(text)) &&
  NOUN;

const isLetter = (word: Lexeme | undefined): boolean => /^[A-HJ-Z]$/.test(word?.text ?? '');

/** Whether the word after a name can only be its verb. */
const isVerbOfName = (word: Lexeme | undefined): boolean =>
  word !== undefined && (word.pos === 'AUX' || (/[^s]s$/.test(word.text) && word.asVerb > 0 && !isCapitalised(word)));

/** "*Process A waits*": a noun, the letter that tells it from its like, and their verb. */
const lettered: TagCorrection = (word, words, { lexicon }) => {
  const isNamed = (at: number): boolean =>
    (words[at]?.asNoun ?? 0) > 0 && isCapitalised(words[at]) && isLetter(words[at + 1]) && isVerbOfName(words[at + 2]);
  const { index, pos, lower } = word;
  if (isNamed(index)) return pos === 'VERB' && NOUN;
  if (isNamed(index - 1)) return pos === 'DET' && name(word);
  const isMissed = pos === 'NOUN' && isNamed(index - 2) && words[index - 1]?.pos === 'DET';
  return isMissed && { pos: 'VERB', form: 'VBZ', lemma: lemma(lexicon, lower, tagOf('VERB', 'VBZ')) };
};

/** "*Outside* opening hours" */
const beforeTime: TagCorrection = ({ index, pos }, words) =>
  pos === 'ADV' &&
  RANGES.at(words, index, 'outside') &&
  /^(NN|NNS|VBG)$/.test(words[index + 1]?.form ?? '') && { pos: 'ADP', form: '' };

/** "during *nesting* season", "the £5 *handling* fee" */
const gerundBeforeVenue: TagCorrection = ({ index, form }, words) =>
  form === 'VBG' &&
  (/^(ADP|NUM)$/.test(words[index - 1]?.pos ?? '') || RANGES.at(words, index - 1, 'outside')) &&
  !GRAMMAR.at(words, index - 1, 'by') &&
  NOUNS.at(words, index + 1, 'venue') &&
  NOUN;

/** "allergic to *dye*" */
const afterRelation: TagCorrection = ({ index, form, asNoun }, words) =>
  form === 'VB' &&
  asNoun > 0 &&
  GRAMMAR.at(words, index - 1, 'to') &&
  ADJECTIVES.at(words, index - 2, 'related') &&
  !/^(DET|PRON)$/.test(words[index + 1]?.pos ?? '') &&
  NOUN;

/** "90 cm *high*" */
const dimension: TagCorrection = (word, words) =>
  word.pos !== 'ADJ' &&
  ADJECTIVES.at(words, word.index, 'dimension') &&
  words[word.index - 1]?.pos === 'NOUN' &&
  /^(PUNCT|CCONJ)$/.test(words[word.index + 1]?.pos ?? 'PUNCT') &&
  adjective(word);

/** "*Whereupon*" is no verb, and no preposition. */
const connective: TagCorrection = ({ index, pos, asVerb }, words) =>
  (pos === 'VERB'
    ? asVerb === 0 && CUES.at(words, index, 'next', 'filler')
    : /^(ADP|SCONJ|NOUN)$/.test(pos) &&
      words[index - 1]?.text === ',' &&
      CUES.at(words, index, 'next')?.end === index + 1) && { pos: 'ADV', form: '' };

/** "an *activate* command" */
const afterArticle: TagCorrection = ({ index, form }, words) =>
  /^VBP?$/.test(form) &&
  (FRACTIONS.at(words, index - 1, '1') ?? DETERMINERS.at(words, index - 1, 'definite'))?.end === index &&
  words[index - 1]?.pos === 'DET' &&
  isNominal(words[index + 1]) &&
  NOUN;

/** "*existing* users", "a *newline-delimited* format" */
const attributive: TagCorrection = (word, words) => {
  const { index, form, lower } = word;
  const describes =
    form === 'VBG'
      ? ADJECTIVES.at(words, index, 'attributive')
      : /^VB[ND]$/.test(form) && /\p{L}{4}-/u.test(lower) && !/^(NOUN|PROPN|PRON)$/.test(words[index - 1]?.pos ?? '');
  return describes && isNominal(words[index + 1]) && words[index - 1]?.pos !== 'AUX' && adjective(word);
};

/** "a *second failed* attempt" has no second of time, and no clause. */
const countedAttempt: TagCorrection = (word, words) => {
  const startsAt = (at: number): boolean =>
    words[at - 1]?.pos === 'DET' &&
    ADJECTIVES.at(words, at, 'ordinal') !== undefined &&
    /^VB[ND]$/.test(words[at + 1]?.form ?? '') &&
    words[at + 2]?.form === 'NN';
  return (startsAt(word.index) || startsAt(word.index - 1)) && adjective(word);
};

/** "a *standard*, signed form" */
const firstOfQualities: TagCorrection = (word, words) => {
  const [before, , comma, next, noun] = words.slice(Math.max(word.index - 1, 0), word.index + 4);
  const isListed = comma?.text === ',' && (next?.pos === 'ADJ' || next?.form === 'VBN') && noun?.pos === 'NOUN';
  return word.form === 'NN' && word.asAdjective > 2 && before?.pos === 'DET' && isListed && adjective(word);
};

/** "with *routing* off" */
const gerundBeforeState: TagCorrection = ({ index, form }, words) =>
  form === 'VBG' &&
  PREPOSITIONS.at(words, index - 1, 'having') &&
  scaleOf(words[index + 1]?.lower ?? '') &&
  !/^(NOUN|PROPN|DET|ADJ)$/.test(words[index + 2]?.pos ?? '') &&
  NOUN;

/** "with the contactor *open*", "checks it *herself*", "takes it *round* to the bank" */
const afterNoun: TagCorrection = (word, words) => {
  const { index, pos, lower } = word;
  if (!/^(NOUN|VERB|ADJ)$/.test(pos) || !/^(NOUN|PRON|NUM)$/.test(words[index - 1]?.pos ?? '')) return undefined;
  if (PRONOUNS.at(words, index, 'self')) return { pos: 'PRON', form: 'PRP' };
  if (GRAMMAR.at(words, index, 'particle') && GRAMMAR.at(words, index + 1, 'to')) return { pos: 'ADP', form: 'RP' };
  const isLast = /^(PUNCT|CCONJ|ADV)$/.test(words[index + 1]?.pos ?? 'PUNCT');
  const isHeld = words
    .slice(Math.max(0, index - 5), index)
    .some(
      ({ index: at }) => PREPOSITIONS.at(words, at, 'having') ?? VERBS.at(words, at, 'rendering', 'keeping', 'finding'),
    );
  const isState = scaleOf(lower) !== undefined || ADJECTIVES.of(lower).includes('colour');
  return (isLast || MARKERS.at(words, index + 1)) && isHeld && word.asAdjective > 0 && isState && adjective(word);
};

/** "Where the result is *fail*", "wet grain is *grain* that…". In "a mail is *send*", a participle was meant. */
const afterCopula: TagCorrection = ({ index, form, lower, lemma: stem, asNoun, asVerb, asAdjective }, words) => {
  if (lower !== stem || words[index - 1]?.lemma !== 'be' || participle(lower) === lower) return undefined;
  const isOutcome = VERBS.at(words, index, 'passing', 'failing');
  if (asVerb > 2 && asNoun + asAdjective === 0 && words[index - 1]?.form === 'VBZ' && !isOutcome)
    return { pos: 'VERB', form: 'VBN' };
  return /^VB[PN]?$/.test(form) && (words[index + 1]?.pos === 'PUNCT' || asNoun > asVerb + 1) && NOUN;
};

/** "the *only* key", "his *back* pay" */
const beforeNoun: TagCorrection = (word, words) =>
  word.pos === 'ADV' &&
  words[word.index + 1]?.pos === 'NOUN' &&
  (DETERMINERS.at(words, word.index - 1, 'definite') !== undefined ||
    /^(POS|PRP\$)$/.test(words[word.index - 1]?.form ?? '')) &&
  adjective(word);

/** "The fitter *first* has to…" */
const beforeVerb: TagCorrection = ({ index, pos }, words) =>
  pos !== 'ADV' &&
  ADVERBS.at(words, index, 'already') &&
  /^(NOUN|PROPN|PRON)$/.test(words[index - 1]?.pos ?? '') &&
  /^(VBZ|VBP|MD)$/.test(words[index + 1]?.form ?? '') && { pos: 'ADV', form: '' };

/** "an *up-to-date* list" */
const hyphenated: TagCorrection = (word, words) =>
  /^(ADP|ADV|PART|SCONJ)$/.test(word.pos) &&
  /\p{L}-\p{L}/u.test(word.text) &&
  !ADVERBS.at(words, word.index) &&
  (words[word.index - 1]?.pos === 'DET' || words[word.index - 1]?.lemma === 'be') &&
  adjective(word);

/** "Unsigned" is an adjective: "sign" is a verb, but "unsign" is not. */
const unParticiple: TagCorrection = (word, _, { lexicon }) =>
  /^VB[ND]$/.test(word.form) &&
  /^un/.test(word.lower) &&
  lookUp(lexicon, word.lemma).verb === 0 &&
  lookUp(lexicon, word.lemma.slice(2)).verb > 0 &&
  adjective(word);

/** "*Whoever prepared* it" */
const whoever: TagCorrection = ({ index, form }, words) =>
  GRAMMAR.at(words, index, 'whoever')
    ? { pos: 'PRON', form: 'WP' }
    : GRAMMAR.at(words, index - 1, 'whoever') && form === 'VBN' && { form: 'VBD' };

/** "*Closed* is a final state." */
const namedSubject: TagCorrection = (word, [, next]) =>
  word.index === 0 && /^VB[ND]$/.test(word.form) && next?.form === 'VBZ' && next.pos === 'AUX' && name(word);

/** "*Drawing* up the list", "by *setting* these criteria", "shall be *drawing* flour" */
const gerund: TagCorrection = ({ index, pos, lower, asVerb }, words, { lexicon }) => {
  if (pos !== 'NOUN' || !/ing$/.test(lower) || asVerb === 0) return undefined;
  const hasObject = words[index + 1]?.pos === 'DET' && (index === 0 || GRAMMAR.at(words, index - 1, 'by', 'for', 'of'));
  const hasParticle = index === 0 && GRAMMAR.at(words, 1, 'particle') && !PREPOSITIONS.at(words, 1, 'inside');
  const isOngoing = words[index - 1]?.lower === 'be' && /^(NOUN|DET)$/.test(words[index + 1]?.pos ?? '');
  return (
    (hasObject || hasParticle || isOngoing) && {
      pos: 'VERB',
      form: 'VBG',
      lemma: lemma(lexicon, lower, tagOf('VERB', 'VBG')),
    }
  );
};

/** In "stop *using* the pump" it is no preposition, so it loses the spelling by which the lexicon knows one. */
const gerundOfUse: TagCorrection = ({ index, form, lemma: stem }, words) =>
  form === 'VBG' &&
  VERBS.of(stem).includes('using') &&
  words[index - 1]?.pos === 'VERB' &&
  words[index - 1]?.form !== 'VBN' &&
  VERBS.at(words, index - 1, 'gerundive') && { lower: stem };

/** "is matt or *gloss*" */
const secondQuality: TagCorrection = (word, words) => {
  const [copula, first] = words.slice(Math.max(0, word.index - 3));
  const isPaired = copula?.lemma === 'be' && first?.pos === 'ADJ' && GRAMMAR.at(words, word.index - 1, 'or');
  return word.form === 'NN' && isPaired && words[word.index + 1]?.pos === 'PUNCT' && adjective(word);
};

/** "before *unloading starts*" */
const phaseOfWork: TagCorrection = ({ index, lemma: stem }, words) => {
  const startsAt = (at: number): unknown =>
    words[at]?.form === 'VBG' &&
    words[at + 1]?.form === 'NNS' &&
    VERBS.at(words, at + 1, 'beginning', 'completing') &&
    MARKERS.at(words, at - 1);
  return startsAt(index)
    ? { ...NOUN, lemma: words[index]?.lower ?? stem }
    : Boolean(startsAt(index - 1)) && { pos: 'VERB', form: 'VBZ' };
};

/** "*Double check* it": the first word says how, and the second is the verb. */
const compoundVerb: TagCorrection = ({ index, lower }, words) => {
  const startsAt = (at: number): unknown =>
    VERBS.at(words, at, 'compound') &&
    (at === 0 || /^(AUX|CCONJ|PUNCT|PART)$/.test(words[at - 1]?.pos ?? '')) &&
    words[at + 2]?.pos !== 'AUX';
  return startsAt(index)
    ? { pos: 'ADV', form: '' }
    : Boolean(startsAt(index - 1)) && { pos: 'VERB', form: 'VB', lemma: lower };
};

/** "corrects *past* claims", "the *no* spill pump" */
const unlikelyModifier: TagCorrection = (word, words) => {
  const [before, next] = [words[word.index - 1], words[word.index + 1]];
  const isPast = word.pos === 'ADP' && before?.pos === 'VERB' && ADJECTIVES.at(words, word.index, 'bygone');
  const isNo =
    DETERMINERS.at(words, word.index, 'no')?.end === word.index + 1 &&
    before?.pos === 'DET' &&
    DETERMINERS.at(words, word.index - 1, 'definite', 'indefinite');
  return next?.pos === 'NOUN' && (isPast || isNo) && { ...adjective(word), literal: Boolean(isNo) };
};

/** "shall *Reset* it" */
const capitalisedAfterModal: TagCorrection = (word, words) =>
  word.index > 1 &&
  words[word.index - 1]?.form === 'MD' &&
  word.asVerb > 0 &&
  isCapitalised(word) &&
  word.pos !== 'AUX' && { pos: 'VERB', form: 'VB', lemma: word.lower };

/** Standards write their words of force in capitals: "it is RECOMMENDED", "ONLY if". */
const upperCaseKeyword: TagCorrection = (word, words) => {
  if (!/^\p{Lu}{3,}$/u.test(word.text)) return undefined;
  if (ADVERBS.at(words, word.index, 'only')) return { pos: 'ADV', form: '' };
  return (
    ADJECTIVES.at(words, word.index, 'must', 'should', 'optional') && (word.pos === 'PROPN' ? adjective(word) : {})
  );
};

/** In the middle of a sentence, a capital marks a name whatever the word is: "moves it to Assigned", "is On Hold". */
const capitalised: TagCorrection = (word, words) => {
  const { index, pos } = word;
  if (index === 0 || /^[:;.\-–—>]$/.test(words[index - 1]?.text ?? '') || !isCapitalised(word)) return undefined;
  // "Marks it as Not OK."
  if (word.text === 'Not' && isCapitalised(words[index + 1]) && GRAMMAR.at(words, index - 1, 'as', 'to', 'or'))
    return { ...name(word), literal: true };
  const isGrammar =
    MODALS.at(words, index, 'must', 'shall', 'should', 'may') ?? GRAMMAR.at(words, index, 'not', 'and', 'or');
  return ['VERB', 'ADJ', 'ADP', 'ADV', 'PART'].includes(pos) && !isGrammar && name(word);
};

/** "Is given 14 days to *comment*" */
const afterTimeAllowed: TagCorrection = ({ index, form, asVerb, lower }, words) =>
  form === 'NN' &&
  asVerb > 0 &&
  GRAMMAR.at(words, index - 1, 'to') &&
  TIME_UNITS.has(words[index - 2]?.lower ?? '') &&
  !/^(NOUN|ADP)$/.test(words[index + 1]?.pos ?? '') && { pos: 'VERB', form: 'VB', lemma: lower };

/** "If *needed*, …" is said of the step, and of no thing. */
const needed: TagCorrection = (word, words) =>
  word.pos === 'VERB' &&
  ADJECTIVES.at(words, word.index, 'needed') &&
  MARKERS.at(words, word.index - 1, 'if', 'where', 'when') &&
  words[word.index + 1]?.pos === 'PUNCT' &&
  adjective(word);

/** "*Wax acts* as a seal" is no order to wax. */
const servesAs: TagCorrection = ({ index }, words) =>
  index < 2 &&
  words[0]?.form === 'VB' &&
  words[1]?.form === 'NNS' &&
  VERBS.at(words, 1, 'serving') &&
  GRAMMAR.at(words, 2, 'as') &&
  (index === 0 ? NOUN : { pos: 'VERB', form: 'VBZ' });

const CORRECTIONS: readonly TagCorrection[] = [
  numbered,
  needed,
  afterTimeAllowed,
  lettered,
  beforeTime,
  gerundBeforeVenue,
  afterRelation,
  dimension,
  connective,
  whoever,
  namedSubject,
  gerund,
  gerundOfUse,
  secondQuality,
  phaseOfWork,
  servesAs,
  compoundVerb,
  unlikelyModifier,
  capitalisedAfterModal,
  upperCaseKeyword,
  capitalised,
  afterArticle,
  attributive,
  countedAttempt,
  firstOfQualities,
  gerundBeforeState,
  hyphenated,
  beforeNoun,
  beforeVerb,
  afterNoun,
  afterCopula,
  unParticiple,
];

/** From this share of capitals on, the words are a title, and their capitals say nothing. */
const TITLE = 0.6;

export function correctTags(words: Words, model: Model): Lexeme[] {
  if (words.length > 3 && words.filter(isCapitalised).length > TITLE * words.length) return [...words];
  return words.map((word) => {
    for (const correct of CORRECTIONS) {
      const correction = correct(word, words, model);
      if (correction) return { ...word, ...correction };
    }
    return word;
  });
}
