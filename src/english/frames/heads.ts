// How a clause begins: its subject, if it has one, and its verb.

import type { Lexeme } from '../trees/lexeme.js';
import { adverbAt } from './adverbs.js';
import type { Frame, Mark, Mention, Remark, RoleFiller } from './frame.js';
import { measureAt } from './measures.js';
import { bareMention, pronounMention } from './mentions.js';
import { predicateAt } from './predicates.js';
import {
  type ClauseContext,
  hasForm,
  indexAfter,
  isAt,
  isPunctuationAt,
  isTagged,
  nextPause,
  type Parsed,
  remark,
  type SentenceReader,
  type Subordinate,
  type VerbGroup,
  withWords,
} from './sentence-reader.js';
import { verbGroupAt } from './verb-groups.js';
import { mainAtoms, membersOf, roleOf, withInner } from './walk.js';

export interface ClauseHead {
  readonly subject: RoleFiller | undefined;
  readonly verb: VerbGroup;
  /** It begins with "there". */
  readonly existential?: boolean;
  /** What stands between commas after the subject. */
  readonly links?: readonly Subordinate[];
  readonly remarks?: readonly Remark[];
}

/** The verb after a subject. "The clerk, if she is free, signs" and "the clerk, however, signs" have words between. */
function verbAfter(line: SentenceReader, { value: subject, end }: Parsed<RoleFiller>): Parsed<ClauseHead> | undefined {
  const alone = indexAfter(line, end, 'alone');
  const direct = verbGroupAt(line, alone ?? end);
  const marks: Mark[] = alone ? ['sole'] : [];
  if (direct?.value.finite)
    return { value: { subject, verb: { ...direct.value, marks: [...direct.value.marks, ...marks] } }, end: direct.end };
  if (!isPunctuationAt(line, end, ',')) return undefined;
  // "The clerk, or her deputy, must sign."
  const isSetOff = subject.kind === 'coordination' && verbGroupAt(line, end + 1)?.value.bare === false;
  const described =
    isSetOff ||
    membersOf(subject)
      .flatMap(withInner)
      .some(
        ({ sequels, remarks, attachments }) =>
          sequels.length + remarks.length > 0 || roleOf({ roles: attachments }, 'list'),
      );
  const close = described ? end : nextPause(line, end + 1);
  const verb = isPunctuationAt(line, close, ',') ? verbGroupAt(line, close + 1) : undefined;
  if (
    !verb?.value.finite ||
    (verb.value.tense === 'order' && !membersOf(subject).some(({ plural }) => plural)) ||
    (!described && verbGroupAt(line, end + 1)?.value.finite) ||
    (!described && line.startsClause(end + 1))
  )
    return undefined;
  const inner = described ? undefined : line.subordinateAt(end + 1);
  const between =
    inner?.end === close
      ? { links: [inner.value] }
      : { remarks: described ? [] : [remark(line, 'manner', end, close)] };
  return { value: { subject, verb: verb.value, ...between }, end: verb.end };
}

export function subjectAndVerbAt(line: SentenceReader, at: number): Parsed<ClauseHead> | undefined {
  const there = isAt(line, at, 'there') ? verbGroupAt(line, at + 1) : undefined;
  // In "there is standing water", the "is" is the whole verb.
  const isDescribed = there && isAt(line, there.end - 2, 'be') && isTagged(line, there.end, 'NOUN', 'ADJ');
  const being = isDescribed ? verbGroupAt(line.upTo(there.end - 1), at + 1) : there;
  if (being) return { value: { subject: undefined, verb: being.value, existential: true }, end: being.end };
  const only = adverbAt(line, at);
  const isSole = only?.value.marks.includes('only') && !measureAt(line, at);
  const start = only && isSole ? only.end : (indexAfter(line, at, 'stressing') ?? at);
  for (const place of ['subject', 'plain'] as const) {
    const noun = line.nounPhraseAt(start, place);
    const head = noun && verbAfter(line, noun);
    if (!head) continue;
    const verb = isSole ? { ...head.value.verb, marks: [...head.value.verb.marks, 'sole' as const] } : head.value.verb;
    return { ...head, value: { ...head.value, verb } };
  }
  return undefined;
}

/** "Is the tank empty?", "Under no circumstances *may a booking* be confirmed." */
export function invertedAt(line: SentenceReader, at: number): Parsed<ClauseHead> | undefined {
  if (!hasForm(line, at, 'MD') && !isAt(line, at, 'be', 'do', 'have')) return undefined;
  const start = indexAfter(line, at + 1, 'not') ?? at + 1;
  if (isAt(line, start, 'there'))
    return subjectAndVerbAt(
      withWords(line, line.words.with(at, line.words[start] as Lexeme).with(start, line.words[at] as Lexeme)),
      at,
    );
  for (const place of ['subject', 'plain', 'inner'] as const) {
    const noun = line.nounPhraseAt(start, place);
    // The auxiliary is read as if it stood after the subject.
    const verb =
      noun && verbGroupAt(withWords(line, line.words.with(noun.end - 1, line.words[at] as Lexeme)), noun.end - 1);
    const isWhole = verb && (!verb.value.bare || (verb.value.copula && predicateAt(line, verb.end)));
    if (isWhole) return { value: { subject: noun.value, verb: verb.value }, end: verb.end };
  }
  return undefined;
}

/** "is checked and *filed*", "must sign it and *send* it". A denial carries over "or". */
function inheritAuxiliaries(verb: VerbGroup, before: VerbGroup | undefined, line: SentenceReader): VerbGroup {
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
function elidedPassiveAt(
  line: SentenceReader,
  at: number,
  before: VerbGroup | undefined,
): Parsed<ClauseHead> | undefined {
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
    ? { value: { subject: noun?.value, verb: inheritAuxiliaries(verb.value, before, line) }, end: verb.end }
    : undefined;
}

/**
 * A description in a subject may have run on over the main verb: "an order that is open or held *is* shipped". So the
 * sentence is cut off before each verb in turn, from the last, until what is left is one noun phrase.
 */
export function boundedHeadAt(line: SentenceReader, at: number): Parsed<ClauseHead> | undefined {
  if (!line.nounPhraseAt(at, 'inner')) return undefined;
  for (let end = nextPause(line, at) - 1; end > at + 1; end--) {
    const isTensed = hasForm(line, end, 'VBZ', 'VBP', 'VBD', 'MD') && !isTagged(line, end - 1, 'AUX', 'CCONJ');
    const verb = isTensed ? verbGroupAt(line, end) : undefined;
    const subject = verb && line.upTo(end).nounPhraseAt(at, 'subject');
    if (verb && subject?.end === end) return { value: { subject: subject.value, verb: verb.value }, end: verb.end };
  }
  return undefined;
}

/** "*Approving a request* takes a day": the clause is a thing, which is named by its verb. */
export function gerundHeadAt(line: SentenceReader, at: number): Parsed<ClauseHead> | undefined {
  const said = hasForm(line, at, 'VBG') ? line.clausesAt(at, { setting: 'content' }) : undefined;
  const verb = said && hasForm(line, said.end, 'VBZ', 'MD', 'VBD', 'RB', '') ? verbGroupAt(line, said.end) : undefined;
  const [first] = said ? mainAtoms(said.value) : [];
  if (!said || !verb?.value.finite || verb.value.tense === 'order' || first?.kind !== 'event') return undefined;
  const subject: Mention = {
    ...bareMention(line, at, at, said.end),
    verb: first.verb,
    clause: said.value,
    attachments: first.roles.map((role) => (role.name === 'object' ? { ...role, name: 'of' } : role)),
    remarks: said.value === first ? [] : [remark(line, 'manner', at, said.end)],
  };
  return { value: { subject, verb: verb.value }, end: verb.end };
}

/** A subject whose middle cannot be read still has its modal: "The steps *this lists* must be taken". */
export function recoveredAt(line: SentenceReader, at: number, stop: number): Parsed<ClauseHead> | undefined {
  const noun = line.nounPhraseAt(at, 'inner');
  const modal = line.words.findIndex(({ form }, i) => i > (noun?.end ?? stop) && i < stop && form === 'MD');
  const verb = noun && modal > 0 ? verbGroupAt(line, modal) : undefined;
  if (!noun || !verb) return undefined;
  return {
    value: { subject: noun.value, verb: verb.value, remarks: [remark(line, 'stray', noun.end, modal)] },
    end: verb.end,
  };
}

/** Whether a subject may start at a word that could start a verb: "*rejected* entries are", "*both* are done". */
function mayStartSubject(
  line: SentenceReader,
  at: number,
  verb: VerbGroup,
  { subject, setting }: ClauseContext,
  before?: VerbGroup,
): boolean {
  if (verb.finite && verb.tense !== 'past')
    return (
      isAt(line, at, 'either', 'floating') &&
      (subject
        ? setting === 'main' && before !== undefined && hasForm(line, at + 1, 'VBZ') && !isAt(line, at, 'either')
        : isTagged(line, at + 1, 'AUX') || (at === 0 && isAt(line, at, 'floating')))
    );
  if (before) return verb.tense === 'gerund' || (verb.tense === 'participle' && setting === 'main');
  return subject ? setting === 'main' && !isAt(line, at - 1, 'relative') : !isTagged(line, at - 1, 'SCONJ', 'ADP');
}

export function headAt(
  line: SentenceReader,
  at: number,
  opening: ClauseContext,
  before: VerbGroup | undefined,
): Parsed<ClauseHead> | undefined {
  const { subject, setting } = opening;
  const elided = elidedPassiveAt(line, at, before);
  if (elided) return elided;
  const turn = isAt(line, at - 2, 'inverting') ? at : indexAfter(line, at, 'inverting');
  const inverted = turn === undefined ? undefined : invertedAt(line, turn);
  if (inverted) return inverted;
  const verb = verbGroupAt(line, at);
  if (!verb) return subjectAndVerbAt(line, at);
  const stated = mayStartSubject(line, at, verb.value, opening, before)
    ? ((setting === 'main' && isTagged(line, at + 1, 'PROPN') ? gerundHeadAt(line, at) : undefined) ??
      subjectAndVerbAt(line, at) ??
      (setting === 'main' ? gerundHeadAt(line, at) : undefined))
    : undefined;
  if (stated) return stated;
  const isReduced =
    verb.value.tense === 'past' &&
    verb.value.bare &&
    !before &&
    (!subject || !isAt(line, at - 1, 'relative', 'whoever'));
  // In "the form the clerk *signed*", the clerk signed it.
  if (opening.gap && subject && !before && verb.value.bare && hasForm(line, at, 'VBN', 'VBD'))
    return { value: { subject, verb: { ...verb.value, tense: 'past', passive: false, finite: true } }, end: verb.end };
  const own = isReduced ? { ...verb.value, tense: 'participle' as const, passive: true, finite: false } : verb.value;
  return { value: { subject, verb: inheritAuxiliaries(own, before, line) }, end: verb.end };
}

/** "the order being shipped", "its being reported", "the manager signing it" */
export function gerundClauseAt(line: SentenceReader, at: number, opening: ClauseContext): Parsed<Frame> | undefined {
  const isOwned = hasForm(line, at, 'PRP$') && isAt(line, at + 1, 'be');
  const subject = isOwned
    ? { value: pronounMention(line, at, at + 1, 'it'), end: at + 1 }
    : line.nounPhraseAt(at, 'plain');
  const isGerund = subject && verbGroupAt(line, subject.end)?.value.tense === 'gerund';
  return isGerund ? line.clausesAt(subject.end, { ...opening, subject: subject.value }) : undefined;
}

/** A clause with one subject starts here. Where no word announces a clause, "A and B are…" is likelier to be a noun and a new clause. */
export const startsPlainClause = (line: SentenceReader, at: number): boolean =>
  line.startsClause(at) && subjectAndVerbAt(line, at)?.value.subject?.kind !== 'coordination';
