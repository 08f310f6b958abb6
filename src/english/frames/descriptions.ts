// What follows a noun and describes it: a bound, a relative clause, a prepositional phrase, examples.

import { CUES, MARKERS } from '../lexicon/connectives.js';
import { ADVERBS } from '../lexicon/function-words.js';
import { REFERENCE_WORDS } from '../lexicon/references.js';
import { coordinationAt } from './coordinations.js';
import type { Frame, Mention, Role } from './frame.js';
import { joinFrames } from './junctions.js';
import { mentionAt } from './mentions.js';
import { boundAt, boundWithUnlistedUnitAt, sizedAt } from './noun-bounds.js';
import { isChannelOrOccasion, reducedRelativeAt, relativeAt, relativesAt } from './relative-clauses.js';
import { prepositionalAt, prepositionEnd } from './roles.js';
import {
  hasForm,
  indexAfter,
  isAt,
  isPunctuationAt,
  isTagged,
  nextPause,
  type Parsed,
  type PhrasePosition,
  pastComma,
  remark,
  type SentenceReader,
  wordingOf,
} from './sentence-reader.js';
import { verbGroupAt } from './verb-groups.js';
import { membersOf, roleFor } from './walk.js';

/** Examples run to the end of the clause, or to the comma before its next verb. */
export function examplesEnd(line: SentenceReader, from: number): number {
  let at = nextPause(line, from);
  const goesOn = (next: number): boolean => {
    const start = indexAfter(line, next, 'and', 'or', 'but') ?? next;
    const verb = verbGroupAt(line, start)?.value;
    const isVerb = verb !== undefined && verb.tense !== 'gerund' && verb.tense !== 'participle';
    return (
      isVerb ||
      isAt(line, next, 'who', 'whose') ||
      line.startsClause(start) ||
      MARKERS.at(line.words, start) !== undefined ||
      isAt(line, next, 'to')
    );
  };
  while (isPunctuationAt(line, at, ',') && !goesOn(at + 1)) at = nextPause(line, at + 1);
  const modal = line.words.findIndex((word, i) => i > from && i < at && word.pos === 'AUX');
  return modal < 0 ? at : modal;
}

/** "the form *for booking a room*" */
function gerundAfterPreposition(line: SentenceReader, at: number): Parsed<Frame> | undefined {
  const start = prepositionEnd(line, at);
  const isGerund = start !== undefined && !isAt(line, at, 'by') && verbGroupAt(line, start)?.value.tense === 'gerund';
  return isGerund ? line.clausesAt(start, { setting: 'relative' }) : undefined;
}

/** "two clerks, *Ann and Bo*": as many names as it counts. */
function membersAt(line: SentenceReader, at: number, { count }: Mention): Parsed<Role> | undefined {
  const joint = count ? line.words.findIndex((_, i) => i > at && isAt(line, i, 'and')) : -1;
  const list = joint < 0 ? undefined : line.upTo(nextPause(line, joint)).nounPhraseAt(at, 'object');
  const isAll =
    list?.value.kind === 'coordination' &&
    list.value.members.length === count?.[0]?.value &&
    list.value.members.every((one) => one.kind === 'mention' && !one.count);
  return isAll ? { value: roleFor('list', list.value), end: list.end } : undefined;
}

/** In a subject, every prepositional phrase is the noun's. Elsewhere it is the verb's, but for "on duty" and "on the team other than…". */
function attachmentAt(line: SentenceReader, at: number, head: Mention, isSubject: boolean): Parsed<Role> | undefined {
  const start = prepositionEnd(line, at);
  const phrase = prepositionalAt(line, at, 'inner');
  if (!phrase || start === undefined) return undefined;
  if (!isSubject) {
    const group = mentionAt(line, start);
    const isGroup =
      group?.value.kind === 'mention' &&
      !group.value.plural &&
      head.determiner !== 'definite' &&
      phrase.value.senses.includes('inside') &&
      isAt(line, pastComma(line, group.end), 'excluding');
    if (isGroup)
      return { value: { ...phrase.value, ...wordingOf(line, at, group.end), filler: group.value }, end: group.end };
    return isAt(line, at, 'posted') && phrase.end === at + 2 ? phrase : undefined;
  }
  // In "no guest with a dog or a cat", the cat is like the dog and unlike the guest.
  const { filler } = phrase.value;
  const isUnlike =
    filler.kind === 'mention' && filler.determiner !== head.determiner && filler.determiner === 'indefinite';
  const alike = isUnlike
    ? coordinationAt(
        line,
        start,
        (next) => mentionAt(line, next),
        (next, { value }) =>
          value.kind === 'mention' && value.determiner === filler.determiner && !isPunctuationAt(line, next - 1, ','),
      )
    : undefined;
  return alike && alike.end > phrase.end
    ? { value: { ...phrase.value, ...wordingOf(line, at, alike.end), filler: alike.value }, end: alike.end }
    : phrase;
}

/** In "the name of any pod *that restarts*", it is the pod that restarts. */
function describedOwner(line: SentenceReader, { value, end }: Parsed<Role>, head: Mention): Parsed<Role> | undefined {
  const { filler } = value;
  const isAboutOwner =
    REFERENCE_WORDS.of(head.noun).includes('listing') ||
    (head.determiner === 'definite' &&
      membersOf(filler).every(({ determiner }) => determiner === 'each' || determiner === 'any'));
  const clause = isAboutOwner && filler.kind === 'mention' ? relativesAt(line, end, filler) : undefined;
  if (!clause || filler.kind !== 'mention') return undefined;
  return {
    value: { ...value, filler: { ...filler, restrictions: [...filler.restrictions, clause.value] } },
    end: clause.end,
  };
}

/** One more thing that is said of a mention, if any follows. */
export function describedAt(
  line: SentenceReader,
  at: number,
  head: Mention,
  place: PhrasePosition,
): Parsed<Mention> | undefined {
  const add = <Key extends 'attachments' | 'restrictions' | 'sequels' | 'remarks'>(
    key: Key,
    found: Parsed<Mention[Key][number]> | undefined,
  ): Parsed<Mention> | undefined => found && { value: { ...head, [key]: [...head[key], found.value] }, end: found.end };
  const next = pastComma(line, at);
  const isSubject = place === 'subject' || place === 'plain';
  if (isAt(line, next, 'examples') && !isTagged(line, next, 'VERB') === !hasForm(line, next, 'VB', 'VBP', 'VBG')) {
    const end = examplesEnd(line, next + 1 + Number(isPunctuationAt(line, next + 1, ',')));
    return add('remarks', { value: remark(line, 'example', next, end), end });
  }
  const isAmong = head.plural || head.partitive || head.determiner === 'any' || head.determiner === 'each';
  const leavesOut = place === 'object' && isAmong && !MARKERS.at(line.words, next, 'unless');
  // In "to the members by email, *who*…", the email is nobody.
  if (next > at && isAt(line, next, 'who') && isChannelOrOccasion(head)) return undefined;
  if (next > at && !(leavesOut && isAt(line, next, 'excluding')))
    return place === 'inner'
      ? undefined
      : (add('sequels', relativeAt(line, next, head, isSubject ? 'aside' : 'main')) ??
          add('attachments', membersAt(line, next, head)));
  const isSweeping = head.pronoun !== undefined || head.determiner === 'no';
  const other =
    indexAfter(line, next, 'other') ??
    (isSweeping && !line.startsClause(next + 1) !== isSubject && isAt(line, next, 'but') ? next + 1 : undefined);
  const excepted = other === undefined ? undefined : line.nounPhraseAt(other, place === 'inner' ? 'object' : place);
  if (excepted)
    return add('attachments', {
      ...excepted,
      value: { ...roleFor('except', excepted.value), ...wordingOf(line, at, excepted.end) },
    });
  const bound = boundAt(line, at, head, place);
  // "colder than 36 °C or hotter than 43 °C"
  const rival = bound && isAt(line, bound.end, 'or') ? boundAt(line, bound.end + 1, head, place) : undefined;
  if (bound)
    return add('restrictions', rival ? { value: joinFrames('or', [bound.value, rival.value]), end: rival.end } : bound);
  const reading = boundWithUnlistedUnitAt(line, at, head);
  if (reading) return add('restrictions', reading);
  const sized = sizedAt(line, at, head, place);
  if (sized) return sized;
  const owner = isAt(line, at, 'of') ? prepositionalAt(line, at, 'inner') : undefined;
  if (owner) return add('attachments', (place !== 'inner' && describedOwner(line, owner, head)) || owner);
  if (place === 'inner') return undefined;
  // "The driver which then sends it" tells what happens next, comma or not.
  const isNext =
    !isSubject && isAt(line, at, 'relative') && !isAt(line, at, 'that') && CUES.at(line.words, at + 1, 'next');
  if (isNext) return add('sequels', relativeAt(line, at, head, 'main'));
  const isAdverb =
    ADVERBS.at(line.words, at) !== undefined ||
    MARKERS.at(line.words, at, 'if', 'when', 'after', 'before', 'until', 'while', 'unless') !== undefined;
  const attached = isAdverb ? undefined : add('attachments', attachmentAt(line, at, head, isSubject));
  const infinitive =
    isSubject && isAt(line, at, 'to') && hasForm(line, at + 1, 'VB')
      ? line.clausesAt(at + 1, { setting: 'relative' })
      : isSubject && !isAdverb && !attached
        ? gerundAfterPreposition(line, at)
        : undefined;
  // "Sites *where the soil is wet* are drained."
  const placed =
    place === 'subject' && isAt(line, at, 'where') && line.startsClause(at + 1)
      ? line.clausesAt(at + 1, { setting: 'relative' })
      : undefined;
  const aim = infinitive && { value: remark(line, 'manner', at, infinitive.end), end: infinitive.end };
  return (
    add('remarks', aim) ??
    add('restrictions', relativesAt(line, at, head) ?? reducedRelativeAt(line, at, head, place) ?? placed) ??
    attached
  );
}
