// The complements that are clauses: "that it is signed", "to sign it", "signing it".

import { MARKERS } from '../lexicon/connectives.js';
import { PREPOSITIONS } from '../lexicon/function-words.js';
import { RANGES } from '../lexicon/quantities.js';
import { ADJECTIVES } from '../lexicon/senses.js';
import type { ContentClause, Frame } from './frame.js';
import { type ComplementReader, type Complements, isBare, withRemark } from './governor.js';
import { startsPlainClause } from './heads.js';
import { prepositionEnd } from './roles.js';
import {
  hasForm,
  indexAfter,
  isAt,
  isEnd,
  isTagged,
  nextPause,
  type Parsed,
  remark,
  type SentenceReader,
  wordingOf,
} from './sentence-reader.js';
import { verbGroupAt } from './verb-groups.js';
import { mapMainAtoms } from './walk.js';

function contentFrom(
  line: SentenceReader,
  at: number,
  kind: ContentClause['kind'],
  found: Parsed<Frame> | undefined,
  read: Complements,
): Parsed<Complements> | undefined {
  if (!found) return undefined;
  if (read.content) return withRemark(read, remark(line, 'manner', at, found.end), found.end);
  return {
    value: { ...read, content: { ...wordingOf(line, at, found.end), kind, frame: found.value } },
    end: found.end,
  };
}

/** An unread clause runs to the next pause, or to a verb that the parser joins to one before the clause. */
function unreadEnd(line: SentenceReader, from: number): number {
  const pause = nextPause(line, from + 1);
  const outer = line.words.findIndex(
    ({ pos, label, head }, at) =>
      at > from + 2 &&
      at < pause &&
      pos === 'VERB' &&
      label === 'conj' &&
      head < from &&
      isAt(line, at - 1, 'and', 'or'),
  );
  return outer < 0 ? pause : outer - 1;
}

/** The "that" of "checks that person's pass", which no verb follows. */
function isDemonstrative(line: SentenceReader, at: number): boolean {
  const noun = line.nounPhraseAt(at, 'object');
  return noun !== undefined && noun.end > at + 1 && (isEnd(line, noun.end) || isAt(line, noun.end, 'and'));
}

/** "that it is signed", "whether it is due", "what it costs" */
export const finiteClause: ComplementReader = (line, from, read, { senses, passive, subject, setting }) => {
  // "reads *about* how it works"
  const next = prepositionEnd(line, from);
  const at =
    next && isAt(line, next, 'wh', 'whether') && !isAt(line, next, 'relative') && !MARKERS.at(line.words, from)
      ? next
      : from;
  const asks =
    senses.includes('asking') &&
    !read.content &&
    (passive ? isBare(read) : read.objects.length === 0 || senses.includes('giving'));
  const whether =
    indexAfter(line, at, 'whether') ?? (asks && line.startsClause(at + 1) ? indexAfter(line, at, 'if') : undefined);
  const that =
    isAt(line, at, 'that') && (line.startsClause(at + 1) || (isTagged(line, at, 'SCONJ') && !isDemonstrative(line, at)))
      ? at + 1
      : undefined;
  // In "if a fault is found the part is replaced", "found" has its object already, so the next clause is not its
  // content.
  const isFilled = passive && senses.includes('finding') && subject?.kind === 'mention' && subject.pronoun !== 'it';
  // After a relative clause, the next verb is likelier to be the main one.
  const isPlain =
    !isFilled &&
    setting !== 'relative' &&
    (senses.includes('reporting') || ADJECTIVES.at(line.words, at - 1, 'sure') !== undefined) &&
    isBare(read) &&
    startsPlainClause(line, at);
  const isOpen =
    isAt(line, at, 'wh') &&
    (!MARKERS.at(line.words, at) ||
      (isBare(read) && senses.includes('asking')) ||
      (isAt(line, at + 1, 'to') && hasForm(line, at + 2, 'VB')));
  const start = whether ?? that ?? (isPlain ? at : undefined);
  if (start === undefined && !isOpen) return undefined;
  const said =
    start === undefined ? undefined : line.clausesAt(indexAfter(line, start, 'to') ?? start, { setting: 'content' });
  // The words of "where it is sent, kept or used" stay unread, but a clause says how far they go.
  const asked = isOpen ? line.clausesAt(indexAfter(line, at + 1, 'to') ?? at + 1, { setting: 'content' }) : undefined;
  const end = Math.max(unreadEnd(line, at), asked?.end ?? 0);
  const found = said ?? { value: { kind: 'opaque', ...wordingOf(line, at, end) } as const, end };
  const rest = isAt(line, found.end, 'or') && isAt(line, found.end + 1, 'not') && isEnd(line, found.end + 2) ? 2 : 0;
  return contentFrom(
    line,
    at,
    whether ? 'whether' : isOpen && !isPlain ? 'wh' : 'that',
    { ...found, end: found.end + rest },
    read,
  );
};

/** "to sign it", and the bare infinitive of "lets her know". */
export const infinitiveClause: ComplementReader = (line, at, read, { subject, senses, verb }) => {
  // "Advises her *not* to sign."
  const denies = isAt(line, at, 'not', 'never') && isAt(line, at + 1, 'to');
  const start = indexAfter(line, at + Number(denies), 'infinitive') ?? at;
  const isMarked = start > at && verbGroupAt(line, start)?.value.tense === 'order';
  const isUnmarked =
    (read.objects.length === 1 || (verb === 'help' && isBare(read))) &&
    senses.includes('causing') &&
    hasForm(line, at, 'VB', 'VBP');
  if (!isMarked && !isUnmarked) return undefined;
  const doer =
    read.obliques.findLast(({ name }) => name === 'for')?.filler ??
    (senses.includes('directing') ||
    senses.includes('appointing') ||
    (senses.includes('giving') && read.timing.duration !== undefined) ||
    isUnmarked ||
    verbGroupAt(line, start)?.value.passive
      ? read.objects[0]
      : undefined);
  const found = line.clausesAt(start, {
    setting: 'content',
    subject: doer ?? subject,
    leavesLinks: !doer && !senses.includes('promising'),
  });
  const said =
    found && denies ? { ...found, value: mapMainAtoms(found.value, (one) => ({ ...one, negated: true })) } : found;
  return contentFrom(line, at, 'infinitive', said, read);
};

/** "starts *unloading*", "insists *on paying*" */
export const gerundClause: ComplementReader = (line, at, read, { subject, senses, verb, passive }) => {
  const start = prepositionEnd(line, at) ?? at;
  const isNoun =
    start > at
      ? line.words[start]?.label === 'amod'
      : verb !== '' && !passive && isBare(read) && !senses.includes('gerundive') && isTagged(line, at + 1, 'NOUN');
  const isLeft = senses.includes('keeping') && read.objects.length > 0 && nextPause(line, at) === at + 1;
  if (verbGroupAt(line, start)?.value.tense !== 'gerund' || isLeft || isNoun || isAt(line, start, 'preposition'))
    return undefined;
  const found = line.clausesAt(start, {
    setting: 'content',
    subject,
    leavesLinks: (start === at && isBare(read)) || senses.includes('preventing'),
  });
  // "*Between* checking it and filing it" is after the one and before the other.
  const [first, second] =
    RANGES.at(line.words, at, 'inside') && !PREPOSITIONS.at(line.words, at) && found?.value.kind === 'and'
      ? found.value.operands
      : [];
  if (found && first && second) {
    const links = [...read.links, { marker: 'after', frame: first }, { marker: 'before', frame: second }] as const;
    return { value: { ...read, links }, end: found.end };
  }
  if (found && start === at && !isBare(read))
    return { value: { ...read, links: [...read.links, { marker: 'with', frame: found.value }] }, end: found.end };
  return contentFrom(line, at, 'gerund', found, read);
};
