// A number that narrows the noun before it: "an invoice *over $5,000*".
import { PREPOSITIONS } from '../lexicon/function-words.js';
import { TIMES } from '../lexicon/quantities.js';
import type { Comparison, Mention } from './frame.js';
import { isDuration, isExact, measureAt, timesAt } from './measures.js';
import { mentionAt } from './mentions.js';
import { prepositionalAt } from './roles.js';
import type { Parsed, PhrasePosition, SentenceReader } from './sentence-reader.js';
import { isAt } from './sentence-reader.js';
import { describingComparison } from './stand-ins.js';

/** "an invoice *for more than $5,000*", "a booking *longer than two hours*" */
export function boundAt(
  line: SentenceReader,
  at: number,
  head: Mention,
  place: PhrasePosition,
): Parsed<Comparison> | undefined {
  const direct = measureAt(line, at);
  const preposition = direct ? undefined : PREPOSITIONS.at(line.words, at, 'measuring');
  const measure = direct ?? (preposition && measureAt(line, preposition.end));
  if (!measure || timesAt(line, preposition?.end ?? at) || TIMES.at(line.words, at, 'within')) return undefined;
  const followed = mentionAt(line, preposition?.end ?? at)?.end !== measure.end;
  const isSubject = place === 'subject' || place === 'plain';
  const isNear =
    isSubject ||
    isAt(line, at, 'of') ||
    (direct && head.possessor && head.senses.includes('attribute')) ||
    (head.determiner !== 'definite' && !isExact(measure.value) && !(preposition && isDuration(measure.value)));
  const isBare = direct && isExact(measure.value);
  return isNear && !isBare && !followed ? describingComparison(line, at, measure, head) : undefined;
}

/** "A turbidity *of 4 NTU or more*": a word in capitals after a number is a unit, listed or not. */
export function boundWithUnlistedUnitAt(
  line: SentenceReader,
  at: number,
  head: Mention,
): Parsed<Comparison> | undefined {
  const measure = isAt(line, at, 'of') ? measureAt(line, at + 1) : undefined;
  const isUnit = measure && /^\p{L}?\p{Lu}+$/u.test(line.words[measure.end]?.text ?? '');
  const found = isUnit ? mentionAt(line, at + 1) : undefined;
  if (!measure || found?.value.kind !== 'mention' || found.value.modifiers.length > 0) return undefined;
  const { count, word: unit } = found.value;
  return (
    count &&
    describingComparison(
      line,
      at,
      { value: { ...measure.value, bounds: count.map((bound) => ({ ...bound, unit })) }, end: found.end },
      head,
    )
  );
}

/** "a request *for more than ten days of leave*" is bounded by the size of what it is for. */
export function sizedAt(
  line: SentenceReader,
  at: number,
  head: Mention,
  place: PhrasePosition,
): Parsed<Mention> | undefined {
  const isBounded =
    isAt(line, at, 'for') && measureAt(line, at + 1) && (place !== 'object' || head.determiner !== 'definite');
  const phrase = isBounded ? prepositionalAt(line, at, 'inner') : undefined;
  if (phrase?.value.filler.kind !== 'mention') return undefined;
  const { size, ...filler } = phrase.value.filler;
  if (!size || isExact(size)) return undefined;
  const bound = describingComparison(line, at, { value: size, end: phrase.end }, head).value;
  const attachments = [...head.attachments, { ...phrase.value, filler }];
  return { value: { ...head, attachments, restrictions: [...head.restrictions, bound] }, end: phrase.end };
}
