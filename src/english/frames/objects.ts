// What a verb acts on, and the state or the answer that follows it.

import { MARKERS } from '../lexicon/connectives.js';
import { DETERMINERS, PREPOSITIONS } from '../lexicon/function-words.js';
import { NUMBERS } from '../lexicon/quantities.js';
import { VERBS } from '../lexicon/senses.js';
import { coordinationAt, qualitiesAt } from './coordinations.js';
import type { Mention, RoleFiller } from './frame.js';
import { type ComplementReader, type Complements, type Governor, isBare } from './governor.js';
import { startsPlainClause } from './heads.js';
import { measureAt } from './measures.js';
import { bareMention, isParticiple, isPlaceName } from './mentions.js';
import {
  hasForm,
  indexAfter,
  isAt,
  isPunctuationAt,
  isTagged,
  nextPause,
  type Parsed,
  pastComma,
  type SentenceReader,
  wordingOf,
} from './sentence-reader.js';
import { membersOf } from './walk.js';

/** The first of two objects takes in its phrases: "gives *a guest with a dog* a room". A "that" after "tells the clerk" is not the clerk's. */
function objectAt(
  line: SentenceReader,
  at: number,
  read: Complements,
  { senses, passive }: Governor,
): Parsed<RoleFiller> | undefined {
  const found = line.nounPhraseAt(at, 'object');
  // "Is marked either plain or urgent."
  if (found && isAt(line, at, 'either') && (qualitiesAt(line, at)?.end ?? 0) > found.end) return undefined;
  // The word "one" is a number in "adds one", and stands for a thing in "approves one".
  const isNumeric = senses.some((sense) =>
    ['adding', 'subtracting', 'setting', 'stepping', 'measuring'].includes(sense),
  );
  if (found?.value.kind === 'measure' && found.end === at + 1 && NUMBERS.at(line.words, at, '1') && !isNumeric)
    return { ...found, value: bareMention(line, at, at, at + 1) };
  if (!found || passive || read.objects.length > 0) return found;
  const short = senses.includes('telling') ? line.nounPhraseAt(at, 'inner') : undefined;
  if (short && isAt(line, short.end, 'that') && line.startsClause(short.end + 1)) return short;
  const long =
    senses.includes('giving') && PREPOSITIONS.at(line.words, found.end, 'having', 'lacking')
      ? line.nounPhraseAt(at, 'plain')
      : undefined;
  return long && DETERMINERS.at(line.words, long.end, 'definite', 'indefinite') && !line.startsClause(long.end)
    ? long
    : found;
}

export const object: ComplementReader = (line, at, read, governor) => {
  const { verb, senses, passive, setting } = governor;
  const most = (senses.includes('giving') ? 2 : 1) - Number(passive);
  // "Gives the ranger a map and the guide *a compass*."
  const isGapped =
    most === 2 &&
    read.objects.length === 2 &&
    read.objects[1]?.kind === 'coordination' &&
    DETERMINERS.at(line.words, at, 'definite', 'indefinite') &&
    !line.startsClause(at);
  const isLate = read.obliques.length > 0 && (read.objects.length > 0 || setting !== 'main');
  if (
    verb === '' ||
    (isPlaceName(line, at) && read.objects.length > 0) ||
    (read.objects.length >= most && !isGapped) ||
    read.content ||
    read.links.length > 0 ||
    isLate
  )
    return undefined;
  const isNextClause =
    setting === 'fronted' &&
    (isBare(read) && !passive ? startsPlainClause(line, at) : line.startsClause(at)) &&
    (!isBare(read) || passive || !isPunctuationAt(line, nextPause(line, at), ','));
  const found = isNextClause ? undefined : objectAt(line, at, read, governor);
  return found && { value: { ...read, objects: [...read.objects, found.value] }, end: found.end };
};

/** "votes *yes or no*" */
export const answer: ComplementReader = (line, at, read, { senses }) => {
  const answers = senses.includes('answering');
  // "Casts one vote, for or against."
  const isCast =
    VERBS.of(membersOf(read.objects[0])[0]?.noun ?? '').includes('answering') && isPunctuationAt(line, at, ',');
  if (read.result || !(isCast || (read.objects.length === 0 && (answers || senses.includes('signalling')))))
    return undefined;
  const member = (start: number): Parsed<Mention> | undefined => {
    const isName = answers && (line.words[start]?.literal || isTagged(line, start, 'PROPN'));
    // "Reports clear or *blocked*."
    const isRival = isAt(line, start - 1, 'or') && (isTagged(line, start, 'ADJ') || isParticiple(line, start));
    const end = isName || isRival ? start + 1 : indexAfter(line, start, 'answer');
    const goesOn =
      end &&
      ((isTagged(line, end, 'NOUN', 'PROPN', 'ADJ', 'NUM', 'VERB') && !hasForm(line, end, 'VBZ')) ||
        (isTagged(line, start, 'ADP') && end === start + 1 && line.nounPhraseAt(end, 'inner')));
    return end && !goesOn ? { value: { ...bareMention(line, start, end - 1, end), adjectival: true }, end } : undefined;
  };
  const found = coordinationAt(line, isCast ? pastComma(line, at) : at, member, () => true);
  return found && { value: { ...read, result: found.value }, end: found.end };
};

export const result: ComplementReader = (line, at, read, { verb, senses, passive }) => {
  const arrives = senses.includes('arriving') && isBare(read) && isParticiple(line, at);
  const follows =
    verb !== '' &&
    !read.result &&
    !read.content &&
    (passive || arrives || read.objects.length > 0 || isTagged(line, at, 'ADJ'));
  const named = isTagged(line, at, 'PROPN') ? line.nounPhraseAt(at, 'object') : undefined;
  // "Leaves it *standing*."
  const isLeft = senses.includes('keeping') && read.objects.length > 0 && nextPause(line, at) === at + 1;
  const found =
    follows && (isLeft || !hasForm(line, at, 'VBG')) && !MARKERS.at(line.words, at)
      ? (named ?? qualitiesAt(line, at))
      : undefined;
  return found && { value: { ...read, result: found.value }, end: found.end };
};

/** A number that is neither an object nor a time: "centrifuge it 350 g". */
export const figure: ComplementReader = (line, at, read) => {
  const found = measureAt(line, at) && line.nounPhraseAt(at, 'object');
  const role = found && { ...wordingOf(line, at, found.end), name: 'amount', senses: [], filler: found.value };
  return role && { value: { ...read, obliques: [...read.obliques, role] }, end: found.end };
};
