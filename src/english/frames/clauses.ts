// A chain of clauses, with what stands before it and governs it all.

import { CUES, MARKERS } from '../lexicon/connectives.js';
import { TIME_UNITS } from '../lexicon/quantities.js';
import { adverbAt, withAdverbs } from './adverbs.js';
import { chainFrom } from './chains.js';
import type { Atom, Frame, RoleFiller } from './frame.js';
import { startsConjunct } from './governor.js';
import { boundedHeadAt, gerundHeadAt, invertedAt, recoveredAt } from './heads.js';
import { supplySubject, withDeadlineSubject } from './implicit-subjects.js';
import { clauseAt, clauseFrom } from './predications.js';
import { prepositionalAt, prepositionEnd } from './roles.js';
import {
  type ClauseContext,
  indexAfter,
  isAt,
  isEnd,
  isPunctuationAt,
  nextPause,
  type Parsed,
  pastComma,
  remark,
  type SentenceReader,
  type VerbGroup,
  wordingOf,
} from './sentence-reader.js';
import { subordinateAt } from './subordinates.js';
import { dateLimitEnd, leadTimeEnd, lengthAt, offsetAt, periodAt, timingAt } from './times.js';
import { verbGroupAt } from './verb-groups.js';
import { mapMainAtoms } from './walk.js';

/** The main clause after something that was put before it. It may be missing, as in "If it is torn:". */
function mainAt(
  line: SentenceReader,
  at: number,
  opening: ClauseContext,
  before: VerbGroup | undefined,
  denies: boolean,
): Parsed<Frame> | undefined {
  const pause = isPunctuationAt(line, at, ',:-–—') ? at + 1 : at;
  const start = pastComma(line, CUES.at(line.words, pause, 'next', 'filler', 'usually')?.end ?? pause);
  if (isEnd(line, start)) return { value: { kind: 'blank', ...wordingOf(line, at, at) }, end: start };
  const inverted = denies ? invertedAt(line, start) : undefined;
  return inverted
    ? chainFrom(line, clauseFrom(line, start, inverted, opening), opening)
    : clausesAt(line, start, opening, before);
}

/** "The next morning,", "That day,". */
const isDate = (line: SentenceReader, { value, end }: Parsed<RoleFiller>): boolean =>
  value.kind === 'mention' &&
  !value.count &&
  (value.senses.includes('occasion') || TIME_UNITS.has(`${value.noun}s`)) &&
  isPunctuationAt(line, end, ',');

/** Words that say something of each main verb: "Every night, …", "Within a day, …", "Under no circumstances …". */
function adjunctAt(line: SentenceReader, at: number): Parsed<(atom: Atom) => Atom> | undefined {
  const period = periodAt(line, at);
  const length = lengthAt(line, at);
  // "*A week* before it is due, …" is how early, and not how long.
  const lead = length && MARKERS.at(line.words, length.end, 'before') ? length : undefined;
  const early = lead?.end ?? leadTimeEnd(line, at);
  const last = period?.end ?? early;
  if (last) {
    const words = { ...remark(line, period ? 'manner' : 'stray', at, last), logical: !period };
    return {
      value: (atom) => ({
        ...atom,
        ...(period && { period: period.value }),
        ...(lead && { lead: lead.value }),
        remarks: [words, ...atom.remarks],
      }),
      end: last,
    };
  }
  const date = dateLimitEnd(line, at);
  if (date && isPunctuationAt(line, date, ',')) {
    const words = { ...remark(line, 'stray', at, date), logical: true };
    return { value: (atom) => ({ ...atom, remarks: [words, ...atom.remarks] }), end: date };
  }
  const timing = offsetAt(line, at) ?? timingAt(line, at);
  if (timing) return { value: (atom) => withDeadlineSubject({ ...timing.value, ...atom }), end: timing.end };
  const adverb = adverbAt(line, at);
  if (adverb) return { value: (atom) => withAdverbs(atom, adverb.value), end: adverb.end };
  const asks = isAt(line, prepositionEnd(line, at) ?? -1, 'wh', 'whether');
  const whole = prepositionalAt(line, at, 'subject');
  const oblique = asks
    ? undefined
    : whole && isPunctuationAt(line, whole.end, ',')
      ? whole
      : prepositionalAt(line, at, 'inner');
  if (oblique) return { value: (atom) => ({ ...atom, roles: [...atom.roles, oblique.value] }), end: oblique.end };
  const noun = line.nounPhraseAt(at, 'inner');
  const isTime = noun?.value.kind === 'mention' && (noun.value.determiner === 'each' || isDate(line, noun));
  const end = isTime ? noun.end : nextPause(line, at);
  const isAside =
    isTime ||
    (isPunctuationAt(line, end, ',') &&
      (startsConjunct(line, end + 1) || MARKERS.at(line.words, end + 1, 'if') !== undefined) &&
      !verbGroupAt(line, at)?.value.finite);
  const kind = isTime || asks || verbGroupAt(line, prepositionEnd(line, at) ?? at) ? 'manner' : 'stray';
  const words = { ...remark(line, kind, at, end), ...(isTime && { logical: false }) };
  return isAside && end > at ? { value: (atom) => ({ ...atom, remarks: [words, ...atom.remarks] }), end } : undefined;
}

export function frontedAt(
  line: SentenceReader,
  at: number,
  opening: ClauseContext,
  before?: VerbGroup,
): Parsed<Frame> | undefined {
  // "Once a day" is a time, and a lone "once" opens a clause.
  const subordinate = (timingAt(line, at)?.end ?? 0) > at + 1 ? undefined : subordinateAt(line, at, true);
  if (subordinate) {
    const { marker, frame } = subordinate.value;
    const rest = nextPause(line, subordinate.end + 1);
    const unread = { value: { kind: 'opaque', ...wordingOf(line, subordinate.end, rest) } as const, end: rest };
    const main = mainAt(line, subordinate.end, opening, before, marker === 'only-if') ?? unread;
    const link = {
      kind: 'link',
      marker,
      fronted: true,
      main: main.value,
      subordinate: supplySubject(frame, main.value, marker),
    } as const;
    return { value: { ...wordingOf(line, at, main.end), ...link }, end: main.end };
  }
  const adjunct = adjunctAt(line, at);
  const main = adjunct && mainAt(line, adjunct.end, opening, before, isAt(line, at, 'never'));
  return main && main.value.kind !== 'blank'
    ? { value: mapMainAtoms(main.value, adjunct.value), end: main.end }
    : undefined;
}

export function clausesAt(
  line: SentenceReader,
  at: number,
  opening: ClauseContext,
  before?: VerbGroup,
): Parsed<Frame> | undefined {
  const isGoverned = opening.setting === 'main' || opening.setting === 'content';
  const isFronted =
    isGoverned &&
    (subordinateAt(line, at, true) !== undefined ||
      (isAt(line, at, 'never') && invertedAt(line, indexAfter(line, at, 'never') ?? at)));
  const verb = opening.setting === 'main' && !opening.subject ? verbGroupAt(line, at)?.value : undefined;
  const isAside = verb && !verb.finite && !line.startsClause(at) && !gerundHeadAt(line, at);
  const fronted = isFronted || isAside ? frontedAt(line, at, opening, before) : undefined;
  if (fronted) return fronted;
  const first = clauseAt(line, at, opening, before);
  if (first) return chainFrom(line, first, opening);
  const governed = isGoverned ? frontedAt(line, at, opening, before) : undefined;
  const head = governed || opening.setting !== 'main' ? undefined : boundedHeadAt(line, at);
  return head ? chainFrom(line, clauseFrom(line, at, head, opening), opening) : governed;
}

/** The last resort for words that make no clause, up to `stop`. */
export function recoveredClausesAt(line: SentenceReader, at: number, stop: number): Parsed<Frame> | undefined {
  const head = recoveredAt(line, at, stop);
  const opening = { setting: 'main' } as const;
  return head && chainFrom(line, clauseFrom(line, at, head, opening), opening);
}

/** A question that is answered by yes or no, read as the statement that it asks about. */
export function questionAt(line: SentenceReader, at: number): Parsed<Frame> | undefined {
  const head = invertedAt(line, at);
  const opening = { setting: 'main' } as const;
  return head && chainFrom(line, clauseFrom(line, at, head, opening), opening);
}
