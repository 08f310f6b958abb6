// How a clause begins: its subject, if it has one, and its verb.

import type { Lexeme } from '../trees/lexeme.js';
import type { Filler, Remark } from './frame.js';
import {
  after,
  hasForm,
  isAt,
  isMark,
  isTagged,
  type Line,
  nextPause,
  type Opening,
  type Parsed,
  remark,
  type VerbGroup,
} from './line.js';
import { measureAt } from './measures.js';
import { predicateAt } from './predicates.js';
import { type Subordinate, subordinateAt } from './subordinates.js';
import { adverbAt, verbGroupAt } from './verb-groups.js';
import { membersOf, withInner } from './walk.js';

export interface Head {
  readonly subject: Filler | undefined;
  readonly verb: VerbGroup;
  /** It begins with "there". */
  readonly existential?: boolean;
  /** What stands between commas after the subject. */
  readonly links?: readonly Subordinate[];
  readonly remarks?: readonly Remark[];
}

/** The verb after a subject. "The clerk, if she is free, signs" and "the clerk, however, signs" have words between. */
function verbAfter(line: Line, { value: subject, end }: Parsed<Filler>): Parsed<Head> | undefined {
  const direct = verbGroupAt(line, end);
  if (direct?.value.finite) return { value: { subject, verb: direct.value }, end: direct.end };
  if (!isMark(line, end, ',')) return undefined;
  // "The clerk, or her deputy, must sign."
  const isSetOff = subject.kind === 'coordination' && verbGroupAt(line, end + 1)?.value.bare === false;
  const described =
    isSetOff ||
    membersOf(subject)
      .flatMap(withInner)
      .some(({ sequels, remarks }) => sequels.length + remarks.length > 0);
  const close = described ? end : nextPause(line, end + 1);
  const verb = isMark(line, close, ',') ? verbGroupAt(line, close + 1) : undefined;
  if (
    !verb?.value.finite ||
    (verb.value.tense === 'order' && !membersOf(subject).some(({ plural }) => plural)) ||
    (!described && verbGroupAt(line, end + 1)?.value.finite) ||
    (!described && line.startsClause(end + 1))
  )
    return undefined;
  const inner = described ? undefined : subordinateAt(line, end + 1, true);
  const between =
    inner?.end === close
      ? { links: [inner.value] }
      : { remarks: described ? [] : [remark(line, 'manner', end, close)] };
  return { value: { subject, verb: verb.value, ...between }, end: verb.end };
}

export function subjectAndVerbAt(line: Line, at: number): Parsed<Head> | undefined {
  const there = isAt(line, at, 'there') ? verbGroupAt(line, at + 1) : undefined;
  if (there) return { value: { subject: undefined, verb: there.value, existential: true }, end: there.end };
  const only = adverbAt(line, at);
  const start = only?.value.marks.includes('only') && !measureAt(line, at) ? only.end : at;
  for (const place of ['subject', 'plain'] as const) {
    const noun = line.nounPhraseAt(start, place);
    const head = noun && verbAfter(line, noun);
    if (!head) continue;
    const verb =
      start > at ? { ...head.value.verb, marks: [...head.value.verb.marks, 'sole' as const] } : head.value.verb;
    return { ...head, value: { ...head.value, verb } };
  }
  return undefined;
}

/** "Is the tank empty?", "Under no circumstances *may a booking* be confirmed." */
export function invertedAt(line: Line, at: number): Parsed<Head> | undefined {
  if (!hasForm(line, at, 'MD') && !isAt(line, at, 'be', 'do', 'have')) return undefined;
  const start = after(line, at + 1, 'not') ?? at + 1;
  if (isAt(line, start, 'there'))
    return subjectAndVerbAt(
      { ...line, words: line.words.with(at, line.words[start] as Lexeme).with(start, line.words[at] as Lexeme) },
      at,
    );
  for (const place of ['subject', 'plain', 'inner'] as const) {
    const noun = line.nounPhraseAt(start, place);
    const verb = noun && verbGroupAt(line, noun.end, at);
    const isWhole = verb && (!verb.value.bare || (verb.value.copula && predicateAt(line, verb.end)));
    if (isWhole) return { value: { subject: noun.value, verb: verb.value }, end: verb.end };
  }
  return undefined;
}

/** "is checked and *filed*", "must sign it and *send* it". A denial carries over "or". */
function inherited(verb: VerbGroup, before: VerbGroup | undefined, line: Line): VerbGroup {
  if (!before || !verb.bare || (hasForm(line, verb.head, 'VBZ') && !hasForm(line, before.head, 'VBZ'))) return verb;
  const isDone = hasForm(line, verb.head, 'VBN', 'VBD');
  const isOrder = verb.tense === 'order' && before.tense === 'present' && before.passive && !before.modal;
  if (isOrder || (verb.tense === 'gerund' && !hasForm(line, before.head, 'VBG'))) return verb;
  const passive = isDone && (before.passive || before.copula);
  const marks = passive && before.marks.includes('only') ? [...verb.marks, 'only' as const] : verb.marks;
  return {
    ...verb,
    marks,
    tense: before.tense,
    finite: before.finite,
    passive,
    ...(before.modal && { modal: before.modal }),
  };
}

/** "The form is stamped and *a copy filed*." */
function elidedPassiveAt(line: Line, at: number, before: VerbGroup | undefined): Parsed<Head> | undefined {
  const noun =
    before?.passive && before.finite && isAt(line, at - 1, 'and') ? line.nounPhraseAt(at, 'plain') : undefined;
  const verb = noun && verbGroupAt(line, noun.end);
  if (
    !verb?.value.bare ||
    verb.value.copula ||
    !hasForm(line, verb.value.head, 'VBN', 'VBD') ||
    before?.tense === 'past'
  )
    return undefined;
  const isWhole = !line.nounPhraseAt(verb.end, 'object') && subjectAndVerbAt(line, at)?.value.verb.bare !== false;
  return isWhole
    ? { value: { subject: noun?.value, verb: inherited(verb.value, before, line) }, end: verb.end }
    : undefined;
}

/** A subject whose middle cannot be read still has its modal: "The steps *this lists* must be taken". */
export function recoveredAt(line: Line, at: number, stop: number): Parsed<Head> | undefined {
  const noun = line.nounPhraseAt(at, 'inner');
  const modal = line.words.findIndex(({ form }, i) => i > (noun?.end ?? stop) && i < stop && form === 'MD');
  const verb = noun && modal > 0 ? verbGroupAt(line, modal) : undefined;
  if (!noun || !verb) return undefined;
  return {
    value: { subject: noun.value, verb: verb.value, remarks: [remark(line, 'stray', noun.end, modal)] },
    end: verb.end,
  };
}

export function headAt(
  line: Line,
  at: number,
  { subject }: Opening,
  before: VerbGroup | undefined,
): Parsed<Head> | undefined {
  const elided = elidedPassiveAt(line, at, before);
  if (elided) return elided;
  const verb = verbGroupAt(line, at);
  const isOwn = verb?.value.finite && verb.value.tense !== 'past';
  const isDescribed = verb && !isOwn && !before && !subject && !isTagged(line, at - 1, 'SCONJ', 'ADP');
  const stated =
    !verb || isDescribed || (!isOwn && before && verb.value.tense === 'gerund')
      ? subjectAndVerbAt(line, at)
      : undefined;
  if (stated || !verb) return stated;
  const isReduced =
    verb.value.tense === 'past' && verb.value.bare && !before && (!subject || !isAt(line, at - 1, 'relative'));
  const own = isReduced ? { ...verb.value, tense: 'participle' as const, passive: true, finite: false } : verb.value;
  return { value: { subject, verb: inherited(own, before, line) }, end: verb.end };
}
