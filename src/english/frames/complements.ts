// All that follows a verb, in whatever order it comes. Each word is taken by the first of `READERS` that can, or else
// is kept as a stray.

import { CUES, MARKERS } from '../lexicon/connectives.js';
import { ADVERBS, DETERMINERS, PREPOSITIONS } from '../lexicon/function-words.js';
import { RATES, VERB_LEANINGS } from '../lexicon/leanings.js';
import { FRACTIONS, RANGES } from '../lexicon/quantities.js';
import { VERBS } from '../lexicon/senses.js';
import { adverbAt, withAdverbs } from './adverbs.js';
import { finiteClause, gerundClause, infinitiveClause } from './content-clauses.js';
import type { Marker } from './frame.js';
import {
  type ComplementReader,
  type Complements,
  type Governor,
  isBare,
  NO_COMPLEMENTS,
  startsConjunct,
  withRemark,
} from './governor.js';
import { measureAt } from './measures.js';
import { isParticiple, mentionAt } from './mentions.js';
import { answer, figure, object, result } from './objects.js';
import { prepositionalAt, prepositionalsAt, prepositionEnd } from './roles.js';
import {
  hasForm,
  indexAfter,
  isAt,
  isEnd,
  isPunctuationAt,
  isTagged,
  type Parsed,
  pastComma,
  remark,
  type SentenceReader,
} from './sentence-reader.js';
import { subordinateAt } from './subordinates.js';
import { dateLimitEnd, leadTimeEnd, lengthAt, offsetAt, periodAt, timingAt } from './times.js';
import {
  apposition,
  contrast,
  distribution,
  examples,
  fillerWordAt,
  inclusion,
  lateSequel,
  piecemeal,
  trailingQuality,
} from './trailing-remarks.js';
import { verbGroupAt } from './verb-groups.js';
import { mainAtoms, membersOf, roleOf } from './walk.js';

const CONDITIONAL: readonly Marker[] = ['if', 'only-if', 'unless', 'regardless', 'goal', 'reason'];

const ORDERING: readonly Marker[] = ['before', 'after', 'until', 'without', 'when', 'whenever'];

const timing: ComplementReader = (line, at, read, { verb, senses, setting }) => {
  const lasts =
    verb === '' ||
    (!read.particle && senses.some((sense) => ['waiting', 'lasting', 'keeping', 'having'].includes(sense)));
  // "Has *until Friday* to sign it."
  const until = verb === 'have' && isBare(read) ? MARKERS.at(line.words, at, 'until') : undefined;
  const last =
    until && line.words.findIndex((_, i) => i > until.end && isAt(line, i, 'to') && hasForm(line, i + 1, 'VB'));
  const date = last && last > 0 ? last : setting === 'main' ? dateLimitEnd(line, at) : undefined;
  if (date) return withRemark(read, { ...remark(line, 'stray', at, date), logical: true }, date);
  const period = periodAt(line, at);
  if (period)
    return withRemark(
      { ...read, timing: { ...read.timing, period: period.value } },
      { ...remark(line, 'manner', at, period.end), logical: false },
      period.end,
    );
  const length = lasts ? undefined : lengthAt(line, at);
  // "Two hundred lorries *a day*" is a rate.
  const isPrice = (read.obliques.at(-1)?.filler ?? read.objects.at(-1))?.kind === 'measure';
  const isRate =
    length &&
    !read.timing.times &&
    ((RATES.at(line.words, at) && read.objects.flatMap(membersOf).some(({ count, plural }) => count ?? plural)) ||
      (isPrice && FRACTIONS.at(line.words, at, '1')));
  const aside = isRate ? length.end : length && !MARKERS.at(line.words, length.end) ? leadTimeEnd(line, at) : undefined;
  if (aside) return withRemark(read, { ...remark(line, 'manner', at, aside), logical: !isRate }, aside);
  // "Two days before it is due" is no length of the step.
  if (length && MARKERS.at(line.words, length.end, 'before'))
    return withRemark(
      { ...read, timing: { lead: length.value, ...read.timing } },
      remark(line, 'stray', at, length.end),
      length.end,
    );
  const found = (lasts && verb !== '' ? undefined : offsetAt(line, at)) ?? timingAt(line, at);
  // "No later than a week *before* the party" counts back from it.
  if (found?.value.deadline && MARKERS.at(line.words, found.end, 'before') && line.words[found.end]?.pos === 'ADP')
    return withRemark(read, { ...remark(line, 'stray', at, found.end), logical: true }, found.end);
  const isNew = found && Object.keys(found.value).every((key) => !(key in read.timing));
  return isNew ? { value: { ...read, timing: { ...read.timing, ...found.value } }, end: found.end } : undefined;
};

const adverb: ComplementReader = (line, at, read, { setting }) => {
  const found = adverbAt(line, at);
  // In "a clerk receiving it *first* signs", the adverb is the next verb's.
  if (
    found &&
    setting === 'relative' &&
    !isBare(read) &&
    hasForm(line, found.end, 'VBZ', 'MD') &&
    found.value.marks.includes('already')
  )
    return undefined;
  if (
    !found ||
    (CUES.at(line.words, at, 'otherwise')?.end ?? 0) >= found.end ||
    (isAt(line, at, 'sequence') && (startsConjunct(line, found.end) || isPunctuationAt(line, found.end, ',')))
  )
    return undefined;
  const grades = found.end === at + 1 && isTagged(line, at + 1, 'ADJ') && line.nounPhraseAt(at, 'object');
  // After the verb, a "not" denies only what follows it.
  return grades || (found.value.negated && !isBare(read))
    ? undefined
    : { value: withAdverbs(read, found.value), end: found.end };
};

const particle: ComplementReader = (line, at, read, { verb, passive }) => {
  const word = line.words[at];
  if (
    !word ||
    verb === '' ||
    read.particle ||
    read.obliques.length > 0 ||
    read.content ||
    // In "puts it in the pen, or in the barn", the verb is only understood.
    isTagged(line, at - 1, 'CCONJ') ||
    !isAt(line, at, 'particle') ||
    isAt(line, at, 'infinitive') ||
    isTagged(line, at, 'PROPN') ||
    ADVERBS.at(line.words, at, 'manner') ||
    (ADVERBS.at(line.words, at)?.end ?? 0) > at + 1
  )
    return undefined;
  const noun = line.nounPhraseAt(at + 1, 'object');

  // "Is found *out of* tolerance" is not found out.
  const isCompound =
    (indexAfter(line, at, 'preposition') ?? 0) > at + 1 &&
    (!line.isListed(`${verb} ${word.lower}`) || (passive && VERBS.of(verb).includes('finding')));
  const isKnown =
    read.objects.length === 0 &&
    !(passive && noun) &&
    (line.isListed(`${verb} ${word.lower}`) ||
      VERBS.of(`${verb} ${word.lower}`).includes('phrasal') ||
      word.label === 'compound:prt');
  const isOne = !measureAt(line, at) && !isCompound && (isKnown || (!noun && !hasForm(line, at + 1, 'VBG')));
  return isOne ? { value: { ...read, particle: word.lower }, end: at + 1 } : undefined;
};

const link: ComplementReader = (line, at, read, { setting, leavesLinks }) => {
  const found = subordinateAt(line, at, false);
  if (!found) return undefined;
  // A condition after a clause within a clause governs the outer one. So does a time, unless it is a mere noun.
  const isInner = setting === 'relative' || setting === 'trailing' || setting === 'content';
  const { marker, frame } = found.value;
  const isOuter =
    CONDITIONAL.includes(marker) ||
    (leavesLinks && (ORDERING.includes(marker) || marker === 'while')) ||
    // "Make sure that it is shut *before starting*": the reader starts it.
    (marker === 'before' &&
      mainAtoms(frame).some(({ tense, roles }) => tense === 'gerund' && !roleOf({ roles }, 'actor')) &&
      hasForm(line, 0, 'VB') &&
      setting === 'content') ||
    (setting !== 'content' && frame.kind !== 'nominal' && marker !== 'since');
  return isInner && isOuter ? undefined : { value: { ...read, links: [...read.links, found.value] }, end: found.end };
};

const oblique: ComplementReader = (line, at, read, { verb, senses, setting }) => {
  const start = isAt(line, at, 'either') && prepositionEnd(line, at + 1) && !isAt(line, at + 1, 'of') ? at + 1 : at;
  // In "sets each book that is In Repair to Available", the book is not in repair to anything.
  const isGoal = verb === '' && /^\p{Lu}/u.test(line.words[at - 1]?.text ?? '') && isAt(line, at, 'to');
  // Nor, in "marks an address offered to a client as free", is it offered as free.
  const isClass =
    isAt(line, at, 'as') &&
    read.obliques.length > 0 &&
    isTagged(line, at + 1, 'ADJ') &&
    !senses.includes('classifying');
  const isOuter = setting === 'relative' && (isGoal || isClass);
  // "Sends a note *about one* pledge."
  const isTopic =
    RANGES.at(line.words, start, 'about') &&
    read.objects.length > 0 &&
    mentionAt(line, start + 1)?.value.kind === 'mention';
  // "Checks with the porter *that* it is shut": the clause is the verb's.
  const asked = senses.includes('asking') && isBare(read) ? prepositionalAt(line, start, 'inner') : undefined;
  if (asked && isAt(line, asked.end, 'that') && line.startsClause(asked.end + 1))
    return { value: { ...read, obliques: [asked.value] }, end: asked.end };
  const opensGerund =
    isTagged(line, start, 'SCONJ') && hasForm(line, start + 1, 'VBG') && line.nounPhraseAt(start + 2, 'inner');
  const found =
    isOuter ||
    opensGerund ||
    DETERMINERS.at(line.words, start) ||
    (measureAt(line, start) && !isTopic) ||
    MARKERS.at(line.words, start)
      ? undefined
      : prepositionalsAt(line, start);
  return found && { value: { ...read, obliques: [...read.obliques, found.value] }, end: found.end };
};

/** What may follow a comma and still belong to the verb before it. */
const afterComma: ComplementReader = (line, at, read, governor) => {
  const start = isPunctuationAt(line, at, ',-–—') ? at + 1 : at;
  const next = isAt(line, start, 'but', 'and') && MARKERS.at(line.words, start + 1, 'only-if') ? start + 1 : start;
  if (
    next === at ||
    governor.setting !== 'main' ||
    CUES.at(line.words, next, 'otherwise', 'in-that-case', 'followed', 'next')
  )
    return undefined;
  if (isAt(line, next, 'relative') && !isAt(line, next, 'that')) {
    const found = line.clausesAt(next + 1, { setting: 'main' });
    return (
      found && { value: { ...read, links: [...read.links, { marker: 'with', frame: found.value }] }, end: found.end }
    );
  }
  // "From A to B, from B to C" is a second move.
  if (read.obliques.some(({ name, senses }) => senses.includes('source') && name === line.words[next]?.lower))
    return undefined;
  const verb = indexAfter(line, next, 'either') ?? next;
  if (verbGroupAt(line, verb)?.value.tense === 'gerund' && !MARKERS.at(line.words, next)) {
    // In "it is closed, adding a note", it is whoever closes it that adds the note.
    const isDoers =
      governor.passive &&
      VERB_LEANINGS.of(line.words[verb]?.lemma ?? '').length > 0 &&
      !VERBS.of(line.words[verb]?.lemma ?? '').some(
        (sense) => sense === 'stative' || sense === 'describing' || sense === 'reporting',
      );
    const found = line.clausesAt(verb, { setting: 'aside', subject: isDoers ? undefined : governor.subject });
    return (
      found && { value: { ...read, links: [...read.links, { marker: 'with', frame: found.value }] }, end: found.end }
    );
  }
  const found = [timing, adverb, link, infinitiveClause, oblique].reduce<Parsed<Complements> | undefined>(
    (first, reader) => first ?? reader(line, next, read, governor),
    undefined,
  );
  // In "…, if it is torn, mend it", the condition is the next clause's.
  return found && !startsConjunct(line, pastComma(line, found.end)) && !isAt(line, found.end + 1, 'sequence')
    ? found
    : undefined;
};

const READERS: readonly ComplementReader[] = [
  timing,
  piecemeal,
  trailingQuality,
  answer,
  particle,
  finiteClause,
  link,
  adverb,
  infinitiveClause,
  fillerWordAt,
  oblique,
  gerundClause,
  object,
  result,
  figure,
  distribution,
  inclusion,
  contrast,
  examples,
  lateSequel,
  afterComma,
  apposition,
];

/** Whether what stands here can be left to the coordination of clauses, or to the sentence. */
function canStop(line: SentenceReader, at: number, { passive }: Governor): boolean {
  if (isEnd(line, at) || CUES.at(line.words, pastComma(line, at), 'otherwise', 'in-that-case', 'followed')) return true;
  if (isPunctuationAt(line, at, '/') && isTagged(line, at - 1, 'VERB') && isTagged(line, at + 1, 'VERB')) return true;
  const joint = isPunctuationAt(line, at, ',-–—') ? at + 1 : at;
  const start = indexAfter(line, joint, 'and', 'or', 'nor', 'but') ?? joint;
  if (start === at && !isAt(line, at, 'sequence')) return false;
  const next = pastComma(line, CUES.at(line.words, start)?.end ?? start);
  const isJoined =
    start > joint &&
    (verbGroupAt(line, next) !== undefined ||
      prepositionEnd(line, next) !== undefined ||
      isTagged(line, next, 'ADJ', 'PART') ||
      measureAt(line, next) !== undefined);
  const isListed = passive ? isParticiple(line, next) : PREPOSITIONS.at(line.words, next, 'source') !== undefined;
  const isFurther =
    start > joint && isAt(line, start, 'sequence') && isEnd(line, line.nounPhraseAt(start + 1, 'object')?.end ?? start);
  return (
    isJoined ||
    isFurther ||
    (isListed && joint > at) ||
    startsConjunct(line, next) ||
    MARKERS.at(line.words, next) !== undefined ||
    (next > start && isPunctuationAt(line, next - 1, ',')) ||
    timingAt(line, next) !== undefined
  );
}

/** "Is good*, fair or* poor": the list of what a copula says goes on. */
const listsQuality = (line: SentenceReader, at: number): boolean =>
  isPunctuationAt(line, at, ',') &&
  isTagged(line, at + 1, 'ADJ') &&
  (isPunctuationAt(line, at + 2, ',') || isAt(line, at + 2, 'and', 'or'));

export function complementsAt(line: SentenceReader, from: number, governor: Governor): Parsed<Complements> {
  let read: Parsed<Complements> = { value: NO_COMPLEMENTS, end: from };
  let strays = 0;
  for (;;) {
    const { value, end } = read;
    if (governor.verb === '' && listsQuality(line, end)) return read;
    const next = isEnd(line, end)
      ? undefined
      : READERS.reduce<Parsed<Complements> | undefined>(
          (first, reader) => first ?? reader(line, end, value, governor),
          undefined,
        );
    if (!next && (governor.setting !== 'main' || canStop(line, end, governor))) return read;
    strays = next ? 0 : strays + 1;
    const earlier = strays > 1 ? { ...value, remarks: value.remarks.slice(0, -1) } : value;
    read = next ?? withRemark(earlier, remark(line, 'stray', end + 1 - strays, end + 1), end + 1);
  }
}
