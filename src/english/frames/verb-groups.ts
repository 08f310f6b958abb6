// A verb with its auxiliaries: "must never be paid", "is not required to sign", "has already been approved".

import { MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, MODAL_ADJECTIVES, MODALS } from '../lexicon/function-words.js';
import { DATES } from '../lexicon/quantities.js';
import type { ClassOf } from '../lexicon/word-classes.js';
import type { Mark, Modal, Tense } from './frame.js';
import {
  after,
  hasForm,
  isAt,
  isMark,
  isTagged,
  type Line,
  nextPause,
  once,
  type Parsed,
  remark,
  type VerbGroup,
} from './line.js';
import { measureAt } from './measures.js';

export type Adverbs = Pick<VerbGroup, 'negated' | 'marks' | 'remarks'>;

const NONE: Adverbs = { negated: false, marks: [], remarks: [] };

export const withAdverbs = <Host extends Adverbs>(host: Host, { negated, marks, remarks }: Adverbs): Host => ({
  ...host,
  negated: host.negated !== negated,
  marks: [...host.marks, ...marks],
  remarks: [...host.remarks, ...remarks],
});

function readAdverb(line: Line, at: number): Parsed<Adverbs> | undefined {
  const { words } = line;
  if (words[at]?.literal || isTagged(line, at, 'PROPN')) return undefined;
  // "Backed" is no adverb, though its stem is one.
  if (isTagged(line, at, 'VERB') && words[at]?.lower !== words[at]?.lemma && hasForm(line, at, 'VBN', 'VBD', 'VBZ'))
    return undefined;
  const never = after(line, at, 'never');
  if (never) return { value: { ...NONE, negated: true, marks: ['never'] }, end: never };
  const date = DATES.at(words, at, 'occasion', 'recurring');
  // Before a verb it is the subject, and before a noun it is a modifier: "each night manager".
  if (
    date &&
    !isTagged(line, date.end, 'NOUN', 'AUX') &&
    !hasForm(line, date.end, 'VBZ', 'POS') &&
    !isAt(line, date.end, 'of') &&
    !MARKERS.at(words, at)
  )
    return {
      value: { ...NONE, remarks: [{ ...remark(line, 'manner', at, date.end), logical: false }] },
      end: date.end,
    };
  if (isAt(line, at, 'there') && !isTagged(line, at + 1, 'AUX', 'VERB', 'ADV') && !ADVERBS.at(words, at))
    return { value: NONE, end: at + 1 };
  const phrase = ADVERBS.at(words, at);
  // "At the start" is an adverb, and "at the start of the shift" is not.
  const opens =
    phrase &&
    (phrase.end > at + 1
      ? isAt(line, phrase.end, 'of') ||
        (isTagged(line, phrase.end - 1, 'DET') && isTagged(line, phrase.end, 'NOUN', 'ADJ', 'DET'))
      : isAt(line, at, 'together'));
  const listed = opens ? undefined : phrase;
  if ((after(line, at, 'preposition') ?? 0) > (listed?.end ?? at + 1) && !isAt(line, at, 'particle')) return undefined;
  const marker = MARKERS.at(words, at);
  if ((marker && marker.end >= (listed?.end ?? 0)) || (measureAt(line, at)?.end ?? 0) >= (listed?.end ?? 1))
    return undefined;
  const not = after(line, at, 'not');
  if (not) return { value: { ...NONE, negated: true }, end: not };
  if (listed?.name === 'plain') return { value: NONE, end: listed.end };
  if (listed && listed.name !== 'manner') return { value: { ...NONE, marks: [listed.name] }, end: listed.end };
  const isPlain =
    listed ||
    (isTagged(line, at, 'ADV') &&
      !isAt(line, at, 'wh', 'degree', 'particle', 'preposition', 'there') &&
      (!isAt(line, at, 'examples') || isAt(line, at - 1, 'be')));
  const end = listed?.end ?? at + 1;
  return isPlain ? { value: { ...NONE, remarks: [remark(line, 'manner', at, end)] }, end } : undefined;
}

export function adverbAt(line: Line, at: number): Parsed<Adverbs> | undefined {
  return once(readAdverb, line, at);
}

/** The words that float among auxiliaries: "must never *both* be on", "may *either* accept", "*neither* pays nor files". */
function floatingAt(line: Line, at: number): Parsed<Adverbs> | undefined {
  const isPaired =
    isAt(line, at + 2, 'and', 'or', 'nor') && isInfinitive(line, at + 1) && isTagged(line, at - 1, 'AUX', 'PART');
  const floats =
    isAt(line, at, 'either', 'neither', 'floating') &&
    (isTagged(line, at + 1, 'VERB', 'AUX', 'ADV') || isPaired) &&
    !hasForm(line, at + 1, 'VBG');
  if (!floats) return undefined;
  const marks: Mark[] = isAt(line, at, 'floating') ? ['each'] : ['either'];
  return { value: isAt(line, at, 'neither') ? { ...NONE, negated: true } : { ...NONE, marks }, end: at + 1 };
}

/** "Do not*, under any circumstances,* run." */
function setOffAt(line: Line, at: number): Parsed<Adverbs> | undefined {
  const adverb = isMark(line, at, ',') && isAt(line, at - 1, 'not', 'never') ? adverbAt(line, at + 1) : undefined;
  return adverb && isMark(line, adverb.end, ',') ? { ...adverb, end: adverb.end + 1 } : undefined;
}

function adverbsAt(line: Line, from: number): Parsed<Adverbs> {
  let [value, end] = [NONE, from];
  for (;;) {
    const next = floatingAt(line, end) ?? adverbAt(line, end) ?? setOffAt(line, end);
    if (!next) return { value, end };
    [value, end] = [withAdverbs(value, next.value), next.end];
  }
}

const isVerb = (line: Line, at: number): boolean => isTagged(line, at, 'VERB', 'AUX');

/** After "to" or a modal, a word that can be a verb is one, whatever its tag. */
const isInfinitive = (line: Line, at: number): boolean =>
  isVerb(line, at) || (isTagged(line, at, 'NOUN', 'ADJ') && line.isVerb(line.words[at]?.lower ?? ''));

type Auxiliary =
  ClassOf<typeof MODALS> | ClassOf<typeof MODAL_ADJECTIVES> | 'passive' | 'perfect' | 'progressive' | 'do';

const isGerundAt = (line: Line, at: number): boolean =>
  isVerb(line, at) && hasForm(line, at, 'VBG') && !isAt(line, at, 'preposition');

function modalAt(line: Line, at: number): Parsed<Auxiliary> | undefined {
  const modal = MODALS.at(line.words, at);
  if (!modal || isTagged(line, at, 'PROPN') || (isTagged(line, at, 'NOUN') && !isAt(line, at + 1, 'to')))
    return undefined;
  const aside =
    isMark(line, modal.end, ',') && hasForm(line, at, 'MD') ? nextPause(line, modal.end + 1) + 1 : modal.end;
  const next = adverbsAt(line, aside).end;
  if (modal.name === 'phase') return isGerundAt(line, next) ? { value: 'plain', end: modal.end } : undefined;
  const isTrue = hasForm(line, at, 'MD') || isAt(line, modal.end - 1, 'to');
  const fits = isTrue ? isInfinitive(line, next) : isVerb(line, next) && !hasForm(line, next, 'VBN', 'VBD', 'VBZ');
  return fits ? { value: modal.name, end: modal.end } : undefined;
}

function auxiliaryAt(line: Line, at: number): Parsed<Auxiliary> | undefined {
  const modal = modalAt(line, at);
  if (modal || line.words[at]?.literal) return modal;
  const next = adverbsAt(line, at + 1).end;
  const isDone = isVerb(line, next) && hasForm(line, next, 'VBN', 'VBD');
  const end = at + 1;
  if (isAt(line, at, 'be')) {
    const phrase = MODAL_ADJECTIVES.at(line.words, next);
    const verb = phrase && adverbsAt(line, phrase.end).end;
    const isAlone = phrase && verb && phrase.end > next + 1 && isAt(line, verb - 1, 'to') && hasForm(line, verb, 'NN');
    if (phrase && verb && (isAlone ? isInfinitive(line, verb) : isVerb(line, verb))) return { value: phrase.name, end };
    if (isDone || isWrittenAsDone(line, next)) return { value: 'passive', end };
    return isVerb(line, next) && hasForm(line, next, 'VBG') ? { value: 'progressive', end } : undefined;
  }
  if (isAt(line, at, 'get')) return isDone && !isTagged(line, next + 1, 'NOUN') ? { value: 'passive', end } : undefined;
  if (isAt(line, at, 'have')) return isDone ? { value: 'perfect', end } : undefined;
  const isSupport = isAt(line, at, 'do') && (next > end ? isInfinitive(line, next) : hasForm(line, next, 'VB'));
  return isSupport ? { value: 'do', end } : undefined;
}

/** The tagger takes many a participle for an adjective, and the base form of "is set" for a present. */
function isWrittenAsDone(line: Line, at: number): boolean {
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

function tenseOf(line: Line, first: number, auxiliaries: readonly Auxiliary[]): Tense {
  if (hasForm(line, first, 'VBG')) return 'gerund';
  if (hasForm(line, first, 'VBN') && auxiliaries.length === 0) return 'participle';
  if (auxiliaries.includes('perfect')) return 'perfect';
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
  const negated = forbids || auxiliaries.includes('fail') || auxiliaries.includes('unable');
  const said = auxiliaries.map((one) => (one === 'unable' ? 'can' : one));
  const modal =
    STRENGTH.find((one) => said.includes(one) && (one !== 'try' || said.length === 1)) ??
    (forbids ? 'must' : undefined);
  const hedges = modal === 'might' && (said.includes('need') || said.includes('want'));
  return { ...(modal && { modal: hedges ? 'may' : modal }), negated };
}

function readVerbGroup(line: Line, from: number): Parsed<VerbGroup> | undefined {
  const { words } = line;
  const opening = adverbsAt(line, from);
  const auxiliaries: Auxiliary[] = [];
  let { value: adverbs, end: at } = opening;
  for (let next = auxiliaryAt(line, at); next; next = auxiliaryAt(line, at)) {
    auxiliaries.push(next.value);
    const isAside = isMark(line, next.end, ',');
    const resumed = isAside ? nextPause(line, next.end + 1) + 1 : next.end;
    if (isAside) adverbs = withAdverbs(adverbs, { ...NONE, remarks: [remark(line, 'manner', next.end, resumed)] });
    const between = adverbsAt(line, resumed);
    const phrase =
      isAt(line, at, 'be') && next.value !== 'passive' && next.value !== 'progressive'
        ? MODAL_ADJECTIVES.at(words, between.end)
        : undefined;
    const last = phrase ? adverbsAt(line, phrase.end) : { value: NONE, end: between.end };
    [adverbs, at] = [withAdverbs(withAdverbs(adverbs, between.value), last.value), last.end];
  }
  const isBlocked = MARKERS.at(words, at) !== undefined || isAt(line, at, 'preposition', 'examples');
  if (auxiliaries.length === 0 && (!isVerb(line, at) || (isBlocked && hasForm(line, at, 'VBG', 'VBN', 'MD'))))
    return undefined;
  const tense = tenseOf(line, opening.end, auxiliaries);
  const force = forceOf(auxiliaries);
  const value: VerbGroup = {
    ...adverbs,
    ...force,
    negated: adverbs.negated !== force.negated,
    head: at,
    copula: isAt(line, at, 'be'),
    tense,
    finite: tense !== 'gerund' && tense !== 'participle',
    bare: auxiliaries.length === 0,
    passive: auxiliaries.at(-1) === 'passive' || tense === 'participle',
  };
  return { value, end: at + 1 };
}

export function verbGroupAt(line: Line, at: number): Parsed<VerbGroup> | undefined {
  return once(readVerbGroup, line, at);
}
