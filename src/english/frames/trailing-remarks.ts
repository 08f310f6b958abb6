// Words after a verb that take no role: they add nothing, or only remark.

import { MARKERS } from '../lexicon/connectives.js';
import { DETERMINERS, GRAMMAR, PRONOUNS } from '../lexicon/function-words.js';
import { NUMBERS } from '../lexicon/quantities.js';
import { adverbAt } from './adverbs.js';
import { examplesEnd } from './descriptions.js';
import type { RoleFiller } from './frame.js';
import { type ComplementReader, isBare, withRemark } from './governor.js';
import { measureAt } from './measures.js';
import { isPiecemeal } from './mentions.js';
import { isChannelOrOccasion, relativeAt } from './relative-clauses.js';
import { prepositionalAt } from './roles.js';
import { indexAfter, isAt, isEnd, isPunctuationAt, isTagged, nextPause, pastComma, remark } from './sentence-reader.js';

/** Words that add nothing: "checks it *herself*", and the preposition of "is looked *at*", whose noun stands before. */
export const fillerWordAt: ComplementReader = (line, at, read, { passive, verb, setting }) => {
  const self =
    read.objects.length + read.obliques.length > 0 || passive
      ? (PRONOUNS.at(line.words, at, 'self') ?? GRAMMAR.at(line.words, at, 'unaided'))?.end
      : undefined;
  const stands =
    isEnd(line, at + 1) ||
    isPunctuationAt(line, at + 1, ',') ||
    isTagged(line, at + 1, 'AUX', 'ADP') ||
    isAt(line, at + 1, 'and', 'or', 'but', 'as') ||
    adverbAt(line, at + 1);
  const isStranded =
    verb !== '' &&
    !isAt(line, at, 'preposition') &&
    !measureAt(line, at) &&
    !measureAt(line, at + 1) &&
    !prepositionalAt(line, at, 'object') &&
    (passive || setting === 'relative') &&
    isBare(read) &&
    isTagged(line, at, 'ADP') &&
    stands &&
    !MARKERS.at(line.words, at);
  // "Whichever clerk wishes *to*", "unless she tells you *to*."
  const isCutShort =
    setting !== 'main' && read.obliques.length === 0 && isAt(line, at, 'to') && nextPause(line, at) === at + 1;
  const end = self ?? (isStranded || isCutShort ? at + 1 : undefined);
  return end ? { value: read, end } : undefined;
};

/** "Two clerks work, *each at her own desk*, and…" */
export const distribution: ComplementReader = (line, at, read) => {
  const isSaid =
    isPunctuationAt(line, at, ',') &&
    (isAt(line, at + 1, 'floating') || NUMBERS.at(line.words, at + 1, '1')) &&
    (isTagged(line, at + 2, 'ADP') || /ing$/.test(line.words[at + 2]?.lower ?? '')) &&
    !isAt(line, at + 2, 'of');
  const end = nextPause(line, at + 1);
  return isSaid && !adverbAt(line, at + 1) && !line.startsClause(at + 1)
    ? withRemark(read, { ...remark(line, 'manner', at, end), logical: false }, end)
    : undefined;
};

/** ", *the chief officer included*" */
export const inclusion: ComplementReader = (line, at, read) => {
  const end = isPunctuationAt(line, at, ',') ? nextPause(line, at + 1) : at;
  const isSaid = end > at + 2 && isAt(line, end - 1, 'included') && line.nounPhraseAt(at + 1, 'plain')?.end === end - 1;
  return isSaid ? withRemark(read, remark(line, 'example', at, end), end) : undefined;
};

/** "The induction begins*, including a tour*." */
export const examples: ComplementReader = (line, at, read) => {
  const start = pastComma(line, at);
  if (
    !isAt(line, start, 'examples') ||
    (start === at && !isAt(line, at + 1, 'as')) ||
    line.startsClause(pastComma(line, start + 1))
  )
    return undefined;
  const end = examplesEnd(line, start + 1);
  return withRemark(read, remark(line, 'example', start, end), end);
};

/** "Use the long key*, the one with a red tag*": a second name for what was just named. */
export const apposition: ComplementReader = (line, at, read, { setting }) => {
  const opens =
    setting === 'main' &&
    isPunctuationAt(line, at, ',') &&
    isTagged(line, at - 1, 'NOUN', 'PROPN') &&
    DETERMINERS.at(line.words, at + 1, 'definite', 'indefinite');
  const noun = opens && !line.startsClause(at + 1) ? line.nounPhraseAt(at + 1, 'subject') : undefined;
  return noun && isEnd(line, noun.end)
    ? withRemark(read, { ...remark(line, 'manner', at, noun.end), logical: false }, noun.end)
    : undefined;
};

/** "Sends it to the members by email*, who then reply*": the clause tells of someone further back. */
export const lateSequel: ComplementReader = (line, at, read, { setting }) => {
  if (setting !== 'main' || !isPunctuationAt(line, at, ',') || !isAt(line, at + 1, 'who')) return undefined;
  const head = [...read.objects, ...read.obliques.map(({ filler }) => filler)].findLast(
    (one) => one.kind === 'mention' && !isChannelOrOccasion(one),
  );
  const sequel = head?.kind === 'mention' && relativeAt(line, at + 1, head, 'main');
  if (!sequel) return undefined;
  const told = (one: RoleFiller): RoleFiller =>
    one === head ? { ...head, sequels: [...head.sequels, sequel.value] } : one;
  const obliques = read.obliques.map((role) => ({ ...role, filler: told(role.filler) }));
  return { value: { ...read, objects: read.objects.map(told), obliques }, end: sequel.end };
};

/** "It is fitted by the supplier*, not by the owner*": the contrast denies nothing of the step. */
export const contrast: ComplementReader = (line, at, read, { setting }) => {
  const joint = isPunctuationAt(line, at, ',') ? at + 1 : at;
  const start = indexAfter(line, indexAfter(line, joint, 'and') ?? joint, 'not');
  const isSaid = setting === 'main' && start !== undefined && start > at + 1 && !isBare(read);
  const other = isSaid ? (prepositionalAt(line, start, 'object') ?? line.nounPhraseAt(start, 'object')) : undefined;
  return other && isEnd(line, other.end)
    ? withRemark(read, { ...remark(line, 'manner', joint, other.end), logical: false }, other.end)
    : undefined;
};

/** "Sends an offer*, valid for 30 days*": it describes what was just named, and its time is not the step's. */
export const trailingQuality: ComplementReader = (line, at, read, { setting }) => {
  const isSaid =
    setting === 'main' &&
    read.objects.length > 0 &&
    isPunctuationAt(line, at, ',') &&
    isTagged(line, at + 1, 'ADJ') &&
    isTagged(line, at + 2, 'ADP');
  const end = nextPause(line, at + 1);
  return isSaid && isEnd(line, end)
    ? withRemark(read, { ...remark(line, 'manner', at + 1, end), logical: false }, end)
    : undefined;
};

/** "Checks it *letter by letter*" */
export const piecemeal: ComplementReader = (line, at, read) =>
  isPiecemeal(line, at)
    ? withRemark(read, { ...remark(line, 'manner', at, at + 3), logical: false }, at + 3)
    : undefined;
