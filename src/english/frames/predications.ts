// One clause: a subject if it has one, a verb, and what follows the verb.
import { PREPOSITIONS } from '../lexicon/function-words.js';
import { COMPARATORS } from '../lexicon/quantities.js';
import { VERB_UNDERGONE, VERBS } from '../lexicon/senses.js';
import type { Lexeme } from '../trees/lexeme.js';
import { type Complements, complementsAt, NO_COMPLEMENTS } from './complements.js';
import type { Atom, Event, Filler, Frame, Predication, Remark, Role, VerbSense } from './frame.js';
import { withoutIdioms } from './idioms.js';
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
  stretch,
} from './line.js';
import { measureAt } from './measures.js';
import { roleFor } from './noun-phrases.js';
import { limitAt, type Predicate, predicateAt } from './predicates.js';
import { controlled, type Subordinate, subordinateAt } from './subordinates.js';
import { adverbAt, type VerbGroup, verbGroupAt, withAdverbs } from './verb-groups.js';
import { membersOf, withInner } from './walk.js';

/** A clause, with what the next one may share with it. */
export interface Clause {
  readonly atom: Atom;
  readonly links: readonly Subordinate[];
  readonly verb: VerbGroup;
  readonly subject: Filler | undefined;
  /** It states its subject. */
  readonly independent: boolean;
}

interface Head {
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

function headAt(line: Line, at: number, { subject }: Opening, before: VerbGroup | undefined): Parsed<Head> | undefined {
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

/** A verb that works as a copula here: "becomes too cold", "weighs over 5 kg", "exceeds the limit". */
function linkedPredicateAt(
  line: Line,
  at: number,
  senses: readonly VerbSense[],
  subject: Filler | undefined,
): Parsed<Predicate> | undefined {
  const has = (...wanted: VerbSense[]): boolean => wanted.some((sense) => senses.includes(sense));
  if (has('exceeding', 'equalling')) return limitAt(line, at, has('exceeding') ? '>' : '=');
  if (!subject || !has('linking', 'becoming', 'measuring', 'reaching')) return undefined;
  const start = isAt(line, at, 'to') && !COMPARATORS.at(line.words, at) ? at + 1 : at;
  const found = has('reaching') ? limitAt(line, start, '>=') : predicateAt(line, start);
  if (found?.value.kind === 'comparison')
    return found.value.limit.kind === 'measure' || !has('reaching') ? found : undefined;
  if (!found || start > at || !has('linking', 'becoming')) return undefined;
  const { predicate, value } = found.value;
  const isName = membersOf(value).some(({ proper, senses: kinds }) => proper || kinds.includes('state'));
  const isState = value
    ? has('stative', 'turning') || (isName && predicate === '' && !has('linking'))
    : !isAt(line, at, 'particle') || has('stative');
  return isState ? found : undefined;
}

function eventRoles(
  { objects, obliques }: Complements,
  subject: Filler | undefined,
  passive: boolean,
  gap: Filler | undefined,
): Role[] {
  const stated = [...(passive && subject ? [subject] : []), ...objects, ...(gap && objects.length === 0 ? [gap] : [])];
  const [object, recipient] = stated.toReversed();
  const agent = passive ? obliques.find(({ name, filler }) => name === 'by' && filler.kind !== 'measure') : undefined;
  return [
    ...(subject && !passive ? [roleFor('actor', subject)] : []),
    ...(recipient ? [roleFor('recipient', recipient)] : []),
    ...(object ? [roleFor('object', object)] : []),
    ...obliques.map((role) => (role === agent ? { ...role, name: 'actor' } : role)),
  ];
}

function predicationOf(
  line: Line,
  from: number,
  head: Head,
  { value: read, end }: Parsed<Complements>,
): Omit<Predication, 'at' | 'roles'> {
  const { negated, marks, remarks, modal, tense } = withAdverbs(head.verb, read);
  return {
    ...stretch(line, from, end),
    tense: tense === 'order' && (head.subject || head.existential) ? 'present' : tense,
    ...(modal && { modal }),
    negated,
    marks,
    ...read.timing,
    ...(read.content && { content: read.content }),
    remarks: [...(head.remarks ?? []), ...remarks],
  };
}

function copularClause(
  line: Line,
  from: number,
  head: Head,
  found: Parsed<Predicate>,
  { setting }: Opening,
  own: number,
): Parsed<Clause> {
  const governor = { verb: '', senses: [], passive: false, subject: undefined, setting };
  const read = complementsAt(line, found.end, governor);
  const isThere = head.existential && found.value.kind === 'state';
  const subject = isThere && found.value.kind === 'state' ? found.value.value : head.subject;
  const predicate = isThere ? ({ kind: 'state', at: found.value.at, predicate: '', senses: [] } as const) : found.value;
  const roles = [...(subject ? [roleFor('subject', subject)] : []), ...read.value.obliques];
  const said = predicationOf(line, from, head, read);
  const isInside =
    predicate.kind === 'state' && PREPOSITIONS.of(predicate.predicate).includes('inside') && 'value' in predicate;
  const atom: Atom = { ...predicate, ...said, roles, marks: isInside ? [...said.marks, 'inside'] : said.marks };
  const links = [...(head.links ?? []), ...read.value.links];
  return { value: { atom, links, verb: head.verb, subject: head.subject, independent: own > 0 }, end: read.end };
}

/** A further thing that a copula says of the same subject: "is small and *light*". */
export function furtherPredicateAt(
  line: Line,
  at: number,
  { verb, subject }: Clause,
  opening: Opening,
): Parsed<Clause> | undefined {
  const adverb = adverbAt(line, at);
  const found = predicateAt(line, adverb?.end ?? at);
  const head = { subject, verb: { ...verb, negated: adverb?.value.negated ?? false } };
  return found && copularClause(line, at, head, found, opening, 0);
}

const ELIDED = {
  copula: true,
  tense: 'present',
  finite: false,
  bare: true,
  negated: false,
  passive: false,
  marks: [],
  remarks: [],
} as const;

const NOTHING_SAID = { kind: 'state', predicate: '', senses: [] } as const;

function verbalClause(
  line: Line,
  from: number,
  { value: head, end }: Parsed<Head>,
  opening: Opening,
  own: number,
): Parsed<Clause> {
  const { lemma, span } = line.words[head.verb.head] as Lexeme;
  const phrase = VERBS.at(line.words, head.verb.head, 'ensuring');
  const stem = phrase && phrase.end > end ? 'ensure' : lemma;
  const {
    subject,
    verb: { passive },
  } = head;
  const governor = { verb: stem, senses: VERBS.of(stem), passive, subject, setting: opening.setting };
  const read = complementsAt(line, Math.max(end, phrase?.end ?? 0), governor);
  const { particle, result } = read.value;
  const verb = particle ? `${stem} ${particle}` : stem;
  const undergone =
    VERB_UNDERGONE.get(`${stem} ${membersOf(read.value.objects[0])[0]?.word}`) ??
    (read.value.objects.length === 0 ? VERB_UNDERGONE.get(stem) : undefined);
  const atom: Event = {
    kind: 'event',
    ...predicationOf(line, from, head, read),
    at: span,
    verb,
    senses: particle && (line.isListed(verb) || VERBS.of(verb).length > 0) ? VERBS.of(verb) : VERBS.of(stem),
    passive,
    ...(undergone && !passive && { undergone }),
    ...(result && { result }),
    roles: eventRoles(read.value, subject, passive, opening.gap),
  };
  const links = [...(head.links ?? []), ...read.value.links];
  return { value: { atom, links, verb: head.verb, subject, independent: own > 0 }, end: read.end };
}

export function clauseFrom(line: Line, from: number, head: Parsed<Head>, opening: Opening): Parsed<Clause> {
  const { verb, subject } = head.value;
  const own = Number(subject !== opening.subject || head.value.existential === true);
  if (verb.copula) {
    const adverb = adverbAt(line, head.end);
    const isSaid = adverb && !predicateAt(line, head.end)?.value.at;
    // "The alarm is loud": the last word is the predicate, whatever its tag.
    const isFlat = adverb && predicateAt(line, head.end)?.end === adverb.end && !predicateAt(line, adverb.end);
    const skips = adverb && !isFlat && (isSaid || !isTagged(line, head.end, 'ADP'));
    if (skips)
      return clauseFrom(
        line,
        from,
        { value: { ...head.value, verb: withAdverbs(verb, adverb.value) }, end: adverb.end },
        opening,
      );
    const isPaired = isAt(line, head.end, 'either', 'neither') && isTagged(line, head.end + 1, 'ADJ', 'VERB', 'ADP');
    const paired = { ...head.value, verb: { ...verb, negated: verb.negated !== isAt(line, head.end, 'neither') } };
    const there = head.value.existential ? line.nounPhraseAt(head.end, 'object') : undefined;
    const present = there && { value: { ...NOTHING_SAID, at: there.value.span, value: there.value }, end: there.end };
    const found =
      isAt(line, head.end, 'that', 'wh') && line.startsClause(head.end + 1)
        ? undefined
        : predicateAt(line, head.end + Number(isPaired));
    const nothing = { value: { ...NOTHING_SAID, at: (line.words[verb.head] as Lexeme).span }, end: head.end };
    return copularClause(line, from, isPaired ? paired : head.value, present ?? found ?? nothing, opening, own);
  }
  const word = line.words[verb.head] as Lexeme;
  const senses = verb.passive ? [] : VERBS.of(word.lemma);
  const linked = linkedPredicateAt(line, head.end, senses, subject);
  if (!linked) return verbalClause(line, from, head, opening, own);
  const changing = senses.includes('becoming') ? withAdverbs(verb, { ...NO_COMPLEMENTS, marks: ['becoming'] }) : verb;
  return copularClause(
    line,
    from,
    { ...head.value, verb: { ...changing, copula: true } },
    { ...linked, value: { ...linked.value, at: word.span } },
    opening,
    own,
  );
}

export function clauseAt(line: Line, at: number, opening: Opening, before?: VerbGroup): Parsed<Clause> | undefined {
  const head =
    opening.elided && !before
      ? { value: { subject: opening.subject, verb: { ...ELIDED, head: at } }, end: at }
      : headAt(line, at, opening, before);
  return head && clauseFrom(line, at, head, opening);
}

/** A clause under the links that follow it, the first of them innermost. */
export function frameOf({ atom, links }: Pick<Clause, 'atom' | 'links'>, line: Line): Frame {
  return links.reduce<Frame>(
    (main, { marker, frame }) => ({
      kind: 'link',
      span: atom.span,
      text: atom.text,
      logical: true,
      marker,
      fronted: false,
      main,
      subordinate: controlled(frame, main),
    }),
    withoutIdioms(atom, line),
  );
}
