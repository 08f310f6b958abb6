// Clauses that say how something is: "is torn", "becomes too cold", "weighs over 5 kg".

import { ADVERBS, PREPOSITIONS } from '../lexicon/function-words.js';
import { scaleOf } from '../lexicon/opposites.js';
import { COMPARATORS } from '../lexicon/quantities.js';
import { VERBS } from '../lexicon/senses.js';
import type { Lexeme } from '../trees/lexeme.js';
import { type Adverbs, adverbAt, withAdverbs } from './adverbs.js';
import { predicationOf } from './clause-frames.js';
import { complementsAt } from './complements.js';
import type { Atom, RoleFiller, VerbSense } from './frame.js';
import type { ClauseHead } from './heads.js';
import { isExact, measureAt } from './measures.js';
import { mentionAt } from './mentions.js';
import { limitAt, type Predicate, predicateAt } from './predicates.js';
import {
  type Clause,
  type ClauseContext,
  indexAfter,
  isAt,
  isTagged,
  type Parsed,
  type SentenceReader,
} from './sentence-reader.js';
import { timingAt } from './times.js';
import { membersOf, roleFor } from './walk.js';

const NOTHING_SAID = { kind: 'state', predicate: '', senses: [] } as const;

/** A verb that works as a copula here: "becomes too cold", "weighs over 5 kg", "exceeds the limit". */
function linkedPredicateAt(
  line: SentenceReader,
  at: number,
  senses: readonly VerbSense[],
  subject: RoleFiller | undefined,
): Parsed<Predicate> | undefined {
  const has = (...wanted: VerbSense[]): boolean => wanted.some((sense) => senses.includes(sense));
  if (has('exceeding', 'equalling')) return limitAt(line, at, has('exceeding') ? '>' : '=');
  if (!subject || !has('linking', 'becoming', 'measuring', 'reaching')) return undefined;
  // "Appears within two years" is a deadline.
  if (has('linking') && timingAt(line, at)?.value.deadline) return undefined;
  const start = isAt(line, at, 'to') && !COMPARATORS.at(line.words, at) ? at + 1 : at;
  // What reaches zero comes down to it.
  const direction = measureAt(line, start)?.value.bounds[0]?.value === 0 ? '<=' : '>=';
  // What "falls to 10%" may go on falling.
  const trend = start > at ? (has('falling') ? '<=' : has('rising') ? '>=' : undefined) : undefined;
  const found =
    has('reaching') || (trend && measureAt(line, start))
      ? limitAt(line, start, trend ?? direction)
      : predicateAt(line, start);
  // "Gets three attempts" is given them.
  if (
    found?.value.kind === 'comparison' &&
    has('obtaining') &&
    found.value.limit.kind === 'measure' &&
    (isExact(found.value.limit) || mentionAt(line, start)?.value.kind === 'mention')
  )
    return undefined;
  if (found?.value.kind === 'comparison')
    return found.value.limit.kind === 'measure' || !has('reaching') ? found : undefined;
  if (!found || start > at || !has('linking', 'becoming')) return undefined;
  const { predicate, value } = found.value;
  const isName = membersOf(value).some(({ proper, senses: kinds }) => proper || kinds.includes('state'));
  if (isAt(line, at, 'straight')) return undefined;
  const isState = value
    ? has('stative', 'turning') || (isName && predicate === '' && !has('linking'))
    : !isAt(line, at, 'particle') || has('stative');
  return isState ? found : undefined;
}

function copularClause(
  line: SentenceReader,
  from: number,
  head: ClauseHead,
  found: Parsed<Predicate>,
  { setting, leavesLinks }: ClauseContext,
  independent: boolean,
): Parsed<Clause> {
  const governor = { verb: '', senses: [], passive: false, subject: undefined, setting, leavesLinks };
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
  return { value: { atom, links, verb: head.verb, subject: head.subject, independent }, end: read.end };
}

/** A further thing that a copula says of the same subject: "is small and *light*". */
export function furtherPredicateAt(
  line: SentenceReader,
  at: number,
  { verb, subject }: Clause,
  opening: ClauseContext,
): Parsed<Clause> | undefined {
  const adverb = adverbAt(line, at);
  const found = predicateAt(line, adverb?.end ?? at);
  const head = { subject, verb: { ...verb, negated: adverb?.value.negated ?? false } };
  return found && copularClause(line, at, head, found, opening, false);
}

/** In "it is a rule of the house *that no one smokes*", the clause is what the "it" stands for, and describes no noun. */
function beforeStatement(line: SentenceReader, { value: { subject }, end }: Parsed<ClauseHead>): SentenceReader {
  const [noun] = subject?.kind === 'mention' && subject.pronoun === 'it' ? membersOf(mentionAt(line, end)?.value) : [];
  const that = noun?.senses.includes('policy')
    ? line.words.findIndex((_, at) => at > end && isAt(line, at, 'that') && line.startsClause(at + 1))
    : -1;
  return that < 0 ? line : line.upTo(that);
}

/** A clause whose verb is "be". */
export function copularClauseAt(
  line: SentenceReader,
  from: number,
  head: Parsed<ClauseHead>,
  opening: ClauseContext,
  independent: boolean,
): Parsed<Clause> {
  const { verb } = head.value;
  const resumed = (adverbs: Adverbs, end: number): Parsed<Clause> =>
    copularClauseAt(
      line,
      from,
      { value: { ...head.value, verb: withAdverbs(verb, adverbs) }, end },
      opening,
      independent,
    );
  const unlike = indexAfter(line, head.end, 'unlike');
  if (unlike) return resumed({ negated: true, marks: [], remarks: [] }, unlike);
  // In "is *offline* during the sync", it is a state.
  const adverb =
    scaleOf(line.words[head.end]?.lower ?? '') && ADVERBS.at(line.words, head.end, 'manner')
      ? undefined
      : adverbAt(line, head.end);
  const isSaid = adverb && !predicateAt(line, head.end)?.value.at;
  // "The alarm is loud": the last word is the predicate, whatever its tag.
  const isFlat = adverb && predicateAt(line, head.end)?.end === adverb.end && !predicateAt(line, adverb.end);
  if (adverb && !isFlat && (isSaid || !isTagged(line, head.end, 'ADP'))) return resumed(adverb.value, adverb.end);
  const isPaired = isAt(line, head.end, 'either', 'neither') && isTagged(line, head.end + 1, 'ADJ', 'VERB', 'ADP');
  const paired = { ...head.value, verb: { ...verb, negated: verb.negated !== isAt(line, head.end, 'neither') } };
  const there = head.value.existential ? line.nounPhraseAt(head.end, 'object') : undefined;
  const present = there && { value: { ...NOTHING_SAID, at: there.value.span, value: there.value }, end: there.end };
  const found =
    isAt(line, head.end, 'that', 'wh') && line.startsClause(head.end + 1)
      ? undefined
      : predicateAt(beforeStatement(line, head), head.end + Number(isPaired));
  const nothing = { value: { ...NOTHING_SAID, at: (line.words[verb.head] as Lexeme).span }, end: head.end };
  return copularClause(line, from, isPaired ? paired : head.value, present ?? found ?? nothing, opening, independent);
}

/** A clause whose verb works as "be" here, if it does. */
export function linkingClauseAt(
  line: SentenceReader,
  from: number,
  head: Parsed<ClauseHead>,
  opening: ClauseContext,
  independent: boolean,
): Parsed<Clause> | undefined {
  const { verb, subject } = head.value;
  const word = line.words[verb.head] as Lexeme;
  const senses = verb.passive ? [] : VERBS.of(word.lemma);
  const linked = linkedPredicateAt(line, head.end, senses, subject);
  if (!linked) return undefined;
  const marks = senses.includes('becoming') ? [...verb.marks, 'becoming' as const] : verb.marks;
  const found = { ...linked, value: { ...linked.value, at: word.span } };
  return copularClause(
    line,
    from,
    { ...head.value, verb: { ...verb, marks, copula: true } },
    found,
    opening,
    independent,
  );
}
