// A verb with its auxiliaries and adverbs: "must never have been signed" gives its modal, its denial, its tense and its
// voice.
import { CAPTIONS, MARKERS } from '../lexicon/connectives.js';
import { MODAL_ADJECTIVES, MODALS, PRONOUNS } from '../lexicon/function-words.js';
import type { ClassOf } from '../lexicon/word-classes.js';
import { adverbsAt, NO_ADVERBS, withAdverbs } from './adverbs.js';
import type { Modal, Tense } from './frame.js';
import {
  cachedAt,
  hasForm,
  isAt,
  isInfinitive,
  isPunctuationAt,
  isTagged,
  isVerb,
  nextPause,
  type Parsed,
  remark,
  type SentenceReader,
  type VerbGroup,
} from './sentence-reader.js';

type Auxiliary =
  ClassOf<typeof MODALS> | ClassOf<typeof MODAL_ADJECTIVES> | 'passive' | 'perfect' | 'progressive' | 'do';

const isGerundAt = (line: SentenceReader, at: number): boolean =>
  isVerb(line, at) && hasForm(line, at, 'VBG') && !isAt(line, at, 'preposition');

function modalAt(line: SentenceReader, at: number): Parsed<Auxiliary> | undefined {
  const modal = MODALS.at(line.words, at);
  if (!modal || isTagged(line, at, 'PROPN') || (isTagged(line, at, 'NOUN') && !isAt(line, at + 1, 'to')))
    return undefined;
  const aside =
    isPunctuationAt(line, modal.end, ',') && hasForm(line, at, 'MD') ? nextPause(line, modal.end + 1) + 1 : modal.end;
  const next = adverbsAt(line, aside).end;
  // "This *avoids* flooding the link" tells of an effect, and forbids nothing.
  const isEffect =
    hasForm(line, at, 'VBZ') &&
    (PRONOUNS.at(line.words, at - 1, 'this') ??
      (isAt(line, at - 1, 'relative') || /ing$/.test(line.words[at - 1]?.lower ?? '')));
  if (modal.name === 'avoid' && isEffect) return undefined;
  // "Proceeds to *step 4*"
  if (CAPTIONS.at(line.words, next, 'stage') && isTagged(line, next + 1, 'NUM') && isTagged(line, next, 'NOUN'))
    return undefined;
  if (modal.name === 'phase') return isGerundAt(line, next) ? { value: 'plain', end: modal.end } : undefined;
  const isTrue = hasForm(line, at, 'MD') || isAt(line, modal.end - 1, 'to');
  const fits = isTrue ? isInfinitive(line, next) : isVerb(line, next) && !hasForm(line, next, 'VBN', 'VBD', 'VBZ');
  return fits ? { value: modal.name, end: modal.end } : undefined;
}

function auxiliaryAt(line: SentenceReader, at: number): Parsed<Auxiliary> | undefined {
  const modal = modalAt(line, at);
  if (modal || line.words[at]?.literal) return modal;
  const next = adverbsAt(line, at + 1).end;
  const isDone = isVerb(line, next) && hasForm(line, next, 'VBN', 'VBD');
  const end = at + 1;
  if (isAt(line, at, 'be')) {
    // The "it" of "it is forbidden to run" is nobody.
    const listed = MODAL_ADJECTIVES.at(line.words, next);
    const isImpersonal =
      PRONOUNS.at(line.words, at - 1, 'it') &&
      (listed?.name === 'avoid' ||
        listed?.name === 'should' ||
        (listed?.name === 'may' && isAt(line, at + 1, 'not', 'never')));
    const phrase = isImpersonal ? undefined : listed;
    const verb = phrase && adverbsAt(line, phrase.end).end;
    const isAlone = phrase && verb && phrase.end > next + 1 && isAt(line, verb - 1, 'to') && hasForm(line, verb, 'NN');
    if (phrase && verb && (isAlone ? isInfinitive(line, verb) : isVerb(line, verb))) return { value: phrase.name, end };
    if (isDone || isWrittenAsDone(line, next)) return { value: 'passive', end };
    return isVerb(line, next) && hasForm(line, next, 'VBG') ? { value: 'progressive', end } : undefined;
  }
  if (isAt(line, at, 'get')) return isDone && !isTagged(line, next + 1, 'NOUN') ? { value: 'passive', end } : undefined;
  if (isAt(line, at, 'have')) return isDone ? { value: 'perfect', end } : undefined;
  const isSupport = isAt(line, at, 'do') && (next > end ? isInfinitive(line, next) : hasForm(line, next, 'VB', 'VBP'));
  return isSupport ? { value: 'do', end } : undefined;
}

/** The tagger takes many a participle for an adjective, and the base form of "is set" for a present. */
function isWrittenAsDone(line: SentenceReader, at: number): boolean {
  const word = line.words[at];
  if (word?.pos === 'VERB') return !hasForm(line, at, 'VBG', 'VBZ') && !word.asAdjective;
  return (
    word?.pos === 'ADJ' &&
    /ed$/.test(word.lower) &&
    [word.lower.slice(0, -1), word.lower.slice(0, -2)].some(
      (stem) => line.isListed(stem) || line.isListed(`${stem} ${line.words[at + 1]?.lower}`),
    )
  );
}

function tenseOf(line: SentenceReader, first: number, auxiliaries: readonly Auxiliary[]): Tense {
  if (hasForm(line, first, 'VBG')) return 'gerund';
  if (hasForm(line, first, 'VBN') && auxiliaries.length === 0) return 'participle';
  if (auxiliaries.includes('perfect') || auxiliaries.includes('yet')) return 'perfect';
  if (auxiliaries.includes('progressive')) return 'progressive';
  const { lower, lemma } = line.words[first] ?? {};
  if (hasForm(line, first, 'VBD') && lower !== lemma) return 'past';
  return hasForm(line, first, 'VBZ', 'MD') || (isAt(line, first, 'be') && lower !== lemma) ? 'present' : 'order';
}

const STRENGTH: readonly Modal[] = [
  'try',
  'would',
  'might',
  'may',
  'can',
  'should',
  'want',
  'must',
  'shall',
  'need',
  'will',
];

/** "May need to" is weak, and "will have to" is strong: the weakest word decides. */
function forceOf(auxiliaries: readonly Auxiliary[]): Pick<VerbGroup, 'modal' | 'negated'> {
  const forbids = auxiliaries.includes('avoid');
  const negated =
    forbids || auxiliaries.includes('fail') || auxiliaries.includes('yet') || auxiliaries.includes('unable');
  const said = auxiliaries.map((one) => (one === 'unable' ? 'can' : one));
  const modal =
    STRENGTH.find((one) => said.includes(one) && (one !== 'try' || said.length === 1)) ??
    (forbids ? 'must' : undefined);
  const hedges = modal === 'might' && (said.includes('need') || said.includes('want'));
  return { negated, ...(modal && { modal: hedges ? 'may' : modal }) };
}

function readVerbGroup(line: SentenceReader, from: number): Parsed<VerbGroup> | undefined {
  const { words } = line;
  const opening = adverbsAt(line, from);
  const auxiliaries: Auxiliary[] = [];
  let { value: adverbs, end: at } = opening;
  for (let next = auxiliaryAt(line, at); next; next = auxiliaryAt(line, at)) {
    auxiliaries.push(next.value);
    const isAside = isPunctuationAt(line, next.end, ',');
    const resumed = isAside ? nextPause(line, next.end + 1) + 1 : next.end;
    if (isAside)
      adverbs = withAdverbs(adverbs, { ...NO_ADVERBS, remarks: [remark(line, 'manner', next.end, resumed)] });
    const between = adverbsAt(line, resumed);
    const phrase =
      isAt(line, at, 'be') && next.value !== 'passive' && next.value !== 'progressive'
        ? MODAL_ADJECTIVES.at(words, between.end)
        : undefined;
    const last = phrase ? adverbsAt(line, phrase.end) : { value: NO_ADVERBS, end: between.end };
    [adverbs, at] = [withAdverbs(withAdverbs(adverbs, between.value), last.value), last.end];
  }
  const isBlocked = MARKERS.at(words, at) !== undefined || isAt(line, at, 'preposition', 'examples');
  if (auxiliaries.length === 0 && (!isVerb(line, at) || (isBlocked && hasForm(line, at, 'VBG', 'VBN', 'MD'))))
    return undefined;
  const tense = tenseOf(line, opening.end, auxiliaries);
  // "Must not be able to" forbids, where "must be able to" allows.
  const binds = adverbs.negated && (auxiliaries.includes('must') || auxiliaries.includes('shall'));
  const force = forceOf(auxiliaries.filter((one) => !binds || (one !== 'can' && one !== 'may')));
  const value: VerbGroup = {
    head: at,
    ...adverbs,
    ...force,
    negated: adverbs.negated !== force.negated,
    copula: isAt(line, at, 'be'),
    tense,
    finite: tense !== 'gerund' && tense !== 'participle',
    bare: auxiliaries.length === 0,
    // "It needs *replacing*" is "it needs to be replaced".
    passive:
      auxiliaries.at(-1) === 'passive' ||
      tense === 'participle' ||
      (auxiliaries.at(-1) === 'need' && hasForm(line, at, 'VBG')),
  };
  return { value, end: at + 1 };
}

export function verbGroupAt(line: SentenceReader, at: number): Parsed<VerbGroup> | undefined {
  return cachedAt(readVerbGroup, line, at);
}
