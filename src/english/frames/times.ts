// When a step is done, and for how long: "within 5 days of its receipt", "for up to 15 minutes", "a minute later".

import { MARKERS } from '../lexicon/connectives.js';
import { DETERMINERS, PREPOSITIONS } from '../lexicon/function-words.js';
import { COMPARATORS, DATES, TIME_UNITS, TIMES, UNITS } from '../lexicon/quantities.js';
import type { Event, Frame, Measure, Predication, RoleFiller } from './frame.js';
import { gerundClauseAt, startsPlainClause } from './heads.js';
import { amountAt, isDuration, measureAt, timesAt } from './measures.js';
import { mentionAt } from './mentions.js';
import { prepositionalAt } from './roles.js';
import { hasForm, indexAfter, isAt, isTagged, type Parsed, type SentenceReader, wordingOf } from './sentence-reader.js';
import { nominalOf } from './walk.js';

export type Timing = Pick<Predication, 'times' | 'duration' | 'delay' | 'deadline' | 'period' | 'lead'>;

/** In "within a day of approval *by the board*", it is the board that approves. */
function withDoer(line: SentenceReader, noun: Parsed<RoleFiller> | undefined): Parsed<RoleFiller> | undefined {
  if (noun?.value.kind !== 'mention' || noun.value.determiner !== 'bare' || !noun.value.verb) return noun;
  const doer = isAt(line, noun.end, 'by') ? prepositionalAt(line, noun.end, 'inner') : undefined;
  return doer
    ? { value: { ...noun.value, attachments: [...noun.value.attachments, doer.value] }, end: doer.end }
    : noun;
}

/** What a deadline counts from: "its receipt", "the alert fires", "its being reported". */
function originAt(line: SentenceReader, at: number): Parsed<Frame> | undefined {
  const start = MARKERS.at(line.words, at, 'when')?.end ?? at;
  if (startsPlainClause(line, start) || (hasForm(line, start, 'VBG') && !line.startsClause(start)))
    return line.clausesAt(start, { setting: 'trailing' });
  const gerund = gerundClauseAt(line, at, { setting: 'trailing' });
  if (gerund) return gerund;
  const noun = withDoer(line, line.nounPhraseAt(at, 'object'));
  return noun && { value: nominalOf(noun.value, wordingOf(line, at, noun.end)), end: noun.end };
}

function deadlineAt(line: SentenceReader, at: number): Parsed<Timing> | undefined {
  const opener = TIMES.at(line.words, at, 'within') ?? PREPOSITIONS.at(line.words, at, 'inside');
  const measure = opener && measureAt(line, opener.end);
  const bound = measure?.value.bounds.at(-1);
  if (!measure || !bound || !isDuration(measure.value) || bound.operator.startsWith('>')) return undefined;
  const from = TIMES.at(line.words, measure.end, 'from');
  const origin = from && originAt(line, from.end);
  const end = origin?.end ?? measure.end;
  const limit = { value: bound.value, unit: bound.unit ?? '' };
  return { value: { deadline: { ...wordingOf(line, at, end), limit, ...(origin && { from: origin.value }) } }, end };
}

/** A length of time that no noun follows. "Any length of time" has no bounds. */
export function lengthAt(line: SentenceReader, at: number): Parsed<Measure> | undefined {
  const any = TIMES.at(line.words, at, 'any');
  if (
    any &&
    !amountAt(line, at) &&
    !(MARKERS.at(line.words, at, 'whenever') && line.startsClause(MARKERS.at(line.words, at)?.end ?? at))
  )
    return { value: { kind: 'measure', ...wordingOf(line, at, any.end), bounds: [] }, end: any.end };
  // "*A random delay of* up to 200 ms"
  const named = mentionAt(line, at);
  const of =
    named?.value.kind === 'mention' &&
    named.value.determiner === 'indefinite' &&
    named.value.senses.includes('interval')
      ? indexAfter(line, named.end, 'of')
      : undefined;
  const long = of === undefined ? undefined : measureAt(line, of);
  if (long && isDuration(long.value))
    return { value: { ...long.value, ...wordingOf(line, at, long.end) }, end: long.end };
  // "*A further* 60 seconds."
  const start = measureAt(line, at) ? at : (DETERMINERS.at(line.words, at, 'another')?.end ?? at);
  const measure = measureAt(line, start);
  if (!measure || !isDuration(measure.value)) return undefined;
  const idle = TIMES.at(line.words, measure.end, 'idle');
  return idle ? { ...measure, end: idle.end } : mentionAt(line, start)?.end === measure.end ? measure : undefined;
}

/** "*Two days* after it is sent" is how long after, and not how long. */
export function offsetAt(line: SentenceReader, at: number): Parsed<Timing> | undefined {
  const day = DATES.at(line.words, at, 'lag');
  const bounds = [{ operator: '=', value: 1, unit: 'days' }] as const;
  const length = day
    ? { value: { kind: 'measure', ...wordingOf(line, at, day.end), bounds } as const, end: day.end }
    : lengthAt(line, at);
  const isAfter = length && MARKERS.at(line.words, length.end, 'after') && !deadlineAt(line, at);
  return isAfter ? { value: { delay: length.value }, end: length.end } : undefined;
}

/** "by 5 March", "no later than Friday": a deadline by the calendar, which no clock of a program can keep. */
export function dateLimitEnd(line: SentenceReader, at: number): number | undefined {
  const limit = DATES.at(line.words, at, 'limit');
  if (!limit || deadlineAt(line, at)) return undefined;
  const noun = line.nounPhraseAt(limit.end, 'inner');
  const isDate =
    noun && line.words.slice(limit.end, noun.end).some((_, i) => DATES.at(line.words, limit.end + i, 'day'));
  return noun && (isDate || limit.end > at + 1) ? noun.end : undefined;
}

/** "Every 30 seconds", "at least every two years". */
export function periodAt(line: SentenceReader, at: number): Parsed<Measure> | undefined {
  const every = DETERMINERS.at(line.words, COMPARATORS.at(line.words, at, '>=')?.end ?? at, 'each');
  // "Every *hour*" is a length, where "every day" is an occasion.
  const unit =
    every && !DATES.at(line.words, at) && !isTagged(line, every.end + 1, 'NOUN')
      ? UNITS.at(line.words, every.end)
      : undefined;
  if (unit && (TIME_UNITS.get(unit.name) ?? Infinity) < (TIME_UNITS.get('days') ?? 0)) {
    const bounds = [{ operator: '=', value: 1, unit: unit.name }] as const;
    return { value: { kind: 'measure', ...wordingOf(line, at, unit.end), bounds }, end: unit.end };
  }
  const length = every && lengthAt(line, every.end);
  return length && { value: { ...length.value, ...wordingOf(line, at, length.end) }, end: length.end };
}

/** "Two days *ahead*" is how early, and not how long. */
export function leadTimeEnd(line: SentenceReader, at: number): number | undefined {
  const length = lengthAt(line, at);
  return length && indexAfter(line, length.end, 'ahead');
}

export function timingAt(line: SentenceReader, at: number): Parsed<Timing> | undefined {
  const often = TIMES.at(line.words, at, 'often');
  if (often)
    return {
      value: { times: { kind: 'measure', ...wordingOf(line, at, often.end), bounds: [] } },
      end: often.end,
    };
  const times = timesAt(line, at);
  if (times) return { value: { times: times.value }, end: times.end };
  const deadline = deadlineAt(line, at);
  if (deadline) return deadline;
  const waited = MARKERS.at(line.words, at, 'after');
  const start = waited?.end ?? indexAfter(line, at, 'for') ?? at;
  const length = lengthAt(line, start);
  if (!length) return undefined;
  const later = TIMES.at(line.words, length.end, 'later');
  const isClause = waited && line.startsClause(start);
  if (isClause) return undefined;
  return waited || later
    ? { value: { delay: length.value }, end: later?.end ?? length.end }
    : { value: { duration: length.value }, end: length.end };
}

/** "Twice a year" says how often the procedure is followed. In "twice for an hour", the two measures stand apart. */
export const isFrequency = ({ times, duration }: Event): boolean =>
  times !== undefined && duration !== undefined && duration.span.start === times.span.end + 1;
