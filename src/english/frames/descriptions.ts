// What follows a noun and describes it: a bound, a relative clause, a prepositional phrase, examples.

import { CUES, MARKERS, WEAK_MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, DETERMINERS, PARTITIVES, POSSESSIVES, PREPOSITIONS } from '../lexicon/function-words.js';
import { TIMES } from '../lexicon/quantities.js';
import { REFERENCE_WORDS } from '../lexicon/references.js';
import { coordinationAt } from './coordinations.js';
import type { Comparison, Frame, Mention, Role } from './frame.js';
import { junction } from './junctions.js';
import {
  after,
  type ClausePosition,
  hasForm,
  isAt,
  isEnd,
  isMark,
  isTagged,
  nextPause,
  type Parsed,
  type PhrasePosition,
  pastComma,
  remark,
  type SentenceReader,
  stretch,
} from './line.js';
import { isDuration, isExact, measureAt, timesAt } from './measures.js';
import { isParticiple, isPlaceName, mentionAt } from './mentions.js';
import { prepositionalAt, prepositionEnd } from './roles.js';
import { describingComparison, standIn } from './stand-ins.js';
import { verbGroupAt } from './verb-groups.js';
import { mentionsIn, roleFor } from './walk.js';

/** "an invoice *for more than $5,000*", "a booking *longer than two hours*" */
function boundAt(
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
function readingAt(line: SentenceReader, at: number, head: Mention): Parsed<Comparison> | undefined {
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

export const isNobody = ({ senses }: Mention): boolean => senses.includes('channel') || senses.includes('occasion');

export function relativeAt(
  line: SentenceReader,
  at: number,
  head: Mention,
  setting: ClausePosition,
): Parsed<Frame> | undefined {
  const whose = after(line, at, 'whose');
  const owned = whose === undefined ? undefined : mentionAt(line, whose);
  if (owned?.value.kind === 'mention') {
    const possessor = standIn(line, at, at + 1, head);
    return line.clausesAt(owned.end, { setting, subject: { ...owned.value, determiner: 'definite', possessor } });
  }
  const preposed = prepositionEnd(line, at);
  const isPreposed = preposed !== undefined && isAt(line, preposed, 'relative') && !isAt(line, preposed, 'that');
  if (isPreposed || (setting !== 'relative' && isAt(line, at, 'where')))
    return line.clausesAt(isPreposed ? preposed + 1 : at + 1, { setting });
  const start = after(line, at, 'relative');
  // After a comma, a "that" before a noun points at it: "if one is free, that clerk signs".
  if (
    start === undefined ||
    (setting !== 'relative' && isAt(line, at, 'that') && !verbGroupAt(line, start)?.value.finite)
  )
    return undefined;
  const stand = standIn(line, at, start, head);
  const pronoun: Mention =
    start > at + 1
      ? {
          ...stand,
          determiner:
            PARTITIVES.at(line.words, at, 'no')?.name ??
            (DETERMINERS.at(line.words, at, 'indefinite') ? 'any' : 'each'),
          partitive: true,
        }
      : stand;
  if (verbGroupAt(line, start)?.value.finite) return line.clausesAt(start, { setting, subject: pronoun });
  return line.startsClause(start) ? line.clausesAt(start, { setting, gap: pronoun }) : undefined;
}

/** "anyone *whose pass has expired or whose suit is torn*" */
function relativesAt(line: SentenceReader, at: number, head: Mention): Parsed<Frame> | undefined {
  const first = relativeAt(line, at, head, 'relative');
  const joint = first ? pastComma(line, first.end) : at;
  const next = first && after(line, joint, 'and', 'or');
  const isRepeated = next && line.words[next]?.lower === line.words[at]?.lower;
  const rest = isRepeated ? relativesAt(line, next, head) : undefined;
  return first && rest
    ? { value: junction(isAt(line, joint, 'or') ? 'or' : 'and', [first.value, rest.value]), end: rest.end }
    : first;
}

/** "a request *sent to the head*", "a pallet *weighing over a tonne*", "the gems *you need*" */
function reducedAt(line: SentenceReader, at: number, head: Mention, place: PhrasePosition): Parsed<Frame> | undefined {
  const stand = standIn(line, at, at, head);
  const isContact = isTagged(line, at, 'PRON') && hasForm(line, at, 'PRP') && line.startsClause(at);
  if (isContact && line.words[at]?.head !== -1 && isDescribed(line, at))
    return line.clausesAt(at, { setting: 'relative', gap: stand });
  // "The form *the customer signed* is scanned": a verb follows, so the clause is no main one.
  const opens = DETERMINERS.at(line.words, at, 'definite', 'indefinite') ?? POSSESSIVES.at(line.words, at);
  const isLoose = place === 'subject' && opens && head.attachments.length === 0;
  // "Lists the questions *the panel will ask*": after a verb, the parser is the only guide.
  const inner = place === 'object' && opens && line.startsClause(at) ? mentionAt(line, at) : undefined;
  if (inner && isDescribed(line, inner.end - 1)) {
    const said = line.clausesAt(at, { setting: 'relative', gap: stand });
    if (said && mentionsIn(said.value).includes(stand)) return said;
  }
  const doer = isLoose ? line.nounPhraseAt(at, 'plain') : undefined;
  const contact = doer && line.clausesAt(doer.end, { setting: 'relative', subject: doer.value, gap: stand });
  if (contact && hasForm(line, contact.end, 'VBZ', 'VBP', 'MD') && mentionsIn(contact.value).includes(stand))
    return contact;
  const verb = isTagged(line, at, 'ADV') || isAt(line, at, 'not') ? at + 1 : at;
  const isOngoing =
    isTagged(line, verb, 'VERB', 'AUX') &&
    hasForm(line, verb, 'VBG') &&
    !isAt(line, verb, 'examples', 'preposition') &&
    !MARKERS.at(line.words, verb);
  const isDone =
    isParticiple(line, verb) &&
    !isAt(line, verb, 'preposition') &&
    !MARKERS.at(line.words, verb) &&
    !(WEAK_MARKERS.at(line.words, verb, 'provided') && isTagged(line, verb + 1, 'DET', 'PRON')) &&
    (place === 'subject' ||
      !isEnd(line, nextPause(line, verb)) ||
      verb + 1 < nextPause(line, verb) ||
      head.determiner === 'definite');
  // "Anything *rusty*"
  const isAnything = head.pronoun === 'anything' || head.pronoun === 'nothing';
  const isAlone = isAnything && prepositionEnd(line, verb + 1) === undefined && !mentionAt(line, verb);
  const isQualified =
    isTagged(line, verb, 'ADJ') &&
    (prepositionEnd(line, verb + 1) !== undefined || isAlone) &&
    !isAt(line, verb, 'examples', 'other', 'else') &&
    !timesAt(line, verb) &&
    !measureAt(line, verb) &&
    !MARKERS.at(line.words, verb);
  const isDenied =
    (verb > at && isAt(line, at, 'not') && isTagged(line, verb, 'PROPN', 'ADP')) ||
    (place === 'subject' && isPlaceName(line, at));
  if (place === 'plain' || !(isOngoing || isDone || isQualified || isDenied)) return undefined;
  const own =
    isQualified && isAlone && verbGroupAt(line, verb + 2) && isAt(line, verb + 1, 'and') ? line.upTo(verb + 1) : line;
  return own.clausesAt(at, { setting: 'relative', subject: stand, elided: isQualified || isDenied });
}

/** Whether the parser hangs the clause of this subject on a noun before it. */
function isDescribed({ words }: SentenceReader, subject: number): boolean {
  const verb = words[words[subject]?.head ?? -1];
  return verb !== undefined && verb.head >= 0 && verb.head < subject && verb.label.startsWith('acl');
}

/** Examples run to the end of the clause, or to the comma before its next verb. */
export function examplesEnd(line: SentenceReader, from: number): number {
  let at = nextPause(line, from);
  const goesOn = (next: number): boolean => {
    const start = after(line, next, 'and', 'or', 'but') ?? next;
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
  while (isMark(line, at, ',') && !goesOn(at + 1)) at = nextPause(line, at + 1);
  const modal = line.words.findIndex((word, i) => i > from && i < at && word.pos === 'AUX');
  return modal < 0 ? at : modal;
}

/** "the form *for booking a room*" */
function gerundAfterPreposition(line: SentenceReader, at: number): Parsed<Frame> | undefined {
  const start = prepositionEnd(line, at);
  const isGerund = start !== undefined && !isAt(line, at, 'by') && verbGroupAt(line, start)?.value.tense === 'gerund';
  return isGerund ? line.clausesAt(start, { setting: 'relative' }) : undefined;
}

/** "a request *for more than ten days of leave*" is bounded by the size of what it is for. */
function sizedAt(line: SentenceReader, at: number, head: Mention, place: PhrasePosition): Parsed<Mention> | undefined {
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
      return { value: { ...phrase.value, ...stretch(line, at, group.end), filler: group.value }, end: group.end };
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
          value.kind === 'mention' && value.determiner === filler.determiner && !isMark(line, next - 1, ','),
      )
    : undefined;
  return alike && alike.end > phrase.end
    ? { value: { ...phrase.value, ...stretch(line, at, alike.end), filler: alike.value }, end: alike.end }
    : phrase;
}

/** In "the name of any pod *that restarts*", it is the pod that restarts. */
function describedOwner(line: SentenceReader, { value, end }: Parsed<Role>, head: Mention): Parsed<Role> | undefined {
  const { filler } = value;
  const isAboutOwner = REFERENCE_WORDS.of(head.noun).includes('listing');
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
    const end = examplesEnd(line, next + 1 + Number(isMark(line, next + 1, ',')));
    return add('remarks', { value: remark(line, 'example', next, end), end });
  }
  const isAmong = head.plural || head.partitive || head.determiner === 'any' || head.determiner === 'each';
  const leavesOut = place === 'object' && isAmong && !MARKERS.at(line.words, next, 'unless');
  // In "to the members by email, *who*…", the email is nobody.
  if (next > at && isAt(line, next, 'who') && isNobody(head)) return undefined;
  if (next > at && !(leavesOut && isAt(line, next, 'excluding')))
    return place === 'inner'
      ? undefined
      : (add('sequels', relativeAt(line, next, head, isSubject ? 'aside' : 'main')) ??
          add('attachments', membersAt(line, next, head)));
  const isSweeping = head.pronoun !== undefined || head.determiner === 'no';
  const other =
    after(line, next, 'other') ??
    (isSweeping && !line.startsClause(next + 1) !== isSubject && isAt(line, next, 'but') ? next + 1 : undefined);
  const excepted = other === undefined ? undefined : line.nounPhraseAt(other, place === 'inner' ? 'object' : place);
  if (excepted)
    return add('attachments', {
      ...excepted,
      value: { ...roleFor('except', excepted.value), ...stretch(line, at, excepted.end) },
    });
  const bound = boundAt(line, at, head, place);
  // "colder than 36 °C or hotter than 43 °C"
  const rival = bound && isAt(line, bound.end, 'or') ? boundAt(line, bound.end + 1, head, place) : undefined;
  if (bound)
    return add('restrictions', rival ? { value: junction('or', [bound.value, rival.value]), end: rival.end } : bound);
  const reading = readingAt(line, at, head);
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
    add('restrictions', relativesAt(line, at, head) ?? reducedAt(line, at, head, place) ?? placed) ??
    attached
  );
}
