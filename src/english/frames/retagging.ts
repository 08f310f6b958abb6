// If a reading makes no sense, the grammar tries a word in another class: the parser often takes "files" for a noun.

import { CAPTIONS } from '../lexicon/connectives.js';
import { DETERMINERS, GRAMMAR } from '../lexicon/function-words.js';
import { VERB_LEANINGS } from '../lexicon/leanings.js';
import { UNITS } from '../lexicon/quantities.js';
import type { Lexeme } from '../trees/lexeme.js';
import { retagged } from '../trees/trees.js';
import { faultsOf } from './faults.js';
import { type GrammarContext, readerOf } from './grammar.js';
import { sentenceOf } from './parts.js';
import { mainFrames } from './walk.js';

/** How many words may be given another class, one after another. */
const MOST_CHANGES = 2;

/** Past this length, trying each word in another class takes too long. */
const MOST_WORDS_TO_RETAG = 70;

/** One mistake of the tagger brings on the next, so two that go together cost less than their sum. */
const PAIR_DISCOUNT = 0.7;

export interface ScoredReading {
  readonly words: readonly Lexeme[];
  readonly sentence: ReturnType<typeof sentenceOf>;
  readonly faults: number;
  /** What it cost to depart from the parser. */
  readonly penalty: number;
  readonly changes: number;
}

interface Retag {
  readonly words: readonly Lexeme[];
  readonly penalty: number;
}

function verbFormOf({ lower }: Lexeme): string {
  if (/[^s]s$/.test(lower)) return 'VBZ';
  return /ing$/.test(lower) ? 'VBG' : /ed$/.test(lower) ? 'VBN' : 'VB';
}

/** The "step" of "go to step 4" is never a verb. */
const isNumberedStep = (words: readonly Lexeme[], at: number): boolean =>
  CAPTIONS.at(words, at, 'stage') !== undefined &&
  /^\d+\p{L}?$/u.test(words[at + 1]?.text ?? '') &&
  !UNITS.at(words, at + 2) &&
  words[at + 2]?.form !== 'NNS';

/** The other classes that a word could have. A change towards its rarer use costs more. */
function changesOf(word: Lexeme, words: readonly Lexeme[], { model, isListed }: GrammarContext): Retag[] {
  const { pos, form, asNoun, asVerb, index, text, lower } = word;
  const before = words[index - 1];
  // A protocol's verb may be in capitals: "it POSTs the form".
  const isCapital =
    text !== lower &&
    before !== undefined &&
    before.pos !== 'PUNCT' &&
    !(/^\p{Lu}{3,}s$/u.test(text) && words[index + 1]?.pos === 'DET');
  if (word.literal || isCapital || isNumberedStep(words, index)) return [];
  const lean = 0.06 * (asNoun - asVerb);
  if (pos === 'VERB') {
    const tensed = lower === word.lemma ? 'VBP' : 'VBD';
    const other = form === 'VBD' ? 'VBN' : form === 'VBN' ? tensed : undefined;
    if (other) return [{ words: [retagged(word, 'VERB', other, model)], penalty: 0.7 }];
    return asNoun > 0 || form === 'VBG'
      ? [{ words: [retagged(word, 'NOUN', form === 'VBZ' ? 'NNS' : 'NN', model)], penalty: 0.8 - lean }]
      : [];
  }
  // "Is the tank empty?"
  if (pos === 'NOUN' && word.asAdjective > 0 && words[index + 1]?.text === '?')
    return [{ words: [retagged(word, 'ADJ', 'JJ', model)], penalty: 0.5 }];
  // "Each *signs* it."
  const isAfterSingle = form === 'NNS' && DETERMINERS.at(words, index - 1, 'each', 'another') !== undefined;
  const isOpen =
    ['NOUN', 'PROPN', 'ADJ', 'X', 'INTJ'].includes(pos) ||
    (index === 0 && pos === 'ADP' && asVerb > 0 && !GRAMMAR.at(words, 0, 'particle', 'examples'));
  if (
    !isOpen ||
    (before?.pos === 'DET' && !isAfterSingle && !(form === 'NNS' && GRAMMAR.at(words, index - 1, 'answer'))) ||
    before?.form === 'PRP$'
  )
    return [];
  const verb = retagged(word, 'VERB', verbFormOf(word), model);
  const isKnown = isListed(verb.lemma) || isListed(lower.slice(0, -2));
  // Nearly any noun can be made a verb: "*triage* and answer them", "and *text* the customer".
  const [next, further] = words.slice(index + 1, index + 3);
  const isCoined =
    form === 'NN' &&
    (index === 0 || before?.pos === 'CCONJ') &&
    (next?.pos === 'DET' || (next?.pos === 'CCONJ' && further?.form === 'VB'));
  const isNew = isCoined || (asNoun + word.asAdjective === 0 && !/\d/.test(lower));
  return asVerb > 0 || isKnown || isNew
    ? [{ words: [verb], penalty: (isKnown ? 0.7 : asVerb > 0 ? 1.1 : 1.5) + lean }]
    : [];
}

/** Two changes of which neither helps alone: "*demands rework*", "*release notes* lead", "*reviews* and *updates* it". */
function pairsIn(changes: readonly Retag[], words: readonly Lexeme[]): Retag[] {
  return changes.flatMap(({ words: [first], penalty }, i) => {
    const { words: [second] = [], penalty: further = 0 } = changes[i + 1] ?? {};
    if (!first || !second || words[first.index]?.pos === first.pos || words[second.index]?.pos === second.pos)
      return [];
    const isSwap = second.index === first.index + 1 && first.pos !== second.pos;
    const isJoined =
      second.index === first.index + 2 &&
      words[first.index + 1]?.pos === 'CCONJ' &&
      first.pos === 'VERB' &&
      first.form === second.form;
    return isSwap || isJoined ? [{ words: [first, second], penalty: PAIR_DISCOUNT * (penalty + further) }] : [];
  });
}

function attemptWith(
  words: readonly Lexeme[],
  penalty: number,
  changes: number,
  context: GrammarContext,
): ScoredReading {
  const line = readerOf(words, context);
  const sentence = sentenceOf(line);
  const [first] = words;
  const mayBeOrder = context.expectsOrder && first !== undefined && first.asVerb > 0 && verbFormOf(first) === 'VB';
  return { words, sentence, faults: faultsOf(sentence, line, mayBeOrder), penalty, changes };
}

const costOf = ({ faults, penalty }: ScoredReading): number => faults + penalty;

const unreadIn = ({ sentence }: ScoredReading): number =>
  sentence.parts.flatMap(({ frame }) => mainFrames(frame)).filter(({ kind }) => kind === 'opaque').length;

/** "Back up the disk": an adverb and a particle that the domain lists as a verb are one. */
function withOpeningVerb(words: readonly Lexeme[], { model, isListed }: GrammarContext): readonly Lexeme[] {
  const [first, second] = words;
  return first?.pos === 'ADV' &&
    second?.pos !== 'VERB' &&
    (isListed(`${first.lower} ${second?.lower}`) || VERB_LEANINGS.of(`${first.lower} ${second?.lower}`).length > 0)
    ? words.with(0, retagged(first, 'VERB', 'VB', model))
    : words;
}

export function bestAttempt(given: readonly Lexeme[], context: GrammarContext): ScoredReading {
  const words = withOpeningVerb(given, context).map((word, at) =>
    word.pos === 'VERB' && at > 0 && isNumberedStep(given, at) ? retagged(word, 'NOUN', 'NN', context.model) : word,
  );
  let best = attemptWith(words, 0, 0, context);
  for (let round = 0; round < MOST_CHANGES && best.changes === round && words.length <= MOST_WORDS_TO_RETAG; round++) {
    const from = best;
    const changes = from.words.flatMap((word, i) => (word === words[i] ? changesOf(word, from.words, context) : []));
    const all = round === 0 ? [...changes, ...pairsIn(changes, words)] : changes;
    for (const { words: changed, penalty } of all.sort((a, b) => a.penalty - b.penalty)) {
      if (from.penalty + penalty >= costOf(best)) break;
      const attempt = attemptWith(
        changed.reduce((line, word) => line.with(word.index, word), from.words),
        from.penalty + penalty,
        round + 1,
        context,
      );
      // A retagging must not win by leaving more words unread.
      if (costOf(attempt) < costOf(best) && unreadIn(attempt) <= unreadIn(from)) best = attempt;
    }
  }
  return best;
}
