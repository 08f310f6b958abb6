// Adverbs and denials, wherever they stand.

import { MARKERS } from '../lexicon/connectives.js';
import { ADVERBS } from '../lexicon/function-words.js';
import { DATES } from '../lexicon/quantities.js';
import type { Mark } from './frame.js';
import { measureAt } from './measures.js';
import {
  cachedAt,
  hasForm,
  indexAfter,
  isAt,
  isEnd,
  isInfinitive,
  isPunctuationAt,
  isTagged,
  nextPause,
  type Parsed,
  remark,
  type SentenceReader,
  type VerbGroup,
} from './sentence-reader.js';

export type Adverbs = Pick<VerbGroup, 'negated' | 'marks' | 'remarks'>;

export const NO_ADVERBS: Adverbs = { negated: false, marks: [], remarks: [] };

export const withAdverbs = <Host extends Adverbs>(host: Host, { negated, marks, remarks }: Adverbs): Host => ({
  ...host,
  negated: host.negated !== negated,
  marks: [...host.marks, ...marks],
  remarks: [...host.remarks, ...remarks],
});

function readAdverb(line: SentenceReader, at: number): Parsed<Adverbs> | undefined {
  const { words } = line;
  if (words[at]?.literal || isTagged(line, at, 'PROPN')) return undefined;
  // "Backed" is no adverb, though its stem is one.
  if (isTagged(line, at, 'VERB') && words[at]?.lower !== words[at]?.lemma && hasForm(line, at, 'VBN', 'VBD', 'VBZ'))
    return undefined;
  // Nor is the "back" of "back up the disk".
  if (hasForm(line, at, 'VB') && isAt(line, at + 1, 'particle') && ADVERBS.at(words, at, 'back')) return undefined;
  const never = indexAfter(line, at, 'never');
  if (never) return { value: { ...NO_ADVERBS, negated: true, marks: ['never'] }, end: never };
  // "…doubling it *each time*."
  const always = MARKERS.at(words, at, 'whenever');
  if (always && at > 0 && always.end === at + 2 && isEnd(line, always.end))
    return {
      value: { ...NO_ADVERBS, remarks: [{ ...remark(line, 'manner', at, always.end), logical: false }] },
      end: always.end,
    };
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
      value: { ...NO_ADVERBS, remarks: [{ ...remark(line, 'manner', at, date.end), logical: false }] },
      end: date.end,
    };
  if (isAt(line, at, 'there') && !isTagged(line, at + 1, 'AUX', 'VERB', 'ADV') && !ADVERBS.at(words, at))
    return { value: NO_ADVERBS, end: at + 1 };
  // "With the drum *otherwise* empty" offers no alternative.
  if (
    isAt(line, at, 'else') &&
    isTagged(line, at - 1, 'NOUN') &&
    isEnd(line, at + 2) &&
    (words[at + 1]?.asAdjective ?? 0) > 0
  )
    return {
      value: { ...NO_ADVERBS, remarks: [{ ...remark(line, 'manner', at, at + 2), logical: false }] },
      end: at + 2,
    };
  // "Goes *straight* to the pit."
  if (isAt(line, at, 'straight') && isTagged(line, at + 1, 'ADP')) return { value: NO_ADVERBS, end: at + 1 };
  const phrase = ADVERBS.at(words, at);
  // "At the start" is an adverb, and "at the start of the shift" is not.
  const opens =
    phrase &&
    (phrase.end > at + 1
      ? isAt(line, phrase.end, 'of') ||
        (isTagged(line, phrase.end - 1, 'DET') && isTagged(line, phrase.end, 'NOUN', 'ADJ', 'DET'))
      : isAt(line, at, 'together'));
  const listed = opens ? undefined : phrase;
  if ((indexAfter(line, at, 'preposition') ?? 0) > (listed?.end ?? at + 1) && !isAt(line, at, 'particle'))
    return undefined;
  const marker = MARKERS.at(words, at);
  // "If he has called before": with nothing after it, the marker is an adverb.
  if (
    marker?.name === 'before' &&
    marker.end === at + 1 &&
    nextPause(line, at) === at + 1 &&
    !isPunctuationAt(line, at + 1, ':') &&
    at + 1 < words.length
  )
    return { value: { ...NO_ADVERBS, marks: ['already'] }, end: marker.end };
  if ((marker && marker.end >= (listed?.end ?? 0)) || (measureAt(line, at)?.end ?? 0) >= (listed?.end ?? 1))
    return undefined;
  const not = indexAfter(line, at, 'not');
  if (not) return { value: { ...NO_ADVERBS, negated: true }, end: not };
  if (listed?.name === 'plain') return { value: NO_ADVERBS, end: listed.end };
  if (listed && listed.name !== 'manner') return { value: { ...NO_ADVERBS, marks: [listed.name] }, end: listed.end };
  const isPlain =
    listed ||
    (isTagged(line, at, 'ADV') &&
      !isAt(line, at, 'wh', 'degree', 'particle', 'preposition', 'there') &&
      (!isAt(line, at, 'examples') || isAt(line, at - 1, 'be')));
  const end = listed?.end ?? at + 1;
  return isPlain ? { value: { ...NO_ADVERBS, remarks: [remark(line, 'manner', at, end)] }, end } : undefined;
}

export function adverbAt(line: SentenceReader, at: number): Parsed<Adverbs> | undefined {
  return cachedAt(readAdverb, line, at);
}

/** The words that float among auxiliaries: "must never *both* be on", "may *either* accept", "*neither* pays nor files". */
function floatingAt(line: SentenceReader, at: number): Parsed<Adverbs> | undefined {
  const isPaired =
    isAt(line, at + 2, 'and', 'or', 'nor') && isInfinitive(line, at + 1) && isTagged(line, at - 1, 'AUX', 'PART');
  const floats =
    isAt(line, at, 'either', 'neither', 'floating') &&
    (isTagged(line, at + 1, 'VERB', 'AUX', 'ADV') || isPaired) &&
    !hasForm(line, at + 1, 'VBG');
  // In "*all* required items", it is a determiner.
  const opensNoun =
    hasForm(line, at + 1, 'VBN', 'VBD') &&
    isTagged(line, at + 2, 'NOUN') &&
    !isTagged(line, at - 1, 'AUX', 'NOUN', 'PRON');
  if (!floats || opensNoun) return undefined;
  const marks: Mark[] = isAt(line, at, 'floating') ? ['each'] : ['either'];
  return {
    value: isAt(line, at, 'neither') ? { ...NO_ADVERBS, negated: true } : { ...NO_ADVERBS, marks },
    end: at + 1,
  };
}

/** "Do not*, under any circumstances,* run." */
function setOffAt(line: SentenceReader, at: number): Parsed<Adverbs> | undefined {
  const adverb =
    isPunctuationAt(line, at, ',') && isAt(line, at - 1, 'not', 'never') ? adverbAt(line, at + 1) : undefined;
  return adverb && isPunctuationAt(line, adverb.end, ',') ? { ...adverb, end: adverb.end + 1 } : undefined;
}

export function adverbsAt(line: SentenceReader, from: number): Parsed<Adverbs> {
  let [value, end] = [NO_ADVERBS, from];
  for (;;) {
    const next = floatingAt(line, end) ?? adverbAt(line, end) ?? setOffAt(line, end);
    if (!next) return { value, end };
    [value, end] = [withAdverbs(value, next.value), next.end];
  }
}
