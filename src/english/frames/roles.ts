// A phrase in a role: a subject, an object, or what a preposition marks.

import { MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, PREPOSITIONS } from '../lexicon/function-words.js';
import { NUMBERS } from '../lexicon/quantities.js';
import { coordinationAt, qualitiesAt } from './coordinations.js';
import type { Measure, Mention, Role, RoleFiller } from './frame.js';
import { bareMention, mentionAt, qualityAt } from './mentions.js';
import {
  hasForm,
  indexAfter,
  isAt,
  isPunctuationAt,
  isTagged,
  type Parsed,
  type PhrasePosition,
  pastComma,
  type SentenceReader,
  wordingOf,
} from './sentence-reader.js';
import { describingState } from './stand-ins.js';
import { membersOf } from './walk.js';

/** The index after a preposition that starts here. */
export function prepositionEnd(line: SentenceReader, at: number): number | undefined {
  // Before a gerund, the tagger calls a preposition a conjunction.
  const isBeforeGerund =
    isTagged(line, at, 'SCONJ') &&
    (hasForm(line, at + 1, 'VBG') || PREPOSITIONS.at(line.words, at)) &&
    !MARKERS.at(line.words, at) &&
    !isAt(line, at, 'that', 'whether', 'wh');
  const isSimple = isTagged(line, at, 'ADP') || isBeforeGerund || isAt(line, at, 'to', 'as', 'for', 'by');
  return indexAfter(line, at, 'preposition') ?? (isSimple ? at + 1 : undefined);
}

export function prepositionalAt(line: SentenceReader, at: number, place: PhrasePosition): Parsed<Role> | undefined {
  const start = prepositionEnd(line, at);
  if (start === undefined) return undefined;
  const first = indexAfter(line, start, 'either') ?? start;
  // "Parcels without *one*" have none of what was just named.
  const isSubstitute =
    PREPOSITIONS.at(line.words, at, 'lacking') &&
    NUMBERS.at(line.words, start, '1') &&
    mentionAt(line, start)?.value.kind === 'measure';
  const noun = isSubstitute
    ? { value: bareMention(line, start, start, start + 1), end: start + 1 }
    : line.nounPhraseAt(start, place);
  // "As an emergency*, urgent or routine*."
  const isMixed =
    noun &&
    isAt(line, at, 'as') &&
    isTagged(line, noun.end + 1, 'ADJ') &&
    (isPunctuationAt(line, noun.end, ',') || isAt(line, noun.end, 'or'));
  const mixed = isMixed
    ? coordinationAt(
        line,
        start,
        (next) => mentionAt(line, next) ?? qualityAt(line, next),
        () => true,
      )
    : undefined;
  const object =
    (mixed && noun && mixed.end > noun.end ? mixed : noun) ??
    (isAt(line, at, 'as', 'to') ? qualitiesAt(line, first) : undefined);
  if (!object) return undefined;
  const absolute = PREPOSITIONS.at(line.words, at, 'having') ? absoluteAt(line, object) : undefined;
  const name = line.words
    .slice(at, start)
    .map(({ lower }) => lower)
    .join(' ');
  const { value: filler, end } = absolute ?? object;
  return { value: { name, senses: PREPOSITIONS.of(name), filler, ...wordingOf(line, at, end) }, end };
}

/** "with the heater and the chiller *off*": the last word says how each is. In "the fan off and the lamp on", each has its own. */
function absoluteAt(line: SentenceReader, { value, end }: Parsed<RoleFiller>): Parsed<RoleFiller> | undefined {
  const quality = qualityAt(line, end);
  if (!quality || value.kind === 'measure' || MARKERS.at(line.words, end) || line.nounPhraseAt(quality.end, 'object'))
    return undefined;
  const described = (member: Mention | Measure): Mention | Measure =>
    member.kind === 'mention' && member.restrictions.length === 0
      ? { ...member, restrictions: [describingState(line, end, quality, member)] }
      : member;
  const start = indexAfter(line, pastComma(line, quality.end), 'and') ?? pastComma(line, quality.end);
  const noun = start > quality.end && !line.startsClause(start) ? line.nounPhraseAt(start, 'object') : undefined;
  const rest =
    noun &&
    (absoluteAt(line, noun) ??
      (membersOf(noun.value).every(({ restrictions }) => restrictions.length > 0) ? noun : undefined));
  const own = value.kind === 'mention' ? described(value) : { ...value, members: value.members.map(described) };
  if (!rest) return { value: own, end: quality.end };
  const members = [...membersOf(own), ...membersOf(rest.value)];
  const from = line.words.findIndex(({ span }) => span.start === value.span.start);
  return {
    value: { kind: 'coordination', ...wordingOf(line, from, rest.end), conjunction: 'and', members },
    end: rest.end,
  };
}

/** "To Approved or back to Draft", "with a dog, with a cat or with no animal": one preposition, said again for each member. */
export function prepositionalsAt(line: SentenceReader, at: number): Parsed<Role> | undefined {
  const first = prepositionalAt(line, at, 'object');
  if (!first || first.value.filler.kind === 'coordination') return first;
  const member = (start: number): Parsed<Mention | Measure> | undefined => {
    const next =
      start === at ? first : prepositionalAt(line, ADVERBS.at(line.words, start, 'back')?.end ?? start, 'object');
    const { name, filler } = next?.value ?? {};
    return next && filler && filler.kind !== 'coordination' && name === first.value.name
      ? { value: filler, end: next.end }
      : undefined;
  };
  // A phrase that a clause or a condition follows belongs to that.
  const all = coordinationAt(
    line,
    at,
    member,
    (_, { end }) =>
      !line.startsClause(pastComma(line, end)) &&
      !MARKERS.at(line.words, end, 'if') &&
      !PREPOSITIONS.at(line.words, end, 'recipient'),
  );
  return all && { value: { ...first.value, ...wordingOf(line, at, all.end), filler: all.value }, end: all.end };
}
